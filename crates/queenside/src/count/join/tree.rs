//! The side of a join that is asked: blocks of placements, sorted by the diagonals they share.
//!
//! A probe that uses a diagonal cannot fit beside any placement that uses it too. So placements
//! with a busy diagonal in common go into a branch that half the probes never enter, and so on
//! within the branch and within the rest. Each level of the tree saves about a quarter.
//!
//! Choosing diagonals by the probes at hand, and not by their length, saves only 3% more, and
//! would tie a tree to one list of probes.

use fearless_simd::{i8x32, mask8x32, prelude::*};
use fearless_simd_macros::simd;

use super::ahead::GROUP;
use super::block::{Block, Entry, WIDTH};
use super::placements::{MARKS, signature};
use super::{Kernel, List};
use crate::Result;

pub(crate) struct Tree {
    /// The bits that are in the signature of every placement in this tree.
    pub(super) shared: u32,
    pub(super) branches: Vec<Tree>,
    /// The placements that are in no branch.
    pub(super) blocks: Vec<Block>,
}

impl Tree {
    pub fn bytes(&self) -> usize {
        size_of::<Self>()
            + self.branches.iter().map(Self::bytes).sum::<usize>()
            + self.blocks.iter().map(Block::bytes).sum::<usize>()
    }
}

/// What is moved about while a tree grows: an entry's signature, and above it its index.
#[derive(Clone, Copy)]
struct Key(u64);

impl Key {
    fn signature(self) -> u32 {
        self.0 as u32
    }

    fn index(self) -> usize {
        (self.0 >> 32) as usize
    }
}

/// Working memory for growing trees.
#[derive(Default)]
pub(super) struct Nursery {
    /// The placements of the next tree.
    pub entries: Vec<Entry>,
    keys: Vec<Key>,
    spare: Vec<Key>,
}

impl Nursery {
    /// Makes a tree of the entries, and forgets them.
    pub fn grow<S: Simd>(&mut self, simd: S, list: &List<'_>, kernel: Kernel) -> Result<Tree> {
        let granule = kernel.granule();
        self.make_keys(list, granule);
        self.spare.resize(self.keys.len(), Key(0));
        let mut grower = Grower {
            list,
            granule,
            traffic: traffic(list),
            entries: &self.entries,
            spare: &mut self.spare,
        };
        let tree = grower.grow(simd, &mut self.keys, 0);
        self.entries.clear();
        tree
    }

    /// Sorts keys by column set, with fillers to complete each set's last granule and the last block.
    fn make_keys(&mut self, list: &List<'_>, granule: usize) {
        let Self { entries, keys, .. } = self;
        let key = |index: usize, signature: u32| Key((index as u64) << 32 | u64::from(signature));
        let (real, central) = (entries.len(), list.board.first_central());
        let mut next = vec![0_usize; list.sets];
        entries.iter().for_each(|entry| next[usize::from(entry.set)] += 1);
        // A filler claims every diagonal, so that it never spoils what its neighbours share.
        let mut filler = key(0, !0);
        keys.clear();
        for (set, next) in next.iter_mut().enumerate() {
            filler = key(entries.len(), !0);
            entries.push(Entry::filler(set as u16));
            let len = std::mem::replace(next, keys.len());
            keys.resize(keys.len() + len.next_multiple_of(granule), filler);
        }
        keys.resize(keys.len().next_multiple_of(WIDTH), filler);
        for (index, entry) in entries[..real].iter().enumerate() {
            let signature = signature(entry.falling, entry.rising, central);
            let next = &mut next[usize::from(entry.set)];
            keys[*next] = key(index, signature | list.columns.marks(entry.set));
            *next += 1;
        }
    }
}

/// How likely a probe is to have each bit of the signature, in squares of a diagonal. Zero where
/// narrowing the probes would cost more than it saves.
fn traffic(list: &List<'_>) -> [usize; 32] {
    let size = list.board.size;
    std::array::from_fn(|bit| match 1 << bit {
        mark if mark == MARKS[0] => size,
        mark if mark == MARKS[1] => size / 2,
        _ => Some(list.board.diagonal_len(bit)).filter(|len| 3 * len >= size).unwrap_or(0),
    })
}

