//! The kernel for colours where few pairs fit: it picks them out one by one.
//!
//! Placements may then go into blocks regardless of their columns, which prunes far deeper.
//!
//! A branch on whether a probe hits, or how often, would be mispredicted all the time. So hits
//! wait in a queue, give up one placement each turn, and go to the back while they have more.

use fearless_simd::prelude::*;
use fearless_simd_macros::simd;

use super::ahead::GROUP;
use super::block::{Line, Tables, WIDTH};
use super::probes::Batch;
use super::table::Table;

/// Probes screened at a time: one for each bit of a word.
const BATCH: usize = 64;

/// The queue is emptied once it holds a batch, so it never holds two.
const QUEUE: usize = 2 * BATCH;

/// A probe, and what is left to pick of the placements that fit beside it.
#[derive(Clone, Copy, Default)]
struct Hit {
    /// The bytes of its line that are not zero.
    bytes: u64,
    line: u32,
    set: u32,
}

pub(super) struct Sparse {
    lines: [Line; QUEUE],
    queue: [Hit; QUEUE],
    queued: usize,
    /// Where the row of each placement of the block starts in the table.
    row_starts: [u32; WIDTH],
    /// The cells of the pairs that were picked.
    cells: Box<[u32; QUEUE * WIDTH]>,
}

impl Sparse {
    pub fn new() -> Self {
        Self {
            lines: [Line::ZERO; _],
            queue: [Hit::default(); _],
            queued: 0,
            row_starts: [0; _],
            cells: vec![0; QUEUE * WIDTH].try_into().expect("the same length"),
        }
    }

    /// Adds the fits to the table, in which placement i of the block has row `rows[i]`.
    #[simd]
    pub fn join<S: Simd, const PAIRS: usize>(
        &mut self,
        simd: S,
        tables: Tables<'_, PAIRS>,
        rows: &[u16],
        probes: Batch<'_>,
        table: &mut Table,
    ) {
        for (start, &row) in self.row_starts.iter_mut().zip(rows) {
            *start = u32::from(row) * table.stride() as u32;
        }
        let mut most_hit = false;
        for batch in probes.chunks(BATCH) {
            // Looking twice pays only while the first look rules out many.
            let all = u64::MAX >> (BATCH - batch.len());
            let candidates = if most_hit { all } else { screen(simd, tables, batch) };
            most_hit = 3 * self.enqueue(simd, tables, batch, candidates) > 2 * BATCH;
            if self.queued >= BATCH {
                self.pick(simd, table);
            }
        }
        self.pick(simd, table);
    }

    /// Queues those `candidates` that hit, and returns how many do.
    #[simd]
    fn enqueue<S: Simd, const PAIRS: usize>(
        &mut self,
        simd: S,
        tables: Tables<'_, PAIRS>,
        batch: Batch<'_>,
        mut candidates: u64,
    ) -> usize {
        let (before, mut queued) = (self.queued, self.queued);
        while candidates != 0 {
            let probe = batch.get(candidates.trailing_zeros() as usize);
            candidates &= candidates - 1;
            let fits = tables.fits(simd, probe);
            let bytes = !fits.simd_eq(0).to_bitmask();
            let line = queued % QUEUE;
            self.lines[line].store(fits);
            self.queue[line] = Hit { bytes, line: line as u32, set: probe.set().into() };
            queued += usize::from(bytes != 0);
        }
        self.queued = queued;
        queued - before
    }

    /// Empties the queue into the table.
    #[simd]
    fn pick<S: Simd>(&mut self, _: S, table: &mut Table) {
        let mut turn = Turn { back: std::mem::take(&mut self.queued), picked: 0 };
        let mut front = 0;
        while turn.back - front >= GROUP {
            let [a, b, c, d] = self.queue.as_chunks::<GROUP>().0[front % QUEUE / GROUP];
            front += GROUP;
            turn = self.serve(a, turn);
            turn = self.serve(b, turn);
            turn = self.serve(c, turn);
            turn = self.serve(d, turn);
        }
        while front < turn.back {
            turn = self.serve(self.queue[front % QUEUE], turn);
            front += 1;
        }
        table.increment(&self.cells[..turn.picked]);
    }

    /// Picks the first byte of a hit, and queues the rest.
    #[inline(always)]
    fn serve(&mut self, hit: Hit, Turn { back, mut picked }: Turn) -> Turn {
        let byte = hit.bytes.trailing_zeros() as usize % 64;
        let mut bits = u32::from(self.lines[hit.line as usize % QUEUE].0[byte]);
        loop {
            let placement = (8 * byte + bits.trailing_zeros() as usize) % WIDTH;
            self.cells[picked % (QUEUE * WIDTH)] = self.row_starts[placement] + hit.set;
            picked += 1;
            bits &= bits - 1;
            if bits == 0 {
                break;
            }
        }
        let bytes = hit.bytes & (hit.bytes - 1);
        self.queue[back % QUEUE] = Hit { bytes, ..hit };
        Turn { back: back + usize::from(bytes != 0), picked }
    }
}

/// The end of the queue, and the end of the cells.
#[derive(Clone, Copy)]
struct Turn {
    back: usize,
    picked: usize,
}

/// A bit for each probe of the batch that fits beside anything.
#[simd]
fn screen<S: Simd, const PAIRS: usize>(
    simd: S,
    tables: Tables<'_, PAIRS>,
    batch: Batch<'_>,
) -> u64 {
    let mut hits = 0;
    for index in (0..batch.len()).rev() {
        let (low, high) = tables.fits(simd, batch.get(index)).split();
        hits = 2 * hits + u64::from((low | high).simd_eq(0).any_false());
    }
    hits
}
