//! One placement as it is written.

use fixedbitset::FixedBitSet;

use crate::board::Queens;
use crate::format::read::row::{Cell, FEWEST_ROWS};
use crate::{Line, Square, Violation};

#[derive(Default)]
pub(super) struct Entry {
    pub line: usize,
    /// One for each row. Those of empty rows mean nothing.
    pub columns: Vec<u32>,
    /// Whether the columns are numbers of the text, whose base is still to be settled.
    pub is_numbered: bool,
    gaps: FixedBitSet,
    /// The queens that are not the first of their row.
    extras: Vec<Square>,
}

impl Entry {
    pub fn new(line: usize) -> Self {
        Self { line, ..Self::default() }
    }

    /// The cells become the columns in place, as they may fill much of the memory.
    pub fn of_columns(line: usize, cells: Vec<Cell>) -> Self {
        let gaps: FixedBitSet = (0..cells.len()).filter(|&at| cells[at].mark().is_some()).collect();
        let columns = cells.into_iter().map(|cell| cell.number().unwrap_or(0) as u32).collect();
        Self { line, columns, is_numbered: true, gaps, extras: Vec::new() }
    }

    /// Squares name their rows, so they may come in any order.
    pub fn of_squares(line: usize, mut squares: Vec<Square>, size: usize) -> Self {
        squares.sort_unstable();
        squares.dedup();
        let (mut entry, mut rest) = (Self::new(line), &squares[..]);
        for row in 0..size {
            let queens;
            (queens, rest) = rest.split_at(rest.partition_point(|queen| queen.row == row));
            entry.push_row(queens.iter().map(|queen| queen.column));
        }
        entry
    }

    /// Adds a row with queens in these columns.
    pub fn push_row(&mut self, columns: impl IntoIterator<Item = usize>) {
        let row = self.columns.len();
        let mut queens = columns.into_iter().map(|column| Square::new(row, column));
        let first = queens.next();
        self.gaps.extend(first.is_none().then_some(row));
        self.extras.extend(queens);
        self.columns.push(first.map_or(0, |queen| queen.column as u32));
    }

    /// The first of `size` rows that has no queen or several.
    pub fn flaw(&self, size: usize) -> Option<Violation> {
        let gap = self.gaps.minimum().unwrap_or(self.columns.len());
        match self.extras.first().filter(|extra| extra.row < gap) {
            Some(&extra) => {
                Some(Violation::Attack(self.queens().first_of(extra.row)?, extra, Line::Row))
            }
            None => (gap < size).then_some(Violation::EmptyRow(gap)),
        }
    }

    /// Whether its numbers suit a much smaller board, as those of two solutions on one line do, or
    /// a variable for each square.
    pub fn is_overlong(&self) -> bool {
        let rows = self.columns.len();
        let distinct = || FixedBitSet::from_iter(self.queens().iter().map(|queen| queen.column));
        let nonzero = self.columns.iter().filter(|&&column| column > 0).count();
        // A search that got stuck leaves zeros at the end, and uses few columns too.
        let is_stuck = self.extras.is_empty() && self.columns.ends_with(&[0, 0]);
        let is_narrow = || {
            2 * self.highest_column() <= rows
                && !is_stuck
                && distinct().count_ones(..) >= FEWEST_ROWS
        };
        self.is_numbered && ((FEWEST_ROWS..=rows.isqrt()).contains(&nonzero) || is_narrow())
    }

    pub fn highest_column(&self) -> usize {
        self.queens().iter().map(|queen| queen.column).max().unwrap_or(0)
    }

    pub fn queens(&self) -> Queens<'_> {
        Queens { columns: &self.columns, gaps: &self.gaps, extras: &self.extras }
    }

    /// Takes the text's numbers to start at 1. Returns whether a 0 made a row empty.
    pub fn count_from_one(&mut self) -> bool {
        if !self.is_numbered {
            return false;
        }
        let gaps = self.gaps.count_ones(..);
        self.gaps.extend((0..self.columns.len()).filter(|&row| self.columns[row] == 0));
        self.columns.iter_mut().for_each(|column| *column = column.saturating_sub(1));
        self.extras.iter_mut().for_each(|queen| queen.column = queen.column.saturating_sub(1));
        self.gaps.count_ones(..) > gaps
    }
}
