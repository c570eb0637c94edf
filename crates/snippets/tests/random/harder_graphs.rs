//! Components, cycles, matchings, arborescences, dominators, cliques and colourings, against
//! exhaustive search on small graphs with loops, parallel edges and several pieces.

use crate::{for_seeds, on_a_small_stack};
use snippets::*;
use std::collections::BTreeSet;

type Edges = Vec<(usize, usize)>;

fn random_graph(rng: &mut Rng, most_vertices: usize, most_edges: usize) -> (usize, Edges) {
    let n = rng.range(0..=most_vertices);
    let m = if n == 0 { 0 } else { rng.range(0..=most_edges) };
    (n, (0..m).map(|_| (rng.below(n), rng.below(n))).collect())
}

fn both_ways(edges: &[(usize, usize)]) -> Edges {
    edges.iter().flat_map(|&(a, b)| [(a, b), (b, a)]).collect()
}

/// The mask of the vertices that one reaches, within a mask.
fn reach(edges: &[(usize, usize)], from: usize, within: usize) -> usize {
    let step = |seen: usize, &(a, b): &(usize, usize)| seen | (seen >> a & 1) << b & within;
    (0..edges.len()).fold(1 << from & within, |seen, _| edges.iter().fold(seen, step))
}

fn mask_of(vertices: &[usize]) -> usize {
    assert_eq!(BTreeSet::from_iter(vertices).len(), vertices.len());
    vertices.iter().map(|vertex| 1 << vertex).sum()
}

#[test]
fn strong_components_reach_each_other_and_ascend() {
    for_seeds(500, |rng| {
        let (n, edges) = random_graph(rng, 9, 14);
        let graph = Graph::directed(n, &numbered(&edges));
        let strong = graph.strong_components();
        let reaches = |a: usize, b: usize| reach(&edges, a, !0) >> b & 1 == 1;
        for (vertex, &component) in strong.component.iter().enumerate() {
            let mates = (0..n).filter(|&other| reaches(vertex, other) && reaches(other, vertex));
            assert_eq!(strong.groups()[component], Vec::from_iter(mates));
        }
        assert!(strong.groups().iter().all(|group| !group.is_empty()));
        let mapped = numbered(&edges)
            .into_iter()
            .map(|(a, b, at)| (strong.component[a], strong.component[b], at));
        let between = BTreeSet::from_iter(mapped.filter(|edge| edge.0 != edge.1));
        assert!(between.iter().all(|edge| edge.0 < edge.1));
        assert_eq!(BTreeSet::from_iter(graph.condensation(&strong).edge_list()), between);
    });
}

#[test]
fn clauses_are_met_if_they_can_be() {
    for_seeds(800, |rng| {
        let n = rng.range(1..=5);
        let (mut clauses, mut models) = (Clauses::new(n), Vec::from_iter(0..1_usize << n));
        for _ in 0..rng.range(0..=7) {
            let literals = [(); 3].map(|_| (rng.below(n), rng.percent(50)));
            let ([first, second, _], kind) = (literals, rng.below(5));
            match kind {
                0 => clauses.either(first, second),
                1 => clauses.implies(first, second),
                2 => clauses.equal(first, second),
                3 => clauses.require(first),
                _ => clauses.at_most_one(literals),
            }
            models.retain(|model| {
                let [a, b, c] =
                    literals.map(|(variable, value)| (model >> variable & 1 == 1) == value);
                [a || b, !a || b, a == b, a, if a { !b && !c } else { !b || !c }][kind]
            });
        }
        let to_model =
            |values: Vec<bool>| values.iter().rfold(0, |model, &it| 2 * model + usize::from(it));
        let found = clauses.solve().inspect(|values| assert_eq!(values.len(), n)).map(to_model);
        assert!(found.map_or(models.is_empty(), |model| models.contains(&model)));
    });
    assert_eq!(Clauses::new(0).solve(), Some(Vec::new()));
}

#[test]
fn blocks_are_the_widest_sets_that_no_vertex_parts() {
    for_seeds(300, |rng| {
        let (n, edges) = random_graph(rng, 7, 9);
        let arcs = both_ways(&edges);
        let is_connected =
            |set: usize| set_bits(set).take(1).all(|it| reach(&arcs, it, set) == set);
        let is_firm =
            |&set: &usize| is_connected(set) && set_bits(set).all(|it| is_connected(set ^ 1 << it));
        let firm = Vec::from_iter((1..1 << n).filter(is_firm));
        let widest =
            firm.iter().filter(|&&set| firm.iter().all(|&it| it == set || it & set != set));
        let blocks = Graph::undirected(n, &edges).biconnected_components();
        let masks = Vec::from_iter(blocks.groups.iter().map(mask_of));
        assert!(
            masks.len() == widest.clone().count()
                && widest.into_iter().all(|set| masks.contains(set))
        );
        let tree = blocks.block_cut_tree();
        assert_eq!(tree.undirected_cycle(), None);
        for a in 0..n {
            let holds = |block: usize, vertex: usize| masks[block] >> vertex & 1 == 1;
            let own = || (0..masks.len()).filter(|&block| holds(block, a));
            assert!(tree.neighbours(a).eq(own().map(|block| n + block)));
            assert!((0..a).all(|b| blocks.shared_by(a, b) == own().find(|&block| holds(block, b))));
        }
    });
}

