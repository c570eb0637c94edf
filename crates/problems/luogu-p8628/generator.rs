// A chequered field, where every step is open, with some cells flipped to block it.
use snippets::Rng;

fn main() {
    let (mut rng, size) = Rng::from_args();
    let (n, noise, gap) = (rng.length(size, 2..=100), rng.below(40), rng.pick(&[" ", ""]));
    let sign = |at| ["+", "-"][(at / n + at % n + rng.percent(noise) as usize) % 2];
    let mut cells: Vec<_> = (0..n * n).map(sign).collect();
    let start = rng.below(n * n);
    cells[start] = "A";
    cells[(start + rng.range(1..=n * n - 1)) % (n * n)] = "B";
    println!("{n}");
    cells.chunks(n).for_each(|row| println!("{}", row.join(gap)));
}
