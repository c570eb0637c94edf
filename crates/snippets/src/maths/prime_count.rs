//! The number of primes up to n, without listing them.
//!
//! A number *survives* while it is a prime, or no prime so far divides it. For each quotient of n,
//! the tables count the odd survivors from 3 up to it. Primes past n^¼ are then taken in pairs.
//!
//! - Known as: prime counting, count primes, prime pi, Meissel–Lehmer.
//! - Needs: an n up to 10¹⁵, or it panics.
//! - Time: O(n^¾ / log² n).
//! - Memory: about 10 √n bytes.
//! - Proven on: yosupo-counting-primes.
//!
//! ```
//! assert_eq!(snippets::count_primes(1_000_000), 78_498);
//! ```

use super::roots::floor_sqrt;
use super::whole::Whole;

/// The number of primes in `..=n`.
#[track_caller]
pub fn count_primes(n: impl Whole) -> u64 {
    assert!(n.to_wide() <= 10_i128.pow(15), "{} is above 10^15", n);
    if n.to_wide() < 2 {
        return 0;
    }
    let mut survivors = Survivors::new(n.to_wide() as u64);
    for odd in (3..=floor_sqrt(survivors.root)).step_by(2) {
        if survivors.up_to(odd) > survivors.sieved {
            survivors.sieve(odd);
        }
    }
    1 + survivors.large[0].1 - survivors.composites()
}

struct Survivors {
    n: u64,
    root: u64,
    /// The number of odd primes so far.
    sieved: u64,
    /// The count up to 2k + 1, for those numbers up to the root.
    small: Vec<u32>,
    /// Each odd d up to the root that no prime so far divides, with the count up to n / d.
    large: Vec<(u64, u64)>,
}

impl Survivors {
    fn new(n: u64) -> Self {
        let root = floor_sqrt(n);
        let large = (1..=root).step_by(2).map(|d| (d, (quotient(n, d) - 1) / 2)).collect();
        Self { n, root, sieved: 0, small: (0..=(root as u32 - 1) / 2).collect(), large }
    }

    fn up_to(&self, limit: u64) -> u64 {
        self.small[(limit as usize - 1) / 2].into()
    }

    /// Up to v, the next prime removes its products with the survivors from itself up to v / prime.
    fn sieve(&mut self, prime: u64) {
        let mut kept = 0;
        for at in 0..self.large.len() {
            let (d, count) = self.large[at];
            if d % prime == 0 {
                continue;
            }
            let cofactors = if d * prime <= self.root {
                self.large[(self.up_to(d * prime) - self.sieved) as usize].1
            } else {
                self.up_to(quotient(self.n, d * prime))
            };
            self.large[kept] = (d, count - (cofactors - self.sieved));
            kept += 1;
        }
        self.large.truncate(kept);
        let mut end = self.small.len();
        for cofactor in (prime..=self.root / prime).rev().filter(|cofactor| cofactor % 2 == 1) {
            let start = (cofactor * prime / 2) as usize;
            let removed = (self.up_to(cofactor) - self.sieved) as u32;
            self.small[start..end].iter_mut().for_each(|count| *count -= removed);
            end = start;
        }
        self.sieved += 1;
    }

    /// The survivors up to n that are products of two or three of the primes that are left.
    fn composites(&self) -> u64 {
        let primes = &self.large[1..];
        let lesser = |rank: usize| self.sieved + rank as u64;
        // Each prime, times each survivor from itself on. That has p·q·r once for each distinct factor.
        let mut total: u64 = primes.iter().enumerate().map(|(rank, p)| p.1 - lesser(rank)).sum();
        for (first, &(p, _)) in primes.iter().enumerate() {
            let rest = self.n / p;
            // So for p < q ≤ r, it is counted once too often, and again for p ≤ q < r.
            for (second, &(q, _)) in primes.iter().enumerate().skip(first) {
                if q * q > rest {
                    break;
                }
                let above = self.up_to(quotient(rest, q)) - lesser(second) - 1;
                total -= if p < q { 2 * above + 1 } else { above };
            }
        }
        total
    }
}

/// Below 2⁵³, a real division rounds down to the right whole number, and it is the quicker.
fn quotient(n: u64, divisor: u64) -> u64 {
    (n as i64 as f64 / divisor as i64 as f64) as i64 as u64
}
