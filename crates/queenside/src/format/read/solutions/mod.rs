//! Files of whole solutions, read one placement at a time.
//!
//! `detect` looks at the start of a file, each format's reader turns text into an [`Entry`], and
//! this file settles the size and the base. `check` gives the verdict.

mod check;
mod chequered;
mod detect;
mod grids;
mod json;
mod rows;
mod set;

use std::fmt;
use std::io::Read;

use fixedbitset::FixedBitSet;

pub use self::check::{Findings, Report};
use self::detect::Syntax;
use super::line::{self, Kind};
use super::source::Source;
use super::{Fault, ReadOptions, columns};
use crate::board::Queens;
use crate::format::Base;
use crate::{Line, Result, Square, Violation, limits};

/// A file of solutions in any [`Format`](crate::format::Format), or the output of a
/// [classic](crate::format::classic) program.
///
/// Columns count from 0 if the file holds a 0 and no n. The text is read as a stream, so checking
/// takes memory for the largest solution and not for the file.
///
/// ```
/// use queenside::Board;
/// use queenside::format::{ReadOptions, SolutionFile};
///
/// let file = SolutionFile::open("2 4 1 3\n3 2 4 1\n".as_bytes(), &ReadOptions::new())?;
/// let board = Board::new(file.size())?;
/// let report = file.verify(&board)?;
/// assert_eq!((report.listed, report.invalid.count), (2, 1));
/// # Ok::<(), queenside::Error>(())
/// ```
pub struct SolutionFile<'a> {
    reader: Reader<'a>,
    syntax: Syntax,
    size: usize,
    base: Option<Base>,
    /// Whether a 0 was met while the base was open or 1.
    has_zero: bool,
    /// The first placement, which was read to learn the size.
    first: Option<Entry>,
}

/// What a file gives as a solution, whether or not it is one.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Placement {
    /// The line on which it starts, from 1.
    pub line: usize,
    /// The column of each row, or else a row that has no queen or several.
    pub columns: Result<Vec<u32>, Violation>,
}

/// One placement as it is written.
#[derive(Default)]
struct Entry {
    line: usize,
    /// One for each row. Those of a flawed row mean nothing.
    columns: Vec<u32>,
    /// Whether the columns are numbers of the text, whose base is still to be settled.
    is_numbered: bool,
    /// The first row that has no queen or several.
    flaw: Option<Violation>,
    /// The rows that have no queen.
    gaps: FixedBitSet,
    /// The queens that are not the first of their row.
    extras: Vec<Square>,
}

/// The text, and what it has stated so far.
struct Reader<'a> {
    source: Source<'a>,
    size: Option<usize>,
    total: Option<usize>,
    /// The brackets of JSON that are open.
    depth: usize,
    /// Whether arrays of numbers are the rows of matrices. The first array settles it.
    has_matrices: Option<bool>,
    /// The fault to report if grids run out of rows: that of the first one with a gap in it.
    gap: Option<crate::Error>,
    /// The last line of empty cells above the data: a spreadsheet's spacing, or a grid's first row.
    empty_row: Option<usize>,
}

/// One reading of a placement.
struct Reading<'a> {
    line: usize,
    /// The base that the file must turn out to have for this reading to count.
    base: Base,
    columns: Result<&'a [u32], Violation>,
    entry: &'a Entry,
}

impl<'a> SolutionFile<'a> {
    /// Reads as far as it takes to know the format and the size. `input` needs no buffer.
    ///
    /// # Errors
    ///
    /// [`BadInput`](crate::Error::BadInput) or [`Io`](crate::Error::Io), as for every method here.
    /// A file without solutions can be opened only if it or the `options` give the size.
    pub fn open(input: impl Read + 'a, options: &ReadOptions) -> Result<Self> {
        limits::require(options.size.unwrap_or(0), limits::VERIFY, "a file of solutions")?;
        let (source, size) = (Source::new(input), options.size);
        let mut reader = Reader {
            source,
            size,
            total: None,
            depth: 0,
            has_matrices: None,
            gap: None,
            empty_row: None,
        };
        let syntax = reader.detect()?;
        let mut entry = Entry::default();
        let mut first = reader.next(syntax, &mut entry)?.then_some(entry);
        // The one solution of n = 0 leaves no trace in most formats.
        if first.is_none() && reader.size.map_or(reader.total == Some(1), |size| size == 0) {
            first = (reader.total != Some(0)).then(|| Entry { line: 1, ..Entry::default() });
        }
        if let Some(first) = &first {
            reader.agree(first.columns.len(), first.line)?;
        }
        let size = reader.size.ok_or(Fault::NoSolutions)?;
        Ok(Self { reader, syntax, size, base: options.base, has_zero: false, first })
    }

