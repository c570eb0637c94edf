// A segmented sieve.
use proconio::input;
use snippets::{Output, primes_in};

fn main() {
    input! { n: u64, step: usize, first: usize }
    let (mut count, mut chosen) = (0, Vec::new());
    for prime in primes_in(..=n) {
        if count == first + step * chosen.len() {
            chosen.push(prime);
        }
        count += 1;
    }
    let mut out = Output::stdout();
    out.line((count, chosen.len()));
    out.row(chosen);
}
