// Accepts any primitive root. It factorises by trial, which is quick enough for the samples.
#[path = "../checking.rs"]
mod checking;
use checking::{Tokens, Verdict, require};

fn power(base: u128, exponent: u128, modulus: u128) -> u128 {
    let step = |so_far: u128, bit: u32| {
        so_far * so_far % modulus * base.pow((exponent >> bit & 1) as u32) % modulus
    };
    (0..64).rev().fold(1, step)
}

fn prime_factors(mut rest: u128) -> Vec<u128> {
    let (mut factors, mut trial) = (Vec::new(), 2);
    while rest > 1 {
        if trial * trial > rest {
            trial = rest;
        }
        if rest % trial == 0 {
            factors.push(trial);
            rest /= trial;
        } else {
            trial += 1;
        }
    }
    factors
}

fn check(input: &mut Tokens, output: &mut Tokens, _answer: &mut Tokens) -> Verdict {
    for _ in 0..input.one::<usize>()? {
        let (prime, root): (u128, u128) = (input.one()?, output.one()?);
        require((1..prime).contains(&root), "a root is outside 1..p")?;
        let is_full = |factor: &u128| power(root, (prime - 1) / factor, prime) != 1;
        require(prime_factors(prime - 1).iter().all(is_full), "a root is not primitive")?;
    }
    Ok(())
}

fn main() {
    checking::run(check);
}
