//! The side of a join that asks: a flat list of placements, narrowed on the way down the tree.

use fearless_simd::prelude::*;
use fearless_simd_macros::simd;

use super::placements::{Placements, SLACK};

/// Placements as parallel arrays, each with [`SLACK`] after the last.
#[derive(Default)]
pub(crate) struct Probes {
    len: usize,
    signatures: Vec<u32>,
    /// As in [`Placements`].
    heads: Vec<u32>,
    /// As in [`Placements`], but with the number of the column set in place of the set.
    tails: Vec<u32>,
}

/// One placement, ready to be looked up.
#[derive(Clone, Copy)]
pub(super) struct Probe {
    head: u32,
    tail: u32,
}

impl Probe {
    /// The columns in rows `2 × pair` and `2 × pair + 1`, as an index into their table.
    #[inline(always)]
    pub fn columns(self, pair: usize) -> u8 {
        (if pair < 4 { self.head >> (8 * pair) } else { self.tail >> (8 * (pair - 2)) }) as u8
    }

    /// The number of its column set.
    #[inline(always)]
    pub fn set(self) -> usize {
        (self.tail & 0xffff) as usize
    }
}

impl Probes {
    pub fn len(&self) -> usize {
        self.len
    }

    pub fn bytes(&self) -> usize {
        3 * size_of::<u32>() * (self.len + SLACK)
    }

    pub fn clear(&mut self) {
        self.len = 0;
    }

    /// A copy without spare capacity, for keeping.
    pub fn trimmed(&self) -> Self {
        let copy = |field: &[u32]| field[..field.len().min(self.len + SLACK)].to_vec();
        let (signatures, heads, tails) =
            (copy(&self.signatures), copy(&self.heads), copy(&self.tails));
        Self { len: self.len, signatures, heads, tails }
    }

    fn make_room(&mut self, len: usize) {
        for field in [&mut self.signatures, &mut self.heads, &mut self.tails] {
            if field.len() < len + SLACK {
                field.resize(len + SLACK, 0);
            }
        }
    }

    /// Adds the placements whose column set has a number below `sets`.
    pub(super) fn add(&mut self, new: &Placements, central: u32, numbers: &[u16], sets: usize) {
        self.make_room(self.len + new.len);
        let mut len = self.len;
        for index in 0..new.len {
            let number = numbers[new.columns(index)];
            self.signatures[len] = new.signature(index, central);
            self.heads[len] = new.head[index];
            self.tails[len] = new.tail[index] & !0xffff | u32::from(number);
            len += usize::from(usize::from(number) < sets);
        }
        self.len = len;
    }

    #[inline(always)]
    pub(super) fn iter(&self, range: std::ops::Range<usize>) -> impl Iterator<Item = Probe> {
        let fields = self.heads[range.clone()].iter().zip(&self.tails[range]);
        fields.map(|(&head, &tail)| Probe { head, tail })
    }
}

/// Copies to `kept` the probes that use none of the `shared` diagonals and have a column set
/// numbered below `sets`.
#[simd]
pub(super) fn narrow<S: Simd>(simd: S, all: &Probes, shared: u32, sets: usize, kept: &mut Probes) {
    let lanes = S::u32s::LEN;
    kept.make_room(all.len);
    let padded = all.len.next_multiple_of(lanes);
    let room = all.len + SLACK;
    let (signatures, heads, tails) =
        (&mut kept.signatures[..room], &mut kept.heads[..room], &mut kept.tails[..room]);
    let vectors = (all.signatures[..padded].chunks_exact(lanes))
        .zip(all.heads[..padded].chunks_exact(lanes))
        .zip(all.tails[..padded].chunks_exact(lanes));
    let (mut len, mut last_kept) = (0, 0);
    for ((signature, head), tail) in vectors {
        let signature = S::u32s::from_slice(simd, signature);
        let (head, tail) = (S::u32s::from_slice(simd, head), S::u32s::from_slice(simd, tail));
        let wanted = (tail & 0xffff).cast_signed().simd_lt(sets as i32);
        let keep = (signature & shared).simd_eq(0) & wanted;
        signature.compress(keep).store_slice(&mut signatures[len..len + lanes]);
        head.compress(keep).store_slice(&mut heads[len..len + lanes]);
        tail.compress(keep).store_slice(&mut tails[len..len + lanes]);
        last_kept = keep.to_bitmask();
        len += last_kept.count_ones() as usize;
    }
    // The last vector ran past the end of the list.
    kept.len = len - (last_kept >> (lanes - (padded - all.len))).count_ones() as usize;
}
