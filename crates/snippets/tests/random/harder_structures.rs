//! Beats, sums and areas in the plane, sets, heaps and the offline helpers, against plain loops.

use crate::{for_seeds, on_a_small_stack, range_in, values};
use snippets::*;
use std::collections::BTreeSet;

#[test]
fn beats_caps_raises_and_adds() {
    for_seeds(300, |rng| {
        let size = rng.pick(&[3, 100, 1_000_000_000_000_000]);
        let mut plain = values(rng, 40, size);
        let mut tree = BeatsTree::new(plain.clone());
        for _ in 0..60 {
            let (range, x) = (range_in(rng, plain.len()), rng.signed(-size..=size));
            let kind = rng.below(7) / 2;
            [BeatsTree::chmin, BeatsTree::chmax, BeatsTree::add, BeatsTree::assign][kind](
                &mut tree,
                range.clone(),
                x,
            );
            plain[range].iter_mut().for_each(|it| *it = [x.min(*it), x.max(*it), *it + x, x][kind]);
            let range = range_in(rng, plain.len());
            let part = || plain[range.clone()].iter().copied();
            assert_eq!(tree.sum(range.clone()), part().sum());
            assert_eq!(tree.min(range.clone()), part().fold(i64::MAX, i64::min));
            assert_eq!(tree.max(range.clone()), part().fold(i64::MIN, i64::max));
        }
    });
}

#[test]
fn beats_takes_the_ends_of_its_type_as_infinities() {
    for_seeds(300, |rng| {
        let extreme = |rng: &mut Rng| rng.pick(&[i64::MIN, -7, 0, 5, i64::MAX]);
        let mut plain = Vec::from_iter((0..rng.range(1..=9)).map(|_| extreme(rng)));
        let mut tree = BeatsTree::new(plain.clone());
        for _ in 0..20 {
            let (range, x) = (range_in(rng, plain.len()), extreme(rng));
            let is_finite = plain[range.clone()].iter().all(|value| value.unsigned_abs() < 999);
            let (kind, x) = if is_finite { (2, x % 9) } else { (rng.below(2), x) };
            [BeatsTree::chmin, BeatsTree::chmax, BeatsTree::add][kind](&mut tree, range.clone(), x);
            plain[range]
                .iter_mut()
                .for_each(|it| *it = [x.min(*it), x.max(*it), it.wrapping_add(x)][kind]);
        }
        assert_eq!(Vec::from_iter((0..tree.len()).map(|at| tree.get(at))), plain);
    });
}

#[test]
fn rectangles_have_their_sums() {
    for_seeds(150, |rng| {
        let (rows, cols) = (rng.range(0..=7), rng.range(0..=7));
        let far = |at: usize| at as i64 * 300_000_000 - 1_000_000_000;
        let count = if rows * cols == 0 { 0 } else { rng.range(1..=20) };
        let mut points = Vec::from_iter(
            (0..count).map(|_| (rng.below(rows), rng.below(cols), rng.bits() >> 20)),
        );
        let mut sparse =
            SparseFenwick2::new(points.iter().map(|&(x, y, value)| (far(x), far(y), value)));
        let mut dense = Fenwick2::new(rows, cols);
        points.iter().for_each(|&(x, y, value)| dense.add(x, y, value));
        for _ in 0..30 {
            if count > 0 {
                let (x, y, value) = &mut points[rng.below(count)];
                let new = rng.bits() >> 20;
                sparse.set(far(*x), far(*y), sparse.get(far(*x), far(*y)) - *value + new);
                dense.set(*x, *y, dense.get(*x, *y) - *value + new);
                *value = new;
            }
            let (xs, ys) = (range_in(rng, rows), range_in(rng, cols));
            let inside = points.iter().filter(|(x, y, _)| xs.contains(x) && ys.contains(y));
            let sum: u64 = inside.map(|point| point.2).sum();
            assert_eq!(sparse.sum(far(xs.start)..far(xs.end), far(ys.start)..far(ys.end)), sum);
            assert_eq!(dense.sum(xs, ys), sum);
        }
    });
}

#[test]
fn a_union_of_rectangles_counts_each_cell_once() {
    for_seeds(300, |rng| {
        let rectangles =
            Vec::from_iter((0..rng.range(0..=8)).map(|_| (range_in(rng, 8), range_in(rng, 8))));
        let is_covered = |cell: &usize| {
            rectangles.iter().any(|(xs, ys)| xs.contains(&(cell / 8)) && ys.contains(&(cell % 8)))
        };
        let cells = (0..64).filter(is_covered).count() as i64;
        assert_eq!(union_area(rectangles.clone()), cells);
        let far = |range: &std::ops::Range<usize>| {
            (range.start as i64 - 4) * 250_000_000..(range.end as i64 - 4) * 250_000_000
        };
        assert_eq!(
            union_area(rectangles.iter().map(|(xs, ys)| (far(xs), far(ys)))),
            cells * 250_000_000_i64.pow(2)
        );
    });
}