    /// The size of the board.
    pub fn size(&self) -> usize {
        self.size
    }

    /// Every placement in the file, unchecked.
    ///
    /// # Errors
    ///
    /// As for [`open`](Self::open).
    pub fn into_placements(mut self) -> Result<Vec<Placement>> {
        let mut by_base = [Vec::new(), Vec::new()];
        let base = self.scan(|Reading { line, base, columns, .. }| {
            by_base[base as usize].push(Placement { line, columns: columns.map(<[u32]>::to_vec) });
            Ok(())
        })?;
        Ok(std::mem::take(&mut by_base[base as usize]))
    }

    /// What `convert` makes of the queens of the first `most` placements, flawed ones too, and the
    /// number of placements in all.
    pub(crate) fn convert_first<T>(
        mut self,
        most: usize,
        mut convert: impl FnMut(Queens) -> T,
    ) -> Result<(Vec<T>, u64)> {
        let mut by_base = [(Vec::new(), 0), (Vec::new(), 0)];
        let base = self.scan(|Reading { base, entry, .. }| {
            let (kept, listed) = &mut by_base[base as usize];
            *listed += 1;
            if kept.len() < most {
                let Entry { columns, gaps, extras, .. } = entry;
                kept.push(convert(Queens { columns, gaps, extras }));
            }
            Ok(())
        })?;
        Ok(std::mem::take(&mut by_base[base as usize]))
    }

    /// Goes through the file and returns its base. The last line may still decide that, so each
    /// placement is read in every base that is possible so far.
    fn scan(&mut self, mut visit: impl FnMut(Reading) -> Result<()>) -> Result<Base> {
        let Some(mut entry) = self.first.take() else { return Ok(Base::One) };
        let (size, mut base) = (self.size, self.base);
        loop {
            let line = entry.line;
            let mut flaw = entry.flaw_on_board(size)?;
            if entry.is_numbered {
                let most = entry.columns.iter().max().map_or(0, |&most| most as usize);
                let highest_base = base.unwrap_or(Base::One);
                if size > 0 && most >= size + highest_base as usize {
                    let column = most - highest_base as usize;
                    let spelling =
                        if most < u32::MAX as usize { most.to_string() } else { "…".into() };
                    return Err(columns::off_board(&spelling, column, size, highest_base).at(line));
                }
                base = base.or((most == size).then_some(Base::One));
            } else {
                base.get_or_insert(Base::One);
            }
            if base != Some(Base::One) {
                let columns = flaw.map_or(Ok(&entry.columns[..]), Err);
                visit(Reading { line, base: Base::Zero, columns, entry: &entry })?;
            }
            if base != Some(Base::Zero) {
                if entry.is_numbered {
                    let zero = entry.columns.iter().position(|&column| column == 0);
                    self.has_zero |= zero.is_some();
                    flaw = flaw.or(zero.map(Violation::EmptyRow));
                    entry.count_from_one();
                }
                let columns = flaw.map_or(Ok(&entry.columns[..]), Err);
                visit(Reading { line, base: Base::One, columns, entry: &entry })?;
            }
            if !self.reader.next(self.syntax, &mut entry)? {
                return Ok(base.unwrap_or(if self.has_zero { Base::Zero } else { Base::One }));
            }
        }
    }
}

impl fmt::Debug for SolutionFile<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("SolutionFile").field("size", &self.size).finish_non_exhaustive()
    }
}

