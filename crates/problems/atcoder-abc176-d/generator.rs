// From one open hall to scattered cells that only warps can join.
use snippets::Rng;

fn main() {
    let (mut rng, size) = Rng::from_args();
    let (h, w) = (rng.length(size, 1..=1000), rng.length(size, 2..=1000));
    let alphabet = rng.pick(&[".....#", ".#", "..###", ".##", ".####"]);
    let mut cells = rng.text(h * w, alphabet).into_bytes();
    let start = rng.below(h * w);
    let goal = (start + rng.range(1..=h * w - 1)) % (h * w);
    (cells[start], cells[goal]) = (b'.', b'.');
    println!("{h} {w}\n{} {}\n{} {}", start / w + 1, start % w + 1, goal / w + 1, goal % w + 1);
    cells.chunks(w).for_each(|row| println!("{}", row.escape_ascii()));
}
