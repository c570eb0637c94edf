//! The small helpers, against trying everything.

use crate::{for_seeds, values};
use snippets::{argmin, argmin_real, first_true, first_true_real, last_true, Real};
use snippets::{chmax, chmin, compress, run_lengths, Coordinates, DisjointSets, Graph};
use snippets::{increasing_lengths, longest_increasing, next_permutation};
use snippets::{masks_of_size, set_bits, submasks};
use snippets::{Annealing, Rng, Timer};
use std::collections::BTreeSet;

#[test]
fn no_subsequence_increases_for_longer() {
    for_seeds(300, |rng| {
        let plain = values(rng, 25, 6);
        let mut lengths = Vec::new();
        for at in 0..plain.len() {
            let before = (0..at).filter(|&earlier| plain[earlier] < plain[at]);
            lengths.push(1 + before.map(|earlier| lengths[earlier]).max().unwrap_or(0));
        }
        assert_eq!(increasing_lengths(&plain), lengths);
        let chosen = longest_increasing(&plain);
        assert_eq!(chosen.len(), lengths.into_iter().max().unwrap_or(0));
        assert!(chosen.windows(2).all(|it| it[0] < it[1] && plain[it[0]] < plain[it[1]]));
    });
}

#[test]
fn searches_match_a_scan_up_to_the_ends_of_the_type() {
    for_seeds(500, |rng| {
        let [low, high, goal] = [(); 3].map(|_| rng.pick(&[i8::MIN, -127, -1, 0, 5, 126, i8::MAX]));
        let asked = |x: i8| (low..=high).contains(&x).then_some(x).unwrap();
        assert_eq!(first_true(low..=high, |x| asked(x) >= goal), (low..=high).find(|&x| x >= goal));
        assert_eq!(last_true(low..high, |x| asked(x) <= goal), (low..high).rfind(|&x| x <= goal));
        let cost = |x: i8| asked(x).abs_diff(goal).max(2);
        assert!(
            low > high || Some(argmin(low..=high, cost)) == (low..=high).min_by_key(|&x| cost(x))
        );

        let goal = rng.signed(-1_000_000..=1_000_000) as f64 / 7.0;
        assert!((first_true_real(-1e9, 1e9, |x| x >= goal) - goal).abs() < 1e-9);
        assert!((argmin_real(-1e9, 1e9, |x| (x - goal).abs()) - goal).abs() < 1e-9);
    });
    assert_eq!(first_true(.., |x: u64| x == u64::MAX), Some(u64::MAX));
    assert_eq!(last_true(.., |x: i128| x < -5), Some(-6));
}

#[test]
fn values_compress_and_run_and_improve() {
    for_seeds(200, |rng| {
        let plain = values(rng, 20, 3);
        let distinct = Vec::from_iter(BTreeSet::from_iter(plain.clone()));
        let (ranks, coordinates) = compress(&plain);
        assert_eq!([&coordinates[..], &Coordinates::new(plain.clone())[..]], [&distinct; 2]);
        assert_eq!(Vec::from_iter(ranks.iter().map(|&rank| distinct[rank])), plain);
        assert_eq!(Vec::from_iter(plain.iter().map(|it| coordinates.index_of(it))), ranks);
        let range = rng.signed(-4..=4)..rng.signed(-4..=4);
        let within = distinct.iter().filter(|value| range.contains(value));
        assert!(coordinates[coordinates.indices_in(range.clone())].iter().eq(within));

        let runs = run_lengths(&plain);
        assert!(runs.windows(2).all(|pair| pair[0].0 != pair[1].0));
        assert_eq!(Vec::from_iter(runs.iter().flat_map(|&(value, len)| vec![value; len])), plain);

        let mut ends = Vec::from([0, 0]);
        for &value in &plain {
            let (least, most) = (ends[0], ends[1]);
            assert_eq!(
                [chmin!(ends[0], value), chmax!(ends[1], value)],
                [value < least, value > most]
            );
            assert_eq!(ends, [least.min(value), most.max(value)]);
        }
        let mut reals = Vec::from_iter(distinct.iter().rev().map(|&value| Real(value as f64)));
        reals.sort();
        assert!(reals.iter().map(|real| real.0 as i64).eq(distinct));
    });
    assert!(Real(-0.0).cmp(&Real(0.0)).is_eq());
}

