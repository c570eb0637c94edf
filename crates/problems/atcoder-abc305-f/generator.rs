// The graph that the interactor hides: `N M`, then the edges. A bare tree forces the longest walk.
use snippets::Rng;
use std::collections::BTreeSet;

fn main() {
    let (mut rng, size) = Rng::from_args();
    let n = rng.length(size, 2..=100);
    let mut order: Vec<usize> = (1..=n).collect();
    rng.shuffle(&mut order);
    let mut ends: Vec<_> = (1..n).map(|at| (order[rng.below(at)], order[at])).collect();
    for _ in 0..rng.pick(&[0, n / 2, n * n]) {
        ends.push((rng.range(1..=n), rng.range(1..=n)));
    }
    let edges: BTreeSet<_> =
        ends.into_iter().filter(|(a, b)| a != b).map(|(a, b)| (a.min(b), a.max(b))).collect();
    println!("{n} {}", edges.len());
    edges.iter().for_each(|(a, b)| println!("{a} {b}"));
}
