// The goal with a few pairs of tiles swapped. About half cannot be solved.
use snippets::Rng;

fn main() {
    let (mut rng, size) = Rng::from_args();
    let mut tiles = ["1", "2", "3", "4", "5", "6", "7", "8", "x"];
    for _ in 0..rng.length(size, 0..=100) {
        tiles.swap(rng.below(9), rng.below(9));
    }
    println!("{}", tiles.join(" "));
}
