//! Turns squares of numbers about their diagonal, inside the vector registers.

use fearless_simd::prelude::*;

/// Transposes two squares of N × N at once: one in the vectors' low halves, one in the high.
#[inline(always)]
pub(super) fn transpose<S, V, const N: usize>(mut squares: [V; N]) -> [V; N]
where
    S: Simd,
    V: SimdSplit<S, Split: SimdCombine<S, Combined = V>>,
{
    for _ in 0..N.ilog2() {
        let before = squares;
        for i in 0..N / 2 {
            // Regrouping the halves cancels the one part of an interleave that is slow on x86.
            let (low, high) = before[i].interleave(before[i + N / 2]);
            let (low, high) = (low.split(), high.split());
            (squares[2 * i], squares[2 * i + 1]) = (low.0.combine(high.0), low.1.combine(high.1));
        }
    }
    squares
}
