//! Solutions of one line each: columns and chess squares.

use super::{Entry, Reader};
use crate::format::read::{Fault, chess, columns, line};
use crate::{Result, Square, limits};

/// More than any number on the board has digits, and enough of a stray word to show.
const LOOK_AHEAD: usize = 64;

/// Counts a line's delimiters, to find its empty cells. Those at the end are never rows.
pub(super) struct Cells {
    delimiter: Option<u8>,
    ended: usize,
}

impl Cells {
    pub fn ended_by(delimiter: Option<char>) -> Self {
        Self { delimiter: delimiter.map(|delimiter| delimiter as u8), ended: 0 }
    }

    /// Adds a row for each empty cell before the one that is being read.
    fn push_empty(&self, entry: &mut Entry) {
        while entry.columns.len() < self.ended.min(limits::VERIFY) {
            entry.push_row(None);
        }
    }
}

impl Reader<'_> {
    pub(super) fn columns(&mut self, entry: &mut Entry) -> Result<bool> {
        if !self.find_data()? {
            return Ok(false);
        }
        (entry.line, entry.is_numbered) = (self.source.line(), true);
        let mut cells = Cells::ended_by(self.source.peek_line()?.and_then(columns::delimiter));
        loop {
            self.numbers(entry, &mut cells)?;
            let rest = self.source.ahead(LOOK_AHEAD)?;
            let cell = rest.split(|end| end == '\n' || line::SEPARATORS.contains(&end)).next();
            match cell.unwrap_or("") {
                "" => break,
                "_" | "." => {
                    cells.push_empty(entry);
                    entry.push_row(None);
                }
                cell => return Err(Fault::unexpected(columns::EXPECTED, cell).at(entry.line)),
            }
            self.source.advance(1);
        }
        self.source.take_line()?;
        Ok(true)
    }

    /// Reads numbers and separators up to anything else. A line may be too long to hold, so this
    /// goes through it a piece at a time.
    pub(super) fn numbers(&mut self, entry: &mut Entry, cells: &mut Cells) -> Result<()> {
        loop {
            let text = self.source.ahead(LOOK_AHEAD)?.as_bytes();
            let is_last = text.len() < LOOK_AHEAD;
            let (read, is_over) = read_numbers(text, is_last, entry, cells);
            self.source.advance(read);
            if entry.columns.len() > limits::VERIFY {
                return Err(Fault::TooLarge { what: "n", limit: limits::VERIFY }.at(entry.line));
            }
            if is_over || read == 0 {
                return Ok(());
            }
        }
    }

    /// Columns of one digit each, with nothing between them.
    pub(super) fn packed(&mut self, entry: &mut Entry) -> Result<bool> {
        if !self.find_data()? {
            return Ok(false);
        }
        (entry.line, entry.is_numbered) = (self.source.line(), true);
        let digits = self.source.take_line()?.trim_matches(line::SEPARATORS);
        if line::number(digits).is_none() {
            return Err(Fault::unexpected("a digit for each row", digits).at(entry.line));
        }
        // Ten digits are ten columns from 0, unless a 10 among them may be one column.
        if digits.len() > 10 || (digits.len() == 10 && digits.matches('1').count() > 1) {
            let doubt =
                "columns above 9 cannot be read from packed digits; put spaces between them";
            return Err(Fault::Ambiguous(doubt).at(entry.line));
        }
        entry.columns.extend(digits.bytes().map(|digit| u32::from(digit - b'0')));
        Ok(true)
    }

    pub(super) fn chess(&mut self, entry: &mut Entry) -> Result<bool> {
        if !self.find_data()? {
            return Ok(false);
        }
        let at = self.source.line();
        let names = line::cells(self.source.take_line()?);
        let size = self.size.unwrap_or_else(|| names.clone().count());
        let squares: Result<Vec<Square>, _> = names.map(|name| chess::named(name, size)).collect();
        // Squares name their rows, so they may come in any order.
        let mut squares = squares.map_err(|fault| fault.at(at))?;
        squares.sort_unstable();
        squares.dedup();
        entry.line = at;
        for row in 0..size {
            entry.push_row(
                squares.iter().filter(|queen| queen.row == row).map(|queen| queen.column),
            );
        }
        Ok(true)
    }
}

/// Appends the numbers at the start of `text`, where one too large is `u32::MAX`. Returns the bytes
/// read, and whether something else follows. A number that the next piece may go on is left.
fn read_numbers(text: &[u8], is_last: bool, entry: &mut Entry, cells: &mut Cells) -> (usize, bool) {
    let mut at = 0;
    loop {
        let (start, mut number) = (at, 0);
        while let Some(digit @ b'0'..=b'9') = text.get(at) {
            number = (10 * number + u64::from(digit - b'0')).min(u32::MAX.into());
            at += 1;
        }
        // NumPy and spreadsheets may write a whole number as 2.0.
        if at > start && text.get(at) == Some(&b'.') {
            at += 1 + text[at + 1..].iter().take_while(|&&digit| digit == b'0').count();
        }
        let next = text.get(at);
        let is_separator = matches!(next, Some(b' ' | b'\t' | b',' | b';' | b'"'));
        let is_whole = is_separator || next.map_or(is_last, |end| matches!(end, b'\n' | b']'));
        if !is_whole {
            return (start, next.is_some());
        }
        if at > start {
            cells.push_empty(entry);
            entry.columns.push(number as u32);
        }
        if !is_separator {
            return (at, true);
        }
        cells.ended += usize::from(next == cells.delimiter.as_ref());
        at += 1;
    }
}
