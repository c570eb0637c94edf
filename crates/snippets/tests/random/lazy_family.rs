//! The lazy treap, the persistent and the sparse trees, and the persistent trie, against vectors.

use crate::{for_seeds, on_a_small_stack, range_in, values};
use snippets::*;
use std::collections::BTreeMap;

/// An update sends each of the letters a, b and c to one of them, so neither folds nor updates commute.
type Cipher = [u8; 3];

fn join(left: String, right: String) -> String {
    left + &right
}

fn encipher(cipher: Cipher, text: String, len: usize) -> String {
    assert!(len > 0 && len == text.len());
    text.bytes().map(|letter| cipher[usize::from(letter - b'a')] as char).collect()
}

fn compose(first: Cipher, then: Cipher) -> Cipher {
    first.map(|letter| then[usize::from(letter - b'a')])
}

fn letters(rng: &mut Rng) -> Vec<String> {
    values(rng, 20, 0).iter().map(|_| rng.text(1, "abc")).collect()
}

/// Sets a value or updates a range, in both the structure and the vector.
macro_rules! change {
    ($rng:ident, $tree:expr, $plain:expr) => {
        let range = range_in($rng, $plain.len());
        if $rng.percent(30) && range.start < $plain.len() {
            $plain[range.start] = $rng.text(1, "abc");
            $tree.set(range.start, $plain[range.start].clone());
        } else {
            let cipher = $rng.pick(&[*b"bca", *b"bac", *b"acb", *b"aac"]);
            $tree.apply(range.clone(), cipher);
            $plain[range].iter_mut().for_each(|it| *it = encipher(cipher, it.clone(), 1));
        }
    };
}

/// Compares a fold, and a search to each side.
macro_rules! compare {
    ($rng:ident, $tree:expr, $plain:expr) => {
        let (range, len) = (range_in($rng, $plain.len()), $plain.len());
        assert_eq!(($tree.len(), $tree.fold(range.clone())), (len, $plain[range.clone()].concat()));
        let holds = |text: String| !text.contains("ab");
        let end = (range.start..=len).rfind(|&end| holds($plain[range.start..end].concat()));
        assert_eq!(Some($tree.max_right(range.start, holds)), end);
        let start = (0..=range.end).find(|&start| holds($plain[start..range.end].concat()));
        assert_eq!(Some($tree.min_left(range.end, holds)), start);
    };
}

#[test]
fn lazy_treaps_are_vectors_that_split_and_join() {
    for_seeds(150, |rng| {
        let mut pairs = [letters(rng), letters(rng)].map(|plain| {
            (LazyTreap::new(plain.clone(), String::new(), join, *b"abc", encipher, compose), plain)
        });
        for _ in 0..60 {
            pairs.rotate_left(rng.below(2));
            let [(treap, plain), (other_treap, other_plain)] = &mut pairs;
            let range = range_in(rng, plain.len());
            let at = range.start;
            match rng.below(8) {
                7 => {
                    let place = rng.range(0..=other_plain.len());
                    other_treap.paste(place, &mut treap.cut(range.clone()));
                    other_plain.splice(place..place, plain.drain(range));
                }
                0 => {
                    plain.insert(at, rng.text(1, "abc"));
                    treap.insert(at, plain[at].clone());
                }
                1 if at < plain.len() => assert_eq!(treap.remove(at), plain.remove(at)),
                2 => {
                    other_treap.append(&mut treap.split_off(at));
                    other_plain.append(&mut plain.split_off(at));
                }
                3 | 4 => {
                    treap.reverse(range.clone());
                    plain[range].reverse();
                }
                _ => {
                    change!(rng, treap, plain);
                }
            }
            compare!(rng, treap, plain);
        }
        assert!(pairs.iter().all(|(treap, plain)| treap.to_vec() == *plain));
    });
}

#[test]
fn a_treap_stays_shallow_however_it_grows() {
    on_a_small_stack(|| {
        let (mut doubled, mut grown) = (LazyTreap::for_sum([1]), LazyTreap::for_sum([]));
        (0..16).for_each(|_| doubled.append(&mut doubled.clone()));
        (0..20_000).for_each(|at| grown.insert(at, 1));
        (0..20_000).for_each(|_| grown.append(&mut LazyTreap::for_sum([2])));
        assert_eq!((doubled.fold(1..), grown.fold(1..)), (65_535, 59_999));
        let mut all = LazyTreap::for_sum([]);
        for mut pile in vec![LazyTreap::for_sum([1]); 50_000] {
            pile.append(&mut all);
            all = pile;
        }
        assert_eq!(all.fold(1..49_999), 49_998);
    });
}

