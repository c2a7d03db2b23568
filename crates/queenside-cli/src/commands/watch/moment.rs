//! All that the viewer shows of a search, as an iterator that `History` can wind back.

use std::collections::VecDeque;
use std::rc::Rc;

use queenside::trace::{Event, Trace};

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
    pub fn start(trace: Trace) -> Self {
        Self { trace, step: 0, event: None, solutions: VecDeque::new() }
    }

    pub fn is_end(&self) -> bool {
        self.step > 0 && self.event.is_none()
    }
}

/// Reaching the end is a step too, so that the last event is shown before it.
impl Iterator for Moment {
    type Item = ();

    fn next(&mut self) -> Option<()> {
        if self.is_end() {
            return None;
        }
        (self.event, self.step) = (self.trace.next(), self.step + 1);
        if self.event == Some(Event::Solution) {
            self.solutions.truncate(SOLUTIONS_KEPT - 1);
            self.solutions.push_front(self.trace.columns().into());
        }
        Some(())
    }
}

#[cfg(test)]
mod tests {
    use queenside::Board;
    use queenside::trace::{History, Method};

    use super::*;

    fn start(size: usize) -> History<Moment> {
        History::new(Moment::start(Board::new(size).unwrap().trace(Method::Check).unwrap()))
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
        for moment in seen.iter().rev() {
            history.back();
            assert_eq!(&look(history.now()), moment);
        }
        history.back();
        assert_eq!(history.now().step, 0);
    }

    #[test]
    fn a_long_run_keeps_few_solutions() {
        let mut history = start(11);
        (0..1 << 20).for_each(|_| _ = history.forward());
        assert!(history.now().trace.counters().solutions > SOLUTIONS_KEPT as u64);
        assert_eq!(history.now().solutions.len(), SOLUTIONS_KEPT);
    }
}
