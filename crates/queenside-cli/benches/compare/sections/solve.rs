//! One solution of a huge board, against a mere shuffle of as many numbers.

use std::io;

use anyhow::{Result, ensure};

use crate::args::Args;
use crate::program::Program;
use crate::race::race;
use crate::table::{self, memory, ratio, time};

pub fn run(args: &Args) -> Result<()> {
    let size = args.solve_size;
    table::start(
        "Solving",
        "To the null device. In a separate run, `queens verify` accepts each solution.",
        1,
        &["Command", "Time", "Against the shuffle", "Peak memory"],
    );
    let shuffle = format!("shuf -i 1-{size}");
    let mut rivals = vec![(shuffle.clone(), Program::new("shuf", shuffle.split(' ').skip(1)))];
    let folder = tempfile::tempdir()?;
    let path = folder.path().join("solution");
    let verify = Program::new(env!("CARGO_BIN_EXE_queens"), ["verify", &path.to_string_lossy()]);
    for command in [format!("solve {size}"), format!("solve {size} --random --seed 1")] {
        let solver = args.queens(&command);
        solver.read(|mut out| Ok(io::copy(&mut out, &mut std::fs::File::create(&path)?)?))?;
        ensure!(verify.output()?.1.starts_with("valid"), "`{command}` is wrong");
        rivals.push((command, solver));
    }
    rivals.push(("verify FILE".to_owned(), verify));

    let costs = race(args, &rivals, |(_, program)| program.discard())?;
    for ((command, _), cost) in rivals.iter().zip(&costs) {
        let against = ratio(cost.wall, costs[0].wall);
        table::row(&[&format!("`{command}`"), &time(cost.wall), &against, &memory(cost.memory)]);
    }
    Ok(())
}
