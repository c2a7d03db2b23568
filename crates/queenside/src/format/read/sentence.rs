//! A sentence as kinds of words, numbers and signs, and what these say that each number is.

use std::sync::LazyLock;

use regex::{Match, Regex, regex};

use self::Part::*;
use super::token::whole;

/// The words of each kind are listed in `words.txt`.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Part {
    /// `solutions`, which makes a total of a number.
    Solutions,
    /// `solution`, which does so only after the number.
    Solution,
    Total,
    /// `unique`
    Classes,
    N,
    Size,
    /// `queens` or `board`, beside a number that is n.
    Queens,
    /// `homework`, before a number that names something.
    Name,
    Of,
    /// The `nd` of `2nd`.
    Ordinal,
    /// `partial`, which makes something else of solutions.
    Qualifier,
    /// `seconds`, `nodes`
    Measure,
    /// A word that says nothing: `number`, or any short one.
    Filler,
    Unknown,
    Number,
    /// `:` or `=`
    Colon,
    Sign(char),
}

impl Part {
    pub fn is_word(self) -> bool {
        !matches!(self, Number | Colon | Sign(_))
    }
}

/// How surely a number is the total.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum ClaimKind {
    Total,
    /// A total that may count classes under rotation and reflection.
    Classes,
    /// A number that may be a total, among words that do not settle it.
    Guess,
    /// Such a number beside a word such as `unique`.
    ClassesGuess,
    /// A number alone above the solutions, which is not their n.
    Leading,
}

impl ClaimKind {
    pub fn is_guess(self) -> bool {
        matches!(self, Self::Guess | Self::ClassesGuess)
    }
}

pub(super) enum Meaning {
    Size,
    Claim(ClaimKind),
    /// The number in `2 solution is:`, which counts the solutions or numbers the next.
    Heading,
    /// A time, a count of nodes, the number of an exercise.
    Other,
    Unknown,
}

const NUMERALS: [&str; 11] =
    ["zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"];

