//! The numerical methods against exact answers, on inputs whose numbers differ greatly in size.

use crate::figures::is_plain;
use crate::{for_seeds, values};
use snippets::*;
use std::f64::consts::PI;

#[track_caller]
fn is_about(found: f64, expected: f64, slack: f64) {
    assert!(is_plain(found) && (found - expected).abs() <= slack, "{found} is not {expected}");
}

fn scale(rng: &mut Rng) -> f64 {
    10_f64.powi(rng.signed(-9..=9) as i32)
}

/// The best value at a vertex, in exact fractions, where no variable exceeds the cap.
fn best_vertex(gains: &[i64], rows: &[Vec<i64>], bounds: &[i64], cap: i64) -> Option<Fraction> {
    let n = gains.len();
    let fractions = |row: &[i64]| Vec::from_iter(row.iter().map(|&cell| Fraction::from(cell)));
    let mut all: Vec<(Vec<Fraction>, Fraction)> =
        rows.iter().zip(bounds).map(|(row, &bound)| (fractions(row), bound.into())).collect();
    all.extend(
        (0..n)
            .map(|at| (fractions(&Vec::from_iter((0..n).map(|k| -i64::from(k == at)))), 0.into())),
    );
    all.push((fractions(&vec![1; n]), cap.into()));
    let dot =
        |row: &[Fraction], x: &[Fraction]| row.iter().zip(x).map(|(&a, b)| a * b).sum::<Fraction>();
    let vertex = |mask: usize| {
        let (tight, targets): (Vec<_>, Vec<_>) = set_bits(mask).map(|at| all[at].clone()).unzip();
        let x = Matrix::new(tight).solve(&targets)?.particular;
        all.iter().all(|(row, bound)| dot(row, &x) <= *bound).then(|| dot(&fractions(gains), &x))
    };
    masks_of_size(all.len(), n).filter_map(vertex).max()
}

#[test]
fn the_simplex_finds_the_best_vertex_however_rows_and_columns_are_scaled() {
    for_seeds(800, |rng| {
        let (n, m) = (rng.range(1..=3), rng.range(0..=5));
        let mut small = |len: usize| Vec::from_iter((0..len).map(|_| rng.signed(-2..=3)));
        let (gains, bounds, rows) = (small(n), small(m), Vec::from_iter((0..m).map(|_| small(n))));
        let expected = match [10_000, 20_000].map(|cap| best_vertex(&gains, &rows, &bounds, cap)) {
            [None, _] => Err(NoOptimum::Infeasible),
            [Some(near), far] if far == Some(near) => Ok(near.to_real()),
            _ => Err(NoOptimum::Unbounded),
        };
        let (units, weights) = (
            Vec::from_iter((0..n).map(|_| scale(rng))),
            Vec::from_iter((0..=m).map(|_| scale(rng))),
        );
        let scaled = |row: &[i64], weight: f64| {
            Vec::from_iter(row.iter().zip(&units).map(|(&cell, unit)| cell as f64 * unit * weight))
        };
        let rows: Vec<_> =
            rows.iter().zip(&weights).map(|(row, &weight)| scaled(row, weight)).collect();
        let bounds: Vec<_> =
            bounds.iter().zip(&weights).map(|(&bound, weight)| bound as f64 * weight).collect();
        match (maximise(&scaled(&gains, weights[m]), &rows, &bounds), expected) {
            (Ok(best), Ok(value)) => is_about(best.value / weights[m], value, 1e-9),
            (found, _) => assert_eq!(found.map(|best| best.value), expected),
        }
    });
    assert_eq!(
        maximise(&[1.0], &[[1.0], [-1.0]], &[1e9, -1e9 - 1.0]).err(),
        Some(NoOptimum::Infeasible)
    );
    // Only a face of no width is feasible.
    let rows = [
        [5, -1, -1000, 0, -1, -1000],
        [-1000, 1, 0, 1, 0, 1000],
        [-1, -1000, 9, 1, 0, 1000],
        [-1, 1000, 9, -2, -1000, 0],
        [-1, -1000, -6, 1000, -1, -1000],
        [1, 0, 0, 1000, 0, 1000],
    ];
    let best = maximise(
        &[-1.0; 6],
        &rows.map(|row| row.map(f64::from)),
        &[-1e3, -1e3, 1.0, 1.0, 1e3, 1.0],
    );
    is_about(best.unwrap().value, -784.0, 1e-6);
    assert_eq!(maximise(&[], &[[0.0; 0]], &[0.0]).unwrap().value, 0.0);
}

