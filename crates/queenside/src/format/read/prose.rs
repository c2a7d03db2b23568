//! Text that is not data: the n and the totals that it states, and whether it may be what is left
//! of a solution.

use regex::{Captures, Match, regex};

use super::row::FEWEST_ROWS;
use super::row::numbers;
use super::sentence::Part::{self, *};
use super::sentence::{self, ClaimKind, Meaning};

#[derive(Default)]
pub(super) struct Statement {
    pub size: Option<usize>,
    pub totals: Vec<(u128, ClaimKind)>,
    /// How many solutions it says are left out, as `... and 89 more` does.
    pub unlisted: Option<u128>,
    /// The numbers that no word explains.
    pub others: Vec<u128>,
    /// The first of those, if it starts the text and is no ordinal.
    pub leading: Option<usize>,
    pub names_solution: bool,
    /// Whether it speaks of a time or a count of steps.
    pub is_measure: bool,
    /// Whether it has what only solutions have, in whatever format.
    pub is_like_data: bool,
}

/// Reads a label or a line of prose. `size` is n, if that is known.
pub(super) fn read(text: &str, size: Option<usize>) -> Statement {
    let text = reword(text.to_lowercase());
    let (parts, spellings) = sentence::parts(&text);
    // A unit such as `ms` or `core` does not make a measure of the whole line, but `time` does.
    let is_unit =
        |at: usize| regex!("^(sec|core|(?-u:[a-z]{1,2})$)").is_match(spellings[at].as_str());
    let mut said = Statement {
        names_solution: parts.contains(&Solution),
        is_measure: (0..parts.len()).any(|at| parts[at] == Measure && !is_unit(at)),
        is_like_data: has_columns(&parts, &spellings, size)
            || has_grid_row(&spellings)
            || regex!(r"^[\s,]*(none|null)[\s,;]*$|[\[,]\s*(none|null)\s*[\],]").is_match(&text),
        unlisted: unlisted(&text),
        ..Statement::default()
    };
    let no_solution = regex!(
        "no solution|not exist|unsat|无解|没有解|keine lösung|aucune solution|\
        sin solución|no hay soluci|нет решений|решений нет"
    );
    if no_solution.is_match(&text) && !said.is_measure {
        said.totals.push((0, ClaimKind::Total));
    }
    for at in (0..parts.len()).filter(|&at| parts[at] == Number) {
        // No clause is longer, and the time stays linear.
        let before = &parts[at.saturating_sub(20)..at];
        let after = &parts[at + 1..parts.len().min(at + 10)];
        let is_negative = before.ends_with(&[Colon, Sign('-')]);
        let spelling = spellings[at].as_str();
        let value = sentence::value(spelling).filter(|_| !is_negative);
        let is_size = size.is_none_or(|size| Some(size as u128) == value);
        // Such as `int32`.
        let ends_name = text[..spellings[at].start()].ends_with(|c: char| c.is_ascii_alphabetic());
        match (sentence::meaning(before, after, is_size), value) {
            (Meaning::Size, _) => said.size = value.map(|n| n.try_into().unwrap_or(usize::MAX)),
            (Meaning::Claim(ClaimKind::Total), None) => {
                said.totals.push((u128::MAX, ClaimKind::Guess))
            }
            // After a question, it may be what the user typed.
            (Meaning::Claim(_), Some(value)) if before.ends_with(&[Sign('?')]) => {
                said.totals.push((value, ClaimKind::Guess))
            }
            (Meaning::Heading, Some(value @ 2..)) => said.totals.push((value, ClaimKind::Guess)),
            (Meaning::Other | Meaning::Heading, _) | (_, None) => {}
            (Meaning::Unknown, _) if ends_name && !said.names_solution => {}
            (Meaning::Unknown, Some(value)) => {
                said.inspect(before, spelling, after, size);
                said.others.push(value);
            }
            (Meaning::Claim(kind), Some(value)) => said.totals.push((value, kind)),
        }
    }
    // Of several numbers that could be the total, none is certain. Nor is a bare `Count` or `Sum`
    // among other figures.
    let rivals = said.others.iter().filter(|&&other| size.is_none_or(|n| n as u128 != other));
    let is_bare = !parts.contains(&Solutions) && !said.names_solution;
    let stated = said.totals.iter().filter(|(_, kind)| *kind == ClaimKind::Total).count();
    if stated > 1 || stated == 1 && is_bare && rivals.clone().next().is_some() {
        said.totals.iter_mut().for_each(|(_, kind)| *kind = ClaimKind::Guess);
    } else if stated == 1 {
        let rivals = rivals.filter(|&&rival| rival > 1);
        said.totals.extend(rivals.map(|&rival| (rival, ClaimKind::Guess)));
    }
    said
}

fn unlisted(text: &str) -> Option<u128> {
    let rest = regex!(
        r"(?x) ^[^a-z0-9]* (?: and\ | there\ are\  )? ([0-9][0-9,]*) \ more
          (?: \ solution | \ omitted | \ not\ shown | [^a-z]*$ )
        | 还有\ ? ([0-9]+) \ ?[个种]"
    );
    let (_, [number]) = rest.captures(text)?.extract();
    sentence::value(number)
}

