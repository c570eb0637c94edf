// 0-1 BFS over (box, keeper) states: walking is free and a push costs 1.
use snippets::{Dense, Grid, Product, ZeroOne, within};

struct Solution;

impl Solution {
    pub fn min_push_box(grid: Vec<Vec<char>>) -> i32 {
        let room = checked_room(&grid);
        let target = room.find(b'T');
        let is_open = |cell| room[cell] != b'#';
        let mut sides_tried = Dense::filled(room.space, 0);
        let mut search = ZeroOne::marking(Dense::new(Product(room.space, room.space)));
        search.push((room.find(b'B'), room.find(b'S')), false);
        while let Some(((cargo, keeper), pushes)) = search.pop() {
            if cargo == target {
                return pushes as i32;
            }
            // Once the keeper has stood on every side of the box, more walking gains nothing.
            let sides = room.around(cargo);
            let open_sides = sides.iter().filter(|&&side| is_open(side)).count();
            if sides_tried[cargo] == open_sides {
                continue;
            }
            if sides.contains(&keeper) {
                sides_tried[cargo] += 1;
            }
            // A step into the box moves it the same way, and `around` has one order for both.
            for (&next, beyond) in room.around(keeper).iter().zip(sides) {
                if next != cargo && is_open(next) {
                    search.push((cargo, next), false);
                } else if next == cargo && is_open(beyond) {
                    search.push((beyond, next), true);
                }
            }
        }
        -1
    }
}

fn checked_room(grid: &[Vec<char>]) -> Grid<u8> {
    let room = Grid::from_rows(grid, '#').map(|symbol| symbol as u8);
    within("the height", room.space.rows, 1..=20);
    within("the width", room.space.cols, 1..=20);
    room
}

fn main() {
    let mut call = snippets::leetcode::Call::from_stdin();
    let pushes = Solution::min_push_box(call.argument());
    call.answer(pushes);
}
