//! The teaching methods, and their pseudocode.

use std::fmt;
use std::str::FromStr;

use super::Event;
use crate::{Error, Result};

/// A way to search. All find the same solutions in the same order, at different costs.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Method {
    /// Makes every permutation of the columns, and only then looks for attacks.
    Brute,
    /// Skips the columns that an array marks as used, and checks diagonals queen by queen.
    Permutation,
    /// Keeps no array: checks every square against each earlier queen.
    #[default]
    Check,
    /// Keeps the attacked lines as bits, and so tries only safe squares.
    Bitmask,
}

impl Method {
    /// Every method.
    pub const ALL: &'static [Self] = &[Self::Brute, Self::Permutation, Self::Check, Self::Bitmask];

    /// The name that [`str::parse`] and the command line take.
    pub fn name(self) -> &'static str {
        match self {
            Self::Brute => "brute",
            Self::Permutation => "permutation",
            Self::Check => "check",
            Self::Bitmask => "bitmask",
        }
    }

    /// The method in a few lines, for people. [`Trace::line`](super::Trace::line) points into it.
    pub fn pseudocode(self) -> &'static [&'static str] {
        match self {
            Self::Brute => &[
                "search(row):",
                "  if row is past the last:",
                "    if two queens attack: return",
                "    report a solution; return",
                "  for each column not used:",
                "    place a queen; search(row + 1)",
                "    take the queen back",
            ],
            Self::Permutation => &[
                "search(row):",
                "  if row is past the last: report; return",
                "  for each column not used:",
                "    if a queen shares a diagonal: skip",
                "    mark it used; place; search(row + 1)",
                "    take the queen back; mark it unused",
            ],
            Self::Check => &[
                "search(row):",
                "  if row is past the last: report; return",
                "  for each column:",
                "    if an earlier queen attacks it: skip",
                "    place a queen; search(row + 1)",
                "    take the queen back",
            ],
            Self::Bitmask => &[
                "search(row, down, left, right):",
                "  if row is past the last: report; return",
                "  safe = not (down | left | right)",
                "  for each bit of safe:",
                "    add it to the masks; shift; search",
                "    take the queen back",
            ],
        }
    }

    /// The line of the pseudocode at which an event happens.
    pub(super) fn line(self, event: Event) -> usize {
        let [solution, try_, conflict, place, backtrack] = match self {
            Self::Brute => [3, 4, 2, 5, 6],
            Self::Permutation | Self::Check => [1, 2, 3, 4, 5],
            Self::Bitmask => [1, 3, 2, 4, 5],
        };
        match event {
            Event::Solution => solution,
            Event::Try(_) => try_,
            Event::Conflict { .. } | Event::Blocked(_) => conflict,
            Event::Place(_) => place,
            Event::Backtrack(_) => backtrack,
        }
    }
}

impl fmt::Display for Method {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl FromStr for Method {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self> {
        Error::choose("method", name, Self::ALL, Self::name)
    }
}
