//! Factorials and binomial coefficients modulo a prime, from two tables.
//!
//! - Known as: combinations, comb, choose, nCr, nPr, Catalan numbers, stars and bars, binomial.
//! - Needs: modular integers, ours or ac-library-rs's, with a prime modulus above the limit. An
//!   argument past the limit panics. Arguments are of any integer type.
//! - Time: O(limit) to build, and O(1) a query.
//! - Proven on: yosupo-binomial-coefficient-prime-mod.
//!
//! ```
//! use snippets::{Factorials, Mint107, Mint998};
//!
//! let table: Factorials<Mint998> = Factorials::new(10);
//! assert_eq!(table.binomial(5, 2), 10);
//! assert_eq!(table.binomial(5, -1) + table.binomial(5, 6), 0);
//! assert_eq!(table.factorial(4) * table.inverse(8), 3);
//! assert_eq!(Factorials::<Mint107>::new(4).factorial(2).pow(3).value(), 8);
//! ```

use super::arithmetic::{unity, Field};
use super::whole::Whole;
use std::fmt::{self, Debug};

/// The factorials up to a limit, and their inverses.
#[derive(Clone)]
pub struct Factorials<T> {
    plain: Vec<T>,
    inverses: Vec<T>,
}

impl<T: Copy + Field> Factorials<T> {
    /// Tables for `0..=limit`.
    #[track_caller]
    pub fn new(limit: usize) -> Self {
        let one: T = unity();
        let mut plain = vec![one; limit + 1];
        let (mut factor, mut product) = (T::default(), one);
        for entry in &mut plain[1..] {
            factor = factor + one;
            product *= factor;
            *entry = product;
        }
        let mut inverse = if product == T::default() { T::default() } else { one / product };
        let is_invertible = product != T::default() && inverse * product == one;
        assert!(is_invertible, "factorials up to {} need a prime modulus above that", limit);
        let mut inverses = vec![one; limit + 1];
        for entry in inverses.iter_mut().rev() {
            *entry = inverse;
            inverse *= factor;
            factor = factor - one;
        }
        Self { plain, inverses }
    }

    #[inline]
    #[track_caller]
    fn index(&self, n: impl Whole) -> usize {
        let limit = self.plain.len() - 1;
        let is_held = (0..=limit as i128).contains(&n.to_wide());
        assert!(is_held, "the table holds the factorials of 0..={}, and not of {}", limit, n);
        n.to_wide() as usize
    }

    /// n!
    #[track_caller]
    pub fn factorial(&self, n: impl Whole) -> T {
        self.plain[self.index(n)]
    }

    /// 1 / n!
    #[track_caller]
    pub fn inverse_factorial(&self, n: impl Whole) -> T {
        self.inverses[self.index(n)]
    }

    /// 1 / n.
    #[track_caller]
    pub fn inverse(&self, n: impl Whole) -> T {
        assert!(n.to_wide() != 0, "0 has no inverse");
        self.inverse_factorial(n) * self.factorial(n.to_wide() - 1)
    }

    /// The ways to choose k of n items. It is 0 unless k is within `0..=n`.
    #[inline]
    #[track_caller]
    pub fn binomial(&self, n: impl Whole, k: impl Whole) -> T {
        if !(0..=n.to_wide()).contains(&k.to_wide()) {
            return T::default();
        }
        self.arrangements(n, k) * self.inverse_factorial(k)
    }

    /// The ways to line up k of n items. It is 0 unless k is within `0..=n`.
    #[track_caller]
    pub fn arrangements(&self, n: impl Whole, k: impl Whole) -> T {
        let (n, k) = (n.to_wide(), k.to_wide());
        if !(0..=n).contains(&k) {
            return T::default();
        }
        self.factorial(n) * self.inverse_factorial(n - k)
    }

    /// The ways to choose k items of n kinds, with repeats. It needs a limit of n + k - 1.
    #[track_caller]
    pub fn multichoose(&self, n: impl Whole, k: impl Whole) -> T {
        let (n, k) = (n.to_wide(), k.to_wide());
        if (n, k) == (0, 0) {
            unity()
        } else {
            self.binomial(n + k - 1, k)
        }
    }

    /// The ways to line up items of several kinds, with these counts. It needs a limit of their sum.
    #[track_caller]
    pub fn multinomial(&self, counts: &[impl Whole]) -> T {
        let mut ways = self.factorial(counts.iter().map(|count| count.to_wide()).sum::<i128>());
        for &count in counts {
            ways *= self.inverse_factorial(count);
        }
        ways
    }

    /// The ways to balance n pairs of brackets. It needs a limit of 2n.
    #[track_caller]
    pub fn catalan(&self, n: impl Whole) -> T {
        let n = n.to_wide();
        self.binomial(2 * n, n) - self.binomial(2 * n, n + 1)
    }
}

impl<T: Debug> Debug for Factorials<T> {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        self.plain.fmt(formatter)
    }
}
