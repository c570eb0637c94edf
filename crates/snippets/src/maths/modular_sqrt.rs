//! A square root modulo a prime.
//!
//! - Known as: modsqrt, sqrt mod, Tonelli–Shanks, Cipolla, quadratic residue.
//! - Needs: a prime below 2⁶⁴. With another modulus it may panic, but any answer that it gives is true.
//! - Time: O(log p) on most primes, and O(log² p) at worst.
//! - Proven on: yosupo-sqrt-mod.
//!
//! ```
//! assert_eq!((snippets::mod_sqrt(2, 7), snippets::mod_sqrt(3, 7)), (Some(3), None));
//! ```

use super::arithmetic::Integer;
use super::jacobi::jacobi;
use super::montgomery::Montgomery;
use super::power::power;
use std::convert::TryFrom;
use std::iter::successors;

/// The lesser x with `x * x ≡ square`, if there is any. The other is its negative.
#[track_caller]
pub fn mod_sqrt<T: Integer>(square: T, prime: T) -> Option<T> {
    let fitting = u64::try_from(prime.to_wide()).ok().filter(|&p| p == 2 || p > 2 && p % 2 == 1);
    let Some(prime) = fitting else { panic!("{} is no prime below 2^64", prime) };
    let square = square.to_wide().rem_euclid(prime.into()) as u64;
    if square < 2 {
        return Some(T::from_wide(square.into()));
    }
    let Some(root) = odd_sqrt(square, prime) else { panic!("{} is no prime below 2^64", prime) };
    root.map(|root| T::from_wide(root.min(prime - root).into()))
}

/// The outer `None` means that the modulus has proved to be no prime.
fn odd_sqrt(square: u64, prime: u64) -> Option<Option<u64>> {
    let ring = Montgomery::new(prime);
    let (one, twos) = (ring.encode(1), (prime - 1).trailing_zeros());
    let raised =
        |base: u64, exponent: u64| power(base, exponent, one, |&a, &b| ring.multiply(a, b));
    let squares = |from: u64| successors(Some(from), move |&last| Some(ring.multiply(last, last)));
    // After so many squarings a number is -1, so one more makes it 1.
    let minus_one = ring.subtract(0, one);
    let depth = |from: u64| squares(from).take(twos as usize).position(|at| at == minus_one);
    let (square, odd, deepest) = (ring.encode(square), prime >> twos, twos as usize - 1);

    // Throughout, root² = square × error, and each step makes the error less deep.
    let partial = raised(square, odd / 2);
    let mut root = ring.multiply(partial, square);
    let mut error = ring.multiply(partial, root);
    if error != one {
        if depth(error)? == deepest {
            return Some(None);
        }
        // Every prime below 2⁶⁴ has a number that is no square far below this bound.
        let no_square = (2..4096).find(|&base| jacobi(base, prime) < 0)?;
        let mut fix = raised(ring.encode(no_square), odd);
        let mut fix_depth = deepest;
        while error != one {
            let needed = depth(error)? + 1;
            fix = squares(fix).nth(fix_depth.checked_sub(needed)?)?;
            root = ring.multiply(root, fix);
            (fix, fix_depth) = (ring.multiply(fix, fix), needed - 1);
            error = ring.multiply(error, fix);
        }
    }
    Some(Some(ring.multiply(root, 1)))
}
