//! The link-cut tree, shapes, virtual trees and the walks over subtrees and paths, against searches.

use crate::{for_seeds, on_a_small_stack};
use snippets::*;
use std::collections::BTreeSet;

fn path(edges: &[(usize, usize)], from: usize, to: usize) -> Option<Vec<usize>> {
    let mut paths = vec![vec![from]];
    while let Some(path) = paths.pop() {
        let here = path[path.len() - 1];
        if here == to {
            return Some(path);
        }
        let ends = edges.iter().filter(|edge| edge.0 == here || edge.1 == here);
        let nexts = ends.map(|edge| edge.0 ^ edge.1 ^ here).filter(|next| !path.contains(next));
        paths.extend(nexts.map(|next| [&path[..], &[next]].concat()));
    }
    None
}

/// The edges, the root, and the tree.
fn random_tree(rng: &mut Rng, most: usize) -> (Vec<(usize, usize)>, usize, RootedTree) {
    let n = rng.range(1..=most);
    let (edges, root) = (rng.tree(n), rng.below(n));
    let tree = RootedTree::new(&Graph::undirected(n, &edges), root);
    (edges, root, tree)
}

#[test]
fn a_link_cut_tree_folds_the_paths_of_a_changing_forest() {
    for_seeds(150, |rng| {
        let n = rng.range(1..=12);
        let mut letters = Vec::from_iter((0..n).map(|_| rng.text(1, "abcdef")));
        let mut edges = rng.tree(n);
        edges.truncate(rng.below(n));
        let forest = LinkCutTree::new(letters.clone(), String::new(), |a, b| a + &b);
        let mut forest = forest.with_edges(&Graph::undirected(n, &edges));
        for _ in 0..120 {
            let (a, b, root) = (rng.below(n), rng.below(n), rng.below(n));
            let way = path(&edges, a, b);
            match rng.below(7) {
                0 | 1 => {
                    assert_eq!(forest.link(a, b), way.is_none());
                    edges.extend(way.is_none().then_some((a, b)));
                }
                2 => {
                    assert_eq!(forest.cut(a, b), way.is_some_and(|way| way.len() == 2));
                    edges.retain(|&edge| edge != (a, b) && edge != (b, a));
                }
                3 => {
                    assert_eq!(
                        forest.get(a),
                        std::mem::replace(&mut letters[a], rng.text(1, "xyz"))
                    );
                    forest.set(a, letters[a].clone());
                }
                4 => {
                    let ways = path(&edges, root, a).zip(path(&edges, root, b));
                    let lca = ways.and_then(|(a, b)| a.into_iter().rfind(|it| b.contains(it)));
                    assert_eq!(forest.lca(root, a, b), lca);
                }
                5 => assert_eq!(forest.parent(b, a), way.and_then(|way| way.get(1).copied())),
                _ => {
                    let spell = |way: Vec<usize>| way.iter().map(|&at| &letters[at][..]).collect();
                    assert_eq!(forest.fold(a, b), way.map(spell));
                }
            }
        }
    });
    on_a_small_stack(|| {
        let mut chain = LinkCutTree::new(vec![1; 20_000], 0, |a, b| a + b);
        assert!((1..20_000).all(|vertex| chain.link(vertex - 1, vertex)));
        assert_eq!((chain.fold(0, 19_999), chain.same(7, 0)), (Some(20_000), true));
    });
}

fn brackets(tree: &RootedTree, vertex: usize) -> String {
    let mut below = Vec::from_iter(tree.children(vertex).map(|child| brackets(tree, child)));
    below.sort();
    format!("({})", below.concat())
}

