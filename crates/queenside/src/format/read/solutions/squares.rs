//! A solution as a list of squares: `b4`, `(1, 2)`, or an assignment such as `q[1] = 2`.

use regex::regex;

use super::entry::Entry;
use super::feed::{Doubt, Feed, Form};
use super::table;
use crate::board::Shape;
use crate::error::{Fault, reason};
use crate::format::Base;
use crate::format::read::prose::Statement;
use crate::format::read::row::{Cell, FEWEST_ROWS, Row, numbers, words};
use crate::format::read::square;
use crate::format::read::token::chess;
use crate::{Result, Square, limits};

pub(super) struct SquareList {
    /// The n, if each queen has a line, so that only the numbers show where a solution ends.
    size: Option<usize>,
    /// The words among the numbers, if it is an assignment.
    words: Option<Vec<String>>,
    is_indexed: bool,
    /// That of the rows. The columns have the file's.
    base: Base,
}

impl SquareList {
    pub fn new(rows: &[&Row], base: Option<Base>, stated: Option<usize>) -> Self {
        let own = || words(unlabelled(rows[0])).into_iter().map(Into::into).collect();
        let mut form = Self {
            size: None,
            words: is_assignment(rows).then(own),
            is_indexed: is_indexed(rows),
            base: Base::One,
        };
        let pairs = rows.iter().filter_map(|row| form.pairs(row)).flatten();
        let numbers: Vec<_> = pairs.map(|[row, _]| row).collect();
        form.base = base.unwrap_or(if numbers.contains(&0) { Base::Zero } else { Base::One });
        let is_alone = rows[0].ends_line && form.pairs(rows[0]).is_some_and(|all| all.len() == 1);
        let last = numbers.into_iter().max().filter(|_| is_alone && stated.is_none());
        form.size = last.map(|last| last.saturating_add(1 - form.base as usize));
        form
    }

    fn pairs(&self, row: &Row) -> Option<Vec<[usize; 2]>> {
        let is_assigned = |own: &Vec<_>| row.label_len > 0 && *own == words(unlabelled(row));
        let pair = |row: Cell, column: Cell| Some(vec![[row.number()?, column.number()?]]);
        match row.cells[..] {
            _ if self.words.as_ref().is_some_and(is_assigned) => assigned(row),
            [first, second] if !row.is_packed && (row.is_list || !row.has_words()) => {
                pair(first, second)
            }
            [_, first, second] if self.is_indexed => pair(first, second),
            _ => row.chess_squares(),
        }
    }
}

impl Form for SquareList {
    fn size(&self) -> Option<usize> {
        self.size
    }

    fn claims(&self, row: &Row, _: Option<usize>) -> bool {
        self.pairs(row).is_some_and(|pairs| pairs.len() > usize::from(row.is_chess))
    }

    fn suspects(&self, row: &Row, _: &Statement) -> Option<Doubt> {
        let is_square = row.text.trim_start().get(..2).and_then(chess).is_some();
        let is_pair = row.text.contains(['(', '[', '{']) && !row.text.contains([')', ']', '}']);
        (is_square || is_pair).then_some(Doubt::Now)
    }

    fn has_labels(&self) -> bool {
        self.words.is_none()
    }

    fn read(&self, mut row: Row, feed: &mut Feed) -> Result<Entry> {
        let (line, is_chess, mut pairs, mut on_line) = (row.line, row.is_chess, Vec::new(), 0);
        loop {
            let found = self.pairs(&row).filter(|_| row.is_chess == is_chess);
            let found = found.ok_or_else(|| feed.notes.refuse(&row))?;
            on_line += found.len();
            pairs.extend(found);
            let is_full = feed.notes.size.is_some_and(|size| pairs.len() >= size);
            if row.ends_line && (is_full || on_line > 1) || pairs.len() > limits::CONDITIONS {
                break;
            }
            let Some(next) = feed.go_on(&row, self)? else { break };
            on_line *= usize::from(next.line == row.line);
            row = next;
        }
        let size = feed.notes.size.unwrap_or(pairs.len());
        // Too few numbered squares are a wrong solution only after a whole one has shown the way.
        let is_stray =
            !is_chess && pairs.len() < size && (feed.notes.listed == 1 || pairs.len() == 1);
        if pairs.len() > size || is_stray {
            return Err(Fault::WrongSize { found: pairs.len(), expected: size }.at(line));
        }
        if feed.notes.listed == 1 && !is_chess && are_two_solutions(&pairs) {
            let doubt = Fault::Ambiguous(reason::PAIRS_OR_SOLUTIONS).at(line);
            feed.notes.error_if_first_is_wrong = Some(doubt);
        }
        let square = |[row, column]: [usize; 2]| match is_chess {
            true => square::ranked([row, column], Shape::plain(size)),
            false => square::numbered([row, row], Shape::plain(size), self.base, || {
                format!("{row},{column}")
            })
            .map(|Square { row, .. }| Square::new(row, column.min(i32::MAX as usize))),
        };
        let squares = pairs.into_iter().map(square).collect::<Result<_, _>>();
        let mut entry = Entry::of_squares(line, squares.map_err(|fault| fault.at(line))?, size);
        entry.is_numbered = !is_chess;
        Ok(entry)
    }
}

