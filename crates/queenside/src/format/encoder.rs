//! Writes solutions in bulk, from tables that are filled in by their [`Layout`].
//!
//! A solution uses each column once, so all solutions of a board have text of one length. A
//! *record* is that text after the separator that goes between solutions.

use super::layout::{Layout, Row};
use crate::search::Encode;

/// The text of one row, padded so that it is copied in one move.
#[derive(Clone, Copy, Default)]
struct Word {
    bytes: [u8; WORD],
    len: usize,
}

const WORD: usize = 8;

enum Method {
    /// Joins the words of the queens' squares; the table is in row-major order.
    Words(Vec<Word>),
    /// Copies an empty board, and marks the queens on it.
    Stamp { blank: Vec<u8>, queen: u8, origin: usize, stride: usize },
    /// Asks the layout for every row.
    Direct,
}

pub(super) struct Encoder {
    layout: Layout,
    record_len: usize,
    method: Method,
}

impl Encoder {
    pub fn new(layout: Layout) -> Self {
        let Layout { size, list, solution, .. } = layout;
        let diagonal: Vec<u8> = (0..size).map(|column| column as u8).collect();
        let mut sample = list.between.as_bytes().to_vec();
        layout.append(&diagonal, &mut sample);
        let record_len = sample.len();

        let method = match layout.row {
            Row::Number | Row::ChessSquare if size > 0 => Method::Words(words(&layout)),
            Row::Squares { empty, queen, before, after } if size > 0 => Method::Stamp {
                blank: sample
                    .iter()
                    .map(|&byte| if byte == queen { empty } else { byte })
                    .collect(),
                queen,
                origin: list.between.len() + solution.open.len() + before.len(),
                stride: before.len() + size + after.len() + solution.between.len(),
            },
            _ => Method::Direct,
        };
        Self { layout, record_len, method }
    }
}

fn words(layout: &Layout) -> Vec<Word> {
    let word = |square| {
        let mut bytes = [0; WORD];
        let mut room = &mut bytes[..];
        layout
            .write_row(square / layout.size, square % layout.size, &mut room)
            .expect("three digits and their punctuation fit in a word");
        Word { len: WORD - room.len(), bytes }
    };
    (0..layout.size * layout.size).map(word).collect()
}

impl Encode for Encoder {
    fn record_len(&self) -> usize {
        self.record_len
    }

    fn encode(&self, columns: &[u8], count: usize, records: &mut Vec<u8>) {
        let size = self.layout.size;
        let len = count * self.record_len;
        records.clear();
        records.reserve_exact(len + WORD);
        match &self.method {
            Method::Words(words) => {
                records.resize(len + WORD, 0);
                let (text, mut at) = (&mut records[..], 0);
                for solution in columns.chunks_exact(size) {
                    for (row, &column) in words.chunks_exact(size).zip(solution) {
                        let word = row[usize::from(column)];
                        text[at..at + WORD].copy_from_slice(&word.bytes);
                        at += word.len;
                    }
                }
                records.truncate(len);
            }
            Method::Stamp { blank, queen, origin, stride } => {
                for solution in columns.chunks_exact(size) {
                    let corner = records.len() + origin;
                    records.extend_from_slice(blank);
                    let squares = &mut records[corner..];
                    for (row, &column) in solution.iter().enumerate() {
                        squares[row * stride + usize::from(column)] = *queen;
                    }
                }
            }
            Method::Direct => {
                for index in 0..count {
                    records.extend_from_slice(self.layout.list.between.as_bytes());
                    self.layout.append(&columns[index * size..][..size], records);
                }
            }
        }
        debug_assert_eq!(records.len(), len);
    }
}
