//! The kernel for colours where many pairs fit: it counts them without looking at any.
//!
//! Each byte of a block holds eight placements with the same columns, so a population count of
//! the bytes adds to 64 cells of the table at once. Grouping by fours lets the tree prune a
//! quarter more, but keeps twice the sums, and measured no faster.

use fearless_simd::{prelude::*, u8x32, u8x64};
use fearless_simd_macros::simd;

use super::block::{Line, Tables};
use super::probes::Batch;
use super::table::{TILE, Table};
use super::transpose::transpose;

#[derive(Default)]
pub(super) struct Dense {
    /// For each column set of the probes, the fits in each byte. Zero between calls.
    sums: Vec<Line>,
}

impl Dense {
    /// Adds the fits to the table, in which byte i of the block has row `rows[i]`.
    pub fn join<S: Simd, const PAIRS: usize>(
        &mut self,
        simd: S,
        tables: Tables<'_, PAIRS>,
        rows: &[u16],
        probes: Batch<'_>,
        table: &mut Table,
    ) {
        self.sums.resize(table.stride(), Line::ZERO);
        let is_exact = self.sum(simd, tables, probes);
        if is_exact {
            self.drain(simd, rows, table);
        }
        bytemuck::fill_zeroes(&mut self.sums);
        if !is_exact {
            // Fewer than 32 probes cannot fill a byte, so halving ends.
            for half in probes.chunks(probes.len().div_ceil(2)) {
                self.join(simd, tables, rows, half, table);
            }
        }
    }

    /// Returns false if a byte has filled up.
    #[simd]
    fn sum<S: Simd, const PAIRS: usize>(
        &mut self,
        simd: S,
        tables: Tables<'_, PAIRS>,
        probes: Batch<'_>,
    ) -> bool {
        let sums = &mut self.sums[..];
        probes.for_each(
            #[inline(always)]
            |probe| {
                let sum = &mut sums[usize::from(probe.set())];
                sum.store(sum.load(simd).saturating_add(tables.fits(simd, probe).count_ones()));
            },
        );
        let mut greatest = u8x64::splat(simd, 0);
        for sum in sums {
            greatest = greatest.max(sum.load(simd));
        }
        greatest.simd_eq(u8::MAX).all_false()
    }

    /// Adds the sums to the table, 32 bytes by 16 column sets at a time.
    #[simd]
    fn drain<S: Simd>(&self, simd: S, rows: &[u16], table: &mut Table) {
        for (half, [low_rows, high_rows]) in rows.as_chunks().0.as_chunks().0.iter().enumerate() {
            for (tile, sums) in self.sums.as_chunks::<TILE>().0.iter().enumerate() {
                let mut squares = [u8x32::splat(simd, 0); TILE];
                for (vector, sum) in squares.iter_mut().zip(sums) {
                    *vector = u8x32::load_array_ref(simd, &sum.0.as_chunks().0[half % 2]);
                }
                let squares = transpose(squares);
                table.add_tiles(simd, low_rows, tile, |row| squares[row].split().0);
                table.add_tiles(simd, high_rows, tile, |row| squares[row].split().1);
            }
        }
    }
}
