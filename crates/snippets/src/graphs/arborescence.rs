//! A minimum spanning tree of a directed graph, whose edges all lead away from its root.
//!
//! Each vertex takes its cheapest edge in. Where those edges close a cycle, the cycle becomes one
//! vertex, and an edge into it costs only what it adds to the edge that it would replace.
//!
//! - Known as: directed MST, directed spanning tree, Chu–Liu/Edmonds, optimum branching, DMST.
//! - Needs: `Graph::directed`, and integer weights within ±4 × 10¹⁸, or it panics.
//! - Time: O(m log m).
//! - Proven on: yosupo-directedmst.
//!
//! ```
//! let graph = snippets::Graph::directed(3, &[(0, 1, 9), (0, 2, 5), (1, 2, 1), (2, 1, 2)]);
//! assert_eq!(graph.arborescence(0), Some(vec![(2, 1, 2), (0, 2, 5)]));
//! assert_eq!(graph.arborescence(1), None);
//! ```

use super::bounds::check_index;
use super::graph::Graph;
use super::groups::IndexGroups;
use super::mergeable_heap::MergeableHeap;
use super::whole::Whole;

const NONE: usize = usize::MAX;

impl<W: Copy + Default> Graph<W> {
    /// The edge into each vertex but the root, in their order. It is `None` if one is out of reach.
    #[track_caller]
    pub fn arborescence(&self, root: usize) -> Option<Vec<(usize, usize, W)>>
    where
        W: Whole,
    {
        self.arborescence_by(root, |weight| weight)
    }

    /// Like `arborescence`, but a closure gives the cost of each weight.
    #[track_caller]
    pub fn arborescence_by<C: Whole>(
        &self,
        root: usize,
        cost_of: impl Fn(W) -> C,
    ) -> Option<Vec<(usize, usize, W)>> {
        assert!(self.is_directed(), "an arborescence needs `Graph::directed`");
        let (n, edges) = (self.vertex_count(), self.edge_list());
        check_index(root, n);
        let mut costs = Vec::new();
        for &(from, _, weight) in &edges {
            let cost = cost_of(weight).to_wide();
            assert!(cost.abs() <= 4_000_000_000_000_000_000, "the weight {} is too large", cost);
            costs.push((from, cost as i64));
        }
        let ends: Vec<usize> = edges.iter().map(|edge| edge.1).collect();
        let (ways_in, parts) = (IndexGroups::by_label(&ends, n), (0..n).map(Part::new).collect());
        let mut contraction = Contraction { edges: costs, ways_in, parts, heaps: Vec::new() };
        contraction.parts[root].walk = root;
        for start in 0..n {
            contraction.walk_back(start)?;
        }
        // An edge into a cycle replaces the choice of each part that it passes on its way in.
        let (mut parts, mut chosen) = (contraction.parts, vec![NONE; n]);
        for part in (0..parts.len()).rev() {
            let edge = parts[part].choice;
            if edge == NONE {
                continue;
            }
            let mut inner = ends[edge];
            chosen[inner] = edge;
            while inner != part {
                parts[inner].choice = NONE;
                inner = parts[inner].cycle;
            }
        }
        Some(chosen.into_iter().filter(|&edge| edge != NONE).map(|edge| edges[edge]).collect())
    }
}

/// A vertex, or a cycle of earlier parts.
struct Part {
    /// The edge that it took.
    choice: usize,
    /// The part that it went into.
    cycle: usize,
    /// A link towards the outermost part around it, as in disjoint sets.
    outer: usize,
    /// The start of the walk that came to it.
    walk: usize,
}

impl Part {
    fn new(index: usize) -> Self {
        Self { choice: NONE, cycle: NONE, outer: index, walk: NONE }
    }
}

struct Contraction {
    /// The start and the cost of each edge.
    edges: Vec<(usize, i64)>,
    /// The edges into each vertex.
    ways_in: IndexGroups,
    /// The vertices, and then the cycles.
    parts: Vec<Part>,
    /// For each cycle, the edges into it that it has not tried.
    heaps: Vec<MergeableHeap<i64, usize>>,
}

impl Contraction {
    /// Follows the cheapest edges backwards, until a part that the root reaches.
    fn walk_back(&mut self, start: usize) -> Option<()> {
        // Each part of the walk, with the cost of its choice.
        let (mut here, mut path) = (start, Vec::new());
        while self.parts[here].walk == NONE {
            let (cost, edge) = self.cheapest_way_in(here)?;
            let before = self.outermost(self.edges[edge].0);
            if before == here {
                continue;
            }
            (self.parts[here].choice, self.parts[here].walk) = (edge, start);
            path.push((here, cost));
            here = before;
            if self.parts[before].walk == start {
                let first = path.iter().rposition(|&(part, _)| part == before).unwrap();
                here = self.contract(path.drain(first..));
            }
        }
        Some(())
    }

    fn cheapest_way_in(&mut self, part: usize) -> Option<(i64, usize)> {
        if let Some(cycle) = part.checked_sub(self.ways_in.len()) {
            return self.heaps[cycle].pop();
        }
        let from_others = self.ways_in[part].iter().filter(|&&edge| self.edges[edge].0 != part);
        from_others.map(|&edge| (self.edges[edge].1, edge)).min()
    }

    fn contract(&mut self, members: impl Iterator<Item = (usize, i64)>) -> usize {
        let (cycle, mut heap) = (self.parts.len(), MergeableHeap::new());
        for (member, paid) in members {
            (self.parts[member].cycle, self.parts[member].outer) = (cycle, cycle);
            if let Some(inner) = member.checked_sub(self.ways_in.len()) {
                self.heaps[inner].add(-paid);
                heap.append(&mut self.heaps[inner]);
            } else {
                let others =
                    self.ways_in[member].iter().filter(|&&edge| self.edges[edge].0 != member);
                others.for_each(|&edge| heap.push(self.edges[edge].1 - paid, edge));
            }
        }
        self.parts.push(Part::new(cycle));
        self.heaps.push(heap);
        cycle
    }

    fn outermost(&mut self, mut part: usize) -> usize {
        while self.parts[part].outer != part {
            self.parts[part].outer = self.parts[self.parts[part].outer].outer;
            part = self.parts[part].outer;
        }
        part
    }
}
