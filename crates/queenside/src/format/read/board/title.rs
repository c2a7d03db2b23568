//! The words of a board file. They may give n, but they must not hide or contradict a condition.

use regex::{Captures, regex};

use crate::error::Fault;
use crate::format::Base;
use crate::format::read::prose;
use crate::format::read::row::{Row, numbers};
use crate::{Error, Result, Rules};

const TITLE: &str = "a board, or a title without conditions";

#[derive(Default)]
pub(super) struct Titles {
    /// For a title that speaks of a condition in words alone.
    pub error_if_empty: Option<Error>,
    /// For a title of blocked squares, above squares that would be read as queens.
    pub error_if_queens: Option<Error>,
}

impl Titles {
    /// The n that a line of words states. It is refused if it may be a condition.
    pub fn read(&mut self, row: &Row, rules: Rules) -> Result<Option<usize>> {
        let text = &row.text;
        let said = prose::read(text, None);
        let has_spare = numbers(text).count() > usize::from(said.size.is_some());
        let has_cells = row.lone.is_none() && row.cells.len() > 1 + usize::from(row.is_chess);
        let has_square = regex!(r"(\b|_)Q?[a-hA-H][0-9]+(\b|_)").is_match(text);
        if said.is_like_data
            || prose::names_condition(text)
            || has_square
            || has_spare && (has_cells || text.contains(['=', '[']))
        {
            return Err(Fault::unexpected(TITLE, row.stray()).at(row.line));
        } else if redefines_mark(text) {
            return Err(row.unexpected("the usual marks: Q for a queen and # for a blocked square"));
        } else if named_rules(text).is_some_and(|named| named != rules) {
            let doubt = "the title names other rules than those in use; ask for them, or delete it";
            return Err(Fault::Ambiguous(doubt).at(row.line));
        }
        let condition = regex!(
            r"(?xi-u) \b( (main|anti|long) [-\s]? diagonal | diagonals? \s (blocked|forbidden)
            | corners?\b | must \s be \s (at|in|on)\b )"
        );
        if condition.is_match(text) {
            self.error_if_empty = Some(row.unexpected(TITLE));
        }
        let blocks = regex!(r"(?i-u)\b(no )?(block|forbid|exclud|obstacle|holes?\b)");
        if blocks.captures(text).is_some_and(|found| found.get(1).is_none()) {
            self.error_if_queens = Some(row.unexpected("a title for given queens"));
        }
        Ok(said.size)
    }
}

/// Whether a legend gives a mark another meaning than it has, as `X = queen` does.
fn redefines_mark(title: &str) -> bool {
    let legend = regex!(
        r"(?xi-u) (^|[\s,(]) ( [x*\#] \s*(=|is|marks)\s* (a\s)? queens? \s*([,;.)]|$)
        | [-._01] \s*=\s* block )
        | queens? (\sare\smarked\swith\s | \s\( | \s*=\s*) [x*\#] ([\s),.]|$)"
    );
    legend.is_match(title)
}

/// The rules of a variant, if the title is about one.
fn named_rules(title: &str) -> Option<Rules> {
    let name = regex!(r"(?i-u)\b(?:(torus|toroidal)\b|super[- ]?queen|rules[:= ]+super\b)");
    name.captures(title).map(|found| found.get(1).map_or(Rules::Super, |_| Rules::Torus))
}

/// Fails if a title or a comment, such as `0-based`, names only another base than the one in use.
pub(super) fn require_base(text: &str, base: Base) -> Result<(), Fault> {
    let statement = regex!(
        r"(?xmi-u) (?: ^[\s\#$%/*]* | \( ) (0|1|zero|one) [-\s] (?: based|indexed )
        | (?: counted|rows|columns ) \s from \s (0|1|zero|one) \b"
    );
    let base_of = |found: Captures| match found.extract() {
        (_, [name]) if name.starts_with(['0', 'z', 'Z']) => Base::Zero,
        _ => Base::One,
    };
    let is_confirmed = || statement.captures_iter(text).any(|found| base_of(found) == base);
    let doubt =
        "the file names another base than its format has; give the base, or delete those words";
    match statement.is_match(text) && !is_confirmed() {
        true => Err(Fault::Ambiguous(doubt)),
        false => Ok(()),
    }
}
