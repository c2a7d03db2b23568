//! Boards and solutions from text, as people save it.
//!
//! `source` turns bytes into clean text, and `line` tells data from the words around it. Each format
//! has a file. `board` picks among them for a board with conditions, and `solutions` for a list.

mod board;
mod chess;
mod columns;
mod fault;
mod grid;
mod line;
mod lookalike;
mod parameters;
mod solutions;
mod source;

pub use board::read_board;
pub use chess::read_square;
pub use fault::Fault;
pub use solutions::{Findings, Placement, Report, SolutionFile};
pub use source::narrow;

use super::Base;

/// What the caller knows about a file. By default the file speaks for itself.
///
/// ```
/// use queenside::format::{Base, ReadOptions, read_board};
///
/// let options = ReadOptions::new().size(4).base(Base::Zero);
/// let board = read_board("_ _ 0 _".as_bytes(), &options)?;
/// assert!(board.queens().eq([(2, 0).into()]));
/// # Ok::<(), queenside::Error>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct ReadOptions {
    size: Option<usize>,
    base: Option<Base>,
    keeps_fixed_base: bool,
    diagonals: Option<usize>,
}

impl ReadOptions {
    /// The defaults.
    pub fn new() -> Self {
        Self::default()
    }

    /// Expects this n, and refuses a file that has another.
    #[must_use]
    pub fn size(self, size: usize) -> Self {
        Self { size: Some(size), ..self }
    }

    /// Numbers rows and columns from this base, whatever is usual for the format.
    #[must_use]
    pub fn base(self, base: Base) -> Self {
        Self { base: Some(base), ..self }
    }

    /// Leaves CSPLib, MiniZinc and PyCSP3 files in the base that their format fixes, so that
    /// [`base`](Self::base) bears only on columns.
    #[must_use]
    pub fn keep_fixed_base(self) -> Self {
        Self { keeps_fixed_base: true, ..self }
    }

    /// Uses only the first `count` of a board file's excluded diagonals.
    #[must_use]
    pub fn diagonals(self, count: usize) -> Self {
        Self { diagonals: Some(count), ..self }
    }
}
