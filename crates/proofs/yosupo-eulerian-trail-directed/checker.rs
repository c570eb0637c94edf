// Accepts any walk that takes each edge once, and No where the answer has it.
#[path = "../checking.rs"]
mod checking;

use checking::{Tokens, Verdict, are_distinct, require};

fn check(input: &mut Tokens, output: &mut Tokens, answer: &mut Tokens) -> Verdict {
    for _ in 0..input.one::<usize>()? {
        let (n, m): (usize, usize) = input.pair()?;
        let edges: Vec<(usize, usize)> = input.pairs(m)?;
        let word: String = answer.one()?;
        require(output.one::<String>()? == word, &format!("expected {word}"))?;
        if word == "Yes" {
            answer.many::<usize>(2 * m + 1)?;
            let (vertices, taken) = (output.indices(m + 1, n)?, output.indices(m, m)?);
            require(are_distinct(&taken), "an edge repeats")?;
            let fits = |step: usize| edges[taken[step]] == (vertices[step], vertices[step + 1]);
            require((0..m).all(fits), "an edge does not join its vertices")?;
        }
    }
    Ok(())
}

fn main() {
    checking::run(check);
}
