//! Reals of very different sizes, against exact arithmetic and against known answers.

use crate::for_seeds;
use snippets::{argmin, argmin_real, first_true_real, line_crossing};
use snippets::{Graph, Matrix, Mint998, Output, Rng};

fn random(rng: &mut Rng, rows: usize, cols: usize, size: i64) -> Matrix<i64> {
    Matrix::from_fn(rows, cols, |_, _| rng.signed(-size..=size))
}

fn mapped<T: Clone>(matrix: &Matrix<i64>, map: impl Fn(usize, usize, i64) -> T) -> Matrix<T> {
    let cell = |row, col| map(row, col, matrix[row][col]);
    Matrix::from_fn(matrix.row_count(), matrix.col_count(), cell)
}

#[test]
fn the_rank_of_reals_is_that_of_the_exact_numbers() {
    for_seeds(60, |rng| {
        let side = rng.pick(&[3, 8, 20, 40]);
        let (inner, size) = (rng.range(1..=side), rng.pick(&[1, 3, 1000]));
        let whole = random(rng, side, inner, size) * random(rng, inner, side, size);
        let rank = mapped(&whole, |_, _, cell| Mint998::new(cell)).rank();
        assert_eq!(mapped(&whole, |_, _, cell| cell as f64).rank(), rank);
        assert_eq!(mapped(&whole, |_, _, cell| cell as f64 / 10.0).rank(), rank);
        let scales = Vec::from_iter((0..2 * side).map(|_| 10_f64.powf(rng.real(-9.0..9.0))));
        let scaled =
            mapped(&whole, |row, col, cell| cell as f64 * scales[row] * scales[side + col]);
        assert_eq!(scaled.rank(), rank);
    });
    assert_eq!(Matrix::new([[1e9, 1e9 + 1.0], [1e9 - 1.0, 1e9]]).rank(), 2);
}

#[test]
fn a_small_unknown_survives_beside_a_large_one() {
    for_seeds(300, |rng| {
        let (n, unit) = (rng.range(2..=5), rng.pick(&[1.0, 0.1]));
        let whole = random(rng, n, n, 5);
        let x = Vec::from_iter((0..n).map(|_| rng.pick(&[0, 1, -1, 333_333_332])));
        let targets = Vec::from_iter(whole.apply(&x).iter().map(|&sum| sum as f64 * unit));
        let solutions = mapped(&whole, |_, _, cell| cell as f64 * unit).solve(&targets).unwrap();
        if solutions.basis.is_empty() {
            let printed = solutions.particular.iter().map(|real| format!("{real:.2}"));
            assert!(printed.eq(x.iter().map(|whole| format!("{whole}.00"))), "{solutions:?}");
        }
    });
}

#[test]
fn a_contradiction_in_the_last_digit_has_no_solution() {
    let twice = Matrix::new([[1.0, 1.0], [2.0, 2.0]]);
    assert!(twice.solve(&[1e15, 2e15 + 1.0]).is_none());
    assert!(twice.solve(&[1e8 + 0.1, 2e8 + 0.21]).is_none());
    assert!(Matrix::new([[0.1, 0.2], [0.3, 0.6]]).solve(&[0.7, 2.1]).is_some());
}

#[test]
fn a_minimum_is_found_where_neighbours_round_to_one_cost() {
    for_seeds(200, |rng| {
        let (goal, mut calls) = (10_f64.powf(rng.real(0.0..17.5)), 0);
        let cost = |x: f64| goal / x + x / goal;
        let best = argmin(1..=10_i64.pow(18), |x| {
            calls += 1;
            cost(x as f64)
        });
        assert!(cost(best as f64) <= cost(goal.round()) + 1e-12 && calls <= 95);
        assert!((argmin_real(1e-9, 1e30, cost) / goal - 1.0).abs() < 1e-6);
        assert!((first_true_real(0.0, 1e30, |x| x * goal >= 1.0) * goal - 1.0).abs() < 1e-9);
    });
    assert_eq!(argmin(.., |x: i128| x.abs_diff(-5)), -5);
}

#[test]
fn no_result_is_minus_zero() {
    let crossing = line_crossing(((-1, 0), (1, 0)), ((0, 1), (0, -1))).unwrap();
    let inverse = Matrix::new([[-1.0, 0.0], [0.0, -0.3]]).inv().unwrap();
    for zero in [
        crossing.0,
        crossing.1,
        inverse[0][1],
        inverse[1][0],
        Matrix::new([[0.1, 0.2], [-0.3, -0.6]]).determinant(),
        argmin_real(-7.0, 3.0, |x| 1.0 + x * x),
        first_true_real(-7.0, 3.0, |x| x + 1.0 >= 1.0),
        Graph::directed(2, &[(0, 1, -0.0)]).dijkstra(0)[1],
    ] {
        assert_eq!(format!("{zero:.2}"), "0.00");
    }
    let mut bytes = Vec::new();
    Output::to(&mut bytes).line(-0.0);
    assert_eq!(bytes, b"0\n");
}

#[test]
fn whole_numbers_that_cancel_give_the_exact_result_or_none() {
    for n in [1e3, 1e6, 1e8, 1e9, 1e12] {
        let matrix = Matrix::new([[n, n + 1.0], [n - 1.0, n]]);
        assert_eq!(matrix.determinant(), 1.0, "{n}");
        assert_eq!(matrix.solve(&[1.0, 1.0]).unwrap().particular, [-1.0, 1.0], "{n}");
    }
    let n = 1e9;
    let matrix =
        Matrix::new([[n - 1.0, n - 1.0, n - 3.0], [n - 3.0, n - 1.0, n], [n + 2.0, n + 2.0, n]]);
    assert_eq!(matrix.determinant(), 12.0);
    let x = [1.0, 1.0, -5.0];
    assert_eq!(matrix.solve(&matrix.apply(&x)).unwrap().particular, x);
    let matrix = Matrix::new([[n, n + 1.0], [n - 1.0, n]]);
    crate::refuses("too near to singular", || matrix.solve(&[1e6, 0.0]));
    assert_eq!(Matrix::new([[1e200, 0.0], [0.0, -1e200]]).determinant(), f64::NEG_INFINITY);
}

#[test]
fn the_tosses_until_a_run_of_heads_are_exact() {
    for run in [10, 45, 50] {
        // 2 E[i] - E[i + 1] - E[0] = 2
        let term = |row: usize, col: usize| {
            2 * i32::from(col == row) - i32::from(col == row + 1) - i32::from(col == 0)
        };
        let matrix = Matrix::from_fn(run, run, |row, col| f64::from(term(row, col)));
        let tosses = matrix.solve(&vec![2.0; run]).unwrap().particular[0];
        assert_eq!(tosses, ((2_u64 << run) - 2) as f64);
    }
}
