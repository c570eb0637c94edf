//! Disjoint sets and the trees over ranges, beside those of ac-library-rs. Each side builds its
//! structure, and then changes and asks it in turn.

use crate::race::Race;
use ac_library::ModInt998244353 as Theirs;
use ac_library::{Additive, Dsu, FenwickTree, LazySegtree, MapMonoid, Min, Monoid, Segtree};
use snippets::{DisjointSets, Fenwick, LazyTree, Mint998, Rng, SegmentTree};
use std::ops::Range;

struct Input {
    values: Vec<u64>,
    /// Each change, and the question after it.
    rounds: Vec<Round>,
}

struct Round {
    changed: Range<usize>,
    at: usize,
    value: u64,
    asked: Range<usize>,
}

fn input<const LEN: usize>() -> Input {
    let range = |rng: &mut Rng| {
        let (a, b) = (rng.below(LEN), rng.below(LEN));
        a.min(b)..a.max(b)
    };
    let rng = &mut Rng::new(1);
    let values = (0..LEN).map(|_| rng.bits() >> 35).collect();
    let round = |_| Round {
        changed: range(rng),
        at: rng.below(LEN),
        value: rng.bits() >> 35,
        asked: range(rng),
    };
    Input { values, rounds: (0..250_000).map(round).collect() }
}

fn play(input: &Input, round: impl FnMut(&Round) -> u64) -> u64 {
    input.rounds.iter().map(round).fold(0, u64::wrapping_add)
}

fn our_sets(input: &Input) -> u64 {
    let mut sets = DisjointSets::new(input.values.len());
    play(input, |round| {
        sets.join(round.changed.start, round.at);
        sets.join(round.changed.end, round.asked.start);
        sets.same(round.asked.start, round.asked.end).into()
    })
}

fn their_sets(input: &Input) -> u64 {
    let mut sets = Dsu::new(input.values.len());
    play(input, |round| {
        sets.merge(round.changed.start, round.at);
        sets.merge(round.changed.end, round.asked.start);
        sets.same(round.asked.start, round.asked.end).into()
    })
}

fn our_fenwick(input: &Input) -> u64 {
    let mut tree = Fenwick::new(input.values.clone());
    play(input, |round| {
        tree.add(round.at, round.value);
        tree.sum(round.asked.clone())
    })
}

fn their_fenwick(input: &Input) -> u64 {
    let mut tree = FenwickTree::new(input.values.len(), 0);
    input.values.iter().enumerate().for_each(|(at, &value)| tree.add(at, value));
    play(input, |round| {
        tree.add(round.at, round.value);
        tree.sum(round.asked.clone())
    })
}

fn our_sums(input: &Input) -> u64 {
    let mut tree = SegmentTree::new(input.values.clone(), 0, |a, b| a + b);
    play(input, |round| {
        tree.set(round.at, round.value);
        tree.fold(round.asked.clone())
    })
}

fn their_sums(input: &Input) -> u64 {
    let mut tree = Segtree::<Additive<u64>>::from(input.values.clone());
    play(input, |round| {
        tree.set(round.at, round.value);
        tree.prod(round.asked.clone())
    })
}

fn our_functions(input: &Input) -> u64 {
    let function = |value: u64| (Mint998::new(value), Mint998::new(value / 3));
    let functions = input.values.iter().map(|&value| function(value));
    let mut tree = SegmentTree::new(functions, function(1), |(a, b), (c, d)| (c * a, c * b + d));
    play(input, |round| {
        tree.set(round.at, function(round.value));
        tree.fold(round.asked.clone()).1.value().into()
    })
}

enum Functions {}

impl Monoid for Functions {
    type S = (Theirs, Theirs);
    fn identity() -> Self::S {
        (1.into(), 0.into())
    }
    fn binary_operation(&(a, b): &Self::S, &(c, d): &Self::S) -> Self::S {
        (c * a, c * b + d)
    }
}

