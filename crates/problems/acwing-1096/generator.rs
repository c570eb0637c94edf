// A few dungeons, from open air to so much rock that the way out barely exists.
use snippets::Rng;

fn main() {
    let (mut rng, size) = Rng::from_args();
    for _ in 0..rng.length(size, 1..=5) {
        let [levels, rows, cols] = [1, 1, 2].map(|least| rng.length(size, least..=100));
        let alphabet = rng.pick(&[".", "..#", ".#", "..###"]);
        let mut cells = (rng.text(levels * rows * cols - 2, alphabet) + "SE").into_bytes();
        rng.shuffle(&mut cells);
        println!("{levels} {rows} {cols}");
        for level in cells.chunks(rows * cols) {
            level.chunks(cols).for_each(|row| println!("{}", row.escape_ascii()));
            println!();
        }
    }
    println!("0 0 0");
}
