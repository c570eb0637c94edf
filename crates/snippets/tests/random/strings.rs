//! String algorithms, against comparing slices.

use crate::{for_seeds, range_in};
use snippets::{
    borders, occurrences, AhoCorasick, Fingerprint, Palindromes, Rng, RollingHash, Trie,
};
use std::collections::BTreeSet;

fn text(rng: &mut Rng, most: usize) -> Vec<u8> {
    let (len, alphabet) = (rng.range(0..=most), rng.pick(&["a", "ab", "aab", "abc"]));
    rng.text(len, alphabet).into()
}

fn starts(text: &[u8], pattern: &[u8]) -> Vec<usize> {
    (0..=text.len()).filter(|&at| text[at..].starts_with(pattern)).collect()
}

#[test]
fn palindromes_read_the_same_backwards() {
    for_seeds(300, |rng| {
        let text = text(rng, 16);
        let (found, n) = (Palindromes::new(&text), text.len());
        let (mut lengths, mut longest) = (vec![0; (2 * n).saturating_sub(1)], 0..0);
        for range in (0..=n).flat_map(|start| (start..=n).map(move |end| start..end)) {
            let part = &text[range.clone()];
            let is_one = part.iter().eq(part.iter().rev());
            assert_eq!(found.is_palindrome(range.clone()), is_one);
            if is_one && !part.is_empty() {
                let length = &mut lengths[range.start + range.end - 1];
                *length = part.len().max(*length);
                longest = if part.len() > longest.len() { range } else { longest };
            }
        }
        assert_eq!((found.lengths(), found.longest()), (&lengths[..], longest));
    });
}

#[test]
fn kmp_finds_borders_and_patterns() {
    for_seeds(300, |rng| {
        let (text, pattern) = (text(rng, 25), text(rng, 4));
        assert_eq!(occurrences(&text, &pattern), starts(&text, &pattern));
        let border =
            |at: usize| (0..=at).rfind(|&len| text[..=at].ends_with(&text[..len])).unwrap();
        assert_eq!(borders(&text), Vec::from_iter((0..text.len()).map(border)));
    });
}

#[test]
fn an_automaton_matches_all_words_of_its_trie() {
    for_seeds(300, |rng| {
        let words = Vec::from_iter((0..rng.below(6)).map(|_| text(rng, 4)));
        let mut trie = if rng.percent(50) { Trie::new(b'a'..=b'c') } else { Trie::new(..) };
        let nodes = Vec::from_iter(words.iter().map(|word| trie.insert(word)));
        let automaton = AhoCorasick::new(trie);
        assert!(words.iter().zip(nodes).all(|(word, node)| automaton.find(word) == Some(node)));
        let mut prefixes = BTreeSet::from([&b""[..]]);
        prefixes.extend(words.iter().flat_map(|word| (0..=word.len()).map(|len| &word[..len])));
        assert_eq!([automaton.node_count(), automaton.order().len()], [prefixes.len(); 2]);

        let text = [text(rng, 15), b"!".to_vec(), text(rng, 15)].concat();
        let counts = automaton.count_in(&text);
        let count_words = |test: &dyn Fn(&[u8]) -> bool| words.iter().filter(|it| test(it)).count();
        for &prefix in &prefixes {
            let node = automaton.find(prefix).unwrap();
            let link = (1..=prefix.len()).find_map(|cut| automaton.find(&prefix[cut..]));
            let parent = prefix.split_last().and_then(|(_, rest)| automaton.find(rest));
            assert_eq!((automaton.link(node), automaton.parent(node)), (link, parent));
            assert_eq!(automaton.words_at(node), count_words(&|word| word == prefix));
            assert_eq!(automaton.words_below(node), count_words(&|word| word.starts_with(prefix)));
            assert_eq!(counts[node], starts(&text, prefix).len());
        }
        let mut node = 0;
        for end in 1..=text.len() {
            node = automaton.step(node, text[end - 1]);
            assert_eq!(
                automaton.matches_at(node),
                count_words(&|word| text[..end].ends_with(word))
            );
            assert_eq!(automaton.find(&text[..end]).is_some(), prefixes.contains(&text[..end]));
        }
    });
}

#[test]
fn hashes_are_equal_just_where_the_items_are() {
    for_seeds(200, |rng| {
        let (a, b) = (text(rng, 12), text(rng, 12));
        let (hashed_a, hashed_b) = (RollingHash::new(&a), RollingHash::new(&b));
        for _ in 0..20 {
            let (in_a, in_b) = (range_in(rng, a.len()), range_in(rng, b.len()));
            let (part_a, part_b) = (&a[in_a.clone()], &b[in_b.clone()]);
            let (hash_a, hash_b) = (hashed_a.hash(in_a.clone()), hashed_b.hash(in_b.clone()));
            assert_eq!(hash_a == hash_b, part_a == part_b);
            let joined = part_a.iter().chain(part_b).map(Fingerprint::of);
            assert_eq!(hash_a + hash_b, joined.fold(Fingerprint::EMPTY, |a, b| a + b));
            let common = part_a.iter().zip(part_b).take_while(|(a, b)| a == b).count();
            assert_eq!(hashed_a.common_prefix(in_a, &hashed_b, in_b), common);
        }
    });
    let wide = [RollingHash::new(['a', 'b']).hash(..), RollingHash::new([97_i64, 98]).hash(..)];
    assert_eq!(wide, [RollingHash::new("ab").hash(..); 2]);
    // Zeros, items that differ by the modulus, and the text that defeats any hash modulo 2⁶⁴.
    let thue_morse =
        |flip| Vec::from_iter((0..2048_u32).map(|at| u64::from(at.count_ones() % 2) ^ flip));
    let lists = [vec![], vec![0], vec![0, 0], vec![(1 << 61) - 1], thue_morse(0), thue_morse(1)];
    assert_eq!(BTreeSet::from(lists.map(|items| RollingHash::new(&items).hash(..))).len(), 6);
}
