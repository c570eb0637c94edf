//! Roots, congruences, fractions, primes and counting, against trial of every case.

use crate::{for_seeds, on_both_paths, values};
use snippets::*;

#[test]
fn roots_are_exact_on_both_sides_of_every_power() {
    for_seeds(3000, |rng| {
        let degree = rng.pick(&[1, 2, 2, 3, 5, 13, 63, 127]);
        let root =
            i128::from(rng.bits() >> rng.below(64)) >> 64_u32.saturating_sub(127 / degree) | 1;
        let power = root.pow(degree);
        assert_eq!([floor_root(power - 1, degree), floor_root(power, degree)], [root - 1, root]);
    });
    assert_eq!(
        (floor_sqrt(i128::MAX), floor_root(u64::MAX, 64), floor_sqrt(255_u8)),
        (13_043_817_825_332_782_212, 1, 15)
    );
    assert_eq!((floor_root(i128::MAX, 3), floor_root(5, u32::MAX)), (5_541_191_377_756, 1));
}

#[test]
fn quotients_round_as_reals_do() {
    for a in -128..=127_i8 {
        for b in (-128..=127_i8).filter(|&b| b != 0 && (a, b) != (-128, -1)) {
            let real = f64::from(a) / f64::from(b);
            assert_eq!((floor_div(a, b), ceil_div(a, b)), (real.floor() as i8, real.ceil() as i8));
        }
    }
    for n in 0..=u8::MAX {
        let listed =
            quotient_ranges(n).flat_map(|(range, quotient)| range.map(move |x| (x, quotient)));
        assert!(listed.eq((1..=n).map(|x| (x, n / x))));
        assert!(Vec::from_iter(quotient_ranges(n)).windows(2).all(|pair| pair[0].1 > pair[1].1));
    }
}

#[test]
fn congruences_have_the_solutions_that_trial_finds() {
    let first_two = |holds: &dyn Fn(i64) -> bool| {
        let mut solutions = (0..3000).filter(|&x| holds(x));
        solutions.next().map(|least| (least, solutions.next().unwrap() - least))
    };
    for_seeds(500, |rng| {
        let system: Vec<_> =
            (0..rng.range(0..=3)).map(|_| (rng.signed(-20..=20), rng.signed(1..=12))).collect();
        assert_eq!(
            chinese_remainder(&system),
            first_two(&|x| system.iter().all(|(r, m)| (x - r) % m == 0))
        );
        let (a, b, m) = (rng.signed(-20..=20), rng.signed(-20..=20), rng.signed(1..=30));
        assert_eq!(linear_congruence(a, b, m), first_two(&|x| (a * x - b) % m == 0));
        let (p, q) = (i128::from(u64::MAX), i128::from(i64::MAX));
        let x = i128::from(rng.bits()) * (q - 1);
        assert_eq!(chinese_remainder(&[(x % q, q), (x % p, p)]), Some((x, p * q)));
    });
}

#[test]
fn floor_sums_match_their_terms() {
    for_seeds(2000, |rng| {
        let size = rng.pick(&[5, 1000, i64::MAX]);
        let (n, m, a, b) = (
            rng.signed(0..=40),
            rng.signed(1..=size),
            rng.signed(-size..=size),
            rng.signed(-size..=size),
        );
        let terms = (0..n).map(|i| i128::from(a) * i128::from(i) + i128::from(b));
        assert_eq!(
            sum_of_floors(n, m, a, b),
            terms.clone().map(|term| term.div_euclid(m.into())).sum()
        );
        assert_eq!(
            sum_of_remainders(n, m, a, b),
            terms.map(|term| term.rem_euclid(m.into())).sum()
        );
    });
    let (n, m) = (10_i128.pow(12), 10_i128.pow(15));
    assert_eq!(sum_of_remainders(n as i64, m as i64, -1, 0), (n - 1) * m - n * (n - 1) / 2);
    let (m, a) = (i128::from(i64::MAX), i128::from(i64::MAX - 2));
    assert_eq!(sum_of_floors(m as i64, m as i64, a as i64, 0), (m - 1) * (a - 1) / 2);
}

