//! A minimum spanning tree of a directed graph, whose edges all lead away from its root.
//!
//! Each vertex takes its cheapest edge in. Where those edges close a cycle, the cycle becomes one
//! vertex, and an edge into it costs only what it adds to the edge that it would replace.
//!
//! - Known as: directed MST, directed spanning tree, Chu–Liu/Edmonds, optimum branching.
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

    /// The same by a cost of each weight.
    #[track_caller]
    pub fn arborescence_by<C: Whole>(
        &self,
        root: usize,
        cost_of: impl Fn(W) -> C,
    ) -> Option<Vec<(usize, usize, W)>> {
        assert!(self.is_directed(), "an arborescence needs `Graph::directed`");
        let (n, edges) = (self.vertex_count(), self.edge_list());
        check_index(root, n);
        let mut parts: Vec<Part> = (0..n).map(Part::new).collect();
        for (edge, &(from, to, weight)) in edges.iter().enumerate() {
            let cost = cost_of(weight).to_wide();
            assert!(cost.abs() <= 4_000_000_000_000_000_000, "the weight {} is too large", cost);
            parts[to].ways_in.push(cost as i64, (from as u32, edge as u32));
        }
        parts[root].walk = root;
        for start in 0..n {
            walk_back(&mut parts, start)?;
        }
        // An edge into a cycle replaces the choice of each part that it passes on its way in.
        let mut chosen = vec![NONE; n];
        for part in (0..parts.len()).rev() {
            let edge = parts[part].choice;
            let Some(&(_, to, _)) = edges.get(edge) else { continue };
            chosen[to] = edge;
            let mut inner = to;
            while inner != part {
                parts[inner].choice = NONE;
                inner = parts[inner].cycle;
            }
        }
        Some(chosen.into_iter().filter_map(|edge| edges.get(edge).copied()).collect())
    }
}

/// A vertex, or a cycle of earlier parts.
struct Part {
    /// The start and the index of each edge that it has not tried.
    ways_in: MergeableHeap<i64, (u32, u32)>,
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
        Self { ways_in: MergeableHeap::new(), choice: NONE, cycle: NONE, outer: index, walk: NONE }
    }
}

fn outermost(parts: &mut [Part], mut part: usize) -> usize {
    while parts[part].outer != part {
        parts[part].outer = parts[parts[part].outer].outer;
        part = parts[part].outer;
    }
    part
}

/// Follows the cheapest edges backwards, until a part that the root reaches.
fn walk_back(parts: &mut Vec<Part>, start: usize) -> Option<()> {
    let (mut here, mut path) = (start, Vec::new());
    while parts[here].walk == NONE {
        let (cost, (from, edge)) = parts[here].ways_in.pop()?;
        let before = outermost(parts, from as usize);
        if before == here {
            continue;
        }
        parts[here].ways_in.add(-cost);
        (parts[here].choice, parts[here].walk) = (edge as usize, start);
        path.push(here);
        here = before;
        if parts[before].walk == start {
            here = parts.len();
            let mut cycle = Part::new(here);
            for member in path.drain(path.iter().rposition(|&part| part == before)?..) {
                (parts[member].cycle, parts[member].outer) = (here, here);
                cycle.ways_in.append(&mut parts[member].ways_in);
            }
            parts.push(cycle);
        }
    }
    Some(())
}
