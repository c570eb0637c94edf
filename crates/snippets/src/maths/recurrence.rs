//! Linear recurrences: finds the shortest one behind some terms, and jumps to its k-th term.
//!
//! With coefficients c, each term is `c[0] * a[i - 1] + c[1] * a[i - 2] + …`.
//!
//! - Known as: Berlekamp–Massey, Bostan–Mori, Kitamasa.
//! - Needs: to find a recurrence of order d, 2d terms and a prime modulus. To jump, d terms.
//! - Time: O(n²) to find one from n terms, and O(d log d log k) to jump.
//! - Proven on: yosupo-kth-term-of-linearly-recurrent-sequence.
//!
//! ```
//! use snippets::{find_recurrence, kth_term, Mint107, Mint998};
//!
//! let terms = [0, 1, 1, 2, 3].map(Mint107::new);
//! let coefficients = find_recurrence(&terms);
//! assert_eq!(coefficients, [1, 1]);
//! assert_eq!(kth_term(&terms, &coefficients, 10), 55);
//! assert_eq!(kth_term(&[Mint998::new(1)], &[Mint998::new(2)], 10), 1024);
//! ```

use super::arithmetic::{unity, Field};
use super::convolve::convolve;
use super::mint::Residue;
use super::modulus::Modulo;
use super::spectrum::Spectrum;
use super::whole::Whole;

/// The coefficients of a shortest recurrence that all these terms follow.
#[track_caller]
pub fn find_recurrence<T: Copy + Field + Eq>(terms: &[T]) -> Vec<T> {
    let zero = T::default();
    // Its product with the terms so far is 0 from its own degree on.
    let mut current: Vec<T> = vec![unity()];
    // What it was before it last grew, with its error then, and the steps since.
    let (mut earlier, mut earlier_error, mut steps) = (current.clone(), unity::<T>(), 0);
    for at in 0..terms.len() {
        steps += 1;
        let pairs = current.iter().zip(terms[..=at].iter().rev());
        let error = pairs.fold(zero, |sum, (&coefficient, &term)| sum + coefficient * term);
        if error == zero {
            continue;
        }
        let mut mended = current.clone();
        mended.resize(current.len().max(steps + earlier.len()), zero);
        let factor = error / earlier_error;
        assert!(factor * earlier_error == error, "finding a recurrence needs exact division");
        for (coefficient, &old) in mended[steps..].iter_mut().zip(&earlier) {
            *coefficient = *coefficient - factor * old;
        }
        if mended.len() > current.len() {
            (earlier, earlier_error, steps) = (current, error, 0);
        }
        current = mended;
    }
    current[1..].iter().map(|&coefficient| zero - coefficient).collect()
}

/// Term k, counting from 0. It reads only as many of the first terms as there are coefficients.
#[track_caller]
pub fn kth_term<M: Modulo>(
    first_terms: &[Residue<M>],
    coefficients: &[Residue<M>],
    k: impl Whole,
) -> Residue<M> {
    let (order, mut k) = (coefficients.len(), k.to_wide());
    assert!(first_terms.len() >= order, "{} coefficients need as many first terms", order);
    assert!(k >= 0, "there is no term {}", k);
    // The terms are the series numerator / denominator.
    let mut denominator = vec![Residue::new(1)];
    denominator.extend(coefficients.iter().map(|&coefficient| -coefficient));
    let mut numerator = convolve(&first_terms[..order], &denominator);
    numerator.truncate(order);
    while k > 0 {
        // Times denominator(-x), the denominator is even, so only half of the numerator counts.
        let len = (2 * denominator.len() - 1).next_power_of_two();
        let of_denominator = Spectrum::new(&denominator, len);
        let mirrored = of_denominator.mirrored();
        let product = Spectrum::new(&numerator, len).times(&mirrored);
        numerator = product.into_iter().skip((k % 2) as usize).step_by(2).collect();
        denominator = of_denominator.times(&mirrored).into_iter().step_by(2).collect();
        k /= 2;
        // Terms past the k-th no longer count.
        let needed = k.min(order as i128) as usize + 1;
        numerator.truncate(needed.min(order));
        denominator.truncate(needed);
    }
    numerator.first().copied().unwrap_or_default()
}
