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
use super::reduction::Reduction;
use super::whole::Whole;
use std::sync::atomic::{AtomicU32, AtomicU64, Ordering::Relaxed};

/// An integer modulo what `MintDyn::set_modulus` was given.
pub type MintDyn = Residue<Runtime>;

static MODULUS: AtomicU32 = AtomicU32::new(1);
/// About 2⁶⁴ over the modulus, or 0 while there is none.
static RECIPROCAL: AtomicU64 = AtomicU64::new(0);

/// The modulus that was set last. Numbers are kept as they are.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Runtime;

impl Residue<Runtime> {
    /// Chooses a modulus from 1 to 2³¹.
    #[track_caller]
    pub fn set_modulus(modulus: impl Whole) {
        let modulus = modulus.to_wide();
        assert!((1..=1 << 31).contains(&modulus), "the modulus {} is outside 1..=2^31", modulus);
        MODULUS.store(modulus as u32, Relaxed);
        RECIPROCAL.store(u64::MAX / modulus as u64, Relaxed);
    }
}

impl Reduction for Runtime {
    #[inline]
    fn modulus() -> u32 {
        MODULUS.load(Relaxed)
    }

    #[inline]
    #[track_caller]
    fn encode(value: u32) -> u32 {
        assert!(RECIPROCAL.load(Relaxed) != 0, "call `MintDyn::set_modulus` first");
        if value < Self::modulus() {
            value
        } else {
            Self::multiply(value, 1)
        }
    }

    #[inline]
    fn decode(form: u32) -> u32 {
        form
    }

    #[inline]
    fn multiply(a: u32, b: u32) -> u32 {
        let modulus = Self::modulus();
        let product = u64::from(a) * u64::from(b);
        // The reciprocal gives the quotient or one less, without a division.
        let quotient = (u128::from(product) * u128::from(RECIPROCAL.load(Relaxed))) >> 64;
        let rest = (product as u32).wrapping_sub((quotient as u32).wrapping_mul(modulus));
        rest.min(rest.wrapping_sub(modulus))
    }
}
