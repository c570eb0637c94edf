fn main() {
    let (mut rng, size) = snippets::Rng::from_args();
    println!("{} {}", rng.range(0..=size), rng.range(0..=1000));
}
