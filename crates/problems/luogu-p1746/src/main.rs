// Two-ended BFS. The map is its store; shops are walls.
use proconio::{input, is_stdin_empty, marker::Bytes, read_value};
use snippets::{Grid, TwoEnded, two_ended::WALL, within};

fn main() {
    input! { n: usize }
    within("n", n, 1..=1000);
    let city = Grid::read(n, n, "01", || read_value!(Bytes));
    let coordinate = || within("a coordinate", read_value!(usize), 1..=n) - 1;
    let [start, goal] = [(); 2].map(|_| city.at(coordinate(), coordinate()));
    assert!(is_stdin_empty(), "ragged rows: cells are left over");

    let mut search = TwoEnded::new(city.map(|cell| WALL * (cell != b'0') as u8), start, goal);
    while let Some((here, _)) = search.pop() {
        for next in search.store.around(here) {
            search.push(next);
        }
    }
    println!("{}", search.distance().map_or(-1, i64::from));
}
