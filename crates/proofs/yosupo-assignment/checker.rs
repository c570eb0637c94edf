// Accepts any permutation that costs what the answer's does.
#[path = "../checking.rs"]
mod checking;

use checking::{Tokens, Verdict, are_distinct, require};

fn check(input: &mut Tokens, output: &mut Tokens, answer: &mut Tokens) -> Verdict {
    let n: usize = input.one()?;
    let costs: Vec<i64> = input.many(n * n)?;
    let claimed: i64 = output.one()?;
    let cols = output.indices(n, n)?;
    require(are_distinct(&cols), "a column repeats")?;
    let total: i64 = (0..n).map(|row| costs[row * n + cols[row]]).sum();
    require(total == claimed, "the columns have another cost")?;
    require(total == answer.one()?, "the answer has another cost")
}

fn main() {
    checking::run(check);
}
