// From a single 1, which makes the longest output, to a crowd of them.
use snippets::Rng;

fn main() {
    let (mut rng, size) = Rng::from_args();
    let (n, m) = (rng.length(size, 1..=1000), rng.length(size, 1..=1000));
    let alphabet = rng.pick(&["0", "0000000001", "01"]);
    let (mut cells, one) = (rng.text(n * m, alphabet).into_bytes(), rng.below(n * m));
    cells[one] = b'1';
    println!("{n} {m}");
    cells.chunks(m).for_each(|row| println!("{}", row.escape_ascii()));
}
