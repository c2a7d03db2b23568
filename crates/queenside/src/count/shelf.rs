//! Lists that many units need, built once and shared between threads while memory allows.

use std::sync::OnceLock;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use super::cut::HalfSet;

/// A list for each colour and set of rows.
///
/// Nothing is evicted: units cycle through the lists, so the one dropped would be the next one
/// wanted. The whole shelf goes when its layer or family is finished.
pub(super) struct Shelf<T> {
    slots: Vec<OnceLock<Box<T>>>,
    room: AtomicUsize,
}

impl<T> Shelf<T> {
    /// A shelf for sets of up to `width` rows, which holds at most `room` bytes.
    pub fn new(width: usize, room: usize) -> Self {
        Self { slots: (0..2 << width).map(|_| OnceLock::new()).collect(), room: room.into() }
    }

    pub fn get(&self, colour: usize, rows: HalfSet) -> Option<&T> {
        self.slots[2 * rows as usize + colour].get().map(Box::as_ref)
    }

    pub fn has_room(&self) -> bool {
        self.room.load(Relaxed) > 0
    }

    /// Keeps the list if it fits. The first that does not fit closes the shelf.
    pub fn offer(&self, colour: usize, rows: HalfSet, bytes: usize, list: T) {
        let take = |room: usize| Some(room.saturating_sub(bytes));
        let fits = self.room.fetch_update(Relaxed, Relaxed, take).is_ok_and(|room| room >= bytes);
        if fits && self.slots[2 * rows as usize + colour].set(Box::new(list)).is_err() {
            // Another thread built the same list meanwhile.
            self.room.fetch_add(bytes, Relaxed);
        }
    }
}
