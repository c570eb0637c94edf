// 0-1 BFS over (box, keeper) states: walking is free and a push costs 1.
use snippets::{Dense, Grid, Product, ZeroOne, within};

struct Solution;

impl Solution {
    pub fn min_push_box(grid: Vec<Vec<char>>) -> i32 {
        let room = Grid::from_rows(&grid, '#').map(|symbol| symbol as u8);
        within("the height", room.space.rows, 1..=20);
        within("the width", room.space.cols, 1..=20);
        let target = room.find(b'T');
        let mut search = ZeroOne::marking(Dense::new(Product(room.space, room.space)));
        search.push((room.find(b'B'), room.find(b'S')), false);
        while let Some(((cargo, keeper), pushes)) = search.pop() {
            if cargo == target {
                return pushes as i32;
            }
            for (next, beyond) in room.around(keeper).iter().copied().zip(room.around(cargo)) {
                if next != cargo && room[next] != b'#' {
                    search.push((cargo, next), false);
                } else if next == cargo && room[beyond] != b'#' {
                    search.push((beyond, next), true);
                }
            }
        }
        -1
    }
}

fn main() {
    let mut call = snippets::leetcode::Call::from_stdin();
    let pushes = Solution::min_push_box(call.argument());
    call.answer(pushes);
}
