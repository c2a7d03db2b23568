//! Single squares: `b4`, or a row and a column.

use super::{Fault, line, narrow};
use crate::format::Base;
use crate::{Result, Square, limits};

/// Reads a square of a board of this size: a row and a column that count from `base`, or a chess
/// square, whose ranks count from the bottom.
///
/// ```
/// use queenside::Square;
/// use queenside::format::{Base, read_square};
///
/// assert_eq!(read_square("5,2", 8, Base::One)?, Square::new(4, 1));
/// assert_eq!(read_square("b4", 8, Base::One)?, Square::new(4, 1));
/// # Ok::<(), queenside::Error>(())
/// ```
///
/// # Errors
///
/// [`BadInput`](crate::Error::BadInput) if the text is no square, or one off the board.
pub fn read_square(text: &str, size: usize, base: Base) -> Result<Square> {
    let narrowed: String = text.chars().map(narrow).collect();
    let cells: Vec<_> = line::cells(narrowed.trim().trim_matches(['(', ')', '[', ']'])).collect();
    let square = match cells[..] {
        [name] if parse(name).is_some() => Some(named(name, size)),
        [row, column] => (line::number(row).zip(line::number(column)))
            .map(|pair| numbered(pair.into(), size, base, || text.trim().to_owned())),
        _ => None,
    };
    let expected = "a row and a column such as 5,2, or a chess square such as b4";
    Ok(square.unwrap_or_else(|| Err(Fault::unexpected(expected, &format!("{text} "))))?)
}

/// The square in this row and column. `spelling` gives it as the text has it.
pub(super) fn numbered(
    [row, column]: [usize; 2],
    size: usize,
    base: Base,
    spelling: impl FnOnce() -> String,
) -> Result<Square, Fault> {
    let from = |base: usize| {
        let index = |number: usize| number.checked_sub(base).filter(|&index| index < size);
        Some(Square::new(index(row)?, index(column)?))
    };
    from(base as usize).ok_or_else(|| Fault::OffBoard {
        what: format!("the square {}", spelling()),
        size,
        base: from(1 - base as usize).map(|_| base),
    })
}

/// The file, from 0, and the rank, from 1.
pub(super) fn parse(name: &str) -> Option<(usize, usize)> {
    let file = name.bytes().next().filter(u8::is_ascii_alphabetic)?;
    Some((usize::from(file.to_ascii_lowercase() - b'a'), line::number(&name[1..])?))
}

pub(super) fn named(name: &str, size: usize) -> Result<Square, Fault> {
    let expected = "a chess square such as b4";
    let (file, rank) = parse(name).ok_or_else(|| Fault::unexpected(expected, name))?;
    if size > limits::CHESS {
        return Err(Fault::TooLarge { what: "for a chess square, n", limit: limits::CHESS });
    }
    if file >= size || !(1..=size).contains(&rank) {
        return Err(Fault::OffBoard { what: format!("the square {name}"), size, base: None });
    }
    Ok(Square::new(size - rank, file))
}
