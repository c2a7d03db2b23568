//! The Python package, against the command.

use anyhow::{Result, ensure};
use serde::Deserialize;

use crate::args::Args;
use crate::oeis;
use crate::program::{Cost, Program};
use crate::race::race;
use crate::table::{self, ratio, time};

/// Reports as `queens count --json` does.
const SCRIPT: &str = "\
import json, sys, time, queenside
start = time.perf_counter()
count = queenside.count(int(sys.argv[1]), backend=sys.argv[2])
print(json.dumps({'count': str(count), 'seconds': time.perf_counter() - start}))";

#[derive(Deserialize)]
struct Report {
    count: String,
    seconds: f64,
}

pub fn run(args: &Args) -> Result<()> {
    let size = args.python_size;
    table::start(
        "Python",
        "On all cores, by each one's own clock, which leaves out starting the process. Every count \
         matches OEIS A000170.",
        1,
        &["Call", "Time", "Against the command"],
    );
    let python = Program::new(&args.python, ["-c", SCRIPT, &size.to_string(), args.backend.name()]);
    let rivals = [
        (format!("`queens count {size}`"), args.queens(&format!("count {size} --json"))),
        (format!("`queenside.count({size})`"), python),
    ];
    let costs = race(args, &rivals, |(name, program)| {
        let (cost, text) = program.output()?;
        let Report { count, seconds } = serde_json::from_str(&text)?;
        ensure!(count == oeis::COUNTS[size].to_string(), "{name} gave {count}");
        Ok(Cost { wall: seconds, ..cost })
    })?;
    for ((name, _), cost) in rivals.iter().zip(&costs) {
        table::row(&[name, &time(cost.wall), &ratio(cost.wall, costs[0].wall)]);
    }
    Ok(())
}
