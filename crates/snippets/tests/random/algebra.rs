//! Matrices and elimination, against their definitions.

use crate::{for_seeds, on_both_paths};
use snippets::mint::{Fixed, Modulo, Residue};
use snippets::{next_permutation, Matrix, Mint, Mint998, Rng};

fn random(rng: &mut Rng, height: usize, width: usize, size: i64) -> Matrix<i64> {
    Matrix::from_fn(height, width, |_, _| rng.signed(-size..=size))
}

fn mapped<T: Clone>(matrix: &Matrix<i64>, map: impl Fn(i64) -> T) -> Matrix<T> {
    Matrix::from_fn(matrix.row_count(), matrix.col_count(), |row, col| map(matrix[row][col]))
}

#[test]
fn products_and_powers_follow_the_definition() {
    on_both_paths(|| {
        for_seeds(40, |rng| {
            let [height, inner, width] = [(); 3].map(|_| rng.pick(&[0, 1, 2, 9, 35]));
            let (a, b) = (random(rng, height, inner, 1 << 28), random(rng, inner, width, 1 << 28));
            let terms =
                |row: usize, col: usize| Vec::from_iter((0..inner).map(|k| (a[row][k], b[k][col])));
            let sum = |row, col| terms(row, col).iter().map(|(a, b)| a * b).sum();
            let product = Matrix::from_fn(height, width, sum);
            assert_eq!(&a * &b, product);
            assert_eq!(b.transposed() * a.transposed(), product.transposed());
            assert_eq!(
                mapped(&a, Mint998::new) * mapped(&b, Mint998::new),
                mapped(&product, Mint998::new)
            );
            assert_eq!(&a + &a, mapped(&a, |cell| 2 * cell));
            let least = |row, col| terms(row, col).iter().map(|(a, b)| a + b).fold(9, i64::min);
            let shortest = a.product_by(&b, 9, |least, a, b| least.min(a + b));
            assert_eq!(shortest, Matrix::from_fn(height, width, least));

            let (square, exponent) =
                (mapped(&random(rng, width % 5, width % 5, 9), Mint998::new), rng.below(12));
            let repeated =
                (0..exponent).fold(Matrix::identity(width % 5), |so_far, _| &so_far * &square);
            assert_eq!(square.pow(exponent), repeated);
            assert_eq!(
                square.pow_by(exponent, 0.into(), 1.into(), |sum, a, b| sum + a * b),
                repeated
            );
        });
    });
}

fn check_fast_products<M: Modulo>() {
    for_seeds(12, |rng| {
        let [height, inner, width] = [(); 3].map(|_| rng.pick(&[0, 1, 8, 9, 23]));
        // All cells at -1 make the sums as large as they can be.
        let size = rng.pick(&[0, 1 << 40]);
        let mut cells =
            |rows, cols| mapped(&random(rng, rows, cols, size), |cell| Residue::<M>::new(cell - 1));
        let (a, b) = (cells(height, inner), cells(inner, width));
        assert_eq!(a.fast_mul(&b), &a * &b);
    });
}

#[test]
fn fast_products_are_the_plain_ones() {
    on_both_paths(|| {
        check_fast_products::<Fixed<998_244_353>>();
        check_fast_products::<Fixed<{ (1 << 30) - 1 }>>();
        check_fast_products::<Fixed<{ (1 << 30) + 1 }>>();
        check_fast_products::<Fixed<1>>();
        check_fast_products::<Fixed<1000>>();
    });
}

/// A few eigenvalues in Jordan blocks of all sizes, seen in some other basis. Those take many chains.
fn with_repeated_blocks<M: Modulo>(rng: &mut Rng, side: usize) -> Matrix<Residue<M>> {
    let (eigenvalues, density) = (rng.range(1..=3), rng.pick(&[0, 50, 90]));
    let mut matrix = Matrix::zeros(side, side);
    for at in 0..side {
        matrix[at][at] = Residue::new(at * eigenvalues / side);
        matrix[at][side.min(at + 2) - 1] += u8::from(rng.percent(density));
    }
    for _ in 0..rng.pick(&[0, 3 * side]) {
        let (from, to) = (rng.below(side), rng.below(side));
        if from != to {
            (0..side).for_each(|col| matrix[to][col] = matrix[to][col] + matrix[from][col]);
            (0..side).for_each(|row| matrix[row][from] = matrix[row][from] - matrix[row][to]);
        }
    }
    matrix
}