#[test]
fn each_version_of_a_tree_is_a_vector_of_its_own() {
    for_seeds(200, |rng| {
        let plain = letters(rng);
        let first =
            PersistentTree::new(plain.clone(), String::new(), join, *b"abc", encipher, compose);
        let mut versions = vec![(first, plain)];
        for _ in 0..60 {
            let (at, source) = (rng.below(versions.len()), rng.below(versions.len()));
            match rng.below(6) {
                0 => versions.push(versions[at].clone()),
                1 if at != source => {
                    let [(tree, plain), other] = versions.get_disjoint_mut([at, source]).unwrap();
                    let range = range_in(rng, plain.len());
                    tree.copy_from(&other.0, range.clone());
                    plain[range.clone()].clone_from_slice(&other.1[range]);
                }
                _ => {
                    let (tree, plain) = &mut versions[at];
                    change!(rng, tree, plain);
                }
            }
            let (tree, plain) = &versions[source];
            compare!(rng, tree, plain);
        }
        for (tree, plain) in &versions {
            assert_eq!(Vec::from_iter((0..tree.len()).map(|at| tree.get(at))), *plain);
        }
    });
}

#[test]
fn a_sparse_tree_is_a_vector() {
    for_seeds(300, |rng| {
        let mut plain = vec![String::from("a"); rng.range(0..=40)];
        let mut tree = SparseTree::new(
            plain.len(),
            "a".into(),
            String::new(),
            join,
            *b"abc",
            encipher,
            compose,
        );
        for _ in 0..30 {
            compare!(rng, tree, plain);
            change!(rng, tree, plain);
        }
    });
    on_a_small_stack(|| {
        let mut stairs = SparseTree::for_max(1 << 60, 0);
        (0..20_000).for_each(|step| stairs.add(step..(1 << 60) - step, 1));
        assert_eq!((stairs.fold(..), stairs.fold(..70)), (20_000, 70));
    });
}

#[test]
fn one_word_changes_a_ready_made_tree() {
    macro_rules! check {
        ($rng:ident, $made:ident, $fold:expr) => {
            let mut plain = vec![$rng.signed(-9..=9); $rng.range(0..=12)];
            let mut treap = LazyTreap::$made(plain.clone());
            let mut persistent = PersistentTree::$made(plain.clone());
            let mut sparse = SparseTree::$made(plain.len(), plain.first().copied().unwrap_or(0));
            for _ in 0..30 {
                let (range, amount) = (range_in($rng, plain.len()), $rng.signed(-9..=9) << 50);
                if $rng.percent(60) {
                    treap.add(range.clone(), amount);
                    persistent.add(range.clone(), amount);
                    sparse.add(range.clone(), amount);
                    plain[range].iter_mut().for_each(|value| *value += amount);
                } else {
                    treap.assign(range.clone(), amount);
                    persistent.assign(range.clone(), amount);
                    sparse.assign(range.clone(), amount);
                    plain[range].fill(amount);
                }
                let range = range_in($rng, plain.len());
                let folds = [
                    treap.fold(range.clone()),
                    persistent.fold(range.clone()),
                    sparse.fold(range.clone()),
                ];
                assert_eq!(folds, [$fold(&plain[range]); 3]);
            }
        };
    }
    for_seeds(60, |rng| {
        check!(rng, for_sum, |part: &[i64]| part.iter().sum::<i64>());
        check!(rng, for_min, |part: &[i64]| part.iter().fold(i64::MAX, |a, &b| a.min(b)));
        check!(rng, for_max, |part: &[i64]| part.iter().fold(i64::MIN, |a, &b| a.max(b)));
    });
}

#[test]
fn a_sparse_tree_spans_every_index() {
    let mut tree = SparseTree::for_sum(usize::MAX, 1_i128);
    tree.add(1 << 63.., 2);
    tree.set(usize::MAX - 1, 0);
    assert_eq!(tree.fold(..), (1 << 63) + 3 * ((1 << 63) - 2));
    assert_eq!(tree.max_right(1, |sum| sum <= (1 << 63) + 5), (1 << 63) + 2);
    let mut least = SparseTree::for_min(10, 0);
    least.assign(.., i64::MAX);
    least.set(5, 3);
    least.add(5..6, 1);
    assert_eq!(least.fold(..), 4);
}

