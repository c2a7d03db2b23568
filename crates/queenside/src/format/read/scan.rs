//! Lines of tokens as rows.
//!
//! The cells of a row are an unbroken run of data. A run between brackets is a row however many
//! lines it takes, and so is the run that ends a line. The text before a run is its label.

use std::collections::VecDeque;
use std::iter::repeat_n;
use std::mem::{replace, take};
use std::ops::Range;

use regex::regex;

use super::respell::respell;
use super::row::{Cell, Row};
use super::text::Text;
use super::token::{self, Kind, Token};
use crate::error::{Fault, reason};
use crate::runtime::memory;
use crate::{Result, limits};

/// The head of a file is this many rows, or as many as have this many bytes and cells.
const HEAD_ROWS: usize = 1 << 12;
const HEAD_SIZE: usize = 1 << 23;

pub(super) struct Rows<'a> {
    text: Text<'a>,
    tokens: Vec<Token>,
    scan: Scan,
    is_output: bool,
    /// How many comments of a SAT solver were passed over, and whether the file is one's so far.
    pub comments: usize,
    is_solver: bool,
}

impl<'a> Rows<'a> {
    /// A program's output may have more decoration than a board file.
    pub fn new(text: Text<'a>, is_output: bool) -> Self {
        let (tokens, scan) = Default::default();
        Self { text, tokens, scan, is_output, comments: 0, is_solver: is_output }
    }

    pub fn next(&mut self) -> Result<Option<Row>> {
        self.ahead(0)?;
        Ok(self.scan.done.pop_front())
    }

    /// The row that comes after `index` others.
    pub fn ahead(&mut self, index: usize) -> Result<Option<&Row>> {
        // Only the next row shows whether this one closes a list.
        while self.scan.done.len() <= index + 1 && self.read_line()? {}
        Ok(self.scan.done.get(index))
    }

    /// The next rows, enough to choose a format from, and whether they are all that is left.
    pub fn head(&mut self) -> Result<(&[Row], bool)> {
        let (mut len, mut size) = (0, 0);
        while len < HEAD_ROWS
            && size < HEAD_SIZE
            && let Some(row) = self.ahead(len)?
        {
            (len, size) = (len + 1, size + row.text.len() + row.cells.len());
        }
        let is_whole = len == self.scan.done.len();
        Ok((&self.scan.done.make_contiguous()[..len], is_whole))
    }

    fn read_line(&mut self) -> Result<bool> {
        let Some(line) = self.text.next_line()? else {
            let unclosed = || Fault::unexpected(reason::ARRAY_END, "").at(self.scan.line);
            return if self.scan.depth > 0 { Err(unclosed()) } else { Ok(false) };
        };
        match line.text.split(' ').find(|word| !word.is_empty()) {
            Some("c" | "C") if self.is_solver && !is_more_than_comment(line.text) => {
                self.comments += 1
            }
            None if self.scan.filled == 0 => {}
            tag => {
                self.is_solver &= matches!(tag, Some("c" | "C" | "s" | "S" | "v" | "V"));
                if line.goes_on {
                    // The row may double, and checking it takes a little more.
                    memory::require(size_of_val(&self.scan.row.cells[..]) as u64 * 3 / 2, 1)?;
                }
                let text = respell(line.text, self.is_output);
                token::tokenize(&text, &mut self.tokens);
                self.scan.line = line.number;
                self.scan.read(&text, &self.tokens, line.goes_on).map_err(|f| f.at(line.number))?;
            }
        }
        Ok(true)
    }
}

/// What a run of data stands in.
#[derive(Clone, Copy, Default, PartialEq)]
enum Within {
    #[default]
    Line,
    List,
    /// A list of whole rows, such as `.Q..`.
    Rows,
}

#[derive(Default)]
struct Scan {
    done: VecDeque<Row>,
    /// The row in the making, its tokens of data, and the delimiters since the last of those.
    row: Row,
    filled: usize,
    delimiters: usize,
    /// Whether only a space parts some of its cells, so that none can be empty.
    is_spaced: bool,
    /// Where its label is on this line.
    label: Range<usize>,
    within: Within,
    line: usize,
    depth: usize,
}

impl Scan {
    fn read(&mut self, text: &str, tokens: &[Token], goes_on: bool) -> Result<(), Fault> {
        let (depth, known) = (self.depth, self.done.len());
        let has_borders = tokens.iter().any(|token| token.kind == Kind::Delimiter('|'));
        let delimiter = [',', ';', '\t'].into_iter().find(|&sign| text.contains(sign));
        let delimiter = if has_borders { Some('|') } else { delimiter };
        let last = tokens.iter().rposition(|token| {
            matches!(token.kind, Kind::Value(_) | Kind::Marks | Kind::Chess | Kind::Word)
        });
        self.label = 0..0;
        for (at, token) in tokens.iter().enumerate() {
            match token.kind {
                Kind::Delimiter('\t') if self.within != Within::Line => {}
                Kind::Delimiter(sign) => self.delimiters += usize::from(Some(sign) == delimiter),
                Kind::Value(_) | Kind::Marks | Kind::Chess => {
                    self.push(text, token, has_borders)?
                }
                _ => self.end_run(text, token, Some(at) >= last)?,
            }
        }

        let is_in_list = self.within != Within::Line;
        let is_plain = self.label.start == 0 && !is_in_list && self.depth == depth;
        if self.filled > 0 && (is_in_list || goes_on) {
            self.keep_text(text);
        // After a list, punctuation such as Prolog's full stop says nothing.
        } else if is_plain || is_said(&text[self.label.start..]) {
            // The last delimiter has an empty cell after it, unless it is a border.
            self.delimiters += usize::from(self.filled == 0 && self.delimiters > 0);
            self.delimiters = self.delimiters.saturating_sub(has_borders.into());
            self.emit(text, false);
        }
        if !is_in_list && !goes_on {
            // The brackets of prose need not match.
            if self.done.range(known..).all(|row| !row.is_list) && is_said(text) {
                self.depth = self.depth.min(depth);
            }
            self.done.back_mut().into_iter().for_each(|row| row.ends_line = self.depth == 0);
            self.delimiters = 0;
        }
        Ok(())
    }

