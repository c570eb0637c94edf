// Accepts any solution, with any basis.
#[path = "../checking.rs"]
mod checking;
use checking::{Tokens, Verdict, require};

fn bits(file: &mut Tokens, len: usize) -> Result<Vec<bool>, String> {
    let word: String = file.one()?;
    require(
        word.len() == len && word.chars().all(|digit| "01".contains(digit)),
        "that is no row of bits",
    )?;
    Ok(word.chars().map(|digit| digit == '1').collect())
}

fn check(input: &mut Tokens, output: &mut Tokens, answer: &mut Tokens) -> Verdict {
    let (n, m): (usize, usize) = input.pair()?;
    let rows = (0..n).map(|_| bits(input, m)).collect::<Result<Vec<_>, _>>()?;
    let targets = bits(input, n)?;
    let rank: i64 = answer.one()?;
    require(output.one::<i64>()? == rank, "the rank is wrong")?;
    if rank == -1 {
        return Ok(());
    }
    let times = |x: &[bool]| -> Vec<bool> {
        rows.iter().map(|row| row.iter().zip(x).fold(false, |sum, (a, b)| sum ^ (a & b))).collect()
    };
    require(times(&bits(output, m)?) == targets, "that is no solution")?;
    let mut basis: Vec<(usize, Vec<bool>)> = Vec::new();
    for _ in 0..rank {
        let mut vector = bits(output, m)?;
        require(!times(&vector).contains(&true), "a vector is not in the kernel")?;
        for (pivot, earlier) in &basis {
            if vector[*pivot] {
                vector.iter_mut().zip(earlier).for_each(|(a, b)| *a ^= b);
            }
        }
        let pivot = vector.iter().position(|&bit| bit).ok_or("the vectors are dependent")?;
        basis.push((pivot, vector));
    }
    Ok(())
}

fn main() {
    checking::run(check);
}
