// Accepts any solution, with as many independent solutions of Ax = 0 as the answer has.
#[path = "../checking.rs"]
mod checking;

use checking::{Tokens, Verdict, require};

const PRIME: usize = 998_244_353;

fn vectors(tokens: &mut Tokens, count: usize, len: usize) -> Result<Vec<Vec<usize>>, String> {
    (0..count).map(|_| tokens.indices(len, PRIME)).collect()
}

/// Each vector clears one of its columns in the later ones, by multiples alone.
fn are_independent(mut vectors: Vec<Vec<usize>>) -> bool {
    while let Some(pivot) = vectors.pop() {
        let Some(col) = pivot.iter().position(|&cell| cell != 0) else { return false };
        for vector in &mut vectors {
            let factor = PRIME - vector[col];
            for (cell, other) in vector.iter_mut().zip(&pivot) {
                *cell = (*cell * pivot[col] + factor * other) % PRIME;
            }
        }
    }
    true
}

fn check(input: &mut Tokens, output: &mut Tokens, answer: &mut Tokens) -> Verdict {
    let (n, m): (usize, usize) = input.pair()?;
    let (rows, targets) = (vectors(input, n, m)?, input.indices(n, PRIME)?);
    let rank: i64 = answer.one()?;
    require(rank == output.one()?, &format!("expected {rank} first"))?;
    if rank == -1 {
        return Ok(());
    }
    let dot =
        |a: &[usize], b: &[usize]| a.iter().zip(b).fold(0, |sum, (a, b)| (sum + a * b) % PRIME);
    let image = |x: &[usize]| -> Vec<usize> { rows.iter().map(|row| dot(row, x)).collect() };
    require(image(&output.indices(m, PRIME)?) == targets, "that is no solution")?;
    let basis = vectors(output, rank as usize, m)?;
    require(basis.iter().all(|x| image(x) == vec![0; n]), "a vector does not solve Ax = 0")?;
    require(are_independent(basis), "the vectors are dependent")
}

fn main() {
    checking::run(check);
}
