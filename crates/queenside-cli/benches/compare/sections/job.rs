//! Counting into a job folder, against counting without one.

use anyhow::Result;

use crate::args::Args;
use crate::oeis;
use crate::race::race;
use crate::table::{self, ratio, time};

pub fn run(args: &Args) -> Result<()> {
    let size = args.threads_size;
    table::start(
        "Checkpoints",
        &format!(
            "`queens count {size}` on all cores, into a new folder each time. The count without a \
             job runs twice, to show the noise. Every count matches OEIS A000170."
        ),
        1,
        &["Run", "Time", "Against the first"],
    );
    let rivals = [("No job", false), ("`--job`", true), ("No job, again", false)];
    let costs = race(args, &rivals, |&(_, has_job)| {
        let (counter, folder) = (args.queens(&format!("count {size}")), tempfile::tempdir()?);
        let counter = if has_job { counter.with_path("--job", folder.path()) } else { counter };
        counter.count(oeis::COUNTS[size])
    })?;
    for ((name, _), cost) in rivals.iter().zip(&costs) {
        table::row(&[name, &time(cost.wall), &ratio(cost.wall, costs[0].wall)]);
    }
    Ok(())
}
