//! Each misuse panics with its cause, at the line of the solution.

use crate::refuses;
use snippets::permutation::{rank, unrank, Permutations};
use snippets::{flood_fill, ida_star, two_ended::WALL};
use snippets::{AStar, Bfs, Buckets, Components, Dijkstra, Spfa, TwoEnded, ZeroOne};
use snippets::{Bitboard, Cell, Graph, Grid, Grid3, Packed, Picture, Puzzle, RadixHeap, Rng};
use snippets::{Dense, Product, Traced, INF64};

/// The arguments after the search are those of a free push.
macro_rules! check_unfinished {
    ($new:expr $(, $free:expr)?) => {
        let begun = || {
            let mut search = $new(Dense::new(3));
            search.push(0 $(, $free)?);
            search.pop();
            search
        };
        refuses("has not come that far", || begun().distance_to(2));
        refuses("out of bounds", || begun().push(3 $(, $free)?));
        refuses("call `restart` first", || {
            let mut search = begun();
            search.pop();
            search.distance_to(0);
            search.push(0 $(, $free)?);
        });
        begun().push_if(3 $(, $free)?, false);
    };
}

#[test]
fn a_search_that_was_broken_off_says_so() {
    check_unfinished!(Bfs::new);
    check_unfinished!(ZeroOne::new, false);
    check_unfinished!(Dijkstra::new, 0);
    check_unfinished!(|store| Buckets::new(store, 1), 0);
    check_unfinished!(Spfa::new, 0);
    check_unfinished!(|store| AStar::new(store, |_: &usize| 0), 0);
}

#[test]
fn a_search_may_go_on_in_what_is_still_unseen() {
    let graph = Graph::undirected(4, &[(0, 1), (2, 3)]);
    let mut bfs = Bfs::new(Dense::new(4));
    for source in 0..4 {
        if bfs.distance_to(source).is_none() {
            bfs.push(source);
        }
        while let Some((here, _)) = bfs.pop() {
            graph.neighbours(here).for_each(|next| bfs.push(next));
        }
    }
    assert_eq!(bfs.store.values, [0, 1, 0, 1]);
}

#[test]
fn a_store_that_is_not_blank_is_named() {
    for mark in [0, u32::MAX] {
        let mut bfs = Bfs::new(Dense::filled(2, mark));
        bfs.push(0);
        bfs.pop();
        refuses("not blank", || bfs.distance_to(1));
    }
    let mut search = Dijkstra::new(Dense::filled(2, u64::MAX));
    search.push(0, 0);
    while search.pop().is_some() {}
    refuses("not blank", || search.distance_to(1));
}

#[test]
fn a_distance_that_may_still_improve_is_not_given() {
    let mut dijkstra = Dijkstra::new(Traced::new(Dense::new(2)));
    dijkstra.push(0, 0);
    dijkstra.pop();
    refuses("may still improve", || dijkstra.store.path_to(1));
    dijkstra.push(1, 5);
    assert_eq!((dijkstra.distance_to(0), dijkstra.store.path_to(0)), (Some(0), Some(vec![0])));
    refuses("has not come that far", || dijkstra.distance_to(1));
    refuses("may still improve", || dijkstra.store.path_to(1));

    let mut zero_one = ZeroOne::new(Traced::new(Dense::new(2)));
    zero_one.push(0, false);
    zero_one.pop();
    zero_one.push(1, true);
    refuses("may still improve", || zero_one.store.path_to(1));
}

#[test]
fn a_move_that_is_not_allowed_may_lead_outside_the_space() {
    let mut bfs = Bfs::marking(Dense::new(Product(2, 2)));
    for state in [(0, 2), (2, 0), (usize::MAX, 0)] {
        bfs.push_if(state, false);
    }
    assert_eq!(bfs.pop(), None);
    refuses("outside its space", || bfs.push((0, 2)));
}

#[test]
fn a_restart_never_erases_walls_in_silence() {
    let mut bfs = Bfs::marking(Grid::parse(&[".#"]).map(|symbol| symbol == b'#'));
    refuses("would erase the store's walls", || bfs.restart());
}

#[test]
fn a_two_ended_search_checks_its_store() {
    let maze = Grid::parse(&["S#G"]);
    let (start, goal) = (maze.find(b'S'), maze.find(b'G'));
    let marking = |mark: fn(u8) -> u8| TwoEnded::new(maze.clone().map(mark), start, goal);
    refuses("only 0 and `WALL`", || marking(|symbol| symbol));
    refuses("only 0 and `WALL`", || marking(|symbol| u8::from(symbol == b'#')));
    refuses("the start is a wall", || marking(|symbol| if symbol == b'.' { 0 } else { WALL }));
    refuses("only the distance to its goal", || marking(|_| 0).distance_to(start));
    refuses("has not come that far", || marking(|_| 0).distance_to(goal));
}

