//! Trees of every shape, against walking along their edges.

use crate::{for_seeds, on_a_small_stack};
use snippets::{Centroids, Graph, LcaTable, Rng, RootedTree};
use std::collections::BTreeSet;

fn random_tree(rng: &mut Rng) -> (usize, Graph<i64>) {
    let n = rng.pick(&[1, 2, 3, 8, 25]);
    let edges = Vec::from_iter(rng.tree(n).into_iter().map(|(a, b)| (a, b, rng.signed(-3..=9))));
    (n, Graph::undirected(n, &edges))
}

/// The way from a vertex to each other one, and its length.
fn ways(graph: &Graph<i64>, from: usize) -> Vec<(Vec<usize>, i64)> {
    let mut ways = vec![(vec![from], 0)];
    for at in 0..graph.vertex_count() {
        let (way, length) = ways[at].clone();
        for (next, weight) in graph.edges(way[way.len() - 1]).filter(|it| !way.contains(&it.0)) {
            ways.push(([&way[..], &[next]].concat(), length + weight));
        }
    }
    ways.sort_by_key(|(way, _)| way[way.len() - 1]);
    ways
}

#[test]
fn a_rooted_tree_knows_its_ways_to_the_root() {
    for_seeds(150, |rng| {
        let (n, graph) = random_tree(rng);
        let root = rng.below(n);
        let (tree, ways) = (RootedTree::new(&graph, root), ways(&graph, root));
        for (vertex, (way, length)) in ways.iter().enumerate() {
            let above = |steps: usize| way.iter().rev().nth(steps).copied();
            assert_eq!(tree.order()[tree.position(vertex)], vertex);
            assert_eq!((tree.parent(vertex), tree.depth(vertex)), (above(1), way.len() - 1));
            assert_eq!(tree.weight(vertex), length - ways[above(1).unwrap_or(root)].1);
            assert!((0..=n).all(|steps| tree.ancestor(vertex, steps) == above(steps)));
            let below =
                BTreeSet::from_iter((0..n).filter(|&other| ways[other].0.contains(&vertex)));
            assert_eq!(BTreeSet::from_iter(tree.order()[tree.subtree(vertex)].to_vec()), below);
            let children = graph.neighbours(vertex).filter(|next| below.contains(next));
            assert_eq!(BTreeSet::from_iter(tree.children(vertex)), children.collect());
        }
    });
    let tree = RootedTree::from_parents(&[2, 0]);
    assert_eq!((tree.order(), RootedTree::from_parents(&[]).order()), (&[0, 2, 1][..], &[0][..]));
}

#[test]
fn paths_and_their_ranges_match_the_ways() {
    for_seeds(100, |rng| {
        let (n, graph) = random_tree(rng);
        let tree = RootedTree::new(&graph, rng.below(n));
        let (lengths, from) = (tree.lengths(), rng.below(n));
        let names = tree.arranged(&Vec::from_iter(0..n));
        for (to, (way, length)) in ways(&graph, from).into_iter().enumerate() {
            let top = *way.iter().min_by_key(|&&vertex| tree.depth(vertex)).unwrap();
            assert_eq!((tree.lca(from, to), tree.distance(from, to)), (top, way.len() - 1));
            assert_eq!(LcaTable::new(&tree).lca(from, to), top);
            assert_eq!(lengths.between(from, to), length);
            assert_eq!(Vec::from_iter((0..).map_while(|steps| tree.jump(from, to, steps))), way);
            let walked = |with_top| {
                let pieces =
                    tree.ordered_path(from, to, with_top).into_iter().map(|(range, is_climbed)| {
                        let mut piece = names[range].to_vec();
                        if is_climbed {
                            piece.reverse();
                        }
                        piece
                    });
                Vec::from_iter(pieces.flatten())
            };
            assert_eq!(walked(true), way);
            assert_eq!(walked(false), Vec::from_iter(way.iter().copied().filter(|&at| at != top)));
            let positions = BTreeSet::from_iter(way.iter().map(|&vertex| tree.position(vertex)));
            assert_eq!(BTreeSet::from_iter(tree.path(from, to).flatten()), positions);
            assert_eq!(tree.edge_path(from, to).flatten().count(), way.len() - 1);
            assert!(tree.path(from, to).count() <= 2 * n.ilog2() as usize + 1);
        }
    });
}

