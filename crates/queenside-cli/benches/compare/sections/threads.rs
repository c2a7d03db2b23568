//! Counting on all cores, against one.

use anyhow::Result;

use crate::args::Args;
use crate::race::race;
use crate::table::{self, memory, ratio, time};
use crate::{machine, oeis};

pub fn run(args: &Args) -> Result<()> {
    let size = args.threads_size;
    table::start(
        "Threads",
        &format!("`queens count {size}`. Every count matches OEIS A000170."),
        1,
        &["Threads", "Time", "Speed-up", "CPU time", "Peak memory"],
    );
    let threads = [1, machine::cores()];
    let counters = threads.map(|threads| args.queens(&format!("count {size} --threads {threads}")));
    let costs = race(args, &counters, |counter| counter.count(oeis::COUNTS[size]))?;
    for (threads, cost) in threads.iter().zip(&costs) {
        table::row(&[
            &threads.to_string(),
            &time(cost.wall),
            &ratio(costs[0].wall, cost.wall),
            &time(cost.cpu),
            &memory(cost.memory),
        ]);
    }
    Ok(())
}