fn their_functions(input: &Input) -> u64 {
    let function = |value: u64| (Theirs::new(value), Theirs::new(value / 3));
    let functions: Vec<_> = input.values.iter().map(|&value| function(value)).collect();
    let mut tree = Segtree::<Functions>::from(functions);
    play(input, |round| {
        tree.set(round.at, function(round.value));
        tree.prod(round.asked.clone()).1.val().into()
    })
}

fn our_minima(input: &Input) -> u64 {
    let mut tree = LazyTree::for_min(input.values.clone());
    play(input, |round| {
        tree.add(round.changed.clone(), round.value);
        tree.fold(round.asked.clone())
    })
}

enum AddToMinima {}

impl MapMonoid for AddToMinima {
    type M = Min<u64>;
    type F = u64;
    fn identity_map() -> u64 {
        0
    }
    fn mapping(amount: &u64, least: &u64) -> u64 {
        least + amount
    }
    fn composition(then: &u64, first: &u64) -> u64 {
        first + then
    }
}

fn their_minima(input: &Input) -> u64 {
    let mut tree = LazySegtree::<AddToMinima>::from(input.values.clone());
    play(input, |round| {
        tree.apply_range(round.changed.clone(), round.value);
        tree.prod(round.asked.clone())
    })
}

fn our_affine_sums(input: &Input) -> u64 {
    let values = input.values.iter().map(|&value| Mint998::new(value));
    let apply = |(a, b): (Mint998, Mint998), sum: Mint998, len: usize| a * sum + b * len;
    let compose = |(a, b), (c, d)| (c * a, c * b + d);
    let mut tree =
        LazyTree::new(values, 0.into(), |a, b| a + b, (1.into(), 0.into()), apply, compose);
    play(input, |round| {
        tree.apply(round.changed.clone(), (round.value.into(), round.at.into()));
        tree.fold(round.asked.clone()).value().into()
    })
}

enum AffineSums {}

/// A sum, and the number of its terms.
impl Monoid for AffineSums {
    type S = (Theirs, Theirs);
    fn identity() -> Self::S {
        (0.into(), 0.into())
    }
    fn binary_operation(left: &Self::S, right: &Self::S) -> Self::S {
        (left.0 + right.0, left.1 + right.1)
    }
}

impl MapMonoid for AffineSums {
    type M = Self;
    type F = (Theirs, Theirs);
    fn identity_map() -> Self::F {
        Functions::identity()
    }
    fn mapping(&(a, b): &Self::F, &(sum, len): &(Theirs, Theirs)) -> (Theirs, Theirs) {
        (a * sum + b * len, len)
    }
    fn composition(then: &Self::F, first: &Self::F) -> Self::F {
        Functions::binary_operation(first, then)
    }
}

fn their_affine_sums(input: &Input) -> u64 {
    let values: Vec<_> = input.values.iter().map(|&value| (value.into(), 1.into())).collect();
    let mut tree = LazySegtree::<AffineSums>::from(values);
    play(input, |round| {
        tree.apply_range(round.changed.clone(), (round.value.into(), round.at.into()));
        tree.prod(round.asked.clone()).0.val().into()
    })
}

pub fn duels(race: &mut Race) {
    type Side = fn(&Input) -> u64;
    let all: [(&str, Side, Side); 6] = [
        ("disjoint sets", our_sets, their_sets),
        ("fenwick", our_fenwick, their_fenwick),
        ("segment tree, sums", our_sums, their_sums),
        ("segment tree, functions", our_functions, their_functions),
        ("lazy tree, add and min", our_minima, their_minima),
        ("lazy tree, affine and sum", our_affine_sums, their_affine_sums),
    ];
    for (name, ours, theirs) in all {
        race.duel(&format!("{name}, 1000"), input::<1000>, &ours, &theirs);
        race.duel(&format!("{name}, 500000"), input::<500_000>, &ours, &theirs);
    }
}
