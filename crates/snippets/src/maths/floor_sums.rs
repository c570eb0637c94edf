//! The sums of ⌊(a·i + b) / m⌋ and of (a·i + b) mod m, for each i in `0..n`.
//!
//! - Known as: floor sum, mod sum, lattice points under a line, Euclid-like algorithm.
//! - Needs: an n from 0 and an m from 1, both below 2⁶³. a and b may be negative. A sum, or a part
//!   of one, that does not fit an `i128` panics. None does while n and a are within ±10¹².
//! - Time: O(log m).
//! - Proven on: yosupo-sum-of-floor-of-linear.
//!
//! ```
//! assert_eq!(snippets::sum_of_floors(4, 10, 6, 3), 0 + 0 + 1 + 2);
//! assert_eq!(snippets::sum_of_remainders(4, 10, 6, 3), 3 + 9 + 5 + 1);
//! ```

/// The sum of ⌊(a·i + b) / m⌋. The arguments are in the order of ac-library's `floor_sum`.
#[track_caller]
pub fn sum_of_floors(n: i64, m: i64, a: i64, b: i64) -> i128 {
    let rest = sum_below_modulus(n, m, a, b);
    let whole = linear_sum(n, a.div_euclid(m), b.div_euclid(m));
    whole.and_then(|whole| whole.checked_add(rest)).expect("the sum does not fit an i128")
}

/// The sum of (a·i + b) mod m, where no remainder is negative.
#[track_caller]
pub fn sum_of_remainders(n: i64, m: i64, a: i64, b: i64) -> i128 {
    let floors = sum_below_modulus(n, m, a, b);
    // Both parts may be huge, but their difference fits, so they may wrap round.
    let [n, m, a, b] = [n, m, a.rem_euclid(m), b.rem_euclid(m)].map(i128::from);
    let terms = (n * (n - 1) / 2).wrapping_mul(a).wrapping_add(n * b);
    terms.wrapping_sub(floors.wrapping_mul(m))
}

/// The sum of a·i + b.
fn linear_sum(n: i64, a: i64, b: i64) -> Option<i128> {
    let n = i128::from(n);
    (n * (n - 1) / 2).checked_mul(a.into())?.checked_add(n * i128::from(b))
}

/// The sum of the floors with a and b taken modulo m. It is below n² / 2.
#[track_caller]
fn sum_below_modulus(n: i64, m: i64, a: i64, b: i64) -> i128 {
    assert!(n >= 0 && m > 0, "a floor sum needs n >= 0 and m > 0, and not {} and {}", n, m);
    let [mut n, mut m, mut a, mut b] = [n, m, a.rem_euclid(m), b.rem_euclid(m)].map(|x| x as u64);
    let mut sum: u128 = 0;
    loop {
        let top = u128::from(a) * u128::from(n) + u128::from(b);
        if top < m.into() {
            return sum as i128;
        }
        // The same lattice points, counted by rows from the far end, lie under a line of slope m / a.
        let rows = top / u128::from(m);
        (n, m, a, b) = (rows as u64, a, m, (top - rows * u128::from(m)) as u64);
        sum += rows * (rows - 1) / 2 * u128::from(a / m) + rows * u128::from(b / m);
        (a, b) = (a % m, b % m);
    }
}
