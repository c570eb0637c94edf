// IDA* with pattern databases. The tiles form three groups, and a BFS finds what each group needs
// to get home if the other tiles were not there. A move serves one group, so the three add up.
use proconio::input;
use snippets::{ida_star, Bfs, Dense, Packed, Puzzle};

/// The groups of five, then the gap. A state lists where each of these is.
const TILES: [usize; 16] = [1, 2, 3, 5, 6, 4, 7, 8, 11, 12, 9, 10, 13, 14, 15, 0];

fn beside(place: usize) -> impl Iterator<Item = usize> {
    let ways = [(place >= 4, -4), (place < 12, 4), (place % 4 > 0, -1), (place % 4 < 3, 1)];
    (0..4).filter(move |&way| ways[way].0).map(move |way| place.wrapping_add_signed(ways[way].1))
}

fn pattern(places: Packed, group: usize) -> usize {
    (places.0 >> (20 * group)) as usize % (1 << 20)
}

fn database(home: usize) -> Dense<usize, u8> {
    let mut bfs = Bfs::new(Dense::new(1 << 20));
    bfs.push(home);
    while let Some((pattern, _)) = bfs.pop() {
        let places = Packed(pattern as u64);
        for tile in 0..5 {
            for next in beside(places.get(tile)) {
                bfs.push_if(places.with(tile, next).0 as usize, places.find(next) >= 5);
            }
        }
    }
    bfs.store.map(|moves| moves as u8)
}

fn main() {
    input! { tiles: [usize; 16] }
    let (start, goal) = (Puzzle::<4>::new(&tiles), (1..=16).map(|tile| tile % 16));
    let goal = Puzzle::new(&goal.collect::<Vec<_>>());
    assert!(start.can_reach(goal), "the board cannot be solved");
    let [start, goal] = [start, goal].map(|board| Packed::new(&TILES.map(|it| board.0.find(it))));

    let databases = [0, 1, 2].map(|group| database(pattern(goal, group)));
    let estimate = |&now: &Packed| (0..3).map(|it| databases[it][pattern(now, it)] as u32).sum();
    let slides =
        |&now: &Packed| beside(now.get(15)).map(move |to| (now.swapped(15, now.find(to)), 1));
    let found = ida_star(start, 45, slides, estimate, |&now| now == goal);
    println!("{}", found.expect("the board needs more than 45 moves").0);
}
