//! Arithmetic on whole rows of numbers, with AVX2 where there is any.
//!
//! - Known as: axpy, batch inverse.
//! - Needs: numbers as `arithmetic` says.
//! - Time: O(n).
//! - Proven on: yosupo-pow-of-matrix, yosupo-characteristic-polynomial.

use super::arithmetic::{scaled, Ring};
use super::avx2::vectorised;
use super::euclid::mod_inverse;
use super::mint::Residue;
use super::modulus::Modulo;

/// Adds a multiple of each term to its sum, as far as both rows go.
pub fn add_multiple<T: Copy + Ring>(sums: &mut [T], factor: T, terms: &[T]) {
    vectorised(
        #[inline(always)]
        move || {
            sums.iter_mut().zip(terms).for_each(|(sum, &term)| *sum = *sum + scaled(term, factor))
        },
    );
}

/// The inverse of each, if all have one. It takes one division for all.
pub fn inverses_of<M: Modulo>(numbers: &[Residue<M>]) -> Option<Vec<Residue<M>>> {
    let mut product = Residue::<M>::new(1);
    let mut inverses = Vec::with_capacity(numbers.len());
    for &number in numbers {
        inverses.push(product);
        product *= number;
    }
    let mut inverse = Residue::new(mod_inverse(product.value(), M::modulus())?);
    for (before, &number) in inverses.iter_mut().zip(numbers).rev() {
        *before *= inverse;
        inverse *= number;
    }
    Some(inverses)
}
