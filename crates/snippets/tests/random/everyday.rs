//! Recursive closures, tables, maps with a default, and graphs that grow, against plain code.

use crate::{for_seeds, naive::Net, values};
use snippets::{memoised, recursive, DefaultMap, Graph, RootedTree, SortedMap, Table};
use std::collections::BTreeMap;

#[test]
fn a_recursive_closure_changes_the_variables_that_it_lists() {
    for_seeds(100, |rng| {
        let n = rng.range(1..=20);
        let graph = Graph::undirected(n, &rng.tree(n));
        let (mut sizes, mut paths) = (vec![0; n], vec![Vec::new(); n]);
        recursive!(visit, [sizes, paths], |here: usize, path: &mut Vec<usize>| -> usize {
            let parent = path.last().copied();
            path.push(here);
            paths[here] = path.clone();
            for next in graph.neighbours(here).filter(|&next| Some(next) != parent) {
                sizes[here] += visit!(next, path);
            }
            path.pop();
            sizes[here] += 1;
            sizes[here]
        });
        assert_eq!(visit!(0, &mut Vec::new()), n);
        let tree = RootedTree::new(&graph, 0);
        assert!((0..n).all(|at| sizes[at] == tree.subtree_size(at)));
        assert!((0..n).all(|at| paths[at].len() == tree.depth(at) + 1));
    });
}

#[test]
fn an_argument_may_read_a_changed_variable_or_be_another_call() {
    let mut parents = vec![0, 0, 1, 2];
    recursive!(root, [parents], |at: usize| -> usize {
        if parents[at] != at {
            parents[at] = root!(parents[at]);
        }
        parents[at]
    });
    assert_eq!((root!(parents[3]), parents[2], parents[3]), (0, 0, 2));
    recursive!(ackermann, |(m, n): (u32, u32)| -> u32 {
        match (m, n) {
            (0, _) => n + 1,
            (_, 0) => ackermann!((m - 1, 1)),
            _ => ackermann!((m - 1, ackermann!((m, n - 1)))),
        }
    });
    assert_eq!(ackermann!((2, 3)), 9);
}

#[test]
fn a_memoised_body_runs_once_for_its_arguments_even_if_it_returns_early() {
    let mut runs = 0;
    memoised!(binomial, [runs], |n: u32, k: u32| -> u64 {
        *runs += 1;
        if k == 0 || k == n {
            return 1;
        }
        binomial!(n - 1, k - 1) + binomial!(n - 1, k)
    });
    assert_eq!((binomial!(60, 30), binomial!(4, 2)), (118_264_581_564_861_424, 6));
    assert_eq!(runs, 31 * 31 - 1);
    memoised!(halvings, |text: String| -> usize {
        if text.is_empty() {
            0
        } else {
            1 + halvings!(text[..text.len() / 2].into())
        }
    });
    assert_eq!(halvings!("abcd".into()), 3);
}

#[test]
fn a_table_acts_as_nested_vectors() {
    for_seeds(200, |rng| {
        let [a, b, c] = [(); 3].map(|()| rng.range(0..=3));
        let (mut table, mut plain) = (Table::new([a, b, c], 1), vec![vec![vec![1; c]; b]; a]);
        for value in 0..a * b * c {
            let [i, j, k] = [a, b, c].map(|size| rng.below(size));
            table[[i, j, k]] += value;
            plain[i][j][k] += value;
            table.part_mut([i, j]).reverse();
            plain[i][j].reverse();
            assert_eq!(
                (table[[i, j, k]], table.part([i])),
                (plain[i][j][k], &plain[i].concat()[..])
            );
        }
        assert!(table.iter().eq(plain.iter().flatten().flatten()));
        assert_eq!((format!("{table:?}"), table.sizes()), (format!("{plain:?}"), [a, b, c]));
        table.fill(0);
        assert_eq!(table, Table::new([a, b, c], 0));
    });
}

#[test]
fn a_map_with_a_default_holds_only_the_keys_that_were_written() {
    for_seeds(100, |rng| {
        let (mut hashed, mut sorted) = (DefaultMap::new(5), SortedMap::new(5));
        let mut plain = BTreeMap::new();
        for key in values(rng, 30, 9) {
            hashed[key] += hashed[-key];
            sorted[key] += sorted[-key];
            *plain.entry(key).or_insert(5) += *plain.get(&-key).unwrap_or(&5);
        }
        assert!((&sorted).into_iter().eq(&plain));
        assert_eq!(BTreeMap::from_iter(hashed), plain);
    });
}

#[test]
fn a_graph_that_grows_is_the_one_that_is_built_at_once() {
    for_seeds(300, |rng| {
        let Net { n, edges } = Net::random(rng, 0..=9);
        let build = rng.pick(&[Graph::directed, Graph::undirected]);
        let first = rng.range(0..=edges.len());
        let mut graph = build(n, &edges[..first]);
        if first == 0 {
            graph = if graph.is_directed() {
                Graph::empty_directed(n)
            } else {
                Graph::empty_undirected(n)
            };
        }
        for (at, &(from, to, weight)) in edges.iter().enumerate().skip(first) {
            graph.add_edge(from, to, weight);
            let whole = build(n, &edges[..=at]);
            assert!((0..n).all(|vertex| graph.edges(vertex).eq(whole.edges(vertex))));
        }
        assert!(graph.bfs(0).into_iter().eq((0..n).map(|vertex| graph.bfs(0)[vertex])));
    });
}

#[test]
fn degrees_are_counted_and_bases_merge() {
    let edges = [(0, 1), (2, 1), (2, 2)];
    assert_eq!(snippets::Graph::directed(4, &edges).in_degrees(), [0, 2, 1, 0]);
    assert_eq!(snippets::Graph::undirected(4, &edges).in_degrees(), [1, 2, 3, 0]);
    let (mut one, mut other) = (snippets::XorBasis::new(), snippets::XorBasis::new());
    one.extend(&[3, 5]);
    other.extend(&[6, 8]);
    one.extend(other.vectors());
    assert_eq!((one.rank(), one.max_xor(0)), (3, 14));
}
