//! Sums over the primes up to n, and up to each quotient of n, without listing those primes.
//!
//! - Known as: sum of primes, Lucy DP, Lucy Hedgehog, Min_25 sieve.
//! - Needs: an f with f(a·b) = f(a)·f(b), such as a power, and an n up to 10¹⁴. Sums of plain
//!   integers over all of `1..=n` must fit their type.
//! - Time: O(n^¾ / log n). For f = 1, `count_primes` is several times as quick.
//! - Memory: 2 √n sums.
//! - Proven on: the random tests.
//!
//! ```
//! let sums = snippets::PrimeSums::new(20, |v| u128::from(v) * u128::from(v + 1) / 2);
//! assert_eq!((sums.up_to(20), sums.up_to(20 / 3)), (77, 2 + 3 + 5));
//! ```

use super::roots::floor_sqrt;
use super::segmented_sieve::primes_in;
use std::ops::{Mul, Sub};

/// The sum of f over the primes up to each quotient of n.
#[derive(Clone, Debug)]
pub struct PrimeSums<T> {
    n: u64,
    /// Up to 0, 1, … √n.
    small: Vec<T>,
    /// Up to n / 1, n / 2, … n / √n.
    large: Vec<T>,
}

impl<T: Copy + Default + Sub<Output = T> + Mul<Output = T>> PrimeSums<T> {
    /// `prefix(v)` is the sum of f over all of `1..=v`.
    #[track_caller]
    pub fn new(n: u64, prefix: impl Fn(u64) -> T) -> Self {
        assert!(n <= 10_u64.pow(14), "{} is above 10^14", n);
        let root = floor_sqrt(n);
        let from_two = |v: u64| if v < 2 { T::default() } else { prefix(v) - prefix(1) };
        let mut small: Vec<T> = (0..=root).map(from_two).collect();
        let mut large: Vec<T> = (1..=root).map(|d| from_two(n / d)).collect();
        // Each prime takes out the numbers whose least factor it is, from the largest sums down.
        for prime in primes_in(..=root) {
            let (weight, lesser) = (prefix(prime) - prefix(prime - 1), small[prime as usize - 1]);
            let (rest, prime) = ((n / prime) as usize, prime as usize);
            for d in 1..=large.len().min(rest / prime) {
                let cofactors = *large.get(d * prime - 1).unwrap_or_else(|| &small[rest / d]);
                large[d - 1] = large[d - 1] - weight * (cofactors - lesser);
            }
            for v in (prime * prime..small.len()).rev() {
                small[v] = small[v] - weight * (small[v / prime] - lesser);
            }
        }
        Self { n, small, large }
    }

    /// The sum over the primes in `..=limit`. The limit must be n / d for some d, as all up to √n are.
    #[track_caller]
    pub fn up_to(&self, limit: u64) -> T {
        if let Some(&sum) = self.small.get(limit as usize) {
            return sum;
        }
        let d = self.n / limit;
        assert!(d > 0 && self.n / d == limit, "{} is no quotient of {}", limit, self.n);
        self.large[d as usize - 1]
    }
}
