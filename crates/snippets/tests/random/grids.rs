//! Grids and moves, against rows and columns.

use crate::{for_seeds, panic_of};
use snippets::moves::{square, DIAGONAL, KING, KNIGHT, ORTHOGONAL};
use snippets::{grid::EDGE, within, Bfs, Grid, Grid3, INF, INF64};
use std::cell::RefCell;

fn read(rows: usize, cols: usize, text: &str) -> Grid<u8> {
    let tokens = RefCell::new(text.split_whitespace());
    Grid::read(rows, cols, "ab", || tokens.borrow_mut().next().unwrap().into())
}

#[test]
fn a_grid_holds_its_rows_inside_a_border() {
    for_seeds(200, |rng| {
        let (rows, cols) = (rng.range(1..=6), rng.range(1..=6));
        let lines: Vec<_> = (0..rows).map(|_| rng.text(cols, "ab")).collect();
        let mut grid = Grid::parse(&lines);
        assert_eq!(read(rows, cols, &lines.join("\n")), grid);
        assert_eq!(read(rows, cols, &lines.concat().replace("", " ")), grid);
        let model = |row: usize, col| lines.get(row)?.as_bytes().get(col).copied();
        for (index, cell) in grid.cells().enumerate() {
            let (row, col) = (index / cols, index % cols);
            assert_eq!((grid.at(row, col), grid.row_col(cell)), (cell, (row, col)));
            assert_eq!(grid.row(row), lines[row].as_bytes());
            let beside = ORTHOGONAL.map(|(down, right)| {
                model(row.wrapping_add_signed(down), col.wrapping_add_signed(right)).unwrap_or(EDGE)
            });
            assert_eq!(grid.around(cell).map(|next| grid[next]), beside);
        }
        grid.fill(b'x');
        assert_eq!(grid, Grid::bordered(rows, cols, b'x', EDGE));
        assert_eq!(grid.values.iter().filter(|&&cell| cell == b'x').count(), rows * cols);
    });
}

#[test]
fn values_of_any_type_are_found_and_swapped_inside_the_border() {
    let mut grid = Grid::from_rows(&[[5_i64, 0], [0, 7]], 0);
    assert_eq!(grid.find_all(0), [grid.at(0, 1), grid.at(1, 0)]);
    grid.swap(grid.find(0), grid.find(7));
    assert_eq!(grid.to_rows(), [[5, 7], [0, 0]]);
    assert!(grid.open_around(grid.at(0, 0), &[7]).eq([grid.at(1, 0)]));
    assert!(panic_of(|| grid.find(98)).contains("`98` is missing"));
}

#[test]
fn moves_never_wrap_into_another_row() {
    for_seeds(300, |rng| {
        let grid = Grid::bordered(rng.range(1..=7), rng.range(1..=7), (), ());
        let from = rng.pick(&grid.cells().collect::<Vec<_>>());
        let check = |offsets: &[_], is_move: fn(usize, usize) -> bool| {
            let (row, col) = grid.row_col(from);
            let apart = |(r, c): (usize, usize)| is_move(r.abs_diff(row), c.abs_diff(col));
            let mut found: Vec<_> = grid.moves(from, offsets).collect();
            found.sort();
            assert!(grid.cells().filter(|&to| apart(grid.row_col(to))).eq(found));
        };
        check(&ORTHOGONAL, |r, c| r + c == 1);
        check(&DIAGONAL, |r, c| r * c == 1);
        check(&KING, |r, c| r.max(c) == 1);
        check(&KNIGHT, |r, c| r * c == 2);
        check(&square(3), |r, c| (1..=3).contains(&r.max(c)));
        assert_eq!((grid.shifted(from, (0, 0)), grid.shifted(from, (0, 9))), (Some(from), None));
    });
}

#[test]
fn a_path_is_spelled_in_the_order_of_the_directions() {
    let grid = Grid::parse(&["..", ".."]);
    let path = [(0, 0), (0, 1), (1, 1), (1, 0), (0, 0)].map(|(row, col)| grid.at(row, col));
    assert_eq!(grid.spell(&path, b"UDLR"), "RDLU");
}

#[test]
fn steps_in_an_open_box_add_up_over_its_three_axes() {
    for_seeds(100, |rng| {
        let size = [(); 3].map(|()| rng.range(1..=4));
        let layers = vec![Grid::bordered(size[1], size[2], true, false); size[0]];
        let (open, start) = (Grid3::stack(&layers, false), size.map(|it| rng.below(it)));
        let (mut bfs, mut count) = (Bfs::new(open.unseen()), 0);
        bfs.push(open.at(start[0], start[1], start[2]));
        while let Some((here, steps)) = bfs.pop() {
            let (a, b, c) = open.layer_row_col(here);
            let apart = a.abs_diff(start[0]) + b.abs_diff(start[1]) + c.abs_diff(start[2]);
            assert_eq!((open.at(a, b, c), steps as usize), (here, apart));
            open.around(here).into_iter().for_each(|next| bfs.push_if(next, open[next]));
            count += 1;
        }
        assert_eq!(count, size.iter().product::<usize>());
    });
}

#[test]
fn a_million_cells_need_no_big_stack() {
    let search = || {
        let open = Grid::bordered(1000, 1000, true, false);
        let mut bfs = Bfs::new(open.unseen());
        bfs.push(open.at(0, 0));
        while let Some((here, _)) = bfs.pop() {
            open.around(here).into_iter().for_each(|next| bfs.push_if(next, open[next]));
        }
        let steps = bfs.store[open.at(999, 999)];
        bfs.restart();
        (steps, bfs.store[open.at(999, 999)])
    };
    let thread = std::thread::Builder::new().stack_size(1 << 20).spawn(search).unwrap();
    assert_eq!(thread.join().unwrap(), (1998, INF));
}

#[test]
fn infinity_survives_being_added_to_itself() {
    assert_eq!((INF as i32).checked_add(INF as i32), Some(0x7e7e_7e7e));
    assert_eq!((INF64 as i64).checked_add(INF64 as i64), Some(0x7e7e_7e7e_7e7e_7e7e));
}

#[test]
fn bad_input_is_named() {
    let grid = read(2, 2, "aa aa");
    assert!(panic_of(|| read(2, 2, "aa aaa")).contains("ragged row 2"));
    assert!(panic_of(|| Grid::parse(&["aa", "a"])).contains("ragged row 2"));
    assert!(panic_of(|| read(2, 2, "aa ax")).contains("row 2 has a symbol other than ab"));
    assert!(panic_of(|| Grid::read(1, 2, "aa", || "ax".into())).contains("other than"));
    assert!(panic_of(|| grid.at(0, 2)).contains("(0, 2) is outside the grid"));
    assert!(panic_of(|| grid.find(b'b')).contains("`b` is missing"));
    assert!(panic_of(|| within("n", 4, 1..=3)).contains("n is 4, outside the limits 1..=3"));
}
