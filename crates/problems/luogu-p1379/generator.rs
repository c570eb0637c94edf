// The goal after a random walk of the gap, or now and then any board, solvable or not.
use snippets::Rng;

fn main() {
    let (mut rng, size) = Rng::from_args();
    let (mut board, mut gap) = (*b"123804765", 4_usize);
    for _ in 0..10 * rng.length(size, 0..=100) {
        let next = rng.below(9);
        if (gap / 3).abs_diff(next / 3) + (gap % 3).abs_diff(next % 3) == 1 {
            board.swap(gap, next);
            gap = next;
        }
    }
    if rng.percent(5 * size.min(10)) {
        rng.shuffle(&mut board);
    }
    println!("{}", board.escape_ascii());
}
