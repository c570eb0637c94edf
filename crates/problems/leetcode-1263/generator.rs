// Rooms with a few walls. The keeper, the box and the target stand anywhere.
use snippets::Rng;

fn main() {
    let (mut rng, size) = Rng::from_args();
    let (rows, cols) = (rng.length(size, 1..=20), rng.length(size, 3..=20));
    let alphabet = rng.pick(&[".", "......#", "...#", "..#"]);
    let mut cells: Vec<char> = (rng.text(rows * cols - 3, alphabet) + "SBT").chars().collect();
    rng.shuffle(&mut cells);
    let room: Vec<_> = cells.chunks(cols).collect();
    println!("{}", format!("{room:?}").replace('\'', "\"").replace(' ', ""));
}
