//! A matrix of bits, where adding is xor: its rank, its inverse, and the solutions of a system.
//!
//! - Known as: GF(2), linear equations mod 2, xor equations, binary Gauss, lights out.
//! - Needs: rows of the stated length, or it panics.
//! - Time: O(rows × cols × rank / 512), as it clears eight columns at a time.
//! - Proven on: yosupo-system-of-linear-equations-mod-2.
//!
//! ```
//! use snippets::{BitMatrix, BitSet};
//!
//! let matrix = BitMatrix::new(3, ["110", "011"].map(BitSet::from_digits));
//! let solutions = matrix.solve(&BitSet::from_digits("10")).unwrap();
//! assert_eq!((matrix.rank(), solutions.particular.digits()), (2, "100".to_string()));
//! assert_eq!(solutions.basis, [BitSet::from_digits("111")]);
//! ```

use super::avx2::vectorised;
use super::bit_set::BitSet;

/// So many pivots are cleared together, through a table of all sums of their rows.
const BATCH: usize = 8;

/// Each row is the set of the columns that hold a 1.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct BitMatrix {
    cols: usize,
    rows: Vec<BitSet>,
}

/// Every solution is the particular one, plus a combination of the basis.
#[derive(Clone, Debug)]
pub struct BitSolutions {
    /// The solution whose free variables are 0.
    pub particular: BitSet,
    /// A solution of the homogeneous system for each free variable.
    pub basis: Vec<BitSet>,
}

impl BitMatrix {
    /// From the number of columns, and its rows.
    #[track_caller]
    pub fn new(cols: usize, rows: impl IntoIterator<Item = BitSet>) -> Self {
        let rows: Vec<BitSet> = rows.into_iter().collect();
        assert!(rows.iter().all(|row| row.len() == cols), "a row is not {} bits long", cols);
        Self { cols, rows }
    }

    /// The rows, from the top.
    pub fn rows(&self) -> &[BitSet] {
        &self.rows
    }

    /// The number of independent rows.
    pub fn rank(&self) -> usize {
        reduced(self.rows.clone()).len()
    }

    /// All x with Ax = targets, if there is any. `targets` has a bit for each row.
    #[track_caller]
    pub fn solve(&self, targets: &BitSet) -> Option<BitSolutions> {
        let (count, cols) = (self.rows.len(), self.cols);
        assert!(targets.len() == count, "{} rows have {} targets", count, targets.len());
        let mut rows: Vec<BitSet> = self.rows.iter().map(|row| row.resized(cols + 1)).collect();
        targets.iter().for_each(|row| rows[row].insert(cols));
        let rows = reduced(rows);
        // The free columns, and that of the targets.
        let mut others = !&BitSet::new(cols + 1);
        rows.iter().for_each(|&(pivot, _)| others.remove(pivot));
        if !others.contains(cols) {
            return None;
        }
        let solution = |other: usize| {
            let mut bits = BitSet::new(cols + 1);
            bits.insert(other);
            rows.iter().filter(|row| row.1.contains(other)).for_each(|row| bits.insert(row.0));
            bits.resized(cols)
        };
        let basis = others.iter().filter(|&free| free < cols).map(solution).collect();
        Some(BitSolutions { particular: solution(cols), basis })
    }

    /// The inverse of a square matrix, unless it is singular.
    #[track_caller]
    pub fn inv(&self) -> Option<Self> {
        let side = self.cols;
        assert!(self.rows.len() == side, "{} × {} is not square", self.rows.len(), side);
        let mut rows: Vec<BitSet> = self.rows.iter().map(|row| row.resized(2 * side)).collect();
        rows.iter_mut().enumerate().for_each(|(at, row)| row.insert(side + at));
        let mut inverse = self.clone();
        for (pivot, row) in reduced(rows) {
            *inverse.rows.get_mut(pivot)? = (&row >> side).resized(side);
        }
        Some(inverse)
    }
}

/// A basis of the rows, each with its first column, which holds a 0 in all the others.
fn reduced(mut waiting: Vec<BitSet>) -> Vec<(usize, BitSet)> {
    let mut done: Vec<(usize, BitSet)> = Vec::new();
    while !waiting.is_empty() {
        let batch = next_batch(&mut waiting);
        let Some((_, first)) = batch.first() else { break };
        let mut sums = vec![BitSet::new(first.len())];
        for (_, row) in &batch {
            (0..sums.len()).for_each(|earlier| sums.push(&sums[earlier] ^ row));
        }
        vectorised(
            #[inline(always)]
            || {
                for row in done.iter_mut().map(|(_, row)| row).chain(&mut waiting) {
                    let bits = batch.iter().map(|&(pivot, _)| usize::from(row.contains(pivot)));
                    *row ^= &sums[bits.rfold(0, |index, bit| 2 * index + bit)];
                }
            },
        );
        done.extend(batch);
    }
    done
}

/// Takes rows until a batch of them is independent, and reduces those among themselves.
fn next_batch(waiting: &mut Vec<BitSet>) -> Vec<(usize, BitSet)> {
    let mut batch: Vec<(usize, BitSet)> = Vec::new();
    while batch.len() < BATCH {
        let Some(mut row) = waiting.pop() else { break };
        for (pivot, earlier) in &batch {
            if row.contains(*pivot) {
                row ^= earlier;
            }
        }
        if let Some(pivot) = row.first() {
            batch
                .iter_mut()
                .filter(|(_, other)| other.contains(pivot))
                .for_each(|other| other.1 ^= &row);
            batch.push((pivot, row));
        }
    }
    batch
}
