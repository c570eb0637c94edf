//! Flows and cuts, against every cut and every flow of small graphs.

use crate::for_seeds;
use snippets::*;

type Edges<W> = Vec<(usize, usize, W)>;

fn random_edges<W>(
    rng: &mut Rng,
    n: usize,
    most: usize,
    weight: impl Fn(&mut Rng) -> W,
) -> Edges<W> {
    (0..rng.range(0..=most)).map(|_| (rng.below(n), rng.below(n), weight(rng))).collect()
}

/// What leaves each vertex, less what enters it.
fn surpluses(n: usize, flows: impl IntoIterator<Item = (usize, usize, i64)>) -> Vec<i64> {
    let mut surpluses = vec![0; n];
    for (from, to, amount) in flows {
        surpluses[from] += amount;
        surpluses[to] -= amount;
    }
    surpluses
}

fn sending(n: usize, amount: i64) -> Vec<i64> {
    surpluses(n, [(0, 1, amount)])
}

fn cut_of(edges: &Edges<i64>, is_directed: bool, side: usize) -> i64 {
    let leaves = |a: usize, b: usize| side >> a & 1 > side >> b & 1;
    edges
        .iter()
        .filter(|&&(a, b, _)| leaves(a, b) || !is_directed && leaves(b, a))
        .map(|it| it.2)
        .sum()
}

fn mask_of(vertices: impl IntoIterator<Item = usize>) -> usize {
    vertices.into_iter().map(|vertex| 1 << vertex).sum()
}

#[test]
fn a_maximum_flow_fills_the_least_cut() {
    for_seeds(1000, |rng| {
        let (n, size, is_directed) =
            (rng.range(2..=8), rng.pick(&[1, 9, 1 << 57]), rng.percent(50));
        let edges = random_edges(rng, n, 24, |rng| rng.signed(0..=size));
        let build = if is_directed { Graph::directed } else { Graph::undirected };
        let flow = build(n, &numbered(&edges)).max_flow_by(0, 1, |at| edges[at].2);
        let sides = (0..1_usize << n).filter(|side| side & 3 == 1);
        let least = sides.map(|side| (cut_of(&edges, is_directed, side), side)).min().unwrap();
        assert_eq!((flow.value, mask_of((0..n).filter(|&it| flow.is_source_side(it)))), least);
        assert_eq!(flow.cut().iter().map(|edge| edges[edge.2].2).sum::<i64>(), flow.value);
        assert!(flow
            .cut()
            .iter()
            .all(|edge| flow.is_source_side(edge.0) && !flow.is_source_side(edge.1)));

        let mut unused = vec![vec![0; n]; n];
        for (from, to, at, amount) in flow.edges() {
            let (a, b, capacity) = edges[at];
            assert!(
                (0..=capacity).contains(&amount)
                    && ((from, to) == (a, b) || !is_directed && (from, to) == (b, a))
            );
            unused[from][to] += amount;
        }
        assert_eq!(flow.edges().count(), edges.len());
        assert_eq!(surpluses(n, flow.edges().map(|it| (it.0, it.1, it.3))), sending(n, flow.value));
        for (path, amount) in flow_paths(0, 1, flow.edges()) {
            assert!(path[0] == 0 && path[path.len() - 1] == 1 && amount > 0);
            assert_eq!(mask_of(path.clone()).count_ones() as usize, path.len());
            path.windows(2).for_each(|step| unused[step[0]][step[1]] -= amount);
        }
        assert!(unused.iter().flatten().all(|&amount| amount >= 0));
        assert_eq!(
            flow_paths(0, 1, flow.edges()).iter().map(|path| path.1).sum::<i64>(),
            flow.value
        );
    });
}

#[test]
fn the_greatest_capacity_is_no_limit() {
    let edges = [(0, 2, u64::MAX), (0, 3, u64::MAX), (2, 3, u64::MAX), (3, 1, 1 << 62), (2, 1, 5)];
    assert_eq!(Graph::undirected(4, &edges).max_flow(0, 1).value, (1 << 62) + 5);
    let unlimited = Graph::directed(2, &[(0, 1, (i64::MAX, 3))]);
    assert_eq!(unlimited.cheapest_flow(0, 1, 1 << 60).cost, 3 << 60);
    let ring = Graph::directed(2, &[(0, 1, (-5, i64::MAX, -2)), (1, 0, (0, 1 << 59, 1))]);
    assert_eq!(ring.bounded_flow(&[0, 0]).unwrap().cost, -1 << 59);
}

