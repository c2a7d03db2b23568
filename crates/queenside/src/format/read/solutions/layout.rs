//! Chooses the form of a file, once, from the structure of its first rows.

use super::columns::{Columns, is_labelled_solution};
use super::feed::Form;
use super::grid::{self, Grid};
use super::model::{self, Model};
use super::notes::Pattern;
use super::sparse::Sparse;
use super::squares::{self, SquareList};
use super::table;
use crate::Result;
use crate::format::InputFormat as Format;
use crate::format::read::row::{FEWEST_ROWS, Row};
use crate::format::read::{ReadOptions, prose};

/// Gives nothing if no row is data. `size` is the n that is known.
pub(super) fn choose(
    head: &[Row],
    size: Option<usize>,
    options: &ReadOptions,
) -> Result<Option<(Box<dyn Form>, Pattern)>> {
    let rows: Vec<_> = head.iter().filter(|row| !row.is_rule()).collect();
    if let (Some(first), None | Some(Format::Sat)) = (model::find(&rows), options.format) {
        return Ok(Some((Box::new(Model(options.variant)), pattern(&rows, first, Format::Sat))));
    }
    let mut titles = rows.iter().take_while(|row| row.cells.len() < 2 || row.lone.is_some());
    let size = size.or_else(|| titles.find_map(|row| prose::read(&row.text, None).size));
    let full = choose_full(&rows, size, options);
    if !options.variant.has_numbers() {
        return full;
    }
    let is_full = |size| options.variant.shape(size).is_permutation();
    let format = full.as_ref().ok().and_then(|chosen| chosen.as_ref()?.1.format);
    // Without n, a solution's number or a pair would pass for columns.
    if size.is_none() && matches!(format, Some(Format::Numbered | Format::Table)) {
        return full;
    }
    match Sparse::find(head, size, options)? {
        Some((form, first, header)) if form.size().is_some_and(|size| !is_full(size)) => {
            let header = header.map(|row| row.text.clone());
            let pattern =
                Pattern { header, width: form.size(), ..pattern(&rows, first, form.format()) };
            Ok(Some((Box::new(form), pattern)))
        }
        _ => full,
    }
}

/// For solutions that have a queen in every row and in every column.
fn choose_full(
    rows: &[&Row],
    size: Option<usize>,
    options: &ReadOptions,
) -> Result<Option<(Box<dyn Form>, Pattern)>> {
    let data = find_data(rows, size);
    let (header, data) = table::split_header(rows, &data, options.format);
    let Some(&first) = data.first() else { return Ok(None) };
    let width = header.and_then(table::header_width);
    let is_numbered = match (options.format, width) {
        (Some(Format::Numbered), _) => true,
        (None | Some(Format::Grid | Format::Table), Some(width)) => first.cells.len() > width,
        (None | Some(Format::Grid), None) => table::is_numbered(data, size)?,
        _ => false,
    };
    // Some programs give each solution twice: as columns, and under them as a grid.
    let is_grid = |at| at < data.len() && grid::starts(&data[at..], is_numbered);
    let is_captioned = !is_grid(0) && data.len() > FEWEST_ROWS && (1..FEWEST_ROWS).all(is_grid);
    let chequered = width.filter(|_| grid::is_chequered(first)).map(Grid::chequered);
    let format = options.format.unwrap_or(match first {
        _ if chequered.is_some() => Format::Grid,
        _ if squares::starts(data, size) => Format::Squares,
        _ if is_grid(0) || is_captioned => Format::Grid,
        _ if header.is_some() => Format::Table,
        _ if is_numbered => Format::Numbered,
        Row { lone: Some(_), cells, .. } if cells.len() > 1 => Format::Packed,
        _ => Format::Columns,
    });
    if matches!(format, Format::Columns | Format::Numbered | Format::Table) {
        table::require_only_queens(rows, first)?;
    }
    if (format, options.format) == (Format::Columns, None) {
        table::require_clear_start(data, size)?;
    }
    let mut pattern = pattern(rows, first, format);
    (pattern.width, pattern.header) = (size, header.map(|row| row.text.clone()));
    let form: Box<dyn Form> = match format {
        Format::Grid => {
            let data = &data[is_captioned.into()..];
            (pattern.label, pattern.is_numbered) = (data[0].wording(), data[0].is_numbered());
            Box::new(chequered.map_or_else(|| Grid::new(data, is_numbered, size), Ok)?)
        }
        Format::Squares => Box::new(SquareList::new(data, options.base, size)),
        Format::Sat => Box::new(Model(options.variant)),
        _ => {
            pattern.width.get_or_insert(first.cells.len().saturating_sub(is_numbered.into()));
            Box::new(Columns::new(first, is_numbered, format == Format::Packed))
        }
    };
    Ok(Some((form, pattern)))
}

