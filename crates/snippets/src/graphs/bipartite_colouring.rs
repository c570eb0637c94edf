//! Colours the edges of a bipartite graph with the fewest colours, so that no two at a vertex agree.
//!
//! That is as many colours as the highest degree. An edge leads from a left vertex to a right one,
//! and each side may be numbered from 0, as in `matching`.
//!
//! The graph is first made regular. Then an even degree is halved, and an odd one loses a matching.
//!
//! - Known as: bipartite edge coloring, König's edge colouring, timetable.
//! - Needs: `Graph::directed`, or it panics. Edges may be parallel.
//! - Time: O(m log m), and for each of the log m levels at most that of a matching.
//! - Proven on: yosupo-bipartite-edge-coloring.
//!
//! ```
//! let graph = snippets::Graph::directed(2, &[(0, 0, 'a'), (0, 1, 'b'), (1, 0, 'c')]);
//! let mut colours = graph.bipartite_edge_colouring();
//! colours.sort_by_key(Vec::len);
//! assert_eq!(colours, [vec![(0, 0, 'a')], vec![(0, 1, 'b'), (1, 0, 'c')]]);
//! ```

use super::graph::Graph;

/// Its left and right end in the regular graph, and its index. Those of the fillers come last.
type Edge = (usize, usize, usize);

impl<W: Copy + Default> Graph<W> {
    /// The edges of each colour, as `(left, right, weight)`.
    #[track_caller]
    pub fn bipartite_edge_colouring(&self) -> Vec<Vec<(usize, usize, W)>> {
        assert!(
            self.is_directed(),
            "a bipartite colouring needs `Graph::directed`, from left to right"
        );
        let edges = self.edge_list();
        let mut degrees = [vec![0; self.vertex_count()], vec![0; self.vertex_count()]];
        for &(left, right, _) in &edges {
            degrees[0][left] += 1;
            degrees[1][right] += 1;
        }
        let Some(&degree) = degrees.iter().flatten().max().filter(|&&degree| degree > 0) else {
            return Vec::new();
        };
        let [lefts, rights] = degrees.map(|degrees| Side::packed(&degrees, degree));
        let n = lefts.loads.len().max(rights.loads.len());
        let given = edges.iter().map(|edge| (lefts.bins[edge.0], rights.bins[edge.1]));
        let fillers = lefts.gaps(n, degree).zip(rights.gaps(n, degree));
        let regular = given.chain(fillers).zip(0..).map(|((left, right), at)| (left, right, at));

        let mut colours = Vec::new();
        let mut waiting: Vec<Vec<Edge>> = vec![regular.collect()];
        while let Some(part) = waiting.pop() {
            match part.len() / n {
                1 => colours
                    .push(part.iter().filter_map(|edge| edges.get(edge.2)).copied().collect()),
                degree if degree % 2 == 0 => waiting.extend(halves(&part, n)),
                _ => waiting.extend(matched_and_rest(part, n)),
            }
        }
        colours
    }
}

/// The vertices of one side, packed into bins that act as vertices. Few fillers then make it regular.
struct Side {
    bins: Vec<usize>,
    loads: Vec<usize>,
}

impl Side {
    fn packed(degrees: &[usize], limit: usize) -> Self {
        let mut side = Self { bins: Vec::new(), loads: Vec::new() };
        for &degree in degrees {
            match side.loads.last_mut() {
                Some(load) if *load + degree <= limit => *load += degree,
                _ => side.loads.push(degree),
            }
            side.bins.push(side.loads.len() - 1);
        }
        side
    }

    /// Each of n bins, once for each edge that it lacks.
    fn gaps(&self, n: usize, degree: usize) -> impl Iterator<Item = usize> + '_ {
        let load = move |bin: usize| self.loads.get(bin).copied().unwrap_or(0);
        (0..n).flat_map(move |bin| (load(bin)..degree).map(move |_| bin))
    }
}

/// Pairs the edges at each vertex. The pairs form even cycles, whose edges go to each half in turn.
fn halves(edges: &[Edge], n: usize) -> [Vec<Edge>; 2] {
    let mut partners = vec![[0; 2]; edges.len()];
    let mut unpaired: Vec<[Option<usize>; 2]> = vec![[None; 2]; n];
    for (edge, &(left, right, _)) in edges.iter().enumerate() {
        for (side, vertex) in [(0, left), (1, right)] {
            match unpaired[vertex][side].take() {
                Some(other) => (partners[edge][side], partners[other][side]) = (other, edge),
                None => unpaired[vertex][side] = Some(edge),
            }
        }
    }
    let (mut halves, mut is_placed) = ([Vec::new(), Vec::new()], vec![false; edges.len()]);
    for start in 0..edges.len() {
        let (mut edge, mut side) = (start, 0);
        while !std::mem::replace(&mut is_placed[edge], true) {
            halves[side].push(edges[edge]);
            (edge, side) = (partners[edge][side], 1 - side);
        }
    }
    halves
}

/// A regular bipartite graph always has a perfect matching.
fn matched_and_rest(edges: Vec<Edge>, n: usize) -> [Vec<Edge>; 2] {
    let (matching, mut is_served) = (Graph::directed(n, &edges).matching(), vec![false; n]);
    let (matched, rest) = edges.into_iter().partition(|&(left, right, _)| {
        matching.right_of(left) == Some(right) && !std::mem::replace(&mut is_served[left], true)
    });
    [matched, rest]
}
