//! Every search, three ways: on `snippets`, as a textbook writes it, and on `pathfinding`.
//! Each gets its input ready in its own form, and is timed with all that it allocates.
//! Then what the library shares with ac-library-rs, two ways.

mod arithmetic;
mod bitboard;
mod inputs;
mod networks;
mod ours;
mod peer;
mod race;
mod structures;
mod suffixes;
mod textbook;

use inputs::{SHAPES, Shape};
use race::{Program, Race, Sides};
use snippets::{Graph, Grid};

/// The sides of grids of 10⁶ and of 10⁷ cells, which are odd to suit a maze.
const SIDES: [usize; 2] = [999, 3161];
const SMALLER_SIDES: [usize; 2] = [499, 1581];

/// One search, as each side writes it for a grid.
struct OnGrid {
    name: &'static str,
    sides: [usize; 2],
    draw: fn(Shape, usize) -> Rows,
    ours: fn(&Grid<u8>) -> u64,
    bitboard: Option<fn(&Grid<u8>) -> u64>,
    textbook: fn(&[Vec<u8>]) -> u64,
    pathfinding: fn(&[Vec<u8>]) -> u64,
}

type Rows = Vec<Vec<u8>>;

const ON_GRIDS: [OnGrid; 6] = [
    OnGrid {
        name: "bfs",
        sides: SIDES,
        draw: inputs::walls,
        ours: ours::bfs,
        bitboard: Some(bitboard::bfs),
        textbook: textbook::bfs,
        pathfinding: peer::bfs,
    },
    OnGrid {
        name: "flood fill",
        sides: SMALLER_SIDES,
        draw: inputs::walls,
        ours: ours::flood,
        bitboard: Some(bitboard::flood),
        textbook: textbook::flood,
        pathfinding: peer::flood,
    },
    OnGrid {
        name: "0-1 bfs",
        sides: SMALLER_SIDES,
        draw: inputs::walls,
        ours: ours::zero_one,
        bitboard: Some(bitboard::zero_one),
        textbook: textbook::zero_one,
        pathfinding: peer::zero_one,
    },
    OnGrid {
        name: "two-ended",
        sides: SIDES,
        draw: inputs::walls,
        ours: ours::two_ended,
        bitboard: None,
        textbook: textbook::two_ended,
        pathfinding: peer::two_ended,
    },
    OnGrid {
        name: "dijkstra",
        sides: SMALLER_SIDES,
        draw: inputs::tolls,
        ours: ours::dijkstra,
        bitboard: None,
        textbook: textbook::dijkstra,
        pathfinding: peer::dijkstra,
    },
    OnGrid {
        name: "a*",
        sides: SMALLER_SIDES,
        draw: inputs::walls,
        ours: ours::a_star,
        bitboard: None,
        textbook: textbook::a_star,
        pathfinding: peer::a_star,
    },
];

fn on_grids(race: &mut Race, search: &OnGrid) {
    let bitboard = search.bitboard.map(|program| move |(grid, _): &(_, Rows)| program(grid));
    for side in search.sides {
        for shape in SHAPES {
            let both_forms = || {
                let rows = (search.draw)(shape, side);
                (Grid::parse(&rows), rows)
            };
            let sides = Sides::<(_, Rows)> {
                ours: &|(grid, _)| (search.ours)(grid),
                textbook: &|(_, rows)| (search.textbook)(rows),
                pathfinding: &|(_, rows)| (search.pathfinding)(rows),
                bitboard: bitboard.as_ref().map(|program| program as Program<_>),
            };
            let name = format!("{}, {shape:?} {side}²", search.name).to_lowercase();
            race.run(&name, both_forms, sides);
        }
    }
}

fn on_graphs(race: &mut Race) {
    for edges in [500_000, 5_000_000] {
        for (name, reach) in [("random", edges), ("narrow", 20)] {
            let both_forms = || {
                let (n, edges) = (edges / 5, inputs::edges(edges / 5, edges, reach));
                let mut lists = vec![Vec::new(); n];
                edges.iter().for_each(|&(from, to, cost)| lists[from].push((to, cost)));
                (Graph::directed(n, &edges), lists)
            };
            let sides = Sides::<(_, Vec<_>)> {
                ours: &|(graph, _)| ours::graph_dijkstra(graph),
                textbook: &|(_, lists)| textbook::graph_dijkstra(lists),
                pathfinding: &|(_, lists)| peer::graph_dijkstra(lists),
                bitboard: None,
            };
            race.run(&format!("graph dijkstra, {name} {edges} edges"), both_forms, sides);
        }
    }
}

fn on_puzzles(race: &mut Race) {
    for slides in [30, 36] {
        let sides = Sides {
            ours: &ours::puzzle_two_ended,
            textbook: &textbook::puzzle_two_ended,
            pathfinding: &peer::puzzle_two_ended,
            bitboard: None,
        };
        let name = format!("two-ended, 15-puzzle {slides} slides");
        race.run(&name, || inputs::scrambled(slides), sides);
    }
    for slides in [50, 70] {
        let sides = Sides {
            ours: &ours::ida_star,
            textbook: &textbook::ida_star,
            pathfinding: &peer::ida_star,
            bitboard: None,
        };
        race.run(&format!("ida*, 15-puzzle {slides} slides"), || inputs::scrambled(slides), sides);
    }
}

fn main() {
    let race = &mut Race::new();
    for search in &ON_GRIDS {
        on_grids(race, search);
    }
    on_graphs(race);
    on_puzzles(race);
    arithmetic::duels(race);
    structures::duels(race);
    networks::duels(race);
    suffixes::duels(race);
    race.print_tables();
}
