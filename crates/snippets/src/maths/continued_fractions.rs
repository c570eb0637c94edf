//! Continued fractions, the nearest fractions within a limit, and binary search over fractions.
//!
//! A fraction is a pair of a numerator and a denominator here, so that 1/0 can stand for infinity.
//!
//! - Known as: Stern–Brocot tree, Farey sequence, rational approximation, convergents.
//! - Needs: no negative number, and a limit from 1 on. A convergent that does not fit panics.
//! - Time: O(log) of the numbers, and O(log limit) tests for a search.
//! - Proven on: yosupo-rational-approximation.
//!
//! ```
//! use snippets::{continued_fraction, convergents, nearest_fractions, search_fractions};
//!
//! assert_eq!(continued_fraction((355, 113)), [3, 7, 16]);
//! assert_eq!(convergents(&[3, 7, 16]), [(3, 1), (22, 7), (355, 113)]);
//! assert_eq!(nearest_fractions((355, 113), 25), ((25, 8), (22, 7)));
//! assert_eq!(search_fractions(10, |p, q| p * p >= 2 * q * q), ((7, 5), (10, 7)));
//! ```

/// A numerator and a denominator.
type Pair = (u64, u64);

/// The terms a, b, c, … for which the fraction is a + 1 / (b + 1 / (c + …)).
#[track_caller]
pub fn continued_fraction((mut above, mut below): Pair) -> Vec<u64> {
    assert!(below != 0, "a fraction is divided by 0");
    let mut terms = Vec::new();
    while below != 0 {
        terms.push(above / below);
        (above, below) = (below, above % below);
    }
    terms
}

/// The fraction that each prefix of the terms makes.
#[track_caller]
pub fn convergents(terms: &[u64]) -> Vec<Pair> {
    let (mut before, mut last): (Pair, Pair) = ((0, 1), (1, 0));
    let mut fractions = Vec::new();
    for &term in terms {
        assert!(term <= room(before, last, u64::MAX), "a convergent does not fit a u64");
        (before, last) = (last, stepped(before, last, term));
        fractions.push(last);
    }
    fractions
}

/// Among the fractions whose two numbers are within the limit, the greatest that is at most this
/// one, and the least that is at least this one.
#[track_caller]
pub fn nearest_fractions((mut above, mut below): Pair, limit: u64) -> (Pair, Pair) {
    assert!(below != 0, "a fraction is divided by 0");
    assert!(limit > 0, "the limit is 0");
    // The convergents lie below and above it in turn.
    let (mut before, mut last, mut is_last_above): (Pair, Pair, bool) = ((0, 1), (1, 0), true);
    while below != 0 {
        let term = above / below;
        // No convergent has a larger number than the fraction itself, so this cannot overflow.
        let next = stepped(before, last, term);
        if next.0.max(next.1) > limit {
            let partial = stepped(before, last, room(before, last, limit));
            return if is_last_above { (partial, last) } else { (last, partial) };
        }
        (before, last, is_last_above) = (last, next, !is_last_above);
        (above, below) = (below, above % below);
    }
    (last, last)
}

/// Among the positive fractions whose two numbers are within the limit, the greatest that fails a
/// test, and the least that passes it. The test must pass all from some value on. 0/1 and 1/0 stand
/// for none.
#[track_caller]
pub fn search_fractions(limit: u64, mut holds: impl FnMut(u64, u64) -> bool) -> (Pair, Pair) {
    assert!(limit > 0, "the limit is 0");
    let (mut low, mut high): (Pair, Pair) = ((0, 1), (1, 0));
    while room(low, high, limit) > 0 {
        low = farthest(low, high, limit, |(p, q)| !holds(p, q));
        high = farthest(high, low, limit, |(p, q)| holds(p, q));
    }
    (low, high)
}

/// Steps from one fraction towards its neighbour for as long as the test passes.
fn farthest(
    mut from: Pair,
    towards: Pair,
    limit: u64,
    mut passes: impl FnMut(Pair) -> bool,
) -> Pair {
    // The stride doubles and then halves, so that a short way takes few tests.
    let (mut stride, mut is_growing): (u64, bool) = (1, true);
    while stride > 0 {
        if stride <= room(from, towards, limit) && passes(stepped(from, towards, stride)) {
            from = stepped(from, towards, stride);
        } else {
            is_growing = false;
        }
        stride = if is_growing { stride.saturating_mul(2) } else { stride / 2 };
    }
    from
}

fn stepped(from: Pair, step: Pair, count: u64) -> Pair {
    (from.0 + step.0 * count, from.1 + step.1 * count)
}

/// The most steps that keep both numbers within the limit.
fn room(from: Pair, step: Pair, limit: u64) -> u64 {
    let most = |from: u64, step: u64| (limit - from).checked_div(step).unwrap_or(u64::MAX);
    most(from.0, step.0).min(most(from.1, step.1))
}
