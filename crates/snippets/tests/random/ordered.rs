//! The structures that order their values, against sorting.

use crate::{for_seeds, range_in, values};
use snippets::{run_lengths, BinaryTrie, BitSet, IntervalSet, LiChao, Multiset, WaveletMatrix};
use std::collections::BTreeSet;
use std::ops::Bound::{self, Excluded, Included, Unbounded};
use std::ops::RangeBounds;

fn any_range(rng: &mut snippets::Rng, size: i64) -> (Bound<i64>, Bound<i64>) {
    let mut bound = || {
        let value = rng.signed(-size..=size);
        rng.pick(&[Included(value), Excluded(value), Unbounded])
    };
    (bound(), bound())
}

#[test]
fn a_multiset_is_a_sorted_vector_while_it_grows_and_empties() {
    for_seeds(8, |rng| {
        let size = rng.pick(&[1, 40, 2000]);
        let mut plain = values(rng, 700, size);
        let mut set = Multiset::new(plain.clone());
        plain.sort();
        for round in 0..4000 {
            let mut value = rng.signed(-size..=size);
            if round < 1500 || rng.percent(3) {
                set.insert(value);
                plain.insert(plain.partition_point(|&held| held < value), value);
            } else {
                if !plain.is_empty() && rng.percent(95) {
                    value = rng.pick(&plain);
                }
                let place = plain.binary_search(&value);
                assert_eq!(set.remove(&value), place.map(|at| plain.remove(at)).is_ok());
            }
            let k = rng.range(0..=plain.len() + 1);
            assert_eq!((set.kth(k), set.len()), (plain.get(k), plain.len()));
            assert_eq!(set.rank(&value), plain.partition_point(|&held| held < value));
            assert_eq!(set.contains(&value), plain.binary_search(&value).is_ok());
            if round % 20 == 0 {
                let range = any_range(rng, size);
                let within = Vec::from_iter(plain.iter().filter(|held| range.contains(held)));
                assert_eq!(set.count(range), within.len());
                assert_eq!(set.first_in(range), within.first().copied());
                assert_eq!(set.last_in(range), within.last().copied());
                assert!(set.iter().eq(&plain) && set.is_empty() == plain.is_empty());
            }
            if round % 40 == 0 {
                assert_eq!((set.first(), set.last()), (plain.first(), plain.last()));
                assert_eq!(set.pop_last(), plain.pop());
                assert_eq!(set.pop_first(), (!plain.is_empty()).then(|| plain.remove(0)));
            }
        }
    });
}

#[test]
fn a_wavelet_matrix_selects_and_counts() {
    for_seeds(200, |rng| {
        let size = rng.pick(&[0, 2, 50, i64::MAX]);
        let plain = values(rng, 140, size);
        let matrix = WaveletMatrix::new(&plain);
        for _ in 0..20 {
            let (range, wanted) = (range_in(rng, plain.len()), any_range(rng, size));
            let mut sorted = plain[range.clone()].to_vec();
            sorted.sort();
            let k = rng.range(0..=sorted.len());
            assert_eq!(matrix.kth(range.clone(), k), sorted.get(k));
            sorted.retain(|value| wanted.contains(value));
            assert_eq!(matrix.count(range, wanted), sorted.len());
        }
    });
}

#[test]
fn li_chao_finds_the_best_line() {
    for_seeds(200, |rng| {
        let size = rng.pick(&[0, 1, 12, 1_000_000_000]);
        let (mut lowest, mut highest) = (LiChao::for_min(-size..=size), LiChao::for_max(..));
        let mut lines = Vec::new();
        for _ in 0..60 {
            let x = rng.signed(-size..=size);
            let there = lines
                .iter()
                .filter(|(xs, _, _): &&((Bound<i64>, Bound<i64>), _, _)| xs.contains(&x));
            let ys = there.map(|&(_, slope, intercept)| slope * x + intercept);
            assert_eq!((lowest.best_at(x), highest.best_at(x)), (ys.clone().min(), ys.max()));
            let (slope, intercept) =
                (rng.signed(-size..=size), rng.signed(-size * size..=size * size));
            let xs = any_range(rng, size + 1);
            let xs = match xs {
                (Included(first) | Excluded(first), Included(last) | Excluded(last))
                    if first >= last =>
                {
                    (Included(last), Included(first))
                }
                _ => xs,
            };
            lowest.add_segment(xs, slope, intercept);
            highest.add_segment(xs, slope, intercept);
            lines.push((xs, slope, intercept));
        }
    });
    let mut extreme = LiChao::for_max(..);
    extreme.add_line(i64::MIN, i64::MIN);
    assert_eq!([0, -1].map(|x| extreme.best_at(x)), [Some(i64::MIN), Some(0)]);
}

