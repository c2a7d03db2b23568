//! Runs a command line as a process, and measures what it costs.

use std::fmt;
use std::io::{self, BufRead, BufReader};
use std::path::{Path, PathBuf};
use std::process::{Child, ChildStdout, Command, Stdio};
use std::str::FromStr;
use std::time::Instant;

use anyhow::{Context, Result, ensure};
use wait4::Wait4;

/// What one process took.
#[derive(Clone, Copy)]
pub struct Cost {
    /// Seconds on the clock.
    pub wall: f64,
    /// Seconds of user and system time, over all threads.
    pub cpu: f64,
    /// The largest resident set, in bytes. Linux starts a child's figure at its parent's, so the
    /// benchmark keeps itself to a few MiB, and never holds a long output.
    pub memory: u64,
}

pub struct Program {
    path: PathBuf,
    arguments: Vec<String>,
}

impl Program {
    pub fn new(
        path: impl Into<PathBuf>,
        arguments: impl IntoIterator<Item = impl Into<String>>,
    ) -> Self {
        Self { path: path.into(), arguments: arguments.into_iter().map(Into::into).collect() }
    }

    pub fn with_path(mut self, flag: &str, path: &Path) -> Self {
        self.arguments.extend([flag.into(), path.to_string_lossy().into_owned()]);
        self
    }

    /// Runs to the end with the output going to the null device.
    pub fn discard(&self) -> Result<Cost> {
        let start = Instant::now();
        self.finish(self.spawn(Stdio::null())?, start)
    }

    /// Runs to the end while `read` takes the output.
    pub fn read<T>(
        &self,
        read: impl FnOnce(BufReader<ChildStdout>) -> Result<T>,
    ) -> Result<(Cost, T)> {
        let start = Instant::now();
        let mut child = self.spawn(Stdio::piped())?;
        let outcome = read(BufReader::new(child.stdout.take().expect("it is piped")));
        // A failed read closes the pipe, and the process may fail only because of that.
        let cost = self.finish(child, start);
        outcome.and_then(|value| Ok((cost?, value)))
    }

    pub fn output(&self) -> Result<(Cost, String)> {
        self.read(|out| Ok(io::read_to_string(out)?))
    }

    /// Runs a counter, and fails unless the last whole number that it prints is `expected`.
    pub fn count(&self, expected: u128) -> Result<Cost> {
        let (cost, text) = self.output()?;
        let found = last_whole_number(&text);
        ensure!(found == Some(expected), "`{self}` should count {expected}, but printed {text:?}");
        Ok(cost)
    }

    /// Stops the process at its first line. Returns the cost up to then, and the line.
    pub fn first_line(&self) -> Result<(Cost, String)> {
        let (start, mut line) = (Instant::now(), String::new());
        let mut child = self.spawn(Stdio::piped())?;
        let read = BufReader::new(child.stdout.as_mut().expect("it is piped")).read_line(&mut line);
        let wall = start.elapsed().as_secs_f64();
        child.kill()?;
        let usage = child.wait4()?.rusage;
        read?;
        Ok((Cost::new(wall, &usage), line))
    }

    fn spawn(&self, stdout: Stdio) -> Result<Child> {
        let mut command = Command::new(&self.path);
        // Away from a terminal, no counter spends time on a progress bar.
        command.args(&self.arguments).stdin(Stdio::null()).stdout(stdout).stderr(Stdio::null());
        command.spawn().with_context(|| format!("cannot start `{self}`"))
    }

    fn finish(&self, mut child: Child, start: Instant) -> Result<Cost> {
        let end = child.wait4()?;
        let wall = start.elapsed().as_secs_f64();
        ensure!(end.status.success(), "`{self}` failed ({}); run it to see why", end.status);
        Ok(Cost::new(wall, &end.rusage))
    }
}

impl Cost {
    fn new(wall: f64, usage: &wait4::ResourceUsage) -> Self {
        Self { wall, cpu: (usage.utime + usage.stime).as_secs_f64(), memory: usage.maxrss }
    }
}

impl fmt::Display for Program {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", self.path.display(), self.arguments.join(" "))
    }
}

/// Allows for `14,200` and a full stop after it, and passes over `0.25` and `12ms`.
fn last_whole_number(text: &str) -> Option<u128> {
    let words = text.rsplit(|c: char| !c.is_alphanumeric() && !".,".contains(c));
    words.map(|word| word.trim_end_matches('.').replace(',', "")).find_map(|word| word.parse().ok())
}

/// Someone else's counter, given as `NAME=COMMAND {n}`. Quotes group words, but no shell runs.
#[derive(Clone)]
pub struct Peer {
    pub name: String,
    words: Vec<String>,
}

impl Peer {
    pub fn counter(&self, size: usize) -> Program {
        let mut words = self.words.iter().map(|word| word.replace("{n}", &size.to_string()));
        Program::new(words.next().expect("one word holds {n}"), words)
    }
}

impl FromStr for Peer {
    type Err = anyhow::Error;

    fn from_str(text: &str) -> Result<Self> {
        let (name, command) = text.split_once('=').context("write it as 'NAME=COMMAND {n}'")?;
        let words = shlex::split(command).context("the command has an unclosed quote")?;
        ensure!(
            words.iter().any(|word| word.contains("{n}")),
            "the command needs {{n}} for the size"
        );
        Ok(Self { name: name.trim().to_owned(), words })
    }
}