#[test]
fn factors_of_very_different_sizes_within_a_row_do_no_harm() {
    for_seeds(3000, |rng| {
        let mut mixed = |len: usize| {
            let cell = |rng: &mut Rng| {
                [0, 1, rng.signed(1..=9), 1_000_000, rng.signed(1..1_000_000)][rng.below(5)]
            };
            Vec::from_iter((0..len).map(|_| cell(rng)))
        };
        let (gains, mut bounds, mut rows) =
            (mixed(2), mixed(5), Vec::from_iter((0..5).map(|_| mixed(2))));
        rows.push(vec![1, 1]);
        bounds.push(1_000_000);
        let reals = |row: &Vec<i64>| Vec::from_iter(row.iter().map(|&cell| cell as f64));
        let best =
            maximise(&reals(&gains), &Vec::from_iter(rows.iter().map(reals)), &reals(&bounds));
        let expected = best_vertex(&gains, &rows, &bounds, 1_000_000).unwrap().to_real();
        is_about(best.unwrap().value, expected, 1e-9 * expected.max(1.0));
    });
}

#[test]
fn a_large_program_with_many_ties_is_proved_by_its_prices() {
    for_seeds(40, |rng| {
        let most = 70;
        let (n, m, zeros, size) =
            (rng.range(20..=most), rng.range(20..=most), rng.pick(&[0, 80]), rng.pick(&[1, 1000]));
        let mut sparse = |len: usize, least: i64| {
            Vec::from_iter((0..len).map(|_| {
                if rng.percent(zeros) {
                    0.0
                } else {
                    rng.signed(least..=size) as f64
                }
            }))
        };
        let mut rows: Vec<Vec<f64>> = (0..m).map(|_| sparse(n, -size)).collect();
        let (gains, allowed) = (sparse(n, -size), sparse(n, 0));
        // Some rows are equations, and every row is tight at one point.
        rows.extend(Vec::from_iter(
            rows[..m / 4].iter().map(|row| row.iter().map(|cell| -cell).collect()),
        ));
        rows.push(vec![1.0; n]);
        let dot = |a: &[f64], b: &[f64]| a.iter().zip(b).map(|(a, b)| a * b).sum::<f64>();
        let bounds: Vec<f64> = rows.iter().map(|row| dot(row, &allowed)).collect();
        let best = maximise(&gains, &rows, &bounds).unwrap();
        let slack = 1e-8 * (size * size) as f64;
        assert!(best.x.iter().chain(&best.prices).all(|&it| is_plain(it) && it >= 0.0));
        assert!(rows.iter().zip(&bounds).all(|(row, bound)| dot(row, &best.x) <= bound + slack));
        assert!((0..n)
            .all(|col| dot(&Vec::from_iter(rows.iter().map(|row| row[col])), &best.prices)
                >= gains[col] - slack));
        is_about(best.value, dot(&gains, &best.x), slack);
        is_about(best.value, dot(&bounds, &best.prices), slack);
    });
}

#[test]
fn integrals_hold_at_any_scale_and_across_kinks_and_jumps() {
    for_seeds(100, |rng| {
        let (width, height, edge) = (scale(rng), scale(rng), rng.real(0.0..1.0));
        let check = |f: &dyn Fn(f64) -> f64, expected: f64| {
            is_about(
                integrate(0.0, width, |x| height * f(x / width)) / (width * height),
                expected,
                1e-9,
            );
        };
        check(&|x| (5.0 * x).exp() / 30.0, (5_f64.exp() - 1.0) / 150.0);
        check(&|x| (1.0 - x * x).sqrt(), PI / 4.0);
        check(&|x| (x - edge).abs(), (edge * edge + (1.0 - edge).powi(2)) / 2.0);
        check(&|x| f64::from(x < edge), edge);
        check(
            &|x| 1e-3 / (1e-6 + (x - edge).powi(2)),
            (edge * 1e3).atan() + ((1.0 - edge) * 1e3).atan(),
        );
    });
    is_about(integrate(0.0, 128.0 * PI, |x| x.sin().powi(2)), 64.0 * PI, 1e-7);
    is_about(integrate(1e9 + 1.0, 1e9, |x| x - 1e9), -0.5, 1e-6);
    is_about(integrate(0.0, 40.0, f64::floor), 780.0, 1e-6);
    is_about(
        integrate(0.0, 10.0, |x| (x * x).floor()),
        (1..100).map(|k| 10.0 - f64::from(k).sqrt()).sum(),
        1e-6,
    );
    is_about(integrate(1.0, 1e18, f64::recip), 1e18_f64.ln(), 1e-8);
    is_about(integrate(-1.0, 1.0, f64::sin), 0.0, 0.0);
    is_about(integrate(2.0, 2.0, |x| -x), 0.0, 0.0);
}

