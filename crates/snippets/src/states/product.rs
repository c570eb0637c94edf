//! Product states, such as cell × mask, numbered densely with no index arithmetic.
//!
//! - Known as: layered graph, extended states, cell and keys.
//! - Needs: each part inside its own space. One outside it panics.
//! - Time: O(1) an access.
//! - Proven on: leetcode-1263, luogu-p4011, kattis-rainbowroadrace.
//!
//! ```
//! let mut best = snippets::Dense::filled(snippets::Product(10, 1 << 3), 0);
//! best[(9, 0b101)] = 4;
//! assert_eq!(best.values.len(), 80);
//! ```

use super::dense::Space;

/// The space of pairs.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Product<A, B>(pub A, pub B);

impl<A: Space, B: Space> Space for Product<A, B> {
    type State = (A::State, B::State);

    fn size(self) -> usize {
        self.0.size() * self.1.size()
    }

    fn number(self, (a, b): Self::State) -> usize {
        let (place, size) = (self.1.number(b), self.1.size());
        assert!(place < size, "a part of a state, {}, is outside its space 0..{}", place, size);
        self.0.number(a) * size + place
    }

    fn can_number(self, (a, b): Self::State) -> bool {
        holds(self.0, a) && holds(self.1, b)
    }

    fn is_border(self, (a, b): Self::State) -> bool {
        self.0.is_border(a) || self.1.is_border(b)
    }
}

fn holds<S: Space>(space: S, state: S::State) -> bool {
    space.can_number(state) && space.number(state) < space.size()
}

/// The space of triples.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Product3<A, B, C>(pub A, pub B, pub C);

impl<A, B, C> Product3<A, B, C> {
    fn nested(self) -> Product<Product<A, B>, C> {
        Product(Product(self.0, self.1), self.2)
    }
}

impl<A: Space, B: Space, C: Space> Space for Product3<A, B, C> {
    type State = (A::State, B::State, C::State);

    fn size(self) -> usize {
        self.nested().size()
    }

    fn number(self, (a, b, c): Self::State) -> usize {
        self.nested().number(((a, b), c))
    }

    fn can_number(self, (a, b, c): Self::State) -> bool {
        self.nested().can_number(((a, b), c))
    }

    fn is_border(self, (a, b, c): Self::State) -> bool {
        self.nested().is_border(((a, b), c))
    }
}
