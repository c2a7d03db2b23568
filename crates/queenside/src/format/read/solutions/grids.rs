//! Solutions as grids or matrices, one after another.

use super::detect::HEAD;
use super::{Entry, Reader};
use crate::Result;
use crate::format::read::Fault;
use crate::format::read::grid::{Mark, Row};
use crate::format::read::line::{self, Kind};

/// The queens of a grid whose last row may still show that `*` is not their mark.
#[derive(Default)]
pub(super) struct Marks {
    stars: Entry,
    has_queen: bool,
}

impl Marks {
    pub fn push(&mut self, row: &Row, entry: &mut Entry) {
        let columns = |wanted| {
            row.marks.iter().filter(move |&&(_, mark)| mark == wanted).map(|&(column, _)| column)
        };
        self.has_queen |= columns(Mark::Queen).next().is_some();
        entry.push_row(columns(Mark::Queen));
        self.stars.push_row(columns(Mark::Star));
    }

    pub fn finish(self, entry: &mut Entry) {
        if !self.has_queen {
            *entry = Entry { line: entry.line, ..self.stars };
        }
    }
}

impl Reader<'_> {
    pub(super) fn grid(&mut self, entry: &mut Entry) -> Result<bool> {
        if !self.find_data()? {
            return Ok(false);
        }
        entry.line = self.source.line();
        let first = self.row()?;
        let size = match self.size {
            Some(size) if first.fits(size) => size,
            None if !first.is_spelled_out() => self.padded_size(&first)?.unwrap_or(first.width),
            _ => first.likely_size(),
        };
        self.agree(size, entry.line)?;
        let mut marks = Marks::default();
        marks.push(&first, entry);

        while entry.columns.len() < size {
            let (at, rows) = (self.source.line(), entry.columns.len());
            let short = || Fault::NotSquare { rows, columns: size }.at(entry.line);
            let text = self.source.peek_line()?;
            let is_empty_row =
                |text| !first.is_spelled_out() && Row::parse(text).is_ok_and(|row| row.fits(size));
            match text.map(|text| (line::classify(text), text)) {
                // Some files have an empty line after every line, so a gap is no fault yet.
                Some((Kind::Blank, text)) if !is_empty_row(text) => {
                    self.gap.get_or_insert_with(short);
                    self.source.take_line()?;
                }
                Some((Kind::Data | Kind::Blank, _)) => {
                    let row = self.row()?;
                    row.require(size).map_err(|fault| fault.at(at))?;
                    marks.push(&row, entry);
                }
                // The empty cells that looked like spacing were the first row.
                _ if rows + 1 == size && self.empty_row == Some(entry.line - 1) => {
                    (entry.line, marks) = (entry.line - 1, Marks::default());
                    (0..size).for_each(|_| marks.stars.push_row(None));
                    break;
                }
                _ => return Err(self.gap.take().unwrap_or_else(short)),
            }
        }
        marks.finish(entry);
        Ok(true)
    }

    /// The height of the grid that `first` starts, if spare separators make it wider than that.
    fn padded_size(&mut self, first: &Row) -> Result<Option<usize>> {
        let lines = self.source.ahead(HEAD)?.lines().take_while(|text| !text.is_empty());
        let rows: Vec<_> =
            lines.take(first.width).map_while(|text| Row::parse(text).ok()).collect();
        let height = rows.len() + 1;
        let fits = first.fits(height) && rows.iter().all(|row| !row.is_blank() && row.fits(height));
        Ok((fits && height > 1 && self.empty_row.is_none()).then_some(height))
    }

    fn row(&mut self) -> Result<Row> {
        let at = self.source.line();
        Row::parse(self.source.take_line()?).map_err(|fault| fault.at(at))
    }
}
