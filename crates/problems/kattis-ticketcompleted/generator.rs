// Rails that stay inside a few regions, so that even many of them leave several components.
use snippets::Rng;

fn main() {
    let (mut rng, size) = Rng::from_args();
    let (n, m) = (rng.length(size, 2..=100_000), rng.length(size, 0..=1_000_000));
    let regions = rng.range(1..=(n / 2).min(5));
    let rail = |_| {
        let (region, cities) = (rng.range(1..=regions), n / regions);
        let a = rng.below(cities);
        let b = (a + rng.range(1..=cities - 1)) % cities;
        format!("{} {}\n", a * regions + region, b * regions + region)
    };
    print!("{n} {m}\n{}", (0..m).map(rail).collect::<String>());
}
