//! What the two [classic programs](crate::format::classic) print.

use std::io::{self, Write};
use std::ops::ControlFlow;

use super::encoder::Encoder;
use super::list::write_listing;
use crate::format::{Format, Layout, write_solution};
use crate::list::Route;
use crate::{Board, Options, Result, Selection};

/// Writes all that the columns program prints after its [`PROMPT`](crate::format::classic::PROMPT), and returns the total.
///
/// ```
/// use queenside::format::classic;
/// use queenside::{Board, Options};
///
/// let mut text = Vec::new();
/// classic::write_columns(&Board::new(4)?, &Options::new(), &mut text)?;
/// assert_eq!(text, "2 4 1 3 \n3 1 4 2 \n解的个数为：2\n".as_bytes());
/// # Ok::<(), queenside::Error>(())
/// ```
///
/// # Errors
///
/// As [`Board::write_list`]. A list that was cut short gets no total.
pub fn write_columns(board: &Board, options: &Options, mut out: impl Write) -> Result<u128> {
    let listing = Route::new(board, &Selection::new(), options.start()?)?;
    let mut layout = Layout::new(Format::Columns.into(), board.size())?;
    if board.size() > 0 {
        layout.solution.close = " \n";
    }
    let total = write_listing(listing, layout, &mut out)?;
    writeln!(out, "解的个数为：{total}")?;
    out.flush()?;
    Ok(total)
}

/// Writes all that the matrix program prints, and returns the number of solutions shown. For n = 0
/// that program shows none.
///
/// # Errors
///
/// As [`Board::write_list`].
pub fn write_matrices(board: &Board, options: &Options, mut out: impl Write) -> Result<u128> {
    let listing = Route::new(board, &Selection::new(), options.start()?)?;
    if board.size() == 0 {
        return Ok(0);
    }
    let listing = match listing {
        Route::Small(listing) => listing,
        Route::Large(listing) => {
            let mut number = 0;
            return listing.visit(|columns| {
                number += 1;
                write_matrix(number, columns, &mut out).map(ControlFlow::Continue)
            });
        }
    };
    let mut layout = Layout::new(Format::Matrix.into(), board.size())?;
    layout.list.between = "";
    let (mut text, mut number) = (Vec::new(), 0);
    listing.stream(&Encoder::new(layout), &mut |records| {
        text.clear();
        for matrix in records.iter() {
            number += 1;
            write_heading(number, &mut text)?;
            text.extend_from_slice(matrix);
        }
        out.write_all(&text)?;
        out.flush()?;
        Ok(ControlFlow::Continue(()))
    })?;
    Ok(number)
}

/// Writes what the matrix program prints for its solution `number`, which starts at 1. That is
/// nothing for n = 0.
///
/// ```
/// let mut text = Vec::new();
/// queenside::format::classic::write_matrix(1, &[0], &mut text)?;
/// assert_eq!(text, b"---------Queen position:soulation 1------------------\n1\n");
/// # Ok::<(), queenside::Error>(())
/// ```
///
/// # Errors
///
/// As [`write_solution`].
pub fn write_matrix(number: u128, columns: &[u32], mut out: impl Write) -> Result<()> {
    if columns.is_empty() {
        return Ok(());
    }
    write_heading(number, &mut out)?;
    write_solution(columns.iter().copied(), Format::Matrix.into(), out)
}

fn write_heading(number: u128, out: &mut impl Write) -> io::Result<()> {
    out.write_all(b"---------Queen position:soulation ")?;
    out.write_all(itoa::Buffer::new().format(number).as_bytes())?;
    out.write_all(b"------------------\n")
}