#[test]
fn two_versions_tell_the_kth_value_of_a_range() {
    for_seeds(60, |rng| {
        let sequence = Vec::from_iter(values(rng, 20, 4).iter().map(|value| (value + 4) as usize));
        let mut counts = PersistentTree::without_updates([0; 9], 0, |a, b| a + b);
        let mut versions = vec![counts.clone()];
        for &value in &sequence {
            counts.set(value, counts.get(value) + 1);
            versions.push(counts.clone());
        }
        let range = range_in(rng, sequence.len());
        let ends = [&versions[range.start], &versions[range.end]];
        let kth = |k| PersistentTree::max_right_among(ends, 0, |[old, new]| new - old <= k);
        let mut sorted = sequence[range].to_vec();
        sorted.sort_unstable();
        assert_eq!(Vec::from_iter((0..sorted.len()).map(kth)), sorted);
    });
}

#[test]
fn a_sparse_segment_tree_is_a_map() {
    for_seeds(200, |rng| {
        let len = rng.pick(&[1, 9, 1_000_000_000, usize::MAX]);
        let index = |rng: &mut Rng| [rng.below(len), rng.below(len.min(9)), len - 1][rng.below(3)];
        let (mut tree, mut plain) =
            (SparseSegmentTree::new(len, String::new(), join), BTreeMap::new());
        for _ in 0..25 {
            let (at, letter) = (index(rng), rng.text(1, "abc"));
            assert_eq!(tree.get(at), plain.insert(at, letter.clone()).unwrap_or_default());
            tree.set(at, letter);
            let fold = |range| String::from_iter(plain.range(range).map(|(_, it)| it.as_str()));
            let (a, b) = (index(rng), index(rng) + 1);
            let (start, end) = (a.min(b), a.max(b));
            assert_eq!(tree.fold(start..end), fold(start..end));
            let holds = |text: String| !text.contains("ab");
            let stop = plain.range(start..).find(|(&at, _)| !holds(fold(start..at + 1)));
            assert_eq!(tree.max_right(start, holds), stop.map_or(len, |(&at, _)| at));
            let stop = plain.range(..end).rfind(|(&at, _)| !holds(fold(at..end)));
            assert_eq!(tree.min_left(end, holds), stop.map_or(0, |(&at, _)| at + 1));
        }
    });
}

#[test]
fn a_persistent_trie_holds_any_range_of_its_insertions() {
    for_seeds(200, |rng| {
        let bits = rng.pick(&[0, 3, 30, 64]);
        let key = |rng: &mut Rng| rng.bits().checked_shr(64 - bits).unwrap_or(0);
        let keys = Vec::from_iter(values(rng, 12, 0).iter().map(|_| key(rng)));
        let mut versions = vec![PersistentTrie::new(bits)];
        for (at, &key) in keys.iter().enumerate() {
            versions.push(versions[at].clone());
            versions[at + 1].insert(key);
        }
        for _ in 0..10 {
            let range = range_in(rng, keys.len());
            let (mut trie, mut plain) =
                (versions[range.end].since(&versions[range.start]), keys[range].to_vec());
            let gone = [key(rng), plain.first().copied().unwrap_or(1)][rng.below(2)];
            let place = plain.iter().position(|&key| key == gone);
            assert_eq!(trie.remove(gone), place.map(|at| plain.remove(at)).is_some());
            let high = rng.pick(&[0, 0, 1 << 40]);
            let (mask, limit) = (key(rng) | high, key(rng) | rng.pick(&[0, high, 1 << 41]));
            let mut xors = Vec::from_iter(plain.iter().map(|key| key ^ mask));
            xors.sort_unstable();
            assert_eq!(Vec::from_iter((0..).map_while(|k| trie.kth_xor(mask, k))), xors);
            assert_eq!(
                (trie.max_xor(mask), trie.is_empty()),
                (xors.last().copied(), xors.is_empty())
            );
            assert_eq!(trie.count_xor_below(mask, limit), xors.partition_point(|&xor| xor < limit));
        }
    });
}
