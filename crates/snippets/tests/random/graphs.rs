//! Graph algorithms on small graphs with loops and parallel edges, against exhaustive search.

use crate::{for_seeds, on_a_small_stack, on_both_paths};
use snippets::{assignment, next_permutation, numbered, set_bits, FunctionalGraph, Graph, Rng};
use std::collections::BTreeSet;

type Edges = Vec<(usize, usize, i64)>;

fn random_graph(rng: &mut Rng, most_edges: usize) -> (usize, Edges) {
    let (n, m) = (rng.range(1..=6), rng.range(0..=most_edges));
    (n, (0..m).map(|_| (rng.below(n), rng.below(n), rng.signed(-2..=6))).collect())
}

/// The least vertex of each one's component.
fn labels(n: usize, edges: impl Iterator<Item = (usize, usize, i64)> + Clone) -> Vec<usize> {
    let mut labels = Vec::from_iter(0..n);
    for (a, b, _) in (0..n).flat_map(|_| edges.clone()) {
        let least = labels[a].min(labels[b]);
        (labels[a], labels[b]) = (least, least);
    }
    labels
}

fn count(labels: &[usize]) -> usize {
    BTreeSet::from_iter(labels).len()
}

fn orders(n: usize) -> impl Iterator<Item = Vec<usize>> {
    std::iter::successors(Some(Vec::from_iter(0..n)), |last| {
        let mut next = last.clone();
        next_permutation(&mut next).then_some(next)
    })
}

fn subsets(edges: &Edges) -> impl Iterator<Item = Edges> + '_ {
    (0..1 << edges.len()).map(|mask| set_bits(mask).map(|at| edges[at]).collect())
}

#[test]
fn a_graph_lists_each_edge_once() {
    for_seeds(200, |rng| {
        let (n, edges) = random_graph(rng, 9);
        let mut listed = Graph::undirected(n, &numbered(&edges)).reversed().edge_list();
        listed.sort_by_key(|edge| edge.2);
        let ascending = numbered(&edges).into_iter().map(|(a, b, at)| (a.min(b), a.max(b), at));
        assert_eq!(listed, Vec::from_iter(ascending));
    });
}

#[test]
fn there_is_an_order_or_a_cycle() {
    for_seeds(300, |rng| {
        let (n, edges) = random_graph(rng, 5);
        let leads_forwards = |order: &Vec<usize>| {
            let place = |vertex| order.iter().position(|&other| other == vertex).unwrap();
            order.len() == n && edges.iter().all(|&(a, b, _)| place(a) < place(b))
        };
        let graph = Graph::directed(n, &numbered(&edges));
        assert_eq!(graph.smallest_topological_order().ok(), orders(n).find(leads_forwards));
        assert_eq!(graph.smallest_topological_order().err(), graph.topological_order().err());
        match graph.topological_order() {
            Ok(order) => assert!(leads_forwards(&order) && count(&order) == n),
            Err(cycle) => {
                assert_eq!(count(&Vec::from_iter(cycle.iter().map(|it| it.0))), cycle.len().max(1));
                for (&(from, index), &(to, _)) in cycle.iter().zip(cycle.iter().cycle().skip(1)) {
                    assert_eq!((edges[index].0, edges[index].1), (from, to));
                }
            }
        }
    });
}

#[test]
fn no_spanning_forest_is_lighter() {
    for_seeds(150, |rng| {
        let (n, edges) = random_graph(rng, 7);
        let whole = labels(n, edges.iter().copied());
        let spans = |some: &Edges| {
            some.len() + count(&whole) == n && labels(n, some.iter().copied()) == whole
        };
        let weight = |some: Edges| some.iter().map(|edge| edge.2).sum::<i64>();
        let forest = Graph::undirected(n, &edges).spanning_forest();
        assert!(spans(&forest));
        assert_eq!(Some(weight(forest)), subsets(&edges).filter(spans).map(weight).min());
    });
}

