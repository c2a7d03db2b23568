//! One solution of the empty board, by formula.
//!
//! Two staircases of knight's moves, first through the odd columns and then through the even ones,
//! solve the board unless n leaves 2 or 3 when divided by 6. Then moving three queens mends them.

use std::iter::FusedIterator;
use std::ops::Range;

use crate::{Result, limits};

/// One solution of the empty board of size `n`, column by column and in constant memory. There is
/// none for n = 2 and 3.
///
/// ```
/// let columns = queenside::construct(1_000_000_000)?.expect("every n from 4 has a solution");
/// assert_eq!(columns.take(4).collect::<Vec<_>>(), [1, 3, 5, 7]);
/// # Ok::<(), queenside::Error>(())
/// ```
///
/// # Errors
///
/// [`TooLarge`](crate::Error::TooLarge) past [`limits::BOARD`].
pub fn construct(n: usize) -> Result<Option<Construction>> {
    limits::require(n, limits::BOARD, "solving")?;
    Ok((n != 2 && n != 3).then_some(Construction { size: n as u32, rows: 0..n as u32 }))
}

/// The column of each row of one solution. Made by [`construct`].
#[derive(Clone, Debug)]
#[must_use = "iterators are lazy"]
pub struct Construction {
    size: u32,
    rows: Range<u32>,
}

impl Construction {
    fn column(&self, row: u32) -> u32 {
        let (upper, lower) = (self.size / 2, self.size.div_ceil(2));
        let Some(step) = row.checked_sub(upper) else {
            return 1 + 2 * if self.size % 6 == 3 { (row + 1) % upper } else { row };
        };
        2 * match self.size % 6 {
            2 if step < 2 => 1 - step,
            2 if step == lower - 1 => 2,
            2 => step + 1,
            3 => (step + 2) % lower,
            _ => step,
        }
    }
}

impl Iterator for Construction {
    type Item = u32;

    fn next(&mut self) -> Option<u32> {
        self.rows.next().map(|row| self.column(row))
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        self.rows.size_hint()
    }
}

impl ExactSizeIterator for Construction {}

impl FusedIterator for Construction {}
