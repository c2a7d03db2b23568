//! A full placement of queens.

/// n queens of which no two attack each other. Solutions are ordered lexicographically.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Solution {
    columns: Vec<u32>,
}

impl Solution {
    /// Wraps columns that an engine has found to be a solution.
    pub(crate) fn found(columns: Vec<u32>) -> Self {
        Self { columns }
    }

    /// The column of the queen in each row.
    pub fn columns(&self) -> &[u32] {
        &self.columns
    }

    /// The same as [`columns`](Self::columns), by value.
    pub fn into_columns(self) -> Vec<u32> {
        self.columns
    }

    /// The size of the board.
    pub fn size(&self) -> usize {
        self.columns.len()
    }
}

impl AsRef<[u32]> for Solution {
    fn as_ref(&self) -> &[u32] {
        &self.columns
    }
}
