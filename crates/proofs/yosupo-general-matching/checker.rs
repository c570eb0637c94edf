// Accepts any matching that is as large as the answer's.
#[path = "../checking.rs"]
mod checking;

use checking::{Tokens, Verdict, are_distinct, require};
use std::collections::HashSet;

fn check(input: &mut Tokens, output: &mut Tokens, answer: &mut Tokens) -> Verdict {
    let (n, m): (usize, usize) = input.pair()?;
    let edges: HashSet<(usize, usize)> = input.pairs(m)?.into_iter().collect();
    let count: usize = answer.one()?;
    require(count == output.one()?, "the answer has another size")?;
    let ends = output.indices(2 * count, n)?;
    let is_edge =
        |pair: &[usize]| edges.contains(&(pair[0], pair[1])) || edges.contains(&(pair[1], pair[0]));
    require(ends.chunks(2).all(is_edge), "a pair is no edge")?;
    require(are_distinct(&ends), "a vertex repeats")
}

fn main() {
    checking::run(check);
}
