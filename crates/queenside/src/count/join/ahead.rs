//! Loops that read ahead of their writes.
//!
//! A processor that has seen a load collide with an earlier store makes it wait for the addresses
//! of all earlier stores. A loop whose stores go where its loads say then runs at the latency of a
//! load, not at its throughput. Reading a few items before writing for any breaks that chain.

/// Items read at a time. More would not fit in the registers.
pub(super) const GROUP: usize = 4;

/// Calls `visit` for each item, with its group already read.
#[inline(always)]
pub(super) fn for_each<T: Copy>(items: &[T], mut visit: impl FnMut(T)) {
    let (groups, rest) = items.as_chunks::<GROUP>();
    for &[a, b, c, d] in groups {
        visit(a);
        visit(b);
        visit(c);
        visit(d);
    }
    for &item in rest {
        visit(item);
    }
}
