//! Divisibility, primes and xors, against trial and error.

use crate::for_seeds;
use snippets::{divisors, is_prime, prime_factors, prime_powers, totient, Sieve, XorBasis};
use snippets::{extended_gcd, gcd, lcm, mod_inverse, mod_pow, power};
use std::collections::BTreeSet;

#[test]
fn euclid_matches_counting() {
    for (a, b) in (-20..=20_i32).flat_map(|a| (-20..=20).map(move |b| (a, b))) {
        let divides = |d: &i32| a % d == 0 && b % d == 0;
        let greatest = (1..=a.abs().max(b.abs())).rfind(divides).unwrap_or(0);
        let least = (1..=(a * b).abs()).find(|m| m % a == 0 && m % b == 0).unwrap_or(0);
        let (g, x, y) = extended_gcd(a, b);
        assert_eq!([gcd(a, b), g, a * x + b * y, lcm(a, b)], [greatest, greatest, greatest, least]);
        if b > 0 {
            assert_eq!(mod_inverse(a, b), (0..b).find(|x| (a * x - 1) % b == 0));
            assert_eq!([mod_pow(a, 0, b), mod_pow(a, 5, b)], [1 % b, a.pow(5).rem_euclid(b)]);
        }
    }
    let prime = u64::MAX - 58;
    assert_eq!(mod_pow(prime - 2, prime - 1, prime), 1);
    assert_eq!(mod_inverse(2, prime), Some(prime / 2 + 1));
    assert_eq!(lcm(u64::MAX, 3), u64::MAX);
    assert_eq!(power(2_u64, 63, 1, |a, b| a * b), 1 << 63);
}

#[test]
fn small_numbers_factor_as_by_trial() {
    let sieve = Sieve::new(1700);
    for n in 1..=1700 {
        let all = Vec::from_iter((1..=n).filter(|d| n % d == 0));
        let (mut rest, mut primes) = (n, Vec::new());
        while let Some(&prime) = all[1..].iter().find(|&d| rest % d == 0) {
            primes.push(prime);
            rest /= prime;
        }
        assert_eq!(
            [is_prime(n), sieve.is_prime(n), sieve.primes().contains(&n)],
            [all.len() == 2; 3]
        );
        assert_eq!([&prime_factors(n), &sieve.prime_factors(n)], [&primes; 2]);
        assert_eq!([&divisors(n), &sieve.divisors(n)], [&all; 2]);
        assert_eq!(prime_powers(n), sieve.prime_powers(n));
        assert_eq!(prime_powers(n).iter().map(|&(p, e)| p.pow(e)).product::<usize>(), n);
        assert_eq!(totient(n), sieve.totient(n));
        // These two sums over the divisors define φ and μ.
        assert_eq!(all.iter().map(|&d| sieve.totient(d)).sum::<usize>(), n);
        assert_eq!(all.iter().map(|&d| sieve.mobius(d)).sum::<i64>(), i64::from(n == 1));
    }
    assert!(!is_prime(0) && !is_prime(-7) && !Sieve::new(0).is_prime(0));
}

#[test]
fn large_numbers_fall_into_the_primes_that_made_them() {
    let primes = [2, 3, 41, 43, 65_537, 1_000_003, 998_244_353, 4_294_967_291, (1 << 61) - 1];
    for_seeds(150, |rng| {
        let (mut n, mut factors) = (1_u64, Vec::new());
        for prime in (0..4).map(|_| rng.pick(&primes)) {
            if let Some(product) = n.checked_mul(prime) {
                n = product;
                factors.push(prime);
            }
        }
        factors.sort();
        assert_eq!(prime_factors(n), factors);
    });
    // The least that pass the test for the first four primes, and for the first five.
    assert!(!is_prime(3_215_031_751_u64) && !is_prime(2_152_302_898_747_u64));
    // Small factors are the ones that a walk tends to catch at the same step.
    let small = Vec::from_iter((41..400_u64).filter(|&n| is_prime(n)));
    for (p, q) in small.iter().flat_map(|&q| small.iter().map(move |&p| (p.min(q), p.max(q)))) {
        assert_eq!(prime_factors(p * q), [p, q]);
    }
    // It passes the test for every base up to 31.
    assert_eq!(prime_factors(3_825_123_056_546_413_051_u64), [149_491, 747_451, 34_233_211]);
    assert_eq!(prime_factors(u64::MAX), [3, 5, 17, 257, 641, 65_537, 6_700_417]);
    assert!(is_prime(u64::MAX - 58));
}

#[test]
fn a_xor_basis_makes_what_subsets_do() {
    for_seeds(200, |rng| {
        let bits = rng.pick(&[0, 15, 7 << 61 | 3, u64::MAX]);
        let (mut basis, mut made) = (XorBasis::new(), BTreeSet::from([0]));
        for _ in 0..7 {
            let (number, mask) = (rng.bits() & bits, rng.bits());
            assert_eq!(basis.contains(number), made.contains(&number));
            assert_eq!(basis.insert(number), !made.contains(&number));
            made.extend(made.clone().iter().map(|old| old ^ number));
            assert!((0..).map_while(|k| basis.kth(k)).eq(made.iter().copied()));
            let xors = made.iter().map(|number| number ^ mask);
            assert_eq!(Some(basis.min_xor(mask)), xors.clone().min());
            assert_eq!(Some(basis.max_xor(mask)), xors.max());
        }
        assert_eq!((1 << basis.rank(), basis.vectors().len()), (made.len(), basis.rank()));
    });
    let mut full = XorBasis::new();
    assert!((0..64).all(|bit| full.insert(u64::MAX >> bit)));
    assert_eq!(full.kth(u64::MAX), Some(u64::MAX));
}
