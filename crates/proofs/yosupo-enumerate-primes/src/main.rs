// A segmented sieve.
use proconio::input;
use snippets::{Output, primes_in};

fn main() {
    input! { n: u64, step: usize, first: usize }
    let (mut count, mut wanted, mut chosen) = (0, first, Vec::new());
    primes_in(..=n).for_each(|prime| {
        if count == wanted {
            chosen.push(prime);
            wanted += step;
        }
        count += 1;
    });
    let mut out = Output::stdout();
    out.line((count, chosen.len()));
    out.row(chosen);
}
