//! Listing, against the plain backtracker with a buffered writer.

use std::io::BufRead;

use anyhow::{Result, ensure};

use super::QUEENS;
use crate::args::Args;
use crate::program::Program;
use crate::race::race;
use crate::table::{self, memory, ratio, time};
use crate::{machine, oeis, plain};

pub fn run(args: &Args) -> Result<()> {
    let size = args.list_size;
    table::start(
        "Listing",
        &format!(
            "`queens list {size}` to the null device, and its first line through a pipe. In a separate \
             run, all print the same bytes, in as many lines as OEIS A000170 says."
        ),
        2,
        &["Lister", "Threads", "Time", "Speed-up", "CPU time", "First line", "Peak memory"],
    );
    let queens = |threads| args.queens(&format!("list {size} --threads {threads}"));
    let rivals = [
        (plain::NAME, 1, plain::lister(size)?),
        (QUEENS, 1, queens(1)),
        (QUEENS, machine::cores(), queens(machine::cores())),
    ];
    let [(.., baseline), others @ ..] = &rivals;
    for (.., lister) in others {
        let lines = count_equal_lines(lister, baseline)?;
        ensure!(lines == oeis::COUNTS[size], "`{lister}` printed {lines} lines");
    }
    let (_, first) = baseline.first_line()?;

    let costs = race(args, &rivals, |(.., lister)| lister.discard())?;
    let waits = race(args, &rivals, |(.., lister)| {
        let (cost, line) = lister.first_line()?;
        ensure!(line == first, "`{lister}` began with {line:?}, not {first:?}");
        Ok(cost)
    })?;
    for (((name, threads, _), cost), wait) in rivals.iter().zip(&costs).zip(waits) {
        table::row(&[
            name,
            &threads.to_string(),
            &time(cost.wall),
            &ratio(costs[0].wall, cost.wall),
            &time(cost.cpu),
            &time(wait.wall),
            &memory(cost.memory),
        ]);
    }
    Ok(())
}

/// Reads both outputs in step, and fails at the first line in which they differ.
fn count_equal_lines(lister: &Program, baseline: &Program) -> Result<u128> {
    let (_, (_, lines)) = lister.read(|mut found| {
        baseline.read(|mut expected| {
            let (mut ours, mut theirs, mut lines) = (String::new(), String::new(), 0);
            while found.read_line(&mut ours)? + expected.read_line(&mut theirs)? > 0 {
                lines += 1;
                ensure!(ours == theirs, "line {lines} of `{lister}` is {ours:?}, not {theirs:?}");
                ours.clear();
                theirs.clear();
            }
            Ok(lines)
        })
    })?;
    Ok(lines)
}
