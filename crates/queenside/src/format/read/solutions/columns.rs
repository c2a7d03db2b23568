//! A solution as a row of numbers: the column of each row's queen.

use super::entry::Entry;
use super::feed::{Doubt, Feed, Form};
use crate::Result;
use crate::error::{Fault, reason};
use crate::format::read::prose::{self, Statement};
use crate::format::read::row::{FEWEST_ROWS, Row};

#[derive(Default)]
pub(super) struct Columns {
    /// Whether the first number of a row counts the solutions.
    is_numbered: bool,
    /// Whether each column is a digit, with nothing between them.
    is_packed: bool,
    /// The cells of the first row, and the bracket that closes it.
    width: usize,
    bracket: Option<char>,
}

impl Columns {
    pub fn new(first: &Row, is_numbered: bool, is_packed: bool) -> Self {
        Self { is_numbered, is_packed, width: first.cells.len(), bracket: bracket(first) }
    }
}

impl Form for Columns {
    fn claims(&self, row: &Row, size: Option<usize>) -> bool {
        let width = size.map(|size| size + usize::from(self.is_numbered));
        let fits = row.cells.len() > 1
            && width.map_or(row.cells.len() >= FEWEST_ROWS, |width| row.fits(width));
        fits && match row.lone {
            Some(_) => self.is_packed && is_labelled_solution(row),
            // `_ _ _ _` has no queens, but `|---|---|` is a rule.
            None if row.is_strokes() => {
                !row.is_packed && !row.is_blank() && !row.text.contains("--")
            }
            None => row.is_columns() && row.cells.iter().any(|cell| cell.number().is_some()),
        }
    }

    fn suspects(&self, row: &Row, said: &Statement) -> Option<Doubt> {
        let is_start = |number: usize| {
            self.is_numbered || self.is_packed && number.to_string().len() <= self.width
        };
        (said.leading.is_some_and(is_start) && !row.text.ends_with(':')).then_some(Doubt::Now)
    }

    fn read(&self, mut row: Row, feed: &mut Feed) -> Result<Entry> {
        let is_well_formed = if self.is_packed {
            row.lone.is_some()
        } else {
            row.unpack();
            !row.is_string() && row.is_columns()
        };
        // A short row is a wrong solution only if it is written like the first. NumPy's shape
        // `(2, 4)` and the line `4: 2` are not.
        let is_alike = bracket(&row) == self.bracket && (row.lone.is_none() || row.label_len == 0);
        if !is_well_formed || row.cells.len() < self.width && !is_alike {
            return Err(feed.notes.refuse(&row));
        }
        // Ten digits are ten columns from 0, unless a 10 among them may be one column.
        let ones = || row.cells.iter().filter(|cell| cell.number() == Some(1)).count();
        if self.is_packed && (row.cells.len() > 10 || row.cells.len() == 10 && ones() > 1) {
            let doubt = reason::LONG_PACKED;
            return Err(Fault::Ambiguous(doubt).at(row.line));
        }
        row.cells.drain(..usize::from(self.is_numbered).min(row.cells.len()));
        Ok(Entry::of_columns(row.line, row.cells))
    }
}

fn bracket(row: &Row) -> Option<char> {
    row.text.chars().next_back().filter(|_| row.is_list)
}

/// Whether the label before some digits makes a solution of them, and no total or measure.
pub(super) fn is_labelled_solution(row: &Row) -> bool {
    let said = prose::read(&row.text, None);
    let is_unexplained = said.totals.is_empty() && said.others.last().copied() == row.lone;
    is_unexplained && (said.names_solution || !row.has_words())
}
