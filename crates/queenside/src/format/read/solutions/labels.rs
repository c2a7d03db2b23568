//! Whether the first placement is introduced in other words than a later one, as `Initial state:`
//! and `Final state:` are. It may then be meant as something else.

use crate::format::read::prose::Statement;
use crate::format::read::row::is_letter;

#[derive(Default)]
pub(super) struct Labels {
    next: Option<Label>,
    first: Option<Label>,
    pub differ: bool,
}

struct Label {
    /// Its words, without the single letters that only number it.
    words: String,
    names_solution: bool,
}

impl Labels {
    /// Takes note of the text before the next placement, or that there is none so far.
    pub fn set_next(&mut self, text: Option<&str>, said: &Statement, listed: u128) {
        let is_wanted = listed == 0 || self.first.is_some() && !self.differ;
        self.next = text.filter(|_| is_wanted).map(|text| {
            let words = text.split(|sign| !is_letter(sign)).filter(|word| word.len() > 1);
            Label {
                words: String::from_iter(words).to_lowercase(),
                names_solution: said.names_solution,
            }
        });
    }

    pub fn start_solution(&mut self, listed: u128) {
        match (self.next.take(), &self.first) {
            (next, _) if listed == 0 => self.first = next.filter(|label| !label.names_solution),
            // What a prompt or the last solution left on the line comes before the label proper.
            (Some(Label { words: next, .. }), Some(Label { words: first, .. })) => {
                self.differ |= !next.ends_with(first) && !first.ends_with(&next)
            }
            _ => {}
        }
    }
}
