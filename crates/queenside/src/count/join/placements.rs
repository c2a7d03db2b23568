//! Lists the ways to put queens in given rows of one sub-board, a vector of boards at a time.

use fearless_simd::prelude::*;
use fearless_simd_macros::simd;

use crate::Result;
use crate::count::cut::{Half, HalfSet};
use crate::count::squares::Squares;

/// The most queens on one sub-board. Up to n = 32, more never fit beside the rest of their colour.
pub(crate) const MAX_QUEENS: usize = 12;

/// Boards expanded at a time. Their children stay in the second-level cache.
const BATCH: usize = 2048;

/// Room for a whole vector to be stored at the end of a list.
pub(super) const SLACK: usize = 16;

/// Chosen rows of one parity, crossed with the columns of one parity. All squares have one colour.
pub(crate) struct SubBoard {
    pub(super) size: usize,
    colour: usize,
    pub(super) columns: Half,
    pub(super) rows: Vec<Row>,
}

/// The square in half-column j lies on diagonals `falling + j` and `rising + j`, counting only
/// those of the sub-board's colour.
#[derive(Clone, Copy)]
pub(super) struct Row {
    pub free: HalfSet,
    pub falling: u32,
    pub rising: u32,
}

impl SubBoard {
    pub fn new(squares: &Squares, rows: (Half, HalfSet), columns: Half) -> Self {
        let (size, colour) = (squares.size(), rows.0.parity ^ columns.parity);
        let row = |row: usize| Row {
            free: columns.extract(squares.row(row)),
            falling: ((size - 1 + columns.parity - row) / 2) as u32,
            rising: ((row + columns.parity) / 2) as u32,
        };
        let rows: Vec<_> = rows.0.lines(rows.1).map(row).collect();
        assert!(rows.len() <= MAX_QUEENS, "crowded units are ruled out before they are joined");
        Self { size, colour, columns, rows }
    }

    /// The squares on the diagonal with this bit in a signature.
    pub(super) fn diagonal_len(&self, bit: usize) -> usize {
        let parity = if bit < 16 { (self.size + 1 + self.colour) % 2 } else { self.colour };
        let diagonal = 2 * (bit % 16 + self.first_central() as usize) + parity;
        self.size.saturating_sub((diagonal + 1).abs_diff(self.size))
    }

    /// The first of the 16 diagonals in each direction that a signature covers.
    pub(super) fn first_central(&self) -> u32 {
        (self.size as u32 / 2).saturating_sub(8)
    }

    /// Hands every placement to `visit`.
    #[inline(always)]
    pub(super) fn place<S: Simd>(
        &self,
        simd: S,
        mut visit: impl FnMut(&Placements) -> Result<()>,
    ) -> Result<()> {
        let mut levels: Vec<_> = (0..=self.rows.len()).map(|_| Placements::default()).collect();
        levels[0].make_room(1);
        levels[0].len = 1;
        self.descend(simd, &mut levels, &mut visit)
    }

    fn descend<S: Simd>(
        &self,
        simd: S,
        levels: &mut [Placements],
        visit: &mut dyn FnMut(&Placements) -> Result<()>,
    ) -> Result<()> {
        let depth = self.rows.len() + 1 - levels.len();
        let [parents, below @ ..] = levels else { return Ok(()) };
        if below.is_empty() {
            return visit(parents);
        }
        for start in (0..parents.len).step_by(BATCH) {
            let batch = start..parents.len.min(start + BATCH);
            below[0].make_room(batch.len() * self.columns.width);
            expand(simd, self, depth, parents, batch, &mut below[0]);
            self.descend(simd, below, visit)?;
        }
        Ok(())
    }
}

/// Placements as parallel arrays, so that one vector holds the same field of several.
///
/// The columns of each two rows share a byte, `first + width × second`, which is later an index
/// into a table for those rows.
#[derive(Default)]
pub(super) struct Placements {
    pub len: usize,
    pub falling: Vec<u32>,
    pub rising: Vec<u32>,
    /// The bytes of the first eight rows.
    pub head: Vec<u32>,
    /// The set of columns in the low half, and the bytes of four more rows above it.
    pub tail: Vec<u32>,
}

impl Placements {
    fn make_room(&mut self, len: usize) {
        for field in [&mut self.falling, &mut self.rising, &mut self.head, &mut self.tail] {
            if field.len() < len + SLACK {
                field.resize(len + SLACK, 0);
            }
        }
    }

    pub fn columns(&self, index: usize) -> usize {
        (self.tail[index] & 0xffff) as usize
    }

    /// The central diagonals in use, which are the ones most likely to rule out a pair.
    pub fn signature(&self, index: usize, first_central: u32) -> u32 {
        self.falling[index] >> first_central & 0xffff | self.rising[index] >> first_central << 16
    }
}

/// Puts a queen on each safe square of row number `depth`, for a batch of parents.
#[simd]
fn expand<S: Simd>(
    simd: S,
    board: &SubBoard,
    depth: usize,
    parents: &Placements,
    batch: std::ops::Range<usize>,
    children: &mut Placements,
) {
    let lanes = S::u32s::LEN;
    let splat = |value: u32| S::u32s::splat(simd, value);
    let row = board.rows[depth];
    let digit = if depth.is_multiple_of(2) { 1 } else { board.columns.width as u32 };
    let (to_head, to_tail) = match depth / 2 {
        byte @ 0..4 => (digit << (8 * byte), 0),
        byte => (0, digit << (8 * (byte - 2))),
    };
    let lane_numbers = S::u32s::from_fn(simd, |lane| lane as u32);
    let mut len = 0;
    for at in batch.clone().step_by(lanes) {
        let falling = S::u32s::from_slice(simd, &parents.falling[at..at + lanes]);
        let rising = S::u32s::from_slice(simd, &parents.rising[at..at + lanes]);
        let head = S::u32s::from_slice(simd, &parents.head[at..at + lanes]);
        let tail = S::u32s::from_slice(simd, &parents.tail[at..at + lanes]);
        let in_batch = lane_numbers.simd_lt((batch.end - at) as u32);
        let attacked = tail | falling >> row.falling | rising >> row.rising;
        let mut safe = in_batch.select(!attacked & row.free, splat(0));
        loop {
            let alive = safe.simd_gt(0);
            let born = alive.to_bitmask().count_ones() as usize;
            if born == 0 {
                break;
            }
            let queen = safe & (splat(0) - safe);
            let column = (queen - 1).count_ones();
            safe ^= queen;
            let to = len..len + lanes;
            (falling | queen << row.falling)
                .compress(alive)
                .store_slice(&mut children.falling[to.clone()]);
            (rising | queen << row.rising)
                .compress(alive)
                .store_slice(&mut children.rising[to.clone()]);
            (head + column * to_head).compress(alive).store_slice(&mut children.head[to.clone()]);
            (tail + queen + column * to_tail).compress(alive).store_slice(&mut children.tail[to]);
            len += born;
        }
    }
    children.len = len;
}
