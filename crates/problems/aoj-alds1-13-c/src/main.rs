// IDA* with pattern databases. The tiles form four groups, and a 0-1 BFS finds what each needs to
// get home if the other tiles moved for free. A move serves one group, so the four add up.
use proconio::input;
use snippets::{ida_star, Dense, Packed, Puzzle, ZeroOne};

/// The gap, then the groups. A state lists where each of these is.
const TILES: [usize; 16] = [0, 1, 2, 5, 6, 3, 4, 7, 8, 9, 10, 13, 14, 11, 12, 15];

/// The places that the gap can go to.
fn beside(gap: usize) -> impl Iterator<Item = usize> {
    let places =
        [gap.wrapping_sub(4), gap + 4, gap ^ 1, [16, gap + 1, gap.wrapping_sub(1), 16][gap % 4]];
    IntoIterator::into_iter(places).filter(|&place| place < 16)
}

/// The places of the gap and of one group.
fn pattern(Packed(places): Packed, group: usize) -> usize {
    (places & 15 | places >> (16 * group) & 0xffff0) as usize
}

fn database(home: usize, tiles: usize) -> Dense<usize, u8> {
    let mut search = ZeroOne::new(Dense::new(1 << 20));
    search.push(home, false);
    while let Some((pattern, _)) = search.pop() {
        let places = Packed(pattern as u64);
        for to in beside(places.get(0)) {
            let tile = places.find(to);
            let next = if tile <= tiles { places.swapped(0, tile) } else { places.with(0, to) };
            search.push(next.0 as usize, tile <= tiles);
        }
    }
    search.store.map(|moves| moves as u8)
}

fn main() {
    input! { tiles: [usize; 16] }
    let start = Puzzle::<4>::new(&tiles);
    let goal = Puzzle::new(&[1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 0]);
    assert!(start.can_reach(goal), "the board cannot be solved");
    let [start, goal] = [start, goal].map(|board| Packed::new(&TILES.map(|it| board.0.find(it))));

    let databases = [0, 1, 2, 3].map(|it| database(pattern(goal, it), 4 - it / 3));
    let estimate = |&now: &Packed| (0..4).map(|it| databases[it][pattern(now, it)] as u32).sum();
    let slides =
        |&now: &Packed| beside(now.get(0)).map(move |to| (now.swapped(0, now.find(to)), 1));
    let found = ida_star(start, 45, slides, estimate, |&now| now == goal);
    println!("{}", found.expect("the board needs more than 45 moves").0);
}
