//! Square roots and k-th roots of integers, rounded down exactly.
//!
//! - Known as: isqrt, integer square root, kth root, nth root, cube root, perfect square.
//! - Needs: any integer type but `u128`, no negative number, and a degree from 1 on.
//! - Time: O(log k).
//! - Proven on: yosupo-kth-root-integer.
//!
//! ```
//! use snippets::{floor_root, floor_sqrt};
//!
//! assert_eq!((floor_sqrt(u64::MAX), floor_root(26, 3), floor_root(27, 3)), (4_294_967_295, 2, 3));
//! ```

use super::bounded::Bounded;

/// The greatest number whose square is at most n.
#[track_caller]
pub fn floor_sqrt<T: Bounded>(n: T) -> T {
    let wide = n.to_wide();
    assert!(wide >= 0, "{} has no root", n);
    let mut root = (wide as f64).sqrt() as u64;
    if wide >= 1 << 100 {
        // The estimate may be off by a thousand, which one of Newton's steps mends.
        root = ((i128::from(root) + wide / i128::from(root)) / 2) as u64;
    }
    let is_above = |root: u64| u128::from(root).pow(2) > wide as u128;
    T::from_wide(corrected(root, is_above).into())
}

/// The greatest number whose power of this degree is at most n.
#[track_caller]
pub fn floor_root<T: Bounded>(n: T, degree: u32) -> T {
    let wide = n.to_wide();
    assert!(wide >= 0 && degree > 0, "{} has no root of degree {}", n, degree);
    match degree {
        1 => return n,
        2 => return floor_sqrt(n),
        _ => {}
    }
    let estimate = (wide as f64).powf(1.0 / f64::from(degree));
    let root = estimate as u64;
    // It is off by less than 0.05, so only one near a whole number needs the exact powers.
    if (0.05..0.95).contains(&(estimate - root as f64)) {
        return T::from_wide(root.into());
    }
    let power = |root: u64| u128::from(root).checked_pow(degree).unwrap_or(u128::MAX);
    T::from_wide(corrected(root, |root| power(root) > wide as u128).into())
}

fn corrected(mut root: u64, is_above: impl Fn(u64) -> bool) -> u64 {
    while is_above(root) {
        root -= 1;
    }
    while !is_above(root + 1) {
        root += 1;
    }
    root
}
