//! How many placements one colour has for each pair of column sets.
//!
//! Cells have 16 bits, to stay in the cache. One that reaches [`SPILL_AT`] moves its value to a
//! map of 128-bit numbers before it can wrap, so a table is exact whatever it holds.

use std::collections::BTreeMap;

use bytemuck::{Pod, Zeroable};
use fearless_simd::{prelude::*, u8x16, u16x8, u16x16, u64x4};
use fearless_simd_macros::simd;

use super::ahead;
use super::transpose::transpose;
use crate::count::cut::Axis;

/// Rows and columns are padded with zeros to a multiple of this.
pub(super) const TILE: usize = 16;

/// Rows weighed at a time.
const STRIP: usize = 8;

/// Leaves room for the 16 × 255 that can be added to a cell before anyone looks.
const SPILL_AT: u16 = 1 << 15;

/// Neighbouring cells of one row.
#[derive(Clone, Copy, Default, Pod, Zeroable)]
#[repr(C, align(32))]
struct Tile([u16; TILE]);

/// A row for each column set of a join's tree, and a column for each of its probes'.
#[derive(Default)]
pub(crate) struct Table {
    tiles_per_row: usize,
    tiles: Vec<Tile>,
    spilled: BTreeMap<usize, u128>,
}

impl Table {
    pub fn bytes(rows: usize, columns: usize) -> usize {
        rows.next_multiple_of(TILE) * columns.div_ceil(TILE) * size_of::<Tile>()
    }

    pub fn reset(&mut self, rows: usize, columns: usize) {
        self.tiles_per_row = columns.div_ceil(TILE);
        let len = rows.next_multiple_of(TILE) * self.tiles_per_row;
        self.tiles.clear();
        self.tiles.reserve_exact(len);
        self.tiles.resize(len, Tile::default());
        self.spilled.clear();
    }

    /// The cells from one row to the next.
    pub(super) fn stride(&self) -> usize {
        self.tiles_per_row * TILE
    }

    fn cells(&self) -> &[u16] {
        bytemuck::cast_slice(&self.tiles)
    }

    pub fn get(&self, row: usize, column: usize) -> u128 {
        let index = row * self.stride() + column;
        u128::from(self.cells()[index]) + self.spilled.get(&index).unwrap_or(&0)
    }

    /// Adds one to each of these cells, given as `row × stride + column`.
    #[inline(always)]
    pub(super) fn increment(&mut self, indexes: &[u32]) {
        let cells: &mut [u16] = bytemuck::cast_slice_mut(&mut self.tiles);
        let spilled = &mut self.spilled;
        ahead::for_each(
            indexes,
            #[inline(always)]
            |index| {
                let cell = &mut cells[index as usize];
                *cell += 1;
                if *cell >= SPILL_AT {
                    spill(spilled, index as usize, cell);
                }
            },
        );
    }

    /// Adds a byte to each cell of one tile in each of `rows`, which may repeat.
    #[inline(always)]
    pub(super) fn add_tiles<S: Simd>(
        &mut self,
        simd: S,
        rows: &[u16; TILE],
        tile: usize,
        counts: impl Fn(usize) -> u8x16<S>,
    ) {
        let (tiles, tiles_per_row) = (&mut self.tiles[..], self.tiles_per_row);
        let mut seen = u16x16::splat(simd, 0);
        for (i, &row) in rows.iter().enumerate() {
            let Tile(cells) = &mut tiles[usize::from(row) * tiles_per_row + tile];
            let (low, high) = counts(i).widen();
            let sums = u16x16::load_array_ref(simd, cells) + low.combine(high);
            sums.store_array(cells);
            seen |= sums;
        }
        if seen.simd_ge(SPILL_AT).any_true() {
            self.spill_tiles(rows, tile);
        }
    }

    #[cold]
    fn spill_tiles(&mut self, rows: &[u16], tile: usize) {
        for tile in rows.iter().map(|&row| usize::from(row) * self.tiles_per_row + tile) {
            for (index, cell) in (tile * TILE..).zip(&mut self.tiles[tile].0) {
                if *cell >= SPILL_AT {
                    spill(&mut self.spilled, index, cell);
                }
            }
        }
    }

