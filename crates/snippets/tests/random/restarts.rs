//! Searching again, after a search that was broken off anywhere.

use crate::{for_seeds, naive::Net};
use snippets::two_ended::WALL;
use snippets::{AStar, Bfs, Buckets, Dijkstra, Side, Spfa, TwoEnded, ZeroOne};
use snippets::{Dense, Hashed, Traced, Walled};

/// `$push` offers a state to a search at a cost.
macro_rules! check_restarts {
    ($costs:expr, $new:expr, |$search:ident, $state:ident, $cost:pat_param| $push:expr) => {
        check_restarts!(|n| Dense::new(n), $costs, $new, |$search, $state, $cost| $push);
        check_restarts!(|_| Hashed::new(), $costs, $new, |$search, $state, $cost| $push);
        check_restarts!(|n| Traced::new(Dense::new(n)), $costs, $new, |$search, $state, $cost| {
            $push
        });
    };
    ($store:expr, $costs:expr, $new:expr, |$search:ident, $state:ident, $cost:pat_param| $push:expr) => {
        for_seeds(100, |rng| {
            let n = rng.range(1..=12);
            let net = Net::sized(rng, n, 3, $costs);
            let mut $search = $new($store(n));
            for budget in [rng.below(4), rng.below(n), usize::MAX] {
                let sources = net.sources(rng);
                let mut moves: Vec<(usize, i64)> = sources.iter().map(|&it| (it, 0)).collect();
                $search.restart();
                for _ in 0..budget {
                    for ($state, $cost) in moves {
                        $push;
                    }
                    let Some((here, _)) = $search.pop() else {
                        let found = (0..n).map(|it| $search.distance_to(it).map(|it| it as i64));
                        assert_eq!(Some(found.collect()), net.distances(&sources));
                        break;
                    };
                    moves = net.moves(here);
                }
            }
        })
    };
}

#[test]
#[allow(clippy::unnecessary_cast)]
fn a_restart_leaves_nothing_of_the_search_before() {
    check_restarts!(1..=1, Bfs::new, |search, state, _| search.push(state));
    check_restarts!(0..=1, ZeroOne::new, |search, state, cost| search.push(state, cost == 1));
    check_restarts!(0..=5, Dijkstra::new, |search, state, cost| search.push(state, cost as u64));
    check_restarts!(0..=5, Spfa::new, |search, state, cost| search.push(state, cost));
    check_restarts!(0..=5, |store| Buckets::new(store, 5), |search, state, cost| search
        .push(state, cost as u32));
    check_restarts!(0..=5, |store| AStar::new(store, |_: &usize| 0), |search, state, cost| search
        .push(state, cost as u64));
}

#[test]
fn a_restart_clears_a_negative_cycle() {
    let mut search = Spfa::new(Dense::new(1));
    for cost in [-1, 1] {
        search.restart();
        search.push(0, 0);
        while search.pop().is_some() {
            search.push(0, cost);
        }
        assert_eq!(search.has_negative_cycle(), cost < 0);
    }
}

#[test]
fn walls_outlast_a_restart_and_are_never_reached() {
    for_seeds(200, |rng| {
        let net = Net::sized(rng, 10, 3, 1..=1);
        let mut walls = Dense::filled(net.n, ()).map(|()| rng.percent(20));
        walls[0] = false;
        let edges = net.edges.iter().filter(|edge| !walls[edge.1]).copied().collect();
        let best = Net { n: net.n, edges }.distances(&[0]).unwrap();

        let mut bfs = Bfs::marking(Walled::new(walls.clone()));
        let marks = walls.clone().map(|is_wall| if is_wall { WALL } else { 0 });
        let mut two_ended = TwoEnded::new(marks, 0, 0);
        for goal in (0..net.n).filter(|&goal| !walls[goal]) {
            bfs.restart();
            bfs.push(0);
            while let Some((here, _)) = bfs.pop().filter(|&(here, _)| here != goal) {
                net.neighbours(here).into_iter().for_each(|next| bfs.push(next));
            }
            assert_eq!(bfs.store.has_reached(goal), best[goal].is_some());

            two_ended.restart(0, goal);
            while let Some((here, side)) = two_ended.pop() {
                let next = match side {
                    Side::Start => net.neighbours(here),
                    Side::Goal => net.reversed().neighbours(here),
                };
                next.into_iter().for_each(|next| two_ended.push(next));
            }
            assert_eq!(two_ended.distance_to(goal).map(i64::from), best[goal]);

            for wall in (0..net.n).filter(|&state| walls[state]) {
                assert!(!bfs.store.has_reached(wall) && two_ended.store[wall] == WALL);
            }
        }
    });
}
