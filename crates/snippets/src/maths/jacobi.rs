//! The Jacobi symbol, which tells whether a number is a square modulo an odd prime.
//!
//! - Known as: Legendre symbol, quadratic reciprocity.
//! - Needs: an odd modulus, or it panics. If that is no prime, a 1 does not prove a square.
//! - Time: O(log) of the lesser number.
//! - Proven on: yosupo-primitive-root, yosupo-sqrt-mod.
//!
//! ```
//! assert_eq!([2, 3, 14].map(|number| snippets::jacobi(number, 7)), [1, -1, 0]);
//! ```

/// Modulo a prime, it is 0 for a multiple, 1 for any other square, and -1 for the rest.
#[track_caller]
pub fn jacobi(mut number: u64, mut modulus: u64) -> i32 {
    assert!(modulus % 2 == 1, "the modulus {} is even", modulus);
    let mut sign = 1;
    while number != 0 {
        let twos = number.trailing_zeros();
        number >>= twos;
        let twos_flip = twos % 2 == 1 && matches!(modulus % 8, 3 | 5);
        let swap_flips = number % 4 == 3 && modulus % 4 == 3;
        if twos_flip != swap_flips {
            sign = -sign;
        }
        (number, modulus) = (modulus % number, number);
    }
    sign * i32::from(modulus == 1)
}
