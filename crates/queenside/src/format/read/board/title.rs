//! The words of a board file. They may give n or the base, but they must not hide a condition.

use regex::regex;

use crate::error::Fault;
use crate::format::Base;
use crate::format::read::prose;
use crate::format::read::row::{Row, numbers};
use crate::{Error, Result, VariantBoard};

const TITLE: &str = "a board, or a title without conditions";

#[derive(Default)]
pub(super) struct Titles {
    /// The error for the first title that speaks of a condition in words alone.
    unapplied: Option<Error>,
}

impl Titles {
    /// The n that a line of words states. It is refused if it may be a condition.
    pub fn read(&mut self, row: &Row) -> Result<Option<usize>> {
        let said = prose::read(&row.text, None);
        let has_spare = numbers(&row.text).count() > usize::from(said.size.is_some());
        let has_cells = row.lone.is_none() && row.cells.len() > 1 + usize::from(row.is_chess);
        let has_square = regex!(r"(\b|_)Q?[a-hA-H][0-9]+(\b|_)").is_match(&row.text);
        if said.is_like_data
            || prose::names_condition(&row.text)
            || has_square
            || has_spare && (has_cells || row.text.contains(['=', '[']))
        {
            return Err(Fault::unexpected(TITLE, row.stray()).at(row.line));
        } else if redefines_mark(&row.text) {
            return Err(row.unexpected("the usual marks: Q for a queen and # for a blocked square"));
        }
        let is_condition = regex!(r"(?i-u)\b(diagonal|corner|must|avoid)").is_match(&row.text);
        if is_condition && self.unapplied.is_none() {
            self.unapplied = Some(row.unexpected(TITLE));
        }
        Ok(said.size)
    }

    /// Such words describe the conditions of a board that has some. Otherwise they are conditions.
    pub fn require_applied(self, board: VariantBoard) -> Result<VariantBoard> {
        self.unapplied.filter(|_| !board.has_conditions()).map_or(Ok(board), Err)
    }
}

/// Whether a legend gives a mark another meaning than it has, as `X = queen` does.
fn redefines_mark(title: &str) -> bool {
    let legend = regex!(
        r"(?xi-u) (^|[\s,(]) ( [x*\#] \s*(=|is|marks)\s* (a\s)? queen | [-._01] \s*=\s* block )
        | queens? (\sare\smarked\swith\s | \s\( | \s*=\s*) [x*\#] ([\s),.]|$)"
    );
    legend.is_match(title)
}

/// Whether the squares under this title are meant to be blocked.
pub(super) fn names_blocks(title: &Row) -> bool {
    regex!(r"(?i-u)block|forbid|exclu|obstacle|\bholes?\b").is_match(&title.text)
}

/// The base that a title or a comment states, as in `0-based`, unless both are stated.
pub(super) fn stated_base(text: &str) -> Option<Base> {
    let zero = regex!(r"(?i-u)\b((0|zero)[- ](based|indexed)|from (0|zero)\s*\n)");
    let one = regex!(r"(?i-u)\b((1|one)[- ](based|indexed)|from (1|one)\s*\n)");
    match (zero.is_match(text), one.is_match(text)) {
        (true, false) => Some(Base::Zero),
        (false, true) => Some(Base::One),
        _ => None,
    }
}
