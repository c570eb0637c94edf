//! A seeded random generator (SplitMix64), for stress tests. A seed means the same everywhere.
//!
//! - Needs: ranges that are not empty. One that is panics.
//! - Time: O(1) a number.
//! - Proven on: every problem's generator.
//!
//! ```
//! let mut rng = snippets::Rng::new(7);
//! assert!((1..=6).contains(&rng.range(1..=6)));
//! assert_eq!(rng.text(3, "a"), "aaa");
//! ```

use super::whole::span;
use std::ops::{Range, RangeBounds, RangeInclusive};

/// The generator's state.
#[derive(Clone)]
pub struct Rng(u64);

impl Rng {
    /// A generator that always gives the same numbers for this seed.
    pub fn new(seed: u64) -> Self {
        Self(seed)
    }

    /// For a stress generator, which is run as `generator SEED SIZE`: the generator and the size.
    pub fn from_args() -> (Self, usize) {
        let argument = |at| std::env::args().nth(at).and_then(|text| text.parse().ok());
        let (seed, size) = argument(1).zip(argument(2)).expect("usage: generator SEED SIZE");
        (Self::new(seed), size as usize)
    }

    /// 64 random bits.
    pub fn bits(&mut self) -> u64 {
        self.0 = self.0.wrapping_add(0x9e37_79b9_7f4a_7c15);
        let mixed = (self.0 ^ self.0 >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        let mixed = (mixed ^ mixed >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
        mixed ^ mixed >> 31
    }

    /// A number in `0..bound`.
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

    #[track_caller]
    fn within(&mut self, range: Range<i128>) -> i128 {
        assert!(!range.is_empty(), "the range is empty");
        let width = (range.end - range.start) as u128;
        range.start + ((self.bits() as u128 * width) >> 64) as i128
    }

    /// A length within `limits` that exceeds the lower one by less than `size`. For the size of
    /// `make stress SIZE=max`, a million, it is the upper limit itself.
    #[track_caller]
    pub fn length(&mut self, size: usize, limits: RangeInclusive<usize>) -> usize {
        let (least, most) = limits.into_inner();
        match size {
            1_000_000.. => most,
            _ => self.range(least..=most.min(least + size.saturating_sub(1))),
        }
    }

    /// `true`, so many times in a hundred.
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
        (0..len).map(|_| self.pick(alphabet.as_bytes()) as char).collect()
    }

    /// Puts the items in random order.
    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        (1..items.len()).for_each(|at| items.swap(at, self.range(0..=at)));
    }
}
