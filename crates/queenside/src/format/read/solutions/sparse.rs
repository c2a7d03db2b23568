//! A solution of a variant that leaves rows or columns empty: columns, chess squares or a grid.
//!
//! The other forms learn much from there being one queen in each row and column. This one cannot,
//! so it takes only rows of exactly the board's length, and only the usual marks.

use super::entry::Entry;
use super::feed::{Doubt, Feed, Form};
use super::{grid, table};
use crate::Result;
use crate::board::Shape;
use crate::error::{Fault, reason};
use crate::format::InputFormat;
use crate::format::read::prose::Statement;
use crate::format::read::row::{Cell, Row};
use crate::format::read::token::{chess, first_cell};
use crate::format::read::{ReadOptions, square};

const GAP: Cell = Cell::of_mark('_');

pub(super) struct Sparse {
    spelling: Spelling,
    shape: Shape,
    /// The marks beside the queens. A row of only strokes is data if it has no others.
    marks: Vec<Cell>,
}

#[derive(Clone, Copy, PartialEq)]
enum Spelling {
    Columns,
    Chess,
    Grid,
    Chequered,
}

impl Sparse {
    /// The form, its first row and its header, if the rows or `size` show the height.
    ///
    /// If they do not show it, they are refused where other forms would take too small a board.
    pub fn find<'a>(
        head: &'a [Row],
        size: Option<usize>,
        options: &ReadOptions,
    ) -> Result<Option<(Self, &'a Row, Option<&'a Row>)>> {
        let is_written = |row: &&Row| !row.cells.is_empty() && !row.is_strokes();
        let written = head.iter().filter(is_written).filter(|row| row.lone.is_none());
        let mut marks = Vec::from_iter(
            written.flat_map(|row| &row.cells).copied().filter(|cell| cell.is_in("_-")),
        );
        marks.extend(head.iter().all(|row| !is_written(&row) || row.lone.is_some()).then_some(GAP));
        marks.sort_unstable();
        marks.dedup();

        let is_data = |row: &&Row| {
            let is_number =
                row.lone.is_some() && (row.has_words() || !may_be_row(row, size, options));
            !row.cells.is_empty() && !is_number && (!row.is_strokes() || uses_only(row, &marks))
        };
        let data = Vec::from_iter(
            head.iter().filter(is_data).filter(|row| !row.has_words() || row.cells.len() > 1),
        );
        let chequered = head.windows(2).find(|pair| grid::is_chequered(&pair[1]));
        let header =
            chequered.map(|pair| &pair[0]).filter(|row| table::header_width(row).is_some());
        let data =
            &data[data.partition_point(|row| header.is_some_and(|top| row.line <= top.line))..];
        let Some(&first) = data.first() else { return Ok(None) };

        let spelling = match options.format {
            None | Some(InputFormat::Grid) if header.is_some() => Spelling::Chequered,
            None | Some(InputFormat::Squares)
                if ranks(first).is_some_and(|all| all.iter().any(Option::is_some)) =>
            {
                Spelling::Chess
            }
            None if is_grid(data, size, options) => Spelling::Grid,
            Some(InputFormat::Grid) => Spelling::Grid,
            None | Some(InputFormat::Columns) if first.is_columns() => Spelling::Columns,
            _ => return Ok(None),
        };
        let height = match size.or_else(|| height(spelling, data, header, options)) {
            Some(height) => height,
            None if spelling == Spelling::Grid || reaches_past_its_count(first) => {
                return Err(Fault::AmbiguousSize(reason::UNKNOWN_HEIGHT).at(first.line));
            }
            None => return Ok(None),
        };
        let shape = options.variant.shape(height);
        // Pairs of numbers would pass for the columns of two rows.
        let form = Self { spelling, shape, marks };
        Ok((size.is_some() || shape.queens <= height).then_some((form, first, header)))
    }

    pub fn format(&self) -> InputFormat {
        match self.spelling {
            Spelling::Columns => InputFormat::Columns,
            Spelling::Chess => InputFormat::Squares,
            Spelling::Grid | Spelling::Chequered => InputFormat::Grid,
        }
    }

    fn read_columns(&self, mut row: Row, feed: &Feed) -> Result<Entry> {
        row.unpack();
        if row.is_string() || !row.is_columns() {
            return Err(feed.notes.refuse(&row));
        }
        if !row.fits(self.shape.height) {
            let fault = Fault::WrongSize { found: row.cells.len(), expected: self.shape.height };
            return Err(fault.at(row.line));
        }
        row.cells.resize(self.shape.height, GAP);
        Ok(Entry::of_columns(row.line, row.cells))
    }

    fn read_chess(&self, row: &Row, feed: &Feed) -> Result<Entry> {
        let named = ranks(row).ok_or_else(|| feed.notes.refuse(row))?.into_iter().flatten();
        let squares = named.map(|pair| square::ranked(pair, self.shape)).collect::<Result<_, _>>();
        let squares = squares.map_err(|fault| fault.at(row.line))?;
        Ok(Entry::of_squares(row.line, squares, self.shape.height))
    }

    fn read_grid(&self, mut row: Row, feed: &mut Feed) -> Result<Entry> {
        let (Shape { height, width, .. }, mut entry) = (self.shape, Entry::new(row.line));
        loop {
            let cells = match &feed.notes.pattern.header {
                Some(header) => grid::aligned(&row, header)?,
                None if row.is_squares() && !row.cells.contains(&Cell::EMPTY) => row.cells.clone(),
                None => return Err(feed.notes.refuse(&row)),
            };
            // A grid of one column looks like a single row once it stands in brackets.
            if cells.len() != width && !(width == 1 && row.is_list && cells.len() == height) {
                return Err(Fault::Ragged { found: cells.len(), expected: width }.at(row.line));
            }
            for cells in cells.chunks(width) {
                entry.push_row((0..width).filter(|&at| cells[at].is_queen()));
            }
            let rows = entry.columns.len();
            if rows >= height {
                return Ok(entry);
            }
            let next = feed.go_on(&row, self)?;
            row = next.ok_or(Fault::of_height(rows, height, width).at(entry.line))?;
        }
    }
}

