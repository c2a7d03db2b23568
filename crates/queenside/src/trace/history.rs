//! A search that can go backwards, in bounded memory.

/// The steps between the newest snapshots.
const STRIDE: u64 = 1024;

/// Lets a [`Trace`](super::Trace), or any iterator that holds one, step back as well as forward.
///
/// A step back replays the search from a clone. Clones thin out with age, to two for each doubling
/// of the distance. A replay is thus never much longer than the way already gone back, and no run
/// keeps more than about a hundred.
///
/// ```
/// use queenside::Board;
/// use queenside::trace::{History, Method};
///
/// let mut history = History::new(Board::new(4)?.trace(Method::Bitmask)?);
/// (0..4).for_each(|_| _ = history.forward());
/// assert_eq!(history.now().columns(), [0, 2]);
/// history.back();
/// assert_eq!((history.steps(), history.now().columns()), (3, &[0][..]));
/// # Ok::<(), queenside::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct History<T> {
    now: T,
    steps: u64,
    /// By their steps. The start is always there, and none is later than `now`.
    snapshots: Vec<(u64, T)>,
}

impl<T: Iterator + Clone> History<T> {
    /// Starts at this point of a search.
    pub fn new(start: T) -> Self {
        Self { snapshots: vec![(0, start.clone())], now: start, steps: 0 }
    }

    /// The search as it stands.
    pub fn now(&self) -> &T {
        &self.now
    }

    /// How far it is from the start.
    pub fn steps(&self) -> u64 {
        self.steps
    }

    /// Takes one step and returns it, unless the search is over.
    pub fn forward(&mut self) -> Option<T::Item> {
        let item = self.now.next()?;
        self.steps += 1;
        if self.steps.is_multiple_of(STRIDE) {
            self.snapshots.retain(|&(step, _)| is_worth_keeping(step, self.steps));
            self.snapshots.push((self.steps, self.now.clone()));
        }
        Some(item)
    }

    /// Undoes one step, unless this is the start.
    pub fn back(&mut self) {
        let Some(target) = self.steps.checked_sub(1) else { return };
        self.snapshots.retain(|&(step, _)| step <= target);
        (self.steps, self.now) = self.snapshots.last().expect("the start is kept").clone();
        while self.steps < target && self.forward().is_some() {}
    }
}

/// The rounder a snapshot's step is in binary, the longer it lives.
fn is_worth_keeping(step: u64, now: u64) -> bool {
    step == 0 || (now - step) >> step.trailing_zeros() < 4
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_step_comes_back_from_few_snapshots() {
        let mut history = History::new(0..1_u64 << 20);
        while history.forward().is_some() {}
        assert!(history.snapshots.len() <= 22, "{}", history.snapshots.len());
        for step in (0..1 << 20).rev().take(5000) {
            history.back();
            assert_eq!((history.steps(), history.now().start), (step, step));
        }
    }
}
