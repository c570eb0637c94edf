// Accepts either root.
#[path = "../checking.rs"]
mod checking;
use checking::{Tokens, Verdict, require};

fn check(input: &mut Tokens, output: &mut Tokens, answer: &mut Tokens) -> Verdict {
    for _ in 0..input.one::<usize>()? {
        let (square, prime): (i64, i64) = input.pair()?;
        let root: i64 = output.one()?;
        if answer.one::<i64>()? == -1 {
            require(root == -1, "there is no root")?;
        } else {
            require(
                (0..prime).contains(&root) && root * root % prime == square,
                "that is no root",
            )?;
        }
    }
    Ok(())
}

fn main() {
    checking::run(check);
}
