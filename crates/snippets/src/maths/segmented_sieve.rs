//! The primes in a range, found a block at a time.
//!
//! A byte stands for thirty numbers: its bits are the eight that 2, 3 and 5 do not divide.
//!
//! - Known as: enumerate primes, range sieve, wheel sieve, fast Eratosthenes, list of primes.
//! - Needs: a range that ends by 10¹⁵, or it panics. Beyond that, try each number with `is_prime`.
//! - Time: O(w log log n + √n) for w numbers up to n.
//! - Memory: about 10 √n bytes.
//! - Proven on: yosupo-enumerate-primes.
//!
//! ```
//! let primes: Vec<u64> = snippets::primes_in(90..=110).collect();
//! assert_eq!(primes, [97, 101, 103, 107, 109]);
//! ```

use super::bounded::{span, Bounded};
use super::roots::floor_sqrt;
use std::convert::TryInto;
use std::ops::{Range, RangeBounds};

/// What the bits of a byte stand for, above its multiple of 30.
const SPOKES: [u64; 8] = [1, 7, 11, 13, 17, 19, 23, 29];

/// So many bytes stay in the nearest cache.
const BLOCK: u64 = 1 << 15;

/// The primes, ascending.
#[track_caller]
pub fn primes_in<T: Bounded>(range: impl RangeBounds<T>) -> impl Iterator<Item = T> {
    let range = span(range);
    assert!(range.end <= 10_i128.pow(15) + 1, "the range must end by 10^15");
    let [start, end] = [range.start.min(range.end), range.end].map(|bound| bound.max(0) as u64);
    blocks_of_primes(start..end).flatten().map(|prime| T::from_wide(prime.into()))
}

fn blocks_of_primes(range: Range<u64>) -> impl Iterator<Item = Vec<u64>> {
    let (first, end, root) = (range.start / 30, (range.end + 29) / 30, floor_sqrt(range.end));
    let mut sievers = sievers_up_to(root, first);
    let len = BLOCK.max(root / 4);
    (first..end).step_by(len as usize).map(move |start| {
        let mut primes = sieve_block(start..end.min(start + len), &mut sievers);
        primes.truncate(primes.partition_point(|&prime| prime < range.end));
        primes.drain(..primes.partition_point(|&prime| prime < range.start));
        primes
    })
}

/// The primes that these bytes stand for.
fn sieve_block(block: Range<u64>, sievers: &mut [Siever]) -> Vec<u64> {
    let len = (block.end - block.start) as usize;
    let mut bytes = vec![u8::MAX; len];
    // The zeros take the marks that fall past the end, and fill up the last word.
    bytes.extend([0; 7]);
    sievers.iter_mut().for_each(|siever| siever.cross_out(&mut bytes[..=len]));
    let mut primes = Vec::new();
    if block.start == 0 {
        // The first bit stands for 1.
        bytes[0] -= 1;
        primes.extend([2, 3, 5]);
    }
    let offsets: [u64; 64] = std::array::from_fn(|bit| 30 * (bit as u64 / 8) + SPOKES[bit % 8]);
    for (eight, base) in bytes.chunks_exact(8).zip((30 * block.start..).step_by(240)) {
        let mut word = u64::from_le_bytes(eight.try_into().expect("it has eight bytes"));
        while word != 0 {
            primes.push(base + offsets[word.trailing_zeros() as usize]);
            word &= word - 1;
        }
    }
    primes
}

/// A prime's multiples on one spoke lie as many bytes apart as the prime is large.
struct Siever {
    prime: usize,
    /// For each spoke, the byte of the next multiple, counted from the start of the next block.
    next: [usize; 8],
}

/// Each starts at this byte, or at its prime's square.
fn sievers_up_to(root: u64, start: u64) -> Vec<Siever> {
    if root < 7 {
        return Vec::new();
    }
    let siever = |prime: u64| {
        let least = prime.max((30 * start + prime - 1) / prime);
        let mut next = [0; 8];
        for multiple in (least..least + 30).map(|factor| factor * prime) {
            if let Ok(spoke) = SPOKES.binary_search(&(multiple % 30)) {
                next[spoke] = (multiple / 30 - start) as usize;
            }
        }
        Siever { prime: prime as usize, next }
    };
    blocks_of_primes(7..root + 1).flatten().map(siever).collect()
}

impl Siever {
    /// The last byte is a spare one, which spares the last round its branches.
    fn cross_out(&mut self, bytes: &mut [u8]) {
        let (len, latest) = (bytes.len() - 1, self.next.iter().fold(0, |most, &at| at.max(most)));
        let mut shift = 0;
        while latest + shift < len {
            (0..8).for_each(|spoke| bytes[self.next[spoke] + shift] &= !(1 << spoke));
            shift += self.prime;
        }
        for (spoke, next) in self.next.iter_mut().enumerate() {
            let at = *next + shift;
            bytes[at.min(len)] &= !(1 << spoke);
            *next = at + self.prime * usize::from(at < len) - len;
        }
    }
}
