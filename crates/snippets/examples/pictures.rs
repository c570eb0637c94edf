//! Draws the pictures of the search guide. Run it from the root of the workspace.

use snippets::{AStar, Bfs, Cell, Grid, Picture, Traced, TwoEnded, ZeroOne};
use std::io;

const MAZE: [&str; 7] = [
    ".....#............",
    ".###.#.####.####..",
    "...#......#....#..",
    "..S#.####.####.#..",
    "...#....#.....G#..",
    ".#####..#.######..",
    "........#.........",
];

const BANDS: [&str; 5] = [
    "....##....####....",
    "...##....##..##...",
    "..##....##....##..",
    "...##....##..##...",
    "....##....####....",
];

fn spread<'a>(maze: &'a Grid<u8>, sources: &[Cell], goal: Option<Cell>) -> Picture<'a> {
    let mut bfs = Bfs::new(Traced::new(maze.unseen()));
    sources.iter().for_each(|&source| bfs.push(source));
    while let Some((here, _)) = bfs.pop() {
        maze.open_around(here, b"#").for_each(|next| bfs.push(next));
    }
    let path = goal.and_then(|goal| bfs.store.path_to(goal)).unwrap_or_default();
    Picture::new(maze).distances(&bfs.store).path(&path)
}

fn zero_one(bands: &Grid<u8>) -> Picture<'_> {
    let mut search = ZeroOne::new(bands.unseen());
    search.push(bands.at(2, 0), false);
    while let Some((here, _)) = search.pop() {
        for next in bands.around(here) {
            search.push(next, bands[next] != bands[here]);
        }
    }
    Picture::new(bands).distances(&search.store)
}

fn two_ended(maze: &Grid<u8>, start: Cell, goal: Cell) -> Picture<'_> {
    let mut search = TwoEnded::new(Traced::new(maze.unseen()), start, goal);
    let mut depths = maze.unseen::<u32>();
    while let Some((here, _)) = search.pop() {
        depths[here] = search.store.path().len() as u32 - 1;
        maze.open_around(here, b"#").for_each(|next| search.push(next));
    }
    Picture::new(maze).distances(&depths).path(&search.path().unwrap_or_default())
}

fn a_star(maze: &Grid<u8>, start: Cell, goal: Cell) -> Picture<'_> {
    let (goal_row, goal_col) = maze.row_col(goal);
    let mut search = AStar::new(Traced::new(maze.unseen()), |&cell: &Cell| {
        let (row, col) = maze.row_col(cell);
        (row.abs_diff(goal_row) + col.abs_diff(goal_col)) as u64
    });
    search.push(start, 0);
    while let Some((here, _)) = search.pop().filter(|&(here, _)| here != goal) {
        maze.open_around(here, b"#").for_each(|next| search.push(next, 1));
    }
    Picture::new(maze).distances(&search.store).path(&search.store.path())
}

fn main() -> io::Result<()> {
    let (maze, bands) = (Grid::parse(&MAZE), Grid::parse(&BANDS));
    let (start, goal) = (maze.find(b'S'), maze.find(b'G'));
    spread(&maze, &[start], Some(goal)).save("docs/pictures/bfs.svg")?;
    spread(&maze, &[start, goal, maze.at(0, 17)], None).save("docs/pictures/sources.svg")?;
    zero_one(&bands).save("docs/pictures/zero-one.svg")?;
    two_ended(&maze, start, goal).save("docs/pictures/two-ended.svg")?;
    a_star(&maze, start, goal).save("docs/pictures/a-star.svg")
}
