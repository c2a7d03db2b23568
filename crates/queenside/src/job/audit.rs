//! Recomputes recorded work by another code path.

use std::sync::Mutex;

use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::SliceRandom;

use super::{Job, Origin};
use crate::count::cut::Piece;
use crate::count::tally;
use crate::threads::{lock, on_threads};
use crate::{Options, Progress, Result};

/// What [`Job::audit`] found.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Audit {
    /// How many records were recomputed.
    pub checked: usize,
    /// Those among them that are wrong.
    pub wrong: Vec<WrongRecord>,
}

/// A record whose value the audit could not confirm.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct WrongRecord {
    /// Where it stands.
    pub origin: Origin,
    /// What it says.
    pub recorded: u128,
    /// What the audit found.
    pub recomputed: u128,
}

impl Job {
    /// Recomputes `sample` records, which the `seed` chooses, by a scalar search that shares no
    /// code with the counter and takes many times as long. Records that disagree come first, and
    /// are recomputed even if they outnumber the sample.
    ///
    /// With [`Backend::Gpu`](crate::Backend::Gpu), the shaders recompute them instead. That checks
    /// what a processor counted, and sooner.
    ///
    /// # Errors
    ///
    /// Those that the [`Options`] name.
    pub fn audit(&self, sample: usize, seed: u64, options: &Options) -> Result<Audit> {
        let run = options.start()?;
        let mut chosen: Vec<_> = self.ledger.entries.iter().collect();
        chosen.shuffle(&mut Xoshiro256PlusPlus::seed_from_u64(seed));
        let disputed = self.ledger.dispute(&self.cut).unwrap_or_default();
        chosen.sort_by_key(|&entry| !disputed.iter().any(|&other| std::ptr::eq(entry, other)));
        chosen.truncate(sample.max(disputed.len()));

        let total = chosen.iter().map(|entry| entry.record.len() as u64).sum();
        let (queue, progress) =
            (Mutex::new(chosen.iter()), Mutex::new(Progress { done: 0, total }));
        let next = || lock(&queue).next();
        let (gpu, aside) = (run.gpu()?, run.aside());
        let threads = if gpu.is_some() { 1 } else { run.threads.min(chosen.len()) };
        let found = on_threads(threads, || {
            let mut wrong = Vec::new();
            while let Some(entry) = next() {
                let mut recomputed = 0;
                for unit in entry.record.units.clone() {
                    run.check()?;
                    recomputed += match &gpu {
                        Some(gpu) => {
                            let piece =
                                Piece { family: self.cut.family_of(unit), units: unit..unit + 1 };
                            gpu.count(&self.cut, [piece].into_iter(), &aside, || ())?
                        }
                        None => tally::value(&self.cut, self.cut.unit(unit), &run)?,
                    };
                    let mut progress = lock(&progress);
                    progress.done += 1;
                    run.report(*progress);
                }
                let (origin, recorded) = (self.ledger.origin(entry), entry.record.value);
                wrong.extend((recomputed != recorded).then_some(WrongRecord {
                    origin,
                    recorded,
                    recomputed,
                }));
            }
            Ok(wrong)
        });
        let mut wrong = found.into_iter().collect::<Result<Vec<_>>>()?.concat();
        wrong.sort_by(|a, b| a.origin.cmp(&b.origin));
        Ok(Audit { checked: chosen.len(), wrong })
    }
}