#[test]
fn permutations_and_masks_come_in_order() {
    for len in 0..=4 {
        let all = (0..3_usize.pow(len))
            .map(|code| Vec::from_iter((0..len).rev().map(|at| code / 3_usize.pow(at) % 3)));
        let all = Vec::from_iter(all);
        let sorted = |values: &Vec<usize>| {
            [0, 1, 2].map(|it| values.iter().filter(|&&value| value == it).count())
        };
        for (at, start) in all.iter().enumerate() {
            let is_alike = |other: &&Vec<usize>| sorted(other) == sorted(start);
            let (later, mut stepped) = (all[at + 1..].iter().find(is_alike), start.clone());
            assert_eq!(next_permutation(&mut stepped), later.is_some());
            assert_eq!(Some(&stepped), later.or(all.iter().find(is_alike)));
        }
    }
    for mask in 0..64 {
        assert!(submasks(mask).eq((0..=mask).rev().filter(|sub| sub & mask == *sub)));
        assert!(set_bits(mask).eq((0..6).filter(|bit| mask >> bit & 1 == 1)));
        let (bits, ones) = (mask / 8, mask % 8);
        assert!(masks_of_size(bits, ones)
            .eq((0..1 << bits).filter(|it: &usize| it.count_ones() == ones as u32)));
    }
    assert_eq!((masks_of_size(63, 62).count(), set_bits(usize::MAX).count()), (63, 64));
}

#[test]
fn generators_keep_their_promises() {
    for_seeds(200, |rng| {
        let n = rng.range(1..=9);
        let is_connected = |edges: &[(usize, usize)]| {
            let mut sets = DisjointSets::new(n);
            edges.iter().filter(|&&(a, b)| sets.join(a, b)).count() == n - 1
        };
        let most_edges = |edges: &[(usize, usize)]| {
            (0..n).map(|at| Graph::undirected(n, edges).edges(at).count()).max().unwrap()
        };
        let (tree, path, star) = (rng.tree(n), rng.path(n), rng.star(n));
        assert!([&tree, &path, &star]
            .iter()
            .all(|edges| edges.len() == n - 1 && is_connected(edges)));
        assert!(most_edges(&path) <= 2 && most_edges(&star) == n - 1);

        let m = rng.range(n - 1..=n * (n - 1) / 2);
        let (any, connected) = (rng.graph(n, m), rng.connected_graph(n, m));
        assert!(is_connected(&connected));
        for edges in [any, connected] {
            let both_ways = BTreeSet::from_iter(edges.iter().flat_map(|&(a, b)| [(a, b), (b, a)]));
            assert_eq!((edges.len(), both_ways.len()), (m, 2 * m));
        }
        assert!(BTreeSet::from_iter(rng.permutation(n)).into_iter().eq(0..n));
        let range = rng.pick(&[1..=9, 0..=usize::MAX, usize::MAX - 8..=usize::MAX]);
        let numbers = BTreeSet::from_iter(rng.distinct(n, range.clone()));
        assert!(numbers.len() == n && numbers.iter().all(|number| range.contains(number)));
    });
}

#[test]
fn numbers_and_reals_keep_to_their_ranges_and_reach_all_of_them() {
    for_seeds(100, |rng| {
        let (least, size) = (rng.pick(&[i64::MIN, -3, 0, 5, i64::MAX - 4]), rng.range(1..=10));
        let numbers = BTreeSet::from_iter((0..2000).map(|_| rng.number(size, least..=least + 4)));
        assert!(numbers.into_iter().eq(least..=least + 4));
        let small = (0..1000).filter(|_| rng.number(3, i64::MIN..=i64::MAX).unsigned_abs() < 3);
        assert!((850..950).contains(&small.count()));

        let reals = Vec::from_iter((0..1000).map(|_| rng.real(-1.0..3.0)));
        assert!(reals.iter().all(|real| (-1.0..3.0).contains(real)));
        assert!((180..320).contains(&reals.iter().filter(|&&real| real < 0.0).count()));
        assert_eq!(rng.real(1.0..1.0 + f64::EPSILON), 1.0);
    });
}

#[test]
fn annealing_takes_a_loss_as_often_as_its_temperature_says() {
    let (hour, mut rng) = (Timer::millis(3_600_000), Rng::new(1));
    let mut annealing = Annealing::new(hour, 10.0, 10.0);
    for (gain, chance) in [(1.0, 1.0), (0.0, 1.0), (-10.0, 0.368), (-30.0, 0.05), (-1e9, 0.0)] {
        let taken =
            (0..10_000).filter(|_| annealing.goes_on() && annealing.accepts(gain, &mut rng));
        assert!((taken.count() as f64 / 10_000.0 - chance).abs() < 0.02, "{gain}");
    }
    assert_eq!(annealing.steps(), 50_000);
    assert!(!hour.is_over() && !hour.phase(0.5).is_over() && hour.phase(0.0).is_over());
    assert!(!Annealing::new(Timer::millis(0), 2.0, 1.0).goes_on());
}
