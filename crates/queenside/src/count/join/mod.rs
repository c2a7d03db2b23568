//! Counts the placements of one colour as a join of its two sub-boards.
//!
//! The even rows and the odd rows of a colour share no row or column, so two placements fit
//! together exactly when they share no diagonal. One list becomes a [`Tree`] of blocks, the other
//! [`Probes`] that run down it, and every pair that fits adds one to a cell of a [`Table`].

mod block;
mod dense;
mod placements;
mod probes;
mod sparse;
mod table;
mod tree;

use fearless_simd::Simd;

pub(crate) use placements::{MAX_QUEENS, SubBoard};
pub(crate) use probes::Probes;
pub(crate) use table::Table;
pub(crate) use tree::Tree;

use self::block::{Block, Entry, Spared};
use self::dense::Dense;
use self::sparse::Sparse;
use crate::Result;
use crate::options::Run;

/// How the pairs that fit are counted. Both ways give the same table.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Kernel {
    Dense,
    Sparse,
}

impl Kernel {
    /// The faster kernel for a colour with this many queens, as measured.
    pub fn best(size: usize, queens: usize) -> Self {
        if 100 * queens > 57 * size { Self::Sparse } else { Self::Dense }
    }

    /// How many neighbours in a block must have the same columns.
    fn granule(self) -> usize {
        match self {
            Self::Dense => 8,
            Self::Sparse => 1,
        }
    }
}

/// The placements on a sub-board whose column sets are wanted.
pub(crate) struct List<'a> {
    pub board: SubBoard,
    /// The number of each column set.
    pub numbers: &'a [u16],
    /// Sets with this number or more are left out.
    pub sets: usize,
    /// A part is closed once it has this many placements.
    pub part_len: usize,
}

impl List<'_> {
    /// Hands over the list as trees. The flag says that the tree is the whole list.
    pub fn trees<S: Simd>(
        &self,
        simd: S,
        kernel: Kernel,
        run: &Run,
        mut visit: impl FnMut(Tree, bool) -> Result<()>,
    ) -> Result<()> {
        let (mut entries, mut is_whole) = (Vec::new(), true);
        let central = self.board.first_central();
        self.board.place(simd, |new| {
            let all = (0..new.len).map(|index| Entry {
                signature: new.signature(index, central),
                falling: new.falling[index],
                rising: new.rising[index],
                set: self.numbers[new.columns(index)],
                is_filler: false,
            });
            entries.extend(all.filter(|entry| usize::from(entry.set) < self.sets));
            if entries.len() >= self.part_len {
                is_whole = false;
                visit(Tree::new(simd, &self.board, kernel, &mut entries), false)?;
            }
            run.check()
        })?;
        let tree = Tree::new(simd, &self.board, kernel, &mut entries);
        drop(entries);
        visit(tree, is_whole)
    }

    /// Hands over the list as probes, built in `probes`. The flag says that they are the whole list.
    pub fn probes<S: Simd>(
        &self,
        simd: S,
        probes: &mut Probes,
        run: &Run,
        mut visit: impl FnMut(&Probes, bool) -> Result<()>,
    ) -> Result<()> {
        let mut is_whole = true;
        probes.clear();
        self.board.place(simd, |new| {
            probes.add(new, self.board.first_central(), self.numbers, self.sets);
            if probes.len() >= self.part_len {
                is_whole = false;
                visit(probes, false)?;
                probes.clear();
            }
            run.check()
        })?;
        visit(probes, is_whole)
    }
}

/// One join: what stays the same all the way down the tree.
pub(crate) struct Join<'a> {
    pub kernel: Kernel,
    /// The sub-board of the probes.
    pub board: &'a SubBoard,
    /// Probes whose column set has this number or more are left out.
    pub sets: usize,
    pub table: &'a mut Table,
    pub run: &'a Run,
}

/// One thread's working memory for joins.
pub(crate) struct Joiner {
    /// Buffers for the probes that are left at each depth of a tree, the shallowest last.
    buffers: Vec<Probes>,
    spared: Spared,
    dense: Dense,
    sparse: Sparse,
}

impl Joiner {
    pub fn new() -> Self {
        Self {
            buffers: vec![],
            spared: Spared::new(),
            dense: Dense::default(),
            sparse: Sparse::new(),
        }
    }

    /// Adds to the table every pair of a placement in `tree` and a probe that share no diagonal.
    pub fn join<S: Simd>(
        &mut self,
        simd: S,
        join: &mut Join<'_>,
        tree: &Tree,
        probes: &Probes,
    ) -> Result<()> {
        if probes.len() == 0 {
            return Ok(());
        }
        let mut kept = self.buffers.pop().unwrap_or_default();
        probes::narrow(simd, probes, tree.shared, join.sets, &mut kept);
        for branch in &tree.branches {
            self.join(simd, join, branch, &kept)?;
        }
        if kept.len() > 0 {
            for block in &tree.blocks {
                join.run.check()?;
                self.spared.fill(simd, block, join.board);
                match join.board.rows.len().div_ceil(2) {
                    0 | 1 => self.probe::<S, 1>(simd, join, block, &kept),
                    2 => self.probe::<S, 2>(simd, join, block, &kept),
                    3 => self.probe::<S, 3>(simd, join, block, &kept),
                    4 => self.probe::<S, 4>(simd, join, block, &kept),
                    5 => self.probe::<S, 5>(simd, join, block, &kept),
                    _ => self.probe::<S, 6>(simd, join, block, &kept),
                }
            }
        }
        self.buffers.push(kept);
        Ok(())
    }

    fn probe<S: Simd, const PAIRS: usize>(
        &mut self,
        simd: S,
        join: &mut Join<'_>,
        block: &Block,
        probes: &Probes,
    ) {
        let block = (block, &self.spared);
        match join.kernel {
            Kernel::Dense => {
                self.dense.join::<S, PAIRS>(simd, block, (probes, 0..probes.len()), join.table);
            }
            Kernel::Sparse => self.sparse.join::<S, PAIRS>(simd, block, probes, join.table),
        }
    }
}
