//! `queens job`

mod audit;
mod merge;
mod status;

use std::io;

use clap::Subcommand;
use queenside::job::Job;

use crate::exit::Outcome;
use crate::output::{self, Remarks};

const EXAMPLES: &str = "\
Examples:
  queens count 22 --job run22           Count, and record the work; the same command goes on
  queens job status run22               The part done and the time left
  queens job merge run22 laptop/run22   The total, from one folder or several
  queens job audit run22 --sample 20    Recompute some records by another method";

/// Damaged records that are named one by one.
const MOST_NAMED: usize = 20;

/// Follow, add up and check a long count
#[derive(Subcommand)]
#[command(after_help = EXAMPLES)]
pub enum JobCommand {
    Status(status::ShowStatus),
    Merge(merge::Merge),
    Audit(audit::Audit),
}

impl JobCommand {
    pub fn run(self, remarks: Remarks) -> Outcome {
        match self {
            Self::Status(command) => command.run(),
            Self::Merge(command) => command.run(),
            Self::Audit(command) => command.run(remarks),
        }
    }
}

/// Names the damaged records. A failing disk is no mere remark, so `--quiet` does not hide it.
pub fn warn_of_damage(job: &Job) -> io::Result<()> {
    for origin in job.damaged().iter().take(MOST_NAMED) {
        output::tell(&format!("warning: {origin}: this record is damaged, and is left out"))?;
    }
    match job.damaged().len().saturating_sub(MOST_NAMED) {
        0 => Ok(()),
        more => output::tell(&format!("warning: so are {more} more")),
    }
}
