//! The largest values that statements give, where a sum on the way passes its type.

use crate::{for_seeds, naive::Net};
use snippets::{gcd, mod_pow, power, Matrix, Mint107};
use snippets::{Dense, Dijkstra, Graph, Multiset, RootedTree, Spfa};

#[test]
fn an_exponent_may_have_128_bits() {
    // Fermat's theorem gives the small exponent that does the same.
    let small = |exponent: u128| (exponent % 1_000_000_006) as u64;
    for exponent in [1 << 64, 10_u128.pow(20), u128::MAX] {
        let expected = Mint107::new(2).pow(small(exponent));
        assert_eq!(Mint107::new(2).pow(exponent), expected);
        assert_eq!(expected, mod_pow(2, exponent, 1_000_000_007));
        assert_eq!(Matrix::new([[Mint107::new(2)]]).pow(exponent)[0][0], expected);
        assert_eq!(power(Mint107::new(2), exponent, 1.into(), |&a, &b| a * b), expected);
    }
    assert_eq!(Mint107::new(2).pow(i128::MIN) * Mint107::new(2).pow(1_u128 << 127), 1);
    assert_eq!(gcd(u128::MAX, u64::MAX.into()), u64::MAX.into());
}

#[test]
fn a_modular_integer_is_read_from_any_number_of_digits() {
    let huge = format!("1{}", "0".repeat(60));
    assert_eq!(huge.parse(), Ok(Mint107::new(10).pow(60)));
    assert_eq!(format!("-{huge}").parse(), Ok(-Mint107::new(10).pow(60)));
    assert!(["", "-", "1x", &format!("{huge}x")].iter().all(|it| it.parse::<Mint107>().is_err()));
}

#[test]
fn lengths_in_a_tree_are_wider_than_its_weights() {
    fn chain<W: Copy + Default>(weight: W) -> RootedTree<W> {
        RootedTree::new(&Graph::undirected(6, &[0, 1, 2, 3, 4].map(|at| (at, at + 1, weight))), 2)
    }
    assert_eq!(chain(u32::MAX).lengths().between(0, 5), 5 * u64::from(u32::MAX));
    assert_eq!(chain(i32::MIN).lengths().between(0, 5), 5 * i64::from(i32::MIN));
    assert_eq!(chain(200_u8).diameter_by(|weight| weight).0, 1000);
    assert_eq!(chain(0.5_f32).lengths().between(1, 5), 2.0);
    assert_eq!(chain(3).lengths_by(Mint107::new).between(0, 4), 12);
    assert_eq!(chain(3).lengths_by(|_| u32::MAX).between(0, 4), 4 * u64::from(u32::MAX));
}

#[test]
fn every_distance_that_fits_an_i64_is_found() {
    for_seeds(300, |rng| {
        let n = rng.range(2..=4);
        let net = Net::sized(rng, n, 3, 0..=3).both_ways();
        let unit = i64::MAX / 3 / (n as i64 - 1) - 1;
        let best = net.distances(&[0]).unwrap();
        let edges = Vec::from_iter(net.edges.iter().map(|&(a, b, cost)| (a, b, cost * unit)));
        let graph = Graph::directed(n, &edges);

        let (mut dijkstra, mut spfa) = (Dijkstra::new(Dense::new(n)), Spfa::new(Dense::new(n)));
        dijkstra.push(0, 0);
        while let Some((here, _)) = dijkstra.pop() {
            graph.edges(here).for_each(|(next, cost)| dijkstra.push(next, cost as u64));
        }
        spfa.push(0, 0);
        while let Some((here, _)) = spfa.pop() {
            graph.edges(here).for_each(|(next, cost)| spfa.push(next, cost));
        }
        let paired = Vec::from_iter(edges.iter().map(|&(a, b, cost)| (a, b, (cost, 0))));
        let reals = Vec::from_iter(net.edges.iter().map(|&(a, b, cost)| (a, b, cost as f64 / 4.0)));
        for (goal, units) in best.into_iter().enumerate() {
            let found = [
                graph.dijkstra(0).distance_to(goal).map(|distance| distance as i64),
                dijkstra.distance_to(goal).map(|distance| distance as i64),
                spfa.distance_to(goal),
                graph.all_pairs().unwrap().distance(0, goal),
                Graph::directed(n, &paired).dijkstra(0).distance_to(goal).map(|pair| pair.0),
            ];
            assert_eq!(found, [units.map(|units| units * unit); 5]);
            let real = Graph::directed(n, &reals).dijkstra(0).distance_to(goal);
            assert_eq!(real, units.map(|units| units as f64 / 4.0));
        }
    });
}

#[test]
fn a_multiset_never_copies_a_value() {
    #[derive(Debug, PartialEq, Eq, PartialOrd, Ord)]
    struct Unique(i32);

    let mut set = Multiset::new((0..1000).map(Unique));
    (1000..2000).for_each(|value| set.insert(Unique(value)));
    for value in 0..1000 {
        assert_eq!(set.pop_first(), Some(Unique(value)));
        assert_eq!(set.pop_last(), Some(Unique(1999 - value)));
    }
    assert_eq!((set.pop_first(), set.pop_last(), set.len()), (None, None, 0));
}
