//! Bitboards, against Bellman-Ford on the cells.

use crate::for_seeds;
use crate::naive::{any_cell, maze, unless_into_a_wall, Net};
use snippets::{Bitboard, Cell, Grid, Rng};

fn check(rng: &mut Rng, grid: &Grid<u8>, board: Bitboard, cost: fn(u8, u8) -> Option<i64>) {
    let (board, reach) = if rng.percent(50) { (board, 1) } else { (board.with_diagonals(), 2) };
    let sources: Vec<Cell> = (0..rng.below(4)).map(|_| any_cell(rng, grid)).collect();
    let best = Net::of_grid(grid, reach, cost).cell_distances(grid, &sources);
    let search = || board.search(sources.clone());

    for goal in (0..8).map(|_| any_cell(rng, grid)) {
        assert_eq!(search().distance_to(goal), best[goal.0 as usize]);
    }
    let mut found = vec![None; best.len()];
    for (layer, distance) in search().layers().zip(0..) {
        assert!(!layer.is_empty());
        assert!(layer.iter().all(|cell| found[cell.0 as usize].replace(distance).is_none()));
    }
    assert_eq!(found, best);
    let reached = search().reached();
    assert_eq!(reached.len(), best.iter().flatten().count());
    assert!(grid.cells().all(|cell| reached.contains(cell) == best[cell.0 as usize].is_some()));
    assert_eq!(reached.cells().filter(|&cell| reached.contains(cell)).count(), reached.len());
}

#[test]
fn a_bitboard_steps_as_bfs_does() {
    for_seeds(300, |rng| {
        let symbols = rng.pick(&[".", "...#", "..#", ".#", "#"]);
        let grid = maze(rng, 26, symbols);
        check(rng, &grid, Bitboard::avoiding(&grid, b"#x"), unless_into_a_wall);
    });
}

#[test]
fn a_bitboard_floods_regions_as_zero_one_bfs_does() {
    for_seeds(300, |rng| {
        let symbols = rng.pick(&["a", "ab", "aaab", "abc#", "aaabb#"]);
        let grid = maze(rng, 26, symbols);
        let cost = |from, to| (to != b'#').then_some(i64::from(from != to));
        check(rng, &grid, Bitboard::regions_of(&grid, b"abc"), cost);
    });
}

#[test]
fn each_cell_of_a_winding_road_is_one_further() {
    let (side, mut road) = (19, Vec::new());
    for row in 0..side {
        road.extend((0..side).filter_map(|step| match row % 4 {
            0 => Some((row, step)),
            2 => Some((row, side - 1 - step)),
            turn => (step == 0).then_some((row, if turn == 1 { side - 1 } else { 0 })),
        }));
    }
    let mut grid = Grid::bordered(side, side, true, true);
    let road: Vec<Cell> = road.iter().map(|&(row, col)| grid.at(row, col)).collect();
    road.iter().for_each(|&cell| grid[cell] = false);
    let board = Bitboard::avoiding(&grid, &[true]);
    for (&cell, steps) in road.iter().zip(0..) {
        assert_eq!(board.search([road[0]]).distance_to(cell), Some(steps));
    }
}
