// Factorials modulo a prime from the input.
use proconio::input;
use snippets::{Factorials, MintDyn, Output};

fn main() {
    input! { cases: usize, prime: u32, queries: [(usize, usize); cases] }
    MintDyn::set_modulus(prime);
    let table = Factorials::<MintDyn>::new(queries.iter().map(|&(n, _)| n).max().unwrap());
    // With no printing between them, the reads of the large tables overlap.
    let answers: Vec<MintDyn> = queries.into_iter().map(|(n, k)| table.binomial(n, k)).collect();
    Output::stdout().lines(answers);
}
