//! Lists the ways to put queens in given rows of one sub-board, a vector of boards at a time.

use fearless_simd::prelude::*;
use fearless_simd_macros::simd;

use crate::Result;
use crate::count::cut::{Half, HalfSet};
use crate::count::squares::Squares;

/// The most queens on one sub-board. Up to n = 32, more never fit beside the rest of their colour.
pub(crate) const MAX_QUEENS: usize = 12;

/// Boards expanded at a time. Their children stay in the second-level cache.
const BATCH: usize = 1024;

/// Room for a whole group of vectors to be read or written at the end of a list.
pub(super) const SLACK: usize = 16 * super::ahead::GROUP;

/// Chosen rows of one parity, crossed with the columns of one parity. All squares have one colour.
pub(crate) struct SubBoard {
    pub(super) size: usize,
    colour: usize,
    pub(super) columns: Half,
    pub rows: Vec<Row>,
}

/// The square in half-column j lies on diagonals `falling + j` and `rising + j`, counting only
/// those of the sub-board's colour.
#[derive(Clone, Copy)]
pub(crate) struct Row {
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

    /// Whether the falling, and the rising, diagonals of this colour have even or odd numbers.
    pub fn diagonal_parities(&self) -> [usize; 2] {
        [(self.size + 1 + self.colour) % 2, self.colour]
    }

    /// The squares on the diagonal with this bit in a signature.
    pub(super) fn diagonal_len(&self, bit: usize) -> usize {
        let parity = self.diagonal_parities()[bit / 16];
        let diagonal = 2 * (bit % 16 + self.first_central() as usize) + parity;
        self.size.saturating_sub((diagonal + 1).abs_diff(self.size))
    }

    /// The first of the 15 diagonals in each direction that a signature covers.
    pub(super) fn first_central(&self) -> u32 {
        (self.size as u32).saturating_sub(15) / 2
    }
}

/// Working memory for listing placements: a batch of boards for each number of queens.
#[derive(Default)]
pub(super) struct Placer {
    levels: [Placements; MAX_QUEENS + 1],
}

type Visit<'a> = dyn FnMut(&Placements) -> Result<()> + 'a;

impl Placer {
    /// Hands every placement on `board` to `visit`, in batches.
    pub fn place<S: Simd>(&mut self, simd: S, board: &SubBoard, visit: &mut Visit) -> Result<()> {
        self.levels[0].make_room(1);
        self.levels[0].len = 1;
        self.descend(simd, board, 0, visit)
    }

    fn descend<S: Simd>(
        &mut self,
        simd: S,
        board: &SubBoard,
        depth: usize,
        visit: &mut Visit,
    ) -> Result<()> {
        if depth == board.rows.len() {
            return visit(&self.levels[depth]);
        }
        for start in (0..self.levels[depth].len).step_by(BATCH) {
            let (parents, children) = self.levels.split_at_mut(depth + 1);
            let batch = start..parents[depth].len.min(start + BATCH);
            children[0].make_room(batch.len() * (board.columns.width - depth));
            expand(simd, board, depth, &parents[depth], batch, &mut children[0]);
            self.descend(simd, board, depth + 1, visit)?;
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
}

/// Two bits of a signature that stand for no diagonal. A caller may set them for whole column
/// sets, to say that it does not care about the pairs that share one.
pub(crate) const MARKS: [u32; 2] = [1 << 15, 1 << 31];

/// The central diagonals in use, which are the ones most likely to rule out a pair.
#[inline(always)]
pub(super) fn signature(falling: u32, rising: u32, first_central: u32) -> u32 {
    falling >> first_central & 0x7fff | (rising >> first_central & 0x7fff) << 16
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
