// Accepts any matching that is as large as the answer's.
#[path = "../checking.rs"]
mod checking;

use checking::{Tokens, Verdict, are_distinct, require};
use std::collections::HashSet;

fn check(input: &mut Tokens, output: &mut Tokens, answer: &mut Tokens) -> Verdict {
    let m = input.many::<usize>(3)?[2];
    let edges: HashSet<(usize, usize)> = input.pairs(m)?.into_iter().collect();
    let count: usize = answer.one()?;
    require(count == output.one()?, "the answer has another size")?;
    let pairs: Vec<(usize, usize)> = output.pairs(count)?;
    require(pairs.iter().all(|pair| edges.contains(pair)), "a pair is no edge")?;
    let (lefts, rights): (Vec<usize>, Vec<usize>) = pairs.into_iter().unzip();
    require(are_distinct(&lefts) && are_distinct(&rights), "a vertex repeats")
}

fn main() {
    checking::run(check);
}
