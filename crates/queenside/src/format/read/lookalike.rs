//! Solutions in notations that no reader knows. They have letters, but must not pass for titles.

use super::grid::{self, Mark};
use super::line;

/// The smallest n above 1 that has a solution.
const FEWEST_ROWS: usize = 4;

pub(super) fn resembles_solution(text: &str) -> bool {
    let is_break = |sign| line::SEPARATORS.contains(&sign) || "[](){}|='".contains(sign);
    let cells: Vec<_> = text.split(is_break).filter(|cell| !cell.is_empty()).collect();
    let are_numbers = |run: &[&str]| run.iter().all(|cell| line::number(cell).is_some());
    cells.windows(FEWEST_ROWS).any(are_numbers)
        || text.split([' ', ',', ':', '/', '"', '\'']).any(is_grid_row)
        || (cells.len() >= FEWEST_ROWS && distinct(cells) <= 2)
        || has_letters_for_marks(text)
        || chess_squares(text) >= FEWEST_ROWS
}

/// `.Q..`, as it may stand after a label.
fn is_grid_row(cell: &str) -> bool {
    cell.len() >= FEWEST_ROWS
        && cell.contains(['Q', 'q', '♛', '♕'])
        && cell.chars().all(|sign| grid::mark(sign).is_some())
        && cell.chars().any(|sign| grid::mark(sign) == Some(Mark::Free))
}

/// `Qooo` or `TFFF`: words have more kinds of letter.
fn has_letters_for_marks(text: &str) -> bool {
    let is_letter = |sign: &char| sign.is_alphabetic() && grid::mark(*sign).is_none();
    let letters: Vec<_> = text.chars().filter(is_letter).collect();
    let most = if letters.len() < FEWEST_ROWS { 1 } else { 2 };
    !text.contains(char::REPLACEMENT_CHARACTER) && distinct(letters) <= most
}

/// How many squares such as `b4` or `Qb4` the text has, whatever joins them.
fn chess_squares(text: &str) -> usize {
    let is_file = |before: &&str| {
        let word = before.rsplit(|sign: char| !sign.is_alphabetic()).next().unwrap_or("");
        matches!(word.as_bytes(), [_] | [b'Q' | b'q', _])
    };
    text.split(|sign: char| sign.is_ascii_digit()).rev().skip(1).filter(is_file).count()
}

fn distinct<T: Ord>(mut items: Vec<T>) -> usize {
    items.sort_unstable();
    items.dedup();
    items.len()
}
