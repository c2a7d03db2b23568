//! Computes units: a table for each colour, then their weighted product.

use std::sync::Arc;

use fearless_simd::Simd;

use super::crowding::is_crowded;
use super::cut::{Cut, Family, HalfSet};
use super::join::{Join, Joiner, Kernel, List, Probes, SubBoard, Table, Tree};
use super::memory::Budget;
use super::shelf::Shelf;
use crate::Result;
use crate::backend::with_lanes;
use crate::options::Run;

/// What the units of one layer share.
pub(super) struct LayerLists {
    /// For each colour and parity of columns, the number of each column set.
    numbers: [[Vec<u16>; 2]; 2],
    /// The placements in odd rows.
    probes: Shelf<Probes>,
}

impl LayerLists {
    pub fn new(cut: &Cut, layer: usize, budget: &Budget) -> Self {
        let numbers = |colour, parity: usize| {
            let half = cut.halves[parity];
            let mut numbers = vec![u16::MAX; 1 << half.width];
            for (number, &black) in (0..).zip(&cut.layers[layer].columns[parity]) {
                numbers[[black, half.complement(black)][colour as usize] as usize] = number;
            }
            numbers
        };
        Self {
            numbers: [0, 1].map(|colour| [0, 1].map(|parity| numbers(colour, parity))),
            probes: Shelf::new(cut.halves[1].width, budget.probe_shelf),
        }
    }
}

/// What the units of one family share.
pub(super) struct FamilyLists {
    pub family: usize,
    pub layer: Arc<LayerLists>,
    /// The placements in even rows.
    trees: Shelf<Tree>,
}

impl FamilyLists {
    pub fn new(cut: &Cut, family: usize, layer: Arc<LayerLists>, budget: &Budget) -> Self {
        Self { family, layer, trees: Shelf::new(cut.halves[0].width, budget.tree_shelf) }
    }
}

/// One thread's tables and working memory.
pub(super) struct Worker<'a> {
    cut: &'a Cut,
    run: &'a Run,
    part_len: usize,
    pub choose_kernel: fn(usize, usize) -> Kernel,
    tables: [Table; 2],
    /// The family and the [`shape`] that each table holds.
    held: [Option<(usize, u64)>; 2],
    joiner: Joiner,
    probes: Probes,
}

impl<'a> Worker<'a> {
    pub fn new(cut: &'a Cut, run: &'a Run, budget: &Budget) -> Self {
        Self {
            cut,
            run,
            part_len: budget.part_len,
            choose_kernel: Kernel::best,
            tables: Default::default(),
            held: [None; 2],
            joiner: Joiner::new(),
            probes: Probes::default(),
        }
    }

    /// The value of the unit with this number, which must be in the family of `lists`.
    pub fn unit(&mut self, lists: &FamilyLists, number: u64) -> Result<u128> {
        with_lanes!(self.run.level, simd => self.unit_on(simd, lists, number))
    }

    fn unit_on<S: Simd>(&mut self, simd: S, lists: &FamilyLists, number: u64) -> Result<u128> {
        let cut = self.cut;
        let unit = cut.unit(number);
        let rows =
            [unit.rows, [0, 1].map(|parity| cut.halves[parity].complement(unit.rows[parity]))];
        let masks = rows.map(|rows| cut.mask(rows));
        if masks.iter().any(|&rows| is_crowded(cut.squares.size(), rows)) {
            return Ok(0);
        }
        for colour in 0..2 {
            let rows_matter = !cut.squares.all_free();
            let shape = if rows_matter { masks[colour].into() } else { shape(masks[colour]) };
            if self.held[colour] != Some((lists.family, shape)) {
                self.held[colour] = None;
                self.tabulate(simd, lists, colour, rows[colour])?;
                self.held[colour] = Some((lists.family, shape));
            }
        }
        let [black, white] = &self.tables;
        let axes = cut.families[lists.family].axes;
        Ok(u128::from(unit.weight) * black.weigh(simd, white, axes, cut.symmetry.column_weights()))
    }

    /// Fills one colour's table, from shelved lists where there are any.
    fn tabulate<S: Simd>(
        &mut self,
        simd: S,
        lists: &FamilyLists,
        colour: usize,
        rows: [HalfSet; 2],
    ) -> Result<()> {
        let Self { cut, run, joiner, probes: buffer, .. } = self;
        let Family { axes, layer, .. } = cut.families[lists.family];
        let [even, mut odd] = [0, 1].map(|parity| {
            let columns = parity ^ colour;
            List {
                board: SubBoard::new(
                    &cut.squares,
                    (cut.halves[parity], rows[parity]),
                    cut.halves[columns],
                ),
                numbers: &lists.layer.numbers[colour][columns],
                sets: axes[columns].len,
                part_len: self.part_len,
            }
        });
        let (probe_shelf, sets) = (&lists.layer.probes, odd.sets);
        let shelve_probes = probe_shelf.has_room();
        if shelve_probes {
            // Other families of the layer want other column sets.
            odd.sets = cut.layers[layer].columns[1 ^ colour].len();
        }
        let table = &mut self.tables[colour];
        table.reset(even.sets, sets);
        let queens = (rows[0].count_ones() + rows[1].count_ones()) as usize;
        let kernel = (self.choose_kernel)(cut.squares.size(), queens);
        let mut join = Join { kernel, board: &odd.board, sets, table, run };

        let mut join_with = |tree: &Tree| match probe_shelf.get(colour, rows[1]) {
            Some(probes) => joiner.join(simd, &mut join, tree, probes),
            None => odd.probes(simd, buffer, run, |probes, is_whole| {
                if is_whole && shelve_probes {
                    probe_shelf.offer(colour, rows[1], probes.bytes(), || probes.trimmed());
                }
                joiner.join(simd, &mut join, tree, probes)
            }),
        };
        match lists.trees.get(colour, rows[0]) {
            Some(tree) => join_with(tree),
            None => even.trees(simd, kernel, run, |tree, is_whole| {
                join_with(&tree)?;
                if is_whole {
                    lists.trees.offer(colour, rows[0], tree.bytes(), || tree);
                }
                Ok(())
            }),
        }
    }
}

/// The same for all sets of rows that a shift or a mirror can match without changing a colour.
/// On an empty board they have the same table.
fn shape(rows: u32) -> u64 {
    let rows = u64::from(rows);
    let lowered = |rows: u64| rows.unbounded_shr(rows.trailing_zeros() & !1);
    lowered(rows).min(lowered(rows.reverse_bits() >> 1))
}
