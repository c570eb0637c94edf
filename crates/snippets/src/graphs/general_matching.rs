//! A maximum matching of any undirected graph. For a bipartite one, `matching` is faster.
//!
//! A search grows a tree of alternating paths from a free vertex. An edge between two of its *even*
//! vertices closes an odd cycle, a *blossom*, all of whose vertices become even.
//!
//! - Known as: blossom algorithm, Edmonds, Gabow.
//! - Needs: `Graph::undirected`, or it panics. Loops do not count.
//! - Time: O(nm + n³) at worst, and usually far less.
//! - Proven on: yosupo-general-matching.
//!
//! ```
//! let graph = snippets::Graph::undirected(4, &[(0, 1), (1, 2), (2, 0), (1, 3)]);
//! assert_eq!(graph.general_matching(), [(0, 2), (1, 3)]);
//! ```

use super::graph::Graph;

const NONE: usize = usize::MAX;

#[derive(Clone, Copy, PartialEq)]
enum Label {
    Unseen,
    Even,
    Odd,
    /// It was in a search that failed, and no later path can use it.
    Spent,
}

struct Search {
    partners: Vec<usize>,
    labels: Vec<Label>,
    /// Where the alternating path to the root goes on from a vertex, after a matched edge led there.
    ways_back: Vec<usize>,
    /// A link towards the base of the vertex's blossom, as in disjoint sets.
    bases: Vec<usize>,
    /// The blossom, by its number, on whose climb a base was last passed.
    passed_in: Vec<usize>,
    blossoms: usize,
    /// The even vertices, in the order in which their edges are tried.
    queue: Vec<usize>,
}

impl<W: Copy + Default> Graph<W> {
    /// The most edges of which no two share a vertex, as ascending pairs.
    #[track_caller]
    pub fn general_matching(&self) -> Vec<(usize, usize)> {
        assert!(!self.is_directed(), "a general matching needs `Graph::undirected`");
        let n = self.vertex_count();
        let mut search = Search {
            partners: vec![NONE; n],
            labels: vec![Label::Unseen; n],
            ways_back: vec![NONE; n],
            bases: (0..n).collect(),
            passed_in: vec![0; n],
            blossoms: 0,
            queue: Vec::new(),
        };
        for root in 0..n {
            if search.partners[root] == NONE {
                let free_end = search.grow(self, root);
                search.clear(if free_end.is_some() { Label::Unseen } else { Label::Spent });
                search.augment(free_end.unwrap_or(NONE));
            }
        }
        search.partners.into_iter().enumerate().filter(|&(a, b)| a < b && b != NONE).collect()
    }
}

impl Search {
    /// Another free vertex that an alternating path reaches, if there is one.
    fn grow<W: Copy + Default>(&mut self, graph: &Graph<W>, root: usize) -> Option<usize> {
        self.make_even(root);
        let mut head = 0;
        while let Some(&here) = self.queue.get(head) {
            head += 1;
            for next in graph.neighbours(here) {
                if self.labels[next] == Label::Unseen {
                    self.ways_back[next] = here;
                    if self.partners[next] == NONE {
                        return Some(next);
                    }
                    self.labels[next] = Label::Odd;
                    self.make_even(self.partners[next]);
                } else if self.labels[next] == Label::Even && self.base(here) != self.base(next) {
                    let base = self.common_base(here, next);
                    self.shrink(here, next, base);
                    self.shrink(next, here, base);
                }
            }
        }
        None
    }

    fn make_even(&mut self, vertex: usize) {
        self.labels[vertex] = Label::Even;
        self.queue.push(vertex);
    }

    fn base(&mut self, mut vertex: usize) -> usize {
        while self.bases[vertex] != vertex {
            self.bases[vertex] = self.bases[self.bases[vertex]];
            vertex = self.bases[vertex];
        }
        vertex
    }

    /// Where the paths from two even vertices to the root meet. They climb in turn.
    fn common_base(&mut self, mut climber: usize, mut other: usize) -> usize {
        self.blossoms += 1;
        loop {
            if climber != NONE {
                let base = self.base(climber);
                if std::mem::replace(&mut self.passed_in[base], self.blossoms) == self.blossoms {
                    return base;
                }
                let partner = self.partners[base];
                climber = if partner == NONE { NONE } else { self.ways_back[partner] };
            }
            std::mem::swap(&mut climber, &mut other);
        }
    }

    /// Adds one side of a blossom to it: the path from `even` up to the base.
    fn shrink(&mut self, mut even: usize, mut across: usize, base: usize) {
        while self.base(even) != base {
            self.ways_back[even] = across;
            across = self.partners[even];
            if self.labels[across] == Label::Odd {
                self.make_even(across);
            }
            for vertex in [even, across] {
                if self.bases[vertex] == vertex {
                    self.bases[vertex] = base;
                }
            }
            even = self.ways_back[across];
        }
    }

    /// Gives all vertices of the search this label, and undoes its blossoms.
    fn clear(&mut self, label: Label) {
        for even in self.queue.drain(..) {
            (self.labels[even], self.bases[even]) = (label, even);
            if self.partners[even] != NONE {
                self.labels[self.partners[even]] = label;
            }
        }
    }

    /// Swaps the matched and the other edges on the path from a free vertex to the root.
    fn augment(&mut self, mut free: usize) {
        while free != NONE {
            let partner = self.ways_back[free];
            self.partners[free] = partner;
            free = std::mem::replace(&mut self.partners[partner], free);
        }
    }
}