#[test]
fn a_binary_trie_orders_by_xor() {
    for_seeds(200, |rng| {
        let bits = rng.pick(&[0, 7, 0xf0, 3 << 62 | 3, u64::MAX]);
        let (mut trie, mut plain) = (BinaryTrie::new(), Vec::new());
        for _ in 0..50 {
            let [key, mask, limit] = [(); 3].map(|_| rng.bits() & bits);
            let mut xors = Vec::from_iter(plain.iter().map(|key| key ^ mask));
            xors.sort();
            let k = rng.range(0..=xors.len());
            assert_eq!(trie.kth_xor(mask, k), xors.get(k).copied());
            assert_eq!(trie.min_xor(mask), xors.first().copied());
            assert_eq!(trie.max_xor(mask), xors.last().copied());
            for limit in [limit, limit / 2, limit.wrapping_add(1)] {
                assert_eq!(
                    trie.count_xor_below(mask, limit),
                    xors.partition_point(|&it| it < limit)
                );
            }
            assert_eq!((trie.len(), trie.is_empty()), (plain.len(), plain.is_empty()));
            let place = plain.iter().position(|&held| held == key);
            if rng.percent(50) {
                trie.insert(key);
                plain.push(key);
            } else {
                assert_eq!(trie.remove(key), place.map(|at| plain.remove(at)).is_some());
            }
        }
    });
}

#[test]
fn intervals_hold_their_integers_up_to_the_ends_of_the_type() {
    for_seeds(200, |rng| {
        let (mut set, mut plain) = (IntervalSet::<u8>::new(), [false; 256]);
        for _ in 0..20 {
            let mut point = || rng.pick(&[0, 1, 100, 101, 102, 200, 254, 255]);
            let (a, b, probe): (u8, u8, u8) = (point(), point(), point());
            let range = (Included(a.min(b)), rng.pick(&[Included(a.max(b)), Excluded(a.max(b))]));
            let is_added = rng.percent(55);
            if is_added {
                set.insert(range);
            } else {
                set.remove(range);
            }
            (0..=255).filter(|at| range.contains(at)).for_each(|at| plain[at as usize] = is_added);

            let held = Vec::from_iter((0..=255).filter(|&at| plain[at as usize]));
            assert_eq!(Vec::from_iter(set.iter().flatten()), held);
            assert_eq!(set.iter().len(), run_lengths(&plain).iter().filter(|run| run.0).count());
            assert_eq!(
                (set.covered(), set.contains(probe)),
                (held.len() as u128, plain[probe as usize])
            );
            assert_eq!(set.first_missing(probe), (probe..=255).find(|&at| !plain[at as usize]));
            assert_eq!(set.interval_at(probe), set.iter().find(|it| it.contains(&probe)));
        }
    });
}

#[test]
fn a_bit_set_is_a_set() {
    for_seeds(300, |rng| {
        let len = rng.pick(&[0, 1, 63, 64, 65, 128, 200]);
        let [(a, plain_a), (b, plain_b)] = [(); 2].map(|_| {
            let (mut set, mut plain) = (BitSet::new(len), BTreeSet::new());
            for at in 0..len {
                set.insert(at);
                if rng.percent(50) {
                    set.remove(at);
                } else {
                    plain.insert(at);
                }
                assert_eq!(set.contains(at), plain.contains(&at));
            }
            (set, plain)
        });
        let members = |set: BitSet| BTreeSet::from_iter(set.iter());
        assert_eq!(members(&a & &b), &plain_a & &plain_b);
        assert_eq!(members(&a | &b), &plain_a | &plain_b);
        assert_eq!(members(&a ^ &b), &plain_a ^ &plain_b);
        assert_eq!(members(!&a), &BTreeSet::from_iter(0..len) - &plain_a);
        assert_eq!(a.count(), plain_a.len());
        for by in [0, 1, 63, 64, 65, 128, 300, rng.range(0..=len)] {
            let up = plain_a.iter().map(|at| at + by).filter(|&at| at < len);
            assert_eq!(members(&a << by), up.collect());
            assert_eq!(
                members(&a >> by),
                plain_a.iter().flat_map(|at| at.checked_sub(by)).collect()
            );
        }
    });
}
