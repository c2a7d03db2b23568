//! Solutions as JSON, however it is laid out. Each innermost array is one solution: numbers are its
//! columns, and strings are its rows. That covers JSON Lines and LeetCode's one array.
//!
//! One array may be larger than memory, and a message needs its line, so this reads as a stream.

use super::grids::Marks;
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
                Some(b'0'..=b'9') if is_opening => return self.array(entry).map(|()| true),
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

    fn array(&mut self, entry: &mut Entry) -> Result<()> {
        entry.is_numbered = true;
        while self.next_sign()?.is_some_and(|sign| sign.is_ascii_digit()) {
            let before = entry.columns.len();
            self.numbers(entry)?;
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