/// The surpluses and the cost of every flow within the bounds.
fn all_flows(n: usize, edges: &Edges<(i64, i64, i64)>) -> Vec<(Vec<i64>, i64)> {
    let mut flows = vec![(vec![0; n], 0)];
    for &(from, to, (least, most, price)) in edges {
        let with = |(mut surpluses, cost): (Vec<i64>, i64), amount: i64| {
            surpluses[from] += amount;
            surpluses[to] -= amount;
            (surpluses, cost + amount * price)
        };
        flows =
            flows.iter().flat_map(|flow| (least..=most).map(|it| with(flow.clone(), it))).collect();
    }
    flows
}

#[test]
fn a_cheapest_flow_is_the_cheapest_at_every_amount() {
    for_seeds(400, |rng| {
        let n = rng.range(2..=4);
        // Heights make costs negative, but no cycle.
        let heights = Vec::from_iter((0..n).map(|_| rng.signed(0..=4)));
        let mut edges = random_edges(rng, n, 8, |rng| (0, rng.signed(0..=2), rng.signed(0..=3)));
        edges.iter_mut().for_each(|(from, to, terms)| terms.2 += heights[*from] - heights[*to]);
        let (all, limit) = (all_flows(n, &edges), rng.pick(&[0, 2, i64::MAX]));
        let least =
            |amount| all.iter().filter(|flow| flow.0 == sending(n, amount)).map(|it| it.1).min();
        let costs = Vec::from_iter((0..=limit).map_while(least));
        let flow =
            Graph::directed(n, &edges).cheapest_flow_by(0, 1, limit, |terms| (terms.1, terms.2));
        let is_corner = |&at: &usize| {
            at == 0 || costs.get(at + 1).is_none_or(|next| next + costs[at - 1] != 2 * costs[at])
        };
        let corners =
            Vec::from_iter((0..costs.len()).filter(is_corner).map(|at| (at as i64, costs[at])));
        assert_eq!((&flow.corners, Some(&(flow.value, flow.cost))), (&corners, corners.last()));
        assert_eq!(surpluses(n, flow.edges().map(|it| (it.0, it.1, it.3))), sending(n, flow.value));
        assert_eq!(
            flow.edges().map(|(_, _, terms, amount)| terms.2 * amount).sum::<i64>(),
            flow.cost
        );
        assert!(flow.edges().count() == edges.len() && flow.edges().all(|it| it.3 <= it.2 .1));
    });
}

/// A flow that meets its terms, with potentials that agree with it, is the cheapest.
fn check_bounded(flow: &BoundedFlow<(i64, i64, i64)>, supplies: &[i64]) {
    assert_eq!(surpluses(supplies.len(), flow.edges().map(|it| (it.0, it.1, it.3))), supplies);
    for (from, to, (least, most, cost), amount) in flow.edges() {
        let reduced = cost + flow.potentials[from] - flow.potentials[to];
        assert!((least..=most).contains(&amount));
        assert!((amount == least || reduced <= 0) && (amount == most || reduced >= 0));
    }
    assert_eq!(flow.cost, flow.edges().map(|it| i128::from(it.2 .2) * i128::from(it.3)).sum());
}

#[test]
fn a_bounded_flow_is_the_cheapest_if_there_is_one() {
    for_seeds(600, |rng| {
        let n = rng.range(1..=4);
        let edges = random_edges(rng, n, 7, |rng| {
            let least = rng.signed(-1..=1);
            (least, least + rng.signed(0..=2), rng.signed(-3..=3))
        });
        let all = all_flows(n, &edges);
        let mut supplies = rng.pick(&all).0;
        supplies[rng.below(n)] += rng.pick(&[0, 1]);
        supplies[rng.below(n)] -= rng.pick(&[0, 1]);
        let least =
            all.iter().filter(|flow| flow.0 == supplies).map(|flow| i128::from(flow.1)).min();
        let flow = Graph::directed(n, &edges).bounded_flow(&supplies);
        assert_eq!(
            flow.inspect(|flow| check_bounded(flow, &supplies)).map(|flow| flow.cost),
            least
        );
    });
    for_seeds(100, |rng| {
        let (n, size) = (rng.range(1..=40), rng.pick(&[1, 1_000_000_000_000]));
        let edges = random_edges(rng, n, 200, |rng| {
            (rng.signed(-size..=0), rng.signed(0..=size), rng.signed(-size..=size))
        });
        let supplies = surpluses(
            n,
            edges.iter().map(|&(a, b, (least, most, _))| (a, b, rng.pick(&[least, most]))),
        );
        check_bounded(&Graph::directed(n, &edges).bounded_flow(&supplies).unwrap(), &supplies);
    });
    assert_eq!(Graph::<(i32, i32, i32)>::empty_directed(0).bounded_flow(&[]).unwrap().cost, 0);
    assert!(Graph::directed(1, &[(0, 0, (1, 0, 0))]).bounded_flow(&[0]).is_none());
}

