//! What a panel shows: the queens of a board, and all that is wrong with them.

use std::collections::BTreeMap;

use fixedbitset::FixedBitSet;

use crate::board::Queens;
use crate::{Board, Diagonal, Square};

pub(super) struct Scene<'a> {
    pub board: &'a Board,
    /// With none, the given queens stand alone.
    placement: Option<Queens<'a>>,
    given: Vec<Square>,
    /// The lines that hold several queens. Empty if there is none, which spares a second pass.
    crowded: FixedBitSet,
}

impl<'a> Scene<'a> {
    pub fn new(board: &'a Board, placement: Option<Queens<'a>>) -> Self {
        let given = board.queens().collect();
        let mut scene = Self { board, placement, given, crowded: FixedBitSet::new() };
        let mut taken = FixedBitSet::with_capacity(6 * board.size());
        let mut crowded = FixedBitSet::new();
        for queen in scene.queens() {
            for line in scene.lines(queen) {
                if taken.put(line) {
                    crowded.grow(taken.len());
                    crowded.insert(line);
                }
            }
        }
        scene.crowded = crowded;
        scene
    }

    /// A number below 6n for each of the four lines through a square.
    fn lines(&self, square: Square) -> [usize; 4] {
        let size = self.board.size();
        let [falling, rising] = square.diagonals(size).map(|diagonal| 2 * size + diagonal.index());
        [square.row, size + square.column, falling, rising]
    }

    pub fn queens(&self) -> impl Iterator<Item = Square> {
        let alone = if self.placement.is_none() { &self.given[..] } else { &[] };
        self.placement.into_iter().flat_map(Queens::iter).chain(alone.iter().copied())
    }

    pub fn is_given(&self, square: Square) -> bool {
        self.given.binary_search(&square).is_ok()
    }

    /// The queens that are attacked, or stand where none may.
    pub fn offenders(&self) -> impl Iterator<Item = Square> {
        let is_possible = !self.crowded.is_empty() || self.board.has_conditions();
        self.queens().take_while(move |_| is_possible).filter(|&queen| {
            self.lines(queen).iter().any(|&line| self.crowded.contains(line))
                || self.board.forbids(queen)
        })
    }

    /// The two outermost queens of each line that holds several, for at most `most` lines.
    pub fn attacks(&self, most: usize) -> impl Iterator<Item = [Square; 2]> {
        let mut ends = BTreeMap::<usize, [Square; 2]>::new();
        for queen in self.queens().take_while(|_| !self.crowded.is_empty()) {
            for line in self.lines(queen).into_iter().filter(|&line| self.crowded.contains(line)) {
                if let Some([first, last]) = ends.get_mut(&line) {
                    (*first, *last) = (queen.min(*first), queen.max(*last));
                } else if ends.len() < most {
                    ends.insert(line, [queen; 2]);
                }
            }
        }
        ends.into_values()
    }

    /// The given queens that the placement lacks.
    pub fn missing(&self) -> impl Iterator<Item = Square> {
        self.board.queens().filter(|&given| self.placement.is_some_and(|all| !all.contains(given)))
    }

    /// The rows in which the placement has no queen.
    pub fn empty_rows(&self) -> impl Iterator<Item = usize> {
        let rows = |all: Queens<'a>| {
            (0..self.board.size()).filter(move |&row| all.first_of(row).is_none())
        };
        self.placement.into_iter().flat_map(rows)
    }

    /// Where each excluded diagonal meets the edges, as x and y in squares.
    pub fn excluded(&self) -> impl Iterator<Item = [(usize, usize); 2]> {
        let size = self.board.size();
        self.board.excluded().map(move |diagonal| {
            let (Diagonal::Falling(number) | Diagonal::Rising(number)) = diagonal;
            let (low, high) = ((number + 1).saturating_sub(size), (number + 1).min(size));
            match diagonal {
                Diagonal::Rising(_) => [(low, high), (high, low)],
                Diagonal::Falling(_) => [(size - high, low), (size - low, high)],
            }
        })
    }
}
