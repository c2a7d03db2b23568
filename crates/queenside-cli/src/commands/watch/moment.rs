//! A search that can go backwards, in bounded memory.
//!
//! A trace only runs forwards, so a step back replays it from a snapshot. Snapshots thin out with
//! age, to two for each doubling of the distance. A replay is thus never much longer than the way
//! already gone back, and no run keeps more than about a hundred.

use std::collections::VecDeque;
use std::rc::Rc;

use queenside::trace::{Event, Trace};

/// The steps between the newest snapshots.
const STRIDE: u64 = 1024;

/// More solutions than a window has room for.
const SOLUTIONS_KEPT: usize = 100;

/// The search after some number of steps.
#[derive(Clone)]
pub struct Moment {
    pub trace: Trace,
    pub step: u64,
    /// What the last step did. There is none at the start and at the end.
    pub event: Option<Event>,
    /// The latest solutions, newest first.
    pub solutions: VecDeque<Rc<[u32]>>,
}

impl Moment {
    pub fn is_end(&self) -> bool {
        self.step > 0 && self.event.is_none()
    }
}

pub struct History {
    now: Moment,
    /// Oldest first. The start is always there, and none is later than `now`.
    snapshots: Vec<Moment>,
}

impl History {
    pub fn new(trace: Trace) -> Self {
        let now = Moment { trace, step: 0, event: None, solutions: VecDeque::new() };
        Self { snapshots: vec![now.clone()], now }
    }

    pub fn now(&self) -> &Moment {
        &self.now
    }

    /// Takes one step, unless the search is over.
    pub fn forward(&mut self) {
        let now = &mut self.now;
        if now.is_end() {
            return;
        }
        now.event = now.trace.next();
        now.step += 1;
        if now.event == Some(Event::Solution) {
            now.solutions.truncate(SOLUTIONS_KEPT - 1);
            now.solutions.push_front(now.trace.columns().into());
        }
        if now.step.is_multiple_of(STRIDE) {
            self.snapshots.retain(|old| is_worth_keeping(old.step, now.step));
            self.snapshots.push(now.clone());
        }
    }

    /// Undoes one step, unless this is the start.
    pub fn back(&mut self) {
        let Some(target) = self.now.step.checked_sub(1) else { return };
        self.snapshots.retain(|snapshot| snapshot.step <= target);
        self.now = self.snapshots.last().expect("the start is kept").clone();
        while self.now.step < target {
            self.forward();
        }
    }
}

/// The rounder a snapshot's step is in binary, the longer it lives.
fn is_worth_keeping(step: u64, now: u64) -> bool {
    step == 0 || (now - step) >> step.trailing_zeros() < 4
}

#[cfg(test)]
mod tests {
    use queenside::Board;
    use queenside::trace::Method;

    use super::*;

    fn start(size: usize) -> History {
        History::new(Board::new(size).unwrap().trace(Method::Check).unwrap())
    }

    #[test]
    fn going_back_shows_each_moment_as_it_was() {
        let look = |now: &Moment| {
            let Moment { trace, step, event, solutions } = now.clone();
            (step, event, solutions, trace.columns().to_vec(), trace.counters(), trace.line())
        };
        let (mut history, mut seen) = (start(7), Vec::new());
        while !history.now().is_end() {
            seen.push(look(history.now()));
            history.forward();
        }
        assert!(history.snapshots.len() as u64 <= history.now().step / STRIDE, "none was dropped");
        for moment in seen.iter().rev() {
            history.back();
            assert_eq!(&look(history.now()), moment);
        }
        history.back();
        assert_eq!(history.now().step, 0);
    }

    #[test]
    fn a_long_run_keeps_few_snapshots_and_solutions() {
        let mut history = start(11);
        (0..1 << 20).for_each(|_| history.forward());
        assert!(history.snapshots.len() <= 22, "{}", history.snapshots.len());
        assert!(history.now().trace.counters().solutions > SOLUTIONS_KEPT as u64);
        assert_eq!(history.now().solutions.len(), SOLUTIONS_KEPT);
    }
}
