// Accepts the answer's components, and their vertices, in any order.
#[path = "../checking.rs"]
mod checking;

use checking::{Tokens, Verdict, require, sorted};

fn check(_input: &mut Tokens, output: &mut Tokens, answer: &mut Tokens) -> Verdict {
    require(sorted(output.groups()?) == sorted(answer.groups()?), "the components differ")
}

fn main() {
    checking::run(check);
}