struct Grower<'a> {
    list: &'a List<'a>,
    /// Placements move between branches in groups of this many, all with one column set.
    granule: usize,
    traffic: [usize; 32],
    entries: &'a [Entry],
    spare: &'a mut [Key],
}

impl Grower<'_> {
    /// The tree of keys that all have the `shared` bits.
    fn grow<S: Simd>(&mut self, simd: S, mut keys: &mut [Key], shared: u32) -> Result<Tree> {
        let mut branches = Vec::new();
        let mut runs = self.runs(keys);
        while let Some((bit, len)) = self.best_branch(simd, keys, &runs, shared) {
            self.list.run.check()?;
            self.move_to_front(keys, &mut runs, bit, len);
            let (branch, rest) = keys.split_at_mut(len);
            let shared = branch.iter().fold(!0, |shared, key| shared & key.signature());
            branches.push(self.grow(simd, branch, shared)?);
            keys = rest;
        }
        let blocks = keys.as_chunks::<WIDTH>().0.iter().map(|keys| {
            let entry = |place: usize| self.entries[keys[place].index()];
            Block::new(simd, self.list.board.size, self.granule, entry)
        });
        Ok(Tree { shared, branches, blocks: blocks.collect() })
    }

    /// The lengths of the runs of keys that may share a granule.
    fn runs(&self, keys: &[Key]) -> Vec<usize> {
        if self.granule == 1 {
            return vec![keys.len()];
        }
        let granules = keys.iter().step_by(self.granule);
        let sets: Vec<_> = granules.map(|key| self.entries[key.index()].set).collect();
        sets.chunk_by(PartialEq::eq).map(|run| run.len() * self.granule).collect()
    }

    /// The bit that would save the most probes, and how many keys its branch would hold.
    #[simd]
    fn best_branch<S: Simd>(
        &self,
        simd: S,
        mut keys: &[Key],
        runs: &[usize],
        shared: u32,
    ) -> Option<(usize, usize)> {
        let mut movable = [0; 32];
        for run in runs.iter().map_while(|&len| keys.split_off(..len)) {
            for (movable, users) in movable.iter_mut().zip(count_users(simd, run)) {
                *movable += users & !(self.granule as u32 - 1);
            }
        }
        (0..32)
            .map(|bit| (bit, movable[bit] as usize / WIDTH * WIDTH))
            .filter(|&(bit, len)| len > 0 && shared >> bit & 1 == 0 && self.traffic[bit] > 0)
            .max_by_key(|&(bit, len)| (len + movable[bit] as usize) * self.traffic[bit])
    }

    /// Moves `len` keys that have `bit` to the front, in whole granules and keeping their order.
    /// Afterwards `runs` describes the rest.
    fn move_to_front(&mut self, keys: &mut [Key], runs: &mut Vec<usize>, bit: usize, len: usize) {
        let has_bit = |key: Key| (key.0 >> bit & 1) as usize;
        let (mut front, mut back) = (0, 0);
        for run in runs.iter_mut() {
            let span = front + back..front + back + *run;
            let users: usize = keys[span.clone()].iter().copied().map(has_bit).sum();
            let full = len.min(front + (users & !(self.granule - 1)));
            *run -= full - front;
            for start in span.step_by(GROUP) {
                let group: [_; GROUP] = *keys[start..].first_chunk().expect("whole groups");
                for key in group {
                    // Writing to both sides is cheaper than a branch that cannot be predicted.
                    (keys[front], self.spare[back]) = (key, key);
                    let moves = has_bit(key) & usize::from(front < full);
                    (front, back) = (front + moves, back + 1 - moves);
                }
            }
        }
        keys[front..].copy_from_slice(&self.spare[..back]);
        runs.retain(|&run| run > 0);
    }
}

/// How many of the keys have each bit of the signature.
#[inline(always)]
fn count_users<S: Simd>(simd: S, keys: &[Key]) -> [u32; 32] {
    let mut users = [0; 32];
    for keys in keys.chunks(i8::MAX as usize) {
        let mut counts = i8x32::splat(simd, 0);
        for key in keys {
            counts -= mask8x32::from_bitmask(simd, key.signature().into()).to_vector();
        }
        for (users, count) in users.iter_mut().zip(counts.to_array()) {
            *users += count as u32;
        }
    }
    users
}
