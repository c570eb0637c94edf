// Accepts any independent set that is as large as the answer's.
#[path = "../checking.rs"]
mod checking;

use checking::{Tokens, Verdict, are_distinct, require};

fn check(input: &mut Tokens, output: &mut Tokens, answer: &mut Tokens) -> Verdict {
    let (n, m): (usize, usize) = input.pair()?;
    let edges: Vec<(usize, usize)> = input.pairs(m)?;
    let count: usize = answer.one()?;
    require(count == output.one()?, "the answer has another size")?;
    let set = output.indices(count, n)?;
    require(are_distinct(&set), "a vertex repeats")?;
    require(
        edges.iter().all(|(a, b)| !set.contains(a) || !set.contains(b)),
        "two vertices share an edge",
    )
}

fn main() {
    checking::run(check);
}
