//! Finds a pattern in a sequence, by the borders of its prefixes.
//!
//! A border is a proper prefix that is also a suffix. The shortest period of n items is n less
//! their longest border.
//!
//! - Known as: Knuth–Morris–Pratt, prefix function, failure function, substring search.
//! - Needs: slices, or strings, whose items are their bytes.
//! - Time: O(n + m).
//! - Proven on: the random tests.
//!
//! ```
//! assert_eq!(snippets::borders(b"abab"), [0, 0, 1, 2]);
//! assert_eq!(snippets::occurrences("ababa", "aba"), [0, 2]);
//! ```

/// For each index, the length of the longest border of `items[..=index]`.
pub fn borders<T: PartialEq>(items: impl AsRef<[T]>) -> Vec<usize> {
    let items = items.as_ref();
    let mut borders = vec![0; items.len()];
    for at in 1..items.len() {
        borders[at] = extend_match(items, &borders, borders[at - 1], &items[at]);
    }
    borders
}

/// Each index at which the pattern starts, overlaps included. An empty one starts everywhere.
pub fn occurrences<T: PartialEq>(text: impl AsRef<[T]>, pattern: impl AsRef<[T]>) -> Vec<usize> {
    let (text, pattern) = (text.as_ref(), pattern.as_ref());
    if pattern.is_empty() {
        return (0..=text.len()).collect();
    }
    let borders = borders(pattern);
    let mut starts = Vec::new();
    let mut matched = 0;
    for (at, item) in text.iter().enumerate() {
        matched = extend_match(pattern, &borders, matched, item);
        if matched == pattern.len() {
            starts.push(at + 1 - matched);
        }
    }
    starts
}

/// How much of the pattern matches after one more item.
fn extend_match<T: PartialEq>(
    pattern: &[T],
    borders: &[usize],
    mut matched: usize,
    item: &T,
) -> usize {
    while pattern.get(matched) != Some(item) {
        if matched == 0 {
            return 0;
        }
        matched = borders[matched - 1];
    }
    matched + 1
}
