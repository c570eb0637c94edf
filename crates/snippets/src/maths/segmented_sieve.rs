//! The primes in a range, found a block at a time.
//!
//! A byte stands for thirty numbers: its bits are the eight that 2, 3 and 5 do not divide.
//!
//! - Known as: enumerate primes, range sieve, wheel sieve, fast Eratosthenes, list of primes.
//! - Needs: a range that ends by 10¹⁵, or it panics. Beyond that, try each number with `is_prime`.
//! - Time: O(w log log n + √n) for w numbers up to n.
//! - Memory: about 4 √n bytes.
//! - Proven on: yosupo-enumerate-primes.
//!
//! ```
//! let primes: Vec<u64> = snippets::primes_in(90..=110).collect();
//! assert_eq!(primes, [97, 101, 103, 107, 109]);
//! ```

use super::bounded::span;
use super::roots::floor_sqrt;
use std::ops::{Range, RangeBounds};

/// What the bits of a byte stand for, above its multiple of 30.
const SPOKES: [u64; 8] = [1, 7, 11, 13, 17, 19, 23, 29];

/// So many bytes stay in the nearest cache.
const BLOCK: u64 = 1 << 15;

/// The primes, ascending.
#[track_caller]
pub fn primes_in(range: impl RangeBounds<u64>) -> impl Iterator<Item = u64> {
    let range = span(range);
    assert!(range.end <= 10_i128.pow(15) + 1, "the range must end by 10^15");
    let range = range.start.min(range.end) as u64..range.end as u64;
    let small: Vec<u64> = [2, 3, 5].iter().copied().filter(|prime| range.contains(prime)).collect();
    small.into_iter().chain(Wheel::new(range.end, range.start).filter(move |n| range.contains(n)))
}

/// The primes from 7 on that the bytes of a range stand for.
struct Wheel {
    /// The bytes that are yet to be sieved.
    ahead: Range<u64>,
    block_len: u64,
    sievers: Vec<Siever>,
    /// The primes of the latest block that are yet to be given.
    found: std::vec::IntoIter<u64>,
}

/// A prime's multiples on one spoke lie as many bytes apart as the prime is large.
struct Siever {
    prime: u32,
    /// For each spoke, the byte of the next multiple, counted from the start of the next block.
    next: [u64; 8],
}

impl Wheel {
    fn new(end: u64, start: u64) -> Self {
        let (ahead, root) = (start / 30..(end + 29) / 30, floor_sqrt(end));
        let primes = (root >= 7).then(|| Self::new(root + 1, 0)).into_iter().flatten();
        let sievers = primes.map(|prime| Siever::new(prime, ahead.start)).collect();
        Self { ahead, block_len: BLOCK.max(root / 4), sievers, found: Vec::new().into_iter() }
    }

    fn sieve_block(&mut self) -> Vec<u64> {
        let (start, len) =
            (self.ahead.start, self.block_len.min(self.ahead.end - self.ahead.start));
        self.ahead.start += len;
        let mut bytes = vec![u8::MAX; len as usize];
        // 1 is no prime.
        bytes[0] -= u8::from(start == 0);
        for siever in &mut self.sievers {
            siever.cross_out(&mut bytes);
        }
        let offsets: [u64; 64] = std::array::from_fn(|bit| 30 * (bit as u64 / 8) + SPOKES[bit % 8]);
        let mut primes = Vec::new();
        bytes.extend([0; 7]);
        for (eight, base) in bytes.chunks_exact(8).zip((30 * start..).step_by(240)) {
            let mut word = eight.iter().rfold(0, |word: u64, &byte| word << 8 | u64::from(byte));
            primes.extend((0..word.count_ones()).map(|_| {
                let bit = word.trailing_zeros() as usize % 64;
                word &= word - 1;
                base + offsets[bit]
            }));
        }
        primes
    }
}

impl Iterator for Wheel {
    type Item = u64;

    #[inline]
    fn next(&mut self) -> Option<u64> {
        while self.found.len() == 0 && !self.ahead.is_empty() {
            self.found = self.sieve_block().into_iter();
        }
        self.found.next()
    }
}

impl Siever {
    /// It starts at this byte, or at the prime's square.
    fn new(prime: u64, start: u64) -> Self {
        let least = prime.max((30 * start + prime - 1) / prime);
        let mut next = [0; 8];
        for multiple in (least..least + 30).map(|factor| factor * prime) {
            if let Ok(spoke) = SPOKES.binary_search(&(multiple % 30)) {
                next[spoke] = multiple / 30 - start;
            }
        }
        Self { prime: prime as u32, next }
    }

    fn cross_out(&mut self, bytes: &mut [u8]) {
        for (spoke, next) in self.next.iter_mut().enumerate() {
            let mut at = *next as usize;
            while let Some(byte) = bytes.get_mut(at) {
                *byte &= !(1 << spoke);
                at += self.prime as usize;
            }
            *next = (at - bytes.len()) as u64;
        }
    }
}
