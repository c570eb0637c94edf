//! The subset of small weights whose sum comes nearest to a target from below.
//!
//! It starts from the longest prefix that fits. Then it adds a later weight only while the sum is at
//! most the target, and drops an earlier one only while it is above, so it never strays far.
//!
//! - Known as: fast knapsack, Pisinger, balanced subset sum, partition into two halves.
//! - Needs: weights whose sum fits a `usize`. For all the sums at once, see `bit_set`.
//! - Time: O(n × the largest weight), whatever the target.
//! - Memory: 8 bytes times the largest weight, and for the subset itself n times that.
//! - Proven on: the random tests.
//!
//! ```
//! use snippets::{best_subset, best_subset_sum};
//!
//! assert_eq!((best_subset_sum(&[5, 9, 4, 4], 12), best_subset(&[5, 9, 4, 4], 8)), (9, vec![2, 3]));
//! ```

/// For each sum near the target, one more than how many of the first weights can stay untouched on a
/// way to it. It is 0 if no way is known.
type Ways = Vec<u32>;

/// The greatest sum of some of the weights that is at most the target.
pub fn best_subset_sum(weights: &[usize], target: usize) -> usize {
    let weights: Vec<usize> = weights.iter().copied().filter(|&weight| weight <= target).collect();
    let Some(search) = Search::new(&weights, target) else { return weights.iter().sum() };
    let last =
        (search.prefix..weights.len()).fold(search.first_ways(), |ways, at| search.with(&ways, at));
    target - (search.largest - search.best_place(&last))
}

/// The indices of weights with that sum, ascending.
pub fn best_subset(weights: &[usize], target: usize) -> Vec<usize> {
    let indices: Vec<usize> = (0..weights.len()).filter(|&at| weights[at] <= target).collect();
    let weights: Vec<usize> = indices.iter().map(|&at| weights[at]).collect();
    let Some(search) = Search::new(&weights, target) else { return indices };
    let mut history = vec![search.first_ways()];
    for at in search.prefix..weights.len() {
        history.push(search.with(&history[history.len() - 1], at));
    }
    let mut is_taken: Vec<bool> = (0..weights.len()).map(|at| at < search.prefix).collect();
    let mut place = search.best_place(&history[history.len() - 1]);
    for (pair, at) in history.windows(2).zip(search.prefix..weights.len()).rev() {
        let (before, after) = (&pair[0], &pair[1]);
        while after[place] != before[place] {
            let from = place.checked_sub(weights[at]).filter(|&from| from <= search.largest);
            if let Some(from) = from.filter(|&from| before[from] == after[place]) {
                (is_taken[at], place) = (true, from);
                break;
            }
            let dropped = after[place] as usize - 1;
            (is_taken[dropped], place) = (false, place + weights[dropped]);
        }
    }
    indices.into_iter().zip(is_taken).filter(|&(_, is_taken)| is_taken).map(|(at, _)| at).collect()
}

/// A sum's *place* is its excess over the target, plus the largest weight.
struct Search<'a> {
    weights: &'a [usize],
    largest: usize,
    /// So many of the first weights fit, and leave this much room.
    prefix: usize,
    room: usize,
}

impl<'a> Search<'a> {
    /// There is nothing to search if all the weights fit.
    fn new(weights: &'a [usize], target: usize) -> Option<Self> {
        let (mut prefix, mut room) = (0, target);
        while let Some(less) = room.checked_sub(*weights.get(prefix)?) {
            (prefix, room) = (prefix + 1, less);
        }
        Some(Self { weights, largest: *weights.iter().max()?, prefix, room })
    }

    fn first_ways(&self) -> Ways {
        let mut ways = vec![0; 2 * self.largest + 1];
        ways[self.largest - self.room] = self.prefix as u32 + 1;
        ways
    }

    /// The ways once the weight at this index may be added too.
    fn with(&self, before: &Ways, at: usize) -> Ways {
        let mut after = before.clone();
        for (way, &from) in after[self.weights[at]..].iter_mut().zip(&before[..=self.largest]) {
            *way = from.max(*way);
        }
        for place in (self.largest + 1..=self.largest + self.weights[at]).rev() {
            // The drops that an earlier way to this sum allowed have been tried.
            for untouched in before[place].max(1)..after[place] {
                let lower = place - self.weights[untouched as usize - 1];
                after[lower] = after[lower].max(untouched);
            }
        }
        after
    }

    fn best_place(&self, ways: &Ways) -> usize {
        ways[..=self.largest].iter().rposition(|&way| way > 0).expect("the prefix is a way")
    }
}