#[test]
fn fractions_follow_the_rules_of_school() {
    for_seeds(2000, |rng| {
        let size = rng.pick(&[6, 1_000_000_000]);
        let [a, c] = [(); 2].map(|_| i128::from(rng.signed(-size..=size)));
        let [b, d] = [(); 2].map(|_| i128::from(rng.signed(1..=size)));
        let (x, y) = (Fraction::new(-a, -b), Fraction::new(c, d));
        let is = |it: Fraction, p: i128, q: i128| {
            it.numerator() * q == p * it.denominator()
                && it.denominator() > 0
                && gcd(it.numerator(), it.denominator()) == 1
        };
        assert!(
            is(x + y, a * d + c * b, b * d)
                && is(x - y, a * d - c * b, b * d)
                && is(x * y, a * c, b * d)
        );
        assert!(c == 0 || is(x / y, a * d, b * c));
        assert_eq!(
            (x.cmp(&y), x.floor(), x.ceil()),
            ((a * d).cmp(&(c * b)), floor_div(a, b), ceil_div(a, b))
        );
        assert_eq!((x.to_string().parse(), [x, y].iter().sum::<Fraction>()), (Ok(x), x + y));
        assert_eq!((x.partial_cmp(&c), x == c), (Some(a.cmp(&(c * b))), a == c * b));
        // Here the products across overflow.
        let huge = 10_i128.pow(27) + 7;
        assert_eq!(
            (x * Fraction::new(huge, huge + 2)).cmp(&(y * Fraction::new(huge, huge + 2))),
            x.cmp(&y)
        );
    });
    assert_eq!(
        ["-0.25", "+3", ".5", "4/-6"].map(|text| text.parse::<Fraction>().unwrap().to_string()),
        ["-1/4", "3", "1/2", "-2/3"]
    );
    assert!(["", "1/0", ".-5", "1.2.3", "1e3"]
        .iter()
        .all(|text| text.parse::<Fraction>().is_err()));
    let hilbert = Matrix::from_fn(4, 4, |row, col| Fraction::new(1, row + col + 1));
    assert_eq!(hilbert.determinant(), Fraction::new(1, 6_048_000));
}

#[test]
fn nearest_fractions_are_those_of_a_full_list() {
    for_seeds(600, |rng| {
        let (x, y, limit) =
            (rng.range(0..=60) as u64, rng.range(1..=60) as u64, rng.range(1..=20) as u64);
        let mut all: Vec<_> = (1..=limit)
            .flat_map(|p| (1..=limit).map(move |q| (p, q)))
            .filter(|&(p, q)| gcd(p, q) == 1)
            .collect();
        all.sort_by(|a, b| (a.0 * b.1).cmp(&(b.0 * a.1)));
        let above = all.iter().copied().find(|&(p, q)| p * y >= x * q).unwrap_or((1, 0));
        let below =
            |gap: u64| all.iter().copied().rfind(|&(p, q)| p * y + gap <= x * q).unwrap_or((0, 1));
        assert_eq!(
            nearest_fractions((x, y), limit),
            (below(0), if x == 0 { (0, 1) } else { above })
        );
        assert_eq!(search_fractions(limit, |p, q| p * y >= x * q), (below(1), above));

        let (x, y, mut tests) =
            (rng.bits() >> rng.below(64) | 1, rng.bits() >> rng.below(64) | 1, 0);
        let lowest = (x / gcd(x, y), y / gcd(x, y));
        assert_eq!(convergents(&continued_fraction((x, y))).pop(), Some(lowest));
        let found = search_fractions(u64::MAX, |p, q| {
            tests += 1;
            u128::from(p) * u128::from(y) >= u128::from(x) * u128::from(q)
        });
        assert!(found.1 == lowest && tests < 300);
    });
}

#[test]
fn logarithms_roots_and_orders_match_every_small_case() {
    for modulus in 1..=64_i64 {
        for base in 0..modulus {
            let powers: Vec<i64> = (0..=modulus).map(|k| mod_pow(base, k, modulus)).collect();
            let first = |from: i64, target: i64| {
                (from..=modulus).find(|&k| powers[k as usize] == target % modulus)
            };
            assert!((0..modulus)
                .all(|target| discrete_log(base - modulus, target, modulus) == first(0, target)));
            assert_eq!(multiplicative_order(base, modulus), first(1, 1));
        }
    }
    for prime in (2..300_i64).filter(|&n| is_prime(n)) {
        assert!((0..prime)
            .all(|square| mod_sqrt(square, prime) == (0..prime).find(|x| x * x % prime == square)));
        assert_eq!(
            Some(primitive_root(prime)),
            (1..prime).find(|&root| (1..prime - 1).all(|k| mod_pow(root, k, prime) != 1))
        );
    }
    for odd in (1..60).step_by(2) {
        let euler =
            |number: u64, prime: u64| ((mod_pow(number, prime / 2, prime) + 1) % prime) as i32 - 1;
        let by_primes =
            |number: u64| prime_factors(odd).iter().map(|&prime| euler(number, prime)).product();
        assert!((0..70).all(|number| jacobi(number, odd) == by_primes(number)));
    }
    for composite in [9, 25, 33, 65, 561, 1105] {
        for square in 0..composite {
            let found = std::panic::catch_unwind(|| mod_sqrt(square, composite)).ok();
            let is_true = |root: Option<u32>| {
                root.map_or((0..composite).all(|x| x * x % composite != square), |x| {
                    x * x % composite == square
                })
            };
            assert!(found.map_or(true, is_true), "{square} {composite}");
        }
    }
    for_seeds(100, |rng| {
        let prime = rng.pick(&[998_244_353, 18_446_744_069_414_584_321, u64::MAX - 58]);
        let root = rng.bits() % prime;
        assert_eq!(mod_sqrt(mod_pow(root, 2, prime), prime), Some(root.min(prime - root)));
    });
    let prime: u64 = 10_000_000_019;
    assert_eq!(
        discrete_log(
            primitive_root(prime),
            mod_pow(primitive_root(prime), prime - 5, prime),
            prime
        ),
        Some(prime - 5)
    );
}

