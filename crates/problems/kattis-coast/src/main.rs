// Flood the water from the rim of the map. The coast is where land meets that water, or the border.
use proconio::{input, marker::Bytes, read_value};
use snippets::{flood_fill, grid::EDGE, Grid};

fn main() {
    input! { n: usize, m: usize }
    let map = Grid::read(n, m, "01", || read_value!(Bytes));
    let rim = map.cells().filter(|&cell| map.around(cell).iter().any(|&next| map[next] == EDGE));
    let dry = map.clone().map(|cell| cell != b'0');
    let (marked, _) = flood_fill(dry, rim, |&here| map.around(here));

    let land = map.cells().filter(|&cell| map[cell] == b'1');
    let beside_land = land.flat_map(|cell| map.around(cell));
    println!("{}", beside_land.filter(|&cell| marked[cell] && map[cell] != b'1').count());
}
