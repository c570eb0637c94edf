//! A polynomial's values at many points, and the polynomial that takes given values.
//!
//! Both use a tree of the products of x - point. On the way down, a node holds the polynomial over its
//! product, but only the first terms in 1 / x. A child's are those times its sibling's product.
//!
//! - Known as: multipoint evaluation, polynomial interpolation, subproduct tree, multieval.
//! - Needs: any modulus. To interpolate, the points' differences must have inverses, or it panics.
//! - Time: O(n log² n).
//! - Proven on: yosupo-multipoint-evaluation, yosupo-polynomial-interpolation.
//!
//! ```
//! use snippets::{evaluate_at, interpolate, Mint107, Mint998};
//!
//! assert_eq!(evaluate_at(&[1, 0, 1].map(Mint107::new), &[2.into(), 3.into()]), [5, 10]);
//! let (points, values) = ([0, 1, 2].map(Mint998::new), [1, 2, 5].map(Mint998::new));
//! assert_eq!(interpolate(&points, &values), [1, 0, 1]);
//! ```

use super::mint::Residue;
use super::modulus::Modulo;
use super::polynomial::quotient_of;
use super::rows::{add_multiple, inverses_of};
use super::spectrum::Spectrum;

/// Up to so many points, plain loops are quicker than transforms.
const LEAF: usize = 32;

/// The value at each point.
#[track_caller]
pub fn evaluate_at<M: Modulo>(polynomial: &[Residue<M>], points: &[Residue<M>]) -> Vec<Residue<M>> {
    Node::new(points).values_of(polynomial)
}

/// The polynomial of as many terms as there are points that takes these values there.
#[track_caller]
pub fn interpolate<M: Modulo>(points: &[Residue<M>], values: &[Residue<M>]) -> Vec<Residue<M>> {
    assert!(points.len() == values.len(), "{} points have {} values", points.len(), values.len());
    let tree = Node::new(points);
    // At a point, the product's derivative is the product of the differences to all others.
    let derivative: Vec<_> = (1..=points.len()).map(|k| tree.product[k] * k).collect();
    let inverses = inverses_of(&tree.values_of(&derivative));
    let inverses = inverses.expect("two points are equal, or their difference has no inverse");
    let weights: Vec<_> =
        values.iter().zip(inverses).map(|(&value, inverse)| value * inverse).collect();
    tree.weighted_sum(&weights)
}

struct Node<'a, M> {
    points: &'a [Residue<M>],
    /// That of x - point, for all its points.
    product: Vec<Residue<M>>,
    children: Option<Box<[Child<'a, M>; 2]>>,
}

/// A node with the spectrum of its product, in a length that holds its parent's points.
type Child<'a, M> = (Node<'a, M>, Spectrum<M>);

impl<'a, M: Modulo> Node<'a, M> {
    fn new(points: &'a [Residue<M>]) -> Self {
        let count = points.len();
        if count <= LEAF {
            let product =
                points.iter().fold(vec![Residue::new(1)], |so_far, &at| times_linear(&so_far, at));
            return Self { points, product, children: None };
        }
        let len = count.next_power_of_two();
        let children = [&points[..len / 2], &points[len / 2..]].map(|half| {
            let child = Self::new(half);
            let spectrum = Spectrum::new(&child.product, len);
            (child, spectrum)
        });
        let mut product = children[0].1.clone().times(&children[1].1);
        if count == len {
            // The highest term, which is 1, has wrapped round.
            product[0] -= 1;
            product.push(Residue::new(1));
        }
        product.truncate(count + 1);
        Self { points, product, children: Some(Box::new(children)) }
    }

    fn values_of(&self, polynomial: &[Residue<M>]) -> Vec<Residue<M>> {
        let raised = [&vec![Residue::default(); self.points.len()], polynomial].concat();
        let mut tail = quotient_of(&raised, &self.product);
        tail.resize(self.points.len(), Residue::default());
        let mut values = Vec::with_capacity(self.points.len());
        self.push_values(&tail, &mut values);
        values
    }

    /// For d points, `tail` has the terms from x^-d up to x^-1.
    fn push_values(&self, tail: &[Residue<M>], values: &mut Vec<Residue<M>>) {
        let count = self.points.len();
        let Some([(left, of_left), (right, of_right)]) = self.children.as_deref() else {
            // Times the product, the tail gives the remainder, whose values are the polynomial's.
            let mut rest = vec![Residue::default(); count];
            for (lag, &term) in tail.iter().rev().enumerate() {
                add_multiple(&mut rest, term, &self.product[lag + 1..]);
            }
            let start = values.len();
            values.resize(start + count, Residue::default());
            for &term in rest.iter().rev() {
                let pairs = values[start..].iter_mut().zip(self.points);
                pairs.for_each(|(value, &point)| *value = value.scaled(point) + term);
            }
            return;
        };
        let of_tail = Spectrum::new(tail, count.next_power_of_two());
        left.push_values(&of_tail.clone().times(of_right)[right.points.len()..count], values);
        right.push_values(&of_tail.times(of_left)[left.points.len()..count], values);
    }

    /// The sum over its points of weight × product / (x - point).
    fn weighted_sum(&self, weights: &[Residue<M>]) -> Vec<Residue<M>> {
        let count = self.points.len();
        let Some([(left, of_left), (right, of_right)]) = self.children.as_deref() else {
            let (mut sum, mut product) = (Vec::new(), vec![Residue::new(1)]);
            for (&point, &weight) in self.points.iter().zip(weights) {
                sum = times_linear(&sum, point);
                add_multiple(&mut sum, weight, &product);
                product = times_linear(&product, point);
            }
            return sum;
        };
        let (low, high) = weights.split_at(left.points.len());
        let len = count.next_power_of_two();
        let from_left = Spectrum::new(&left.weighted_sum(low), len).times(of_right);
        let from_right = Spectrum::new(&right.weighted_sum(high), len).times(of_left);
        from_left.into_iter().zip(from_right).take(count).map(|(a, b)| a + b).collect()
    }
}

/// A polynomial times x - point.
fn times_linear<M: Modulo>(polynomial: &[Residue<M>], point: Residue<M>) -> Vec<Residue<M>> {
    let mut product = [&[Residue::default()], polynomial].concat();
    add_multiple(&mut product, -point, polynomial);
    product
}
