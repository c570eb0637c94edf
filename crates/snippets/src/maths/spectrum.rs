//! A polynomial that stays transformed, so that it can be a factor of many products.
//!
//! `convolve` takes three transforms. Here `new` takes one and `times` takes one. A product is
//! cyclic: term `len + k` is added to term k. A length that holds it all gives the plain product.
//!
//! - Known as: cyclic convolution, DFT, kept transform.
//! - Needs: a length that is a power of two up to 2²⁵, and the same for both factors, or it panics.
//! - Time: O(n log n) for `new` and for `times`. Moduli unlike 998244353 take three times as long.
//! - Memory: `len` numbers, or three times as many for those moduli.
//! - Proven on: yosupo-exp-of-formal-power-series, yosupo-kth-term-of-linearly-recurrent-sequence.
//!
//! ```
//! use snippets::{Mint107, Mint998, Spectrum};
//!
//! let spectrum = |terms: [i32; 3]| Spectrum::new(&terms.map(Mint998::new), 4);
//! let kept = spectrum([1, 1, 0]);
//! assert_eq!(spectrum([1, 2, 3]).times(&kept), [1, 3, 5, 3]);
//! assert_eq!(kept.mirrored().times(&kept), [1, 0, -1, 0]);
//!
//! let short = Spectrum::new(&[1, 2].map(Mint107::new), 2);
//! assert_eq!(short.clone().times(&short), [1 + 4, 4]);
//! ```

use super::convolve::{as_residues, PRIMES};
use super::mint::Residue;
use super::modulus::{Fixed, Modulo};
use super::ntt::Ntt;
use std::fmt::{self, Debug};

/// The transform has no shorter length.
const SHORTEST: usize = 16;

/// A polynomial modulo x^len - 1.
#[derive(Clone)]
pub struct Spectrum<M> {
    len: usize,
    /// That of a `MintDyn` may change.
    modulus: u32,
    transforms: Transforms<M>,
}

#[derive(Clone)]
enum Transforms<M> {
    One(Ntt<M>),
    Three(Ntt<Fixed<{ PRIMES[0] }>>, Ntt<Fixed<{ PRIMES[1] }>>, Ntt<Fixed<{ PRIMES[2] }>>),
}

impl<M: Modulo> Spectrum<M> {
    /// Transforms up to `len` terms, from the constant one on.
    #[track_caller]
    pub fn new(terms: &[Residue<M>], len: usize) -> Self {
        let is_allowed = len.is_power_of_two() && len <= 1 << 25;
        assert!(is_allowed, "the length {} is no power of two up to 2^25", len);
        assert!(terms.len() <= len, "{} terms do not fit a length of {}", terms.len(), len);
        let size = len.max(SHORTEST);
        let transforms = match Ntt::new(terms, size) {
            Some(ntt) => Transforms::One(ntt),
            None => Transforms::Three(moved(terms, size), moved(terms, size), moved(terms, size)),
        };
        Self { len, modulus: M::modulus(), transforms }
    }

    /// The `len` terms of the cyclic product. It works in the memory of `self`, so clone one that
    /// is needed again.
    #[track_caller]
    pub fn times(self, other: &Self) -> Vec<Residue<M>> {
        assert!(self.len == other.len, "the lengths {} and {} differ", self.len, other.len);
        assert!([self.modulus, other.modulus] == [M::modulus(); 2], "the modulus has changed");
        let mut product = match (self.transforms, &other.transforms) {
            (Transforms::One(a), Transforms::One(b)) => a.times(b),
            (Transforms::Three(a0, a1, a2), Transforms::Three(b0, b1, b2)) => {
                as_residues(&(a0.times(b0), a1.times(b1), a2.times(b2)))
            }
            _ => unreachable!("the length and the modulus decide the number of transforms"),
        };
        // Below the shortest transform, the terms have yet to wrap round.
        for (degree, term) in product.split_off(self.len).into_iter().enumerate() {
            product[degree % self.len] += term;
        }
        product
    }

    /// The spectrum of p(-x), if this is that of p(x). It takes O(n), and no transform.
    pub fn mirrored(&self) -> Self {
        let transforms = match &self.transforms {
            Transforms::One(ntt) => Transforms::One(ntt.mirrored()),
            Transforms::Three(a, b, c) => {
                Transforms::Three(a.mirrored(), b.mirrored(), c.mirrored())
            }
        };
        Self { transforms, ..*self }
    }
}

/// The transform of the same numbers modulo one of the three primes.
fn moved<M: Modulo, P: Modulo>(terms: &[Residue<M>], len: usize) -> Ntt<P> {
    let terms: Vec<u32> = terms.iter().map(|term| term.value()).collect();
    Ntt::new(&terms, len).expect("the primes have that length")
}

// Other snippets do without the rest.

/// The terms of the polynomial.
impl<M: Modulo> Debug for Spectrum<M> {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        Self::new(&[Residue::new(1)], self.len).times(self).fmt(formatter)
    }
}
