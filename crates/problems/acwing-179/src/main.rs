// A*, drawn by how far the tiles are from home. Parity tells an unsolvable board without a search.
use proconio::input;
use snippets::{AStar, Hashed, Puzzle, Traced};

fn shortest_path(start: Puzzle<3>, goal: Puzzle<3>) -> Option<Vec<Puzzle<3>>> {
    if !start.can_reach(goal) {
        return None;
    }
    let estimate = |board: &Puzzle<3>| board.manhattan(goal).into();
    let mut search = AStar::new(Traced::new(Hashed::new()), estimate);
    search.push(start, 0);
    while let Some((board, _)) = search.pop() {
        if board == goal {
            break;
        }
        for next in board.slides() {
            search.push(next, 1);
        }
    }
    search.store.path_to(goal)
}

fn main() {
    input! { tiles: [char; 9] }
    let tiles: Vec<usize> = tiles.iter().map(|tile| tile.to_digit(9).unwrap_or(0) as _).collect();
    match shortest_path(Puzzle::new(&tiles), Puzzle::new(&[1, 2, 3, 4, 5, 6, 7, 8, 0])) {
        Some(path) => println!("{}", Puzzle::spell(&path, b"udlr")),
        None => println!("unsolvable"),
    }
}
