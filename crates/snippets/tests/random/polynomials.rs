//! Convolutions, series and recurrences, against their sums written out.

use crate::{for_seeds, on_both_paths, values};
use snippets::mint::{Fixed, Modulo, Residue};
use snippets::{convolve, convolve_integers, find_recurrence, kth_term, Mint107, Mint998};
use snippets::{
    fold_subsets, fold_supersets, series_exp, series_inverse, series_log, xor_convolve,
};

fn schoolbook(a: &[i64], b: &[i64]) -> Vec<i128> {
    let mut product = vec![0; if a.is_empty() || b.is_empty() { 0 } else { a.len() + b.len() - 1 }];
    for (i, j) in (0..a.len()).flat_map(|i| (0..b.len()).map(move |j| (i, j))) {
        product[i + j] += i128::from(a[i]) * i128::from(b[j]);
    }
    product
}

fn residues<M: Modulo>(plain: &[i64]) -> Vec<Residue<M>> {
    plain.iter().map(|&value| Residue::new(value)).collect()
}

pub fn check_convolution<M: Modulo>(seeds: u64) {
    for_seeds(seeds, |rng| {
        let (a, b) = (values(rng, 150, 1 << 40), values(rng, 150, 1 << 40));
        assert_eq!(convolve::<M>(&residues(&a), &residues(&b)), schoolbook(&a, &b));
    });
    let largest = [-1; 129];
    assert_eq!(
        convolve::<M>(&residues(&largest), &residues(&largest)),
        schoolbook(&largest, &largest)
    );
}

#[test]
fn convolution_works_for_any_modulus() {
    on_both_paths(|| {
        check_convolution::<Fixed<998_244_353>>(60);
        check_convolution::<Fixed<1_000_000_007>>(20);
        // A prime with only short transforms, and a composite that looks as if it had long ones.
        check_convolution::<Fixed<17>>(20);
        check_convolution::<Fixed<{ 1024 + 1 }>>(20);
        check_convolution::<Fixed<1>>(5);
        check_convolution::<Fixed<2_013_265_921>>(5);
        check_convolution::<Fixed<{ 1 << 31 }>>(20);
        for_seeds(30, |rng| {
            let (a, b) = (values(rng, 100, 1 << 28), values(rng, 100, 1 << 28));
            assert!(convolve_integers(&a, &b).into_iter().map(i128::from).eq(schoolbook(&a, &b)));
        });
    });
    assert_eq!(convolve_integers(&[i64::MIN, i64::MAX], &[1]), [i64::MIN, i64::MAX]);
}

#[test]
fn series_follow_their_recurrences() {
    for_seeds(40, |rng| {
        let len = rng.pick(&[0, 1, 2, 3, 33, 64, 90]);
        let mut series: Vec<Mint998> = residues(&values(rng, 100, 1 << 40));
        series.insert(0, Mint998::new(0));
        let term = |k: usize| series.get(k).copied().unwrap_or_default();
        // With g = exp f, g′ = f′ g.
        let mut exp = vec![Mint998::new(1)];
        for n in 1..len {
            exp.push((1..=n).map(|k| term(k) * k * exp[n - k]).sum::<Mint998>() / n);
        }
        assert_eq!(series_exp(&series, len), exp[..len]);
        assert_eq!(series_log(&exp, len), Vec::from_iter((0..len).map(term)));

        series[0] += 5;
        let product = convolve(&series, &series_inverse(&series, len));
        assert_eq!(product[..len], Vec::from_iter((0..len).map(|k| u8::from(k == 0))));
    });
}

#[test]
fn a_recurrence_is_found_again_and_jumped_along() {
    for_seeds(100, |rng| {
        let size = rng.pick(&[1, 1 << 40]);
        let coefficients: Vec<Mint107> = residues(&values(rng, 20, size));
        let order = coefficients.len();
        let mut terms = Vec::from_iter((0..order).map(|_| Mint107::new(rng.signed(-size..=size))));
        let next = |coefficients: &[Mint107], terms: &[Mint107]| -> Mint107 {
            coefficients.iter().zip(terms.iter().rev()).map(|(c, term)| c * term).sum()
        };
        while terms.len() < 100 {
            terms.push(next(&coefficients, &terms));
        }
        let k = rng.below(100);
        assert_eq!(kth_term(&terms[..order], &coefficients, k), terms[k]);
        let found = find_recurrence(&terms[..2 * order]);
        assert!(found.len() <= order);
        assert!((found.len()..100).all(|at| next(&found, &terms[..at]) == terms[at]));
    });
    let (one, two) = (Mint998::new(1), Mint998::new(2));
    assert_eq!(kth_term(&[one], &[two], u64::MAX), two.pow(u64::MAX));
}

#[test]
fn transforms_over_masks_match_double_loops() {
    for_seeds(60, |rng| {
        let len = 1 << rng.below(6);
        let [a, b] = [(); 2].map(|_| Vec::from_iter((0..len).map(|_| rng.signed(-99..=99))));
        let table = |term: &dyn Fn(usize, usize) -> i64| -> Vec<i64> {
            (0..len).map(|k| (0..len).map(|i| term(k, i)).sum()).collect()
        };
        let (mut below, mut above) = (a.clone(), a.clone());
        fold_subsets(&mut below, |a, b| a + b);
        fold_supersets(&mut above, |a, b| a + b);
        assert_eq!(below, table(&|k, i| a[i] * i64::from(i & k == i)));
        assert_eq!(above, table(&|k, i| a[i] * i64::from(i & k == k)));
        fold_subsets(&mut below, |a, b| a - b);
        fold_supersets(&mut above, |a, b| a - b);
        assert_eq!([&below, &above], [&a; 2]);

        let xors = table(&|k, i| a[i] * b[i ^ k]);
        assert_eq!(xor_convolve(&a, &b), xors);
        assert_eq!(xor_convolve::<Mint998>(&residues(&a), &residues(&b)), xors);
    });
}
