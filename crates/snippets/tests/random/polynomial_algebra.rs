//! Polynomials and matrices against their definitions, modulo friendly, other and composite numbers.

use crate::{for_seeds, on_both_paths};
use snippets::mint::{Fixed, Modulo, Residue};
use snippets::*;

type Terms<M> = Vec<Residue<M>>;

/// Zeros are frequent in some, so that they start or end with them.
fn terms<M: Modulo>(rng: &mut Rng, most: usize) -> Terms<M> {
    let (longest, zeros) = (rng.pick(&[3, most]), rng.pick(&[0, 70]));
    (0..rng.range(0..=longest))
        .map(|_| Residue::new(if rng.percent(zeros) { 0 } else { rng.bits() }))
        .collect()
}

fn times<M: Modulo>(a: &[Residue<M>], b: &[Residue<M>], len: usize) -> Terms<M> {
    (0..len).map(|k| (0..=k).filter_map(|i| Some(a.get(i)? * b.get(k - i)?)).sum()).collect()
}

fn value_at<M: Modulo>(polynomial: &[Residue<M>], x: Residue<M>) -> Residue<M> {
    polynomial.iter().enumerate().map(|(degree, term)| term * x.pow(degree)).sum()
}

fn for_any_modulus<M: Modulo>() {
    for_seeds(40, |rng| {
        let (a, mut divisor, points) =
            (terms::<M>(rng, 140), terms::<M>(rng, 70), terms::<M>(rng, 140));
        let (one, len) = ([Residue::<M>::new(1)], rng.range(0..=70));
        assert_eq!(
            evaluate_at(&a, &points),
            Vec::from_iter(points.iter().map(|&x| value_at(&a, x)))
        );
        let exponent = rng.pick(&[0, 1, 3, 4, 9, 1_u128 << 70]);
        assert_eq!(
            series_pow(&a, exponent, len),
            power(a.clone(), exponent, times(&one, &one, len), |a, b| times(a, b, len))
        );
        let shift = Residue::new(rng.bits());
        let horner = |so_far: Terms<M>, &term: &Residue<M>| {
            let mut product = times(&so_far, &[shift, one[0]], a.len());
            product[0] += term;
            product
        };
        assert_eq!(taylor_shift(&a, shift), a.iter().rfold(Vec::new(), horner));

        if M::modulus() == 1 {
            return;
        }
        divisor.push(-one[0]);
        let (quotient, rest) = polynomial_divide(&a, &[&divisor[..], &[Residue::new(0)]].concat());
        assert!(
            rest.len() < divisor.len()
                && [&quotient, &rest].iter().all(|it| it.last().map_or(true, |&term| term != 0))
        );
        let mut back = times(&quotient, &divisor, 300);
        back.iter_mut().zip(&rest).for_each(|(sum, term)| *sum += term);
        assert_eq!(back, times(&a, &one, 300));
        let all = times(&polynomial_product(&[&a, &divisor, &points]), &one, 400);
        assert_eq!(all, times(&times(&a, &divisor, 400), &points, 400));
        divisor.reverse();
        assert_eq!(times(&series_quotient(&a, &divisor, len), &divisor, len), times(&a, &one, len));
    });
}

/// It takes no more terms than the least prime of the modulus.
fn for_enough_inverses<M: Modulo>(most: usize) {
    for_seeds(40, |rng| {
        let a = terms::<M>(rng, most);
        let run = |start: Residue<M>, len: usize| Vec::from_iter((0..len).map(|k| start + k));
        let values = |points: Terms<M>| Vec::from_iter(points.into_iter().map(|x| value_at(&a, x)));
        let (start, count) = (Residue::new(rng.signed(-99..=200)), rng.range(0..=150));
        let mut points = run(start, a.len());
        rng.shuffle(&mut points);
        assert_eq!(interpolate(&points, &values(points.clone())), a);
        assert_eq!(
            fit_polynomial(&Vec::from_iter(points.iter().map(|&x| (x, polynomial_value(&a, x))))),
            a
        );
        let known = values(run(0.into(), a.len()));
        assert_eq!(
            (shift_samples(&known, start, count), extrapolate(&known, start)),
            (values(run(start, count)), value_at(&a, start))
        );
    });
}

fn for_an_odd_prime<M: Modulo>() {
    for_seeds(60, |rng| {
        let (root, len) = (terms::<M>(rng, 70), rng.range(0..=70));
        let square = times(&root, &root, 140);
        let found = series_sqrt(&square, len).unwrap();
        assert!([1, -1].iter().any(|&sign| found == times(&root, &[sign.into()], len)));
        let no_square = Residue::new(primitive_root(M::modulus()));
        for factor in [[0.into(), 1.into()], [no_square, 0.into()]] {
            assert_eq!(
                series_sqrt(&times(&square, &factor, 141), len).is_some(),
                root.iter().all(|&term| term == 0)
            );
        }
    });
}

