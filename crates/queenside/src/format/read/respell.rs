//! Rare notations, written again in the common ones, so that nothing later needs to know them.

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::sync::LazyLock;

use regex::{Captures, Regex, RegexSet, regex};

use super::row::{numbers, words};
use super::token::whole;
use crate::limits;

/// A pattern, and what to write for each of its matches.
type Rule = (&'static str, fn(&Captures) -> String);

/// The rules from this one on would spoil a board file's rows.
const FIRST_FOR_OUTPUT: usize = 6;

/// What stands for a prompt, whose own signs and numbers would pass for cells.
const PROMPT: &str = "prompt";

const RULES: [Rule; 21] = [
    // `np.int64(2)` and `Some(2)` are `2`.
    (r"(?i-u:np\.[a-z_]+[0-9]*|\bsome)\(([^()]*)\)", |found| found[1].to_owned()),
    // `[ ][Q][ ][ ]` is `| |Q| | |`.
    (r"^\s*(\[.\]\s*){4,}$", |found| regex!(r"\]\s*\[?|\[").replace_all(&found[0], "|").into()),
    // `". Q . ."` is `".Q.."`.
    (r#"["'] ?([^\s"',2-9] +){3,}[^\s"',2-9] ?["']"#, |found| found[0].replace(' ', "")),
    // `["0100", …]` is `[".Q..", …]`.
    (r#"(^\s|\[)(\s*["'][01]{4,}["'],?)+\s*(\]|$)"#, |found| {
        found[0].replace('0', ".").replace('1', "Q")
    }),
    // FEN is a list of rows. What follows its ranks is about a game of chess.
    (r"([0-9Qq.]+(/[0-9Qq.]+){3,})( [wbWB]( [-0-9KQkq]+)*)?", fen),
    // Julia's and MATLAB's `[2 4 1 3; 3 1 4 2]` is a list of lists.
    (r"\[ *[0-9]+ +[0-9][0-9 ]*(;[0-9 ]+)+\]", |found| {
        format!("[{}]", found[0].replace(';', "]["))
    }),
    // A shell's prompt is prose.
    (r"(?i-u)^(\$|(PS )?[A-Z]:\\[ -~]*>|[a-z][\w.-]*@[\w.-]+[: ][ -~]*[$#%])\s*$", |_| {
        PROMPT.into()
    }),
    // So is Ruby's, with its answer that there is no value.
    (r"(?i-u)^(irb\(main\):[0-9:]+>( [ -~]*)?|=> nil\s*)$", |_| PROMPT.into()),
    // So is Prolog's with its query, but an answer may follow the prompt too.
    (r"^\s*([0-9]+ |\| )?\?-( .*)?$", prolog),
    // A word of success after a list, and SymPy's `[    ]` between two rows, say nothing.
    (r"(?i-u)(\]) +(true|<nil>)\s*$|^\[ {4,}\]\s*$", |found| {
        found.get(1).map_or("", |_| "]").into()
    }),
    // `{0: 1, 1: 3, …}`, `{'Q1': 2, …}` and `[1/2, 2/4, …]` are lists of pairs.
    (
        r#"[\[{]([ ,]*["']?[A-Za-z_]*[0-9]+["']? *([-:/=]|[-=]>) *[0-9]+(?-u:\b)){3,}[ ,]*[\]}]"#,
        map,
    ),
    // `{"row": 0, "col": 1}` and `(x=0, y=1)` are `(0,1)`.
    (
        r#"(?xi-u) [\[({] \s* ["']? (row|col|column|[rcxyij]) ["']? \s*[:=]\s* ([0-9]+) ,
        \s* ["']? (row|col|column|[rcxyij]) ["']? \s*[:=]\s* ([0-9]+) \s* [\])}]"#,
        |found| match found[1].starts_with(['c', 'C', 'j', 'J']) {
            _ if found[1] == found[3] => found[0].to_owned(),
            true => format!("({},{})", &found[4], &found[2]),
            false => format!("({},{})", &found[2], &found[4]),
        },
    ),
    // `x[0][1] = 1` and `x_0_1 = True` are `x(0,1)`. `x(0,1,False)` is no pair, and so no queen.
    (
        r#"(?xi-u) ([a-z]*) [_\[(] ([0-9]+) (_|\]\[|,\s?) ([0-9]+) [\])]? ["']? \s*[:=]\s*
        (true|false|[0-9]+ ([\s,.]*[0-9]+)*)"#,
        |found| match (whole(&found[5]), &found[5].to_lowercase()[..]) {
            (Some(1), _) | (_, "true") => format!("{}({},{})", &found[1], &found[2], &found[4]),
            (Some(0), _) | (_, "false") => {
                format!("{}({},{},False)", &found[1], &found[2], &found[4])
            }
            _ => found[0].to_owned(),
        },
    ),
    // Beside `queen(1,2)`, a logic program's other facts say nothing.
    (r"(?-u)^(\s*-?\w+\([-\w,]*\)\.?){5,}\s*$", facts),
    // `1,2 2,4 3,1 4,3` is `(1,2) (2,4) (3,1) (4,3)`.
    (r"([0-9]+,[0-9]+;? +){3,}[0-9]+,[0-9]+", |found| {
        regex!("[0-9,]+").replace_all(&found[0], "($0)").into()
    }),
    // Alone, `--- 1 ---` is `1:`.
    (r"^\s*[-=*#~_]{2,} +([0-9]+) +[-=*#~_]{2,}\s*$", |found| format!("{}:", &found[1])),
    // So are `#1`, `1.` and `1-`, but `100.` is the row of a grid.
    (r"^\s*(#[0-9]+|[0-9]+[-.])\s*$", |found| match regex!("^[^2-9]{4,}$").is_match(&found[1]) {
        true => found[0].to_owned(),
        false => format!("{}:", found[1].trim_matches(['#', '-', '.'])),
    }),
    // So are `1.` and `#1` before a solution, unless its own numbers have points.
    (r"^\s*(#[0-9]+|[0-9]+\.)(\s+[^.\s][^.]*|\s+[^0-9\s][^0-9]*)$", |found| {
        format!("{}:{}", found[1].trim_matches(['#', '.']), &found[2])
    }),
    // `*** Solution 1 ***` is `Solution 1`.
    (r"^\s*[-=*#~]+([^-=*#~]*[\pL--QqXxOo] ?[\pL0-9].*?)[-=*#~]+\s*$", |found| found[1].to_owned()),
    // A single dash after words is a colon: `Solution 1 - 2 4 1 3`.
    (r"^[^-]*[\pL--QqXxOo][^-]* - [^-]*$", |found| found[0].replace(" - ", ": ")),
    // Tabs before a full row only indent it.
    (r"^\t+(([^\t]+\t){3,}[^\t]+\t*)$", |found| found[1].to_owned()),
];

pub(super) fn respell(line: &str, is_output: bool) -> Cow<'_, str> {
    static ANY: LazyLock<RegexSet> =
        LazyLock::new(|| RegexSet::new(RULES.map(|rule| rule.0)).expect("valid patterns"));
    static EACH: LazyLock<[Regex; RULES.len()]> =
        LazyLock::new(|| RULES.map(|rule| Regex::new(rule.0).expect("a valid pattern")));
    let mut line = Cow::from(line);
    if !is_plain(&line) && ANY.is_match(&line) {
        let rules = if is_output { &RULES[..] } else { &RULES[..FIRST_FOR_OUTPUT] };
        for (pattern, (_, rewrite)) in EACH.iter().zip(rules) {
            line = pattern.replace_all(&line, rewrite).into_owned().into();
        }
    }
    line
}

/// Whether the line is only numbers, parted in one way. Such lines are nearly all of a large file.
fn is_plain(line: &str) -> bool {
    // Counting takes vector instructions, and stopping early would not.
    let others = line.bytes().filter(|byte| !matches!(byte, b'0'..=b'9' | b' ' | b',')).count();
    others == 0 && (!line.contains(' ') || !line.contains(',') || line.contains(", "))
}

fn fen(found: &Captures) -> String {
    let free = |count: &Captures| match count[0].parse() {
        Ok(count @ ..=limits::LIST) => ".".repeat(count),
        _ => count[0].to_owned(),
    };
    match found[1].contains(['Q', 'q']) {
        true => format!("[{}]", regex!("[0-9]+").replace_all(&found[1], free).replace('/', " ")),
        false => found[0].to_owned(),
    }
}

fn prolog(found: &Captures) -> String {
    let rest = found.get(2).map_or("", |rest| rest.as_str().trim());
    let is_query =
        regex!(r"(?-u:\w)\(.*\.$").is_match(rest) && !regex!("[0-9][ ,]+[0-9]").is_match(rest);
    if is_query || rest.is_empty() { PROMPT } else { rest }.into()
}

/// Keys with several names, as in `{x1: 0, y1: 3, …}`, are no rows.
fn map(found: &Captures) -> String {
    if words(&found[0]).len() > 1 {
        return found[0].to_owned();
    }
    let pairs = regex!("([0-9]+)[^0-9]+([0-9]+)").captures_iter(&found[0]);
    let pairs: Vec<_> = pairs.map(|pair| format!("({},{})", &pair[1], &pair[2])).collect();
    format!("[{}]", pairs.join(", "))
}

/// `n(5)` or five facts `row(…)` beside four queens do say something: that a queen is missing.
fn facts(found: &Captures) -> String {
    let queen = regex!(r"(?i-u)^(q|queens?)\(");
    let (queens, others): (Vec<_>, Vec<_>) =
        found[0].split_whitespace().partition(|fact| queen.is_match(fact));
    let mut domains = BTreeMap::<_, Vec<_>>::new();
    for (name, rest) in others.iter().filter_map(|fact| fact.split_once('(')) {
        domains.entry(name).or_default().extend(numbers(rest).filter(|_| !rest.contains(',')));
    }
    let fits =
        |values: &Vec<_>| [0, queens.len()].contains(&values.len()) || *values == [queens.len()];
    match !queens.is_empty() && domains.values().all(fits) {
        true => queens.join(" "),
        false => found[0].to_owned(),
    }
}
