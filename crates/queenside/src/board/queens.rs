//! Queens as somebody put them down, rules or no rules.

use fixedbitset::FixedBitSet;

use super::Square;

/// A placement whose rows may have no queen, or several.
#[derive(Clone, Copy)]
pub(crate) struct Queens<'a> {
    /// The column of each row's first queen.
    pub columns: &'a [u32],
    /// The rows that have no queen, whatever `columns` says.
    pub gaps: &'a FixedBitSet,
    /// The other queens, row by row.
    pub extras: &'a [Square],
}

impl Queens<'_> {
    pub fn iter(self) -> impl Iterator<Item = Square> + Clone {
        let firsts = (0..self.columns.len()).filter_map(move |row| self.first_of(row));
        firsts.chain(self.extras.iter().copied())
    }

    pub fn first_of(self, row: usize) -> Option<Square> {
        let column = self.columns.get(row).filter(|_| !self.gaps.contains(row))?;
        Some(Square::new(row, *column as usize))
    }

    pub fn contains(self, square: Square) -> bool {
        self.first_of(square.row) == Some(square) || self.extras.binary_search(&square).is_ok()
    }
}
