//! Stores, spaces, hashing and graphs.

use crate::{for_seeds, naive::Net, panic_of};
use snippets::{hash::FastHash, Dense, Graph, Hashed, Product, Product3, Space, Store, Traced};
use std::collections::{BTreeMap, BTreeSet};
use std::hash::{BuildHasher, Hash, Hasher};

#[test]
fn dense_and_hashed_stores_act_as_a_map() {
    for_seeds(100, |rng| {
        let size = [(); 3].map(|()| rng.range(1..=4));
        let mut dense = Dense::new(Product3(size[0], size[1], size[2]));
        let (mut hashed, mut model) = (Hashed::new(), BTreeMap::new());
        let mut traced = Traced::new(hashed.clone());
        for mark in 0..100_u32 {
            let state = (rng.below(size[0]), rng.below(size[1]), rng.below(size[2]));
            let before = model.insert(state, mark);
            assert_eq!((dense.reached(state), hashed.reached(state)), (before, before));
            assert_eq!((hashed[state], traced[state]), (dense[state], dense[state]));
            (dense[state], hashed[state], traced[state]) = (mark, mark, mark);
        }
    });
}

#[test]
fn a_state_outside_a_product_is_never_taken_for_another() {
    assert!(panic_of(|| Product(3, 3).number((0, 3))).contains("outside its space"));
    assert!(panic_of(|| Dense::filled(Product(3, 3), 0)[(3, 0)]).contains("out of bounds"));
}

fn hash(builder: &FastHash, key: impl Hash) -> u64 {
    let mut hasher = builder.build_hasher();
    key.hash(&mut hasher);
    hasher.finish()
}

/// Thrown at random, 4096 keys fill about 2590 of 4096 buckets, and 2300 is 14 deviations fewer.
#[test]
fn the_hash_spreads_keys_that_defeat_the_usual_ones() {
    let undoes_the_multiplier = 0xf1de_83e1_9937_733d;
    for step in [1, 107_897, 126_271, 1 << 20, 1 << 32, 1 << 52, undoes_the_multiplier] {
        let builder = FastHash::default();
        let hashes = (0..4096_u64).map(|n| hash(&builder, n.wrapping_mul(step)));
        assert!(hashes.clone().map(|it| it % 4096).collect::<BTreeSet<_>>().len() > 2300, "{step}");
        assert!(hashes.map(|it| it >> 52).collect::<BTreeSet<_>>().len() > 2300, "{step}");
    }
    assert_ne!(hash(&FastHash::default(), 1), hash(&FastHash::default(), 1));
}

#[test]
fn a_graph_keeps_every_edge_in_order() {
    for_seeds(200, |rng| {
        let net = Net::random(rng, 0..=3);
        let one_way = Graph::directed(net.n, &net.edges);
        assert!((0..net.n).all(|from| one_way.edges(from).eq(net.moves(from))));
        let pairs: Vec<_> = net.edges.iter().map(|edge| (edge.0, edge.1)).collect();
        let (two_way, net) = (Graph::undirected(net.n, &pairs), net.both_ways());
        for from in 0..net.n {
            let mut lists = [two_way.neighbours(from).collect(), net.neighbours(from)];
            lists.iter_mut().for_each(|list| list.sort());
            assert_eq!(lists[0], lists[1]);
        }
    });
    assert!(panic_of(|| Graph::directed(2, &[(0, 2)])).contains("(0, 2) is outside the vertices"));
}
