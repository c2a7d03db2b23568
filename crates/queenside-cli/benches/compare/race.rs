//! Times rivals in turns, so that a noisy spell on the machine slows them all alike.

use std::time::{Duration, Instant};

use anyhow::Result;

use crate::args::Args;
use crate::program::Cost;

/// Short runs are the noisiest, so they are repeated until this much time has passed.
const SHORTEST_RACE: Duration = Duration::from_secs(1);

/// The least times and the most memory of each rival. Noise only ever adds time.
pub fn race<T>(args: &Args, rivals: &[T], run: impl Fn(&T) -> Result<Cost>) -> Result<Vec<Cost>> {
    let start = Instant::now();
    let mut costs = rivals.iter().map(&run).collect::<Result<Vec<_>>>()?;
    let mut rounds = 1;
    while rounds < args.repeats.get() || (!args.tiny && start.elapsed() < SHORTEST_RACE) {
        for (rival, best) in rivals.iter().zip(&mut costs) {
            let cost = run(rival)?;
            best.wall = best.wall.min(cost.wall);
            best.cpu = best.cpu.min(cost.cpu);
            best.memory = best.memory.max(cost.memory);
        }
        rounds += 1;
    }
    Ok(costs)
}
