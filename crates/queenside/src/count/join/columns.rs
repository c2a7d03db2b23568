//! Numbers the column sets of a sub-board, as rows or columns of a table.

use crate::count::cut::HalfSet;

/// The most sets in a band: their cells in one row of a table fill a cache line.
const BAND: usize = 32;

/// Probes are sorted by *band*, a run of consecutive numbers. That keeps the cells in use close
/// together, while neighbouring probes still seldom wait for each other's cell.
pub(crate) struct Columns {
    len: usize,
    numbers: Vec<u16>,
    bands: Vec<u16>,
    /// The [`MARKS`](super::MARKS) of each number.
    marks: Vec<u32>,
}

impl Columns {
    /// Numbers `sets` in order. A band ends wherever `is_end` says that a join may stop.
    pub fn new(sets: &[HalfSet], is_end: impl Fn(usize) -> bool) -> Self {
        let len = sets.len();
        let all_lines = sets.iter().fold(0, |lines, set| lines | set) as usize;
        let mut numbers = vec![len as u16; (all_lines + 1).next_power_of_two()];
        let (mut bands, mut band, mut band_start) = (vec![], 0, 0);
        for (number, &set) in sets.iter().enumerate() {
            numbers[set as usize] = number as u16;
            if is_end(number) || number - band_start == BAND {
                (band, band_start) = (band + 1, number);
            }
            bands.push(band);
        }
        bands.push(band + 1);
        Self { len, numbers, bands, marks: vec![0; len + 1] }
    }

    pub fn set_marks(&mut self, marks: &[u32]) {
        self.marks[..self.len].copy_from_slice(marks);
    }

    #[inline(always)]
    pub(super) fn marks(&self, number: u16) -> u32 {
        self.marks[usize::from(number)]
    }

    pub fn len(&self) -> usize {
        self.len
    }

    /// The number of a set, or [`len`](Self::len) if it has none.
    #[inline(always)]
    pub fn number(&self, set: u16) -> u16 {
        self.numbers.get(usize::from(set)).copied().unwrap_or(self.len as u16)
    }

    #[inline(always)]
    pub(super) fn band(&self, number: u16) -> usize {
        self.bands[usize::from(number)].into()
    }
}
