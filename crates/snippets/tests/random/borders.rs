//! Every search on a grid with the usual test for a wall, which lets the border through.

use crate::for_seeds;
use crate::naive::{any_cell, maze, unless_into_a_wall, Net};
use snippets::{flood_fill, grid::EDGE, ida_star, layers};
use snippets::{AStar, Bfs, Buckets, Components, Dijkstra, Spfa, TwoEnded, ZeroOne};
use snippets::{Cell, Dense, Grid, Grid3, Hashed, Product, Traced};

/// Runs a test on mazes, each with an open start and the distances from it.
fn on_mazes(test: impl Fn(&Grid<u8>, Cell, &[Option<u32>])) {
    for_seeds(200, |rng| {
        let mut grid = maze(rng, 6, "..#");
        let start = any_cell(rng, &grid);
        grid[start] = b'.';
        let best = Net::of_grid(&grid, 1, unless_into_a_wall).cell_distances(&grid, &[start]);
        test(&grid, start, &best);
    });
}

fn beside(maze: &Grid<u8>, here: Cell) -> impl Iterator<Item = Cell> + '_ {
    maze.around(here).into_iter().filter(|&next| maze[next] != b'#')
}

/// The arguments after the search are those of a source's push, and then of a step's.
macro_rules! check_distances {
    ($new:expr, $free:tt, $step:tt) => {
        check_distances!(|maze: &Grid<u8>| maze.unseen(), $new, $free, $step);
        check_distances!(|_| Hashed::new(), $new, $free, $step);
    };
    ($store:expr, $new:expr, ($($free:expr)?), ($($step:expr)?)) => {
        on_mazes(|maze, start, best| {
            let mut search = $new(Traced::new($store(maze)));
            search.push(start $(, $free)?);
            let mut pops = 0;
            while let Some((here, _)) = search.pop() {
                pops += 1;
                for next in maze.around(here) {
                    search.push_if(next $(, $step)?, maze[next] != b'#');
                }
            }
            assert_eq!(pops, best.iter().flatten().count());
            for (cell, best) in (0..).map(Cell).zip(best) {
                assert_eq!(search.distance_to(cell).map(|it| it as usize), best.map(|it| it as usize));
                let steps = search.store.path_to(cell).map(|path| path.len() as u32 - 1);
                assert_eq!(steps, *best);
            }
        })
    };
}

#[test]
fn no_search_with_a_loop_enters_the_border() {
    check_distances!(Bfs::new, (), ());
    check_distances!(ZeroOne::new, (false), (true));
    check_distances!(Dijkstra::new, (0), (1));
    check_distances!(|store| Buckets::new(store, 1), (0), (1));
    check_distances!(Spfa::new, (0), (1));
    check_distances!(|store| AStar::new(store, |_: &Cell| 0), (0), (1));
}

#[test]
fn nor_does_a_search_in_one_call() {
    on_mazes(|maze, start, best| {
        let count = best.iter().flatten().count();
        let (wet, wetted) = flood_fill(maze.unseen(), [start], |&here| beside(maze, here));
        assert_eq!((wetted, wet.values.iter().filter(|&&is_wet| is_wet).count()), (count, count));
        let all = layers(maze.walls(b"#"), [start], |&here| maze.around(here));
        assert_eq!(all.flatten().count(), count);
        let parts = Components::new(maze.unseen(), maze.find_all(b'.'), |&it| beside(maze, it));
        assert_eq!(parts.sizes[parts.labels[start] as usize], count);

        let distances = maze.distances([start], b"#");
        for goal in maze.cells() {
            let best = best[goal.0 as usize];
            assert_eq!(distances.distance_to(goal), best);
            let path = maze.path([start], goal, b"#");
            assert_eq!(path.as_ref().map(|path| path.len() as u32 - 1), best);
            for step in path.unwrap_or_default().windows(2) {
                assert!(maze.open_around(step[0], b"#").any(|next| next == step[1]));
            }
            let moves = |&here: &Cell| beside(maze, here).map(|next| (next, 1));
            let found = ida_star(start, 5, moves, |_| 0, |&here| here == goal);
            assert_eq!(found.map(|it| it.0), best.filter(|&steps| steps <= 5));
        }
    });
}

#[test]
fn two_ends_do_not_meet_on_the_border() {
    on_mazes(|maze, start, best| {
        for goal in maze.find_all(b'.') {
            let mut search = TwoEnded::new(maze.unseen(), start, goal);
            while let Some((here, _)) = search.pop() {
                assert_eq!(maze[here], b'.');
                maze.around(here).into_iter().for_each(|it| search.push_if(it, maze[it] != b'#'));
            }
            assert_eq!(search.distance_to(goal), best[goal.0 as usize]);
        }
    });
}

#[test]
fn a_cell_inside_a_larger_state_finds_no_false_path() {
    on_mazes(|maze, start, best| {
        let mut dense = Bfs::new(Dense::new(Product(2, maze.space)));
        let mut hashed = Bfs::new(Hashed::new());
        dense.push((1, start));
        hashed.push((1, start));
        while let Some(((_, here), _)) = dense.pop() {
            assert_eq!(maze[here], b'.');
            beside(maze, here).for_each(|next| dense.push((1, next)));
        }
        while let Some(((_, here), _)) = hashed.pop() {
            assert_eq!(maze[here], b'.');
            beside(maze, here).for_each(|next| hashed.push((1, next)));
        }
        for cell in maze.cells() {
            assert_eq!(dense.distance_to((1, cell)), best[cell.0 as usize]);
            assert_eq!(hashed.distance_to((1, cell)), best[cell.0 as usize]);
        }
    });
}

#[test]
fn a_maze_stood_on_end_has_the_same_distances() {
    on_mazes(|maze, start, best| {
        let layers: Vec<_> = maze.to_rows().iter().map(|row| Grid::parse(&[row])).collect();
        let tower = Grid3::stack(&layers, EDGE);
        let raised = |cell| tower.at(maze.row_col(cell).0, 0, maze.row_col(cell).1);
        let mut bfs = Bfs::new(tower.unseen());
        bfs.push(raised(start));
        while let Some((here, _)) = bfs.pop() {
            assert_eq!(tower[here], b'.');
            tower.around(here).into_iter().for_each(|next| bfs.push_if(next, tower[next] != b'#'));
        }
        assert!(maze.cells().all(|cell| bfs.distance_to(raised(cell)) == best[cell.0 as usize]));
        assert_eq!(tower.distances([raised(start)], b"#"), bfs.store);
        assert!(bfs.store.iter().eq(maze.distances([start], b"#").iter()));
        let open = |&here: &Cell| tower.around(here).into_iter().filter(|&it| tower[it] != b'#');
        let (_, count) = flood_fill(Hashed::new(), [raised(start)], open);
        assert_eq!(count, best.iter().flatten().count());
    });
}
