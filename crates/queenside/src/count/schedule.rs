//! Runs the pieces of a count on threads, and adds them up.

use std::sync::Mutex;

use super::cut::{Cut, Piece, Shard};
use super::lists::Tuning;
use super::memory;
use super::queue::Queue;
use super::worker::Worker;
use crate::options::Run;
use crate::threads::{lock, on_threads};
use crate::{Progress, Result};

/// Less effort than this is over before another thread has started.
const EFFORT_PER_THREAD: u64 = 600_000;

/// One thread's account of the units that it finishes.
pub(crate) trait Tab {
    /// Takes the next unit of a piece.
    fn add(&mut self, unit: u64, value: u128) -> Result<()>;

    /// Ends the piece, whether it is finished or was stopped.
    fn close(&mut self) -> Result<()>;
}

/// Keeps no account.
impl Tab for () {
    fn add(&mut self, _: u64, _: u128) -> Result<()> {
        Ok(())
    }

    fn close(&mut self) -> Result<()> {
        Ok(())
    }
}

/// Reports progress as units finish.
pub(super) struct Meter<'a> {
    cut: &'a Cut,
    run: &'a Run,
    progress: Mutex<Progress>,
}

impl<'a> Meter<'a> {
    pub fn new(cut: &'a Cut, pieces: impl Iterator<Item = Piece>, run: &'a Run) -> Self {
        let total = pieces.map(|piece| cut.effort(&piece)).sum();
        Self { cut, run, progress: Mutex::new(Progress { done: 0, total }) }
    }

    pub fn add(&self, family: usize) {
        let mut progress = lock(&self.progress);
        progress.done += self.cut.families[family].effort();
        self.run.report(*progress);
    }
}

/// The sum of the units of one shard.
pub(super) fn count(cut: &Cut, shard: Shard, run: &Run) -> Result<u128> {
    count_with(cut, pieces(cut, shard), run, || ())
}

/// The sum of some [`pieces`], with a tab for each thread.
pub(crate) fn count_with<T: Tab>(
    cut: &Cut,
    pieces: impl Iterator<Item = Piece> + Clone + Send,
    run: &Run,
    new_tab: impl Fn() -> T + Sync,
) -> Result<u128> {
    if let Some(gpu) = run.gpu()? {
        return gpu.count(cut, pieces, run, new_tab);
    }
    let threads = useful_threads(cut, pieces.clone(), run);
    let tuning = Tuning::new(cut, threads);
    memory::require(tuning.budget.likely(cut, threads), threads)?;
    sum(cut, pieces, &tuning, threads, run, new_tab)
}

/// A shard's pieces, layer by layer so that each layer's lists are built once. The evenly split
/// layers hold most of the work and go first, which leaves small pieces for the end.
pub(crate) fn pieces(cut: &Cut, shard: Shard) -> impl Iterator<Item = Piece> + Clone + Send {
    let mut families: Vec<_> = (0..cut.families.len()).collect();
    families.sort_by_key(|&family| (cut.families[family].imbalance, cut.families[family].layer));
    families.into_iter().flat_map(move |family| cut.pieces(family, shard))
}

/// How many threads the pieces can keep busy.
pub(super) fn useful_threads(cut: &Cut, pieces: impl Iterator<Item = Piece>, run: &Run) -> usize {
    let (mut threads, mut spare) = (0, EFFORT_PER_THREAD);
    for piece in pieces {
        spare += cut.effort(&piece);
        if spare >= EFFORT_PER_THREAD {
            (threads, spare) = (threads + 1, 0);
        }
        if threads == run.threads {
            break;
        }
    }
    threads.max(1)
}

/// The sum of the units of `pieces`.
pub(super) fn sum<T: Tab>(
    cut: &Cut,
    pieces: impl Iterator<Item = Piece> + Clone + Send,
    tuning: &Tuning,
    threads: usize,
    run: &Run,
    new_tab: impl Fn() -> T + Sync,
) -> Result<u128> {
    let meter = Meter::new(cut, pieces.clone(), run);
    let queue = Mutex::new(Queue::new(cut, tuning, pieces));
    let next = |family| lock(&queue).next(family);
    let sums = on_threads(threads, || {
        let mut worker = Worker::new(cut, run, tuning);
        let (mut sum, mut family, mut tab) = (0, None, new_tab());
        while let Some((piece, lists)) = next(family) {
            family = Some(piece.family);
            let outcome = piece.units.into_iter().try_for_each(|unit| {
                run.check()?;
                let value = worker.value(&lists, cut.unit(unit))?;
                // No sum can pass 32!, which is below 2^118.
                sum += value;
                tab.add(unit, value)?;
                meter.add(piece.family);
                Ok(())
            });
            tab.close().and(outcome)?;
        }
        Ok(sum)
    });
    sums.into_iter().sum()
}
