// Two-ended BFS: spread from the start and from the goal until the two meet. Shops are walls.
use proconio::{is_stdin_empty, read_value};
use snippets::{Cell, Grid, TwoEnded, read_grid, two_ended::WALL, within};

fn fewest_steps(city: Grid<u8>, start: Cell, goal: Cell) -> Option<u32> {
    let shops = city.map(|cell| if cell == b'0' { 0 } else { WALL });
    let mut search = TwoEnded::new(shops, start, goal);
    while let Some((here, _)) = search.pop() {
        for next in search.store.around(here) {
            search.push(next);
        }
    }
    search.distance()
}

fn main() {
    let (city, start, goal) = read_input();
    println!("{}", fewest_steps(city, start, goal).map_or(-1, i64::from));
}

fn read_input() -> (Grid<u8>, Cell, Cell) {
    let n = within("n", read_value!(usize), 1..=1000);
    let city = read_grid!(n, n, "01");
    let coordinate = || within("a coordinate", read_value!(usize), 1..=n) - 1;
    let start = city.at(coordinate(), coordinate());
    let goal = city.at(coordinate(), coordinate());
    assert!(is_stdin_empty(), "ragged rows: cells are left over");
    (city, start, goal)
}
