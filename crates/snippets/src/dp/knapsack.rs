//! The best value within each capacity, where each kind of item has a count.
//!
//! - Known as: bounded knapsack, 0-1 knapsack, unbounded knapsack, multiple knapsack, backpack.
//! - Needs: a best value that fits an `i64`, or it panics. For no limit, give a count of `usize::MAX`.
//! - Time: O(capacity) a kind, whatever its count.
//! - Proven on: the random tests.
//!
//! ```
//! let best = snippets::knapsack(&[(2, 3, 2), (3, 4, 1)], 7);
//! assert_eq!(best, [0, 0, 3, 4, 6, 7, 7, 10]);
//! ```

use std::collections::VecDeque;
use std::convert::TryFrom;

/// For each c in `0..=capacity`, the greatest value of items that weigh at most c. A kind is its
/// weight, its value and its count.
#[track_caller]
pub fn knapsack(kinds: &[(usize, i64, usize)], capacity: usize) -> Vec<i64> {
    let mut best: Vec<i64> = vec![0; capacity + 1];
    for &(weight, value, count) in kinds.iter().filter(|kind| kind.1 > 0 && kind.0 <= capacity) {
        let count = count.min(capacity.checked_div(weight).unwrap_or(count));
        // The last entry is the greatest, so only its choices can overflow.
        let with = |taken: usize| {
            i128::from(best[capacity - taken * weight]) + i128::from(value) * taken as i128
        };
        let most = if weight == 0 { with(count) } else { (0..=count).map(with).fold(0, i128::max) };
        let most = i64::try_from(most).expect("the best value does not fit an i64");
        if weight == 0 {
            let gain = most - best[capacity];
            best.iter_mut().for_each(|entry| *entry += gain);
        } else if count == 1 {
            for at in (weight..=capacity).rev() {
                best[at] = best[at].max(best[at - weight] + value);
            }
        } else if count > 1 {
            add_kind(&mut best, weight, value, count);
        }
    }
    best
}

/// Among the capacities with one remainder by the weight, each takes the best of a sliding window.
fn add_kind(best: &mut [i64], weight: usize, value: i64, count: usize) {
    // Steps that may yet be the best to start from, with their old values. The front is the best now.
    let mut window: VecDeque<(usize, i64)> = VecDeque::new();
    for remainder in 0..weight {
        window.clear();
        for (step, entry) in best[remainder..].iter_mut().step_by(weight).enumerate() {
            let reached = |&(from, old): &(usize, i64)| old + (step - from) as i64 * value;
            if window.front().is_some_and(|&(from, _)| step - from > count) {
                window.pop_front();
            }
            while window.back().is_some_and(|start| reached(start) <= *entry) {
                window.pop_back();
            }
            window.push_back((step, *entry));
            *entry = reached(&window[0]);
        }
    }
}
