//! `queens count --estimate`

use indicatif::HumanCount;
use queenside::{Board, Estimate, Options, Shard};
use serde::Serialize;

use crate::exit::{Outcome, Status};
use crate::output;
use crate::time::roughly;

#[derive(Serialize)]
struct Report {
    n: usize,
    shard: String,
    cut: &'static str,
    backend: &'static str,
    threads: usize,
    estimated_seconds: f64,
    estimated_cpu_seconds: f64,
    estimated_bytes: u64,
    units: u64,
    samples: u64,
}

pub fn run(board: &Board, shard: Shard, options: &Options, json: bool) -> Outcome {
    let Estimate { time, cpu_time, memory, threads, units, samples, .. } =
        board.estimate(shard, options)?;
    let (n, backend) = (board.size(), options.chosen_backend().name());
    if json {
        output::print_json(&Report {
            n,
            shard: shard.to_string(),
            cut: shard.cut(),
            backend,
            threads,
            estimated_seconds: time.as_secs_f64(),
            estimated_cpu_seconds: cpu_time.as_secs_f64(),
            estimated_bytes: memory,
            units,
            samples,
        })?;
    } else {
        let part = if shard == Shard::WHOLE { String::new() } else { format!(", shard {shard},") };
        let plural = if threads == 1 { "" } else { "s" };
        let lines = [
            format!("Estimate for n = {n}{part} on {threads} thread{plural} with {backend}"),
            format!("Time      {}", roughly(time)),
            format!("CPU time  {}", roughly(cpu_time)),
            format!("Memory    about {} MiB", HumanCount(memory.div_ceil(1 << 20))),
            format!("Sampled   {samples} of {} units", HumanCount(units)),
        ];
        output::print_line(lines.join("\n"))?;
    }
    Ok(Status::Done)
}