    /// Adds the cells of a token of data.
    fn push(&mut self, text: &str, token: &Token, has_borders: bool) -> Result<(), Fault> {
        let (Row { cells, is_chess, .. }, spelling) = (&mut self.row, &text[token.span.clone()]);
        // One delimiter only ends the last cell, a label or a border.
        let is_labelled = self.within == Within::Line && !self.label.is_empty();
        let is_after = self.filled > 0 || is_labelled || has_borders;
        let empty = self.delimiters.saturating_sub(is_after.into());
        if cells.len() + empty >= limits::VERIFY {
            return Err(Fault::TooLarge { what: "n", limit: limits::VERIFY });
        }
        cells.extend(repeat_n(Cell::EMPTY, empty));
        let marks = spelling.chars().map(Cell::of_mark);
        match token.kind {
            Kind::Value(cell) => cells.push(cell),
            Kind::Marks => cells.extend(marks),
            _ => {
                cells.extend(marks.take(1).chain(token::whole(&spelling[1..]).map(Cell::of_number)))
            }
        }
        let is_string = token.kind == Kind::Marks && spelling.chars().nth(1).is_some();
        *is_chess = token.kind == Kind::Chess && (self.filled == 0 || *is_chess);
        self.is_spaced |= is_string || self.filled > 0 && self.delimiters == 0;
        (self.filled, self.delimiters) = (self.filled + 1, 0);
        if is_string && self.within != Within::Line {
            self.emit(&text[..token.span.end], true);
            self.within = Within::Rows;
        }
        Ok(())
    }

    /// Ends a run at a token that is no data. Unless that closes its list, the run joins the label.
    /// `is_last` says that only punctuation follows.
    fn end_run(&mut self, text: &str, token: &Token, is_last: bool) -> Result<(), Fault> {
        let Token { kind, span } = token;
        let is_carried = self.filled > 0 && !self.row.text.is_empty();
        // A bracket around one cell may be part of a label, as in `(1)` and `q[1] = 2`.
        let is_label = || {
            let is_named = self.label.end == 1 || is_said(&text[self.label.clone()]);
            self.filled < 2 && !is_carried && is_named && !is_last
        };
        let is_bare = *kind == Kind::Close && !is_said(&text[self.label.start..span.start]);
        if *kind == Kind::Close && self.within == Within::List && !is_label() {
            self.emit(&text[..span.end], true);
        } else if is_carried || self.filled > 0 && self.within == Within::Rows {
            return Err(Fault::unexpected(reason::CELL, &text[span.start..]));
        } else if is_bare && self.depth == 0 && self.label.start > 0 {
            return Err(Fault::unexpected(reason::ARRAY_START, text));
        } else if is_bare {
            self.done.back_mut().into_iter().for_each(|row| row.closes = true);
            self.label.start = span.end;
        }
        self.row.cells.clear();
        (self.filled, self.delimiters, self.is_spaced, self.label.end) = (0, 0, false, span.end);
        (self.within, self.depth) = match kind {
            Kind::Open => (Within::List, self.depth + 1),
            Kind::Close => (Within::Line, self.depth.saturating_sub(1)),
            _ => (Within::Line, self.depth),
        };
        Ok(())
    }

    /// A row that takes several lines keeps the text of the first.
    fn keep_text(&mut self, text: &str) {
        if self.row.text.is_empty() {
            let has_label = text[self.label.clone()].contains(|sign| !" \t,;\"'[({".contains(sign));
            self.row.label_len = if has_label { self.label.len() } else { 0 };
            (self.row.line, self.row.text) = (self.line, text[self.label.start..].to_owned());
        }
    }

    /// Ends the row where `text` ends.
    fn emit(&mut self, text: &str, is_list: bool) {
        self.keep_text(text);
        self.label = text.len()..text.len();
        let cells = Vec::with_capacity(self.row.cells.len().min(limits::LIST));
        let mut row = replace(&mut self.row, Row { cells, ..Row::default() });
        (row.is_list, row.is_packed) = (is_list, take(&mut self.filled) == 1);
        row.is_chess &= !row.cells.is_empty();
        row.padding = take(&mut self.delimiters);
        if take(&mut self.is_spaced) || row.is_chess {
            row.cells.retain(|&cell| cell != Cell::EMPTY);
            row.padding = 0;
        }
        let digits = row.text[row.label_len..].trim_matches([' ', '\t', ',', ';', '"']);
        let is_alone = row.is_packed && (row.cells.len() == 1 || digits.len() > 1);
        if is_alone && digits.bytes().all(|byte| byte.is_ascii_digit()) {
            row.lone = Some(digits.parse().unwrap_or(u128::MAX));
            row.cells = digits.chars().map(Cell::of_mark).collect();
        }
        self.done.push_back(row);
    }
}

/// `c = [2, 4, 1, 3]` is data, and `c Number of solutions: 2` is a total.
fn is_more_than_comment(line: &str) -> bool {
    regex!(r"(?i-u)^ *c +(=|[a-z ]*solutions( found)?[ :]+[0-9]+\s*$)").is_match(line)
}

fn is_said(text: &str) -> bool {
    text.contains(char::is_alphanumeric)
}
