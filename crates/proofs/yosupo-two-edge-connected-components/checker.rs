// Accepts the answer's components, and their vertices, in any order.
#[path = "../checking.rs"]
mod checking;

use checking::{Tokens, Verdict, require};

fn sorted_groups(tokens: &mut Tokens) -> Result<Vec<Vec<usize>>, String> {
    let mut groups = Vec::new();
    for _ in 0..tokens.one::<usize>()? {
        let len = tokens.one()?;
        let mut group: Vec<usize> = tokens.many(len)?;
        group.sort_unstable();
        groups.push(group);
    }
    groups.sort_unstable();
    Ok(groups)
}

fn check(_input: &mut Tokens, output: &mut Tokens, answer: &mut Tokens) -> Verdict {
    require(sorted_groups(output)? == sorted_groups(answer)?, "the components differ")
}

fn main() {
    checking::run(check);
}
