//! The searches whose moves have costs.

use crate::{for_seeds, naive::Net, panic_of};
use snippets::{ida_star, AStar, Buckets, Dense, Dijkstra, Hashed, Spfa, Store, Traced, ZeroOne};
use snippets::{Cell, Graph, Grid, Product, Rng};

/// Runs a search twice over, and checks what it pops and the paths that it leaves.
macro_rules! check_search {
    ($costs:expr, $new:expr, $as_cost:expr) => {
        for_seeds(400, |rng| {
            let net = Net::random(rng, $costs);
            let mut search = $new(Traced::new(Dense::new(net.n)));
            for _ in 0..2 {
                let (sources, mut pops) = (net.sources(rng), Vec::new());
                sources.iter().for_each(|&source| search.push(source, $as_cost(0)));
                while let Some((here, distance)) = search.pop() {
                    pops.push((here, distance as i64));
                    net.moves(here).into_iter().for_each(|it| search.push(it.0, $as_cost(it.1)));
                }
                net.check_pops(&sources, &pops);
                net.check_paths(&sources, |goal| search.store.path_to(goal));
                search.restart();
            }
        })
    };
}

#[test]
fn zero_one_agrees_with_bellman_ford() {
    check_search!(0..=1, ZeroOne::new, |cost| cost == 1);
    check_search!(0..=1, ZeroOne::marking, |cost| cost == 1);
}

#[test]
fn zero_one_lets_a_waiting_state_improve() {
    // State 1 is first offered at a cost, and only then for free.
    let net = Net { n: 4, edges: vec![(0, 1, 1), (0, 2, 0), (2, 1, 0), (1, 3, 1)] };
    let mut search = ZeroOne::new(Dense::new(4));
    search.push(0, false);
    while let Some((here, _)) = search.pop() {
        net.moves(here).into_iter().for_each(|(next, cost)| search.push(next, cost == 1));
    }
    assert_eq!(search.store.values, [0, 0, 0, 1]);
}

#[test]
fn dijkstra_agrees_with_bellman_ford() {
    check_search!(0..=3, Dijkstra::new, |cost| cost as u64);
    check_search!(0..=1 << 50, Dijkstra::new, |cost| cost as u64);
}

#[test]
fn buckets_agree_with_bellman_ford() {
    check_search!(0..=4, |store| Buckets::new(store, 4), |cost| cost as u32);
    check_search!(0..=0, |store| Buckets::new(store, 0), |cost| cost as u32);
    assert!(panic_of(|| Buckets::new(Dense::new(1), 3).push(0, 4)).contains("stated largest"));
}

#[test]
fn spfa_finds_paths_or_a_negative_cycle() {
    for_seeds(3000, |rng| {
        let n = rng.range(1..=10);
        let net = Net::sized(rng, n, 3, -2..=6);
        let (sources, mut search) = (net.sources(rng), Spfa::new(Traced::new(Dense::new(n))));
        sources.iter().for_each(|&source| search.push(source, 0));
        while let Some((here, _)) = search.pop() {
            net.moves(here).into_iter().for_each(|(next, cost)| search.push(next, cost));
        }
        let found = || (0..n).map(|state| search.distance_to(state)).collect();
        assert_eq!((!search.has_negative_cycle()).then(found), net.distances(&sources));
        if !search.has_negative_cycle() {
            net.check_paths(&sources, |goal| search.store.path_to(goal));
        }
    });
}

#[test]
fn spfa_agrees_with_zero_one_on_a_box_and_its_keeper() {
    for_seeds(200, |rng| {
        let room = Grid::parse(&[(); 5].map(|()| rng.text(6, ".....#")));
        let space = Product(room.space, room.space);
        let moves = |(cargo, keeper): (Cell, Cell)| {
            let steps = room.around(keeper).into_iter().zip(room.around(cargo));
            let steps = steps.map(move |(next, beyond)| match next == cargo {
                true => ((beyond, next), true),
                false => ((cargo, next), false),
            });
            steps.filter(|&((cargo, keeper), _)| room[cargo] == b'.' && room[keeper] == b'.')
        };
        let (mut spfa, mut zero_one) = (Spfa::new(Hashed::new()), ZeroOne::new(Dense::new(space)));
        spfa.push((room.at(2, 2), room.at(0, 0)), 0);
        zero_one.push((room.at(2, 2), room.at(0, 0)), false);
        while let Some((here, _)) = spfa.pop() {
            moves(here).for_each(|(next, pushed)| spfa.push(next, pushed as i64));
        }
        while let Some((here, _)) = zero_one.pop() {
            moves(here).for_each(|(next, pushed)| zero_one.push(next, pushed));
        }
        for state in room.cells().flat_map(|a| room.cells().map(move |b| (a, b))) {
            assert_eq!(spfa.distance_to(state), zero_one.store.reached(state).map(i64::from));
        }
    });
}

