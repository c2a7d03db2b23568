//! The public ways to go through solutions: an iterator, and a visitor for bulk work.

use std::fmt;
use std::iter::FusedIterator;
use std::ops::ControlFlow;

use super::engine::Engine;
use super::walker::Walker;
use super::{Encode, Listing, Selection};
use crate::{Board, Options, Result, Solution};

/// A visitor may be slow, so the clock is read after this many visits.
const VISITS_PER_CHECK: u128 = 64;

/// The solutions of the empty board, lazily and in lexicographic order.
///
/// ```
/// let first = queenside::solutions(8)?.next().expect("n = 8 has solutions");
/// assert_eq!(first.columns(), [0, 4, 7, 5, 2, 6, 1, 3]);
/// assert_eq!(queenside::solutions(6)?.count(), 4);
/// # Ok::<(), queenside::Error>(())
/// ```
///
/// # Errors
///
/// [`TooLarge`](crate::Error::TooLarge) past [`limits::LIST`](crate::limits::LIST).
pub fn solutions(size: usize) -> Result<Solutions> {
    Board::new(size)?.solutions()
}

impl Board {
    /// The solutions, lazily and in lexicographic order. The search runs on the thread that asks
    /// for the next one.
    ///
    /// # Errors
    ///
    /// [`TooLarge`](crate::Error::TooLarge) past [`limits::LIST`](crate::limits::LIST).
    pub fn solutions(&self) -> Result<Solutions> {
        let Listing { walker, run, .. } = Listing::new(self, &Selection::new(), &Options::new())?;
        Ok(Solutions { engine: Engine::new(walker.size(), run.level), walker, yielded: 0 })
    }

    /// Calls `visit` with the columns of each selected solution, in lexicographic order and on the
    /// calling thread, until it breaks. Returns the number of calls.
    ///
    /// Unlike [`solutions`](Self::solutions), this searches on many threads and allocates nothing
    /// for each solution.
    ///
    /// ```
    /// use std::ops::ControlFlow;
    /// use queenside::{Board, Options, Selection};
    ///
    /// let mut in_corner = 0;
    /// let total = Board::new(8)?.list(&Selection::new(), &Options::new(), |columns| {
    ///     in_corner += u32::from(columns[0] == 0);
    ///     ControlFlow::Continue(())
    /// })?;
    /// assert_eq!((in_corner, total), (4, 92));
    /// # Ok::<(), queenside::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// [`TooLarge`](crate::Error::TooLarge) past [`limits::LIST`](crate::limits::LIST), and those
    /// that the [`Options`] name.
    pub fn list(
        &self,
        selection: &Selection,
        options: &Options,
        visit: impl FnMut(&[u32]) -> ControlFlow<()>,
    ) -> Result<u128> {
        Listing::new(self, selection, options)?.visit(visit)
    }
}

impl Listing {
    pub(super) fn visit(self, mut visit: impl FnMut(&[u32]) -> ControlFlow<()>) -> Result<u128> {
        let (size, run) = (self.walker.size(), self.run.clone());
        let mut columns = Vec::new();
        let mut visited = 0;
        self.stream(&Bare { size }, &mut |records| {
            columns.clear();
            columns.extend(records.bytes.iter().copied().map(u32::from));
            for index in 0..records.count {
                visited += 1;
                if visit(&columns[index * size..][..size]).is_break() {
                    return Ok(ControlFlow::Break(()));
                }
                if visited % VISITS_PER_CHECK == 0 {
                    run.check()?;
                }
            }
            Ok(ControlFlow::Continue(()))
        })?;
        Ok(visited)
    }
}

/// Leaves the columns as they are.
struct Bare {
    size: usize,
}

impl Encode for Bare {
    fn record_len(&self) -> usize {
        self.size
    }

    fn encode(&self, columns: &[u8], _count: usize, records: &mut Vec<u8>) {
        columns.clone_into(records);
    }
}

/// The solutions of a board in lexicographic order. Made by [`solutions`] and
/// [`Board::solutions`].
#[must_use = "iterators are lazy"]
pub struct Solutions {
    walker: Walker,
    engine: Engine,
    /// How much of the engine's batch has been given out.
    yielded: usize,
}

impl Iterator for Solutions {
    type Item = Solution;

    fn next(&mut self) -> Option<Solution> {
        while self.yielded == self.engine.batch().count() {
            self.yielded = 0;
            if !self.engine.advance(&mut self.walker, 1) {
                return None;
            }
        }
        let columns = self.engine.batch().get(self.yielded);
        self.yielded += 1;
        Some(Solution::found(columns.iter().copied().map(u32::from).collect()))
    }
}

impl FusedIterator for Solutions {}

impl fmt::Debug for Solutions {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Solutions").field("size", &self.walker.size()).finish_non_exhaustive()
    }
}
