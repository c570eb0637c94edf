// IDA* with pattern databases. The tiles form four groups, and a 0-1 BFS finds what each needs to
// get home if the other tiles moved for free. A move serves one group, so the four add up.
use proconio::input;
use snippets::{ida_star, Dense, Packed, Puzzle, ZeroOne};

const GAP: usize = 0;
const GROUPS: [&[usize]; 4] = [&[1, 2, 5, 6], &[3, 4, 7, 8], &[9, 10, 13, 14], &[11, 12, 15]];
const MOST_MOVES: u32 = 45;

/// Where the gap is, and then where each tile of a group is.
fn pattern(board: Puzzle<4>, group: &[usize]) -> Packed {
    let mut places = Packed::new(&[board.0.find(GAP)]);
    for (index, &tile) in group.iter().enumerate() {
        places = places.with(1 + index, board.0.find(tile));
    }
    places
}

/// The places that the gap can go to.
fn beside(gap: usize) -> impl Iterator<Item = usize> {
    let (row, col) = (gap / 4, gap % 4);
    let up = (row > 0).then(|| gap - 4);
    let down = (row < 3).then(|| gap + 4);
    let left = (col > 0).then(|| gap - 1);
    let right = (col < 3).then(|| gap + 1);
    IntoIterator::into_iter([up, down, left, right]).flatten()
}

/// For each pattern, the fewest moves of the group's own tiles that bring it home.
fn database(goal: Puzzle<4>, group: &[usize]) -> Dense<usize, u32> {
    let pattern_count = 16_usize.pow(1 + group.len() as u32);
    let mut search = ZeroOne::new(Dense::new(pattern_count));
    search.push(pattern(goal, group).0 as usize, false);
    while let Some((number, _)) = search.pop() {
        let places = Packed(number as u64);
        for to in beside(places.get(GAP)) {
            let index = places.find(to);
            let is_own_tile = index <= group.len();
            let next = if is_own_tile { places.swapped(GAP, index) } else { places.with(GAP, to) };
            search.push(next.0 as usize, is_own_tile);
        }
    }
    search.store
}

fn main() {
    input! { tiles: [usize; 16] }
    let start = Puzzle::<4>::new(&tiles);
    let goal = Puzzle::new(&[1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 0]);
    assert!(start.can_reach(goal), "the board cannot be solved");

    let databases = GROUPS.map(|group| database(goal, group));
    let estimate = |&board: &Puzzle<4>| {
        let moves_of = |group: usize| databases[group][pattern(board, GROUPS[group]).0 as usize];
        (0..GROUPS.len()).map(moves_of).sum()
    };
    let slides = |board: &Puzzle<4>| board.slides().map(|next| (next, 1));
    let found = ida_star(start, MOST_MOVES, slides, estimate, |&board| board == goal);
    let (moves, _path) = found.expect("the board needs more than 45 moves");
    println!("{moves}");
}