#[test]
fn an_undirected_cycle_is_simple_and_is_found() {
    for_seeds(1000, |rng| {
        let (n, edges) = random_graph(rng, 14, 9);
        let pieces =
            BTreeSet::from_iter((0..n).map(|vertex| reach(&both_ways(&edges), vertex, !0)));
        let cycle = Graph::undirected(n, &numbered(&edges)).undirected_cycle();
        assert_eq!(cycle.as_ref().is_some_and(|it| !it.is_empty()), edges.len() + pieces.len() > n);
        let (vertices, taken): (Vec<_>, Vec<_>) = cycle.into_iter().flatten().unzip();
        assert_eq!(mask_of(&vertices).count_ones(), mask_of(&taken).count_ones());
        for (at, &edge) in taken.iter().enumerate() {
            assert!(both_ways(&[edges[edge]])
                .contains(&(vertices[at], vertices[(at + 1) % taken.len()])));
        }
    });
}

#[test]
fn a_general_matching_is_the_largest() {
    for_seeds(1500, |rng| {
        let (n, edges) = random_graph(rng, 12, 22);
        let mut most = vec![0; 1 << n];
        for set in 1_usize..1 << n {
            let first = set.trailing_zeros() as usize;
            let pairs = edges
                .iter()
                .filter(|&&(a, b)| a != b && a.min(b) == first && set >> a.max(b) & 1 == 1);
            most[set] = pairs
                .map(|(a, b)| 1 + most[set ^ 1 << a ^ 1 << b])
                .fold(most[set & (set - 1)], u32::max);
        }
        let pairs = Graph::undirected(n, &edges).general_matching();
        assert!(pairs.iter().all(|pair| both_ways(&edges).contains(pair)));
        let matched = mask_of(&Vec::from_iter(pairs.iter().flat_map(|&(a, b)| [a, b])));
        assert_eq!(matched.count_ones(), 2 * most[(1 << n) - 1]);
    });
    // Nested blossoms need larger graphs. These hide a perfect matching among other edges.
    for_seeds(150, |rng| {
        let order = rng.permutation(200);
        let mut edges = Vec::from_iter(order.chunks(2).map(|pair| (pair[0], pair[1])));
        edges.extend((0..rng.range(100..250)).map(|_| (rng.below(200), rng.below(200))));
        rng.shuffle(&mut edges);
        let pairs = Graph::undirected(200, &edges).general_matching();
        let arcs = BTreeSet::from_iter(both_ways(&edges));
        assert!(pairs.iter().all(|pair| arcs.contains(pair)));
        assert_eq!(BTreeSet::from_iter(pairs.iter().flat_map(|&(a, b)| [a, b])).len(), 200);
    });
}

#[test]
fn an_arborescence_is_the_cheapest() {
    for_seeds(500, |rng| {
        let (n, size) = (rng.range(1..=6), rng.pick(&[3, 1_000_000_000_000_000_000]));
        let edges = Vec::from_iter(
            (0..rng.range(0..=15)).map(|_| (rng.below(n), rng.below(n), rng.signed(-size..=size))),
        );
        let root = rng.below(n);
        let cost_if_spanning = |chosen: Vec<(usize, usize, i64)>| {
            let arcs = Vec::from_iter(chosen.iter().map(|edge| (edge.0, edge.1)));
            (reach(&arcs, root, !0) == (1 << n) - 1)
                .then(|| chosen.iter().map(|edge| edge.2).sum::<i64>())
        };
        let choices = masks_of_size(edges.len(), n - 1)
            .map(|mask| set_bits(mask).map(|at| edges[at]).collect());
        let tree = Graph::directed(n, &edges).arborescence(root);
        assert_eq!(
            tree.clone().map(cost_if_spanning),
            choices.filter_map(cost_if_spanning).min().map(Some)
        );
        if let Some(tree) = tree {
            assert!(tree.iter().all(|edge| edges.contains(edge)));
            assert!(tree.iter().map(|edge| edge.1).eq((0..n).filter(|&vertex| vertex != root)));
        }
    });
}

#[test]
fn a_dominator_is_the_last_vertex_on_every_path() {
    for_seeds(800, |rng| {
        let n = rng.range(1..=14);
        let edges = Vec::from_iter((0..rng.range(0..=2 * n)).map(|_| (rng.below(n), rng.below(n))));
        let root = rng.below(n);
        let lost = Vec::from_iter(
            (0..n).map(|gone| reach(&edges, root, !0) & !reach(&edges, root, !(1 << gone))),
        );
        let nearest = |vertex: usize| {
            let dominators =
                (0..n).filter(|&other| other != vertex && lost[other] >> vertex & 1 == 1);
            dominators.min_by_key(|&other| lost[other].count_ones())
        };
        assert_eq!(
            Graph::directed(n, &edges).dominators(root),
            Vec::from_iter((0..n).map(nearest))
        );
    });
}

