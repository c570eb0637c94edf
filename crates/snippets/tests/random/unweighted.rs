//! BFS and what is built on it.

use crate::{for_seeds, naive::Net};
use snippets::{flood_fill, layers, two_ended::WALL};
use snippets::{Bfs, Components, Dense, Hashed, Side, Store, Traced, TwoEnded};

#[test]
fn bfs_finds_distances_and_paths_and_can_be_used_again() {
    for_seeds(300, |rng| {
        let net = Net::random(rng, 1..=1);
        let mut bfs = Bfs::new(Traced::new(Dense::new(net.n)));
        for _ in 0..2 {
            let (sources, mut pops) = (net.sources(rng), Vec::new());
            sources.iter().for_each(|&source| bfs.push(source));
            while let Some((here, distance)) = bfs.pop() {
                assert_eq!(bfs.store.get(&here), distance);
                pops.push((here, distance as i64));
                net.neighbours(here).into_iter().for_each(|next| bfs.push(next));
                bfs.push_if(rng.below(net.n), false);
            }
            net.check_pops(&sources, &pops);
            net.check_paths(&sources, |goal| bfs.store.path_to(goal));
            bfs.restart();
        }
    });
}

#[test]
fn waiting_distances_never_fall_and_span_two_values() {
    for_seeds(300, |rng| {
        let net = Net::random(rng, 1..=1);
        let (mut bfs, mut waiting) = (Bfs::new(Dense::new(net.n)), vec![0]);
        bfs.push(0);
        while let Some((here, _)) = bfs.pop() {
            assert_eq!(waiting.remove(0), here);
            for next in net.neighbours(here) {
                waiting.extend(bfs.store.reached(next).is_none().then_some(next));
                bfs.push(next);
            }
            let queue: Vec<u32> = [here].iter().chain(&waiting).map(|&it| bfs.store[it]).collect();
            assert!(queue.windows(2).all(|pair| pair[0] <= pair[1]));
            assert!(queue[queue.len() - 1] <= queue[0] + 1);
        }
        assert!(waiting.is_empty());
    });
}

#[test]
fn layers_hold_the_states_of_each_distance() {
    for_seeds(300, |rng| {
        let net = Net::random(rng, 1..=1);
        let sources = net.sources(rng);
        let all = layers(Hashed::new(), sources.clone(), |&here| net.neighbours(here));
        let pops = all.zip(0..).flat_map(|(layer, depth)| {
            assert!(!layer.is_empty());
            layer.into_iter().map(move |state| (state, depth))
        });
        net.check_pops(&sources, &pops.collect::<Vec<_>>());
    });
}

#[test]
fn flood_fill_stops_at_walls() {
    for_seeds(300, |rng| {
        let mut net = Net::random(rng, 1..=1);
        let walls = Dense::filled(net.n, ()).map(|()| rng.percent(20));
        let mut sources = net.sources(rng);
        let (marks, count) = flood_fill(walls.clone(), sources.clone(), |&it| net.neighbours(it));
        net.edges.retain(|edge| !walls[edge.1]);
        sources.retain(|&source| !walls[source]);
        let reached = net.distances(&sources).unwrap();
        assert_eq!(count, reached.iter().flatten().count());
        assert!((0..net.n).all(|it| marks[it] == (walls[it] || reached[it].is_some())));
    });
}

#[test]
fn components_are_what_their_members_reach() {
    for_seeds(300, |rng| {
        let n = rng.range(1..=14);
        let net = Net::sized(rng, n, 1, 1..=1).both_ways();
        let parts = Components::new(Traced::new(Dense::new(n)), 0..n, |&it| net.neighbours(it));
        assert_eq!(parts.sizes.iter().sum::<usize>(), n);
        for a in 0..n {
            let reached = net.distances(&[a]).unwrap();
            assert_eq!(parts.sizes[parts.labels[a] as usize], reached.iter().flatten().count());
            assert!((0..n).all(|b| reached[b].is_some() == (parts.labels[a] == parts.labels[b])));
            let first = reached.iter().position(Option::is_some).unwrap();
            let path = parts.labels.path_to(a).unwrap();
            assert_eq!(Some(net.cost(&path, &[first], a)), reached[first]);
        }
    });
}

fn check_two_ended(net: &Net, marks: Dense<usize, u8>, start: usize, goal: usize) {
    let open = net.edges.iter().filter(|edge| marks[edge.1] != WALL).copied().collect();
    let (open, backwards) = (Net { n: net.n, edges: open }, net.reversed());
    let distance = open.distances(&[start]).unwrap()[goal];
    let mut search = TwoEnded::new(Traced::new(marks), start, goal);
    while let Some((here, side)) = search.pop() {
        assert!(search.depth() as i64 <= distance.unwrap_or(i64::MAX));
        let moves = if side == Side::Start { net } else { &backwards };
        moves.neighbours(here).into_iter().for_each(|next| search.push(next));
    }
    assert_eq!(search.distance().map(i64::from), distance);
    assert_eq!(search.path().map(|path| open.cost(&path, &[start], goal)), distance);
}

#[test]
fn two_ended_is_right_on_directed_and_undirected_moves() {
    for_seeds(2000, |rng| {
        let net = Net::random(rng, 1..=1);
        let net = if rng.percent(50) { net } else { net.both_ways() };
        let (start, goal) = (rng.below(net.n), rng.below(net.n));
        let mut marks = Dense::filled(net.n, ()).map(|()| WALL * rng.percent(10) as u8);
        (marks[start], marks[goal]) = (0, 0);
        check_two_ended(&net, marks, start, goal);
    });
}

#[test]
fn two_ended_is_right_on_odd_cycles_and_when_start_is_goal() {
    for n in 1..12 {
        let ring = Net { n, edges: (0..n).map(|it| (it, (it + 1) % n, 1)).collect() }.both_ways();
        (0..n).for_each(|goal| check_two_ended(&ring, Dense::new(n), 0, goal));
    }
}
