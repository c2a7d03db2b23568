//! The problem and its answers: [`Board`] and [`Solution`].

mod solution;
pub(crate) mod symmetry;

pub use solution::Solution;

use crate::{Result, limits};

/// An n × n board on which to place n queens.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Board {
    size: usize,
}

impl Board {
    /// The empty board with `size` rows and columns.
    ///
    /// # Errors
    ///
    /// [`TooLarge`](crate::Error::TooLarge) past [`limits::BOARD`].
    pub fn new(size: usize) -> Result<Self> {
        limits::require(size, limits::BOARD, "a board")?;
        Ok(Self { size })
    }

    /// The number of rows, of columns and of queens.
    pub fn size(&self) -> usize {
        self.size
    }
}