#[test]
fn shapes_are_equal_exactly_for_isomorphic_trees() {
    for_seeds(40, |rng| {
        let (mut shapes, mut rooted, mut unrooted) =
            (Shapes::new(), BTreeSet::new(), BTreeSet::new());
        let trees = Vec::from_iter((0..20).map(|_| random_tree(rng, 8)));
        for (_, _, tree) in &trees {
            let numbers = shapes.of_subtrees(tree).into_iter();
            rooted
                .extend(numbers.zip(0..).map(|(number, vertex)| (number, brackets(tree, vertex))));
        }
        assert!(rooted.iter().map(|entry| entry.0).eq(0..shapes.len()));
        for (edges, _, tree) in &trees {
            let at = |root| {
                brackets(&RootedTree::new(&Graph::undirected(tree.len(), edges), root), root)
            };
            unrooted.insert((shapes.of_unrooted(tree), (0..tree.len()).map(at).min().unwrap()));
        }
        for pairs in [rooted, unrooted] {
            let (numbers, texts): (BTreeSet<_>, BTreeSet<_>) = pairs.iter().cloned().unzip();
            assert_eq!((numbers.len(), texts.len()), (pairs.len(), pairs.len()));
        }
    });
}

#[test]
fn a_virtual_tree_has_all_meetings_under_their_nearest_ancestors() {
    for_seeds(300, |rng| {
        let (edges, root, tree) = random_tree(rng, 14);
        let chosen = Vec::from_iter((0..rng.range(0..=5)).map(|_| rng.below(tree.len())));
        let down = |vertex| path(&edges, root, vertex).unwrap();
        let meeting = |a, b| down(a).into_iter().rfind(|it| down(b).contains(it)).unwrap();
        let all = BTreeSet::from_iter(
            chosen.iter().flat_map(|&a| chosen.iter().map(move |&b| meeting(a, b))),
        );
        let VirtualTree { vertices, edges } = tree.virtual_tree(&chosen);
        assert!(vertices.len() == all.len() && vertices.iter().all(|vertex| all.contains(vertex)));
        assert!(edges.iter().map(|edge| edge.1).eq(1..all.len()));
        for (parent, child) in edges {
            let above = down(vertices[child]).into_iter().rev().skip(1).find(|it| all.contains(it));
            assert!(parent < child && above == Some(vertices[parent]));
        }
    });
}

/// The set that a walk holds at each of its answers.
fn sets_of(walk: impl FnOnce(&mut dyn FnMut(TreeStep))) -> Vec<BTreeSet<usize>> {
    let (mut held, mut answers) = (BTreeSet::new(), Vec::new());
    walk(&mut |step| match step {
        TreeStep::Add(vertex) => assert!(held.insert(vertex)),
        TreeStep::Drop(vertex) => assert!(held.remove(&vertex)),
        TreeStep::Answer(query) => answers.push((query, held.clone())),
    });
    answers.sort();
    answers.into_iter().map(|answer| answer.1).collect()
}

#[test]
fn one_set_visits_all_subtrees_or_paths() {
    for_seeds(200, |rng| {
        let (edges, root, tree) = random_tree(rng, 14);
        let (n, way) = (tree.len(), |a, b| BTreeSet::from_iter(path(&edges, a, b).unwrap()));
        let subtree = |top| BTreeSet::from_iter((0..n).filter(|&it| way(root, it).contains(&top)));
        assert_eq!(sets_of(|step| tree.small_to_large(step)), Vec::from_iter((0..n).map(subtree)));
        let pairs = Vec::from_iter((0..rng.range(0..=9)).map(|_| (rng.below(n), rng.below(n))));
        let vertices = Vec::from_iter(pairs.iter().map(|&(a, b)| way(a, b)));
        assert_eq!(sets_of(|step| tree.mo_on_paths(&pairs, step)), vertices);
        let lower_ends = Vec::from_iter(pairs.iter().map(|&(a, b)| &way(root, a) ^ &way(root, b)));
        assert_eq!(sets_of(|step| tree.mo_on_edges(&pairs, step)), lower_ends);
    });
    let mut steps = 0;
    RootedTree::from_parents(&Vec::from_iter((0..9_999).map(|at| at / 2 * 2)))
        .small_to_large(|_| steps += 1);
    assert!(steps < 50_000, "a caterpillar took {steps} steps");
}