/// A graph, a goal, and estimates that are never too high, though they may fall by any amount.
fn with_estimates(rng: &mut Rng) -> (Net, usize, Vec<u32>) {
    let n = rng.range(1..=8);
    let (net, goal) = (Net::sized(rng, n, 3, 0..=4), rng.below(n));
    let left = net.reversed().distances(&[goal]).unwrap();
    let estimates = left.iter().map(|it| rng.signed(0..=it.unwrap_or(9)) as u32).collect();
    (net, goal, estimates)
}

#[test]
fn a_star_is_right_with_any_estimate_that_is_never_too_high() {
    for_seeds(3000, |rng| {
        let (net, goal, estimates) = with_estimates(rng);
        let estimate = |&state: &usize| estimates[state] as u64;
        let (mut search, mut found) = (AStar::new(Traced::new(Hashed::new()), estimate), None);
        search.push(0, 0);
        while let Some((here, distance)) = search.pop() {
            if here == goal {
                assert_eq!(net.cost(&search.store.path(), &[0], goal), distance as i64);
                found = Some(distance as i64);
                break;
            }
            net.moves(here).into_iter().for_each(|(next, cost)| search.push(next, cost as u64));
        }
        assert_eq!(found, net.distances(&[0]).unwrap()[goal]);
    });
}

#[test]
fn ida_star_finds_the_best_path_within_its_limit() {
    for_seeds(3000, |rng| {
        let ((net, goal, estimates), limit) = (with_estimates(rng), rng.below(7) as u32);
        let moves = |&here: &usize| net.moves(here).into_iter().map(|it| (it.0, it.1 as u32));
        let found = ida_star(0, limit, moves, |&it| estimates[it], |&it| it == goal);
        let best = net.distances(&[0]).unwrap()[goal].filter(|&it| it <= limit as i64);
        assert_eq!(found.as_ref().map(|it| it.0 as i64), best);
        assert_eq!(found.map(|it| net.cost(&it.1, &[0], goal)), best);
    });
}

#[test]
fn a_graph_searches_itself_in_one_call() {
    for_seeds(300, |rng| {
        let mut net = Net::random(rng, 0..=1 << 40);
        let (graph, source) = (Graph::directed(net.n, &net.edges), rng.below(net.n));
        let all = |found: Dense<usize, u64>| {
            Some((0..found.space).map(|it| found.distance_to(it).map(|it| it as i64)).collect())
        };
        assert_eq!(all(graph.dijkstra(source)), net.distances(&[source]));
        assert_eq!(all(graph.reversed().dijkstra(source)), net.reversed().distances(&[source]));
        net.edges.iter_mut().for_each(|edge| edge.2 = 1);
        let hops = graph.bfs(source);
        let hops = (0..net.n).map(|it| hops.distance_to(it).map(i64::from));
        assert_eq!(Some(hops.collect()), net.distances(&[source]));
    });
}

/// A pair or a triple must sort as one number with a large factor between its parts.
#[test]
fn tuples_break_ties_part_by_part() {
    for_seeds(300, |rng| {
        let n = rng.range(1..=12);
        let net = Net::sized(rng, n, 3, 1..=2);
        let mut triple = |length| (length, rng.signed(-1..=1), rng.below(3));
        let edges: Vec<_> = net.edges.iter().map(|&(a, b, it)| (a, b, triple(it))).collect();
        let as_one = |(a, b, c): (i64, i64, usize)| a * 1_000_000 + b * 1000 + c as i64;
        let flat = edges.iter().map(|&(a, b, cost)| (a, b, as_one(cost))).collect();
        let best = Net { n, edges: flat }.distances(&[0]).unwrap();

        let triples = Graph::directed(n, &edges).dijkstra(0);
        let pairs: Vec<_> = edges.iter().map(|&(a, b, cost)| (a, b, (cost.0, cost.1))).collect();
        let pairs = Graph::directed(n, &pairs).dijkstra(0);
        for (vertex, &best) in best.iter().enumerate() {
            assert_eq!(triples.distance_to(vertex).map(as_one), best);
            assert_eq!(
                pairs.distance_to(vertex),
                triples.distance_to(vertex).map(|it| (it.0, it.1))
            );
        }
    });
}
