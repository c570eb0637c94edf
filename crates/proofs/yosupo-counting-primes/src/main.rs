// A sieve of the quotients of n.
use proconio::input;
use snippets::count_primes;

fn main() {
    input! { n: u64 }
    println!("{}", count_primes(n));
}