#[test]
fn cuts_are_what_removal_shows() {
    for_seeds(500, |rng| {
        let (n, edges) = random_graph(rng, 8);
        let without = |is_gone: &dyn Fn(usize) -> bool| {
            labels(n, (0..edges.len()).filter(|&at| !is_gone(at)).map(|at| edges[at]))
        };
        let whole = count(&without(&|_| false));
        let is_bridge = |edge: usize| count(&without(&|at| at == edge)) > whole;
        let is_cut = |&vertex: &usize| {
            count(&without(&|at| edges[at].0 == vertex || edges[at].1 == vertex)) > whole + 1
        };
        let cuts = Graph::undirected(n, &numbered(&edges)).cuts();
        let mut bridges = Vec::from_iter(cuts.bridges.iter().map(|bridge| bridge.2));
        bridges.sort();
        assert_eq!(bridges, Vec::from_iter((0..edges.len()).filter(|&at| is_bridge(at))));
        assert_eq!(cuts.vertices, Vec::from_iter((0..n).filter(is_cut)));
        let groups = cuts.groups();
        let least = Vec::from_iter(cuts.component.iter().map(|&component| groups[component][0]));
        assert_eq!((cuts.count, &least), (count(&least), &without(&is_bridge)));
    });
}

#[test]
fn a_trail_is_found_wherever_one_exists() {
    for_seeds(600, |rng| {
        let ((n, edges), is_directed) = (random_graph(rng, 5), rng.percent(50));
        let step = |here: usize, &index: &usize| match edges[index] {
            (a, b, _) if a == here => Some(b),
            (a, b, _) if b == here && !is_directed => Some(a),
            _ => None,
        };
        let can_start =
            |start| orders(edges.len()).any(|it| it.iter().try_fold(start, step).is_some());
        let build = if is_directed { Graph::directed } else { Graph::undirected };
        let graph = build(n, &numbered(&edges));
        assert_eq!(graph.euler_trail().is_some(), (0..n).any(can_start));
        for start in 0..n {
            let trail = graph.euler_trail_from(start);
            assert_eq!(trail.as_ref().map(|it| it.vertices[0]), can_start(start).then_some(start));
            let Some(trail) = trail else { continue };
            assert_eq!([count(&trail.weights), trail.vertices.len() - 1], [edges.len(); 2]);
            for (pair, index) in trail.vertices.windows(2).zip(&trail.weights) {
                assert_eq!(step(pair[0], index), Some(pair[1]));
            }
        }
    });
}

#[test]
fn a_matching_is_as_large_as_a_cover() {
    for_seeds(300, |rng| {
        let n = rng.range(1..=30);
        let edges = Vec::from_iter((0..rng.below(3 * n)).map(|_| (rng.below(n), rng.below(n))));
        let matching = Graph::directed(n, &edges).matching();
        let (pairs, (lefts, rights)) = (matching.pairs(), matching.vertex_cover());
        assert!(pairs
            .iter()
            .all(|&(a, b)| edges.contains(&(a, b)) && matching.left_of(b) == Some(a)));
        // No matching is larger than any cover, so this proves both.
        assert!(edges.iter().all(|(a, b)| lefts.contains(a) || rights.contains(b)));
        assert_eq!([pairs.len(), matching.len()], [lefts.len() + rights.len(); 2]);
        assert!([lefts, rights].iter().all(|side| side.windows(2).all(|two| two[0] < two[1])));
    });
}

#[test]
fn no_assignment_is_cheaper() {
    for_seeds(300, |rng| {
        let (width, size) = (rng.range(0..=6), rng.pick(&[1, 20, (1 << 61) / 6]));
        let height = rng.range(0..=width);
        let row = |_| Vec::from_iter((0..width).map(|_| rng.signed(-size..=size)));
        let costs = Vec::from_iter((0..height).map(row));
        let cost = |cols: Vec<usize>| costs.iter().zip(cols).map(|(row, col)| row[col]).sum();
        let (total, cols) = assignment(&costs);
        assert_eq!(Some(total), orders(width).map(cost).min());
        assert_eq!((count(&cols), cost(cols)), (height, total));
    });
}

