//! The three kinds of disjoint sets, against a label for each element.

use crate::for_seeds;
use snippets::{DisjointSets, Mint, PotentialSets, RollbackSets};
use std::collections::BTreeSet;

fn relabel(labels: &mut [usize], a: usize, b: usize) -> bool {
    let (old, new) = (labels[a], labels[b]);
    labels.iter_mut().filter(|label| **label == old).for_each(|label| *label = new);
    old != new
}

fn members(labels: &[usize], element: usize) -> Vec<usize> {
    (0..labels.len()).filter(|&other| labels[other] == labels[element]).collect()
}

#[test]
fn disjoint_sets_match_labels() {
    assert!(DisjointSets::new(0).groups().is_empty());
    for_seeds(100, |rng| {
        let n = rng.range(1..=40);
        let (mut sets, mut labels) = (DisjointSets::new(n), Vec::from_iter(0..n));
        for _ in 0..50 {
            let [a, b, c] = [(); 3].map(|_| rng.below(n));
            assert_eq!(sets.join(a, b), relabel(&mut labels, a, b));
            assert_eq!(sets.same(a, c), labels[a] == labels[c]);
            assert_eq!(sets.size(c), members(&labels, c).len());
        }
        let groups = BTreeSet::from_iter((0..n).map(|element| members(&labels, element)));
        assert_eq!((sets.count(), sets.groups()), (groups.len(), Vec::from_iter(groups)));
    });
}

#[test]
fn potentials_match_hidden_values() {
    for_seeds(100, |rng| {
        let n = rng.range(1..=30);
        let hidden = Vec::from_iter((0..n).map(|_| rng.signed(-1 << 60..=1 << 60)));
        let (mut sets, mut labels) = (PotentialSets::new(n), Vec::from_iter(0..n));
        for _ in 0..50 {
            let [a, b, c] = [(); 3].map(|_| rng.below(n));
            assert!(sets.relate(a, b, hidden[a] - hidden[b]));
            assert!(!sets.relate(a, b, hidden[a] - hidden[b] + 1));
            relabel(&mut labels, a, b);
            let known = (labels[a] == labels[c]).then_some(hidden[a] - hidden[c]);
            assert_eq!((sets.difference(a, c), sets.size(c)), (known, members(&labels, c).len()));
        }
    });
    let mut parity = PotentialSets::new(3);
    let odd = [(0, 1), (1, 2), (2, 0)].map(|(a, b)| parity.relate(a, b, Mint::<2>::new(1)));
    assert_eq!(odd, [true, true, false]);
}

#[test]
fn a_rollback_brings_back_the_labels_of_then() {
    for_seeds(100, |rng| {
        let n = rng.range(1..=15);
        let (mut sets, mut labels) = (RollbackSets::new(n), Vec::from_iter(0..n));
        let mut saved = Vec::new();
        for _ in 0..60 {
            let [a, b, c] = [(); 3].map(|_| rng.below(n));
            match rng.below(5) {
                0 => saved.push((sets.snapshot(), labels.clone())),
                1 if !saved.is_empty() => {
                    let (snapshot, then) = saved.pop().unwrap();
                    sets.roll_back(snapshot);
                    labels = then;
                }
                _ => assert_eq!(sets.join(a, b), relabel(&mut labels, a, b)),
            }
            assert_eq!(sets.same(a, c), labels[a] == labels[c]);
            assert_eq!(sets.size(c), members(&labels, c).len());
            assert_eq!(sets.count(), BTreeSet::from_iter(&labels).len());
        }
    });
}
