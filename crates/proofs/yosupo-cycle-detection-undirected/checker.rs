// Accepts any simple cycle, and -1 where the answer has no cycle.
#[path = "../checking.rs"]
mod checking;

use checking::{Tokens, Verdict, are_distinct, require};

fn check(input: &mut Tokens, output: &mut Tokens, answer: &mut Tokens) -> Verdict {
    let (n, m): (usize, usize) = input.pair()?;
    let edges: Vec<(usize, usize)> = input.pairs(m)?;
    let len: i64 = output.one()?;
    if len == -1 {
        return require(answer.one::<i64>()? == -1, "there is a cycle");
    }
    require(len > 0, "a cycle needs an edge")?;
    let (vertices, taken) = (output.indices(len as usize, n)?, output.indices(len as usize, m)?);
    require(are_distinct(&vertices) && are_distinct(&taken), "a vertex or an edge repeats")?;
    let joins = |at: usize| {
        let (a, b) = (vertices[at], vertices[(at + 1) % vertices.len()]);
        [(a, b), (b, a)].contains(&edges[taken[at]])
    };
    require((0..vertices.len()).all(joins), "an edge does not join its vertices")
}

fn main() {
    checking::run(check);
}
