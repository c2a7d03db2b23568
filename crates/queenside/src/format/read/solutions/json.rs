//! Solutions as JSON, however it is laid out. Each innermost array is one solution: numbers are its
//! columns, and strings are its rows. That covers JSON Lines and LeetCode's one array. Arrays of
//! only 0 and 1 are the rows of a matrix, as Python and NumPy print it.
//!
//! One array may be larger than memory, and a message needs its line, so this reads as a stream.

use super::grids::Marks;
use super::rows::Cells;
use super::{Entry, Reader};
use crate::Result;
use crate::format::read::Fault;
use crate::format::read::grid::Row;
use crate::format::read::source::LONGEST_LINE;

impl Reader<'_> {
    pub(super) fn json(&mut self, entry: &mut Entry) -> Result<bool> {
        let mut is_opening = false;
        loop {
            if self.depth == 0 && !self.find_data()? {
                return Ok(false);
            }
            let next = self.next_sign()?;
            match next {
                Some(b'[') => {
                    (self.depth, entry.line) = (self.depth + 1, self.source.line());
                    self.source.advance(1);
                    is_opening = true;
                }
                Some(b']') if self.depth > 0 => {
                    self.source.advance(1);
                    self.depth -= 1;
                    // Alone, `[]` is an empty list, unless it is known to be the solution of n = 0.
                    if is_opening && (self.depth > 0 || self.size == Some(0)) {
                        return Ok(true);
                    }
                    is_opening = false;
                }
                Some(b'"' | b'\'') if is_opening => return self.strings(entry).map(|()| true),
                Some(b'0'..=b'9') if is_opening => return self.numbered(entry).map(|()| true),
                _ => return self.stray("an array of columns or of rows"),
            }
        }
    }

    /// Passes over white space and commas, and gives the byte after them.
    fn next_sign(&mut self) -> Result<Option<u8>> {
        loop {
            match self.source.ahead(1)?.bytes().next() {
                Some(b' ' | b'\t' | b'\n' | b',') => self.source.advance(1),
                sign => return Ok(sign),
            }
        }
    }

    /// One array of columns, or as many as make a matrix.
    fn numbered(&mut self, entry: &mut Entry) -> Result<()> {
        self.array(entry)?;
        if self.has_matrices.is_none() {
            // As without brackets, a single line of numbers is columns.
            let is_row = entry.columns.len() > 1 && entry.columns.iter().all(|&cell| cell <= 1);
            self.has_matrices = Some(is_row && self.next_sign()? == Some(b'['));
        }
        if self.has_matrices == Some(true) { self.matrix(entry) } else { Ok(()) }
    }

    /// Reads the rest of the matrix whose first row is in `entry`.
    fn matrix(&mut self, entry: &mut Entry) -> Result<()> {
        let mut row = std::mem::replace(entry, Entry { line: entry.line, ..Entry::default() });
        let size = row.columns.len();
        self.agree(size, entry.line)?;
        loop {
            if row.columns.len() != size {
                return Err(Fault::Ragged { found: row.columns.len(), expected: size }.at(row.line));
            }
            if row.flaw.is_some() || row.columns.iter().any(|&cell| cell > 1) {
                let (expected, found) = ("0 or 1 in each cell of a matrix", "another value".into());
                return Err(Fault::Unexpected { expected, found }.at(row.line));
            }
            entry.push_row((0..size).filter(|&column| row.columns[column] == 1));
            let rows = entry.columns.len();
            if rows == size {
                return Ok(());
            }
            if self.next_sign()? != Some(b'[') {
                return Err(Fault::NotSquare { rows, columns: size }.at(entry.line));
            }
            row = Entry { line: self.source.line(), ..Entry::default() };
            self.source.advance(1);
            self.depth += 1;
            self.array(&mut row)?;
        }
    }

    fn array(&mut self, entry: &mut Entry) -> Result<()> {
        let mut cells = Cells::ended_by(Some(','));
        entry.is_numbered = true;
        while self.next_sign()?.is_some_and(|sign| sign.is_ascii_digit()) {
            let before = entry.columns.len();
            self.numbers(entry, &mut cells)?;
            if entry.columns.len() == before {
                break;
            }
        }
        self.close("a column's number or ']'")
    }

    fn strings(&mut self, entry: &mut Entry) -> Result<()> {
        let (mut marks, mut width) = (Marks::default(), None);
        while let Some(quote @ (b'"' | b'\'')) = self.next_sign()? {
            let at = self.source.line();
            self.source.advance(1);
            let text = self.source.ahead(LONGEST_LINE)?;
            let end = text.bytes().position(|byte| byte == quote || byte == b'\n');
            let Some(len) = end.filter(|&len| text.as_bytes()[len] == quote) else {
                return self.stray("a row that ends in a quote");
            };
            let row = Row::parse(&text[..len]).map_err(|fault| fault.at(at))?;
            row.require(*width.get_or_insert(row.width)).map_err(|fault| fault.at(at))?;
            marks.push(&row, entry);
            self.source.advance(len + 1);
        }
        self.close("a row in quotes or ']'")?;
        let (rows, columns) = (entry.columns.len(), width.unwrap_or(0));
        if rows != columns {
            return Err(Fault::NotSquare { rows, columns }.at(entry.line));
        }
        marks.finish(entry);
        self.agree(rows, entry.line)
    }

    fn close(&mut self, expected: &'static str) -> Result<()> {
        if self.next_sign()? != Some(b']') {
            return self.stray(expected);
        }
        self.source.advance(1);
        self.depth -= 1;
        Ok(())
    }

    fn stray<T>(&mut self, expected: &'static str) -> Result<T> {
        let at = self.source.line();
        Err(Fault::unexpected(expected, self.source.peek_line()?.unwrap_or("")).at(at))
    }
}
