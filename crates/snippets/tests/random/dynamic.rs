//! The speed-ups of dynamic programming against the plain recurrences.

use crate::{for_seeds, values};
use snippets::*;

/// A Monge cost of the ranges of `0..n`, with many ties. It is monotone unless it has offsets.
fn monge(rng: &mut Rng, n: usize, offsets: i64) -> Vec<Vec<i64>> {
    let (mut cost, zeros) = (vec![vec![0; n + 1]; n + 1], rng.pick(&[0, 90]));
    for (start, end) in (1..=n).flat_map(|len| (0..=n - len).map(move |start| (start, start + len)))
    {
        let both = if end - start > 1 { cost[start + 1][end - 1] } else { 0 };
        let more = if rng.percent(zeros) { 0 } else { rng.signed(0..=5) };
        cost[start][end] = cost[start + 1][end] + cost[start][end - 1] - both + more;
    }
    for row in &mut cost {
        let offset = rng.signed(-offsets..=offsets);
        row.iter_mut().for_each(|cell| *cell += offset);
    }
    cost
}

#[test]
fn splits_are_the_cheapest_for_each_number_of_pieces() {
    for_seeds(1500, |rng| {
        let (n, offsets) = (rng.range(0..=14), rng.pick(&[0, 1, 20]));
        let table = monge(rng, n, offsets);
        let cost = |start: usize, end: usize| {
            assert!(start < end);
            table[start][end]
        };
        let mut least = vec![vec![None; n + 1]; n + 1];
        least[0][0] = Some(0);
        for (k, end) in (1..=n).flat_map(|k| (1..=n).map(move |end| (k, end))) {
            least[k][end] =
                (0..end).filter_map(|start| Some(least[k - 1][start]? + cost(start, end))).min();
        }
        let check = |split: &Split<i64>, k: usize| {
            assert_eq!(
                (Some(split.cost), split.cuts.len(), split.cuts[0], split.cuts[k]),
                (least[k][n], k + 1, 0, n)
            );
            assert_eq!(
                split.cuts.windows(2).map(|cut| cost(cut[0], cut[1])).sum::<i64>(),
                split.cost
            );
        };
        let splits = cheapest_splits(n, 99, cost);
        assert_eq!(splits.len(), n);
        splits.iter().zip(1..).for_each(|(split, k)| check(split, k));
        let best_counts = |penalty: i64| {
            let totals = Vec::from_iter(
                (0..=n).filter_map(|k| Some((least[k][n]? + penalty * k as i64, k))),
            );
            Vec::from_iter(
                totals.iter().copied().filter(|total| total.0 == totals.iter().min().unwrap().0),
            )
        };
        check(&cheapest_split(n, cost), best_counts(0)[0].1);
        let ties = rng.bits();
        let solve = |penalty: i64| Rng::new(ties ^ penalty as u64).pick(&best_counts(penalty));
        for (k, row) in least.iter().enumerate().skip(1) {
            let counts =
                |penalty: i64| Vec::from_iter(best_counts(penalty).iter().map(|best| best.1));
            if let Some(only) = (-30..30).find(|&penalty| counts(penalty).contains(&k)) {
                assert_eq!(Some(with_exactly(k, only..=only, solve)), row[n]);
            }
            assert_eq!(Some(with_exactly(k, -9999..=9999, solve)), row[n]);
        }
    });
}

#[test]
fn merges_are_the_cheapest_for_every_range() {
    for_seeds(600, |rng| {
        let n = rng.range(0..=12);
        let cost = monge(rng, n, 0);
        let merges = Merges::new(n, |start, end| cost[start][end]);
        for (start, end) in (0..=n).flat_map(|end| (0..=end).map(move |start| (start, end))) {
            let at =
                |cut: usize| merges.cost(start..cut) + merges.cost(cut..end) + cost[start][end];
            let least = (start + 1..end).map(at).min();
            assert_eq!(
                (merges.cost(start..end), merges.cut(start..end).map(at)),
                (least.unwrap_or(0), least)
            );
        }
    });
}

#[test]
fn minima_match_a_scan_of_each_row() {
    assert_eq!(min_plus_convolve(&[2_000_000_000, 1 << 30, i32::MAX], &[0])[1], 1 << 30);
    for_seeds(600, |rng| {
        let (mut steps, any) = (values(rng, 20, 5), values(rng, 20, 30));
        steps.sort();
        let convex: Vec<i64> = (0..steps.len()).map(|len| steps[..len].iter().sum()).collect();
        let term = |k: usize| (0..=k).filter_map(|i| Some(convex.get(i)? + any.get(k - i)?)).min();
        assert_eq!(min_plus_convolve(&convex, &any), Vec::from_iter((0..50).map_while(term)));
        let cost = |row: usize, col: usize| any[col] - steps[row] * col as i64;
        if !any.is_empty() {
            let scanned = (0..steps.len())
                .map(|row| (0..any.len()).min_by_key(|&col| cost(row, col)).unwrap());
            assert_eq!(monotone_minima(steps.len(), any.len(), cost), Vec::from_iter(scanned));
        }
    });
}

#[test]
fn knapsacks_match_one_item_at_a_time() {
    for_seeds(1000, |rng| {
        let (capacity, unit) = (rng.range(0..=30), rng.pick(&[1, i64::MAX / 400]));
        let mut kinds: Vec<_> = (0..rng.range(0..=5))
            .map(|_| (rng.range(0..=9), rng.signed(-2..=9) * unit, rng.range(0..=3)))
            .collect();
        kinds.extend(rng.percent(30).then(|| (rng.range(1..=9), 5 * unit, usize::MAX)));
        let mut best = vec![0; capacity + 1];
        for &(weight, value, _) in kinds.iter().flat_map(|kind| vec![kind; kind.2.min(30)]) {
            (weight..=capacity)
                .rev()
                .for_each(|at| best[at] = best[at].max(best[at - weight] + value));
        }
        assert_eq!(knapsack(&kinds, capacity), best);
    });
}

#[test]
fn the_best_subset_has_the_last_sum_that_fits() {
    for_seeds(3000, |rng| {
        let (step, largest) = (rng.pick(&[1, 7]), rng.pick(&[3, 40]));
        let weights: Vec<usize> = (0..rng.range(0..=12))
            .map(|_| step * rng.range(0..=largest) + usize::from(rng.percent(20)))
            .collect();
        let target = rng.range(0..=weights.iter().sum::<usize>() + 2);
        let mut sums = BitSet::new(target + 1);
        sums.insert(0);
        weights.iter().for_each(|&weight| sums |= &sums << weight);
        let (best, subset) = (sums.iter().last().unwrap(), best_subset(&weights, target));
        assert_eq!(
            (best_subset_sum(&weights, target), subset.iter().map(|&at| weights[at]).sum()),
            (best, best)
        );
        assert!(subset.windows(2).all(|pair| pair[0] < pair[1]));
    });
}