#[test]
fn roots_are_found_once_whatever_their_size_and_multiplicity() {
    let with_roots = |roots: &[f64], start: Vec<f64>| {
        let times = |so_far: Vec<f64>, root: &f64| {
            (0..=so_far.len())
                .map(|k| {
                    so_far.get(k.wrapping_sub(1)).unwrap_or(&0.0)
                        - root * so_far.get(k).unwrap_or(&0.0)
                })
                .collect()
        };
        roots.iter().fold(start, times)
    };
    for_seeds(1500, |rng| {
        let (unit, height) = (scale(rng), scale(rng));
        let mut roots: Vec<f64> =
            values(rng, 6, 3).into_iter().map(|root| root as f64 * unit).collect();
        if rng.percent(30) {
            roots = (0..6).map(|_| scale(rng) * rng.pick(&[-1.0, 1.0])).collect();
        }
        let start = if rng.percent(50) {
            vec![height, 0.0]
        } else {
            vec![height * unit * unit, 0.0, height]
        };
        let found = real_roots(&with_roots(&roots, start));
        roots.sort_by(f64::total_cmp);
        roots.dedup();
        assert_eq!(found.len(), roots.len(), "{found:?} {roots:?}");
        found.iter().zip(roots).for_each(|(&found, root)| is_about(found, root, 1e-9 * root.abs()));
    });
    assert_eq!(real_roots(&[vec![-1.0], vec![0.0; 199], vec![1.0]].concat()), [-1.0, 1.0]);
    is_about(
        real_roots(&with_roots(&[49_999.0, 50_000.0, 50_001.0], vec![1.0]))[0],
        50_000.0,
        1e-3,
    );
    assert_eq!(real_roots(&[1.0 + 1e-12, -2.0, 1.0]), []);
}

#[test]
fn a_tridiagonal_system_is_solved_as_a_full_one_is() {
    for_seeds(1500, |rng| {
        let targets = values(rng, 8, 9);
        let (n, rows) = (
            targets.len(),
            Vec::from_iter(targets.iter().map(|_| [(); 3].map(|_| rng.signed(-2..=2)))),
        );
        let full = Matrix::from_fn(n, n, |row, col| {
            Fraction::from(*rows[row].get((col + 1).wrapping_sub(row)).unwrap_or(&0))
        });
        let fractions: Vec<Fraction> = targets.iter().map(|&target| target.into()).collect();
        let expected = full.inv().map(|inverse| inverse.apply(&fractions));
        assert_eq!(
            solve_tridiagonal(
                &Vec::from_iter(rows.iter().map(|row| row.map(Fraction::from))),
                &fractions
            ),
            expected
        );
        let weights: Vec<f64> = (0..n).map(|_| scale(rng) / 3.0).collect();
        let reals: Vec<_> = rows
            .iter()
            .zip(&weights)
            .map(|(row, weight)| row.map(|cell| cell as f64 * weight))
            .collect();
        let found = solve_tridiagonal(
            &reals,
            &Vec::from_iter(targets.iter().zip(&weights).map(|(&it, weight)| it as f64 * weight)),
        );
        assert_eq!(found.is_some(), expected.is_some());
        found
            .into_iter()
            .flatten()
            .zip(expected.into_iter().flatten())
            .for_each(|(found, x)| is_about(found, x.to_real(), 1e-9));
    });
    let (giga, targets) = (1e9, [-1.0, -1.0, -1.0, -1.0, -146_872_977.0, 2.0, 1.0]);
    let rows = [
        [0.0, 1.0, 1.0],
        [52_314_001.0, 1.0, 1.0],
        [1.0, 936_234_457.0, giga],
        [-1.0, 19_218_696.0, giga],
        [2.0, -1.0, 2.0],
        [-1.0, 1.0, 1.0],
        [1.0, giga, 0.0],
    ];
    crate::refuses("too near to singular", || solve_tridiagonal(&rows, &targets));
    // A fair walk from the middle of 0..=n takes n² / 4 steps to an end.
    for row in [[-0.5, 1.0, -0.5], [-1.0, 2.0, -1.0]] {
        is_about(
            solve_tridiagonal(&vec![row; 99_999], &vec![row[1]; 99_999]).unwrap()[49_999],
            2.5e9,
            1e3,
        );
    }
}

#[test]
fn a_real_convolution_keeps_its_digits_beside_a_much_larger_factor() {
    for_seeds(200, |rng| {
        let (a, b, small, large) =
            (values(rng, 300, 1000), values(rng, 300, 1), scale(rng).powi(3), scale(rng));
        let reals =
            |terms: &[i64], unit: f64| Vec::from_iter(terms.iter().map(|&term| term as f64 * unit));
        let (found, expected) =
            (convolve_reals(&reals(&a, small), &reals(&b, large)), convolve_integers(&a, &b));
        let size =
            |terms: &[i64]| terms.iter().map(|term| (term * term) as f64).sum::<f64>().sqrt();
        assert_eq!(found.len(), expected.len());
        for (found, term) in found.into_iter().zip(expected) {
            is_about(found / small / large, term as f64, 2e-15 * size(&a) * size(&b));
        }
    });
}

#[test]
fn a_real_fit_finds_a_short_polynomial_at_any_scale() {
    for_seeds(200, |rng| {
        let (terms, unit) = (values(rng, 6, 9), scale(rng));
        let point = |k: i64| (k as f64 * unit, polynomial_value(&terms, k) as f64);
        let found = fit_polynomial(&Vec::from_iter((-2..).take(terms.len()).map(point)));
        (0..terms.len())
            .for_each(|k| is_about(found[k] * unit.powi(k as i32), terms[k] as f64, 1e-9));
        assert_eq!(
            polynomial_derivative(&terms),
            Vec::from_iter((1..terms.len()).map(|k| terms[k] * k as i64))
        );
    });
}
