//! Tells the lines that hold squares from the words around them.

use super::lookalike::resembles_solution;
use super::{Fault, chess, grid};

/// What parts the cells of a line, with the quotes that a spreadsheet may put around them.
pub(super) const SEPARATORS: [char; 5] = [' ', '\t', ',', ';', '"'];

/// What Markdown puts around a block of code, and a paste often brings along.
pub(super) const FENCE: &str = "```";

/// What a total may be called.
const TOTALS: [&str; 6] =
    ["解的个数为", "total", "count", "solutions", "total solutions", "number of solutions"];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Kind {
    /// Nothing, or only separators.
    Blank,
    /// A title or a heading.
    Words,
    /// `n = 8`
    Size(usize),
    /// `Total: 92`
    Total(usize),
    Data,
}

pub(super) fn classify(line: &str) -> Kind {
    let line = line.trim_matches(SEPARATORS);
    if line.is_empty() {
        return Kind::Blank;
    }
    if line.starts_with(FENCE) {
        return Kind::Words;
    }
    let is_letter = |character: char| {
        (character.is_alphabetic() || character == char::REPLACEMENT_CHARACTER)
            && grid::mark(character).is_none()
    };
    let letters = line.chars().filter(|&character| is_letter(character)).take(2).count();
    if letters == 0 {
        return Kind::Data;
    }
    let (mut squares, mut others) = (0, 0);
    for cell in cells(line) {
        let is_square = number(cell).is_some() || chess::parse(cell).is_some();
        *(if is_square { &mut squares } else { &mut others }) += 1;
    }
    if others == 0 {
        return Kind::Data;
    }
    // A slip among numbers or squares must be reported, not passed over as a title.
    let is_words = letters > 1 && (squares <= 2 || squares < others) && !resembles_solution(line);
    statement(&line.to_lowercase()).unwrap_or(if is_words { Kind::Words } else { Kind::Data })
}

/// The n or the total that a lower-case line states.
fn statement(line: &str) -> Option<Kind> {
    if line.starts_with("no solution") || line == "无解" {
        return Some(Kind::Total(0));
    }
    if let Some(total) = line.strip_suffix("solutions").and_then(lone_number) {
        return Some(Kind::Total(total));
    }
    let label = line.trim_end_matches(|character: char| character.is_ascii_digit());
    let value = number(&line[label.len()..])?;
    match label.trim_end_matches([' ', '\t', ',', ';', '"', ':', '=']) {
        "n" => Some(Kind::Size(value)),
        label => TOTALS.contains(&label).then_some(Kind::Total(value)),
    }
}

/// The cells of a line that are not empty.
pub(super) fn cells(line: &str) -> impl Iterator<Item = &str> + Clone {
    line.split(SEPARATORS).filter(|cell| !cell.is_empty())
}

/// Every cell of a line that commas, semicolons or tabs part, the empty ones too.
pub(super) fn delimited(line: &str) -> Option<impl Iterator<Item = &str> + Clone> {
    Some(line.split(delimiter(line)?).map(|cell| cell.trim_matches([' ', '\t', '"'])))
}

pub(super) fn delimiter(line: &str) -> Option<char> {
    [',', ';', '\t'].into_iter().find(|&delimiter| line.contains(delimiter))
}

/// Decimal digits. Too many give `usize::MAX`, which is past every limit.
pub(super) fn number(text: &str) -> Option<usize> {
    let is_digits = !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit());
    is_digits.then(|| text.parse().unwrap_or(usize::MAX))
}

pub(super) fn lone_number(line: &str) -> Option<usize> {
    number(line.trim_matches(SEPARATORS))
}

/// The n that a first line of data states. `10` may as well be a row, which the next line tells.
pub(super) fn leading_size(first: &str, second: &str) -> Option<usize> {
    let width = |line| grid::Row::parse(line).ok().map(|row| row.width);
    let is_row = width(first).is_some() && width(first) == width(second);
    lone_number(first).filter(|&size| !is_row || (size == 1 && width(first) == Some(1)))
}

/// Takes `found` as n, unless another n is known.
pub(super) fn agree(size: &mut Option<usize>, found: usize, limit: usize) -> Result<(), Fault> {
    if found > limit {
        return Err(Fault::TooLarge { what: "n", limit });
    }
    match *size.get_or_insert(found) {
        expected if expected != found => Err(Fault::WrongSize { found, expected }),
        _ => Ok(()),
    }
}
