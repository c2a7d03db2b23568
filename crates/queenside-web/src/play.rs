//! What a player is told about a board.

use std::ops::ControlFlow;

use queenside::{Board, Options, Result, Selection, Square};
use serde_json::{Value, json};

use crate::{Puzzle, pair};

/// Which squares are attacked, and which pairs of queens attack each other.
pub fn attacks(board: &Board) -> Value {
    let pairs = board.queens().flat_map(|a| board.queens().map(move |b| (a, b)));
    let clashes = pairs.filter(|&(a, b)| a < b && a.line_to(b).is_some());
    json!({
        "attacked": attacked(board.size(), board.queens()),
        "clashes": Vec::from_iter(clashes.map(|(a, b)| [pair(a), pair(b)])),
    })
}

/// For each square, whether one of the `queens` on another square attacks it.
pub fn attacked(n: usize, queens: impl Iterator<Item = Square> + Clone) -> Vec<Vec<bool>> {
    let is_attacked = |square| queens.clone().any(|queen| queen.line_to(square).is_some());
    let row = |row| (0..n).map(|column| is_attacked(Square::new(row, column))).collect();
    (0..n).map(row).collect()
}

/// How many solutions there are, and how many use each square.
pub fn completions(board: &Board, options: &Options) -> Result<Value> {
    let mut through = vec![vec![0_u64; board.size()]; board.size()];
    let total = board.list(&Selection::new(), options, |columns| {
        through.iter_mut().zip(columns).for_each(|(row, &column)| row[column as usize] += 1);
        ControlFlow::Continue(())
    })?;
    Ok(json!({ "total": total as u64, "through": through }))
}

/// A queen to place, or else one to take back on the way to a board that can be finished.
pub fn hint(mut puzzle: Puzzle, options: &Options) -> Result<Value> {
    if let Some(solution) = puzzle.board()?.solve(options)? {
        let mut queens = (0..).zip(solution.columns()).map(|(row, &column)| (row, column as usize));
        let next = queens.find(|queen| !puzzle.queens.contains(queen));
        return Ok(json!({ "advice": next.map_or("solved", |_| "place"), "square": next }));
    }
    // Keep the player's queens, the earliest first, as long as a solution remains.
    let queens = std::mem::take(&mut puzzle.queens);
    if puzzle.board()?.solve(options)?.is_some() {
        for queen in queens {
            puzzle.queens.push(queen);
            if puzzle.board()?.solve(options)?.is_none() {
                return Ok(json!({ "advice": "remove", "square": queen }));
            }
        }
    }
    Ok(json!({ "advice": "impossible", "square": null }))
}
