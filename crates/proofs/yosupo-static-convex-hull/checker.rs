// Accepts the answer's corners, from any one of them on.
#[path = "../checking.rs"]
mod checking;

use checking::{Tokens, Verdict, require};

fn corners_from_the_least(tokens: &mut Tokens) -> Result<Vec<(i64, i64)>, String> {
    let count = tokens.one()?;
    let mut corners: Vec<(i64, i64)> = tokens.pairs(count)?;
    let least = (0..count).min_by_key(|&at| corners[at]);
    corners.rotate_left(least.unwrap_or(0));
    Ok(corners)
}

fn check(input: &mut Tokens, output: &mut Tokens, answer: &mut Tokens) -> Verdict {
    for case in 1..=input.one::<usize>()? {
        let is_the_same = corners_from_the_least(output)? == corners_from_the_least(answer)?;
        require(is_the_same, &format!("the corners of case {case} differ"))?;
    }
    Ok(())
}

fn main() {
    checking::run(check);
}