impl Form for Sparse {
    fn size(&self) -> Option<usize> {
        Some(self.shape.height)
    }

    fn suits_any_shape(&self) -> bool {
        true
    }

    fn claims(&self, row: &Row, _: Option<usize>) -> bool {
        let fits = match self.spelling {
            Spelling::Columns => {
                row.is_columns() && !row.is_string() && row.fits(self.shape.height)
            }
            Spelling::Chess => ranks(row).is_some(),
            Spelling::Grid | Spelling::Chequered => row.is_squares() && row.fits(self.shape.width),
        };
        let is_marked = !row.is_strokes() || uses_only(row, &self.marks);
        fits && is_marked && row.lone.is_none() && !row.cells.is_empty()
    }

    fn suspects(&self, row: &Row, said: &Statement) -> Option<Doubt> {
        let is_chess = row.text.trim_start().get(..2).and_then(chess).is_some();
        let is_cell =
            first_cell(&row.text).is_some_and(|cell| cell.is_in("._") && !said.is_measure);
        ((is_chess || is_cell) && !row.is_strokes()).then_some(Doubt::Now)
    }

    fn read(&self, first: Row, feed: &mut Feed) -> Result<Entry> {
        match self.spelling {
            Spelling::Columns => self.read_columns(first, feed),
            Spelling::Chess => self.read_chess(&first, feed),
            Spelling::Grid | Spelling::Chequered => self.read_grid(first, feed),
        }
    }
}

fn uses_only(row: &Row, marks: &[Cell]) -> bool {
    row.cells.iter().all(|cell| marks.contains(cell))
}

/// Whether a number alone may be a row of a matrix, or the column of the only row.
fn may_be_row(row: &Row, size: Option<usize>, options: &ReadOptions) -> bool {
    let width = options.variant.width.or(size);
    size == Some(1)
        || row.is_squares() && width.map_or(row.cells.len() > 1, |width| row.fits(width))
}

/// Whether the rows are a grid. Spaced zeros and ones are, unless a row is empty as in `1 _ _ _`.
fn is_grid(data: &[&Row], size: Option<usize>, options: &ReadOptions) -> bool {
    let (first, width) = (data[0], options.variant.width.or(size));
    let cells = || data.iter().filter(|row| row.lone.is_none()).flat_map(|row| &row.cells);
    let has_signs = cells().any(|cell| cell.is_square() && !cell.is_column() || cell.is_in("."));
    let fits = width.is_none_or(|width| first.fits(width) || width == 1 && has_signs);
    first.is_squares()
        && fits
        && (first.is_string() || has_signs || cells().all(|cell| cell.is_in("01")))
}

/// The rank and the file of each chess square in the row, with `None` for each `_`.
fn ranks(row: &Row) -> Option<Vec<Option<[usize; 2]>>> {
    let words = row.text[row.label_len..].split(|sign| " \t,;\"'[]()".contains(sign));
    let square = |word| match word {
        "_" => Some(None),
        _ => chess(word).map(|(file, rank)| Some([rank, file])),
    };
    words.filter(|word| !word.is_empty()).map(square).collect()
}

/// Whether the row is chess squares that need more ranks or files than there are squares.
fn reaches_past_its_count(row: &Row) -> bool {
    let all = row.chess_squares().unwrap_or_default();
    all.iter().any(|&[rank, file]| rank.max(file + 1) > all.len())
}

/// The number of rows of the first solution, if it shows beyond doubt.
fn height(
    spelling: Spelling,
    data: &[&Row],
    header: Option<&Row>,
    options: &ReadOptions,
) -> Option<usize> {
    let first = data[0];
    match spelling {
        Spelling::Columns => (first.padding == 0).then_some(first.cells.len()),
        Spelling::Chess => {
            let squares = ranks(first)?;
            let is_in_place =
                |(square, rank): (&Option<[usize; 2]>, _)| square.is_none_or(|at| at[0] == rank);
            squares.iter().rev().zip(1..).all(is_in_place).then_some(squares.len())
        }
        Spelling::Grid | Spelling::Chequered => {
            let Some(width) = options.variant.width else {
                return header.map_or(Some(first.cells.len()), table::header_width);
            };
            let is_next = |pair: &&[&Row]| !pair[0].closes && pair[1].line <= pair[0].line + 1;
            let rows = 1 + data.windows(2).take_while(is_next).count();
            // Several square grids may stand with nothing between them, or with a line between rows.
            let is_clear = header.is_some()
                || first.is_list
                || rows > 1 && (rows == width || !rows.is_multiple_of(width));
            (is_clear && first.cells.len() > 1).then_some(rows)
        }
    }
}
