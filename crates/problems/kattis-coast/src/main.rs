// Flood the sea from the rim of the map. The coast is where land meets that sea, or the border.
use proconio::input;
use snippets::{flood_fill, grid::EDGE, read_grid};

fn main() {
    input! { n: usize, m: usize }
    let map = read_grid!(n, m, "01");
    let rim = map.cells().filter(|&cell| map.around(cell).iter().any(|&next| map[next] == EDGE));
    let (sea, _) = flood_fill(map.walls(b"1"), rim, |&here| map.around(here));

    let beside_land = map.find_all(b'1').into_iter().flat_map(|land| map.around(land));
    let coast = beside_land.filter(|&cell| sea.has_reached(cell) || map[cell] == EDGE);
    println!("{}", coast.count());
}
