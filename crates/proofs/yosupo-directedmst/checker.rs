// Accepts any tree from the root that weighs what the answer's does.
#[path = "../checking.rs"]
mod checking;

use checking::{Tokens, Verdict, require};
use std::collections::HashMap;

fn check(input: &mut Tokens, output: &mut Tokens, answer: &mut Tokens) -> Verdict {
    let ((n, m), root): ((usize, usize), usize) = (input.pair()?, input.one()?);
    let mut weights: HashMap<(usize, usize), u64> = HashMap::from([((root, root), 0)]);
    for _ in 0..m {
        weights.insert(input.pair()?, input.one()?);
    }
    let total: u64 = answer.one()?;
    require(total == output.one()?, "the answer has another weight")?;
    let mut above = output.indices(n, n)?;
    let sum: Option<u64> = (0..n).map(|vertex| weights.get(&(above[vertex], vertex))).sum();
    require(sum == Some(total), "the parents are no edges of that weight")?;
    for _ in 0..=n.ilog2() {
        above = above.iter().map(|&vertex| above[vertex]).collect();
    }
    require(above.iter().all(|&vertex| vertex == root), "the parents do not lead to the root")
}

fn main() {
    checking::run(check);
}
