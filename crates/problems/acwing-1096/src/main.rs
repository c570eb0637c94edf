// BFS in three dimensions, with rock for walls.
use proconio::input;
use snippets::{grid::EDGE, read_grid, Grid3};

fn main() {
    loop {
        input! { levels: usize, rows: usize, cols: usize }
        if levels == 0 {
            break;
        }
        let levels: Vec<_> = (0..levels).map(|_| read_grid!(rows, cols, "#.SE")).collect();
        let dungeon = Grid3::stack(&levels, EDGE);
        let minutes = dungeon.distances([dungeon.find(b'S')], b"#");
        match minutes.distance_to(dungeon.find(b'E')) {
            Some(minutes) => println!("Escaped in {minutes} minute(s)."),
            None => println!("Trapped!"),
        }
    }
}