/// The number in `92 rows` or `length: 92`, whose words fit the list as well as a board or a search.
pub(super) fn items(text: &str) -> Option<u128> {
    let count = regex!(
        r"(?xi-u) (?: ^ | [\s(\[] ) ([0-9]+) [-\s] (?: rows|lines|items|element|positions|states )
        | \b (?: len|length|output|rows|lines|items|elements|positions|states ) (?: \s found )?
          \s* [:=] \s* ([0-9]+) [\s.]* $"
    );
    let (_, [number]) = count.captures(text)?.extract();
    sentence::value(number)
}

/// Puts a total plainly that the kinds of its words would hide.
fn reword(text: String) -> String {
    let phrase = regex!(
        r"(?x) including\ symmetric
        | (?: show|display ) [a-z\ ]* [0-9]+ \ (?: out\ )? of
          \ (?<total> [0-9]+ ) (?: \ total )? \ solutions
        | solution\ \#? [0-9]+ \ ?/\ ? (?<last> [0-9]+ ) [:\s]*$
        | 解[有は] \ ? (?<counted> [0-9]+ ) \ ? [个個]"
    );
    let plainly = |found: &Captures| match (
        found.name("last"),
        found.name("total").or(found.name("counted")),
    ) {
        (Some(_), _) => found[0].replace('/', " of "),
        (_, Some(total)) => format!(" {} solutions ", total.as_str()),
        _ => String::new(),
    };
    if phrase.is_match(&text) { phrase.replace_all(&text, plainly).into_owned() } else { text }
}

impl Statement {
    /// Sees whether a number that no word explains stands where a column would.
    fn inspect(&mut self, before: &[Part], spelling: &str, after: &[Part], size: Option<usize>) {
        let is_ordinal = matches!(after, [] | [Colon | Sign('.' | ')' | ']' | '-'), ..]);
        if before.iter().all(|part| matches!(part, Sign('[' | '(' | '{'))) && !is_ordinal {
            self.leading = numbers(spelling).next();
        }
        // `2: 3`, `Solution: 3 1` and `Solution: 1234`
        let is_second = matches!(before, [.., Number, Colon | Sign('.' | ')' | ']')])
            || self.names_solution && !after.contains(&Colon);
        let is_packed = spelling.len() >= FEWEST_ROWS && size == Some(spelling.len());
        self.is_like_data |=
            is_second && !self.others.is_empty() || is_packed && self.names_solution;
    }
}

/// Whether the text has a word such as `block`, and a number that does not stand beside a word such
/// as `queens`.
pub(super) fn names_condition(text: &str) -> bool {
    let condition = regex!(
        r"(?x) 行 | 列 | (^|[^a-z]) ( queen | block | forbid | exclu | diag | falling | rising | row
        | col(s|umn|[^a-z]) | init | place | put | given | fix | constraint )"
    );
    let text = text.to_lowercase();
    let (mut parts, _) = sentence::parts(&text);
    parts.retain(|&part| part.is_word() || part == Number);
    let is_size =
        |pair: &&[Part]| matches!(pair, [Number, Queens | Size] | [Queens | Size, Number]);
    let sizes = parts.windows(2).filter(is_size).count();
    condition.is_match(&text) && parts.iter().filter(|&&part| part == Number).count() > sizes
}

/// A small number for each row however they are joined, three side by side, or two at the end of
/// unknown words.
fn has_columns(parts: &[Part], spellings: &[Match], size: Option<usize>) -> bool {
    let rows = size.unwrap_or(0).max(FEWEST_ROWS);
    // The digits of a fraction, a time or a hexadecimal number are no columns.
    let small = |spelling: &str| match spelling.contains(['.', ':', 'x']) {
        true => 0,
        false => numbers(spelling).filter(|&number| number <= rows).count(),
    };
    let spellings = spellings.iter().map(Match::as_str);
    // A sentence may say n many times, as in `4 queens on a 4 x 4 board`.
    let repeats = match parts.contains(&Queens) {
        true => spellings.clone().filter(|spelling| spelling.parse() == Ok(rows)).skip(1).count(),
        false => 0,
    };
    let counts: Vec<_> = spellings.filter(|&spelling| spelling != ",").map(small).collect();
    let is_unknown = parts.iter().all(|&part| !part.is_word() || matches!(part, Filler | Unknown));
    counts.iter().sum::<usize>() >= rows + repeats
        || counts.windows(3).any(|run| run == [1; 3])
        || is_unknown && counts.ends_with(&[1; 2])
}

/// A queen among free squares, as in `.Q..`.
fn has_grid_row(spellings: &[Match]) -> bool {
    spellings.windows(FEWEST_ROWS).any(|run| {
        let count = |marks: &str| run.iter().filter(|one| marks.contains(one.as_str())).count();
        count("q♛♕") == 1 && count("._-") == FEWEST_ROWS - 1
    })
}
