//! `queens verify`

use std::fmt::Write;
use std::path::PathBuf;

use queenside::format::{Base, Findings, Report, SolutionFile};
use queenside::{Solution, Square, Violation};
use serde::Serialize;

use crate::board_args::BoardArgs;
use crate::engine::TimedArgs;
use crate::exit::{Failure, Outcome, Status};
use crate::output::{self, Remarks};
use crate::{input, number};

const EXAMPLES: &str = "\
Examples:
  echo 2 4 1 3 | queens verify -             Check one solution
  queens verify answer.txt --board puzzle    Check that it meets a board's conditions too
  ./my-solver | queens verify - --all -n 8   Check that a program lists every solution once";

/// Check solutions in any output format
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Verify {
    /// One solution or a list of them; - is standard input
    file: PathBuf,

    /// Check also that the list has every solution just once, in any order
    #[arg(long)]
    all: bool,

    /// The size of the board [default: that of the first solution]
    #[arg(short = 'n', long, value_name = "N")]
    #[arg(value_parser = number::verify_size, allow_negative_numbers = true)]
    size: Option<usize>,

    /// Print the verdict as a JSON object
    #[arg(long)]
    json: bool,

    #[command(flatten)]
    engine: TimedArgs,

    #[command(flatten)]
    conditions: BoardArgs,
}

impl Verify {
    pub fn run(self, remarks: Remarks) -> Outcome {
        let (size, report) = self.check()?;
        let status = if report.is_valid() { Status::Done } else { Status::No };
        let printed = match self.json {
            true => output::print_json(&Verdict::new(size, self.all, &report)),
            false => output::print(describe(&report)),
        };
        match printed.map_err(Failure::from) {
            // Whoever closes the pipe must not take an invalid file for a valid one.
            Ok(()) | Err(Failure::ClosedPipe) => {}
            Err(failure) => return Err(failure),
        }
        if report.has_both_bases {
            remarks.say(&format!(
                "The file holds both 0 and {size}, so it was read from 1, with 0 as an empty row. \
                 If it counts from 0, give --input-base 0."
            ))?;
        }
        if report.base == Base::Zero && report.invalid.count > 0 && !self.json {
            remarks
                .say("The file's columns were read from 0; rows and columns above count from 1.")?;
        }
        Ok(status)
    }

    fn check(&self) -> Result<(usize, Report), Failure> {
        let board_file = self.conditions.file();
        if input::is_stdin(&self.file) && board_file.is_some_and(input::is_stdin) {
            return Err(Failure::Error(
                "FILE and --board cannot both be standard input".to_owned(),
            ));
        }
        let board =
            board_file.map(|_| self.conditions.board_beside_solutions(self.size)).transpose()?;
        let size = board.as_ref().map_or(self.size, |board| Some(board.size()));
        let blame = |error| input::blame(&self.file, error, "-n N");
        let file =
            SolutionFile::open(input::open(&self.file)?, &self.conditions.read_options(size))
                .map_err(blame)?;
        let board = board.map_or_else(|| self.conditions.board(Some(file.size())), Ok)?;
        let report = match self.all {
            true => file.verify_all(&board, &self.engine.options()?),
            false => file.verify(&board),
        };
        Ok((board.size(), report.map_err(blame)?))
    }
}

/// `valid`, or `invalid` and why.
fn describe(report: &Report) -> String {
    if report.is_valid() {
        return "valid\n".to_owned();
    }
    let mut sections = Vec::new();
    let Report { listed, invalid, repeated, missing, .. } = report;
    match invalid.examples[..] {
        [(_, violation)] if *listed == 1 => sections.push((violation.to_string(), String::new())),
        _ => {
            sections.extend(section(invalid, "wrong", |(line, why)| format!("line {line}: {why}")))
        }
    }
    sections.extend(section(repeated, "repeated", |(line, first)| {
        format!("line {line} repeats line {first}")
    }));
    sections.extend(section(missing, "missing", |solution| {
        let columns: Vec<_> = columns(solution, report.base).map(|c| c.to_string()).collect();
        format!("missing: {}", columns.join(" "))
    }));
    if let Some(total) = report.wrong_total() {
        sections.push((format!("the stated total is {total}, but {listed} listed"), String::new()));
    }
    let (summaries, details): (Vec<_>, String) = sections.into_iter().unzip();
    format!("invalid: {}\n{details}", summaries.join("; "))
}

/// A few words for the first line, and a line for each example.
fn section<T>(
    findings: &Findings<T>,
    adjective: &str,
    show: impl Fn(&T) -> String,
) -> Option<(String, String)> {
    let Findings { count, is_exact, examples, .. } = findings;
    let mut details: String = examples.iter().map(|example| show(example) + "\n").collect();
    if let more @ 1.. = count - examples.len() as u128
        && *is_exact
    {
        let _ = writeln!(details, "and {more} more {adjective}");
    }
    let bound = if *is_exact { "" } else { "at least " };
    let noun = if *count == 1 { "solution" } else { "solutions" };
    (*count > 0).then(|| (format!("{bound}{count} {adjective} {noun}"), details))
}

/// In the file's own base, so that a line can be searched for or pasted in.
fn columns(solution: &Solution, base: Base) -> impl Iterator<Item = u32> {
    solution.columns().iter().map(move |column| column + base as u32)
}

#[derive(Serialize)]
struct Verdict {
    valid: bool,
    n: usize,
    base: u8,
    listed: String,
    stated_total: Option<String>,
    invalid: Group<Invalid>,
    #[serde(skip_serializing_if = "Option::is_none")]
    repeated: Option<Group<Repeat>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    missing: Option<Group<Vec<u32>>>,
}

#[derive(Serialize)]
struct Group<T> {
    count: String,
    exact: bool,
    examples: Vec<T>,
}

#[derive(Serialize)]
struct Invalid {
    line: usize,
    reason: String,
    squares: Vec<[usize; 2]>,
}

#[derive(Serialize)]
struct Repeat {
    line: usize,
    first_line: usize,
}

impl Verdict {
    fn new(size: usize, all: bool, report: &Report) -> Self {
        let repeat = |&(line, first_line): &_| Repeat { line, first_line };
        let missing = |solution: &_| columns(solution, report.base).collect();
        Self {
            valid: report.is_valid(),
            n: size,
            base: report.base as u8,
            listed: report.listed.to_string(),
            stated_total: report.stated_total.map(|total| total.to_string()),
            invalid: Group::new(&report.invalid, Invalid::new),
            repeated: all.then(|| Group::new(&report.repeated, repeat)),
            missing: all.then(|| Group::new(&report.missing, missing)),
        }
    }
}

impl<T> Group<T> {
    fn new<F>(findings: &Findings<F>, convert: impl Fn(&F) -> T) -> Self {
        let examples = findings.examples.iter().map(convert).collect();
        Self { count: findings.count.to_string(), exact: findings.is_exact, examples }
    }
}

impl Invalid {
    fn new(&(line, violation): &(usize, Violation)) -> Self {
        let pair = |square: Square| [square.row + 1, square.column + 1];
        let squares = match violation {
            Violation::Attack(first, second, _) => vec![pair(first), pair(second)],
            Violation::Forbidden(square) | Violation::Missing(square) => vec![pair(square)],
            _ => Vec::new(),
        };
        Self { line, reason: violation.to_string(), squares }
    }
}
