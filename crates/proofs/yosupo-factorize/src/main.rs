// Pollard's rho, with Miller and Rabin's test.
use proconio::input;
use snippets::{Output, prime_factors};

fn main() {
    input! { numbers: [u64] }
    let mut out = Output::stdout();
    for primes in numbers.into_iter().map(prime_factors) {
        out.row([primes.len() as u64].into_iter().chain(primes));
    }
}
