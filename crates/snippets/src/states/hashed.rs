//! A store for states that are too many, or too irregular, to number.
//!
//! - Known as: visited set, sparse store.
//! - Needs: states that are `Hash + Eq`.
//! - Time: O(1) an access, expected. Memory follows the states that were pushed.
//! - Proven on: luogu-p1379, acwing-190, acwing-179.
//!
//! ```
//! use snippets::{Hashed, INF};
//!
//! let mut distances = Hashed::new();
//! distances["abc"] = 3_u32;
//! assert_eq!((distances["abc"], distances["x"]), (3, INF));
//! ```

use super::hash::FastMap;
use super::marks::BORDER;
use super::store::{erase_marks, Erase, Mark, Store};
use std::fmt::{self, Debug};
use std::hash::{Hash, Hasher};
use std::ops::{Index, IndexMut};

/// Marks in a hash map.
#[derive(Clone)]
pub struct Hashed<S, T>(pub FastMap<S, T>);

impl<S, T> Hashed<S, T> {
    /// A store with every state unseen.
    pub fn new() -> Self {
        Self(FastMap::default())
    }
}

impl<S: Clone + Default + Hash + Eq, T: Mark> Store for Hashed<S, T> {
    type State = S;
    type Mark = T;

    fn get(&self, state: &S) -> T {
        self.0.get(state).copied().unwrap_or(T::UNSEEN)
    }

    fn slot(&mut self, state: &S) -> &mut T {
        self.0.entry(state.clone()).or_insert(T::UNSEEN)
    }

    #[cfg(not(feature = "submission"))]
    fn is_blank(&self) -> bool {
        !self.0.values().any(|mark| mark.is_reached())
    }

    fn is_border(&self, state: &S) -> bool {
        let mut finder = BorderFinder { has_found: false };
        state.hash(&mut finder);
        finder.has_found
    }
}

/// Finds a cell of the border anywhere within a state. Hashing is the only way to visit its parts.
struct BorderFinder {
    has_found: bool,
}

impl Hasher for BorderFinder {
    #[inline]
    fn write(&mut self, bytes: &[u8]) {
        self.has_found |= bytes == BORDER;
    }

    fn finish(&self) -> u64 {
        0
    }
}

impl<S: Clone + Default + Hash + Eq, T: Mark> Erase for Hashed<S, T> {
    fn erase(&mut self, pops: usize) {
        erase_marks(self.0.values_mut(), pops);
        self.0.retain(|_, mark| *mark != T::UNSEEN);
        self.0.shrink_to_fit();
    }
}

/// A mark that `[]` can lend for a state that the map lacks. Generic code cannot borrow `UNSEEN`.
pub trait Lent: Mark + 'static {
    /// `&Self::UNSEEN`.
    const ABSENT: &'static Self;
}

macro_rules! lent {
    ($($kind:ty),*) => {$(
        impl Lent for $kind {
            const ABSENT: &'static Self = &Self::UNSEEN;
        }
    )*};
}
lent!(bool, u32, u64);

impl<S: Hash + Eq, T: Lent> Index<S> for Hashed<S, T> {
    type Output = T;
    fn index(&self, state: S) -> &T {
        self.0.get(&state).unwrap_or(T::ABSENT)
    }
}

impl<S: Hash + Eq, T: Lent> IndexMut<S> for Hashed<S, T> {
    fn index_mut(&mut self, state: S) -> &mut T {
        self.0.entry(state).or_insert(T::UNSEEN)
    }
}

impl<S: Debug, T: Mark + Debug> Debug for Hashed<S, T> {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let marked = self.0.iter().filter(|&(_, &mark)| mark != T::UNSEEN);
        formatter.debug_map().entries(marked).finish()
    }
}