#[test]
fn cliques_of_every_kind_are_found() {
    for_seeds(300, |rng| {
        let (n, edges) = random_graph(rng, 8, 40);
        let (graph, arcs) = (Graph::undirected(n, &edges), BTreeSet::from_iter(both_ways(&edges)));
        let sets = |are_tied: bool| {
            let fits = |&set: &usize| {
                set_bits(set)
                    .all(|a| set_bits(set).all(|b| a == b || arcs.contains(&(a, b)) == are_tied))
            };
            Vec::from_iter((0..1 << n).filter(fits))
        };
        let cliques = sets(true);
        let [mut all, mut triangles, mut maximal] = [vec![0], Vec::new(), Vec::new()];
        graph.for_each_clique(|clique| all.push(mask_of(clique)));
        graph.for_each_triangle(|triangle| triangles.push(mask_of(&triangle)));
        graph.for_each_maximal_clique(|clique| maximal.push(mask_of(clique)));
        [&mut all, &mut triangles, &mut maximal]
            .into_iter()
            .for_each(|found| found.sort_unstable());
        assert_eq!(all, cliques);
        assert!(triangles.iter().eq(cliques.iter().filter(|set| set.count_ones() == 3)));
        let is_maximal =
            |&&set: &&usize| cliques.iter().all(|&other| other == set || other & set != set);
        assert!(maximal.iter().eq(cliques[1..].iter().filter(is_maximal)));
        for (found, sets) in
            [(graph.maximum_clique(), sets(true)), (graph.maximum_independent_set(), sets(false))]
        {
            assert!(found.is_sorted() && sets.contains(&mask_of(&found)));
            assert!(sets.iter().all(|set| set.count_ones() as usize <= found.len()));
        }
    });
}

/// Checks that each edge has one colour, and no end has a colour twice. It gives the highest degree.
fn check_colours(
    colours: &[Vec<(usize, usize, usize)>],
    edges: &Edges,
    right_offset: usize,
) -> usize {
    let ends = |&(a, b): &(usize, usize)| [a, b + right_offset];
    let mut indices = Vec::from_iter(colours.iter().flatten().map(|edge| edge.2));
    indices.sort_unstable();
    assert!(indices.into_iter().eq(0..edges.len()));
    for colour in colours {
        assert!(colour.iter().all(|&(a, b, at)| edges[at] == (a, b)));
        assert_eq!(
            BTreeSet::from_iter(colour.iter().flat_map(|edge| ends(&edges[edge.2]))).len(),
            2 * colour.len()
        );
    }
    let all_ends = Vec::from_iter(edges.iter().flat_map(ends));
    all_ends.iter().map(|end| all_ends.iter().filter(|&it| it == end).count()).max().unwrap_or(0)
}

#[test]
fn edge_colourings_are_proper_and_small() {
    for_seeds(600, |rng| {
        let (n, edges) = random_graph(rng, 12, 90);
        let colours = Graph::directed(n, &numbered(&edges)).bipartite_edge_colouring();
        assert_eq!(check_colours(&colours, &edges, n), colours.len());
        let simple =
            BTreeSet::from_iter(both_ways(&edges).into_iter().filter(|edge| edge.0 < edge.1));
        let mut edges = Vec::from_iter(simple);
        rng.shuffle(&mut edges);
        let colours = Graph::undirected(n, &numbered(&edges)).edge_colouring();
        assert!(check_colours(&colours, &edges, 0) + 1 >= colours.len());
    });
}

#[test]
fn a_long_cycle_needs_no_stack() {
    on_a_small_stack(|| {
        let n = 30_001;
        let ring = Vec::from_iter((0..n).map(|vertex| (vertex, (vertex + 1) % n, 1)));
        let (directed, undirected) = (Graph::directed(n, &ring), Graph::undirected(n, &ring));
        assert_eq!(directed.strong_components().count, 1);
        assert_eq!(directed.arborescence(5).unwrap().len(), n - 1);
        assert_eq!(directed.dominators(0)[n - 1], Some(n - 2));
        assert_eq!(undirected.dominators(0)[n - 1], Some(0));
        assert_eq!(undirected.biconnected_components().groups.len(), 1);
        assert_eq!(undirected.undirected_cycle().unwrap().len(), n);
        assert_eq!(undirected.general_matching().len(), n / 2);
        assert_eq!(undirected.edge_colouring().len(), 3);
        assert_eq!(flow_paths(0, n / 2, undirected.max_flow(0, n / 2).edges()).len(), 2);
        assert_eq!(directed.cheapest_flow_by(0, n - 1, 9, |cost| (1, cost)).cost, 30_000);
    });
}
