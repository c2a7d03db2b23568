//! Counting with a few blocked squares, which cost the board its symmetry.

use anyhow::Result;

use crate::args::Args;
use crate::oeis;
use crate::race::race;
use crate::table::{self, memory, ratio, time};

const BLOCKED: [(usize, usize); 3] = [(1, 2), (5, 9), (8, 3)];

pub fn run(args: &Args) -> Result<()> {
    let size = args.conditions_size;
    table::start(
        "Counting with conditions",
        "On one thread. The empty board matches OEIS A000170, and the other its own transpose.",
        1,
        &["Command", "CPU time", "Against the empty board", "Peak memory"],
    );
    let count = |blocked: &[(usize, usize)]| {
        let blocks = blocked.iter().map(|(row, column)| format!(" --block {row},{column}"));
        format!("count {size}{}", blocks.collect::<String>())
    };
    let transposed = args.queens(&count(&BLOCKED.map(|(row, column)| (column, row))));
    let expected = transposed.output()?.1.trim().parse()?;

    let rivals = [(count(&[]), oeis::COUNTS[size]), (count(&BLOCKED), expected)];
    let costs = race(args, &rivals, |(command, expected)| {
        args.queens(&format!("{command} --threads 1")).count(*expected)
    })?;
    for ((command, _), cost) in rivals.iter().zip(&costs) {
        let against = ratio(cost.cpu, costs[0].cpu);
        table::row(&[&format!("`{command}`"), &time(cost.cpu), &against, &memory(cost.memory)]);
    }
    Ok(())
}
