//! Lines that give the column of each row: `2 4 1 3`.

use super::{Fault, board, line};
use crate::format::Base;
use crate::{Board, Result};

pub(super) const EXPECTED: &str = "a column's number, or _ for an empty row";

/// Whether the line has only numbers and marks for empty rows.
pub(super) fn matches(text: &str) -> bool {
    line::cells(text).all(|cell| matches!(cell, "_" | ".") || line::number(cell).is_some())
}

/// The sign that ends each cell of the line, if one does. An empty cell is then an empty row.
pub(super) fn delimiter(text: &str) -> Option<char> {
    let is_mixed = line::delimited(text)?.any(|cell| cell.contains(line::SEPARATORS));
    line::delimiter(text).filter(|_| !is_mixed)
}

/// The digits of a line that may be columns without separators, such as `2413`.
pub(super) fn packed(text: &str) -> Option<&str> {
    let digits = text.trim_matches(line::SEPARATORS);
    let is_no_matrix = digits.contains(|digit| digit > '1');
    (digits.len() >= 4 && line::number(digits).is_some() && is_no_matrix).then_some(digits)
}

/// Reads the given queens of a board.
pub(super) fn board(at: usize, text: &str, mut size: Option<usize>, base: Base) -> Result<Board> {
    let text = text.trim_matches(|character| matches!(character, ' ' | '[' | ']'));
    let mut cells: Vec<_> = match delimiter(text).and(line::delimited(text)) {
        Some(cells) => cells.collect(),
        None => line::cells(text).collect(),
    };
    while cells.last() == Some(&"") && size.is_none_or(|size| cells.len() > size) {
        if size.is_none() {
            let doubt = "the line ends in an empty cell, which may be an empty row or nothing";
            return Err(Fault::AmbiguousSize(doubt).at(at));
        }
        cells.pop();
    }
    let mut board = board::with_conditions(&mut size, cells.len()).map_err(|fault| fault.at(at))?;
    for (row, cell) in cells.into_iter().enumerate() {
        if matches!(cell, "" | "_" | ".") {
            continue;
        }
        let whole = cell.strip_suffix(".0").unwrap_or(cell);
        let number = line::number(whole).ok_or_else(|| Fault::unexpected(EXPECTED, cell).at(at))?;
        // Where columns start at 1, a 0 is an empty row.
        let Some(column) = number.checked_sub(base as usize) else { continue };
        if column >= board.size() {
            return Err(off_board(cell, column, board.size(), base).at(at));
        }
        board.place((row, column))?;
    }
    Ok(board)
}

/// The fault of a `column`, from 0, that is too large.
pub(super) fn off_board(spelling: &str, column: usize, size: usize, base: Base) -> Fault {
    let base = (base == Base::Zero && column == size).then_some(base);
    Fault::OffBoard { what: format!("column {spelling}"), size, base }
}
