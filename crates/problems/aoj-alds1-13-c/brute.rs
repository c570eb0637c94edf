// Iterative deepening, cut off only by the tiles' distances from home.
use proconio::input;

fn apart(a: usize, b: usize) -> usize {
    (a / 4).abs_diff(b / 4) + (a % 4).abs_diff(b % 4)
}

fn solves(tiles: &mut [usize], gap: usize, last: usize, moves: usize) -> bool {
    let away: usize = (0..16).filter(|&at| at != gap).map(|at| apart(at, tiles[at] - 1)).sum();
    if away == 0 || away > moves {
        return away == 0;
    }
    (0..16).filter(|&next| next != last && apart(gap, next) == 1).any(|next| {
        tiles.swap(gap, next);
        let solved = solves(tiles, next, gap, moves - 1);
        tiles.swap(gap, next);
        solved
    })
}

fn main() {
    input! { mut tiles: [usize; 16] }
    let gap = tiles.iter().position(|&tile| tile == 0).unwrap();
    println!("{}", (0..=45).find(|&moves| solves(&mut tiles, gap, gap, moves)).unwrap());
}
