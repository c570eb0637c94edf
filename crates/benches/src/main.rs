//! Every search, three ways: on `snippets`, on `pathfinding`, and as a textbook writes it.
//! Each gets its input ready in its own form, and is timed with all that it allocates.

mod inputs;
mod ours;
mod peer;
mod race;
mod textbook;

use inputs::{SHAPES, Shape};
use race::Race;
use snippets::{Graph, Grid};

/// The sides of grids of 10⁶ and of 10⁷ cells, which are odd to suit a maze.
const SIDES: [usize; 2] = [999, 3161];
const WEIGHTED_SIDES: [usize; 2] = [499, 1581];

type OnGrid = (fn(&Grid<u8>) -> u64, fn(&[Vec<u8>]) -> u64, fn(&[Vec<u8>]) -> u64);

fn on_grids(
    race: &mut Race,
    name: &str,
    sides: [usize; 2],
    draw: fn(Shape, usize) -> Vec<Vec<u8>>,
    (ours, peer, textbook): OnGrid,
) {
    for (side, shape) in sides.into_iter().flat_map(|side| SHAPES.map(|shape| (side, shape))) {
        race.run::<(_, Vec<_>)>(
            &format!("{name}, {shape:?} {side}²").to_lowercase(),
            || (Grid::parse(&draw(shape, side)), draw(shape, side)),
            [&|(grid, _)| ours(grid), &|(_, rows)| peer(rows), &|(_, rows)| textbook(rows)],
        );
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
            race.run(
                &format!("graph dijkstra, {name} {edges} edges"),
                both_forms,
                [
                    &|(graph, lists)| ours::graph_dijkstra(graph, lists.len()),
                    &|(_, lists)| peer::graph_dijkstra(lists),
                    &|(_, lists)| textbook::graph_dijkstra(lists),
                ],
            );
        }
    }
}

fn on_puzzles(race: &mut Race) {
    for slides in [30, 36] {
        race.run(
            &format!("two-ended, 15-puzzle {slides} slides"),
            || inputs::scrambled(slides),
            [&ours::puzzle_two_ended, &peer::puzzle_two_ended, &textbook::puzzle_two_ended],
        );
    }
    for slides in [50, 70] {
        race.run(
            &format!("ida*, 15-puzzle {slides} slides"),
            || inputs::scrambled(slides),
            [&ours::ida_star, &peer::ida_star, &textbook::ida_star],
        );
    }
}

fn main() {
    let race = &mut Race::new();
    on_grids(race, "bfs", SIDES, inputs::walls, (ours::bfs, peer::bfs, textbook::bfs));
    let zero_one: OnGrid = (ours::zero_one, peer::zero_one, textbook::zero_one);
    on_grids(race, "0-1 bfs", WEIGHTED_SIDES, inputs::walls, zero_one);
    let two_ended: OnGrid = (ours::two_ended, peer::two_ended, textbook::two_ended);
    on_grids(race, "two-ended", SIDES, inputs::walls, two_ended);
    let dijkstra: OnGrid = (ours::dijkstra, peer::dijkstra, textbook::dijkstra);
    on_grids(race, "dijkstra", WEIGHTED_SIDES, inputs::tolls, dijkstra);
    on_graphs(race);
    let a_star: OnGrid = (ours::a_star, peer::a_star, textbook::a_star);
    on_grids(race, "a*", WEIGHTED_SIDES, inputs::walls, a_star);
    on_puzzles(race);
    race.print_table();
}
