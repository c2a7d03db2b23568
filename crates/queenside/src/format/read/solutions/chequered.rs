//! Chequered boards with coordinates. In colour their free squares are only spaces, so a queen's
//! column is the one whose label ends right above it.

use super::{Entry, Reader};
use crate::Result;
use crate::format::read::{Fault, line};

impl Reader<'_> {
    pub(super) fn chequered(&mut self, entry: &mut Entry) -> Result<bool> {
        if !self.find_data()? {
            return Ok(false);
        }
        entry.line = self.source.line();
        let heading = self.source.take_line()?;
        if !line::cells(heading).all(|label| line::number(label).is_some()) {
            return Err(Fault::unexpected("the numbers of the columns", heading).at(entry.line));
        }
        let is_digit = |at| heading.as_bytes().get(at).is_some_and(u8::is_ascii_digit);
        let ends: Vec<_> =
            (0..heading.len()).filter(|&at| is_digit(at) && !is_digit(at + 1)).collect();
        self.agree(ends.len(), entry.line)?;

        while entry.columns.len() < ends.len() {
            if !self.find_data()? {
                let rows = entry.columns.len();
                return Err(Fault::NotSquare { rows, columns: ends.len() }.at(entry.line));
            }
            let at = self.source.line();
            let queens = queens(self.source.take_line()?, &ends).map_err(|fault| fault.at(at))?;
            entry.push_row(queens);
        }
        Ok(true)
    }
}

fn queens(row: &str, label_ends: &[usize]) -> Result<Vec<usize>, Fault> {
    let squares = row.trim_start().trim_start_matches(|digit: char| digit.is_ascii_digit());
    let start = row[..row.len() - squares.len()].chars().count();
    let mut queens = Vec::new();
    for (at, mark) in (start..).zip(squares.chars()) {
        match (mark, label_ends.binary_search(&at)) {
            (' ' | '\t' | '∙' | '░', _) => {}
            ('♛' | '♕', Ok(column)) => queens.push(column),
            _ => {
                return Err(Fault::unexpected("a row with its queen under a column's number", row));
            }
        }
    }
    Ok(queens)
}
