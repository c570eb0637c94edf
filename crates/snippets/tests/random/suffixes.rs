//! The snippets on suffixes, rotations and palindromes, against lists of all substrings.

use crate::{for_seeds, range_in};
use snippets::*;
use std::collections::{BTreeMap, BTreeSet};

/// A text over few or many letters, which lie close together or as far apart as can be.
fn random_text(rng: &mut Rng, most: usize) -> Vec<i64> {
    let (letters, spread) =
        (rng.pick(&[1, 2, 2, 3, 200]), rng.pick(&[1, 3, 1 << 32, i64::MAX / 100]));
    let longest = rng.pick(&[2, most, most]);
    let mut text = Vec::new();
    while text.len() < longest {
        match rng.percent(20) {
            true => text.extend_from_within(range_in(rng, text.len())),
            false => text.push((rng.signed(0..letters) - 100) * spread),
        }
    }
    text[..rng.range(0..=longest)].to_vec()
}

fn common(a: &[i64], b: &[i64]) -> usize {
    a.iter().zip(b).take_while(|(a, b)| a == b).count()
}

/// Each distinct substring, the empty one too, with its starts.
fn substrings(text: &[i64]) -> BTreeMap<&[i64], Vec<usize>> {
    let mut starts: BTreeMap<_, Vec<_>> = BTreeMap::new();
    for start in 0..=text.len() {
        (start..=text.len())
            .for_each(|end| starts.entry(&text[start..end]).or_default().push(start));
    }
    starts
}

#[test]
fn suffixes_are_sorted_and_compared() {
    for_seeds(600, |rng| {
        let text = random_text(rng, 400);
        let (n, suffixes) = (text.len(), SuffixArray::new(&text));
        let mut order = Vec::from_iter(0..n);
        order.sort_by_key(|&start| &text[start..]);
        assert_eq!((suffixes.len(), suffixes.order()), (n, &order[..]));
        assert!(suffixes.ranks().into_iter().map(|rank| order[rank]).eq(0..n));
        let shared = |a: usize, b: usize| common(&text[a..], &text[b..]);
        assert_eq!(
            suffixes.lcp(),
            Vec::from_iter(order.windows(2).map(|pair| shared(pair[0], pair[1])))
        );
        assert_eq!(z_function(&text), Vec::from_iter((0..n).map(|start| shared(0, start))));
        let prefixes = suffixes.common_prefixes();
        for _ in 0..10 {
            let (a, b) = (range_in(rng, n), range_in(rng, n));
            assert_eq!(prefixes.between(a.start, b.end), shared(a.start, b.end));
            assert_eq!(
                prefixes.compare(a.clone(), b.clone()),
                text[a.clone()].cmp(&text[b.clone()])
            );
            let pattern =
                [&text[a.start..a.end.min(a.start + 3)], &text[b.start..b.end.min(b.start + 1)]]
                    .concat();
            let starts = order.iter().filter(|&&start| text[start..].starts_with(&pattern));
            assert!(order[suffixes.find(&pattern)].iter().eq(starts));
        }
    });
    assert_eq!(SuffixArray::new(['é', 'a', '中']).order(), [1, 0, 2]);
    assert_eq!(SuffixArray::new([255_u8, 0, 255]).order(), [1, 2, 0]);
}

#[test]
fn lyndon_words_descend_and_the_least_rotation_is_the_first() {
    for_seeds(600, |rng| {
        let text = random_text(rng, 20);
        let words = Vec::from_iter(lyndon_words(&text).into_iter().map(|range| &text[range]));
        assert!(words.concat() == text && words.is_sorted_by(|a, b| a >= b));
        assert!(words
            .iter()
            .all(|word| !word.is_empty() && (1..word.len()).all(|at| **word < word[at..])));
        let least = (0..text.len()).min_by_key(|&k| [&text[k..], &text[..k]].concat());
        assert_eq!(least_rotation(&text), least.unwrap_or(0));
    });
}

