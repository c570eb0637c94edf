// Edges that are random, or follow a chain through the vertices, for the longest output. Small
// weights give ties and cycles of length 0.
use snippets::Rng;
use std::collections::BTreeSet;

fn main() {
    let (mut rng, size) = Rng::from_args();
    let n = rng.length(size, 2..=500_000) / if size > 100 { rng.pick(&[1, 1, 5]) } else { 1 };
    let m = rng.length(3 * size, 1..=500_000.min(n * (n - 1)));
    let mut order: Vec<usize> = (0..n).collect();
    rng.shuffle(&mut order);
    let chained = rng.pick(&[0, m]);
    let mut edges: BTreeSet<_> = order.windows(2).take(chained).map(|it| (it[0], it[1])).collect();
    while edges.len() < m {
        edges.extend(Some((rng.below(n), rng.below(n))).filter(|(a, b)| a != b));
    }
    let heaviest = rng.pick(&[1, 10, 1_000_000_000]);
    let lines = edges.iter().map(|(a, b)| format!("{a} {b} {}\n", rng.range(0..=heaviest)));
    print!("{n} {m} {} {}\n{}", order[0], order[n - 1], lines.collect::<String>());
}
