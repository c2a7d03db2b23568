//! Lines that give the column of each row: `2 4 1 3`.

use super::{Fault, board, line};
use crate::format::Base;
use crate::{Board, Result};

pub(super) const EXPECTED: &str = "a column's number, or _ for an empty row";

/// Whether the line has only numbers and marks for empty rows.
pub(super) fn matches(text: &str) -> bool {
    line::cells(text).all(|cell| matches!(cell, "_" | ".") || line::number(cell).is_some())
}

/// Reads the given queens of a board.
pub(super) fn board(at: usize, text: &str, mut size: Option<usize>, base: Base) -> Result<Board> {
    let text = text.trim_matches(|character| matches!(character, ' ' | '[' | ']'));
    let mut cells: Vec<_> = match line::delimited(text) {
        Some(cells) if !cells.clone().any(|cell| cell.contains(line::SEPARATORS)) => {
            cells.collect()
        }
        _ => line::cells(text).collect(),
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
