//! The rank and the parity of a permutation, and the space of all of one length.
//!
//! - Known as: Cantor expansion, Lehmer code, k-th permutation, sign of a permutation.
//! - Needs: each of `0..n` once, and n ≤ 20, or it panics. A dense store needs n ≤ 11 or so.
//! - Time: O(n) for `rank`; O(n²) for `unrank` and `is_odd`, which are meant for boards.
//! - Proven on: luogu-p1379, acwing-179.
//!
//! ```
//! use snippets::permutation::{is_odd, rank, unrank};
//!
//! assert_eq!((rank(&[1, 2, 0]), unrank(3, 3)), (3, vec![1, 2, 0]));
//! assert!(is_odd(&[1, 0, 2]));
//! ```

use super::dense::Space;
use super::packed::Packed;

/// Its place among all permutations of its length, in dictionary order, from 0.
#[track_caller]
pub fn rank(permutation: &[usize]) -> usize {
    let n = permutation.len();
    assert!(n <= 20, "a permutation of {} things has too large a rank", n);
    let mut rank = 0;
    let mut unused: u32 = (1 << n) - 1;
    for (at, &value) in permutation.iter().enumerate() {
        let is_unused = value < n && unused & (1 << value) != 0;
        assert!(is_unused, "{:?} is no permutation of 0..{}", permutation, n);
        let smaller_and_later = unused & ((1 << value) - 1);
        rank = rank * (n - at) + smaller_and_later.count_ones() as usize;
        unused ^= 1 << value;
    }
    rank
}

/// The permutation of `0..n` that has this rank. Panics if none has.
#[track_caller]
pub fn unrank(n: usize, rank: usize) -> Vec<usize> {
    assert!(rank < factorial(n), "no permutation of 0..{} has the rank {}", n, rank);
    let mut unused: Vec<usize> = (0..n).collect();
    let take_next = |later: usize| unused.remove(rank / factorial(later) % (later + 1));
    (0..n).rev().map(take_next).collect()
}

#[track_caller]
fn factorial(n: usize) -> usize {
    assert!(n <= 20, "a permutation of {} things has too large a rank", n);
    (1..=n).product()
}

/// Whether an odd number of pairs stand out of order. The values may be any.
pub fn is_odd(values: &[usize]) -> bool {
    let inversions = |at: usize| values[..at].iter().filter(|&&value| value > values[at]).count();
    (0..values.len()).map(inversions).sum::<usize>() % 2 == 1
}

/// The space of the packed permutations of `0..n`.
#[derive(Clone, Copy)]
pub struct Permutations(pub usize);

impl Space for Permutations {
    type State = Packed;

    fn size(self) -> usize {
        factorial(self.0)
    }

    fn number(self, state: Packed) -> usize {
        let values: [usize; 16] = std::array::from_fn(|at| state.get(at));
        let (permutation, rest) = values.split_at(self.0);
        assert!(rest.iter().all(|&value| value == 0), "a state has more than {} values", self.0);
        rank(permutation)
    }
}
