//! The steps of a teaching method.

use pyo3::prelude::*;
use queenside::trace::Event;

use crate::board::{Pair, pair};

/// The fields of `queenside.Step` in order, with the four counters last.
type Step = (&'static str, Option<Pair>, Option<Pair>, Option<&'static str>, Vec<u32>, [u64; 4]);

#[pyclass(module = "queenside._core")]
pub struct Trace(pub queenside::trace::Trace);

#[pymethods]
impl Trace {
    fn __iter__(this: PyRef<'_, Self>) -> PyRef<'_, Self> {
        this
    }

    fn __next__(&mut self) -> Option<Step> {
        let event = self.0.next()?;
        let (queen, line) = match event {
            Event::Conflict { queen, line, .. } => (Some(pair(queen)), Some(line.name())),
            _ => (None, None),
        };
        let so_far = self.0.counters();
        let counters = [so_far.tries, so_far.placements, so_far.comparisons, so_far.solutions];
        let columns = self.0.columns().to_vec();
        Some((event.name(), event.square().map(pair), queen, line, columns, counters))
    }
}
