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

    /// The solution turned clockwise by 0 to 3 quarters, and then the same for its mirror image
    /// from left to right. A solution with a symmetry of its own comes more than once.
    ///
    /// ```
    /// let [same, turned, _, _, mirrored, ..] = queenside::solve(5)?.unwrap().images();
    /// assert_eq!(same.columns(), [1, 3, 0, 2, 4]);
    /// assert_eq!(turned.columns(), [2, 4, 1, 3, 0]);
    /// assert_eq!(mirrored.columns(), [3, 1, 4, 2, 0]);
    /// # Ok::<(), queenside::Error>(())
    /// ```
    pub fn images(&self) -> [Self; 8] {
        let last = (self.size() as u32).saturating_sub(1);
        let turn = |columns: Vec<u32>| {
            let mut turned = columns.clone();
            (0..).zip(columns).for_each(|(row, column)| turned[column as usize] = last - row);
            turned
        };
        std::array::from_fn(|image| {
            let start =
                self.columns.iter().map(|&c| if image < 4 { c } else { last - c }).collect();
            Self::found((0..image % 4).fold(start, |columns, _| turn(columns)))
        })
    }
}

impl AsRef<[u32]> for Solution {
    fn as_ref(&self) -> &[u32] {
        &self.columns
    }
}
