//! Bytes as clean text, a piece at a time: decoded, narrowed, without colour, and with `\n` for
//! every kind of line ending.

use std::io::{ErrorKind, Read};

use encoding_rs::{Decoder, UTF_8};

use super::Fault;
use crate::Result;

const PIECE: usize = 64 << 10;
/// Only lines of numbers and JSON may be longer, since they are never held whole.
pub(super) const LONGEST_LINE: usize = 1 << 20;
const ESCAPE: char = '\x1b';

/// The ASCII character for a full-width form or a typographic space or minus, such as East Asian
/// keyboards and word processors type. Other characters stay as they are.
///
/// ```
/// let text: String = "２，４".chars().map(queenside::format::narrow).collect();
/// assert_eq!(text, "2,4");
/// ```
pub fn narrow(character: char) -> char {
    match character {
        '！'..='～' => char::from(b'!' + (character as u32 - '！' as u32) as u8),
        '−' => '-',
        '、' => ',',
        '\u{a0}' | '\u{2000}'..='\u{200a}' | '\u{202f}' | '\u{3000}' => ' ',
        other => other,
    }
}

/// What the characters so far mean for the next one.
#[derive(Clone, Copy, PartialEq)]
enum After {
    Text,
    CarriageReturn,
    Escape,
}

pub(super) struct Source<'a> {
    input: Box<dyn Read + 'a>,
    /// Gone once the input has ended.
    decoder: Option<Decoder>,
    bytes: Vec<u8>,
    decoded: String,
    after: After,
    text: String,
    /// How much of `text` has been consumed.
    position: usize,
    line: usize,
}

impl<'a> Source<'a> {
    pub fn new(input: impl Read + 'a) -> Self {
        Self {
            input: Box::new(input),
            decoder: Some(UTF_8.new_decoder()),
            bytes: vec![0; PIECE],
            // The decoder never grows the string, and a byte becomes at most three.
            decoded: String::with_capacity(4 * PIECE),
            after: After::Text,
            text: String::new(),
            position: 0,
            line: 1,
        }
    }

    /// All the text, if it has at most `limit` bytes.
    pub fn into_text(mut self, limit: usize) -> Result<String> {
        if self.ahead(limit + 1)?.len() > limit {
            return Err(Fault::TooLarge { what: "the file's size in bytes", limit }.into());
        }
        Ok(self.text)
    }

    /// The text that comes next: at least `len` bytes, unless the input ends first.
    pub fn ahead(&mut self, len: usize) -> Result<&str> {
        while self.text.len() - self.position < len && self.fill()? {}
        Ok(&self.text[self.position..])
    }

    /// The number of the line that comes next, from 1.
    pub fn line(&self) -> usize {
        self.line
    }

    /// Consumes `len` bytes of the text ahead.
    pub fn advance(&mut self, len: usize) {
        self.line += self.text[self.position..][..len].matches('\n').count();
        self.position += len;
    }

    /// The rest of this line, or the start of that if it is very long; nothing at the end.
    pub fn peek_line(&mut self) -> Result<Option<&str>> {
        let text = self.ahead(LONGEST_LINE)?;
        Ok((!text.is_empty()).then(|| &text[..text.find('\n').unwrap_or(text.len())]))
    }

    /// Consumes the rest of this line and its ending.
    pub fn take_line(&mut self) -> Result<&str> {
        let len = self.peek_line()?.map_or(0, str::len);
        if len >= LONGEST_LINE {
            let what = "this line's length in bytes";
            return Err(Fault::TooLarge { what, limit: LONGEST_LINE }.at(self.line));
        }
        let start = self.position;
        self.position = self.text.len().min(start + len + 1);
        self.line += 1;
        Ok(&self.text[start..start + len])
    }

    /// Reads another piece. Returns false if the input had ended before.
    fn fill(&mut self) -> Result<bool> {
        let Some(decoder) = &mut self.decoder else { return Ok(false) };
        let len = match self.input.read(&mut self.bytes) {
            Err(error) if error.kind() == ErrorKind::Interrupted => return Ok(true),
            result => result?,
        };
        self.decoded.clear();
        let _ = decoder.decode_to_string(&self.bytes[..len], &mut self.decoded, len == 0);
        if len == 0 {
            self.decoder = None;
        }
        if self.position > self.text.len() / 2 {
            self.text.drain(..std::mem::take(&mut self.position));
        }
        self.append_clean();
        Ok(true)
    }

    fn append_clean(&mut self) {
        let piece = &self.decoded;
        let is_clean = piece.is_ascii() && !piece.contains('\r') && !piece.contains(ESCAPE);
        if is_clean && self.after == After::Text {
            return self.text.push_str(piece);
        }
        for character in piece.chars().map(narrow) {
            let (kept, after) = match (self.after, character) {
                (After::CarriageReturn, '\n') => (None, After::Text),
                (_, '\r') => (Some('\n'), After::CarriageReturn),
                (_, ESCAPE) | (After::Escape, '[' | ';' | '0'..='9') => (None, After::Escape),
                (After::Escape, 'A'..='Z' | 'a'..='z') => (None, After::Text),
                // Invisible: the mark of a joined file, a zero-width space, a glyph's style, and
                // the end-of-file mark of DOS.
                (_, '\u{feff}' | '\u{200b}' | '\u{fe0e}' | '\u{fe0f}' | '\x1a') => {
                    (None, After::Text)
                }
                _ => (Some(character), After::Text),
            };
            self.text.extend(kept);
            self.after = after;
        }
    }
}
