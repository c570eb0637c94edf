//! How the values of a lazy tree combine, and how updates change them.
//!
//! `LazyTree::new` makes these rules from closures. Implement the trait yourself for rules that
//! several trees share.
//!
//! - Known as: monoid action.
//! - Needs: an associative `combine`, and an `apply` that gives the same for a fold as for its
//!   parts.
//! - Time: that of the closures.
//! - Proven on: yosupo-range-affine-range-sum.
//!
//! ```
//! use snippets::lazy_tree::{LazyTree, Rules};
//!
//! struct Flips;
//!
//! impl Rules for Flips {
//!     type Value = usize;
//!     type Update = bool;
//!     fn identity(&self) -> usize { 0 }
//!     fn combine(&self, a: usize, b: usize) -> usize { a + b }
//!     fn no_update(&self) -> bool { false }
//!     fn apply(&self, flip: bool, ones: usize, len: usize) -> usize {
//!         if flip { len - ones } else { ones }
//!     }
//!     fn compose(&self, first: bool, then: bool) -> bool { first != then }
//! }
//!
//! let mut bits: LazyTree<Flips> = LazyTree::with_rules([1, 0, 0], Flips);
//! bits.apply(.., true);
//! assert_eq!(bits.fold(..), 2);
//! ```

/// The algebra of a lazy tree.
pub trait Rules {
    /// A value, or the fold of several.
    type Value: Clone;
    /// A change to each value of a range.
    type Update: Clone;
    /// The fold of an empty range.
    fn identity(&self) -> Self::Value;
    /// The fold of two neighbouring ranges.
    fn combine(&self, left: Self::Value, right: Self::Value) -> Self::Value;
    /// The update that changes nothing.
    fn no_update(&self) -> Self::Update;
    /// What an update makes of the fold of `len` values. `len` is never 0.
    fn apply(&self, update: Self::Update, folded: Self::Value, len: usize) -> Self::Value;
    /// One update that does the same as these two. ac-library-rs takes them in the other order.
    fn compose(&self, first: Self::Update, then: Self::Update) -> Self::Update;
}

/// Rules that are given as closures.
#[derive(Clone)]
pub struct Closures<T, U, C, A, P> {
    pub(super) identity: T,
    pub(super) combine: C,
    pub(super) no_update: U,
    pub(super) apply: A,
    pub(super) compose: P,
}

impl<T: Clone, U: Clone, C, A, P> Rules for Closures<T, U, C, A, P>
where
    C: Fn(T, T) -> T,
    A: Fn(U, T, usize) -> T,
    P: Fn(U, U) -> U,
{
    type Value = T;
    type Update = U;
    fn identity(&self) -> T {
        self.identity.clone()
    }
    fn combine(&self, left: T, right: T) -> T {
        (self.combine)(left, right)
    }
    fn no_update(&self) -> U {
        self.no_update.clone()
    }
    fn apply(&self, update: U, folded: T, len: usize) -> T {
        (self.apply)(update, folded, len)
    }
    fn compose(&self, first: U, then: U) -> U {
        (self.compose)(first, then)
    }
}
