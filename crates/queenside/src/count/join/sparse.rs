//! The kernel for colours where few pairs fit: it picks them out one by one.
//!
//! Placements may then go into blocks regardless of their columns, which prunes far deeper.

use fearless_simd::prelude::*;
use fearless_simd_macros::simd;

use super::block::{Block, Line, Spared, WIDTH};
use super::probes::Probes;
use super::table::Table;

/// Probes between two rounds of picking. A byte can number them.
const BATCH: usize = 128;

/// A probe that fits beside something.
#[derive(Clone, Copy, Default)]
struct Hit {
    /// The bytes of its line that are still to be picked.
    bytes: u64,
    set: u16,
    line: u8,
}

pub(super) struct Sparse {
    lines: Box<[Line; 256]>,
    hits: Box<[Hit; 256]>,
}

impl Sparse {
    pub fn new() -> Self {
        Self { lines: Box::new([Line::ZERO; _]), hits: Box::new([Hit::default(); _]) }
    }

    /// No branch here depends on whether a probe hits, or how often: those would be mispredicted
    /// more often than not. Hits are queued instead, and the queue is swept until it is empty.
    #[simd]
    pub fn join<S: Simd, const PAIRS: usize>(
        &mut self,
        simd: S,
        (block, spared): (&Block, &Spared),
        probes: &Probes,
        table: &mut Table,
    ) {
        let tables = spared.tables::<PAIRS>();
        let rows: &[u16; WIDTH] = block.sets.first_chunk().expect("a set for each placement");
        let (lines, hits) = (&mut *self.lines, &mut *self.hits);
        let mut counter = table.counter();
        for start in (0..probes.len()).step_by(BATCH) {
            let mut queued = 0_u8;
            for probe in probes.iter(start..probes.len().min(start + BATCH)) {
                let fits = tables.fits(simd, probe);
                let bytes = !fits.simd_eq(0).to_bitmask();
                lines[usize::from(queued)].store(fits);
                hits[usize::from(queued)] = Hit { bytes, set: probe.set() as u16, line: queued };
                queued += u8::from(bytes != 0);
            }
            while queued > 0 {
                for index in 0..std::mem::take(&mut queued) {
                    let hit = hits[usize::from(index)];
                    let byte = hit.bytes.trailing_zeros() as usize % 64;
                    let mut bits = lines[usize::from(hit.line)].0[byte];
                    loop {
                        let row = rows[8 * byte + bits.trailing_zeros() as usize % 8];
                        counter.increment(row.into(), hit.set.into());
                        bits &= bits - 1;
                        if bits == 0 {
                            break;
                        }
                    }
                    let bytes = hit.bytes & (hit.bytes - 1);
                    hits[usize::from(queued)] = Hit { bytes, ..hit };
                    queued += u8::from(bytes != 0);
                }
            }
        }
    }
}
