//! The Z function: how far each suffix of a sequence agrees with its start.
//!
//! - Known as: Z algorithm, Z array, extended KMP, Z, Z algo, exKMP.
//! - Needs: a slice, or a string, whose items are its bytes.
//! - Time: O(n).
//! - Proven on: yosupo-zalgorithm.
//!
//! ```
//! assert_eq!(snippets::z_function("abaab"), [5, 0, 1, 2, 0]);
//! ```

/// For each index, the length of the common prefix of `items` and `items[index..]`.
pub fn z_function<T: PartialEq>(items: impl AsRef<[T]>) -> Vec<usize> {
    let items = items.as_ref();
    let mut lengths = vec![items.len(); items.len()];
    // Of the copies of a prefix that were found so far, this one reaches furthest.
    let mut copy = 0..0;
    for at in 1..items.len() {
        let known = if at < copy.end { lengths[at - copy.start].min(copy.end - at) } else { 0 };
        lengths[at] = known;
        if at + known >= copy.end {
            let pairs = items[known..].iter().zip(&items[at + known..]);
            lengths[at] += pairs.take_while(|(a, b)| a == b).count();
            copy = at..at + lengths[at];
        }
    }
    lengths
}
