//! The side of a join that is asked: blocks of placements, sorted by the diagonals they share.
//!
//! A probe that uses a diagonal cannot fit beside any placement that uses it too. So placements
//! with a busy diagonal in common go into a branch that most probes never enter, and so on within
//! the branch and within the rest.

use fearless_simd::{i8x32, mask8x32, prelude::*};
use fearless_simd_macros::simd;

use super::Kernel;
use super::block::{Block, Entry, WIDTH};
use super::placements::SubBoard;

pub(crate) struct Tree {
    /// The central diagonals that every placement in this tree uses.
    pub(super) shared: u32,
    pub(super) branches: Vec<Tree>,
    /// The placements that are in no branch.
    pub(super) blocks: Vec<Block>,
}

impl Tree {
    /// Takes all of `entries`.
    pub(super) fn new<S: Simd>(
        simd: S,
        board: &SubBoard,
        kernel: Kernel,
        entries: &mut Vec<Entry>,
    ) -> Self {
        let granule = kernel.granule();
        let mut spare = Vec::new();
        if granule > 1 {
            group_by_set(entries, &mut spare, granule);
        }
        let last_set = entries.last().map_or(0, |entry| entry.set);
        entries.resize(entries.len().next_multiple_of(WIDTH), Entry::filler(last_set));
        spare.resize(entries.len(), Entry::filler(0));
        let traffic = std::array::from_fn(|bit| board.diagonal_len(bit));
        let tree = Planter { size: board.size, granule, traffic, spare }.grow(simd, entries);
        entries.clear();
        tree
    }

    pub fn bytes(&self) -> usize {
        size_of::<Self>()
            + self.branches.iter().map(Self::bytes).sum::<usize>()
            + self.blocks.iter().map(Block::bytes).sum::<usize>()
    }
}

/// Sorts by column set, and pads each set to a multiple of `granule`.
fn group_by_set(entries: &mut Vec<Entry>, spare: &mut Vec<Entry>, granule: usize) {
    let sets = entries.iter().map(|entry| usize::from(entry.set) + 1).max().unwrap_or(0);
    let mut next = vec![0_usize; sets];
    for entry in &*entries {
        next[usize::from(entry.set)] += 1;
    }
    for (set, next) in next.iter_mut().enumerate() {
        let len = std::mem::replace(next, spare.len());
        spare.resize(spare.len() + len.next_multiple_of(granule), Entry::filler(set as u16));
    }
    for &entry in &*entries {
        let next = &mut next[usize::from(entry.set)];
        spare[*next] = entry;
        *next += 1;
    }
    std::mem::swap(entries, spare);
}

struct Planter {
    size: usize,
    /// Placements move between branches in groups of this many, all with one column set.
    granule: usize,
    /// The length of each central diagonal, and so how likely a probe is to use it.
    traffic: [usize; 32],
    spare: Vec<Entry>,
}

impl Planter {
    fn grow<S: Simd>(&mut self, simd: S, mut entries: &mut [Entry]) -> Tree {
        let shared = entries.iter().fold(!0, |shared, entry| shared & entry.signature);
        let mut branches = Vec::new();
        while let Some((bit, len)) = self.best_branch(simd, entries, shared) {
            self.move_to_front(entries, bit, len);
            let (branch, rest) = entries.split_at_mut(len);
            branches.push(self.grow(simd, branch));
            entries = rest;
        }
        let block = |entries| Block::new(simd, self.size, entries, self.granule);
        Tree { shared, branches, blocks: entries.chunks_exact(WIDTH).map(block).collect() }
    }

    /// The length of the leading run of entries that may share a granule.
    fn run(&self, entries: &[Entry]) -> usize {
        if self.granule == 1 {
            return entries.len();
        }
        let granules = entries.iter().step_by(self.granule);
        granules.take_while(|entry| entry.set == entries[0].set).count() * self.granule
    }

    /// The diagonal that would save the most probes, and how many entries its branch would hold.
    fn best_branch<S: Simd>(
        &self,
        simd: S,
        mut entries: &[Entry],
        shared: u32,
    ) -> Option<(usize, usize)> {
        let mut movable = [0; 32];
        while !entries.is_empty() {
            let (run, rest) = entries.split_at(self.run(entries));
            for (movable, users) in movable.iter_mut().zip(count_users(simd, run)) {
                *movable += users & !(self.granule as u32 - 1);
            }
            entries = rest;
        }
        (0..32)
            .filter(|bit| shared >> bit & 1 == 0)
            .map(|bit| (bit, movable[bit] as usize / WIDTH * WIDTH))
            .filter(|&(bit, len)| len > 0 && 3 * self.traffic[bit] >= self.size)
            .max_by_key(|&(bit, len)| (len + movable[bit] as usize) * self.traffic[bit])
    }

    /// Moves `len` users of a diagonal to the front, in whole granules and keeping their order.
    fn move_to_front(&mut self, entries: &mut [Entry], bit: usize, len: usize) {
        let uses = |entry: &Entry| entry.signature >> bit & 1 == 1;
        let (mut front, mut back) = (0, 0);
        while front + back < entries.len() {
            let run = front + back..front + back + self.run(&entries[front + back..]);
            let users = match self.granule {
                1 => len,
                _ => entries[run.clone()].iter().filter(|entry| uses(entry)).count(),
            };
            let full = len.min(front + users / self.granule * self.granule);
            for index in run {
                // Writing to both sides is cheaper than a branch that cannot be predicted.
                let entry = entries[index];
                (entries[front], self.spare[back]) = (entry, entry);
                let moves = uses(&entry) & (front < full);
                (front, back) = (front + usize::from(moves), back + usize::from(!moves));
            }
        }
        entries[front..].copy_from_slice(&self.spare[..back]);
    }
}

/// How many of the entries have each bit of the signature.
#[simd]
fn count_users<S: Simd>(simd: S, entries: &[Entry]) -> [u32; 32] {
    let mut users = [0; 32];
    for entries in entries.chunks(i8::MAX as usize) {
        let mut counts = i8x32::splat(simd, 0);
        for entry in entries {
            counts -= mask8x32::from_bitmask(simd, entry.signature.into()).to_vector();
        }
        for (users, count) in users.iter_mut().zip(counts.to_array()) {
            *users += count as u32;
        }
    }
    users
}
