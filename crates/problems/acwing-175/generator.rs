// Boards with the two slashes evenly mixed, or leaning one way.
use snippets::Rng;

fn main() {
    let (mut rng, size) = Rng::from_args();
    let boards = rng.length(size, 1..=5);
    println!("{boards}");
    for _ in 0..boards {
        let (rows, cols) = (rng.length(size, 1..=500), rng.length(size, 1..=500));
        let alphabet = rng.pick(&[r"/\", r"////\", r"/\\\"]);
        println!("{rows} {cols}");
        (0..rows).for_each(|_| println!("{}", rng.text(cols, alphabet)));
    }
}