#[test]
fn a_word_set_is_an_ordered_set() {
    for_seeds(100, |rng| {
        let n = rng.pick(&[0, 1, 63, 64, 65, 4096, 4097, 300_000]);
        let flags = Vec::from_iter((0..n.min(4097)).map(|at| rng.below(at + 1) < 2));
        let (mut set, mut plain) = match n == flags.len() {
            true => {
                (WordSet::matching(&flags, |&flag| flag), (0..n).filter(|&at| flags[at]).collect())
            }
            false => (WordSet::new(n), BTreeSet::new()),
        };
        for _ in 0..80 {
            let range = range_in(rng, n);
            let first = plain.range(range.clone()).next().copied();
            assert_eq!(set.first_in(range.clone()), first);
            assert_eq!(set.last_in(range.clone()), plain.range(range.clone()).last().copied());
            match (rng.percent(50), first.unwrap_or(range.start)) {
                (true, member) if member < n => {
                    assert_eq!(set.remove(member), plain.remove(&member))
                }
                _ if range.end > 0 => {
                    assert_eq!(set.insert(range.end - 1), plain.insert(range.end - 1))
                }
                _ => assert_eq!(set.is_empty(), plain.is_empty()),
            }
        }
        assert_eq!((set.len(), set.iter().collect()), (plain.len(), plain));
    });
}

#[test]
fn nearest_values_bound_the_cartesian_tree() {
    for_seeds(300, |rng| {
        let plain = values(rng, 14, 3);
        let n = plain.len();
        let before =
            Vec::from_iter((0..n).map(|at| (0..at).rfind(|&other| plain[other] <= plain[at])));
        let after =
            Vec::from_iter((0..n).map(|at| (at..n).find(|&other| plain[other] < plain[at])));
        assert_eq!(nearest_before(&plain, |other, own| other <= own), before);
        assert_eq!(nearest_after(&plain, |other, own| other < own), after);
        let negated = Vec::from_iter(plain.iter().map(|&value| -value as f64));
        for tree in [CartesianTree::for_min(&plain), CartesianTree::for_max(&negated)] {
            let least = |range: std::ops::Range<usize>| range.min_by_key(|&at| plain[at]);
            assert_eq!((tree.root(), tree.order().first().copied()), (least(0..n), least(0..n)));
            for (at, range) in tree.ranges().into_iter().enumerate() {
                assert_eq!(range, before[at].map_or(0, |other| other + 1)..after[at].unwrap_or(n));
                assert_eq!(tree.children(at), [least(range.start..at), least(at + 1..range.end)]);
                assert_eq!(
                    tree.parent(at),
                    (0..n).find(|&it| tree.children(it).contains(&Some(at)))
                );
            }
        }
    });
}

#[test]
fn heaps_merge_and_shift() {
    for_seeds(100, |rng| {
        let mut pairs = [(); 3].map(|_| (MergeableHeap::new(), Vec::new()));
        for item in 0..100 {
            rng.shuffle(&mut pairs);
            let ([(heap, plain), other, _], key) = (&mut pairs, rng.signed(-9..=9));
            match rng.below(7) {
                0 => {
                    heap.append(&mut other.0);
                    plain.append(&mut other.1);
                }
                1 => {
                    heap.add(key);
                    plain.iter_mut().for_each(|entry: &mut (i64, i32)| entry.0 += key);
                }
                2 => {
                    let popped = heap.pop();
                    assert_eq!(
                        popped.map(|entry| entry.0),
                        plain.iter().map(|entry| entry.0).min()
                    );
                    plain.retain(|&entry| Some(entry) != popped);
                }
                _ => {
                    heap.push(key, item);
                    plain.push((key, item));
                }
            }
            let entries = BTreeSet::from_iter(heap.clone().iter().map(|(key, &item)| (key, item)));
            assert_eq!((heap.len(), entries), (plain.len(), plain.iter().copied().collect()));
            assert_eq!(heap.peek().map(|entry| entry.0), plain.iter().map(|entry| entry.0).min());
        }
    });
    on_a_small_stack(|| {
        let mut heap = MergeableHeap::new();
        (0..50_000).for_each(|key| heap.push(-key, ()));
        assert_eq!(heap.clone().pop(), Some((-49_999, ())));
    });
}

