// Accepts any n - 1 edges that connect all vertices, and weigh what the answer's do.
#[path = "../checking.rs"]
mod checking;

use checking::{Tokens, Verdict, require};

fn check(input: &mut Tokens, output: &mut Tokens, answer: &mut Tokens) -> Verdict {
    let (n, m): (usize, usize) = input.pair()?;
    let edges: Vec<usize> = input.many(3 * m)?;
    let claimed: usize = output.one()?;
    let mut total = 0;
    let mut neighbours = vec![Vec::new(); n];
    for index in output.indices(n - 1, m)? {
        let edge = &edges[3 * index..];
        neighbours[edge[0]].push(edge[1]);
        neighbours[edge[1]].push(edge[0]);
        total += edge[2];
    }
    let (mut waiting, mut is_reached) = (vec![0], vec![false; n]);
    while let Some(here) = waiting.pop() {
        is_reached[here] = true;
        waiting.append(&mut neighbours[here]);
    }
    require(!is_reached.contains(&false), "the edges leave a vertex out")?;
    require(total == claimed, "the edges have another weight")?;
    require(total == answer.one()?, "the answer has another weight")
}

fn main() {
    checking::run(check);
}
