// From open sea to land that is full of lakes.
use snippets::Rng;

fn main() {
    let (mut rng, size) = Rng::from_args();
    let (n, m) = (rng.length(size, 1..=1000), rng.length(size, 1..=1000));
    let alphabet = rng.pick(&["00001", "001", "01", "0111"]);
    println!("{n} {m}");
    (0..n).for_each(|_| println!("{}", rng.text(m, alphabet)));
}
