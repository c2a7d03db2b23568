//! The heading of the report: what the figures were measured on, and how.

use std::env::consts::{ARCH, OS};

use queenside::Options;
use sysinfo::{CpuRefreshKind, MemoryRefreshKind, RefreshKind, System};

use crate::args::Args;

/// The threads that `queens` uses by default.
pub fn cores() -> usize {
    Options::new().chosen_threads().get()
}

pub fn describe(args: &Args) {
    let wanted = RefreshKind::nothing().with_cpu(CpuRefreshKind::nothing());
    let system = System::new_with_specifics(wanted.with_memory(MemoryRefreshKind::everything()));
    let processor = system.cpus().first().map_or("unknown", |cpu| cpu.brand().trim());
    let memory = system.total_memory() as f64 / f64::from(1 << 30);
    let build = if cfg!(debug_assertions) { ", debug build: do not quote" } else { "" };

    println!("# Queenside {}{build}\n", env!("CARGO_PKG_VERSION"));
    println!("- Processor: {processor}; logical cores in use: {}", cores());
    println!("- System: {OS} on {ARCH}, with {memory:.0} GiB of memory");
    println!("- Back end: {}", args.backend);
    println!("- Times: whole processes, run in turns; the best of {} or more", args.repeats);
    println!("- Memory: the largest resident set of any run");
}
