// Accepts any cycle that repeats no edge, and -1 where the answer has no cycle.
#[path = "../checking.rs"]
mod checking;

use checking::{Tokens, Verdict, are_distinct, require};

fn check(input: &mut Tokens, output: &mut Tokens, answer: &mut Tokens) -> Verdict {
    let (_, m): (usize, usize) = input.pair()?;
    let edges: Vec<(usize, usize)> = input.pairs(m)?;
    let len: i64 = output.one()?;
    if len == -1 {
        return require(answer.one::<i64>()? == -1, "there is a cycle");
    }
    require(len > 0, "a cycle needs an edge")?;
    let cycle = output.indices(len as usize, m)?;
    require(are_distinct(&cycle), "an edge repeats")?;
    let mut turns = cycle.iter().zip(cycle.iter().cycle().skip(1));
    require(turns.all(|(&edge, &next)| edges[edge].1 == edges[next].0), "the edges do not join up")
}

fn main() {
    checking::run(check);
}
