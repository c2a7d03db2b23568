//! The kernel for colours where many pairs fit: it counts them without looking at any.
//!
//! Each byte of a block holds eight placements with the same columns, so a population count of
//! the bytes adds 64 cells of the table at once.

use std::ops::Range;

use fearless_simd::{prelude::*, u8x16, u8x64};
use fearless_simd_macros::simd;

use super::block::{Block, Line, Spared};
use super::probes::Probes;
use super::table::{TILE, Table, transpose};

#[derive(Default)]
pub(super) struct Dense {
    /// For each column set of the probes, the fits in each byte of the block. Zero between calls.
    sums: Vec<Line>,
}

impl Dense {
    pub fn join<S: Simd, const PAIRS: usize>(
        &mut self,
        simd: S,
        (block, spared): (&Block, &Spared),
        (probes, range): (&Probes, Range<usize>),
        table: &mut Table,
    ) {
        self.sums.resize(table.stride(), Line::ZERO);
        if sum::<S, PAIRS>(simd, spared, probes, range.clone(), &mut self.sums) {
            return drain(simd, &mut self.sums, &block.sets, table);
        }
        // A byte filled up. Fewer than 32 probes cannot fill one, so halving ends.
        self.sums.fill(Line::ZERO);
        let middle = range.start.midpoint(range.end);
        for half in [range.start..middle, middle..range.end] {
            self.join::<S, PAIRS>(simd, (block, spared), (probes, half), table);
        }
    }
}

/// Returns whether every sum is exact.
#[simd]
fn sum<S: Simd, const PAIRS: usize>(
    simd: S,
    spared: &Spared,
    probes: &Probes,
    range: Range<usize>,
    sums: &mut [Line],
) -> bool {
    let tables = spared.tables::<PAIRS>();
    for probe in probes.iter(range) {
        let sum = &mut sums[probe.set()];
        sum.store(sum.load(simd).saturating_add(tables.fits(simd, probe).count_ones()));
    }
    let mut greatest = u8x64::splat(simd, 0);
    for sum in sums {
        greatest = greatest.max(sum.load(simd));
    }
    greatest.simd_eq(u8::MAX).all_false()
}

/// Moves the sums into the table, where each byte of the block has a row.
#[simd]
fn drain<S: Simd>(simd: S, sums: &mut [Line], rows: &[u16], table: &mut Table) {
    let mut adder = table.adder(simd);
    for (tile, sums) in sums.as_chunks::<TILE>().0.iter().enumerate() {
        for (part, rows) in rows.as_chunks::<TILE>().0.iter().enumerate() {
            let mut square = [u8x16::splat(simd, 0); TILE];
            for (vector, sum) in square.iter_mut().zip(sums) {
                *vector = u8x16::from_slice(simd, &sum.0[TILE * part..][..TILE]);
            }
            for (&row, counts) in rows.iter().zip(transpose(square)) {
                adder.add(row.into(), tile, counts);
            }
        }
    }
    adder.finish(rows);
    sums.fill(Line::ZERO);
}
