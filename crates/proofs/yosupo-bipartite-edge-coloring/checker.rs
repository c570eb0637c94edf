// Accepts any proper colouring with as many colours as the answer has.
#[path = "../checking.rs"]
mod checking;

use checking::{Tokens, Verdict, require};
use std::collections::HashSet;

fn check(input: &mut Tokens, output: &mut Tokens, answer: &mut Tokens) -> Verdict {
    let m = input.many::<usize>(3)?[2];
    let count: usize = answer.one()?;
    require(count == output.one()?, "the answer has another number of colours")?;
    let edges: Vec<(usize, usize)> = input.pairs(m)?;
    let mut taken = HashSet::new();
    for ((left, right), colour) in edges.into_iter().zip(output.indices(m, count)?) {
        let is_new = taken.insert(('L', left, colour)) && taken.insert(('R', right, colour));
        require(is_new, "two edges at a vertex have one colour")?;
    }
    Ok(())
}

fn main() {
    checking::run(check);
}
