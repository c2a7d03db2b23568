//! Grids: a line for each row, and a mark for each square.

use super::{Fault, board, line};
use crate::{Board, Result};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Mark {
    Free,
    Queen,
    Blocked,
    /// Blocked in a board; in a solution without another queen mark, a queen.
    Star,
}

pub(super) fn mark(character: char) -> Option<Mark> {
    match character {
        '.' | '_' | '-' | '0' => Some(Mark::Free),
        'Q' | 'q' | '♛' | '♕' | '1' => Some(Mark::Queen),
        '#' | 'X' | 'x' => Some(Mark::Blocked),
        '*' => Some(Mark::Star),
        _ => None,
    }
}

/// One line of a grid.
#[derive(Default)]
pub(super) struct Row {
    /// The squares that are not free, each with its column.
    pub marks: Vec<(usize, Mark)>,
    /// The number of cells.
    pub width: usize,
    /// The number of cells without the empty ones at the end, which may be a spreadsheet's padding.
    used: usize,
    /// The number of cells that are not empty.
    filled: usize,
}

impl Row {
    pub fn parse(text: &str) -> Result<Self, Fault> {
        let mut row = Self::default();
        let is_square = |cell: &str| cell.chars().nth(1).is_none();
        match line::delimited(text) {
            Some(cells) if cells.clone().all(is_square) => {
                for cell in cells {
                    match cell.chars().next() {
                        Some(character) => row.push(character)?,
                        None => row.width += 1,
                    }
                }
            }
            _ => line::cells(text).flat_map(str::chars).try_for_each(|square| row.push(square))?,
        }
        Ok(row)
    }

    fn push(&mut self, character: char) -> Result<(), Fault> {
        let expected = "a square: Q for a queen, . for a free one or # for a blocked one";
        let unknown = || Fault::unexpected(expected, &character.to_string());
        match mark(character).ok_or_else(unknown)? {
            Mark::Free => {}
            mark => self.marks.push((self.width, mark)),
        }
        self.width += 1;
        self.filled += 1;
        self.used = self.width;
        Ok(())
    }

    pub fn is_blank(&self) -> bool {
        self.filled == 0
    }

    /// Whether the row spells out its free squares, so that any empty cells are padding.
    pub fn is_spelled_out(&self) -> bool {
        self.filled == self.used && (self.used > self.marks.len() || self.used == self.width)
    }

    /// The size of the board, going by this row alone.
    pub fn likely_size(&self) -> usize {
        if self.is_spelled_out() { self.used } else { self.width }
    }

    pub fn fits(&self, size: usize) -> bool {
        (self.used..=self.width).contains(&size)
    }

    pub fn require(&self, size: usize) -> Result<(), Fault> {
        let ragged = Fault::Ragged { found: self.likely_size(), expected: size };
        if self.fits(size) { Ok(()) } else { Err(ragged) }
    }
}

/// Reads a board from numbered lines, of which there is at least one.
pub(super) fn board(lines: &[(usize, &str)], mut size: Option<usize>) -> Result<Board> {
    let parse = |&(at, text): &(usize, &str)| Ok((at, Row::parse(text).map_err(|f| f.at(at))?));
    let mut rows = lines.iter().map(parse).collect::<Result<Vec<_>>>()?;
    let (start, model) = rows.iter().find(|(_, row)| !row.is_blank()).unwrap_or(&rows[0]);
    let (start, spelled_out) = (*start, !model.is_blank() && model.is_spelled_out());
    let written = rows.iter().filter(|(_, row)| !row.is_blank()).count();
    let width = match size {
        Some(size) if model.fits(size) => size,
        _ if spelled_out && written == model.used => written,
        _ if model.width <= rows.len() => model.width,
        _ => model.likely_size(),
    };
    // Where empty cells cannot be rows, lines of them are only spacing.
    rows.retain(|(_, row)| !row.is_blank() || (written < width && row.fits(width)));
    for (at, row) in &rows {
        row.require(width).map_err(|fault| fault.at(*at))?;
    }
    if size.is_none() && rows.len() < width && rows.iter().all(|(_, row)| row.fits(rows.len())) {
        let doubt = "the grid is wider than high: it has spare empty cells, or lacks empty rows";
        return Err(Fault::AmbiguousSize(doubt).at(start));
    }
    trim_spacing(&mut rows, width).map_err(|fault| fault.at(start))?;

    let mut board = board::with_conditions(&mut size, width).map_err(|fault| fault.at(start))?;
    for (index, (_, row)) in rows.iter().enumerate() {
        for &(column, mark) in &row.marks {
            match mark {
                Mark::Queen => board.place((index, column))?,
                _ => board.block((index, column))?,
            };
        }
    }
    Ok(board)
}

/// Leaves `size` rows, if there is just one way to do so by dropping empty ones from the ends.
fn trim_spacing(rows: &mut Vec<(usize, Row)>, size: usize) -> Result<(), Fault> {
    let above = rows.iter().take_while(|(_, row)| row.is_blank()).count();
    let below = rows[above..].iter().rev().take_while(|(_, row)| row.is_blank()).count();
    let not_square = Fault::NotSquare { rows: rows.len(), columns: size };
    let surplus = rows.len().checked_sub(size).filter(|&surplus| surplus <= above + below);
    let surplus = surplus.ok_or(not_square)?;
    let (fewest_above, most_above) = (surplus.saturating_sub(below), surplus.min(above));
    if fewest_above != most_above {
        return Err(Fault::Ambiguous(
            "the empty rows above and below the grid may be part of it or not; delete the spare ones",
        ));
    }
    rows.drain(..most_above);
    rows.truncate(size);
    Ok(())
}
