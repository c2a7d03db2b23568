//! Counting on one thread, against the plain backtracker and any peers.

use anyhow::Result;

use super::QUEENS;
use crate::args::Args;
use crate::plot::Plot;
use crate::race::race;
use crate::table::{self, memory, ratio, time};
use crate::{oeis, plain};

/// The plain backtracker takes seconds at this size, and a minute at the next.
const LARGEST_PLAIN: usize = 16;

pub fn run(args: &Args, plot: &mut Plot) -> Result<()> {
    table::start(
        "Counting on one thread",
        "Every count matches OEIS A000170.",
        2,
        &["n", "Counter", "CPU time", "Against queens", "Peak memory"],
    );
    for &size in &args.sizes {
        let mut rivals = vec![(QUEENS, args.queens(&format!("count {size} --threads 1")))];
        if size <= args.peers_up_to {
            rivals.extend(args.peers.iter().map(|peer| (peer.name.as_str(), peer.counter(size))));
        }
        if size <= LARGEST_PLAIN {
            rivals.push((plain::NAME, plain::counter(size)?));
        }
        let costs = race(args, &rivals, |(_, counter)| counter.count(oeis::COUNTS[size]))?;
        for ((name, _), cost) in rivals.iter().zip(&costs) {
            let against = ratio(cost.cpu, costs[0].cpu);
            table::row(&[&size.to_string(), name, &time(cost.cpu), &against, &memory(cost.memory)]);
            plot.add_measured(name, size, cost.cpu);
        }
    }
    Ok(())
}
