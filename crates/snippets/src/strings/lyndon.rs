//! Splits a sequence into Lyndon words, and finds its least rotation.
//!
//! A Lyndon word is less than each of its other suffixes. Every sequence splits in just one way into
//! such words of which none is less than the next.
//!
//! - Known as: Lyndon factorization, Duval, minimal rotation, least cyclic shift, Booth, min
//!   rotation.
//! - Needs: a slice, or a string, whose items are its bytes.
//! - Time: O(n).
//! - Proven on: yosupo-lyndon-factorization.
//!
//! ```
//! assert_eq!(snippets::lyndon_words("banana"), [0..1, 1..3, 3..5, 5..6]);
//! assert_eq!(snippets::least_rotation("banana"), 5);
//! ```

use std::cmp::Ordering;
use std::ops::Range;

/// The range of each word, from left to right.
pub fn lyndon_words<T: Ord>(items: impl AsRef<[T]>) -> Vec<Range<usize>> {
    let items = items.as_ref();
    let (mut words, mut start) = (Vec::new(), 0);
    while start < items.len() {
        let (len, copies) = first_words(start..items.len(), |at| &items[at]);
        for _ in 0..copies {
            words.push(start..start + len);
            start += len;
        }
    }
    words
}

/// The least k for which `rotate_left(k)` gives the least of all rotations.
pub fn least_rotation<T: Ord>(items: impl AsRef<[T]>) -> usize {
    let (items, n) = (items.as_ref(), items.as_ref().len());
    // In the items written twice, it starts the last run of equal words that starts before n.
    let (mut last_start, mut start) = (0, 0);
    while start < n {
        let (len, copies) =
            first_words(start..2 * n, |at| &items[if at < n { at } else { at - n }]);
        (last_start, start) = (start, start + len * copies);
    }
    last_start
}

/// The length of the first word of a range, and how many times in a row it comes.
fn first_words<T: Ord>(range: Range<usize>, item: impl Fn(usize) -> T) -> (usize, usize) {
    // All up to `end` repeats one word, and perhaps stops within it.
    let (mut len, mut end) = (1, range.start + 1);
    while end < range.end {
        match item(end).cmp(&item(end - len)) {
            Ordering::Less => break,
            Ordering::Equal => {}
            Ordering::Greater => len = end + 1 - range.start,
        }
        end += 1;
    }
    (len, (end - range.start) / len)
}
