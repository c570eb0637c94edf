//! A basis in which a matrix A is a row of companion blocks, so that its powers are those of x.
//!
//! The rows v, vA, vA², … form a *chain*, which ends when the next one depends on the rows so far.
//! If it depends on its own chain alone, then p(A) sends the chain to zero for some polynomial p,
//! and A acts there as x does modulo p. A random v nearly always leads to such a chain.
//!
//! - Known as: Frobenius normal form, rational canonical form, Krylov basis.
//! - Needs: a square matrix, and an odd prime modulus below 2³⁰. The seed is fixed. If its rows do
//!   not suit the matrix, which is rare for a large prime, it gives `None` and never a wrong form.
//! - Time: O(n³), and O(n² log k) for a power of the form.
//! - Proven on: yosupo-pow-of-matrix.

use super::matrix::Matrix;
use super::mint::Residue;
use super::modulus::Modulo;
use super::power::power;
use super::rng::Rng;
use super::rows::add_multiple;
use super::tiled::Tiled;

/// A row of a matrix, or a polynomial from its constant term on.
type Row<M> = Vec<Residue<M>>;

/// The form F of a matrix A, with `basis * A == F * basis`.
pub struct Frobenius<M> {
    pub basis: Matrix<Residue<M>>,
    /// The polynomial of each block. Its highest coefficient is 1.
    blocks: Vec<Row<M>>,
}

impl<M: Modulo> Frobenius<M> {
    pub fn new(matrix: &Matrix<Residue<M>>) -> Option<Self> {
        let side = matrix.side();
        let mut chains =
            Chains { step: Tiled::new(matrix)?, rows: Vec::new(), reduced: Vec::new() };
        let (mut blocks, mut rng) = (Vec::new(), Rng::new(1));
        while chains.rows.len() < side {
            let start = chains.rows.len();
            let is_closed = |relation: &Row<M>| relation[..start].iter().all(|&factor| factor == 0);
            let random = (0..side).map(|_| Residue::new(rng.below(M::modulus() as usize)));
            let mut relation = chains.add(random.collect());
            if !is_closed(&relation) {
                // Each earlier chain's share is, with luck, a multiple of this chain's polynomial.
                // The shares follow each other as powers of x do, so one division gives all their
                // quotients. Those tell what to add to the first row, so that no share is left.
                let (quotient, _) = divided(relation.clone(), &relation[start..]);
                let mut first = vec![Residue::default(); side];
                for (row, &factor) in chains.rows.iter().zip(&quotient) {
                    add_multiple(&mut first, factor, row);
                }
                chains.truncate(start);
                relation = chains.add(first);
                if !is_closed(&relation) {
                    return None;
                }
            }
            blocks.push(relation.split_off(start));
        }
        Some(Self { basis: Matrix::new(chains.rows), blocks })
    }

    /// That power of F. Row j of a block is x^(exponent + j), modulo its polynomial.
    pub fn power(&self, exponent: u128) -> Matrix<Residue<M>> {
        let mut result = Matrix::zeros(self.basis.side(), self.basis.side());
        let (one, x) = (vec![Residue::new(1)], vec![Residue::new(0), Residue::new(1)]);
        let mut start = 0;
        for polynomial in &self.blocks {
            let times = |a: &Row<M>, b: &Row<M>| divided(product(a, b), polynomial).1;
            let reduced_one = divided(one.clone(), polynomial).1;
            let mut remainder = power(x.clone(), exponent, reduced_one, times);
            let end = start + polynomial.len() - 1;
            for row in start..end {
                result[row][start..end].copy_from_slice(&remainder);
                remainder = times(&x, &remainder);
            }
            start = end;
        }
        result
    }
}

/// Independent rows, and the elimination that tells whether another one depends on them.
struct Chains<M> {
    step: Tiled<M>,
    rows: Vec<Row<M>>,
    /// For each row, the column of its leading 1 once the earlier rows are eliminated from it. Then
    /// come its cells, and after those the factors by which `rows` add up to it.
    reduced: Vec<(usize, Row<M>)>,
}

impl<M: Modulo> Chains<M> {
    /// Adds the chain of a row. It gives the factors by which all rows, and the one that would
    /// come next, add up to zero. The last factor is 1.
    fn add(&mut self, mut row: Row<M>) -> Row<M> {
        loop {
            let mut cells = row.clone();
            cells.resize(row.len() + self.rows.len(), Residue::default());
            cells.push(Residue::new(1));
            for (pivot, earlier) in &self.reduced {
                let factor = -cells[*pivot];
                add_multiple(&mut cells[*pivot..], factor, &earlier[*pivot..]);
            }
            let Some(pivot) = cells[..row.len()].iter().position(|&cell| cell != 0) else {
                return cells.split_off(row.len());
            };
            let reciprocal = cells[pivot].inv();
            cells.iter_mut().for_each(|cell| *cell *= reciprocal);
            self.reduced.push((pivot, cells));
            let next = self.step.premultiplied(&Matrix::new([&row]))[0].to_vec();
            self.rows.push(row);
            row = next;
        }
    }

    fn truncate(&mut self, len: usize) {
        self.rows.truncate(len);
        self.reduced.truncate(len);
    }
}

fn product<M: Modulo>(a: &[Residue<M>], b: &[Residue<M>]) -> Row<M> {
    let mut product = vec![Residue::default(); a.len() + b.len()];
    for (shift, &factor) in a.iter().enumerate() {
        add_multiple(&mut product[shift..], factor, b);
    }
    product
}

/// The quotient and the remainder by a polynomial whose highest coefficient is 1.
fn divided<M: Modulo>(mut rest: Row<M>, divisor: &[Residue<M>]) -> (Row<M>, Row<M>) {
    let degree = divisor.len() - 1;
    rest.resize(rest.len().max(degree), Residue::default());
    // Each highest term stays where it is, as a term of the quotient.
    for top in (degree..rest.len()).rev() {
        let factor = -rest[top];
        add_multiple(&mut rest[top - degree..top], factor, &divisor[..degree]);
    }
    (rest.split_off(degree), rest)
}