#[test]
fn an_lca_table_finds_where_the_ways_to_the_root_meet() {
    for_seeds(40, |rng| {
        let (n, reach) = (rng.pick(&[1, 2, 17, 90]), rng.pick(&[1, 3, 99]));
        // Each parent is less than its children, unless the vertices get other names.
        let mut names = Vec::from_iter(0..n);
        if rng.percent(50) {
            rng.shuffle(&mut names[1..]);
        }
        let mut parents = vec![0; n - 1];
        for child in 1..n {
            parents[names[child] - 1] = names[child - 1 - rng.below(reach.min(child))];
        }
        let way = |vertex| {
            let parent = |&below: &usize| Some(parents[below.checked_sub(1)?]);
            Vec::from_iter(std::iter::successors(Some(vertex), parent))
        };
        let table = LcaTable::from_parents(&parents);
        for (a, b) in (0..200).map(|_| (rng.below(n), rng.below(n))) {
            let others = way(b);
            assert_eq!(Some(table.lca(a, b)), way(a).into_iter().find(|it| others.contains(it)));
        }
    });
}

#[test]
fn diameters_and_rerooting_match_a_search_from_each_vertex() {
    for_seeds(100, |rng| {
        let (n, graph) = random_tree(rng);
        let tree = RootedTree::new(&graph, rng.below(n));
        let all = Vec::from_iter((0..n).map(|from| ways(&graph, from)));
        let (length, a, b) = tree.diameter_by(|weight| weight);
        assert_eq!(
            [all.iter().flatten().map(|way| way.1).max().unwrap(), all[a][b].1],
            [length; 2]
        );
        let (edges, a, b) = tree.diameter();
        let most = all.iter().flatten().map(|way| way.0.len()).max().unwrap();
        assert_eq!([most, all[a][b].0.len()], [edges + 1; 2]);

        let merge = |a: Vec<(usize, i64)>, b| [a, b].concat();
        let add_vertex = |below, vertex| merge(below, vec![(vertex, 0)]);
        let add_edge = |below: Vec<(usize, i64)>, weight| {
            Vec::from_iter(below.into_iter().map(|(vertex, length)| (vertex, length + weight)))
        };
        for (mut found, ways) in
            tree.reroot(vec![], merge, add_vertex, add_edge).into_iter().zip(all)
        {
            found.sort();
            assert_eq!(found, Vec::from_iter(ways.iter().map(|way| way.1).enumerate()));
        }
    });
}

#[test]
fn centroids_halve_their_pieces_and_meet_each_pair_once() {
    for_seeds(100, |rng| {
        let (n, graph) = random_tree(rng);
        let centroids = Centroids::new(&graph);
        let mut pairs = 0;
        for &centroid in centroids.order() {
            let branches = centroids.branches(centroid, 0, |length, weight, _| length + weight);
            let (size, ways) = (1 + branches.concat().len(), ways(&graph, centroid));
            let mut earlier = 1;
            for branch in branches {
                assert!(2 * branch.len() <= size);
                assert!(branch.iter().all(|&(vertex, length)| ways[vertex].1 == length));
                let is_child = |it: &&(usize, i64)| centroids.parent(it.0) == Some(centroid);
                assert_eq!(branch.iter().filter(is_child).count(), 1);
                pairs += earlier * branch.len();
                earlier += branch.len();
            }
        }
        assert_eq!((pairs, centroids.order().len()), (n * (n - 1) / 2, n));
    });
}

#[test]
fn a_deep_tree_needs_no_deep_stack() {
    on_a_small_stack(|| {
        let n = 50_000;
        let graph = Graph::undirected(n, &Rng::new(0).path(n));
        let tree = RootedTree::new(&graph, 0);
        assert_eq!(tree.diameter().0, n - 1);
        assert_eq!(tree.reroot(0, |a, b| a + b, |size, _| size + 1, |size, ()| size), vec![n; n]);
        let centroids = Centroids::new(&graph);
        assert_eq!(
            centroids.branches(centroids.order()[0], (), |_, _, _| ()).concat().len(),
            n - 1
        );
    });
}
