//! Modular integers whose modulus comes from the input.
//!
//! - Known as: dynamic modint, Barrett reduction.
//! - Needs: `set_modulus` before the first number, or it panics. The modulus is one for the whole
//!   program, and a new one spoils the numbers made before, which it cannot see.
//! - Time: as `mint`.
//! - Proven on: yosupo-binomial-coefficient-prime-mod.
//!
//! ```
//! use snippets::MintDyn;
//!
//! MintDyn::set_modulus(10);
//! assert_eq!(MintDyn::new(7) * 8, 6);
//! ```

use super::mint::Residue;
use super::modulus::{reciprocal_of, Modulo};
use super::whole::Whole;
use std::sync::atomic::{AtomicU32, AtomicU64, Ordering::Relaxed};

/// An integer modulo what `MintDyn::set_modulus` was given.
pub type MintDyn = Residue<Runtime>;

/// It is 0 until one is set.
static MODULUS: AtomicU32 = AtomicU32::new(0);
static RECIPROCAL: (AtomicU64, AtomicU32) = (AtomicU64::new(0), AtomicU32::new(0));

/// The modulus that was set last.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Runtime;

impl Residue<Runtime> {
    /// Chooses a modulus from 1 to 2³¹.
    #[track_caller]
    pub fn set_modulus(modulus: impl Whole) {
        let modulus = modulus.to_wide();
        assert!((1..=1 << 31).contains(&modulus), "the modulus {} is outside 1..=2^31", modulus);
        let (high, low) = reciprocal_of(modulus as u32);
        MODULUS.store(modulus as u32, Relaxed);
        RECIPROCAL.0.store(high, Relaxed);
        RECIPROCAL.1.store(low, Relaxed);
    }
}

impl Modulo for Runtime {
    #[inline]
    fn modulus() -> u32 {
        MODULUS.load(Relaxed)
    }

    #[inline]
    fn reciprocal() -> (u64, u32) {
        (RECIPROCAL.0.load(Relaxed), RECIPROCAL.1.load(Relaxed))
    }

    /// The reciprocal gives the quotient, or one less.
    #[inline]
    fn reduce(number: u64) -> u32 {
        let modulus = Self::modulus();
        let quotient = (u128::from(number) * u128::from(RECIPROCAL.0.load(Relaxed))) >> 64;
        let rest = (number as u32).wrapping_sub((quotient as u32).wrapping_mul(modulus));
        rest.checked_sub(modulus).unwrap_or(rest)
    }

    /// Written as a minimum, it stays free of a branch, which would make sums three times as slow.
    #[inline]
    fn reduce_once(number: u32) -> u32 {
        number.min(number.wrapping_sub(Self::modulus()))
    }
}
