//! Judges a file of solutions: each placement, the stated total, and whether the list is whole.

mod drawing;
mod report;
mod rules;
mod set;
mod total;

use self::report::EXAMPLES;
pub use self::report::{Findings, Report, Total};
use self::rules::Broken;
pub use self::rules::SharedFault;
use self::set::SolutionSet;
use crate::board::{Problem, Shape};
use crate::format::{Fault, Reading, SolutionFile};
use crate::runtime::memory::Growth;
use crate::{Board, Options, Result, VariantBoard};

impl SolutionFile<'_> {
    /// Checks that every placement solves `board`, in time linear in the file's length. A stated
    /// total that is not the number of placements is checked by counting.
    ///
    /// # Errors
    ///
    /// As for [`open`](Self::open). A file that has no placement to check is an error too, and so
    /// are a board of another size and a total that would take too long to check.
    pub fn verify(self, board: &Board) -> Result<Report> {
        self.verify_with(board, &Options::new())
    }

    /// As [`verify`](Self::verify), with a choice of threads, a timeout and cancellation.
    ///
    /// # Errors
    ///
    /// As for [`verify`](Self::verify) and [`Board::count`].
    pub fn verify_with(self, board: &Board, options: &Options) -> Result<Report> {
        self.judge(board.problem(), options, false)
    }

    /// Checks also that the file has every solution of `board` just once, in any order. An empty
    /// file is right for a board without solutions.
    ///
    /// The valid solutions are kept in memory, at a byte a queen up to n = 256.
    ///
    /// ```
    /// use queenside::format::{ReadOptions, SolutionFile};
    /// use queenside::{Board, Options};
    ///
    /// let file = SolutionFile::open("3 1 4 2\n3 1 4 2\n".as_bytes(), &ReadOptions::new())?;
    /// let report = file.verify_all(&Board::new(4)?, &Options::new())?;
    /// assert_eq!(report.repeated.examples, [(2, 1)]);
    /// assert_eq!(report.missing.examples[0].columns(), [1, 3, 0, 2]);
    /// # Ok::<(), queenside::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// As for [`open`](Self::open) and [`Board::list`], and a board of another size.
    pub fn verify_all(self, board: &Board, options: &Options) -> Result<Report> {
        self.judge(board.problem(), options, true)
    }

    /// As [`verify_with`](Self::verify_with), for a file that was opened for this board's
    /// [variant](crate::format::ReadOptions::variant).
    ///
    /// # Errors
    ///
    /// As for [`verify_with`](Self::verify_with).
    pub fn verify_variant(self, board: &VariantBoard, options: &Options) -> Result<Report> {
        self.judge(board.problem(), options, false)
    }

    /// As [`verify_all`](Self::verify_all), for a file that was opened for this board's
    /// [variant](crate::format::ReadOptions::variant).
    ///
    /// # Errors
    ///
    /// As for [`verify_all`](Self::verify_all) and [`VariantBoard::list`].
    pub fn verify_all_variant(self, board: &VariantBoard, options: &Options) -> Result<Report> {
        self.judge(board.problem(), options, true)
    }

    fn judge(self, board: Problem, options: &Options, wants_all: bool) -> Result<Report> {
        let (shape, format, run) = (board.shape, self.format(), options.start()?);
        self.require_shape(shape)?;
        let mut by_base = [(); 2].map(|()| Tally::new(shape, wants_all));
        let mut growth = Growth::default();
        let mut ending = self.scan(|reading| {
            growth.add(if wants_all { SolutionSet::bytes_each(shape) } else { 0 })?;
            by_base[reading.base as usize].add(&reading, board);
            run.check()
        })?;
        let Tally { mut report, set, .. } =
            by_base.into_iter().nth(ending.base as usize).expect("two bases");
        if report.listed == 0 && !wants_all {
            return Err(Fault::NoSolutions.into());
        }
        if let Some(doubt) =
            ending.notes.error_if_first_is_wrong.take_if(|_| report.invalid_numbers.contains(&1))
        {
            return Err(doubt);
        }
        if let Some(mut set) = set {
            set.find_repeats(&mut report);
            set.find_missing(&mut report, board, &run)?;
        }
        total::judge(&ending.notes, &mut report, board, &run)?;
        Ok(Report {
            size: shape.height,
            width: shape.width,
            shape,
            format,
            base: ending.base,
            has_both_bases: ending.has_both_bases,
            prose_lines: ending.notes.prose_lines,
            undecoded_line: ending.notes.undecoded,
            ..report
        })
    }
}

/// The findings so far, if the file turns out to have a certain base.
struct Tally {
    report: Report,
    /// The valid solutions, if the list must be whole.
    set: Option<SolutionSet>,
    last_line: usize,
}

impl Tally {
    fn new(shape: Shape, wants_all: bool) -> Self {
        let set = wants_all.then(|| SolutionSet::new(shape));
        Self { report: Report::default(), set, last_line: 0 }
    }

    fn add(&mut self, &Reading { line, columns, queens, .. }: &Reading, board: Problem) {
        let report = &mut self.report;
        report.listed += 1;
        report.shares_lines |= std::mem::replace(&mut self.last_line, line) == line;
        let verdict = match board.as_plain() {
            Some(board) => columns.and_then(|columns| board.verify(columns)),
            None => board.verify(queens),
        };
        match (verdict, &mut self.set) {
            (Ok(()), Some(set)) => set.push(line, report.listed as u64, queens),
            (Ok(()), None) => {}
            (Err(violation), _) => {
                if report.invalid.examples.len() < EXAMPLES {
                    report.invalid.examples.push((line, violation));
                    report.invalid_numbers.push(report.listed);
                    let is_drawn = board.shape.side() <= drawing::LARGEST;
                    report.invalid_queens.extend(is_drawn.then(|| queens.iter().collect()));
                }
                report.invalid.count += 1;
                report.broken = report.broken.union(Broken::by(queens, board));
            }
        }
    }
}
