//! The baseline: textbook bitmask backtracking, on one thread and with no use of symmetry.
//!
//! The benchmark starts itself again to run it, so that it is timed as a process like any other.

use std::env;
use std::io::{self, BufWriter, Write};

use anyhow::Result;

use crate::program::Program;

pub const NAME: &str = "plain backtracker";

const COUNT: &str = "--plain-count";
const LIST: &str = "--plain-list";

/// Prints what `queens count` does.
pub fn counter(size: usize) -> Result<Program> {
    Ok(Program::new(env::current_exe()?, [COUNT, &size.to_string()]))
}

/// Prints what `queens list` does.
pub fn lister(size: usize) -> Result<Program> {
    Ok(Program::new(env::current_exe()?, [LIST, &size.to_string()]))
}

/// Acts as the [`counter`] or the [`lister`], if these are the arguments of one.
pub fn run_if_asked(arguments: &[String]) -> Option<Result<()>> {
    let [job, size] = arguments else { return None };
    let top = Row::top(size.parse().ok().filter(|&size| size < u32::BITS)?);
    let outcome = match job.as_str() {
        COUNT => writeln!(io::stdout(), "{}", count(top)),
        LIST => {
            let mut out = BufWriter::with_capacity(1 << 16, io::stdout().lock());
            list(top, &mut Vec::new(), &mut out).and_then(|()| out.flush())
        }
        _ => return None,
    };
    Some(outcome.map_err(Into::into))
}

/// The first empty row: the columns without a queen, and the squares that diagonals attack.
#[derive(Clone, Copy)]
struct Row {
    open: u32,
    rightward: u32,
    leftward: u32,
}

impl Row {
    fn top(size: u32) -> Self {
        Self { open: (1 << size) - 1, rightward: 0, leftward: 0 }
    }

    fn safe(self) -> u32 {
        self.open & !(self.rightward | self.leftward)
    }

    fn below(self, queen: u32) -> Self {
        Self {
            open: self.open ^ queen,
            rightward: (self.rightward | queen) << 1,
            leftward: (self.leftward | queen) >> 1,
        }
    }
}

fn count(row: Row) -> u64 {
    let (mut safe, mut total) = (row.safe(), u64::from(row.open == 0));
    while safe != 0 {
        let queen = safe & safe.wrapping_neg();
        safe ^= queen;
        total += count(row.below(queen));
    }
    total
}

fn list(row: Row, columns: &mut Vec<u8>, out: &mut impl Write) -> io::Result<()> {
    if row.open == 0 {
        return write_line(columns, out);
    }
    let mut safe = row.safe();
    while safe != 0 {
        let queen = safe & safe.wrapping_neg();
        safe ^= queen;
        columns.push(queen.trailing_zeros() as u8 + 1);
        list(row.below(queen), columns, out)?;
        columns.pop();
    }
    Ok(())
}

/// Writes digits directly, since `write!` would make the baseline slower than it need be.
fn write_line(columns: &[u8], out: &mut impl Write) -> io::Result<()> {
    for (row, &column) in columns.iter().enumerate() {
        let end = if row + 1 == columns.len() { b'\n' } else { b' ' };
        let text = [b'0' + column / 10, b'0' + column % 10, end];
        if column < 10 { out.write_all(&text[1..]) } else { out.write_all(&text) }?;
    }
    Ok(())
}
