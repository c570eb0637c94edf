//! A seeded random generator (SplitMix64). A seed means the same everywhere.
//!
//! - Known as: random, rand, xorshift, PRNG.
//! - Needs: ranges that are not empty. One that is panics.
//! - Time: O(1) a number.
//! - Proven on: every problem's generator.
//!
//! ```
//! let mut rng = snippets::Rng::new(7);
//! assert!((1..=6).contains(&rng.range(1..=6)));
//! assert!(rng.real(0.0..0.5) < 0.5);
//! assert_eq!(rng.text(3, "a"), "aaa");
//! ```

use super::bounded::span;
use std::fmt::{self, Debug};
use std::ops::{Range, RangeBounds};
use std::panic::{Location, RefUnwindSafe};
use std::sync::Arc;

/// Takes the call that draws, its range and a random value, and gives the value to use instead.
type Steer = dyn Fn(&Location, Range<i128>, i128) -> i128 + Send + Sync + RefUnwindSafe;

/// The generator's state.
#[derive(Clone)]
pub struct Rng {
    state: u64,
    /// Only a generator of inputs has one, under `make stress`.
    pub(super) steer: Option<Arc<Steer>>,
}

impl Rng {
    /// A generator that always gives the same numbers for this seed.
    pub fn new(seed: u64) -> Self {
        Self { state: seed, steer: None }
    }

    /// 64 random bits.
    #[inline]
    #[track_caller]
    pub fn bits(&mut self) -> u64 {
        self.within(0..1 << 64) as u64
    }

    /// A number in `0..bound`.
    #[inline]
    #[track_caller]
    pub fn below(&mut self, bound: usize) -> usize {
        self.range(..bound)
    }

    /// A number in the range.
    #[track_caller]
    pub fn range(&mut self, range: impl RangeBounds<usize>) -> usize {
        self.within(span(range)) as usize
    }

    /// A number in a range that may be negative.
    #[track_caller]
    pub fn signed(&mut self, range: impl RangeBounds<i64>) -> i64 {
        self.within(span(range)) as i64
    }

    /// A real number in the range.
    #[inline]
    #[track_caller]
    pub fn real(&mut self, range: Range<f64>) -> f64 {
        assert!(range.start < range.end, "the range is empty");
        let fraction = self.within(0..1 << 53) as i64 as f64 / (1_u64 << 53) as f64;
        let real = range.start + fraction * (range.end - range.start);
        // Rounding may reach the end, which the range leaves out.
        if real < range.end {
            real
        } else {
            range.start
        }
    }

    #[inline]
    #[track_caller]
    fn within(&mut self, range: Range<i128>) -> i128 {
        let random = self.uniform(&range);
        self.steered(range, random)
    }

    #[inline]
    #[track_caller]
    pub(super) fn uniform(&mut self, range: &Range<i128>) -> i128 {
        assert!(!range.is_empty(), "the range is empty");
        self.state = self.state.wrapping_add(0x9e37_79b9_7f4a_7c15);
        let mixed = (self.state ^ self.state >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        let mixed = (mixed ^ mixed >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
        let bits = mixed ^ mixed >> 31;
        let width = (range.end - range.start) as u128;
        range.start + ((bits as u128 * width) >> 64) as i128
    }

    #[inline]
    #[track_caller]
    pub(super) fn steered(&self, range: Range<i128>, random: i128) -> i128 {
        match &self.steer {
            Some(steer) => steer(Location::caller(), range, random),
            None => random,
        }
    }

    /// `true`, so many times in a hundred.
    #[track_caller]
    pub fn percent(&mut self, chance: usize) -> bool {
        self.below(100) < chance
    }

    /// One of the items.
    #[track_caller]
    pub fn pick<T: Clone>(&mut self, items: &[T]) -> T {
        items[self.below(items.len())].clone()
    }

    /// `len` characters of an ASCII alphabet. Repeat one to make it likelier.
    #[track_caller]
    pub fn text(&mut self, len: usize, alphabet: &str) -> String {
        assert!(len == 0 || !alphabet.is_empty(), "the alphabet is empty");
        let mut text = String::new();
        for _ in 0..len {
            text.push(self.pick(alphabet.as_bytes()) as char);
        }
        text
    }

    /// Puts the items in random order.
    #[track_caller]
    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for at in 1..items.len() {
            // A draw of zero moves nothing, so a failure shrinks towards the given order.
            let back = -self.signed(-(at as i64)..=0);
            items.swap(at, at - back as usize);
        }
    }
}

impl Debug for Rng {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.debug_tuple("Rng").field(&self.state).finish()
    }
}