#[test]
fn a_distance_never_passes_for_infinity() {
    let after = |first: u64, second: u64| {
        let mut search = Dijkstra::new(Dense::new(2));
        search.push(0, first);
        search.pop();
        search.push(1, second);
        search.pop()
    };
    assert_eq!(after(1, INF64 - 2), Some((1, INF64 - 1)));
    assert_eq!([after(1, INF64), after(1, i64::MAX as u64)], [None, None]);
    refuses("too large", || after(1, INF64 - 1));
    refuses("negative", || after(9, -1_i64 as u64));
    refuses("negative", || Graph::directed(2, &[(0, 1, -0.5)]).dijkstra(0));
    refuses("negative", || Graph::directed(2, &[(0, 1, -1)]).dijkstra(0));
    let chain = [0, 1, 2].map(|from| (from, from + 1, 7 * 10_u64.pow(18)));
    refuses("too large", || Graph::directed(4, &chain).dijkstra(0));
    refuses("below all zeros", || Graph::directed(2, &[(0, 1, (0, -1))]).dijkstra(0));
    let long = (i32::MAX - 1, 0);
    refuses("too large", || Graph::undirected(3, &[(0, 1, long), (1, 2, long)]).dijkstra(0));
    refuses("overflows", || {
        let mut search = Spfa::new(Dense::new(2));
        search.push(0, i64::MIN + 1);
        search.pop();
        search.push(1, -2);
    });
}

#[test]
fn an_estimate_that_the_path_proves_too_high_is_named() {
    let step = |&n: &u32| [(n + 1, 1)];
    refuses("estimate is too high", || ida_star(0, 9, step, |&n| 4 - 2 * n, |&n| n == 2));
    let mut search = AStar::new(Dense::new(2), |&n: &usize| 2 - 2 * n as u64);
    search.push(0, 0);
    search.pop();
    search.push(1, 1);
    search.pop();
    refuses("estimate is too high", || search.distance_to(1));
}

#[test]
fn components_refuse_a_move_that_joins_two() {
    let graph = Graph::directed(2, &[(1, 0)]);
    refuses("one way only", || Components::new(Dense::new(2), 0..2, |&it| graph.neighbours(it)));
}

#[test]
fn a_permutation_has_each_value_once() {
    let mut seen = Dense::filled(Permutations(3), false);
    refuses("[0, 0, 2] is no permutation", || seen[Packed::new(&[0, 0, 2])] = true);
    refuses("more than 3 values", || seen[Packed::new(&[0, 1, 2, 3])]);
    refuses("no permutation of 0..3", || rank(&[1, 2, 3]));
    refuses("too large a rank", || rank(&Vec::from_iter(0..21)));
    refuses("has the rank 6", || unrank(3, 6));
    refuses("too large to pack", || Packed::new(&[16]));
    refuses("too large to pack", || Packed::new(&[0; 17]));
    refuses("too large to pack", || Packed(0).get(16));
    refuses("too large to pack", || Packed(0).swapped(0, Packed(0).find(16)));
    refuses("no tile 4", || Puzzle::<2>::new(&[0, 1, 2, 3]).row_col(4));
    refuses("side must be", || Puzzle::<5>::new(&Vec::from_iter(0..25)));
    refuses("way must be", || Puzzle::<2>::new(&[0, 1, 2, 3]).slide(4));
}

#[test]
fn nothing_outside_a_grid_or_a_graph_is_taken_for_a_part_of_it() {
    let grid = Grid::parse(&["ab", "cd"]);
    let border = grid.around(grid.at(0, 1))[3];
    refuses("row 2 is outside", || grid.row(2));
    refuses("border", || grid.row_col(border));
    refuses("border", || grid.shifted(border, (0, -1)));
    refuses("border", || Grid3::stack(std::slice::from_ref(&grid), 0).layer_row_col(Cell(0)));
    refuses("border", || grid.distances([border], b""));
    refuses("border", || grid.path([grid.at(0, 0)], border, b""));
    refuses("`0` is missing", || grid.find(0));
    refuses("not one step", || grid.spell(&[grid.at(0, 0), grid.at(1, 1)], b"UDLR"));
    refuses("too many cells", || Grid::bordered(1 << 16, 1 << 16, (), ()));
    refuses("not inside", || Bitboard::avoiding(&grid, b"").search([border]).reached());
    let wider = Grid::bordered(2, 3, 0_u32, 0);
    refuses("another shape", || Picture::new(&grid).distances(&wider));

    refuses("outside the vertices", || Graph::directed(2, &[(0, 2)]));
    refuses("outside the vertices", || Graph::empty_directed(2).add_edge(2, 0, ()));
    refuses("outside the vertices", || Graph::directed(2, &[(0, 1)]).neighbours(2).count());
    refuses("out of bounds", || Graph::directed(2, &[(0, 1)]).bfs(2));
    refuses("out of bounds", || flood_fill(Dense::new(1), [0], |&n| [n + 1]));
}

#[test]
fn the_smaller_things_name_their_needs() {
    let mut heap = RadixHeap::new();
    heap.push(5, ());
    heap.pop();
    refuses("below the last one popped", || heap.push(4, ()));
    refuses("alphabet is empty", || Rng::new(1).text(1, ""));
}