#[test]
fn flows_within_bounds_are_found_with_their_extremes() {
    for_seeds(600, |rng| {
        let n = rng.range(2..=4);
        let edges = random_edges(rng, n, 7, |rng| {
            let least = rng.pick(&[-1, 0, 0, 0, 1]);
            (least, least + rng.signed(0..=2), 0)
        });
        let (graph, all) = (Graph::directed(n, &edges), all_flows(n, &edges));
        let bounds = |(least, most, _)| (least, most);
        let checked = |flow: FlowWithin<(i64, i64, i64)>, supplies: &[i64]| {
            assert!(flow
                .edges()
                .all(|(_, _, (least, most, _), amount)| (least..=most).contains(&amount)));
            assert_eq!(surpluses(n, flow.edges().map(|it| (it.0, it.1, it.3))), supplies);
            flow.value
        };
        let value_of = |flow: FlowWithin<_>| {
            let (value, paths) = (flow.value, flow_paths(0, 1, flow.edges()));
            assert_eq!(paths.iter().map(|path| path.1).sum::<i64>(), value);
            checked(flow, &sending(n, value))
        };
        let is_possible = |supplies: &[i64]| all.iter().any(|flow| flow.0 == supplies);
        let values = || (0..30).filter(|&value| is_possible(&sending(n, value)));
        assert_eq!(graph.max_flow_within(0, 1, bounds).map(value_of), values().max());
        assert_eq!(graph.min_flow_within(0, 1, bounds).map(value_of), values().min());
        let mut supplies = rng.pick(&all).0;
        supplies[rng.below(n)] += rng.pick(&[0, 1]);
        supplies[rng.below(n)] -= rng.pick(&[0, 1]);
        let flow = graph.flow_within(&supplies, bounds).map(|flow| checked(flow, &supplies));
        assert_eq!(flow, is_possible(&supplies).then_some(0));
    });
    let wide = Graph::directed(3, &[(0, 1, (1 << 60, u64::MAX)), (1, 2, (0, 1 << 62))]);
    assert_eq!(wide.max_flow_within(0, 2, |bounds| bounds).unwrap().value, 1 << 62);
    assert_eq!(wide.max_flow_within(0, 2, |_| (i64::MIN, 7)).unwrap().value, 7);
    assert!(wide.min_flow_within(0, 2, |_| (1, 0)).is_none());
}

#[test]
fn a_global_cut_and_a_cut_tree_hold_the_least_cuts() {
    for_seeds(400, |rng| {
        let (n, size) = (rng.range(1..=8), rng.pick(&[2, 9, 1 << 57]));
        let edges = random_edges(rng, n, 20, |rng| rng.signed(0..=size));
        let (graph, cut) = (Graph::undirected(n, &edges), |side| cut_of(&edges, false, side));
        let found = graph.global_cut();
        assert_eq!(found.as_ref().map(|it| it.0), (1..(1 << n) - 1).map(cut).min());
        assert!(found.is_none_or(
            |(weight, side)| (1..n).contains(&side.len()) && cut(mask_of(side)) == weight
        ));
        let tree = RootedTree::new(&Graph::undirected(n, &graph.gomory_hu()), 0);
        for (vertex, parent) in (0..n).filter_map(|vertex| Some((vertex, tree.parent(vertex)?))) {
            let parting = (0..1_usize << n).filter(|side| side >> vertex & 1 > side >> parent & 1);
            assert_eq!(Some(tree.weight(vertex)), parting.map(cut).min());
            assert_eq!(
                tree.weight(vertex),
                cut(mask_of(tree.order()[tree.subtree(vertex)].to_vec()))
            );
        }
    });
}