#[test]
fn a_suffix_automaton_has_a_state_for_each_set_of_ends() {
    for_seeds(250, |rng| {
        let most = rng.pick(&[12, 12, 12, 70]);
        let text = random_text(rng, most);
        let (automaton, all) = (SuffixAutomaton::new(&text), substrings(&text));
        let (counts, order) = (automaton.counts(), automaton.order());
        let mut classes = BTreeSet::new();
        for (word, starts) in &all {
            let state = automaton.find(word).unwrap();
            classes.insert(Vec::from_iter(starts.iter().map(|start| start + word.len())));
            assert_eq!(
                (counts[state], automaton.first_end(state)),
                (starts.len(), starts[0] + word.len())
            );
            let shortest = automaton.link(state).map_or(0, |link| automaton.longest(link) + 1);
            assert!((shortest..=automaton.longest(state)).contains(&word.len()));
            let nexts =
                BTreeSet::from_iter(starts.iter().filter_map(|start| text.get(start + word.len())));
            assert!(automaton.edges(state).iter().map(|edge| &edge.0).eq(nexts));
        }
        assert_eq!((automaton.state_count(), automaton.len()), (classes.len(), text.len()));
        assert_eq!(automaton.distinct_substrings() + 1, all.len() as u64);
        assert!(
            order.len() == classes.len()
                && order.is_sorted_by_key(|&state| automaton.longest(state))
        );
        let other =
            [&text[range_in(rng, text.len())], &[7], &text[range_in(rng, text.len())], &text]
                .concat();
        let longest =
            |end: usize| (0..=end).rfind(|len| all.contains_key(&other[end - len..end])).unwrap();
        assert_eq!(automaton.match_lengths(&other), Vec::from_iter((1..=other.len()).map(longest)));
    });
}

#[test]
fn a_suffix_tree_has_the_suffixes_and_the_branchings_in_order() {
    for_seeds(300, |rng| {
        let text = random_text(rng, 16);
        let (tree, mut kept) = (SuffixTree::new(&text), substrings(&text));
        kept.retain(|word, starts| {
            let nexts =
                BTreeSet::from_iter(starts.iter().map(|start| text.get(start + word.len())));
            nexts.len() > 1 || nexts.contains(&None)
        });
        let words = Vec::from_iter(kept.keys().copied());
        assert_eq!(tree.node_count(), words.len());
        for (node, &word) in words.iter().enumerate() {
            assert_eq!(
                (&text[tree.range(node)], tree.depth(node), tree.count(node)),
                (word, word.len(), kept[word].len())
            );
            let parent = (0..node).rfind(|&above| word.starts_with(words[above]));
            assert_eq!(
                (tree.parent(node), &text[tree.label(node)]),
                (parent, &word[words[parent.unwrap_or(0)].len()..])
            );
            assert!(tree
                .children(node)
                .eq((0..words.len()).filter(|&it| tree.parent(it) == Some(node))));
            assert!(tree
                .subtree(node)
                .eq((0..words.len()).filter(|&it| words[it].starts_with(word))));
            assert_eq!(tree.suffix(node), text.ends_with(word).then(|| text.len() - word.len()));
        }
        assert!(
            (0..=text.len()).all(|start| tree.suffix(tree.node_of_suffix(start)) == Some(start))
        );
    });
}

#[test]
fn a_palindrome_tree_has_each_palindrome_once() {
    for_seeds(400, |rng| {
        let text = random_text(rng, 24);
        let tree = PalindromeTree::new(&text);
        let mut all = Vec::from_iter(substrings(&text));
        all.retain(|(word, _)| !word.is_empty() && word.iter().eq(word.iter().rev()));
        all.sort_by_key(|(word, starts)| starts[0] + word.len());
        assert_eq!(tree.counts(), Vec::from_iter(all.iter().map(|entry| entry.1.len())));
        assert_eq!((tree.len(), tree.palindrome_count()), (text.len(), all.len()));
        let number = |word: &[i64]| all.iter().position(|entry| entry.0 == word);
        let longest_end = |word: &[i64]| (0..word.len()).find_map(|start| number(&word[start..]));
        for (palindrome, (word, starts)) in all.iter().enumerate() {
            assert_eq!(tree.range(palindrome), starts[0]..starts[0] + word.len());
            assert_eq!(tree.inner(palindrome), word.get(1..word.len() - 1).and_then(number));
            assert_eq!(tree.link(palindrome), longest_end(&word[1..]));
        }
        assert!(
            (0..text.len()).all(|at| Some(tree.longest_ending_at(at)) == longest_end(&text[..=at]))
        );
    });
}