fn check_fast_powers<M: Modulo>(seeds: u64) {
    for_seeds(seeds, |rng| {
        let side = rng.pick(&[0, 3, 16, 17, 19]);
        let matrix = match rng.percent(25) {
            true => mapped(&random(rng, side, side, 1 << 40), Residue::<M>::new),
            false => with_repeated_blocks(rng, side),
        };
        let exponent = rng.pick(&[0, 5, 4096, 5001, 9999]);
        assert_eq!(matrix.fast_pow(exponent), matrix.pow(exponent));
    });
}

#[test]
fn fast_powers_are_the_plain_ones() {
    on_both_paths(|| check_fast_powers::<Fixed<998_244_353>>(25));
    // Small primes often have bad luck, and the others have no Frobenius form.
    check_fast_powers::<Fixed<3>>(30);
    check_fast_powers::<Fixed<2>>(5);
    check_fast_powers::<Fixed<999>>(5);
    let doubling = Matrix::from_fn(16, 16, |row, col| Mint998::new(2 * u8::from(row == col)));
    assert_eq!(doubling.fast_pow(u128::MAX)[9][9], Mint998::new(2).pow(u128::MAX));
}

fn leibniz(matrix: &Matrix<i64>) -> i64 {
    let n = matrix.row_count();
    let (mut cols, mut total) = (Vec::from_iter(0..n), 0);
    loop {
        let swaps: usize =
            (0..n).map(|at| cols[..at].iter().filter(|&&col| col > cols[at]).count()).sum();
        total +=
            (-1_i64).pow(swaps as u32) * (0..n).map(|row| matrix[row][cols[row]]).product::<i64>();
        if !next_permutation(&mut cols) {
            return total;
        }
    }
}

#[test]
fn determinants_and_inverses_hold_modulo_a_prime_and_in_floats() {
    on_both_paths(|| {
        for_seeds(200, |rng| {
            let n = rng.range(0..=4);
            let plain = random(rng, n, n, 1);
            let (exact, rounded) =
                (mapped(&plain, Mint998::new), mapped(&plain, |cell| cell as f64));
            let determinant = leibniz(&plain);
            assert_eq!(exact.determinant(), determinant);
            assert!((rounded.determinant() - determinant as f64).abs() < 1e-9);
            assert_eq!(rounded.rank(), exact.rank());
            let identity = (determinant != 0).then(|| Matrix::identity(n));
            assert_eq!(exact.inv().map(|inverse| inverse * exact.clone()), identity);
        });
    });
    let tiny_pivot = Matrix::new([[1e-8, 1.0], [1.0, 1.0]]).solve(&[1.0, 2.0]).unwrap();
    assert!((tiny_pivot.particular[0] - 1.0 / (1.0 - 1e-8_f64)).abs() < 1e-14);
}

#[test]
fn a_system_has_just_the_solutions_that_trying_all_finds() {
    let vector = |len: usize, code: usize| {
        Vec::from_iter((0..len).map(|at| Mint::<3>::new(code / 3_usize.pow(at as u32))))
    };
    for_seeds(300, |rng| {
        let (height, width) = (rng.range(0..=4), rng.range(0..=4));
        let matrix = mapped(&random(rng, height, width, 1), Mint::<3>::new);
        let targets = vector(height, rng.below(81));
        let all = (0..3_usize.pow(width as u32)).map(|code| vector(width, code));
        let count = all.filter(|x| matrix.apply(x) == targets).count();
        let Some(solutions) = matrix.solve(&targets) else { return assert_eq!(count, 0) };
        assert_eq!(matrix.apply(&solutions.particular), targets);
        assert!(solutions.basis.iter().all(|x| matrix.apply(x) == vector(height, 0)));
        assert_eq!(3_usize.pow(Matrix::new(&solutions.basis).rank() as u32), count);
        assert_eq!(matrix.rank() + solutions.basis.len(), width);
    });
}

#[test]
fn floats_of_any_size_keep_their_rank() {
    for_seeds(500, |rng| {
        let scale = rng.pick(&[1e-12, 1.0, 1e12]);
        let (plain, x) = (random(rng, 3, 2, 100), random(rng, 2, 1, 1_000_000));
        let rounded = mapped(&plain, |cell| cell as f64 * scale);
        let targets = Vec::from_iter((&plain * &x).rows().map(|row| row[0] as f64 * scale));
        assert_eq!(rounded.rank(), mapped(&plain, Mint998::new).rank());
        assert!(rounded.solve(&targets).is_some());
    });
    assert_eq!(Matrix::new([[1.0, 1e10], [0.0, 1.0]]).rank(), 2);
}