#[test]
fn slope_trick_follows_a_table_of_its_function() {
    const FAR: i64 = 60;
    fn random_function(rng: &mut Rng, steps: usize) -> (SlopeTrick, Vec<i64>) {
        let (mut function, mut table) = (SlopeTrick::new(), vec![0; 2 * FAR as usize + 1]);
        for _ in 0..steps {
            let (a, low) = (rng.signed(-9..=9), rng.signed(-2..=2));
            let high = rng.signed(low..=2);
            let at = |x: i64| table[(x.clamp(-FAR, FAR) + FAR) as usize];
            let least = |low: i64, high: i64| (low..=high).map(at).min().unwrap();
            let tabulate = |f: &dyn Fn(i64) -> i64| Vec::from_iter((-FAR..=FAR).map(f));
            ((), table) = match rng.below(9) {
                0 => (function.add_rise(a), tabulate(&|x| at(x) + (x - a).max(0))),
                1 => (function.add_fall(a), tabulate(&|x| at(x) + (a - x).max(0))),
                2 => (function.add_constant(a), tabulate(&|x| at(x) + a)),
                3 => (function.prefix_min(), tabulate(&|x| least(-FAR, x))),
                4 => (function.suffix_min(), tabulate(&|x| least(x, FAR))),
                5 => (function.slide(low..=high), tabulate(&|x| least(x - high, x - low))),
                6 => {
                    let (mut other, more) = random_function(rng, steps / 3);
                    (function.append(&mut other), tabulate(&|x| at(x) + more[(x + FAR) as usize]))
                }
                _ => (function.add_abs(a), tabulate(&|x| at(x) + (x - a).abs())),
            };
        }
        (function, table)
    }
    for_seeds(300, |rng| {
        let (function, table) = random_function(rng, 9);
        // A slide spoils the ends of the table, but not its middle.
        let middle = || (-30..=30).map(|x| (x, table[(x + FAR) as usize]));
        assert!(middle().all(|(x, value)| function.value_at(x) == value));
        assert_eq!(middle().map(|(_, value)| value).min(), Some(function.min()));
        let best = || middle().filter(|&(_, value)| value == function.min()).map(|(x, _)| x);
        let ends = (best().min().filter(|&x| x > -30), best().max().filter(|&x| x < 30));
        assert_eq!(function.argmin(), ends);
    });
}

#[test]
fn a_parallel_search_finds_each_first_moment() {
    for_seeds(200, |rng| {
        let (gains, targets) = (values(rng, 20, 4), values(rng, 9, 30));
        let advance = |total: &mut i64, step: usize| *total += gains[step].abs();
        let holds = |total: &mut i64, query: usize| *total >= targets[query];
        let total = |steps: usize| gains[..steps].iter().map(|gain| gain.abs()).sum::<i64>();
        let first = |&target: &i64| (0..=gains.len()).find(|&steps| total(steps) >= target);
        let moments = parallel_bisect(gains.len(), targets.len(), || 0, advance, holds);
        assert_eq!(moments, Vec::from_iter(targets.iter().map(first)));
    });
}

#[test]
fn a_cover_is_the_smallest() {
    for_seeds(600, |rng| {
        let ranges = Vec::from_iter((0..rng.range(0..=7)).map(|_| range_in(rng, 9)));
        let target = range_in(rng, 9);
        let reals = |range: &std::ops::Range<usize>| (range.start as f64, range.end as f64);
        let check = |found: Option<Vec<usize>>, covers: &dyn Fn(&[usize]) -> bool| {
            let choices = (0..1 << ranges.len()).map(|mask| Vec::from_iter(set_bits(mask)));
            let fewest = choices.filter(|chosen| covers(chosen)).map(|chosen| chosen.len()).min();
            assert_eq!(found.as_ref().map(Vec::len), fewest);
            assert!(found.is_none_or(|chosen| covers(&chosen)));
        };
        check(interval_cover(target.clone(), ranges.clone()), &|chosen| {
            target.clone().all(|x| chosen.iter().any(|&at| ranges[at].contains(&x)))
        });
        let intervals = Vec::from_iter(ranges.iter().map(reals));
        check(interval_cover_real(reals(&target), &intervals), &|chosen| {
            let holds = |x: f64, at: usize| intervals[at].0 <= x && x <= intervals[at].1;
            (2 * target.start..=2 * target.end)
                .all(|x| chosen.iter().any(|&at| holds(x as f64 / 2.0, at)))
        });
    });
}

#[test]
fn constant_ranges_are_the_runs() {
    for_seeds(200, |rng| {
        let mut plain = values(rng, 30, 4);
        plain.sort_unstable();
        let parts = constant_ranges(0..plain.len(), |at| plain[at]);
        let runs = plain.chunk_by(|a, b| a == b).map(|run| (run.len(), run[0]));
        assert!(parts.iter().map(|(range, value)| (range.clone().count(), *value)).eq(runs));
        assert!(parts.into_iter().flat_map(|part| part.0).eq(0..plain.len()));
    });
    let signs = [(i64::MIN..=-1, -1), (0..=0, 0), (1..=i64::MAX, 1)];
    assert_eq!(constant_ranges(.., i64::signum), signs);
}
