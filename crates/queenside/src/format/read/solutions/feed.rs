//! The rows of data in a file, with all other text accounted for on the way.

use super::entry::Entry;
use super::notes::Notes;
use crate::format::read::prose::{self, Statement};
use crate::format::read::row::Row;
use crate::format::read::scan::Rows;
use crate::{Error, Result};

/// One of the general forms that a solution takes.
pub(super) trait Form {
    /// The n, where it takes more than the first solution to tell.
    fn size(&self) -> Option<usize> {
        None
    }

    /// Whether it can tell where a row or a column has no queen.
    fn suits_any_shape(&self) -> bool {
        false
    }

    /// Whether the text before a row's cells is a label, and no part of the data.
    fn has_labels(&self) -> bool {
        true
    }

    /// Whether the row is data although it has no cells, a label unlike the first solution's, or
    /// only the strokes of a rule.
    fn claims(&self, row: &Row, size: Option<usize>) -> bool;

    /// Whether text that is no data starts as data does.
    fn suspects(&self, row: &Row, said: &Statement) -> Option<Doubt>;

    /// Reads the placement that starts with this row.
    fn read(&self, first: Row, feed: &mut Feed) -> Result<Entry>;
}

/// When a suspected line is refused.
pub(super) enum Doubt {
    Now,
    /// Only if no solution follows. A row that a grid has lost leaves a gap that shows by itself.
    IfLast,
}

pub(super) struct Feed<'a> {
    pub rows: Rows<'a>,
    pub notes: Notes,
    /// The last line of empty cells, and the first grid that had a gap in it.
    pub blank_line: usize,
    pub gap: Option<Error>,
}

impl Feed<'_> {
    pub fn peek(&mut self, form: &dyn Form) -> Result<Option<&Row>> {
        while let Some(row) = self.rows.ahead(0)? {
            let (size, pattern) = (self.notes.likely_size(), &mut self.notes.pattern);
            let is_plain = !row.is_strokes() && (row.is_list || !row.cells.is_empty());
            let is_familiar =
                !row.has_words() || row.line >= pattern.line && row.wording() == pattern.label;
            if pattern.header.as_ref().is_some_and(|text| text.trim() == row.text.trim()) {
                pattern.header = Some(row.text.clone());
            } else if is_plain && is_familiar || form.claims(row, size) {
                break;
            } else {
                let said = prose::read(&row.text, size);
                // `1 warning generated.` starts as a row of a grid may.
                let is_title = said.is_measure && row.line < pattern.line;
                self.notes.pass(row, &said)?;
                match form.suspects(row, &said).filter(|_| !is_title) {
                    Some(Doubt::Now) => return Err(self.notes.refuse(row)),
                    Some(Doubt::IfLast) => self.notes.error_if_last = Some(self.notes.refuse(row)),
                    None => {}
                }
            }
            self.rows.next()?;
        }
        self.rows.ahead(0)
    }

    pub fn take(&mut self, form: &dyn Form) -> Result<Option<Row>> {
        self.peek(form)?;
        let row = self.rows.next()?;
        row.iter().filter(|_| form.has_labels()).try_for_each(|row| self.notes.label(row))?;
        Ok(row)
    }

    /// The next row of a solution, unless `last` ended its list or words come first.
    pub fn go_on(&mut self, last: &Row, form: &dyn Form) -> Result<Option<Row>> {
        let worded = self.notes.worded;
        let goes_on = !last.closes && self.peek(form)?.is_some() && self.notes.worded == worded;
        if goes_on { self.take(form) } else { Ok(None) }
    }
}
