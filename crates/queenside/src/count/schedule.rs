//! Hands the pieces of a count to threads as they ask for them.

use std::sync::{Arc, Mutex};

use super::cut::{Cut, Piece, Shard};
use super::memory::Budget;
use super::worker::{FamilyLists, LayerLists, Worker};
use crate::options::Run;
use crate::{Progress, Result};

/// Below this many cells, starting a thread takes longer than the count.
const CELLS_PER_THREAD: u64 = 50_000;

pub(super) fn count(cut: &Cut, shard: Shard, run: &Run) -> Result<u128> {
    // Layer by layer, so that each layer's lists are built once and then dropped.
    let mut families: Vec<_> = (0..cut.families.len()).collect();
    families.sort_by_key(|&family| cut.families[family].layer);
    let pieces = families.iter().flat_map(|&family| cut.pieces(family, shard));
    let cost =
        |piece: &Piece| (piece.units.end - piece.units.start) * cut.families[piece.family].cells();
    let total: u64 = pieces.clone().map(|piece| cost(&piece)).sum();
    let threads = run.threads.min((total / CELLS_PER_THREAD + 1) as usize);
    let budget = Budget::new(cut, threads);
    let queue = Mutex::new((pieces, None::<Arc<FamilyLists>>));
    let done = Mutex::new(0);
    let work = || -> Result<u128> {
        let mut worker = Worker::new(cut, run, &budget);
        let mut sum = 0;
        loop {
            let (piece, lists) = {
                let (pieces, current) = &mut *queue.lock().unwrap();
                let Some(piece) = pieces.next() else { return Ok(sum) };
                let layer = cut.families[piece.family].layer;
                let lists = match current.take() {
                    Some(lists) if lists.family == piece.family => lists,
                    Some(lists) if cut.families[lists.family].layer == layer => {
                        Arc::new(FamilyLists::new(cut, piece.family, lists.layer.clone(), &budget))
                    }
                    _ => Arc::new(FamilyLists::new(
                        cut,
                        piece.family,
                        Arc::new(LayerLists::new(cut, layer, &budget)),
                        &budget,
                    )),
                };
                *current = Some(lists.clone());
                (piece, lists)
            };
            for unit in piece.units.clone() {
                sum += worker.unit(&lists, unit)?;
            }
            let mut done = done.lock().unwrap();
            *done += cost(&piece);
            run.report(Progress { done: *done, total });
        }
    };
    std::thread::scope(|scope| {
        let others: Vec<_> = (1..threads).map(|_| scope.spawn(work)).collect();
        let mine = work();
        others.into_iter().map(|other| other.join().unwrap()).chain([mine]).sum()
    })
}
