//! The numbers in a file that are its total, or may be. `verify` judges them.

use crate::format::read::prose::{self, Statement};
use crate::format::read::row::{Row, numbers};
use crate::format::read::sentence::ClaimKind;

/// With more different claims than this, one is wrong whatever the others are.
const MOST_CLAIMS: usize = 8;

const LAST_LATIN: char = '\u{24f}';

pub(crate) struct Claim {
    pub value: u128,
    pub kind: ClaimKind,
    pub line: usize,
    pub text: String,
    /// How many placements came before it.
    listed: u128,
    wording: String,
}

impl Claim {
    pub(super) fn new(row: &Row, value: u128, kind: ClaimKind, listed: u128) -> Self {
        Self { value, kind, line: row.line, text: row.text.clone(), listed, wording: row.wording() }
    }
}

#[derive(Default)]
pub(crate) struct Claims {
    pub standing: Vec<Claim>,
    /// Numbers among unknown words, which count only if no solution follows.
    guesses: Vec<Claim>,
    /// The last number above the solutions, and the last below them, that is more likely something
    /// else, as in `Q(8) = 92` or `92 rows`.
    opening: Option<Claim>,
    closing: Option<Claim>,
    /// Whether the totals are headings that number the solutions from 0.
    are_ordinals: bool,
}

impl Claims {
    pub(super) fn add(&mut self, new: Claim) {
        // A count that keeps step with the solutions replaces its earlier self.
        let lead = |claim: &Claim| claim.value.wrapping_sub(claim.listed);
        let claims = &mut self.standing;
        let earlier = claims
            .pop_if(|old| old.listed < new.listed && lead(old) == lead(&new) && lead(old) < 2);
        self.are_ordinals |=
            earlier.is_some_and(|old| old.value == 0 && old.wording == new.wording);
        let is_known = claims.iter().any(|old| (old.value, old.kind) == (new.value, new.kind));
        if !is_known && claims.len() < MOST_CLAIMS {
            claims.push(new);
        }
    }

    pub(super) fn start_solution(&mut self, listed: u128) {
        self.guesses.clear();
        self.closing = None;
        self.standing.pop_if(|last| self.are_ordinals && [last.value, last.listed] == [listed; 2]);
    }

    /// A line in the words of the solutions' headings is one of them, and no total.
    pub(super) fn forget_heading(&mut self, wording: &str) {
        self.opening.take_if(|claim| claim.wording == wording);
    }

    /// Takes note of the one number in a line of prose that no word explains. Another may be n.
    /// A count of solutions left out adds up to a total, though perhaps of the unique ones.
    pub(super) fn guess(&mut self, row: &Row, said: &Statement, size: Option<usize>, listed: u128) {
        if let Some(rest) = said.unlisted.filter(|_| self.guesses.len() < MOST_CLAIMS) {
            let total = listed.saturating_add(rest);
            return self.guesses.push(Claim::new(row, total, ClaimKind::ClassesGuess, listed));
        }
        if (listed == 0 || said.is_measure)
            && let Some(items @ 2..) = prose::items(&row.text)
        {
            let side = if listed == 0 { &mut self.opening } else { &mut self.closing };
            *side = Some(Claim::new(row, items, ClaimKind::Guess, listed));
        }
        let value = match said.others[..] {
            _ if !said.totals.is_empty() => return,
            [value] => value,
            [one, value] | [value, one] if Some(one) == size.map(|size| size as u128) => value,
            _ => return,
        };
        let guess = || Claim::new(row, value, ClaimKind::Guess, listed);
        // Above the first solution, `Result: 3` cannot be its number.
        if listed == 0 && value > 1 && row.lone.is_some() && row.label().contains([':', '=']) {
            let is_foreign = row.label().contains(|sign| sign > LAST_LATIN);
            if said.names_solution {
                self.add(guess());
            } else if is_foreign || numbers(row.label()).map(Some).eq([size]) {
                self.opening = Some(guess());
            }
        }
        if self.guesses.len() < MOST_CLAIMS {
            self.guesses.push(guess());
        }
    }

    /// Leaves standing all that must be checked, now that the file has ended.
    pub(super) fn settle(&mut self, size: Option<usize>, listed: u128) {
        // A title or a measure may have any number, but one near the number listed may be a miscount.
        let is_near = |claim: &Claim| {
            let is_size = size.is_some_and(|size| size as u128 == claim.value);
            listed > 1 && (listed / 2..=2 * listed).contains(&claim.value) && !is_size
        };
        let claims = &mut self.standing;
        claims.extend(
            [self.opening.take(), self.closing.take()].into_iter().flatten().filter(is_near),
        );
        claims.append(&mut self.guesses);
        // Beside a total in plain words, the numbers of other lines are something else.
        if let Some(line) = claims.iter().rfind(|c| c.kind == ClaimKind::Total).map(|c| c.line) {
            claims.retain(|claim| !claim.kind.is_guess() || claim.line == line);
        }
    }
}
