//! The structures over ranges, against a plain vector. Joining text stands for any operation that
//! does not commute.

use crate::{for_seeds, on_a_small_stack, range_in, values};
use snippets::{mo, window_maxima, window_minima, Mint107, MoStep, Rng};
use snippets::{Differences, Differences2, Fenwick, FoldQueue, LazyTree, MinQueue};
use snippets::{PrefixSums, PrefixSums2, SegmentTree, SparseTable, Treap};
use std::collections::VecDeque;
use std::ops::Bound::{Excluded, Included};

fn letters(rng: &mut Rng) -> Vec<String> {
    values(rng, 35, 0).iter().map(|_| rng.text(1, "abc")).collect()
}

fn join(a: String, b: String) -> String {
    a + &b
}

#[test]
fn every_form_of_range_names_its_indices() {
    let digits = PrefixSums::new([1, 20, 300, 4000, 50_000]);
    assert_eq!([digits.sum(..), digits.sum(2..), digits.sum(..2)], [54_321, 54_300, 21]);
    assert_eq!([digits.sum(1..=4), digits.sum(5..5)], [54_320, 0]);
    assert_eq!(digits.sum((Excluded(1), Included(2))), 300);
}

#[test]
fn a_fenwick_tree_sums_and_searches() {
    for_seeds(200, |rng| {
        let mut plain = Vec::from_iter(values(rng, 40, 3).iter().map(|it| it.unsigned_abs()));
        let (mut tree, n) = (Fenwick::new(plain.clone()), plain.len());
        for at in rng.permutation(n) {
            let (range, limit) = (range_in(rng, n), rng.below(60) as u64);
            assert_eq!(tree.sum(range.clone()), plain[range].iter().sum::<u64>());
            let longest = (0..=n).rfind(|&end| plain[..end].iter().sum::<u64>() <= limit);
            assert_eq!(Some(tree.max_prefix(|sum| sum <= limit)), longest);
            plain[at] = limit % 3;
            tree.set(at, plain[at] + 5);
            tree.add(at, 2);
            tree.subtract(at, 7);
            assert_eq!(tree.get(at), plain[at]);
        }
        assert_eq!((tree.sum(..), tree.max_prefix(|_| true)), (plain.iter().sum(), n));
    });
    assert_eq!(Fenwick::new([u64::MAX - 1, 1]).sum(..), u64::MAX);
}

#[test]
fn a_segment_tree_and_a_sparse_table_fold_in_order() {
    for_seeds(200, |rng| {
        let mut plain = letters(rng);
        let n = plain.len();
        let table = SparseTable::new(plain.clone(), String::new(), join);
        for range in (0..20).map(|_| range_in(rng, n)) {
            assert_eq!(table.fold(range.clone()), plain[range].concat());
        }
        let mut tree: SegmentTree<String> = SegmentTree::new(plain.clone(), String::new(), join);
        for at in rng.permutation(n) {
            plain[at] = rng.text(1, "abc");
            tree.set(at, plain[at].clone());
            let range = range_in(rng, n);
            assert_eq!(tree.get(at), plain[at]);
            assert_eq!(tree.fold(range.clone()), plain[range.clone()].concat());
            let holds = |text: String| !text.contains("ab");
            let end = (range.start..=n).rfind(|&end| holds(plain[range.start..end].concat()));
            let start = (0..=range.end).find(|&start| holds(plain[start..range.end].concat()));
            assert_eq!(Some(tree.max_right(range.start, holds)), end);
            assert_eq!(Some(tree.min_left(range.end, holds)), start);
        }
        assert_eq!(tree.fold(..), plain.concat());
        assert_eq!((tree.max_right(0, |_| true), tree.min_left(n, |_| true)), (n, 0));
    });
}

#[test]
fn a_sparse_table_folds_across_its_blocks() {
    for n in [15, 16, 17, 48, 49, 170] {
        let text = Rng::new(1).text(n, "abcdef");
        let table = SparseTable::new(text.chars().map(String::from), String::new(), join);
        for range in (0..=n).flat_map(|end| (0..=end).map(move |start| start..end)) {
            assert_eq!(table.fold(range.clone()), text[range]);
        }
    }
}