impl Entry {
    /// Adds a row with queens in these columns.
    fn push_row(&mut self, queens: impl IntoIterator<Item = usize>) {
        let (row, mut queens) = (self.columns.len(), queens.into_iter());
        let (first, second) = (queens.next(), queens.next());
        let square = |column| Square::new(row, column);
        self.flaw = self.flaw.or(match (first, second) {
            (None, _) => Some(Violation::EmptyRow(row)),
            (Some(first), Some(second)) => {
                Some(Violation::Attack(square(first), square(second), Line::Row))
            }
            _ => None,
        });
        if first.is_none() {
            self.gaps.grow_and_insert(row);
        }
        self.extras.extend(second.into_iter().chain(queens).map(square));
        // A column that both bases have, so that an empty row has no say in the base.
        self.columns.push(first.map_or(1, |column| column as u32));
    }

    /// Takes the numbers to start at 1, which makes a 0 an empty row.
    fn count_from_one(&mut self) {
        for (row, column) in self.columns.iter_mut().enumerate() {
            match column {
                0 => self.gaps.grow_and_insert(row),
                _ => *column -= 1,
            }
        }
    }

    /// Too few rows are a wrong answer, but too many are not on the board at all.
    fn flaw_on_board(&self, size: usize) -> Result<Option<Violation>> {
        match self.columns.len() {
            found if found > size => Err(Fault::WrongSize { found, expected: size }.at(self.line)),
            rows => Ok(self.flaw.or((rows < size).then_some(Violation::EmptyRow(rows)))),
        }
    }
}

impl Reader<'_> {
    /// Fills `entry` with the next placement, if there is one.
    fn next(&mut self, syntax: Syntax, entry: &mut Entry) -> Result<bool> {
        entry.columns.clear();
        entry.gaps.clear();
        entry.extras.clear();
        (entry.is_numbered, entry.flaw) = (false, None);
        match syntax {
            Syntax::Columns => self.columns(entry),
            Syntax::Packed => self.packed(entry),
            Syntax::Chess => self.chess(entry),
            Syntax::Grids => self.grid(entry),
            Syntax::Chequered => self.chequered(entry),
            Syntax::Json => self.json(entry),
        }
    }

    fn agree(&mut self, found: usize, line: usize) -> Result<()> {
        line::agree(&mut self.size, found, limits::VERIFY).map_err(|fault| fault.at(line))
    }

    /// Takes note of what the next line states and passes over it, unless it is data. Gives its
    /// kind, or nothing at the end of the file.
    fn pass_words(&mut self) -> Result<Option<Kind>> {
        let at = self.source.line();
        let Some(text) = self.source.peek_line()? else { return Ok(None) };
        let kind = line::classify(text);
        match kind {
            Kind::Data => return Ok(Some(kind)),
            Kind::Size(found) => self.agree(found, at)?,
            Kind::Total(total) => self.total = Some(total),
            Kind::Blank | Kind::Words => {}
        }
        self.source.take_line()?;
        Ok(Some(kind))
    }

    /// Passes over headings and totals up to the next line of data, if there is one.
    fn find_data(&mut self) -> Result<bool> {
        loop {
            match self.pass_words()? {
                None => return Ok(false),
                Some(Kind::Data) if !self.pass_bare_total()? => return Ok(true),
                Some(_) => {}
            }
        }
    }

    /// A number alone on the last line of data is a total, where it cannot be a solution.
    fn pass_bare_total(&mut self) -> Result<bool> {
        let Some(size) = self.size.filter(|&size| size != 1) else { return Ok(false) };
        // No total has as many digits as its board has rows, but packed columns do.
        let is_short = |text: &&str| text.trim_matches(line::SEPARATORS).len() < size.max(4);
        let Some(total) = self.source.peek_line()?.filter(is_short).and_then(line::lone_number)
        else {
            return Ok(false);
        };
        let mut after = self.source.ahead(detect::HEAD)?.lines().skip(1);
        let is_last = !after.any(|text| line::classify(text) == Kind::Data);
        if is_last {
            self.total = Some(total);
            self.source.take_line()?;
        }
        Ok(is_last)
    }
}
