//! Modular integers and factorials, against arithmetic in 128 bits.

use crate::{for_seeds, refuses};
use snippets::mint::{Fixed, Modulo, Residue};
use snippets::{
    convolve, runtime_modulus::Runtime, Factorials, Mint, Mint998, MintDyn, Output, Spectrum,
};

fn check_arithmetic<M: Modulo>() {
    let modulus = i128::from(M::modulus());
    let same = |residue: Residue<M>, plain: i128| {
        assert_eq!(i128::from(residue.value()), plain.rem_euclid(modulus), "modulo {modulus}");
    };
    for_seeds(300, |rng| {
        let [a, b] = [(); 2].map(|_| {
            let edges = [0, 1, -1, modulus as i64, u32::MAX.into(), i64::MIN, i64::MAX];
            let choices = [rng.pick(&edges), rng.bits() as i64, rng.bits() as u32 as i64];
            rng.pick(&choices)
        });
        let (x, y) = (Residue::<M>::new(a), Residue::<M>::from(b));
        let (wide_a, wide_b) = (i128::from(a), i128::from(b));
        same(Residue::new(wide_a * wide_b), wide_a * wide_b);
        same(Residue::new(a as u64), (a as u64).into());
        assert_eq!([x + b, a + y, [x, y].iter().sum()], [x + y; 3]);
        assert_eq!([x - b, a - y, -y + x], [x - y; 3]);
        assert_eq!([x * b, a * y, [a, b].into_iter().product()], [x * y; 3]);
        let mut assigned = [x; 3];
        assigned[0] += y;
        assigned[1] -= y;
        assigned[2] *= y;
        assert_eq!(assigned, [x + y, x - y, x * y]);
        same(x + y, wide_a + wide_b);
        same(x - y, wide_a - wide_b);
        same(x * y, wide_a * wide_b);
        same((wide_a * wide_b).to_string().parse().unwrap(), wide_a * wide_b);
        assert_eq!((x == y, x == b), ((wide_a - wide_b) % modulus == 0, x == y));

        let exponent = rng.below(40);
        same(x.pow(exponent), (0..exponent).fold(1, |power, _| power * wide_a % modulus));
        if snippets::gcd(wide_b, modulus) == 1 {
            let mut quotient = x;
            quotient /= y;
            same(quotient * b, wide_a);
            same(y.pow(-2) * y * y, 1);
        }
    });
}

#[test]
fn a_fixed_modulus_may_be_odd_or_even_from_1_to_2_to_the_31() {
    check_arithmetic::<Fixed<1>>();
    check_arithmetic::<Fixed<2>>();
    check_arithmetic::<Fixed<15>>();
    check_arithmetic::<Fixed<998_244_353>>();
    check_arithmetic::<Fixed<1_000_000_000>>();
    check_arithmetic::<Fixed<{ (1 << 31) - 1 }>>();
    check_arithmetic::<Fixed<{ 1 << 31 }>>();
}

/// The only test that sets the modulus, which all threads share.
#[test]
fn a_modulus_may_be_set_and_set_again() {
    refuses("set_modulus` first", || MintDyn::new(1));
    let zeros = [MintDyn::default(); 20];
    refuses("set_modulus` first", || convolve(&zeros, &zeros));
    refuses("set_modulus` first", || Spectrum::new(&zeros, 32).times(&Spectrum::new(&zeros, 32)));
    refuses("outside 1..=2^31", || MintDyn::set_modulus(0));
    for modulus in [1_u32, 2, 15, 1 << 16, 1_000_000_007, (1 << 31) - 1, 1 << 31, 998_244_353] {
        MintDyn::set_modulus(modulus);
        check_arithmetic::<Runtime>();
        crate::polynomials::check_convolution::<Runtime>(4);
    }
    let stale = Spectrum::new(&[MintDyn::new(1)], 64);
    MintDyn::set_modulus(7_340_033);
    refuses("modulus has changed", || Spectrum::new(&[], 64).times(&stale));
}

#[test]
fn a_residue_prints_as_its_value() {
    let (minus_one, mut bytes) = (Mint998::new(-1), Vec::new());
    Output::to(&mut bytes).line((minus_one, minus_one + minus_one));
    assert_eq!(bytes, b"998244352 998244351\n");
    assert_eq!(format!("{minus_one} {:3?}", Mint::<7>::new(9)), "998244352   2");
    assert!("1.5".parse::<Mint998>().is_err());
}

#[test]
fn factorials_match_pascals_triangle() {
    let table = Factorials::<Mint<61>>::new(60);
    let mut row = vec![1_i64];
    for n in 0..=60_i64 {
        for k in -2..=n + 2 {
            let ways = usize::try_from(k).ok().and_then(|k| row.get(k)).copied().unwrap_or(0);
            assert_eq!(table.binomial(n, k), ways);
            assert_eq!(table.arrangements(n, k), (1..=k).product::<Mint<61>>() * ways);
            if (0..=n).contains(&k) {
                assert_eq!(table.multichoose(n - k + 1, k), ways);
            }
        }
        assert_eq!(table.factorial(n) * table.inverse_factorial(n), 1);
        assert!(n == 0 || table.inverse(n) * n == 1);
        row = [&[1], &Vec::from_iter(row.windows(2).map(|it| it[0] + it[1]))[..], &[1]].concat();
    }
    assert_eq!([0, 1, 2, 3, 4, 5].map(|n| table.catalan(n)), [1, 1, 2, 5, 14, 42]);
    assert_eq!(
        [table.multichoose(0, 0), table.multichoose(0, 3), table.binomial(-1, 0)],
        [1, 0, 0]
    );
    assert_eq!(Factorials::<Mint<2>>::new(0).binomial(0, 0), 1);
}
