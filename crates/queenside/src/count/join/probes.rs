//! The side of a join that asks: a flat list of placements, narrowed on the way down the tree.

use fearless_simd::prelude::*;
use fearless_simd_macros::simd;

use super::ahead::GROUP;
use super::columns::Columns;
use super::placements::{Placements, SLACK, signature};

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

impl Probes {
    pub(super) fn len(&self) -> usize {
        self.len
    }

    pub fn bytes(&self) -> usize {
        3 * size_of::<u32>() * self.signatures.capacity()
    }

    fn make_room(&mut self, len: usize) {
        for field in [&mut self.signatures, &mut self.heads, &mut self.tails] {
            if field.len() < len + SLACK {
                field.resize(len + SLACK, 0);
            }
        }
    }

    /// Adds placements in the order they come, with every column set.
    #[simd]
    pub(super) fn add<S: Simd>(&mut self, _: S, new: &Placements, central: u32, columns: &Columns) {
        let added = self.len..self.len + new.len;
        self.make_room(added.end);
        self.len = added.end;
        self.heads[added.clone()].copy_from_slice(&new.head[..new.len]);
        let diagonals = new.falling.iter().zip(&new.rising);
        for (to, (&falling, &rising)) in self.signatures[added.clone()].iter_mut().zip(diagonals) {
            *to = signature(falling, rising, central);
        }
        for (to, &tail) in self.tails[added].iter_mut().zip(&new.tail) {
            *to = tail & !0xffff | u32::from(columns.number(tail as u16));
        }
    }

    /// Takes out the probes with the first `sets` column sets, band by band, and drops the rest.
    pub(super) fn take_sorted(&mut self, columns: &Columns, sets: usize) -> Self {
        let tails = &self.tails[..std::mem::take(&mut self.len)];
        // All unwanted probes are written to one spare place, which saves a branch.
        let unwanted = columns.band(sets as u16);
        let band = |tail: u32| columns.band(tail as u16).min(unwanted);
        let mut next = vec![0; unwanted + 1];
        tails.iter().for_each(|&tail| next[band(tail)] += 1);
        let mut sorted = Self::default();
        for next in &mut next[..unwanted] {
            sorted.len += std::mem::replace(next, sorted.len);
        }
        next[unwanted] = sorted.len;
        sorted.make_room(sorted.len);
        for ((&tail, &head), &signature) in tails.iter().zip(&self.heads).zip(&self.signatures) {
            let band = band(tail);
            let at = next[band];
            next[band] += usize::from(band != unwanted);
            let signature = signature | columns.marks(tail as u16);
            (sorted.signatures[at], sorted.heads[at], sorted.tails[at]) = (signature, head, tail);
        }
        sorted
    }

    /// The probes with the first `sets` column sets, which must end a band.
    pub fn up_to(&self, sets: usize) -> View<'_> {
        let len = self.tails[..self.len].partition_point(|&tail| usize::from(tail as u16) < sets);
        View { probes: self, len }
    }

    /// Probes without a queen, which fit beside everything.
    #[cfg(test)]
    pub(super) fn empty_boards(len: usize) -> Self {
        let mut probes = Self { len, ..Self::default() };
        probes.make_room(len);
        probes
    }

    pub(super) fn all(&self) -> View<'_> {
        View { probes: self, len: self.len }
    }
}

/// The first probes of a list.
#[derive(Clone, Copy)]
pub(crate) struct View<'a> {
    probes: &'a Probes,
    pub(super) len: usize,
}

impl<'a> View<'a> {
    pub(super) fn batch(self) -> Batch<'a> {
        Batch { heads: &self.probes.heads[..self.len], tails: &self.probes.tails[..self.len] }
    }

    /// Copies to `kept` the probes that use none of the `shared` diagonals. Their signatures come
    /// along only if they will be narrowed `AGAIN`.
    #[simd]
    pub(super) fn narrow<S: Simd, const AGAIN: bool>(
        self,
        simd: S,
        shared: u32,
        kept: &mut Probes,
    ) {
        let (lanes, step) = (S::u32s::LEN, GROUP * S::u32s::LEN);
        let load =
            |field: &[u32], at: usize| S::u32s::from_slice(simd, &field[at * lanes..][..lanes]);
        kept.make_room(self.len);
        let (padded, room) = (self.len.next_multiple_of(step), self.len + SLACK);
        let all_to =
            [&mut kept.signatures[..room], &mut kept.heads[..room], &mut kept.tails[..room]];
        let [all_signatures, all_heads, all_tails] = all_to;
        let groups = (self.probes.signatures[..padded].chunks_exact(step))
            .zip(self.probes.heads[..padded].chunks_exact(step))
            .zip(self.probes.tails[..padded].chunks_exact(step));
        let mut len = 0;
        for ((signatures, heads), tails) in groups {
            let mut keep = [S::mask32s::splat(simd, false); GROUP];
            for (vector, keep) in keep.iter_mut().enumerate() {
                *keep = (load(signatures, vector) & shared).simd_eq(0);
            }
            let to_signatures = &mut all_signatures[len..len + step];
            let (to_heads, to_tails) =
                (&mut all_heads[len..len + step], &mut all_tails[len..len + step]);
            let mut at = 0;
            for (vector, keep) in keep.into_iter().enumerate() {
                let to = at..at + lanes;
                if AGAIN {
                    load(signatures, vector)
                        .compress(keep)
                        .store_slice(&mut to_signatures[to.clone()]);
                }
                load(heads, vector).compress(keep).store_slice(&mut to_heads[to.clone()]);
                load(tails, vector).compress(keep).store_slice(&mut to_tails[to]);
                at += keep.to_bitmask().count_ones() as usize;
            }
            len += at;
        }
        let past_the_end = &self.probes.signatures[self.len..padded];
        kept.len = len - past_the_end.iter().filter(|&signature| signature & shared == 0).count();
    }
}

/// Probes that are ready to be looked up in a block.
#[derive(Clone, Copy)]
pub(super) struct Batch<'a> {
    heads: &'a [u32],
    tails: &'a [u32],
}

impl Batch<'_> {
    #[inline(always)]
    pub fn len(self) -> usize {
        self.heads.len().min(self.tails.len())
    }

    #[inline(always)]
    pub fn get(self, index: usize) -> Probe {
        Probe { head: self.heads[index], tail: self.tails[index] }
    }

    #[inline(always)]
    pub fn chunks(self, len: usize) -> impl Iterator<Item = Self> {
        let chunks = self.heads.chunks(len).zip(self.tails.chunks(len));
        chunks.map(|(heads, tails)| Self { heads, tails })
    }

    /// Visits the probes in order, [reading ahead](super::ahead).
    #[inline(always)]
    pub fn for_each(self, mut visit: impl FnMut(Probe)) {
        let (heads, tails) = (self.heads.as_chunks::<GROUP>(), self.tails.as_chunks::<GROUP>());
        for (heads, &[a, b, c, d]) in heads.0.iter().zip(tails.0) {
            visit(Probe { head: heads[0], tail: a });
            visit(Probe { head: heads[1], tail: b });
            visit(Probe { head: heads[2], tail: c });
            visit(Probe { head: heads[3], tail: d });
        }
        for (&head, &tail) in heads.1.iter().zip(tails.1) {
            visit(Probe { head, tail });
        }
    }
}

/// One placement of a [`Batch`].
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
    pub fn set(self) -> u16 {
        self.tail as u16
    }
}
