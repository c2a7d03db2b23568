//! The account of all text that is not data: labels, rules, statements and prose.

use super::claims::{Claim, Claims};
use super::labels::Labels;
use crate::error::{Fault, agree, reason};
use crate::format::InputFormat;
use crate::format::read::prose::{self, Statement};
use crate::format::read::row::{FEWEST_ROWS, Row, numbers};
use crate::format::read::sentence::ClaimKind;
use crate::{Error, Result, limits};

/// How the first solution is written. The others are expected to look like it.
#[derive(Default)]
pub(crate) struct Pattern {
    pub format: Option<InputFormat>,
    pub line: usize,
    /// The wording of its label, and of the heading above it.
    pub label: String,
    pub heading: String,
    /// Whether that label is only a number, as in `1. 2 4 1 3`.
    pub is_numbered: bool,
    /// How many columns it has, which stands for n until that is settled.
    pub width: Option<usize>,
    /// The line that names the columns.
    pub header: Option<String>,
}

#[derive(Default)]
pub(crate) struct Notes {
    pub pattern: Pattern,
    pub claims: Claims,
    pub prose_lines: usize,
    /// The first line that has a number among bytes that did not decode.
    pub undecoded: Option<usize>,
    /// Why the first placement may not be meant as a solution.
    pub error_if_first_is_wrong: Option<Error>,
    pub(super) size: Option<usize>,
    pub(super) listed: u128,
    /// How many rows of words there were so far.
    pub(super) worded: usize,
    /// Whether the last of them leaves a time or the like to the next line.
    pub(super) awaits_measure: bool,
    /// For a line that needs a solution after it, such as a heading.
    pub(super) error_if_last: Option<Error>,
    /// For a line that is another n if a solution or a total comes after it.
    error_if_followed: Option<Error>,
    last_line: usize,
    labels: Labels,
}

impl Notes {
    pub(super) fn agree(&mut self, found: usize, line: usize) -> Result<()> {
        agree(&mut self.size, found, limits::VERIFY).map_err(|fault| fault.at(line))
    }

    pub(super) fn likely_size(&self) -> Option<usize> {
        self.size.or(self.pattern.width)
    }

    /// The error for a row that may be a solution, but cannot be read as one.
    pub(super) fn refuse(&self, row: &Row) -> Error {
        let expected = match self.pattern.format {
            None => return Fault::unknown_format(&row.text).at(row.line),
            Some(InputFormat::Packed) => reason::DIGITS,
            Some(InputFormat::Grid) => reason::MARK,
            Some(InputFormat::Squares) => reason::SQUARE,
            Some(InputFormat::Sat) => reason::LITERALS,
            Some(_) => reason::COLUMN,
        };
        Fault::unexpected(expected, row.stray()).at(row.line)
    }

    /// Takes note of what the label of a row of data states.
    pub(super) fn label(&mut self, row: &Row) -> Result<()> {
        self.last_line = row.line;
        if row.label_len == 0 {
            return Ok(());
        }
        let said = prose::read(row.label(), self.likely_size());
        let is_number = !row.has_words() && numbers(row.label()).count() == 1;
        // A function may return the total with the list: `(2, [[…], […]])`.
        if let ([total], true) = (&said.others[..], is_number && row.label().contains("[[")) {
            self.add_total(row, *total, ClaimKind::Guess)?;
        }
        if row.has_words() {
            self.labels.set_next(Some(row.label()), &said, self.listed);
        }
        let is_heading = is_number || said.names_solution || row.label().contains(':');
        let is_cut = said.leading.is_some() && !is_heading;
        if said.is_like_data || is_cut { Err(self.refuse(row)) } else { self.record(row, &said) }
    }

    /// Takes note of a solution, which is what a heading or a number above it led up to.
    pub(super) fn start_solution(&mut self) -> Result<()> {
        self.labels.start_solution(self.listed);
        self.claims.start_solution(self.listed);
        (self.error_if_last, self.awaits_measure, self.listed) = (None, false, self.listed + 1);
        self.error_if_followed.take().map_or(Ok(()), Err)
    }

    /// Accounts for a row that is not data.
    pub(super) fn pass(&mut self, row: &Row, said: &Statement) -> Result<()> {
        let (wording, is_own_line) = (row.wording(), row.line != self.last_line);
        let is_worded_as =
            |known: &str| !known.is_empty() && wording == known && said.totals.is_empty();
        let is_heading = is_worded_as(&self.pattern.heading);
        let is_undecoded = row.text.contains(char::REPLACEMENT_CHARACTER);
        // Such as 8皇后, in another encoding.
        let is_title = is_undecoded && said.leading == self.likely_size();
        let is_small = |number| number <= self.likely_size().unwrap_or(FEWEST_ROWS);
        let is_ordinal = self.pattern.is_numbered && !row.has_words() && !said.others.is_empty();
        if said.is_like_data
            || said.leading.is_some_and(is_small) && !is_title
            || is_own_line && (is_like_list(row.text.trim()) || is_ordinal)
            || is_worded_as(&self.pattern.label)
            || is_heading && self.listed > 0 && self.error_if_last.is_some()
        {
            return Err(self.refuse(row));
        }
        if is_heading {
            self.error_if_last = Some(self.refuse(row));
            self.claims.forget_heading(&wording);
        }
        if row.is_strokes() {
            return Ok(());
        }
        if is_undecoded && !said.others.is_empty() {
            self.undecoded.get_or_insert(row.line);
        }
        let is_said = is_heading || said.size.is_some() || !said.totals.is_empty();
        self.prose_lines += usize::from(is_own_line && !is_said);
        let leads_on = row.text.trim_end().ends_with([':', '=']);
        self.awaits_measure = said.is_measure && leads_on;
        let heading = (leads_on && row.has_words()).then_some(&row.text[..]);
        self.labels.set_next(heading, said, self.listed);
        (self.worded, self.last_line) = (self.worded + 1, row.line);
        self.claims.guess(row, said, self.likely_size(), self.listed);
        self.record(row, said)
    }

    fn record(&mut self, row: &Row, said: &Statement) -> Result<()> {
        said.totals.iter().try_for_each(|&(value, kind)| self.add_total(row, value, kind))?;
        let Some(found) = said.size else { return Ok(()) };
        match self.agree(found, row.line) {
            // Prolog's `N = 92` after the list is its length.
            Err(error)
                if self.listed > 0 && self.listed == found as u128 && said.totals.is_empty() =>
            {
                self.error_if_followed = Some(error);
                Ok(())
            }
            agreed => agreed,
        }
    }

    pub(super) fn add_total(&mut self, row: &Row, value: u128, kind: ClaimKind) -> Result<()> {
        self.claims.add(Claim::new(row, value, kind, self.listed));
        self.error_if_followed.take().map_or(Ok(()), Err)
    }

    pub(super) fn finish(mut self) -> Result<Self> {
        if self.labels.differ {
            self.error_if_first_is_wrong =
                Some(Fault::Ambiguous(reason::UNLIKE_LABEL).at(self.pattern.line));
        }
        self.claims.settle(self.size, self.listed);
        // The solution of n = 0 is nothing, so its heading stands alone.
        self.error_if_last.take().filter(|_| self.size != Some(0)).map_or(Ok(self), Err)
    }
}

/// Whether the text is a list of words, or has one that is cut at either end.
fn is_like_list(text: &str) -> bool {
    let count = |sign| text.trim_end_matches(['[', ' ']).matches(sign).count();
    count('[') != count(']')
        || text.starts_with('(') && count('(') > count(')')
        || text.starts_with(['[', '(']) && count(',') + 1 >= FEWEST_ROWS
}
