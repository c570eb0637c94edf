//! A maximum matching of a bipartite graph, and a minimum vertex cover.
//!
//! An edge leads from a left vertex to a right one. Each side may be numbered from 0, in a graph
//! with as many vertices as the larger side.
//!
//! - Known as: bipartite matching, Hopcroft–Karp, Kuhn, König, independent set, path cover.
//! - Needs: `Graph::directed`, or it panics.
//! - Time: O((n + m) √n).
//! - Proven on: yosupo-bipartitematching.
//!
//! ```
//! let matching = snippets::Graph::directed(2, &[(0, 0), (0, 1), (1, 0)]).matching();
//! assert_eq!(matching.pairs(), [(0, 1), (1, 0)]);
//! assert_eq!((matching.right_of(0), matching.left_of(0)), (Some(1), Some(1)));
//! ```

use super::bounds::check_index;
use super::graph::Graph;
use std::fmt::{self, Debug};

const NONE: u32 = u32::MAX;

/// Edges of which no two share a vertex.
#[derive(Clone)]
pub struct Matching {
    right_of: Vec<u32>,
    left_of: Vec<u32>,
    /// For each left vertex, how many matched edges lie between a free one and it, or `NONE`.
    depths: Vec<u32>,
}

impl<W: Copy + Default> Graph<W> {
    /// A matching with the most edges.
    #[track_caller]
    pub fn matching(&self) -> Matching {
        assert!(self.is_directed(), "a matching needs `Graph::directed`, from left to right");
        let none = vec![NONE; self.vertex_count()];
        let mut matching = Matching { right_of: none.clone(), left_of: none.clone(), depths: none };
        while matching.measure_depths(self) {
            matching.augment(self);
        }
        matching
    }
}

impl Matching {
    /// Searches from all free left vertices, and tells whether that reaches a free right one.
    fn measure_depths<W: Copy + Default>(&mut self, graph: &Graph<W>) -> bool {
        let mut queue = self.free_lefts();
        self.depths.fill(NONE);
        for &left in &queue {
            self.depths[left] = 0;
        }
        let mut can_grow = false;
        let mut head = 0;
        while let Some(&left) = queue.get(head) {
            head += 1;
            for right in graph.neighbours(left) {
                let rival = self.left_of[right];
                if rival == NONE {
                    can_grow = true;
                } else if self.depths[rival as usize] == NONE {
                    self.depths[rival as usize] = self.depths[left] + 1;
                    queue.push(rival as usize);
                }
            }
        }
        can_grow
    }

    /// Flips paths that share no vertex, and whose depths rise by one at each step.
    fn augment<W: Copy + Default>(&mut self, graph: &Graph<W>) {
        let mut path = Vec::new();
        for start in self.free_lefts() {
            path.push((start, graph.neighbours(start)));
            while let Some((_, rights)) = path.last_mut() {
                let Some(mut right) = rights.next() else {
                    path.pop();
                    continue;
                };
                let (rival, next_depth) = (self.left_of[right], path.len() as u32);
                if rival == NONE {
                    while let Some((left, _)) = path.pop() {
                        let freed = self.right_of[left] as usize;
                        self.left_of[right] = left as u32;
                        self.right_of[left] = right as u32;
                        right = freed;
                    }
                } else if self.depths[rival as usize] == next_depth {
                    self.depths[rival as usize] = NONE;
                    path.push((rival as usize, graph.neighbours(rival as usize)));
                }
            }
        }
    }

    fn free_lefts(&self) -> Vec<usize> {
        (0..self.right_of.len()).filter(|&left| self.right_of[left] == NONE).collect()
    }

    /// The partner of a left vertex.
    #[track_caller]
    pub fn right_of(&self, left: usize) -> Option<usize> {
        partner(&self.right_of, left)
    }

    /// The partner of a right vertex.
    #[track_caller]
    pub fn left_of(&self, right: usize) -> Option<usize> {
        partner(&self.left_of, right)
    }

    /// The number of matched edges.
    pub fn len(&self) -> usize {
        self.right_of.len() - self.free_lefts().len()
    }

    /// Whether there are none.
    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    /// Each matched edge as `(left, right)`, ascending.
    pub fn pairs(&self) -> Vec<(usize, usize)> {
        (0..self.right_of.len()).filter_map(|left| Some((left, self.right_of(left)?))).collect()
    }

    /// The fewest left and right vertices that touch every edge. The others are independent.
    pub fn vertex_cover(&self) -> (Vec<usize>, Vec<usize>) {
        let (mut lefts, mut rights) = (Vec::new(), Vec::new());
        for (left, right) in self.pairs() {
            if self.depths[left] == NONE {
                lefts.push(left);
            } else {
                rights.push(right);
            }
        }
        (lefts, rights)
    }
}

#[track_caller]
fn partner(partners: &[u32], vertex: usize) -> Option<usize> {
    check_index(vertex, partners.len());
    (partners[vertex] != NONE).then_some(partners[vertex] as usize)
}

impl Debug for Matching {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        self.pairs().fmt(formatter)
    }
}
