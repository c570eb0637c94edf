//! The right factor of a modular matrix product, cut into tiles of eight by eight.
//!
//! A tile takes eight products for each cell before a single reduction.
//!
//! - Known as: packed matrix.
//! - Needs: an odd modulus below 2³⁰, or `new` gives `None`.
//! - Time: O(n²) to build, and O(n²) for each row of the left factor.
//! - Proven on: yosupo-pow-of-matrix.

use super::lanes::{run_modulo, Kernel, LaneRing, Lanes, LANES, RADIX};
use super::matrix::Matrix;
use super::mint::Residue;
use super::modulus::Modulo;
use std::array::from_fn;
use std::marker::PhantomData;

/// A matrix times `RADIX`, with zeros up to whole tiles.
pub struct Tiled<M> {
    cols: usize,
    /// Each eight columns, as their tiles from the top.
    strips: Vec<Vec<[Lanes; LANES]>>,
    modulus: PhantomData<M>,
}

impl<M: Modulo> Tiled<M> {
    pub fn new(matrix: &Matrix<Residue<M>>) -> Option<Self> {
        if M::modulus() % 2 == 0 || M::modulus() >= 1 << 30 {
            return None;
        }
        let (cols, radix) = (matrix.col_count(), Residue::<M>::new(RADIX));
        let strip = vec![[Lanes::default(); LANES]; groups(matrix.row_count())];
        let mut strips = vec![strip; groups(cols)];
        for (row, cells) in matrix.rows().enumerate() {
            for (strip, cells) in strips.iter_mut().zip(cells.chunks(LANES)) {
                strip[row / LANES][row % LANES] = in_lanes(cells, |cell| cell * radix);
            }
        }
        Some(Self { cols, strips, modulus: PhantomData })
    }

    /// `left` times this matrix. Its shape must fit.
    pub fn premultiplied(&self, left: &Matrix<Residue<M>>) -> Matrix<Residue<M>> {
        let in_groups = |row: &[Residue<M>]| -> Vec<Lanes> {
            row.chunks(LANES).map(|cells| in_lanes(cells, |cell| cell)).collect()
        };
        let rows: Vec<Vec<Lanes>> = left.rows().map(in_groups).collect();
        let mut product = Matrix::zeros(rows.len(), self.cols);
        run_modulo(M::modulus(), Multiply { rows: &rows, right: self, product: &mut product });
        product
    }
}

/// Up to eight cells, changed, and then zeros.
fn in_lanes<M: Modulo>(cells: &[Residue<M>], change: impl Fn(Residue<M>) -> Residue<M>) -> Lanes {
    Lanes(from_fn(|at| cells.get(at).map_or(0, |&cell| change(cell).value())))
}

fn groups(len: usize) -> usize {
    (len + LANES - 1) / LANES
}

struct Multiply<'a, M> {
    rows: &'a [Vec<Lanes>],
    right: &'a Tiled<M>,
    product: &'a mut Matrix<Residue<M>>,
}

impl<M: Modulo> Kernel for Multiply<'_, M> {
    #[inline(always)]
    fn run(self, ring: impl LaneRing) {
        // One strip stays in the cache while all rows pass it.
        for (strip, first_col) in self.right.strips.iter().zip((0..).step_by(LANES)) {
            for (row, groups) in self.rows.iter().enumerate() {
                let mut sums = Lanes::default();
                for (tile, factors) in strip.iter().zip(groups) {
                    sums = ring.add(sums, ring.dot(|k| tile[k], &factors.0));
                }
                for (cell, sum) in self.product[row][first_col..].iter_mut().zip(sums.0) {
                    *cell = Residue(sum, PhantomData);
                }
            }
        }
    }
}
