// Prints one random legal input. It is run as `generator SEED SIZE`, and SIZE grows from 1.
use snippets::Rng;

fn main() {
    let (mut rng, size) = Rng::from_args();
    let n = rng.length(size, 1..=100_000);
    let values: Vec<_> = (0..n).map(|_| rng.range(1..=size).to_string()).collect();
    println!("{}\n{}", n, values.join(" "));
}
