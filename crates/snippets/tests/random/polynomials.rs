//! Convolutions, series and recurrences, against their sums written out.

use crate::{for_seeds, on_both_paths, values};
use snippets::mint::{Fixed, Modulo, Residue};
use snippets::{convolve, convolve_integers, find_recurrence, kth_term, Mint998, Spectrum};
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
        // The largest prime with transforms that the kernels take.
        check_convolution::<Fixed<1_073_741_441>>(5);
        check_convolution::<Fixed<2_013_265_921>>(5);
        check_convolution::<Fixed<{ 1 << 31 }>>(20);
        for_seeds(30, |rng| {
            let (a, b) = (values(rng, 100, 1 << 28), values(rng, 100, 1 << 28));
            assert!(convolve_integers(&a, &b).into_iter().map(i128::from).eq(schoolbook(&a, &b)));
        });
    });
    assert_eq!(convolve_integers(&[i64::MIN, i64::MAX], &[1]), [i64::MIN, i64::MAX]);
}

fn check_spectra<M: Modulo>() {
    for_seeds(20, |rng| {
        let len = 1 << rng.below(9);
        let (a, b) = (values(rng, len, 1 << 40), values(rng, len, 1 << 40));
        let cyclic = |b: &[i64]| {
            let mut terms = vec![0; len];
            schoolbook(&a, b).iter().enumerate().for_each(|(at, term)| terms[at % len] += term);
            terms
        };
        let [of_a, of_b] = [&a, &b].map(|terms| Spectrum::<M>::new(&residues(terms), len));
        assert_eq!(of_a.clone().times(&of_b), cyclic(&b));
        let mirrored = Vec::from_iter(b.iter().zip([1, -1].iter().cycle()).map(|(a, b)| a * b));
        assert_eq!(of_a.times(&of_b.mirrored()), cyclic(&mirrored));
    });
}

#[test]
fn a_spectrum_gives_cyclic_products_for_any_modulus() {
    on_both_paths(|| {
        check_spectra::<Fixed<998_244_353>>();
        check_spectra::<Fixed<1_000_000_007>>();
        check_spectra::<Fixed<{ 1 << 31 }>>();
    });
}

#[test]
fn a_long_product_has_the_value_of_its_factors() {
    let rng = &mut snippets::Rng::new(1);
    let [a, b] = [9000, 5000].map(|len| Vec::from_iter((0..len).map(|_| Mint998::new(rng.bits()))));
    let value =
        |terms: &[Mint998]| terms.iter().rfold(Mint998::new(0), |sum, term| sum * 123_457 + term);
    on_both_paths(|| assert_eq!(value(&convolve(&a, &b)), value(&a) * value(&b)));
}

#[test]
fn series_follow_their_recurrences() {
    check_series::<Fixed<998_244_353>>();
    check_series::<Fixed<1_000_000_007>>();
    check_series::<Fixed<97>>();
}

fn check_series<M: Modulo>() {
    for_seeds(25, |rng| {
        let len = rng.pick(&[0, 1, 2, 3, 33, 64, 90]);
        let mut series: Vec<Residue<M>> = residues(&values(rng, 100, 1 << 40));
        series.insert(0, Residue::new(0));
        let term = |k: usize| series.get(k).copied().unwrap_or_default();
        // With g = exp f, g′ = f′ g.
        let mut exp = vec![Residue::new(1)];
        for n in 1..len {
            exp.push((1..=n).map(|k| term(k) * k * exp[n - k]).sum::<Residue<M>>() / n);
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
    check_recurrences::<Fixed<998_244_353>>();
    check_recurrences::<Fixed<1_000_000_007>>();
    let (one, two) = (Mint998::new(1), Mint998::new(2));
    assert_eq!(kth_term(&[one], &[two], u64::MAX), two.pow(u64::MAX));
}

fn check_recurrences<M: Modulo>() {
    for_seeds(70, |rng| {
        let size = rng.pick(&[1, 1 << 40]);
        let coefficients: Vec<Residue<M>> = residues(&values(rng, 20, size));
        let order = coefficients.len();
        let mut terms = Vec::from_iter((0..order).map(|_| Residue::new(rng.signed(-size..=size))));
        let next = |coefficients: &[Residue<M>], terms: &[Residue<M>]| -> Residue<M> {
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

#[test]
fn transforms_over_masks_reach_past_a_cached_part() {
    let (rng, len) = (&mut snippets::Rng::new(1), 1 << 14);
    let [a, b] = [(); 2].map(|_| Vec::from_iter((0..len).map(|_| rng.signed(-99..=99))));
    let masks = [0, len - 1, rng.below(len), rng.below(len)];
    on_both_paths(|| {
        let (xors, mut below) = (xor_convolve::<Mint998>(&residues(&a), &residues(&b)), a.clone());
        fold_subsets(&mut below, |a, b| a + b);
        for k in masks {
            assert_eq!(xors[k], (0..len).map(|i| a[i] * b[i ^ k]).sum::<i64>());
            assert_eq!(below[k], (0..len).filter(|i| i & k == *i).map(|i| a[i]).sum::<i64>());
        }
    });
}