#[test]
fn primes_are_listed_counted_and_summed_as_a_sieve_has_them() {
    let sieve = Sieve::new(3_000_000);
    let up_to =
        |n: u64| &sieve.primes()[..sieve.primes().partition_point(|&prime| prime as u64 <= n)];
    assert!(primes_in(..=3_000_000).eq(sieve.primes().iter().map(|&prime| prime as u64)));
    assert!((0..3000)
        .all(|n| count_primes(n) == up_to(n).len() as u64
            && primes_in(..=n).count() == up_to(n).len()));
    for_seeds(200, |rng| {
        let n = (rng.range(0..=3_000_000) >> rng.below(20)) as u64;
        assert_eq!(count_primes(n), up_to(n).len() as u64);
        let (sums, limit) = (PrimeSums::new(n, |v| v * (v + 1) / 2), n / rng.range(1..=50) as u64);
        assert_eq!(sums.up_to(limit), up_to(limit).iter().sum::<usize>() as u64);
        let start = rng.bits() >> rng.range(30..64);
        let range = start..start + rng.range(0..300) as u64;
        assert!(primes_in(range.clone()).eq(range.filter(|&n| is_prime(n))));
    });
    assert_eq!(count_primes(10_000_000_000_u64), 455_052_511);
}

#[test]
fn divisor_and_subset_convolutions_match_all_pairs() {
    for_seeds(200, |rng| {
        let a = values(rng, 40, 99);
        let (n, b) = (a.len(), Vec::from_iter(a.iter().map(|_| rng.signed(-99..=99))));
        let by = |index: fn(usize, usize) -> usize| {
            let term = |k| {
                (1..n)
                    .flat_map(|i| (1..n).map(move |j| (i, j)))
                    .filter(|&(i, j)| index(i, j) == k)
                    .map(|(i, j)| a[i] * b[j])
                    .sum()
            };
            (0..n).map(term).collect::<Vec<i64>>()
        };
        assert_eq!((gcd_convolve(&a, &b), lcm_convolve(&a, &b)), (by(gcd), by(lcm)));
    });
    on_both_paths(|| {
        for bits in [0, 1, 2, 5, 15] {
            let mut rng = Rng::new(bits);
            let [a, b] = [(); 2].map(|_| Vec::from_iter((0..1 << bits).map(|_| rng.signed(-9..9))));
            let product = subset_convolve(&a, &b);
            let sampled = (0..1 << bits).rev().step_by(if bits > 9 { 97 } else { 1 });
            sampled
                .for_each(|k| assert_eq!(product[k], submasks(k).map(|i| a[i] * b[k ^ i]).sum()));
        }
    });
}

/// The rows of a triangle in which each entry is the one above left, plus a multiple of the one above.
fn triangle(rows: usize, modulus: u64, factor: impl Fn(usize, usize) -> usize) -> Vec<Vec<u64>> {
    let mut all = vec![vec![1 % modulus]];
    for n in 1..=rows {
        let above = |k: usize| all[n - 1].get(k).copied().unwrap_or(0);
        all.push(
            (0..=n)
                .map(|k| (above(k.wrapping_sub(1)) + above(k) * factor(n, k) as u64) % modulus)
                .collect(),
        );
    }
    all
}

#[test]
fn binomials_and_their_kin_match_their_triangles() {
    for modulus in (1..=72_u64).chain([1 << 19, 720_720, 998_244_353, u32::MAX.into()]) {
        let table = Binomials::new(modulus, 90);
        for (n, row) in triangle(90, modulus, |_, _| 1).iter().enumerate() {
            assert_eq!(
                &Vec::from_iter((0..=n).map(|k| table.binomial(n, k))),
                row,
                "{n} {modulus}"
            );
            assert_eq!(table.binomial(n, -1) + table.binomial(n, n + 1), 0);
        }
    }
    let n = u128::from(u64::MAX);
    assert_eq!(
        u128::from(Binomials::new(999_000, u64::MAX).binomial(u64::MAX, 2)),
        n * (n - 1) / 2 % 999_000
    );
    assert_eq!(Factorials::<Mint107>::new(11).multinomial(&[1, 4, 4, 2, 0]), 34_650);

    let (first, second) = (triangle(70, 1000, |n, _| n - 1), triangle(70, 1_000_000_007, |_, k| k));
    let mut partitions = [0; 71];
    partitions[0] = 1;
    (1..=70).for_each(|part| (part..=70).for_each(|sum| partitions[sum] += partitions[sum - part]));
    for n in 0..=70 {
        let (cycles, ways): (Vec<Mint<1000>>, Vec<Mint<1000>>) =
            (stirling_first(n), partition_numbers(n));
        let (sets, bell): (Vec<Mint107>, Vec<Mint107>) = (stirling_second(n), bell_numbers(n));
        assert!(cycles == first[n] && sets == second[n] && ways == partitions[..=n]);
        assert_eq!(bell, Vec::from_iter(second[..=n].iter().map(|row| row.iter().sum::<u64>())));
    }
}
