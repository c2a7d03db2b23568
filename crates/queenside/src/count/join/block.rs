//! 512 placements turned on their side, so that one probe meets them all in a few loads.
//!
//! ```text
//!                  placement  0 1 2 3 … 511
//! uses falling diagonal d     0 1 0 0 …  1      Block: one line for each diagonal
//! uses rising diagonal e      0 0 0 1 …  0
//! spared by a queen on d, e   1 0 1 0 …  0      neither
//! spared by two such queens   1 0 0 0 …  0      Spared: one line for each two squares
//! ```
//!
//! The AND of one line for each two rows of a probe marks the placements that fit beside it.

use bytemuck::Zeroable;
use fearless_simd::{prelude::*, u8x64};
use fearless_simd_macros::simd;

use super::placements::{MAX_QUEENS, Row, SubBoard};
use super::probes::Probe;

/// Placements in a block.
pub(super) const WIDTH: usize = 512;

/// One bit for each placement of a block, or one counter for each eight. Also one cache line.
#[derive(Clone, Copy, Zeroable)]
#[repr(align(64))]
pub(super) struct Line(pub [u8; WIDTH / 8]);

impl Line {
    pub const ZERO: Self = Self([0; _]);

    #[inline(always)]
    pub fn load<S: Simd>(&self, simd: S) -> u8x64<S> {
        u8x64::load_array_ref(simd, &self.0)
    }

    #[inline(always)]
    pub fn store<S: Simd>(&mut self, bits: u8x64<S>) {
        bits.store_array(&mut self.0);
    }
}

/// A placement on its way into a block.
#[derive(Clone, Copy)]
pub(super) struct Entry {
    pub falling: u32,
    pub rising: u32,
    /// The number of its column set.
    pub set: u16,
    pub is_filler: bool,
}

impl Entry {
    /// Takes up a place in a block, and fits beside nothing.
    pub fn filler(set: u16) -> Self {
        Self { falling: 0, rising: 0, set, is_filler: true }
    }
}

pub(super) struct Block {
    occupied: Line,
    /// Who uses each falling diagonal, then each rising one.
    diagonals: Box<[Line]>,
    /// The number of the column set of each placement, or of each eight in a dense tree.
    pub sets: Box<[u16]>,
}

impl Block {
    #[simd]
    pub fn new<S: Simd>(
        simd: S,
        size: usize,
        granule: usize,
        entry: impl Fn(usize) -> Entry,
    ) -> Self {
        // Neighbours in a list are alike, and tend to fit beside the same probes. Dealing them to
        // different bytes keeps the sparse kernel's bytes to one bit, nearly always.
        let dealt = |i: usize| if granule == 1 { i / 8 + i % 8 * (WIDTH / 8) } else { i };
        let entries: [Entry; WIDTH] = std::array::from_fn(|i| entry(dealt(i)));
        let mut occupied = Line::ZERO;
        let mut diagonals = vec![Line::ZERO; 2 * size].into_boxed_slice();
        for (word, entries) in entries.chunks_exact(64).enumerate() {
            let (mut planes, mut fillers) = ([Line::ZERO; 8], 0);
            for (lane, entry) in entries.iter().enumerate() {
                let bits = u64::from(entry.falling) | u64::from(entry.rising) << size;
                for (plane, byte) in planes.iter_mut().zip(bits.to_le_bytes()) {
                    plane.0[lane] = byte;
                }
                fillers |= u64::from(entry.is_filler) << lane;
            }
            let bytes = 8 * word..8 * word + 8;
            occupied.0[bytes.clone()].copy_from_slice(&(!fillers).to_le_bytes());
            for (diagonal, line) in diagonals.iter_mut().enumerate() {
                let bit = 1 << (diagonal % 8);
                let users = (planes[diagonal / 8].load(simd) & bit).simd_eq(bit).to_bitmask();
                line.0[bytes.clone()].copy_from_slice(&users.to_le_bytes());
            }
        }
        let sets = entries.iter().step_by(granule).map(|entry| entry.set).collect();
        Self { occupied, diagonals, sets }
    }

    pub fn bytes(&self) -> usize {
        size_of::<Self>() + size_of_val(&*self.diagonals) + size_of_val(&*self.sets)
    }

    /// The placements that a queen on this square does not attack.
    #[inline(always)]
    fn spared_by<S: Simd>(&self, simd: S, row: Row, column: usize) -> u8x64<S> {
        let (falling, rising) = self.diagonals.split_at(self.diagonals.len() / 2);
        let attacked = falling[row.falling as usize + column].load(simd)
            | rising[row.rising as usize + column].load(simd);
        self.occupied.load(simd) & !attacked
    }
}

/// For each two rows of the probes, and each two columns: whom those queens spare in one block.
pub(super) struct Spared {
    lines: Vec<Line>,
    /// The lines for each two rows.
    stride: usize,
}

impl Spared {
    pub fn new() -> Self {
        Self { lines: vec![Line::ZERO; MAX_QUEENS / 2 * 256], stride: 0 }
    }

    #[simd]
    pub fn fill<S: Simd>(&mut self, simd: S, block: &Block, board: &SubBoard) {
        let width = board.columns.width;
        self.stride = (width * width).max(1);
        // A probe without queens looks up the first line, and spares everyone.
        self.lines[0] = block.occupied;
        let mut firsts = [Line::ZERO; 16];
        for (rows, table) in board.rows.chunks(2).zip(self.lines.chunks_exact_mut(self.stride)) {
            let singles = if rows.len() == 2 { &mut firsts[..width] } else { &mut table[..width] };
            for (column, line) in singles.iter_mut().enumerate() {
                line.store(block.spared_by(simd, rows[0], column));
            }
            let Some(&second_row) = rows.get(1) else { break };
            for (column, lines) in table.chunks_exact_mut(width).enumerate() {
                let second = block.spared_by(simd, second_row, column);
                for (line, first) in lines.iter_mut().zip(&firsts) {
                    line.store(first.load(simd) & second);
                }
            }
        }
    }

    /// The tables, as arrays that any byte may index without a check.
    #[inline(always)]
    pub fn tables<const PAIRS: usize>(&self) -> Tables<'_, PAIRS> {
        Tables(std::array::from_fn(|pair| {
            self.lines[pair * self.stride..].first_chunk().expect("every pair has 256 lines")
        }))
    }
}

#[derive(Clone, Copy)]
pub(super) struct Tables<'a, const PAIRS: usize>([&'a [Line; 256]; PAIRS]);

impl<const PAIRS: usize> Tables<'_, PAIRS> {
    /// The placements of the block that share no diagonal with `probe`.
    #[inline(always)]
    pub fn fits<S: Simd>(&self, simd: S, probe: Probe) -> u8x64<S> {
        let mut fits = self.0[0][usize::from(probe.columns(0))].load(simd);
        for pair in 1..PAIRS {
            fits &= self.0[pair][usize::from(probe.columns(pair))].load(simd);
        }
        fits
    }
}
