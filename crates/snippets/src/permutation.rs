//! The rank and the parity of a permutation, and the space of all of one length.
//!
//! - Needs: each of `0..n` once. Ranks need n ≤ 20, and a dense store n ≤ 11 or so.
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
pub fn rank(permutation: &[usize]) -> usize {
    let (mut rank, mut used) = (0, 0_u32);
    for (at, &value) in permutation.iter().enumerate() {
        let smaller_and_later = value - (used & ((1 << value) - 1)).count_ones() as usize;
        rank = rank * (permutation.len() - at) + smaller_and_later;
        used |= 1 << value;
    }
    rank
}

/// The permutation of `0..n` that has this rank.
pub fn unrank(n: usize, rank: usize) -> Vec<usize> {
    let mut unused: Vec<usize> = (0..n).collect();
    let factorial = |n| (1..=n).product::<usize>();
    (0..n).rev().map(|left| unused.remove(rank / factorial(left) % (left + 1))).collect()
}

/// Whether an odd number of pairs stand out of order.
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
        (1..=self.0).product()
    }
    fn number(self, state: Packed) -> usize {
        rank(&std::array::from_fn::<_, 16, _>(|at| state.get(at))[..self.0])
    }
}