#[test]
fn polynomials_work_for_each_kind_of_modulus() {
    on_both_paths(for_any_modulus::<Fixed<998_244_353>>);
    for_any_modulus::<Fixed<1_000_000_007>>();
    for_any_modulus::<Fixed<{ 1 << 31 }>>();
    for_any_modulus::<Fixed<7>>();
    for_any_modulus::<Fixed<1>>();
    for_enough_inverses::<Fixed<998_244_353>>(140);
    for_enough_inverses::<Fixed<1_000_000_007>>(140);
    for_enough_inverses::<Fixed<7>>(7);
    for_enough_inverses::<Fixed<{ 101 * 103 }>>(101);
    for_an_odd_prime::<Fixed<998_244_353>>();
    for_an_odd_prime::<Fixed<1_000_000_007>>();
    for_an_odd_prime::<Fixed<3>>();
}

fn by_minors<M: Modulo>(rows: &[Terms<M>]) -> Residue<M> {
    let minor = |col: usize| {
        Vec::from_iter(rows[1..].iter().map(|row| [&row[..col], &row[col + 1..]].concat()))
    };
    let term = |col: usize| rows[0][col] * by_minors(&minor(col)) * Residue::<M>::new(-1).pow(col);
    if rows.is_empty() {
        1.into()
    } else {
        (0..rows.len()).map(term).sum()
    }
}

fn square<M: Modulo>(rng: &mut Rng) -> Vec<Terms<M>> {
    let (side, zeros) = (rng.range(0..=6), rng.pick(&[0, 60]));
    let mut cell = |_| Residue::new(if rng.percent(zeros) { 0 } else { rng.bits() });
    (0..side).map(|_| (0..side).map(&mut cell).collect()).collect()
}

#[test]
fn determinants_and_characteristic_polynomials_match_minors() {
    for_seeds(200, |rng| {
        let (small, even) = (square::<Fixed<360>>(rng), square::<Fixed<{ 1 << 31 }>>(rng));
        assert_eq!(Matrix::new(&small).ring_determinant(), by_minors(&small));
        assert_eq!(Matrix::new(&even).ring_determinant(), by_minors(&even));
        let rows = square::<Fixed<7>>(rng);
        let polynomial = Matrix::new(&rows).characteristic_polynomial();
        for x in (0..7).map(Mint::<7>::new) {
            let mut shifted: Vec<Vec<_>> =
                rows.iter().map(|row| row.iter().map(|&cell| -cell).collect()).collect();
            shifted.iter_mut().enumerate().for_each(|(at, row)| row[at] += x);
            assert_eq!(
                (polynomial.len(), value_at(&polynomial, x)),
                (rows.len() + 1, by_minors(&shifted))
            );
        }
    });
}

#[test]
fn a_matrix_of_bits_agrees_with_one_modulo_two() {
    let plain = |bits: &BitSet| {
        Vec::from_iter(bits.digits().bytes().map(|digit| Mint::<2>::new(digit - b'0')))
    };
    on_both_paths(|| {
        for_seeds(150, |rng| {
            let (most, alphabet) = (rng.pick(&[3, 70]), rng.pick(&["01", "00000000001"]));
            let (cols, other) = (rng.range(1..=most), rng.range(1..=most));
            let count = rng.pick(&[cols, other]);
            let matrix = BitMatrix::new(
                cols,
                (0..count).map(|_| BitSet::from_digits(rng.text(cols, alphabet))),
            );
            let (twin, targets) = (
                Matrix::new(matrix.rows().iter().map(plain)),
                BitSet::from_digits(rng.text(count, alphabet)),
            );
            assert_eq!(matrix.rank(), twin.rank());
            let found = matrix
                .solve(&targets)
                .map(|it| (plain(&it.particular), Vec::from_iter(it.basis.iter().map(plain))));
            assert_eq!(found, twin.solve(&plain(&targets)).map(|it| (it.particular, it.basis)));
            if count == cols {
                assert_eq!(
                    matrix.inv().map(|it| Matrix::new(it.rows().iter().map(plain))),
                    twin.inv()
                );
            }
        });
    });
    assert_eq!(BitMatrix::new(2, []).solve(&BitSet::new(0)).unwrap().basis.len(), 2);
}
