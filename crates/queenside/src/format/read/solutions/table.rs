//! The numbers around data that are no part of it: a header, and a number before each row.

use fixedbitset::FixedBitSet;

use super::grid;
use crate::error::{Fault, reason};
use crate::format::InputFormat::{self, Columns, Numbered, Table};
use crate::format::read::prose;
use crate::format::read::row::{Cell, FEWEST_ROWS, Row, is_letter, numbers, words};
use crate::{Board, Result};

/// How many columns the row names, if it numbers them in order.
pub(super) fn header_width(row: &Row) -> Option<usize> {
    let mut names: Box<dyn Iterator<Item = usize>> = match row.label_len > 0 || row.is_packed {
        true => Box::new(numbers(&row.text)),
        false => Box::new(row.cells.iter().filter_map(|cell| cell.number())),
    };
    // A name after the numbered ones belongs to a column that is no queen's.
    let is_plain = !row.is_list
        && words(if row.is_chess { &row.text } else { row.label() }).len() <= 2
        && !ends_in_name(row);
    let start = names.next().filter(|&start| start <= 1 && is_plain)?;
    names.try_fold(1, |width, name| (name == start + width).then_some(width + 1))
}

/// The header, which may be the first row of data or the row above it, and the data under it.
pub(super) fn split_header<'a, 'b>(
    rows: &[&'a Row],
    data: &'b [&'a Row],
    format: Option<InputFormat>,
) -> (Option<&'a Row>, &'b [&'a Row]) {
    let Some((&top, below)) = data.split_first() else { return (None, data) };
    let is_named = format == Some(Table) && header_width(top).is_some() && !below.is_empty();
    if is_named || is_header(top, below) {
        return (Some(top), below);
    }
    let above = rows.iter().copied().rfind(|row| row.line < top.line);
    (above.filter(|row| is_header(row, data)), data)
}

/// Whether the row is a header, and not the wrong solution `1 2 3 4`.
fn is_header(row: &Row, below: &[&Row]) -> bool {
    let width = header_width(row).filter(|_| !row.text.contains(':'));
    let (Some(width), [next, ..]) = (width, below) else { return false };
    let is_named = row.has_words() && row.cells.len() < width
        || row.cells.iter().any(|cell| cell.mark().is_some());
    let is_above_grid = below.len() >= FEWEST_ROWS && grid::starts(below, false);
    match next.cells.len().saturating_sub(width) {
        _ if grid::is_chequered(next) => !row.has_words(),
        _ if width < FEWEST_ROWS || next.is_chess => false,
        0 => next.fits(width) && (is_named || is_above_grid),
        labels => labels == 1 || labels == 2 && grid::starts(below, true),
    }
}

/// Whether the first cell of each row only numbers it. `size` is the n that is stated.
pub(super) fn is_numbered(data: &[&Row], size: Option<usize>) -> Result<bool> {
    let width = data[0].cells.len();
    let rows =
        data.iter().take_while(|row| row.lone.is_none() && (row.fits(width) || row.padding > 0));
    let rows: Vec<_> = rows.copied().collect();
    let labels: Vec<_> = rows.iter().map_while(|row| row.cells.first()?.number()).collect();
    // The rows of a grid may count down, as ranks do.
    if let [a, b, c, ..] = labels[..]
        && (a + 1 == b && b + 1 == c || a == b + 1 && b == c + 1)
        && data[0].width() > FEWEST_ROWS
        && (0..2).all(|at| grid::starts(&rows[at..], true))
    {
        return Ok(true);
    }
    let counts_up = labels
        .first()
        .is_some_and(|&first| first <= 1 && labels.iter().copied().eq(first..first + rows.len()));
    if !counts_up || width <= FEWEST_ROWS || size == Some(width) {
        return Ok(false);
    }
    // Either way of reading gives rows of distinct columns. The one that gives more is meant.
    let distinct =
        |skipped| rows.iter().filter(|row| permutation(&row.cells[skipped..]).is_some()).count();
    match rows[..] {
        [row] if distinct(0) == 0 && is_solution(&row.cells[1..]) => {
            let doubt = reason::NUMBER_OR_COLUMN;
            Err(Fault::AmbiguousFormat(doubt, [Numbered, Columns]).at(row.line))
        }
        [_] => Ok(false),
        _ => Ok(distinct(1) > distinct(0) || rows.len() > width + 1),
    }
}

/// Above right solutions, `0,1,2,3` and `Row: 1 2 3 4` may be a header or a wrong solution. So may
/// such a row that comes again with each solution. Above numbered rows, it is a damaged header.
pub(super) fn require_clear_start(data: &[&Row], size: Option<usize>) -> Result<()> {
    let (top, text) = (data[0], data[0].text.trim());
    if data.len() > 2 && data[1].is_columns() && matches!(is_numbered(&data[1..], size), Ok(true)) {
        return Err(top.unexpected(reason::WHOLE_HEADER));
    }
    let is_tabular = text.starts_with("0,1,2,3") || text.contains("  ") || text.contains('|');
    let is_right = || data.len() > 1 && data[1..].iter().all(|row| is_solution(&row.cells));
    let is_named = || top.has_words() && !prose::read(top.label(), None).names_solution;
    let is_again = |at: usize| data.get(at).is_some_and(|row| row.cells == top.cells);
    let is_repeated = is_again(2) && !is_again(1);
    let counts_up = top.cells.windows(2).all(|pair| pair[0] < pair[1]);
    if counts_up
        && (is_repeated || (is_tabular && header_width(top).is_some() || is_named()) && is_right())
    {
        let doubt = reason::HEADER_OR_SOLUTION;
        return Err(Fault::AmbiguousFormat(doubt, [Table, Columns]).at(top.line));
    }
    Ok(())
}

/// Under `q1,q2,q3,q4,time`, the last number of each row would pass for a queen's.
pub(super) fn require_only_queens(rows: &[&Row], first: &Row) -> Result<()> {
    let Some(above) = rows.iter().rfind(|row| row.line < first.line) else { return Ok(()) };
    let start = numbers(&above.text).next().filter(|&start| start <= 1).unwrap_or(0);
    let named = numbers(&above.text).zip(start..).take_while(|(name, due)| name == due).count();
    match ends_in_name(above) && (FEWEST_ROWS..first.cells.len()).contains(&named) {
        true => Err(above.unexpected(reason::HEADER)),
        _ if is_wrapped(above, first) => Err(above.unexpected(reason::WHOLE_HEADER)),
        _ => Ok(()),
    }
}

/// pandas ends a header in a backslash if more columns follow in a second part of the table.
fn is_wrapped(header: &Row, first: &Row) -> bool {
    let text = header.text.trim_end();
    text.starts_with("  ")
        && text.ends_with("  \\")
        && text.split_whitespace().count() == first.cells.len()
}

fn ends_in_name(row: &Row) -> bool {
    row.text.trim_end_matches([' ', '\t', '|', '"']).ends_with(is_letter)
}

/// The columns, from 0, if the cells have each just once.
fn permutation(cells: &[Cell]) -> Option<Vec<u32>> {
    let base = cells.iter().min()?.number().filter(|&base| base <= 1)?;
    let mut seen = FixedBitSet::with_capacity(cells.len());
    let columns = cells.iter().map(|cell| Some(cell.number()? - base));
    columns.map(|at| Some(at.filter(|&at| at < cells.len() && !seen.put(at))? as u32)).collect()
}

pub(super) fn is_solution(cells: &[Cell]) -> bool {
    let board = Board::new(cells.len());
    permutation(cells)
        .is_some_and(|columns| board.is_ok_and(|board| board.verify(&columns).is_ok()))
}
