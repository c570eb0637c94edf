//! A maximum matching of a bipartite graph, and a minimum vertex cover.
//!
//! An edge leads from a left vertex to a right one. Each side may be numbered from 0, in a graph
//! with as many vertices as the larger side.
//!
//! A free left vertex takes the neighbour that seems nearest to a free right one, and so may free
//! another. A search now and then makes those distances exact.
//!
//! - Known as: bipartite matching, push-relabel, Hopcroft–Karp, Kuhn, König, independent set,
//!   path cover.
//! - Needs: `Graph::directed`, or it panics.
//! - Time: O(nm) at worst, and usually well below the O(m √n) of Hopcroft and Karp.
//! - Proven on: yosupo-bipartitematching.
//!
//! ```
//! let matching = snippets::Graph::directed(2, &[(0, 0), (0, 1), (1, 0)]).matching();
//! assert_eq!(matching.pairs(), [(0, 1), (1, 0)]);
//! assert_eq!((matching.right_of(0), matching.left_of(0)), (Some(1), Some(1)));
//! ```

use super::bounds::check_index;
use super::graph::Graph;
use std::collections::VecDeque;
use std::fmt::{self, Debug};

const NONE: u32 = u32::MAX;

/// Edges of which no two share a vertex.
#[derive(Clone)]
pub struct Matching {
    right_of: Vec<u32>,
    left_of: Vec<u32>,
    /// For each right vertex, at most the number of matched edges on its way to a free one.
    /// It is `NONE` if there is no such way.
    distances: Vec<u32>,
}

impl<W: Copy + Default> Graph<W> {
    /// A matching with the most edges.
    #[track_caller]
    pub fn matching(&self) -> Matching {
        assert!(self.is_directed(), "a matching needs `Graph::directed`, from left to right");
        let (n, reversed) = (self.vertex_count(), self.reversed());
        let mut matching =
            Matching { right_of: vec![NONE; n], left_of: vec![NONE; n], distances: vec![0; n] };
        let size: usize = (0..n).map(|left| 1 + self.neighbours(left).count()).sum();
        let mut free_lefts: VecDeque<usize> = (0..n).collect();
        while !free_lefts.is_empty() {
            // The pushes between two searches take about as long as one of those.
            let mut work = 0;
            while work < size {
                let Some(left) = free_lefts.pop_front() else { break };
                free_lefts.extend(matching.push(self, left));
                work += 1 + self.neighbours(left).count();
            }
            matching.measure_distances(&reversed);
        }
        matching
    }
}

impl Matching {
    /// Matches a free left vertex if that can be of use, and gives the one that it displaces.
    fn push<W: Copy + Default>(&mut self, graph: &Graph<W>, left: usize) -> Option<usize> {
        // The nearest neighbour, its distance, and that of the next nearest.
        let (mut right, mut least, mut second) = (0, NONE, NONE);
        for neighbour in graph.neighbours(left) {
            let distance = self.distances[neighbour];
            second = second.min(distance.max(least));
            if distance < least {
                (right, least) = (neighbour, distance);
            }
        }
        if least as usize >= self.distances.len() {
            return None;
        }
        // The way from that neighbour now leads through this vertex to another of its neighbours.
        self.distances[right] = second.saturating_add(1);
        let displaced = self.left_of(right);
        if let Some(displaced) = displaced {
            self.right_of[displaced] = NONE;
        }
        (self.left_of[right], self.right_of[left]) = (left as u32, right as u32);
        displaced
    }

    /// Searches from all free right vertices.
    fn measure_distances<W: Copy + Default>(&mut self, reversed: &Graph<W>) {
        let mut queue = Vec::new();
        for (right, &left) in self.left_of.iter().enumerate() {
            self.distances[right] = if left == NONE { 0 } else { NONE };
            queue.extend((left == NONE).then_some(right));
        }
        let mut head = 0;
        while let Some(&right) = queue.get(head) {
            head += 1;
            for left in reversed.neighbours(right) {
                let next = self.right_of[left];
                if next != NONE && self.distances[next as usize] == NONE {
                    self.distances[next as usize] = self.distances[right] + 1;
                    queue.push(next as usize);
                }
            }
        }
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
        self.right_of.iter().filter(|&&right| right != NONE).count()
    }

    /// Whether there are none.
    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    /// Each matched edge as `(left, right)`, ascending.
    pub fn pairs(&self) -> Vec<(usize, usize)> {
        (0..self.right_of.len()).filter_map(|left| Some((left, self.right_of(left)?))).collect()
    }

    /// The fewest lefts and rights that touch every edge, ascending. The others are independent.
    pub fn vertex_cover(&self) -> (Vec<usize>, Vec<usize>) {
        let (mut lefts, mut rights) = (Vec::new(), Vec::new());
        for (left, right) in self.pairs() {
            if self.distances[right] != NONE {
                lefts.push(left);
            } else {
                rights.push(right);
            }
        }
        rights.sort_unstable();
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