fn pattern(rows: &[&Row], first: &Row, format: Format) -> Pattern {
    let above = rows.iter().rfind(|row| row.line < first.line && row.has_words());
    let heading = above.filter(|row| prose::read(&row.text, None).others.len() == 1);
    Pattern {
        format: Some(format),
        line: first.line,
        label: first.wording(),
        heading: heading.map(|row| row.wording()).unwrap_or_default(),
        is_numbered: first.is_numbered(),
        ..Pattern::default()
    }
}

/// The rows that are most plainly data. Those of few cells count only if there are no others.
fn find_data<'a>(rows: &[&'a Row], size: Option<usize>) -> Vec<&'a Row> {
    let is_wide = |at: &usize| match (rows[*at], rows[*at].cells.len()) {
        (Row { lone: Some(_), label_len: 0, .. }, _) => is_digits(rows, *at, size),
        (row @ Row { lone: Some(_), .. }, len) => len >= FEWEST_ROWS && is_labelled_solution(row),
        (row, len) if row.has_words() && !starts_lists(&rows[*at..]) => {
            len >= FEWEST_ROWS && row.cells.iter().any(|cell| cell.is_square() || cell.is_column())
        }
        (row, len) => len > 1 || len == 1 && row.padding > 1,
    };
    let is_one = |row: &Row| row.is_list || row.cells.len() == 1 && !row.has_words();
    let is_single = |row: &&Row| match row.lone {
        Some(lone) => {
            lone <= 1
                && !rows.iter().any(|row| row.lone.is_none() && is_one(row))
                && size.is_none_or(|n| n == 1)
                && (!row.has_words() || row.is_prompted())
        }
        None => is_one(row),
    };
    let wide: Vec<_> = (0..rows.len()).filter(is_wide).map(|at| rows[at]).collect();
    let may_assign = wide.iter().all(|row| row.cells.len() == 2);
    match (0..rows.len()).find(|&at| may_assign && squares::is_assignment(&rows[at..])) {
        Some(at) => rows[at..].to_vec(),
        None if wide.is_empty() => rows.iter().copied().filter(is_single).collect(),
        None => wide,
    }
}

/// Whether a line has several lists under one label, as in `Solution 1: (1,2) (2,4) …`.
fn starts_lists(rows: &[&Row]) -> bool {
    let is_list = |row: &Row| row.is_list && row.line == rows[0].line;
    matches!(rows, [first, next, ..] if is_list(first) && is_list(next) && !next.has_words())
}

/// Whether a number alone is a digit for each square or row. Otherwise it is n or a total.
fn is_digits(rows: &[&Row], at: usize, size: Option<usize>) -> bool {
    let len = rows[at].cells.len();
    let is_peer = |row: &&&Row| !row.has_words() && row.cells.len() > 1;
    let next = rows[at + 1..].iter().find(is_peer);
    let neighbours = [next, rows[..at].iter().rfind(is_peer)];
    len > 1
        && (rows[at].text.starts_with('0')
            || neighbours.iter().flatten().any(|row| row.cells.len() == len))
        || len >= size.unwrap_or(0).max(FEWEST_ROWS) && next.is_none_or(|row| row.lone.is_some())
}
