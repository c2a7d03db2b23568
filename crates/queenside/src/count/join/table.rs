//! How many placements one colour has for each pair of column sets.
//!
//! Cells have 16 bits, to stay in the cache. One that reaches [`SPILL_AT`] moves its value to a
//! map of 128-bit numbers before it can wrap, so a table is exact whatever it holds.

use std::collections::BTreeMap;

use fearless_simd::{prelude::*, u8x16, u16x8, u16x16};
use fearless_simd_macros::simd;

use crate::count::cut::Axis;

/// Rows and columns are padded with zeros to a multiple of this.
pub(super) const TILE: usize = 16;

/// Leaves room for the 64 × 255 that one block can add to a cell before anyone looks.
const SPILL_AT: u16 = 1 << 15;

/// A row for each column set of a join's tree, and a column for each of its probes'.
#[derive(Default)]
pub(crate) struct Table {
    stride: usize,
    cells: Vec<u16>,
    spilled: BTreeMap<usize, u128>,
}

impl Table {
    pub fn bytes(rows: usize, columns: usize) -> usize {
        rows.next_multiple_of(TILE) * columns.next_multiple_of(TILE) * size_of::<u16>()
    }

    pub fn reset(&mut self, rows: usize, columns: usize) {
        self.stride = columns.next_multiple_of(TILE);
        let len = rows.next_multiple_of(TILE) * self.stride;
        self.cells.clear();
        self.cells.reserve_exact(len);
        self.cells.resize(len, 0);
        self.spilled.clear();
    }

    pub(super) fn stride(&self) -> usize {
        self.stride
    }

    #[inline(always)]
    pub(super) fn counter(&mut self) -> Counter<'_> {
        Counter { stride: self.stride, cells: &mut self.cells, spilled: &mut self.spilled }
    }

    #[inline(always)]
    pub(super) fn adder<S: Simd>(&mut self, simd: S) -> Adder<'_, S> {
        Adder { counter: self.counter(), seen: u16x16::splat(simd, 0), simd }
    }

    /// The sum over all cells of `self[i][j] × other[j][i]`, weighted by whether i and j tie.
    #[simd]
    pub fn weigh<S: Simd>(
        &self,
        simd: S,
        other: &Self,
        [down, across]: [Axis; 2],
        weights: [[u32; 2]; 2],
    ) -> u128 {
        const STRIP: usize = 8;
        let mut total = 0;
        let mut strip = vec![0; STRIP * self.stride];
        for top in (0..down.len).step_by(STRIP) {
            for left in (0..self.stride).step_by(STRIP) {
                let mut square = [u16x8::splat(simd, 0); STRIP];
                for (i, vector) in square.iter_mut().enumerate() {
                    let from = (left + i) * other.stride + top;
                    *vector = u16x8::from_slice(simd, &other.cells[from..from + STRIP]);
                }
                for (i, vector) in transpose(square).into_iter().enumerate() {
                    vector.store_slice(&mut strip[i * self.stride + left..][..STRIP]);
                }
            }
            for (row, theirs) in (top..).zip(strip.chunks_exact(self.stride)) {
                let ours = &self.cells[row * self.stride..][..self.stride];
                let [untied, tied] = weights[usize::from(row >= down.untied)];
                let ties = across.untied..across.len;
                let all = u64::from(untied) * dot(ours, theirs);
                let excess = u64::from(untied - tied) * dot(&ours[ties.clone()], &theirs[ties]);
                total += u128::from(all - excess);
            }
        }
        let weight = |i, j| weights[usize::from(i >= down.untied)][usize::from(j >= across.untied)];
        total + self.weigh_spilled(other, weight)
    }

    /// What [`weigh`](Self::weigh) misses by looking at the cells alone.
    fn weigh_spilled(&self, other: &Self, weight: impl Fn(usize, usize) -> u32) -> u128 {
        let ours = self.spilled.iter().map(|(&cell, &spilled)| {
            let (i, j) = (cell / self.stride, cell % self.stride);
            u128::from(weight(i, j)) * spilled * other.get(j, i)
        });
        let theirs = other.spilled.iter().map(|(&cell, &spilled)| {
            let (j, i) = (cell / other.stride, cell % other.stride);
            u128::from(weight(i, j)) * spilled * u128::from(self.cells[i * self.stride + j])
        });
        ours.chain(theirs).sum()
    }

    pub fn get(&self, row: usize, column: usize) -> u128 {
        let cell = row * self.stride + column;
        u128::from(self.cells[cell]) + self.spilled.get(&cell).unwrap_or(&0)
    }
}

/// Below 2^44, as a row has under 2^14 cells, each below 2^15.
#[inline(always)]
fn dot(ours: &[u16], theirs: &[u16]) -> u64 {
    ours.iter().zip(theirs).map(|(&a, &b)| u64::from(u32::from(a) * u32::from(b))).sum()
}

/// Adds to single cells.
pub(super) struct Counter<'a> {
    stride: usize,
    cells: &'a mut [u16],
    spilled: &'a mut BTreeMap<usize, u128>,
}

impl Counter<'_> {
    #[inline(always)]
    pub fn increment(&mut self, row: usize, column: usize) {
        let index = row * self.stride + column;
        let cell = &mut self.cells[index];
        *cell += 1;
        if *cell >= SPILL_AT {
            spill(self.spilled, index, cell);
        }
    }
}

#[cold]
fn spill(spilled: &mut BTreeMap<usize, u128>, index: usize, cell: &mut u16) {
    *spilled.entry(index).or_default() += u128::from(std::mem::take(cell));
}

/// Adds the sums of one block to [`TILE`] cells at a time.
pub(super) struct Adder<'a, S: Simd> {
    counter: Counter<'a>,
    /// The OR of every value written.
    seen: u16x16<S>,
    simd: S,
}

impl<S: Simd> Adder<'_, S> {
    #[inline(always)]
    pub fn add(&mut self, row: usize, tile: usize, counts: u8x16<S>) {
        let start = row * self.counter.stride + tile * TILE;
        let cells = &mut self.counter.cells[start..start + TILE];
        let (low, high) = counts.widen();
        let sums = u16x16::from_slice(self.simd, cells) + low.combine(high);
        sums.store_slice(cells);
        self.seen |= sums;
    }

    /// Spills what has grown large in the rows that were added to.
    #[inline(always)]
    pub fn finish(self, rows: &[u16]) {
        if self.seen.reduce_max() < SPILL_AT {
            return;
        }
        let Counter { stride, cells, spilled } = self.counter;
        for start in rows.iter().map(|&row| usize::from(row) * stride) {
            let row = (start..).zip(&mut cells[start..start + stride]);
            row.filter(|(_, cell)| **cell >= SPILL_AT)
                .for_each(|(i, cell)| spill(spilled, i, cell));
        }
    }
}

/// Turns N vectors of N lanes about their diagonal, by log N perfect shuffles.
#[inline(always)]
pub(super) fn transpose<S: Simd, V: SimdBase<S>, const N: usize>(mut square: [V; N]) -> [V; N] {
    for _ in 0..N.ilog2() {
        let before = square;
        for i in 0..N / 2 {
            (square[2 * i], square[2 * i + 1]) = before[i].interleave(before[i + N / 2]);
        }
    }
    square
}