/// The parts of a lower-case text, each with its spelling. A date, a time or a fraction is one
/// number, and a compound word is a part for each known word in it.
pub(super) fn parts(text: &str) -> (Vec<Part>, Vec<Match<'_>>) {
    let lexeme = regex!(
        r#"(?x) 0x[0-9a-f]{8,}
        | [0-9]+ ( ([-./]|e[-+])[0-9]+ | [,'][0-9]{3,} | (:[0-9]{2} | \ [0-9]{3}) (?-u:\b) )*
        | [\pL\u{fffd}×]+ | [^\s"']"#
    );
    let parts_of = |found: Match| match found.as_str() {
        ":" | "=" => vec![Colon],
        // A SAT solver's tag, and not seconds.
        "s" if text.starts_with("s solutions") => vec![Filler],
        word if NUMERALS.contains(&word) && text[found.end()..].starts_with(" solutions") => {
            vec![Number]
        }
        word => match word.chars().next().unwrap_or(' ') {
            '0'..='9' => vec![Number],
            sign if sign.is_alphabetic() || "\u{fffd}×".contains(sign) => kinds(word),
            sign => vec![Sign(sign)],
        },
    };
    let spelled = |found| parts_of(found).into_iter().map(move |part| (part, found));
    lexeme.find_iter(text).flat_map(spelled).unzip()
}

fn kinds(word: &str) -> Vec<Part> {
    const KINDS: [Part; 13] = [
        Solutions, Solution, Total, Classes, N, Size, Queens, Name, Of, Ordinal, Qualifier,
        Measure, Filler,
    ];
    static LISTS: LazyLock<Vec<Regex>> = LazyLock::new(|| {
        let pattern = |word: &str| match word > "\u{3000}" {
            true => word.to_owned(),
            false => format!("^{word}$").replace("^*", "").replace("*$", ""),
        };
        let compile = |list: &str| {
            let patterns: Vec<_> = list.split_whitespace().skip(1).map(pattern).collect();
            Regex::new(&patterns.join("|")).expect("a list of words")
        };
        include_str!("words.txt").split("\n\n").skip(1).map(compile).collect()
    });
    let find = |(list, kind): (&Regex, _)| Some((list.find(word)?.start(), kind));
    let mut found: Vec<_> = LISTS.iter().zip(KINDS).filter_map(find).collect();
    found.sort_by_key(|&(start, _)| start);
    found.dedup_by_key(|&mut (start, _)| start);
    match found[..] {
        [] if word.len() < 4 && word.is_ascii() => vec![Filler],
        [] => vec![Unknown],
        _ => found.into_iter().map(|(_, kind)| kind).collect(),
    }
}

/// The whole number that is meant by `92`, `92.0`, `14,200` or `two`.
pub(super) fn value(spelling: &str) -> Option<u128> {
    let numeral = NUMERALS.iter().position(|&numeral| numeral == spelling);
    let is_grouped = regex!("^[1-9][0-9]*([,.' ][0-9]{3})*$").is_match(spelling);
    let grouped = spelling.replace([',', '.', '\'', ' '], "").parse().ok().filter(|_| is_grouped);
    grouped.or(numeral.or(whole(spelling)).map(|number| number as u128))
}

/// What the number between these parts is. `is_size` says that it may be n.
pub(super) fn meaning(before: &[Part], after: &[Part], is_size: bool) -> Meaning {
    let after = match (before, after) {
        // In `time: 5 solutions: 2`, the word belongs to the next number.
        ([.., Colon], [_, Colon, ..]) | ([], [Measure, Colon, ..]) => &[],
        (_, [Sign('-'), rest @ ..]) => rest,
        _ => after,
    };
    let clause = match (before, after) {
        ([.., Sign(',')], [next, ..]) if next.is_word() => &[],
        _ => clause(before),
    };
    let name = clause.last().filter(|_| before.last() != Some(&Colon));
    match (before, after) {
        ([.., N, Colon] | [N] | [N | Size, Colon | Sign(_)] | [.., Queens, Size, Colon], _) => {
            Meaning::Size
        }
        // `5 ms`, `8 queens`, `1 of 2`, `Models: 1+`, `at 50%`
        (_, [Measure | Queens | Ordinal | Of | Sign('+'), ..]) => Meaning::Other,
        ([_, ..], [Sign('%'), ..]) | (_, [Sign('%'), _, ..]) => Meaning::Other,
        // `8 by 8 board`
        ([], [Filler, Number, Queens, ..]) if is_size => Meaning::Other,
        // `Solution 1 of 2`, `a total of 2`
        ([.., Number, Of], _) if before.contains(&Solution) => Meaning::Claim(ClaimKind::Total),
        ([.., Total, Of], _) => weigh(clause, after, is_size),
        // `nQueens(4) = 2`
        ([.., function, Sign('(' | '[')], [Sign(')' | ']'), Colon, ..])
            if function.is_word() && *function != Solutions =>
        {
            Meaning::Other
        }
        ([], [Solution, .., Colon]) => Meaning::Heading,
        // `Homework 3`, `row 2`
        _ => match (name, after.first()) {
            (Some(Name | Of), _) => Meaning::Other,
            (Some(Size | Queens | Measure), next) if next != Some(&Solutions) => Meaning::Other,
            _ => weigh(clause, after, is_size),
        },
    }
}

/// Weighs the words of a number's clause, and those that follow it, for and against a total.
fn weigh(clause: &[Part], after: &[Part], is_size: bool) -> Meaning {
    let words = || clause.iter().chain(after.iter().take_while(|part| part.is_word())).copied();
    let has = |kind| words().any(|part| part == kind);
    let total = Meaning::Claim(if has(Classes) { ClaimKind::Classes } else { ClaimKind::Total });
    let is_counted = matches!(after, [Solutions | Solution, ..]);
    let subject = words().find(|part| matches!(part, Solutions | Measure));
    match (has(Solutions), has(Total), has(Measure)) {
        _ if has(Qualifier) => Meaning::Other,
        _ if is_counted => total,
        (true, _, false) => total,
        (true, is_total, true) if is_total || subject == Some(Solutions) => {
            Meaning::Claim(ClaimKind::Guess)
        }
        (true, _, true) | (_, true, true) => Meaning::Other,
        _ if is_size && (has(Queens) || has(Size)) || clause.contains(&Measure) => Meaning::Other,
        (_, true, _) if has(Unknown) => Meaning::Claim(ClaimKind::Guess),
        (_, true, _) => total,
        _ if has(Classes) && !has(Unknown) => Meaning::Claim(ClaimKind::ClassesGuess),
        _ => Meaning::Unknown,
    }
}

/// The parts before a number that belong to it. Neither `n = 8` nor a remark in brackets ends them.
fn clause(before: &[Part]) -> &[Part] {
    let signs = before.iter().rev().take_while(|part| matches!(part, Colon | Sign(_))).count();
    let (before, signs) = before.split_at(before.len() - signs);
    let mut is_remark = signs.contains(&Sign(')'));
    let end = (0..before.len()).rfind(|&at| match before[..=at] {
        [.., Sign('(')] => !std::mem::take(&mut is_remark),
        [.., N, Colon] => false,
        [.., Colon] => true,
        [.., Sign(',' | ';' | '[' | '{' | '.')] => !is_remark,
        _ => false,
    });
    &before[end.map_or(0, |at| at + 1)..]
}
