//! `queens count`

use std::time::Instant;

use queenside::{Board, Options};
use serde::Serialize;

use crate::engine::TimedArgs;
use crate::exit::{Outcome, Status};
use crate::output::{self, Remarks};
use crate::{number, progress};

const EXAMPLES: &str = "\
Examples:
  queens count 8                      92
  queens count 8 --unique             12
  queens count 17 --threads 1 --json  The count, and how long one thread took
  queens count 20 --timeout 60        The count, or exit status 3 after a minute";

/// Count the solutions
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Count {
    /// The size of the board
    #[arg(value_name = "N", value_parser = number::count_size, allow_negative_numbers = true)]
    size: usize,

    /// Count solutions that differ only by rotation or reflection as one
    #[arg(long)]
    unique: bool,

    /// Print a JSON object with the count, the back end and the time
    #[arg(long)]
    json: bool,

    #[command(flatten)]
    engine: TimedArgs,
}

#[derive(Serialize)]
struct Report {
    n: usize,
    /// A string, because many JSON readers round numbers past 2^53.
    count: String,
    unique: bool,
    backend: &'static str,
    threads: usize,
    seconds: f64,
}

impl Count {
    pub fn run(self, remarks: Remarks) -> Outcome {
        let board = Board::new(self.size)?;
        let options = self.engine.options()?;
        let work = |options: &Options| {
            if self.unique { board.count_unique(options) } else { board.count(options) }
        };

        let start = Instant::now();
        let count = if remarks.show_progress() {
            progress::with_bar(&options, work)?
        } else {
            work(&options)?
        };
        let seconds = start.elapsed().as_secs_f64();

        if self.json {
            output::print_json(&Report {
                n: self.size,
                count: count.to_string(),
                unique: self.unique,
                backend: options.chosen_backend().name(),
                threads: options.chosen_threads().get(),
                seconds,
            })?;
        } else {
            output::print_line(count)?;
        }
        if count == 0 {
            remarks.no_solution(self.size)?;
        }
        Ok(Status::Done)
    }
}
