//! Finds out which format a board file has.

use std::io::Read;

use super::fault::quote;
use super::line::{self, Kind};
use super::source::Source;
use super::{Fault, ReadOptions, chess, columns, grid, parameters};
use crate::format::Base;
use crate::{Board, Result, limits};

/// Enough for a grid of n = 16,000, and an end to endless input.
const MOST_BYTES: usize = 256 << 20;

/// Reads a board with its conditions: a grid, a line of columns, chess squares, a CSPLib parameter file, MiniZinc
/// data or PyCSP3 JSON. The text is UTF-8, or UTF-16 with a byte-order mark.
///
/// ```
/// use queenside::format::{ReadOptions, read_board};
///
/// let board = read_board(".Q..\n....\n..#.\n....\n".as_bytes(), &ReadOptions::new())?;
/// assert!(board.queens().eq([(0, 1).into()]) && board.forbids((2, 2)));
/// # Ok::<(), queenside::Error>(())
/// ```
///
/// # Errors
///
/// [`BadInput`](crate::Error::BadInput) with the line and the cause, or [`Io`](crate::Error::Io).
pub fn read_board(input: impl Read, options: &ReadOptions) -> Result<Board> {
    let text = Source::new(input).into_text(MOST_BYTES)?;
    if parameters::matches(&text) {
        return parameters::board(&text, options);
    }
    let board = drawn_board(&text, options)?;
    match options.diagonals {
        Some(wanted @ 1..) => Err(Fault::Diagonals { wanted, listed: 0 }.into()),
        _ => Ok(board),
    }
}

/// A grid or a line of columns, with whatever stands above it.
fn drawn_board(text: &str, options: &ReadOptions) -> Result<Board> {
    let matters = |text: &str| !text.trim_matches(' ').is_empty() && !text.starts_with(line::FENCE);
    let all = || (1..).zip(text.lines()).filter(|(_, text)| matters(text));
    let (mut size, mut stated) = (options.size, None);
    let mut state = |at, found| {
        stated = Some(found);
        line::agree(&mut size, found, limits::BOARD).map_err(|fault| fault.at(at))
    };
    let mut lines = Vec::new();
    let mut has_data = false;
    for (at, text) in all() {
        match if has_data { Kind::Data } else { line::classify(text) } {
            Kind::Size(found) => state(at, found).map(|()| lines.clear())?,
            Kind::Words | Kind::Total(_) => lines.clear(),
            kind => {
                has_data |= kind == Kind::Data;
                lines.push((at, text));
            }
        }
    }

    let is_written = |(_, text): &(usize, &str)| line::cells(text).next().is_some();
    if let Some(index) = lines.iter().position(is_written) {
        let (at, first) = lines[index];
        let second = lines[index + 1..].iter().copied().find(is_written);
        if let Some((at, _)) = second.filter(|&(_, second)| are_columns(first, second)) {
            let (expected, found) = ("one line of columns for a board", "a second".to_owned());
            return Err(Fault::Unexpected { expected, found }.at(at));
        }
        if columns::packed(first).is_some_and(|digits| options.size == Some(digits.len())) {
            return Err(Fault::unexpected("spaces between a board's columns", first).at(at));
        }
        let leading = match second.or(lines.get(index + 1).copied()) {
            Some((_, second)) => line::leading_size(first, second),
            // Alone, a number is n unless it can be a column.
            None => {
                let cells = line::delimited(first).map_or(1, Iterator::count);
                line::lone_number(first).filter(|&size| size > cells)
            }
        };
        if let Some(found) = leading.filter(|&size| size == 0 || !first.starts_with('0')) {
            state(at, found)?;
            lines.drain(..=index);
        }
    }

    let written: Vec<_> = lines.iter().copied().filter(is_written).take(2).collect();
    match (&written[..], stated, all().next()) {
        ([], Some(size), _) => Board::new(size),
        ([], None, _) if lines.len() > 1 && !text.trim().is_empty() => grid::board(&lines, size),
        ([], None, Some((at, first))) if !text.trim().is_empty() => {
            Err(Fault::UnknownFormat { found: quote(first) }.at(at))
        }
        ([], None, _) => Err(Fault::Empty.into()),
        (&[(_, text), ..], ..) if is_chess(text) => chess_board(&lines, size),
        (&[(at, text)], ..) if is_columns(text, lines.len()) => {
            columns::board(at, text, size, options.base.unwrap_or(Base::One))
        }
        _ => grid::board(&lines, size),
    }
}

/// Whether both lines are columns, and the first can be neither n nor the row of a grid.
fn are_columns(first: &str, second: &str) -> bool {
    let is_list = |text| columns::matches(text) && line::cells(text).count() > 1;
    (is_list(first) && is_list(second) && grid::Row::parse(first).is_err())
        || (columns::packed(first).is_some() && columns::packed(second).is_some())
}

fn is_chess(text: &str) -> bool {
    line::cells(text).next().and_then(chess::parse).is_some() && grid::Row::parse(text).is_err()
}

/// Given queens as chess squares. Ranks count from the bottom, so they mean nothing without n.
fn chess_board(lines: &[(usize, &str)], mut size: Option<usize>) -> Result<Board> {
    let doubt = "chess squares do not show how large the board is";
    let found = size.ok_or_else(|| Fault::AmbiguousSize(doubt).at(lines[0].0))?;
    let mut board = with_conditions(&mut size, found)?;
    for &(at, text) in lines {
        for name in line::cells(text) {
            board.place(chess::named(name, found).map_err(|fault| fault.at(at))?)?;
        }
    }
    Ok(board)
}

/// Whether the only line with anything in it is columns, among `lines` that may be empty rows.
fn is_columns(text: &str, lines: usize) -> bool {
    match grid::Row::parse(text) {
        Ok(row) => columns::matches(text) && (lines == 1 || lines < row.width || row.width == 1),
        Err(_) => text.contains(|character: char| character.is_ascii_digit()),
    }
}

/// The board, so far empty, of a file whose squares show that n is `found`.
pub(super) fn with_conditions(size: &mut Option<usize>, found: usize) -> Result<Board, Fault> {
    line::agree(size, found, limits::CONDITIONS)?;
    Ok(Board::new(found).expect("the limit for conditions is the lower one"))
}
