// Accepts the answer's classes under any numbers.
#[path = "../checking.rs"]
mod checking;

use checking::{Tokens, Verdict, require};
use std::collections::HashSet;

fn check(input: &mut Tokens, output: &mut Tokens, answer: &mut Tokens) -> Verdict {
    let (n, count): (usize, usize) = (input.one()?, answer.one()?);
    require(count == output.one()?, "the answer has another number of classes")?;
    let (given, expected) = (output.indices(n, count)?, answer.indices(n, count)?);
    let pairs: HashSet<_> = given.iter().zip(expected).collect();
    require(
        pairs.len() == count && given.iter().collect::<HashSet<_>>().len() == count,
        "the classes differ",
    )
}

fn main() {
    checking::run(check);
}
