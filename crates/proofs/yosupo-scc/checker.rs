// Accepts the answer's components in any topological order.
#[path = "../checking.rs"]
mod checking;

use checking::{Tokens, Verdict, require, sorted};

fn check(input: &mut Tokens, output: &mut Tokens, answer: &mut Tokens) -> Verdict {
    let (n, m): (usize, usize) = input.pair()?;
    let groups = output.groups()?;
    require(sorted(groups.clone()) == sorted(answer.groups()?), "the components differ")?;
    let mut places = vec![0; n];
    for (place, group) in groups.iter().enumerate() {
        group.iter().for_each(|&vertex| places[vertex] = place);
    }
    let edges: Vec<(usize, usize)> = input.pairs(m)?;
    require(edges.iter().all(|&(from, to)| places[from] <= places[to]), "an edge leads backwards")
}

fn main() {
    checking::run(check);
}
