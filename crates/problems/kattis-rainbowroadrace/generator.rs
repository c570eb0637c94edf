// A tree whose first seven roads have the seven colours, and then more roads, of which few are red.
use snippets::Rng;
use std::collections::BTreeSet;

fn main() {
    let (mut rng, size) = Rng::from_args();
    let n = rng.length(size, 7..=343);
    let m = rng.length(size, n.max(7)..=2401.min(n * (n - 1) / 2));
    let mut roads: BTreeSet<_> = (2..=n).map(|b| (rng.range(1..=b - 1), b)).collect();
    while roads.len() < m {
        let b = rng.range(2..=n);
        roads.insert((rng.range(1..=b - 1), b));
    }
    let mut colours = (rng.text(m - 7, "OYGBIV") + "ROYGBIV").into_bytes();
    rng.shuffle(&mut colours);
    println!("{n} {m}");
    for ((a, b), colour) in roads.into_iter().zip(colours) {
        println!("{a} {b} {} {}", rng.range(1..=size.min(16807)), colour as char);
    }
}