#[test]
fn a_lazy_tree_keeps_the_order_of_values_and_of_updates() {
    let translate = |table: String, text: String| -> String {
        text.bytes().map(|letter| table.as_bytes()[usize::from(letter - b'a')] as char).collect()
    };
    let apply = |table: String, text: String, len| {
        assert!(table == "abc" || text.len() == len);
        translate(table, text)
    };
    for_seeds(200, |rng| {
        let mut plain = letters(rng);
        let n = plain.len();
        let compose = |first, then| translate(then, first);
        let mut tree =
            LazyTree::new(plain.clone(), String::new(), join, "abc".into(), apply, compose);
        for _ in 0..40 {
            let (range, table) = (range_in(rng, n), rng.text(3, "abc"));
            let holds = |text: String| !text.contains("ab");
            match rng.below(6) {
                0 if range.start < n => {
                    plain[range.start] = table[..1].into();
                    tree.set(range.start, table[..1].into());
                }
                1 => {
                    let fits = |&end: &usize| holds(plain[range.start..end].concat());
                    let end = (range.start..=n).rfind(fits);
                    assert_eq!(Some(tree.max_right(range.start, holds)), end);
                }
                2 => {
                    let fits = |&start: &usize| holds(plain[start..range.end].concat());
                    assert_eq!(Some(tree.min_left(range.end, holds)), (0..=range.end).find(fits));
                }
                _ => {
                    tree.apply(range.clone(), table.clone());
                    range.for_each(|at| plain[at] = translate(table.clone(), plain[at].clone()));
                }
            }
            let range = range_in(rng, n);
            assert_eq!(tree.fold(range.clone()), plain[range].concat());
        }
        assert_eq!(Vec::from_iter((0..n).map(|at| tree.get(at))), plain);
    });
}

#[test]
fn ready_made_trees_add_and_assign() {
    for_seeds(200, |rng| {
        let mut plain = values(rng, 35, 1 << 50);
        let mut sums = LazyTree::for_sum(plain.clone());
        let mut residues = LazyTree::for_sum(plain.iter().map(|&value| Mint107::new(value)));
        let mut minima = LazyTree::for_min(plain.clone());
        let mut maxima = LazyTree::for_max(plain.clone());
        for _ in 0..30 {
            let (range, value) = (range_in(rng, plain.len()), rng.signed(-1 << 50..=1 << 50));
            if rng.percent(60) {
                sums.add(range.clone(), value);
                residues.add(range.clone(), value.into());
                minima.add(range.clone(), value);
                maxima.add(range.clone(), value);
                plain[range].iter_mut().for_each(|old| *old += value);
            } else {
                sums.assign(range.clone(), value);
                residues.assign(range.clone(), value.into());
                minima.assign(range.clone(), value);
                maxima.assign(range.clone(), value);
                plain[range].fill(value);
            }
            let range = range_in(rng, plain.len());
            let part = plain[range.clone()].iter().copied();
            assert_eq!(sums.fold(range.clone()), part.clone().sum());
            assert_eq!(residues.fold(range.clone()), part.clone().sum::<i64>());
            assert_eq!(minima.fold(range.clone()), part.clone().fold(i64::MAX, i64::min));
            assert_eq!(maxima.fold(range), part.fold(i64::MIN, i64::max));
        }
    });
}

#[test]
fn a_treap_is_a_vector() {
    for_seeds(150, |rng| {
        let mut plain = letters(rng);
        let mut treap = Treap::new(plain.clone(), String::new(), join);
        for _ in 0..40 {
            let (range, letter) = (range_in(rng, plain.len()), rng.text(1, "defgh"));
            let at = range.start;
            match rng.below(6) {
                0 => {
                    treap.insert(at, letter.clone());
                    plain.insert(at, letter);
                }
                1 if at < plain.len() => assert_eq!(treap.remove(at), plain.remove(at)),
                2 if at < plain.len() => {
                    treap.set(at, letter.clone());
                    plain[at] = letter;
                }
                3 => {
                    let count = rng.range(0..=range.len());
                    treap.rotate_left(range.clone(), count);
                    plain[range].rotate_left(count);
                }
                _ => {
                    treap.reverse(range.clone());
                    plain[range].reverse();
                }
            }
            let range = range_in(rng, plain.len());
            assert_eq!(treap.fold(range.clone()), plain[range].concat());
        }
        assert_eq!((treap.is_empty(), treap.to_vec()), (plain.is_empty(), plain));
    });
    on_a_small_stack(|| assert_eq!(Treap::new(0..50_000, 0, u32::max).fold(..70), 69));
}

