//! Boards, squares and solutions from text.

use pyo3::prelude::*;
use queenside::format::{self, Base, ReadOptions, SolutionFile};

use crate::board::{Board, Pair, pair};
use crate::call::Call;
use crate::error::{describe, raise};

fn options(size: Option<usize>, base: Option<u8>) -> ReadOptions {
    let options = size.map_or(ReadOptions::new(), |size| ReadOptions::new().size(size));
    base.map_or(options, |base| options.base(if base == 0 { Base::Zero } else { Base::One }))
}

#[pyfunction]
pub fn read_board(
    py: Python<'_>,
    text: &[u8],
    size: Option<usize>,
    base: Option<u8>,
    diagonals: Option<usize>,
    call: &Call,
) -> PyResult<Board> {
    let (text, options) = (text.to_vec(), options(size, base));
    let options = diagonals.map_or(options, |count| options.diagonals(count));
    call.run(py, move |_| Ok(Board(format::read_board(&text[..], &options)?.into())))
}

/// The line and the columns of each placement, and the reason where it has no columns.
type Placements = Vec<(usize, Vec<u32>, Option<String>)>;

#[pyfunction]
pub fn read_solutions(
    py: Python<'_>,
    text: &[u8],
    size: Option<usize>,
    base: Option<u8>,
    call: &Call,
) -> PyResult<Placements> {
    let (text, options) = (text.to_vec(), options(size, base));
    call.run(py, move |_| {
        let placements = SolutionFile::open(&text[..], &options)?.into_placements()?.into_iter();
        Ok(Vec::from_iter(placements.map(|placement| match placement.columns {
            Ok(columns) => (placement.line, columns, None),
            Err(flaw) => (placement.line, Vec::new(), Some(describe(flaw))),
        })))
    })
}

#[pyfunction]
pub fn read_square(text: &str, size: usize) -> PyResult<Pair> {
    format::read_square(text, size, Base::Zero).map(pair).map_err(raise)
}
