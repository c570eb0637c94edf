//! Drops the items of a cycle that their two neighbours make needless.
//!
//! - Known as: cyclic stack.
//! - Needs: nothing. Two items always stay.
//! - Time: O(n).
//! - Proven on: the random tests.

use std::collections::VecDeque;

/// `is_needless` takes the item before, the item itself, and the item after.
pub fn thinned<T: Copy>(cycle: Vec<T>, is_needless: impl Fn(T, T, T) -> bool) -> Vec<T> {
    let mut kept: VecDeque<T> = VecDeque::new();
    let last_is_needless = |kept: &VecDeque<T>, after: T| {
        kept.len() >= 2 && is_needless(kept[kept.len() - 2], kept[kept.len() - 1], after)
    };
    for item in cycle {
        while last_is_needless(&kept, item) {
            kept.pop_back();
        }
        kept.push_back(item);
    }
    while kept.len() > 2 {
        if last_is_needless(&kept, kept[0]) {
            kept.pop_back();
        } else if is_needless(kept[kept.len() - 1], kept[0], kept[1]) {
            kept.pop_front();
        } else {
            break;
        }
    }
    kept.into()
}
