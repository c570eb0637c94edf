// Pollard's rho, with Miller and Rabin's test. An input may hold one hard number many times.
use proconio::input;
use snippets::{FastMap, Output, prime_factors};

fn main() {
    input! { numbers: [u64] }
    let mut out = Output::stdout();
    let mut known = FastMap::default();
    for number in numbers {
        let primes = known.entry(number).or_insert_with(|| prime_factors(number));
        out.row([primes.len() as u64].iter().chain(primes.iter()));
    }
}
