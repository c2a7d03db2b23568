//! A count so small that starting the process is most of it.

use anyhow::Result;

use super::QUEENS;
use crate::args::Args;
use crate::race::race;
use crate::table::{self, memory, ratio, time};
use crate::{oeis, plain};

pub fn run(args: &Args) -> Result<()> {
    table::start(
        "Start-up",
        "`queens count 8`, from start to exit. Every count matches OEIS A000170.",
        1,
        &["Counter", "Time", "Against queens", "CPU time", "Peak memory"],
    );
    let rivals = [(QUEENS, args.queens("count 8")), (plain::NAME, plain::counter(8)?)];
    let costs = race(args, &rivals, |(_, counter)| counter.count(oeis::COUNTS[8]))?;
    for ((name, _), cost) in rivals.iter().zip(&costs) {
        let against = ratio(cost.wall, costs[0].wall);
        table::row(&[name, &time(cost.wall), &against, &time(cost.cpu), &memory(cost.memory)]);
    }
    Ok(())
}
