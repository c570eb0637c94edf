// BFS in three dimensions. Rock and the shell start out as seen, so no step needs a check.
use proconio::{input, marker::Bytes, read_value};
use snippets::{grid::EDGE, Bfs, Grid, Grid3};

fn minutes(dungeon: Grid3<u8>) -> Option<u32> {
    let (start, exit) = (dungeon.find(b'S'), dungeon.find(b'E'));
    let mut bfs = Bfs::marking(dungeon.map(|cell| cell == b'#' || cell == EDGE));
    bfs.push(start);
    while let Some((here, minutes)) = bfs.pop() {
        if here == exit {
            return Some(minutes);
        }
        for next in bfs.store.around(here) {
            bfs.push(next);
        }
    }
    None
}

fn main() {
    loop {
        input! { levels: usize, rows: usize, cols: usize }
        if levels == 0 {
            break;
        }
        let level = |_| Grid::read(rows, cols, "#.SE", || read_value!(Bytes));
        match minutes(Grid3::stack(&(0..levels).map(level).collect::<Vec<_>>(), EDGE)) {
            Some(minutes) => println!("Escaped in {minutes} minute(s)."),
            None => println!("Trapped!"),
        }
    }
}
