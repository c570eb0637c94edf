// Random walls, or one corridor that snakes through the whole maze, for the longest output.
use snippets::Rng;

fn main() {
    let (mut rng, size) = Rng::from_args();
    let (n, m) = (rng.length(size, 1..=1000), rng.length(size, 2..=1000));
    let (walls, snakes) = (rng.below(45), rng.percent(30));
    let is_wall = |at: usize| match snakes {
        true => at / m % 2 == 1 && at % m != [m - 1, 0][at / m / 2 % 2],
        false => rng.percent(walls),
    };
    let mut cells: Vec<_> = (0..n * m).map(is_wall).map(|wall| b".#"[wall as usize]).collect();
    let start = if snakes { 0 } else { rng.below(n * m - 1) };
    let goal = if snakes { n * m - 1 } else { rng.range(start + 1..=n * m - 1) };
    let (a, b) = rng.pick(&[(start, goal), (goal, start)]);
    (cells[a], cells[b]) = (b'A', b'B');
    println!("{n} {m}");
    cells.chunks(m).for_each(|row| println!("{}", row.escape_ascii()));
}