    /// Overwrites each cell in the given rows and columns, which come as pairs `(to, from)`.
    /// No cell may be both read and written.
    pub fn copy(&mut self, rows: &[(u16, u16)], columns: &[(u16, u16)]) {
        let stride = self.stride();
        let cells: &mut [u16] = bytemuck::cast_slice_mut(&mut self.tiles);
        let mut source = vec![0; stride];
        for &(to, from) in rows {
            let (to_row, from_row) = (usize::from(to) * stride, usize::from(from) * stride);
            source.copy_from_slice(&cells[from_row..][..stride]);
            let target = &mut cells[to_row..][..stride];
            ahead::for_each(columns, |(to, from)| {
                target[usize::from(to)] = source[usize::from(from)]
            });
            let has_spilled = |row: usize| self.spilled.range(row..row + stride).next().is_some();
            if has_spilled(to_row) || has_spilled(from_row) {
                for &(to, from) in columns {
                    let to = to_row + usize::from(to);
                    match self.spilled.get(&(from_row + usize::from(from))) {
                        Some(&spilled) => self.spilled.insert(to, spilled),
                        None => self.spilled.remove(&to),
                    };
                }
            }
        }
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
        let mut strip = vec![[Tile::default(); STRIP]; self.tiles_per_row];
        let mut ties = vec![[0; TILE]; self.tiles_per_row];
        ties.as_flattened_mut()[across.untied..across.len].fill(u16::MAX);
        let mut rows = (0..down.len).zip(self.tiles.chunks_exact(self.tiles_per_row));
        let mut total = 0;
        for top in (0..down.len).step_by(STRIP) {
            other.transpose_strip(simd, top, &mut strip);
            for (row, ours) in rows.by_ref().take(STRIP) {
                let (mut all, mut tied) = (u64x4::splat(simd, 0), u64x4::splat(simd, 0));
                for ((ours, theirs), ties) in ours.iter().zip(&strip).zip(&ties) {
                    let ours = u16x16::load_array_ref(simd, &ours.0);
                    let theirs = u16x16::load_array_ref(simd, &theirs[row % STRIP].0);
                    all += dot(ours, theirs);
                    tied += dot(ours & u16x16::load_array_ref(simd, ties), theirs);
                }
                // Each is below 2^44: a row has fewer than 2^14 cells, each below 2^15.
                let (all, tied) = (all.reduce_sum(), tied.reduce_sum());
                let weights = weights[usize::from(row >= down.untied)].map(u64::from);
                total += u128::from(weights[0] * (all - tied) + weights[1] * tied);
            }
        }
        let weight = |i, j| weights[usize::from(i >= down.untied)][usize::from(j >= across.untied)];
        total + self.weigh_spilled(other, weight)
    }

    /// Copies [`STRIP`] columns from `left` on into `strip`, as rows cut into tiles.
    #[inline(always)]
    fn transpose_strip<S: Simd>(&self, simd: S, left: usize, strip: &mut [[Tile; STRIP]]) {
        let (cells, stride) = (self.cells().as_chunks::<STRIP>().0, self.stride() / STRIP);
        for (tiles, rows) in strip.iter_mut().zip(cells.chunks_exact(TILE * stride)) {
            let mut square = [u16x16::splat(simd, 0); STRIP];
            for (row, vector) in square.iter_mut().enumerate() {
                let load =
                    |row: usize| u16x8::load_array_ref(simd, &rows[row * stride + left / STRIP]);
                *vector = load(row).combine(load(row + STRIP));
            }
            for (vector, tile) in transpose(square).into_iter().zip(tiles) {
                vector.store_array(&mut tile.0);
            }
        }
    }

    /// What [`weigh`](Self::weigh) misses by looking at the cells alone.
    fn weigh_spilled(&self, other: &Self, weight: impl Fn(usize, usize) -> u32) -> u128 {
        let ours = self.spilled.iter().map(|(&index, &spilled)| {
            let (i, j) = (index / self.stride(), index % self.stride());
            u128::from(weight(i, j)) * spilled * other.get(j, i)
        });
        let theirs = other.spilled.iter().map(|(&index, &spilled)| {
            let (j, i) = (index / other.stride(), index % other.stride());
            u128::from(weight(i, j)) * spilled * u128::from(self.cells()[i * self.stride() + j])
        });
        ours.chain(theirs).sum()
    }
}

/// The products of the lanes, summed in fours. Cells are below 2^15, so the sign is never set.
#[inline(always)]
fn dot<S: Simd>(ours: u16x16<S>, theirs: u16x16<S>) -> u64x4<S> {
    let pairs = ours.cast_signed().pairwise_dot_product(theirs.cast_signed());
    pairs.cast_unsigned().pairwise_widening_add()
}

#[cold]
fn spill(spilled: &mut BTreeMap<usize, u128>, index: usize, cell: &mut u16) {
    *spilled.entry(index).or_default() += u128::from(std::mem::take(cell));
}
