// BFS over (cell, keys held). A wall is a door of type 0, for which there is no key.
use proconio::{input, marker::Usize1};
use snippets::{Bfs, Dense, Grid, Product, moves::ORTHOGONAL};

fn main() {
    input! {
        n: usize, m: usize, types: usize,
        doors: [(Usize1, Usize1, Usize1, Usize1, usize)],
        keys: [(Usize1, Usize1, usize)],
    }
    let mut keys_at = Grid::bordered(n, m, 0, 0);
    for (row, col, kind) in keys {
        let cell = keys_at.at(row, col);
        keys_at[cell] |= 1 << kind;
    }
    let mut needed = Dense::filled(Product(keys_at.space, keys_at.space), 0);
    for (r1, c1, r2, c2, kind) in doors {
        let (a, b) = (keys_at.at(r1, c1), keys_at.at(r2, c2));
        needed[(a, b)] |= 1 << kind;
        needed[(b, a)] |= 1 << kind;
    }

    let (start, goal) = (keys_at.at(0, 0), keys_at.at(n - 1, m - 1));
    let key_sets = 1 << (types + 1);
    let mut bfs = Bfs::marking(Dense::new(Product(keys_at.space, key_sets)));
    bfs.push((start, keys_at[start]));
    while let Some(((here, held), steps)) = bfs.pop() {
        if here == goal {
            println!("{steps}");
            return;
        }
        for next in keys_at.moves(here, &ORTHOGONAL) {
            let missing_keys = needed[(here, next)] & !held;
            bfs.push_if((next, held | keys_at[next]), missing_keys == 0);
        }
    }
    println!("-1");
}