/// Whether the numbers are two right lists of columns, side by side or one after the other.
fn are_two_solutions(pairs: &[[usize; 2]]) -> bool {
    let cells = || pairs.iter().flatten().map(|&number| Cell::of_number(number));
    let is_side = |side| table::is_solution(&Vec::from_iter(cells().skip(side).step_by(2)));
    let is_run = || Vec::from_iter(cells()).chunks(pairs.len()).all(table::is_solution);
    pairs.len() >= FEWEST_ROWS && ((0..2).all(is_side) || is_run())
}

/// Whether the rows start a list of squares. Two small numbers are the columns of n = 2.
pub(super) fn starts(rows: &[&Row], size: Option<usize>) -> bool {
    let pairs = rows.iter().take_while(|row| row.cells.len() == 2 && !row.is_packed);
    let is_large = pairs.clone().flat_map(|row| &row.cells).any(|cell| cell.number() > Some(2));
    let is_only_fact =
        rows.len() == 1 && regex!(r"[A-Za-z]\([01], ?[01]\)$").is_match(&rows[0].text);
    rows[0].is_chess
        || is_only_fact
        || is_assignment(rows)
        || is_indexed(rows)
        || size != Some(2) && is_large && pairs.count() > 1
}

/// Whether they are pairs that pandas has numbered from 0.
fn is_indexed(rows: &[&Row]) -> bool {
    let is_next =
        |&(at, row): &(usize, &&Row)| row.cells.len() == 3 && row.cells[0].number() == Some(at);
    rows.iter().enumerate().take_while(is_next).count() >= FEWEST_ROWS
}

/// Whether the rows start by giving a column to each of four rows, in the same words.
pub(super) fn is_assignment(rows: &[&Row]) -> bool {
    let own = words(unlabelled(rows[0]));
    // In `A = 2, B = 4, …` the letters tell the rows apart, so the numbers are no pairs.
    if own.iter().filter(|word| word.len() == 1).count() >= FEWEST_ROWS {
        return false;
    }
    let is_own = |row: &&&Row| {
        let is_worded = row.label_len > 0 && !row.is_chess && row.cells.len() < FEWEST_ROWS;
        is_worded && words(unlabelled(row)) == own
    };
    let pairs = rows.iter().take_while(is_own).map_while(|row| assigned(row)).flatten();
    let mut numbers: Vec<_> = pairs.take(FEWEST_ROWS).map(|[row, _]| row).collect();
    // On one line, `queen(1,2) queen(1,4)` is a wrong solution. On two it is a search's trace.
    if rows.get(FEWEST_ROWS - 1).is_none_or(|row| row.line > rows[0].line) {
        numbers.sort_unstable();
        numbers.dedup();
    }
    numbers.len() == FEWEST_ROWS
}

/// The text of an assignment, without a label before its bracket.
fn unlabelled(row: &Row) -> &str {
    let split = [": {", ": [", "= {", "= ["].iter().find_map(|start| row.text.split_once(start));
    split.map_or(&row.text, |(_, rest)| rest)
}

/// The numbers of the text in pairs. `Queen 1: row 1, column 2` has one to spare.
fn assigned(row: &Row) -> Option<Vec<[usize; 2]>> {
    // `q[0] = -1`, `x(0,1,False)` and `row(1) row(2)` only look like pairs.
    let lookalike = regex!(r"(?-u)([:=,(>]|[A-Za-z] ) *-[0-9]|False|\([0-9]+\)\.? +\w+\(");
    if lookalike.is_match(&row.text) {
        return None;
    }
    let all: Vec<_> = numbers(unlabelled(row)).collect();
    let has_spare = all.len() == 3 && (all[0].abs_diff(all[1]) < 2 || all[0].abs_diff(all[2]) < 2);
    let (pairs, odd) = all[usize::from(has_spare)..].as_chunks();
    (odd.is_empty() && !pairs.is_empty()).then(|| pairs.to_vec())
}
