//! `queens count --estimate`

use std::time::Duration;

use indicatif::HumanCount;
use queenside::{Board, Estimate, Options, Shard};
use serde::Serialize;

use crate::exit::{Outcome, Status};
use crate::output;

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

/// Indicatif's `HumanDuration` rounds to whole units, and so is out by up to a third.
fn roughly(time: Duration) -> String {
    const UNITS: [(&str, f64); 5] = [
        ("years", 365.25 * 86_400.0),
        ("days", 86_400.0),
        ("hours", 3600.0),
        ("minutes", 60.0),
        ("seconds", 1.0),
    ];
    let mut amounts = UNITS.iter().map(|(unit, seconds)| (time.as_secs_f64() / seconds, unit));
    match amounts.find(|&(amount, _)| amount >= 1.0) {
        Some((amount @ ..10.0, unit)) => format!("about {amount:.1} {unit}"),
        Some((amount, unit)) => format!("about {} {unit}", HumanCount(amount.round() as u64)),
        None => "under a second".to_owned(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_time_is_given_in_the_largest_unit_that_it_fills() {
        let times = [0, 59, 90, 15_000, 20_000_000, 40_000_000_000].map(Duration::from_secs);
        let expected = [
            "under a second",
            "about 59 seconds",
            "about 1.5 minutes",
            "about 4.2 hours",
            "about 231 days",
            "about 1,268 years",
        ];
        assert_eq!(times.map(roughly), expected);
    }
}
