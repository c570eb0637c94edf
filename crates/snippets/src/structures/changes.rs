//! The rules of the ready-made lazy trees, whose updates add to a range or assign it.
//!
//! - Known as: add and assign tags.
//! - Needs: what `range_updates` does.
//! - Time: O(1).
//! - Proven on: the random tests.

use super::bounded::Bounded;
use super::lazy_rules::Rules;
use std::convert::TryFrom;
use std::marker::PhantomData;
use std::ops::{Add, Mul};

/// What happens to each value of a range.
#[derive(Clone, Copy)]
pub enum Change<T> {
    /// It grows by this much.
    Add(T),
    /// It becomes this.
    Assign(T),
}

impl<T: Add<Output = T>> Change<T> {
    fn applied_to(self, value: T) -> T {
        match self {
            Change::Add(amount) => value + amount,
            Change::Assign(new) => new,
        }
    }

    fn followed_by(self, then: Self) -> Self {
        match (self, then) {
            (Change::Add(first), Change::Add(then)) => Change::Add(first + then),
            (Change::Assign(first), Change::Add(then)) => Change::Assign(first + then),
            (_, assignment) => assignment,
        }
    }
}

/// The rules of `for_sum`.
#[derive(Clone)]
pub struct Sums<T>(pub(super) PhantomData<T>);

impl<T: Copy + Default + Add<Output = T> + Mul<Output = T> + TryFrom<usize>> Rules for Sums<T> {
    type Value = T;
    type Update = Change<T>;
    fn identity(&self) -> T {
        T::default()
    }
    fn combine(&self, left: T, right: T) -> T {
        left + right
    }
    fn no_update(&self) -> Change<T> {
        Change::Add(T::default())
    }
    fn apply(&self, change: Change<T>, sum: T, len: usize) -> T {
        let Ok(len) = T::try_from(len) else { panic!("the type is too small for the lengths") };
        match change {
            Change::Add(amount) => sum + amount * len,
            Change::Assign(value) => value * len,
        }
    }
    fn compose(&self, first: Change<T>, then: Change<T>) -> Change<T> {
        first.followed_by(then)
    }
}

/// The rules of `for_min` and `for_max`.
#[derive(Clone)]
pub struct Extremes<T, const IS_MAX: bool>(pub(super) PhantomData<T>);

impl<T: Bounded + Add<Output = T>, const IS_MAX: bool> Rules for Extremes<T, IS_MAX> {
    type Value = T;
    type Update = Change<T>;
    fn identity(&self) -> T {
        if IS_MAX {
            T::LEAST
        } else {
            T::GREATEST
        }
    }
    fn combine(&self, left: T, right: T) -> T {
        if IS_MAX {
            left.max(right)
        } else {
            left.min(right)
        }
    }
    fn no_update(&self) -> Change<T> {
        Change::Add(T::default())
    }
    fn apply(&self, change: Change<T>, extreme: T, _len: usize) -> T {
        change.applied_to(extreme)
    }
    fn compose(&self, first: Change<T>, then: Change<T>) -> Change<T> {
        first.followed_by(then)
    }
}
