//! Reaching a late solution with `list --skip`, against counting them all.
//!
//! Backtracking to the solution would take minutes, so a symmetry checks it instead: mirroring
//! every solution reverses their order, and the published count says where the image must stand.

use anyhow::{Result, ensure};

use crate::args::Args;
use crate::oeis;
use crate::race::race;
use crate::table::{self, memory, ratio, time};

pub fn run(args: &Args) -> Result<()> {
    let (size, number) = (args.skip_size, args.skip_to);
    let total = oeis::COUNTS[size];
    ensure!((1..=total).contains(&number), "--skip-to must be from 1 to {total} for n = {size}");
    table::start(
        "Skipping",
        "On one thread. The answer is a solution, and its mirror image stands as far from the end \
         of the list, by the count of OEIS A000170.",
        1,
        &["Command", "CPU time", "Against the count", "Peak memory"],
    );
    let queens = |command: &str| args.queens(&format!("{command} --threads 1"));
    let skip = |skipped| format!("list {size} --skip {skipped} --limit 1");
    let (_, image) = queens(&skip(total - number)).output()?;
    let solution = mirror(size, &image)?;

    let rivals = [(format!("count {size}"), total.to_string()), (skip(number - 1), solution)];
    let costs = race(args, &rivals, |(command, expected)| {
        let (cost, text) = queens(command).output()?;
        ensure!(text.trim_end() == expected, "`{command}` printed {text:?}, not {expected:?}");
        Ok(cost)
    })?;
    for ((command, _), cost) in rivals.iter().zip(&costs) {
        let against = ratio(cost.cpu, costs[0].cpu);
        table::row(&[&format!("`{command}`"), &time(cost.cpu), &against, &memory(cost.memory)]);
    }
    Ok(())
}

/// The mirror image of a line of columns, which must be a solution.
fn mirror(size: usize, line: &str) -> Result<String> {
    let columns = line.split_whitespace().map(str::parse).collect::<Result<Vec<usize>, _>>()?;
    let is_safe = |row: usize| {
        let attacks =
            |above: usize| [0, row - above].contains(&columns[row].abs_diff(columns[above]));
        (1..=size).contains(&columns[row]) && !(0..row).any(attacks)
    };
    ensure!(columns.len() == size && (0..size).all(is_safe), "{line:?} is not a solution");
    let image: Vec<_> = columns.iter().map(|column| (size + 1 - column).to_string()).collect();
    Ok(image.join(" "))
}
