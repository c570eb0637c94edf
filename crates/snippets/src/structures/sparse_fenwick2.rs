//! Sums of rectangles while the values of points change, where all points are known at the start.
//!
//! It is a wavelet matrix of the points' y, in the order of x, with a Fenwick tree for each level.
//!
//! - Known as: offline 2D Fenwick tree, point add rectangle sum, range tree.
//! - Needs: sums that fit the type. A change to a point that was not given panics.
//! - Time: O(n log n) to build, and O(log² n) a call.
//! - Memory: about (log n) / 2 values for each point.
//! - Proven on: yosupo-point-add-rectangle-sum.
//!
//! ```
//! use snippets::SparseFenwick2;
//!
//! // Each point is `(x, y, value)`. One that gets its value later starts with 0.
//! let mut sums: SparseFenwick2<i64> = SparseFenwick2::new([(5, -70, 1), (900, 3, 0)]);
//! sums.add(900, 3, 10);
//! assert_eq!((sums.sum(0..1000, ..), sums.sum(6.., 0..=3)), (11, 10));
//! ```

use super::compress::{compress, Coordinates};
use super::fenwick::Fenwick;
use super::wavelet::Level;
use std::fmt::{self, Debug};
use std::ops::{Add, Range, RangeBounds, Sub};

/// Values `T` at points whose coordinates are `C`.
#[derive(Clone)]
pub struct SparseFenwick2<T, C = i64> {
    xs: Coordinates<C>,
    ys: Coordinates<C>,
    /// Where the points with each x start, among the points in their order.
    x_starts: Vec<usize>,
    /// The rank of the y of each point.
    ranks: Vec<u32>,
    /// For each bit of the ranks, the highest first: its level, and the values of those with a 0.
    levels: Vec<(u32, Level, Fenwick<T>)>,
}

impl<T: Copy + Default + Add<Output = T> + Sub<Output = T>, C: Copy + Ord> SparseFenwick2<T, C> {
    /// Takes each point as `(x, y, value)`. The values of equal points add up.
    pub fn new(points: impl IntoIterator<Item = (C, C, T)>) -> Self {
        let mut points: Vec<(C, C, T)> = points.into_iter().collect();
        points.sort_unstable_by_key(|&(x, y, _)| (x, y));
        points.dedup_by(|later, kept| {
            let is_repeat = (later.0, later.1) == (kept.0, kept.1);
            if is_repeat {
                kept.2 = kept.2 + later.2;
            }
            is_repeat
        });
        let xs = Coordinates::new(points.iter().map(|point| point.0));
        let starts_an_x = |&at: &usize| at == 0 || points[at - 1].0 != points[at].0;
        let x_starts = (0..points.len()).filter(starts_an_x).chain([points.len()]).collect();
        let (ranks, ys) = compress(&points.iter().map(|point| point.1).collect::<Vec<C>>());
        let ranks: Vec<u32> = ranks.into_iter().map(|rank| rank as u32).collect();

        let mut levels = Vec::new();
        let mut level_ranks = ranks.clone();
        let mut values: Vec<T> = points.iter().map(|point| point.2).collect();
        for bit in (0..usize::BITS - ys.len().leading_zeros()).rev() {
            let level = Level::new(&level_ranks, bit);
            values = level.reordered(&values, &level_ranks, bit);
            level_ranks = level.reordered(&level_ranks, &level_ranks, bit);
            let sums = Fenwick::new(values[..level.zeros].iter().copied());
            levels.push((bit, level, sums));
        }
        Self { xs, ys, x_starts, ranks, levels }
    }

    /// Adds to the value of a point.
    #[track_caller]
    pub fn add(&mut self, x: C, y: C, amount: T) {
        self.change(x, y, |sums, at| sums.add(at, amount));
    }

    /// Takes from it, which an unsigned type cannot do with `add`.
    #[track_caller]
    pub fn subtract(&mut self, x: C, y: C, amount: T) {
        self.change(x, y, |sums, at| sums.subtract(at, amount));
    }

    /// Replaces it.
    #[track_caller]
    pub fn set(&mut self, x: C, y: C, value: T) {
        self.subtract(x, y, self.get(x, y));
        self.add(x, y, value);
    }

    /// The value of any point, which is 0 if it was not given.
    pub fn get(&self, x: C, y: C) -> T {
        self.sum(x..=x, y..=y)
    }

    #[track_caller]
    fn change(&mut self, x: C, y: C, change: impl Fn(&mut Fenwick<T>, usize)) {
        let (mut at, rank) = self.find(x, y).expect("the point was not given at the start");
        for (bit, level, sums) in &mut self.levels {
            let side = (rank >> *bit & 1) as usize;
            at = level.split(at..at)[side].start;
            if side == 0 {
                change(sums, at);
            }
        }
    }

    /// The place of a point, and the rank of its y.
    fn find(&self, x: C, y: C) -> Option<(usize, u32)> {
        let column = self.xs.binary_search(&x).ok()?;
        let places = self.x_starts[column]..self.x_starts[column + 1];
        let ranks = &self.ranks[places.clone()];
        let below = ranks.binary_search_by_key(&y, |&rank| self.ys[rank as usize]).ok()?;
        Some((places.start + below, ranks[below]))
    }

    /// The sum of a rectangle.
    pub fn sum(&self, xs: impl RangeBounds<C>, ys: impl RangeBounds<C>) -> T {
        let (columns, ranks) = (self.xs.indices_in(xs), self.ys.indices_in(ys));
        let places = self.x_starts[columns.start]..self.x_starts[columns.end];
        self.sum_below(places.clone(), ranks.end) - self.sum_below(places, ranks.start)
    }

    fn sum_below(&self, mut places: Range<usize>, rank: usize) -> T {
        let mut total = T::default();
        for (bit, level, sums) in &self.levels {
            let [zeros, ones] = level.split(places);
            if rank >> bit & 1 == 1 {
                total = total + sums.sum(zeros);
                places = ones;
            } else {
                places = zeros;
            }
        }
        total
    }
}

/// The value of each point.
impl<T, C: Copy + Ord + Debug> Debug for SparseFenwick2<T, C>
where
    T: Copy + Default + Add<Output = T> + Sub<Output = T> + Debug,
{
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let mut values = std::collections::BTreeMap::new();
        for (&x, places) in self.xs.iter().zip(self.x_starts.windows(2)) {
            for y in self.ranks[places[0]..places[1]].iter().map(|&rank| self.ys[rank as usize]) {
                values.insert((x, y), self.get(x, y));
            }
        }
        values.fmt(formatter)
    }
}
