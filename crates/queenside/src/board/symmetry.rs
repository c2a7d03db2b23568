//! The eight rotations and reflections of the board, and the least solution of each class.

/// Whether no rotation or reflection of this solution comes before it in lexicographic order.
pub(crate) fn is_least(columns: &[u8]) -> bool {
    let Some(last) = columns.len().checked_sub(1) else { return true };
    let mut rows = [0; 1 << u8::BITS];
    for (row, &column) in columns.iter().enumerate() {
        rows[usize::from(column)] = row as u8;
    }
    let mirror = |line: &u8| last as u8 - line;
    let own = || columns.iter().copied();
    // Transposing or not, then flipping either axis or both or neither, gives all eight.
    let transposed = &rows[..=last];
    own().le(transposed.iter().copied())
        && [columns, transposed].into_iter().all(|image| {
            own().le(image.iter().map(mirror))
                && own().le(image.iter().rev().copied())
                && own().le(image.iter().rev().map(mirror))
        })
}

/// How many rows from the top [`candidates`] looks at.
pub(crate) const HEAD_ROWS: usize = 2;

/// The columns of `row` in which a least solution that begins with `head` can have a queen.
///
/// The mask may hold too many columns, so [`is_least`] has the last word.
pub(crate) fn candidates(size: usize, head: &[u8], row: usize) -> u128 {
    let last = size - 1;
    let span = |from: usize, to: usize| u128::MAX << from & u128::MAX >> (127 - to);
    match *head {
        [] if row == 0 => span(0, last / 2),
        // With a queen in the corner the only rival is the transpose, and the second row decides.
        [0, second, ..] if row < usize::from(second) => span(0, last) & !0b10,
        // Each edge queen is the first queen of two images, so none may be nearer to a corner.
        [first, ..] => match usize::from(first) {
            margin if row == last => span(margin, last - margin),
            margin if row < margin || row > last - margin => span(1, last - 1),
            _ => span(0, last),
        },
        [] => span(0, last),
    }
}