#[test]
fn all_pairs_match_bellman_and_ford() {
    let from = |source: usize, n: usize, edges: &[(usize, usize, i64)], rounds: usize| {
        let mut best = Vec::from_iter((0..n).map(|vertex| (vertex == source).then_some(0)));
        for &(a, b, weight) in (0..rounds).flat_map(|_| edges) {
            best[b] = best[b].into_iter().chain(best[a].map(|so_far| so_far + weight)).min();
        }
        best
    };
    on_both_paths(|| {
        for_seeds(300, |rng| {
            let ((n, mut edges), is_directed) = (random_graph(rng, 7), rng.percent(70));
            let scale = rng.pick(&[1, (1 << 60) / 36]);
            edges.iter_mut().for_each(|edge| edge.2 *= scale);
            let back =
                edges.iter().filter(|_| !is_directed).map(|&(a, b, weight)| (b, a, weight / scale));
            let small = edges.iter().map(|&(a, b, weight)| (a, b, weight / scale));
            let all = Vec::from_iter(small.chain(back));
            let settles =
                (0..n).all(|source| from(source, n, &all, n) == from(source, n, &all, 2 * n));
            let build = if is_directed { Graph::directed } else { Graph::undirected };
            assert_eq!(build(n, &edges).all_pairs().is_some(), settles);
            if settles {
                let (early, late) = edges.split_at(rng.range(0..=edges.len()));
                let build = if is_directed { Graph::directed } else { Graph::undirected };
                let mut pairs = build(n, early).all_pairs().unwrap();
                late.iter().for_each(|&(a, b, weight)| pairs.add_edge(a, b, weight));
                for source in 0..n {
                    let best = from(source, n, &all, n).into_iter().map(|it| Some(it? * scale));
                    assert!((0..n).map(|to| pairs.distance(source, to)).eq(best));
                }
            }
        });
    });
}

#[test]
fn two_colours_do_where_any_split_does() {
    for_seeds(300, |rng| {
        let (n, edges) = random_graph(rng, 5);
        let parts = |mask: usize| edges.iter().all(|&(a, b, _)| (mask >> a ^ mask >> b) & 1 == 1);
        let colours = Graph::undirected(n, &edges).two_colouring();
        assert_eq!(colours.is_some(), (0..1 << n).any(parts));
        assert!(colours.iter().all(|colours| parts((0..n).map(|at| colours[at] << at).sum())));
    });
}

#[test]
fn a_jump_is_many_steps() {
    assert!(FunctionalGraph::new(&[]).cycles().is_empty());
    for_seeds(200, |rng| {
        let (n, reach) = (rng.range(1..=20), rng.pick(&[1, 3, 20]));
        let next = Vec::from_iter((0..n).map(|at| (at + rng.range(1..=reach)).min(n + 1) % n));
        let (graph, start) = (FunctionalGraph::new(&next), rng.below(n));
        let walk =
            Vec::from_iter(std::iter::successors(Some(start), |&at| Some(next[at])).take(60));
        assert_eq!(Vec::from_iter((0..60).map(|steps| graph.jump(start, steps))), walk);
        let cycle = graph.cycle_of(start);
        assert_eq!(BTreeSet::from_iter(cycle), BTreeSet::from_iter(&walk[20..]));
        assert_eq!(
            walk.iter().position(|at| cycle.contains(at)),
            Some(graph.steps_to_cycle(start))
        );
        let far = 20 + (u64::MAX - 20) % cycle.len() as u64;
        assert_eq!(graph.jump(start, u64::MAX), walk[far as usize]);
    });
}

#[test]
fn a_long_path_needs_no_deep_stack() {
    on_a_small_stack(|| {
        let n = 50_000;
        let path = Vec::from_iter((1..n).map(|at| (at - 1, at)));
        let (directed, undirected) = (Graph::directed(n, &path), Graph::undirected(n, &path));
        assert_eq!(directed.topological_order(), Ok(Vec::from_iter(0..n)));
        assert_eq!(undirected.euler_trail().unwrap().vertices, Vec::from_iter(0..n));
        assert_eq!(undirected.cuts().bridges.len(), n - 1);
        assert!(undirected.two_colouring().is_some());
        // The first choices all have to be undone, along one path.
        let ladder = Vec::from_iter(path.iter().copied().chain((0..n).map(|at| (at, at))));
        assert_eq!(Graph::directed(n, &ladder).matching().pairs().len(), n);
    });
}
