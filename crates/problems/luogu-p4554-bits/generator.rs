// A few boards, from evenly mixed to nearly plain.
use snippets::Rng;

fn main() {
    let (mut rng, size) = Rng::from_args();
    for _ in 0..rng.length(size.div_ceil(3), 1..=10) {
        let (n, m) = (rng.length(size, 1..=500), rng.length(size, 1..=500));
        let alphabet = rng.pick(&["#@", "##@", "@@@@#"]);
        println!("{n} {m}");
        (0..n).for_each(|_| println!("{}", rng.text(m, alphabet)));
        println!("{} {} {} {}", rng.below(n), rng.below(m), rng.below(n), rng.below(m));
    }
    println!("0 0");
}
