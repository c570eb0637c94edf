// Every (keeper, box) pair, with a plain priority queue.
use std::collections::{BTreeSet, HashMap, HashSet};

fn main() {
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    let mut room = HashMap::new();
    for (line, row) in text.split(']').zip(0..) {
        let symbols = line.chars().filter(|&symbol| ".#SBT".contains(symbol));
        room.extend(symbols.zip(0..).map(|(symbol, col)| ((row, col), symbol)));
    }
    let find = |wanted| *room.iter().find(|&(_, &symbol)| symbol == wanted).unwrap().0;
    let is_floor = |cell| room.get(&cell).is_some_and(|&symbol| symbol != '#');
    let (mut waiting, mut done) = (BTreeSet::from([(0, find('S'), find('B'))]), HashSet::new());
    while let Some((pushes, keeper, cargo)) = waiting.pop_first() {
        if room[&cargo] == 'T' {
            return println!("{pushes}");
        }
        if !done.insert((keeper, cargo)) {
            continue;
        }
        for (down, right) in [(0, 1), (1, 0), (0, -1), (-1, 0)] {
            let step = |(row, col): (i32, i32)| (row + down, col + right);
            if step(keeper) == cargo && is_floor(step(cargo)) {
                waiting.insert((pushes + 1, cargo, step(cargo)));
            } else if step(keeper) != cargo && is_floor(step(keeper)) {
                waiting.insert((pushes, step(keeper), cargo));
            }
        }
    }
    println!("-1");
}
