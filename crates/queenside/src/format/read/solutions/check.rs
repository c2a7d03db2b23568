//! The verdict on a file of solutions.

use super::set::SolutionSet;
use super::{Reading, SolutionFile};
use crate::format::Base;
use crate::format::read::Fault;
use crate::{Board, Options, Result, Solution, Violation};

/// How many examples a report keeps of each kind of fault.
pub(super) const EXAMPLES: usize = 10;

/// What a check of a [`SolutionFile`] found.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Report {
    /// The number of placements in the file, valid or not.
    pub listed: u128,
    /// The number of solutions that the file says it has, if it says so.
    pub stated_total: Option<u128>,
    /// The base in which the file's numbers were read.
    pub base: Base,
    /// Whether the file holds both a 0 and n, and the caller gave no base. It is then read from 1,
    /// with each 0 as an empty row.
    pub has_both_bases: bool,
    /// Placements that are not solutions, each with its line.
    pub invalid: Findings<(usize, Violation)>,
    /// Solutions that came before: the line of the repeat, then the line of the original. Only
    /// [`verify_all`](SolutionFile::verify_all) looks for these.
    pub repeated: Findings<(usize, usize)>,
    /// Solutions that the file lacks. Only [`verify_all`](SolutionFile::verify_all) looks for these.
    pub missing: Findings<Solution>,
}

/// The faults of one kind: their number, and the first few.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Findings<T> {
    /// How many there are, or at least are.
    pub count: u128,
    /// False if there may be more than `count`, and they would take too long to count.
    pub is_exact: bool,
    /// A few of them.
    pub examples: Vec<T>,
}

impl<T> Default for Findings<T> {
    fn default() -> Self {
        Self { count: 0, is_exact: true, examples: Vec::new() }
    }
}

impl Report {
    /// Whether the check found no fault of any kind.
    pub fn is_valid(&self) -> bool {
        [self.invalid.count, self.repeated.count, self.missing.count] == [0; 3]
            && self.wrong_total().is_none()
    }

    /// The stated total, if it is not the number of placements.
    pub fn wrong_total(&self) -> Option<u128> {
        self.stated_total.filter(|&total| total != self.listed)
    }
}

impl SolutionFile<'_> {
    /// Checks that every placement solves `board`, in time linear in the file's length.
    ///
    /// # Errors
    ///
    /// As for [`open`](Self::open). A file that has no placement to check is an error too, and so
    /// is a board of another size.
    pub fn verify(mut self, board: &Board) -> Result<Report> {
        let report = self.check(board, |_, _, _| Ok(()))?;
        if report.listed == 0 { Err(Fault::NoSolutions.into()) } else { Ok(report) }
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
    pub fn verify_all(mut self, board: &Board, options: &Options) -> Result<Report> {
        let run = options.start()?;
        let mut sets = [(); 2].map(|()| SolutionSet::new(self.size));
        let mut report = self.check(board, |base, line, columns| {
            sets[base as usize].push(line, columns);
            run.check()
        })?;
        let set = &mut sets[report.base as usize];
        report.repeated = set.repeated();
        report.missing = set.missing(board, options)?;
        Ok(report)
    }

    /// Checks each placement, and hands on the valid ones with their base and line.
    fn check(
        &mut self,
        board: &Board,
        mut keep: impl FnMut(Base, usize, &[u32]) -> Result<()>,
    ) -> Result<Report> {
        if board.size() != self.size {
            return Err(Fault::WrongSize { found: self.size, expected: board.size() }.into());
        }
        let mut reports = [Report::default(), Report::default()];
        let base = self.scan(|Reading { line, base, columns, .. }| {
            let Report { listed, invalid, .. } = &mut reports[base as usize];
            *listed += 1;
            match columns.and_then(|columns| board.verify(columns).map(|()| columns)) {
                Ok(columns) => keep(base, line, columns)?,
                Err(violation) => {
                    invalid.count += 1;
                    if invalid.examples.len() < EXAMPLES {
                        invalid.examples.push((line, violation));
                    }
                }
            }
            Ok(())
        })?;
        let stated_total = self.reader.total.map(|total| total as u128);
        let has_both_bases = self.base.is_none() && self.has_zero && base == Base::One;
        let report = std::mem::take(&mut reports[base as usize]);
        Ok(Report { base, has_both_bases, stated_total, ..report })
    }
}