#[test]
fn windows_slide() {
    for_seeds(100, |rng| {
        let (mut queue, mut plain) = (FoldQueue::new(String::new(), join), VecDeque::new());
        for letter in letters(rng) {
            if rng.percent(60) {
                queue.push(letter.clone());
                plain.push_back(letter);
            } else {
                assert_eq!(queue.pop(), plain.pop_front());
            }
            assert_eq!(queue.fold(), plain.make_contiguous().concat());
            assert_eq!((queue.len(), queue.is_empty()), (plain.len(), plain.is_empty()));
        }

        let (plain, width) = (values(rng, 30, 4), rng.range(1..=6));
        let windows = || plain.windows(width).map(|window| window.iter().copied());
        assert_eq!(window_minima(&plain, width), Vec::from_iter(windows().flat_map(Iterator::min)));
        assert_eq!(window_maxima(&plain, width), Vec::from_iter(windows().flat_map(Iterator::max)));
        let (mut queue, mut start) = (MinQueue::new(), 0);
        for at in 0..plain.len() {
            queue.push(at, plain[at]);
            start = rng.range(start..=(at + 1).min(start + 2));
            queue.drop_before(start);
            let least = (start..=at).min_by_key(|&at| plain[at]);
            assert_eq!(queue.least(), least.map(|at| (at, plain[at])));
        }
    });
}

#[test]
fn differences_and_prefix_sums_match_a_table() {
    for_seeds(200, |rng| {
        let (height, width) = (rng.range(1..=6), rng.range(0..=6));
        let (mut table, mut plain) =
            (Differences2::new(height, width), vec![vec![0; width]; height]);
        let mut top = Differences::new(width);
        for _ in 0..rng.below(40) {
            let (rows, cols, amount) = (range_in(rng, height), range_in(rng, width), rng.below(9));
            table.add(rows.clone(), cols.clone(), amount);
            top.add(cols.clone(), if rows.contains(&0) { amount } else { 0 });
            rows.for_each(|row| cols.clone().for_each(|col| plain[row][col] += amount));
        }
        assert_eq!((table.values(), top.values()), (plain.clone(), plain[0].clone()));
        let (rows, cols) = (range_in(rng, height), range_in(rng, width));
        let sum_of = |row: usize| plain[row][cols.clone()].iter().sum::<usize>();
        assert_eq!(PrefixSums::new(plain[0].clone()).sum(cols.clone()), sum_of(0));
        assert_eq!(
            PrefixSums2::new(&plain).sum(rows.clone(), cols.clone()),
            rows.map(sum_of).sum()
        );
    });
    assert_eq!(PrefixSums2::<i64>::new(&[[0; 0]; 0]).sum(.., ..), 0);
    assert_eq!(PrefixSums::new([2, 3]).as_slice(), [0, 2, 5]);
}

#[test]
fn mos_window_visits_each_range_in_few_steps() {
    for_seeds(60, |rng| {
        let (n, count) = (rng.pick(&[0, 1, 9, 400]), rng.pick(&[0, 1, 400]));
        let ranges = Vec::from_iter((0..count).map(|_| range_in(rng, n)));
        let (mut window, mut seen, mut steps) = (VecDeque::new(), vec![None; count], 0);
        mo(n, ranges.clone(), |step| {
            steps += 1;
            match step {
                MoStep::AddLeft(at) => window.push_front(at),
                MoStep::AddRight(at) => window.push_back(at),
                MoStep::DropLeft(at) => assert_eq!(window.pop_front(), Some(at)),
                MoStep::DropRight(at) => assert_eq!(window.pop_back(), Some(at)),
                MoStep::Answer(query) => seen[query] = Some(window.clone()),
            }
        });
        assert_eq!(seen, Vec::from_iter(ranges.into_iter().map(|range| Some(range.collect()))));
        assert!(steps <= count + 2 * n * 20);
    });
}
