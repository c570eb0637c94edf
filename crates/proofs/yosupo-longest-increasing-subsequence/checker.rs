// Accepts any increasing subsequence that is as long as the answer's.
#[path = "../checking.rs"]
mod checking;

use checking::{Tokens, Verdict, require};

fn check(input: &mut Tokens, output: &mut Tokens, answer: &mut Tokens) -> Verdict {
    let n: usize = input.one()?;
    let values: Vec<u32> = input.many(n)?;
    let len: usize = answer.one()?;
    require(len == output.one()?, "the answer has another length")?;
    let rises = |pair: &[usize]| pair[0] < pair[1] && values[pair[0]] < values[pair[1]];
    require(output.indices(len, n)?.windows(2).all(rises), "that is no increasing subsequence")
}

fn main() {
    checking::run(check);
}
