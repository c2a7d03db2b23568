//! Finds out which format a file of solutions has, from its first two lines of data.

use super::Reader;
use crate::Result;
use crate::format::classic::PROMPT;
use crate::format::read::fault::quote;
use crate::format::read::line::{self, Kind};
use crate::format::read::{Fault, chess, columns, grid, narrow};

/// How many bytes to look ahead.
pub(super) const HEAD: usize = 1 << 20;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Syntax {
    Columns,
    Packed,
    Chess,
    Grids,
    Chequered,
    Json,
}

impl Reader<'_> {
    /// Passes over all that comes before the first solution, and gives that solution's syntax.
    pub(super) fn detect(&mut self) -> Result<Syntax> {
        let prompt: String = PROMPT.chars().map(narrow).collect();
        let head = self.source.ahead(HEAD)?;
        let mut lines = (1..).zip(head.lines()).filter(|(_, text)| !text.trim().is_empty());
        let opening = lines.next().map(|(at, text)| (at, quote(text)));
        let Some((opening_line, opening)) = opening else {
            // An empty list is the right answer for some boards, so it may be what is meant.
            return self.size.map(|_| Syntax::Columns).ok_or(Fault::Empty.into());
        };

        let mut is_prompted = false;
        let mut spacing = None;
        loop {
            // A prompt has no line to itself: the first solution follows it.
            if let Some(at) = self.source.peek_line()?.and_then(|text| text.find(&prompt)) {
                self.source.advance(at + prompt.len());
                is_prompted = true;
            }
            let is_spacing =
                self.source.peek_line()?.is_some_and(|text| text.contains([',', ';', '\t']));
            match self.pass_words()? {
                Some(Kind::Data) if !is_prompted && self.is_packed()? => return Ok(Syntax::Packed),
                Some(Kind::Data) if self.pass_size(is_prompted)? => spacing = None,
                Some(Kind::Data) => break,
                Some(Kind::Blank) if is_spacing => spacing = Some(self.source.line() - 1),
                Some(_) => spacing = None,
                None if self.total.is_some() || is_prompted => {
                    return Ok(Syntax::Columns);
                }
                None => return Err(Fault::UnknownFormat { found: opening }.at(opening_line)),
            }
        }
        self.empty_row = spacing;
        let at = self.source.line();
        let (first, second) = first_two(self.source.ahead(HEAD)?);
        syntax(first, second).ok_or_else(|| Fault::UnknownFormat { found: quote(first) }.at(at))
    }

    /// Whether the next line is packed columns, and neither n above a solution nor a lone total.
    fn is_packed(&mut self) -> Result<bool> {
        let (first, second) = first_two(self.source.ahead(HEAD)?);
        Ok(columns::packed(first).is_some_and(|digits| match second {
            Some(second) => line::lone_number(second).is_some(),
            None => self.size.is_none_or(|size| digits.len() >= size),
        }))
    }

    /// Passes over the next line if it is a number that states n.
    fn pass_size(&mut self, is_prompted: bool) -> Result<bool> {
        let (first, second) = first_two(self.source.ahead(HEAD)?);
        let found = match second {
            // On a terminal, the n that was typed stands after the prompt.
            None => line::lone_number(first).filter(|&size| is_prompted && size != 1),
            Some(second) if is_chequered(first, second) => None,
            Some(second) if line::lone_number(first) == Some(1) && columns::matches(second) => {
                (line::cells(second).count() > 1).then_some(1)
            }
            Some(_) if first.starts_with('0') => None,
            Some(second) => line::leading_size(first, second),
        };
        let Some(found) = found else { return Ok(false) };
        self.agree(found, self.source.line())?;
        self.source.take_line()?;
        Ok(true)
    }
}

/// The first line, and the next one that holds data.
fn first_two(head: &str) -> (&str, Option<&str>) {
    let mut lines = head.lines();
    (lines.next().unwrap_or(""), lines.find(|text| line::classify(text) == Kind::Data))
}

fn is_chequered(first: &str, second: &str) -> bool {
    let mut cells = line::cells(second);
    let has_label = cells.next().and_then(line::number).is_some_and(|label| label <= 1);
    let is_heading = line::cells(first)
        .map(line::number)
        .zip(0..)
        .all(|(label, column)| label.is_some_and(|label| label == column || label == column + 1));
    has_label && is_heading && second.contains(['♛', '♕', '∙', '░'])
}

fn syntax(first: &str, second: Option<&str>) -> Option<Syntax> {
    let width = |text| grid::Row::parse(text).ok().map(|row| row.width);
    let opening = line::cells(first).next()?;
    if opening.starts_with('[') {
        Some(Syntax::Json)
    } else if second.is_some_and(|second| is_chequered(first, second)) {
        Some(Syntax::Chequered)
    } else if chess::parse(opening).is_some() {
        Some(Syntax::Chess)
    } else if let Some(squares) = width(first) {
        // A single line of numbers is columns, and so are the lines of n = 1.
        let has_more_rows = squares > 1 && second.and_then(width).is_some();
        Some(if columns::matches(first) && !has_more_rows {
            Syntax::Columns
        } else {
            Syntax::Grids
        })
    } else if first.contains(|digit| matches!(digit, '2'..='9')) {
        Some(Syntax::Columns)
    } else {
        // The reader of grids will name the stray mark.
        first.contains(|square| grid::mark(square).is_some()).then_some(Syntax::Grids)
    }
}
