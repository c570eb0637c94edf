//! Maps that have a value for every key: `counts[key] += 1`.
//!
//! Reading a key does not add it. Each map also has all methods of the one that it wraps.
//!
//! - Known as: defaultdict, counter, frequency map, map of C++.
//! - Needs: for `DefaultMap`, an answer that does not depend on the order of iteration, which
//!   differs in each run. A `SortedMap` goes in the order of its keys.
//! - Time: O(1) an access, expected, and O(log n) in a `SortedMap`.
//! - Proven on: the random tests.
//!
//! ```
//! use snippets::{DefaultMap, SortedMap};
//!
//! let mut counts: DefaultMap<char, usize> = DefaultMap::new(0);
//! "abca".chars().for_each(|letter| counts[letter] += 1);
//! assert_eq!((counts['a'], counts['z'], counts.len()), (2, 0, 3));
//!
//! let mut groups = SortedMap::new(Vec::new());
//! groups[7].push("seven");
//! groups[1].push("one");
//! assert_eq!(groups.range(2..).next(), Some((&7, &vec!["seven"])));
//! ```

use super::hash::FastMap;
use std::collections::BTreeMap;
use std::fmt::{self, Debug};
use std::hash::Hash;
use std::ops::{Deref, DerefMut, Index, IndexMut};

/// A hash map with a default.
pub type DefaultMap<K, V> = WithDefault<FastMap<K, V>, V>;

/// A `BTreeMap` with a default.
pub type SortedMap<K, V> = WithDefault<BTreeMap<K, V>, V>;

/// A map, and the value of the keys that it lacks.
#[derive(Clone, Default)]
pub struct WithDefault<M, V> {
    map: M,
    default: V,
}

impl<M: Default, V> WithDefault<M, V> {
    /// Every key has this value.
    pub fn new(default: V) -> Self {
        Self { map: M::default(), default }
    }
}

impl<K: Hash + Eq, V> Index<K> for DefaultMap<K, V> {
    type Output = V;
    fn index(&self, key: K) -> &V {
        self.map.get(&key).unwrap_or(&self.default)
    }
}

impl<K: Hash + Eq, V: Clone> IndexMut<K> for DefaultMap<K, V> {
    fn index_mut(&mut self, key: K) -> &mut V {
        let default = &self.default;
        self.map.entry(key).or_insert_with(|| default.clone())
    }
}

impl<K: Ord, V> Index<K> for SortedMap<K, V> {
    type Output = V;
    fn index(&self, key: K) -> &V {
        self.map.get(&key).unwrap_or(&self.default)
    }
}

impl<K: Ord, V: Clone> IndexMut<K> for SortedMap<K, V> {
    fn index_mut(&mut self, key: K) -> &mut V {
        let default = &self.default;
        self.map.entry(key).or_insert_with(|| default.clone())
    }
}

impl<M, V> Deref for WithDefault<M, V> {
    type Target = M;
    fn deref(&self) -> &M {
        &self.map
    }
}

impl<M, V> DerefMut for WithDefault<M, V> {
    fn deref_mut(&mut self) -> &mut M {
        &mut self.map
    }
}

impl<M: IntoIterator, V> IntoIterator for WithDefault<M, V> {
    type Item = M::Item;
    type IntoIter = M::IntoIter;
    fn into_iter(self) -> M::IntoIter {
        self.map.into_iter()
    }
}

impl<'a, M, V> IntoIterator for &'a WithDefault<M, V>
where
    &'a M: IntoIterator,
{
    type Item = <&'a M as IntoIterator>::Item;
    type IntoIter = <&'a M as IntoIterator>::IntoIter;
    fn into_iter(self) -> Self::IntoIter {
        (&self.map).into_iter()
    }
}

impl<M: Debug, V> Debug for WithDefault<M, V> {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        self.map.fmt(formatter)
    }
}
