//! Checks a placement against the rules and a board's conditions, in linear time.

use std::fmt;

use fixedbitset::FixedBitSet;

use super::{Board, Line, Square};

/// Why a placement is not a solution. As text, rows and columns start at 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Violation {
    /// This row has no queen.
    EmptyRow(usize),
    /// A queen stands outside the board.
    OffBoard(Square),
    /// Two queens attack each other along a line.
    Attack(Square, Square, Line),
    /// A queen stands on a blocked square or an excluded diagonal.
    Forbidden(Square),
    /// A given queen is not there.
    Missing(Square),
}

impl Board {
    /// Checks that `columns`, the column of the queen in each row, solve this board.
    ///
    /// ```
    /// use queenside::Board;
    ///
    /// assert!(Board::new(4)?.verify(&[1, 3, 0, 2]).is_ok());
    /// let violation = Board::new(4)?.verify(&[0, 1, 2, 3]).unwrap_err();
    /// assert_eq!(violation.to_string(), "the queens at 1,1 and 2,2 share a falling diagonal");
    /// # Ok::<(), queenside::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// The first [`Violation`] found.
    pub fn verify(&self, columns: &[u32]) -> Result<(), Violation> {
        let size = self.size;
        if columns.len() < size {
            return Err(Violation::EmptyRow(columns.len()));
        }
        let queens = || columns.iter().enumerate().map(|(row, &c)| Square::new(row, c as usize));
        // The columns first, then the diagonals.
        let mut taken = FixedBitSet::with_capacity(5 * size);
        for queen in queens() {
            if queen.row.max(queen.column) >= size {
                return Err(Violation::OffBoard(queen));
            }
            let [falling, rising] = queen.diagonals(size).map(|diagonal| size + diagonal.index());
            if taken.put(queen.column) | taken.put(falling) | taken.put(rising) {
                let attack =
                    |other: Square| Some(Violation::Attack(other, queen, other.line_to(queen)?));
                return Err(queens().find_map(attack).expect("an earlier queen took the line"));
            }
        }
        if !self.has_conditions() {
            return Ok(());
        }
        let missing = self.queens().find(|queen| columns[queen.row] as usize != queen.column);
        let forbidden = || queens().find(|&queen| self.forbids(queen)).map(Violation::Forbidden);
        missing.map(Violation::Missing).or_else(forbidden).map_or(Ok(()), Err)
    }
}

impl fmt::Display for Violation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::EmptyRow(row) => write!(f, "row {} has no queen", row + 1),
            Self::OffBoard(square) => write!(f, "the queen at {square} is off the board"),
            Self::Attack(first, second, line) => {
                write!(f, "the queens at {first} and {second} share a {line}")
            }
            Self::Forbidden(square) => write!(f, "the queen at {square} is on a blocked square"),
            Self::Missing(square) => write!(f, "the given queen at {square} is missing"),
        }
    }
}

impl std::error::Error for Violation {}
