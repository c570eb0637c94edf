// Random shops, or one road that snakes through the whole city. Both ends are on a road.
use snippets::Rng;

fn main() {
    let (mut rng, size) = Rng::from_args();
    let (n, shops, snakes) = (rng.length(size, 1..=1000), rng.below(45), rng.percent(20));
    let off_snake = |row: usize, col| row % 2 == 1 && col != [n - 1, 0][row / 2 % 2];
    let is_shop = |at| if snakes { off_snake(at / n, at % n) } else { rng.percent(shops) };
    let mut cells: Vec<_> = (0..n * n).map(is_shop).map(|shop| ["0", "1"][shop as usize]).collect();
    let (start, goal, gap) = (rng.below(n * n), rng.below(n * n), rng.pick(&["", "", " "]));
    (cells[start], cells[goal]) = ("0", "0");
    println!("{n}");
    cells.chunks(n).for_each(|row| println!("{}", row.join(gap)));
    println!("{} {} {} {}", start / n + 1, start % n + 1, goal / n + 1, goal % n + 1);
}
