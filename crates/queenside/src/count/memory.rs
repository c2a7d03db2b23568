//! What a count may spend on memory.

use super::cut::Cut;

const MIB: usize = 1 << 20;

pub(super) struct Budget {
    pub part_len: usize,
    pub probe_shelf: usize,
    pub tree_shelf: usize,
}

impl Budget {
    pub fn new(_cut: &Cut, threads: usize) -> Self {
        Self { part_len: 4 << 20, probe_shelf: 96 * MIB * threads, tree_shelf: 64 * MIB * threads }
    }
}
