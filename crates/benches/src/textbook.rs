//! The same searches on `VecDeque`, `BinaryHeap`, `Vec<Vec>` and `HashMap`.

use crate::inputs::solved;
use snippets::Puzzle;
use std::cmp::Reverse;
use std::collections::{BinaryHeap, HashMap, VecDeque};

pub type Place = (usize, usize);

pub fn goal(rows: &[Vec<u8>]) -> Place {
    (rows.len() - 1, rows.len() - 1)
}

pub fn around(rows: &[Vec<u8>], (r, c): Place) -> impl Iterator<Item = Place> {
    let steps = [(r.wrapping_sub(1), c), (r + 1, c), (r, c.wrapping_sub(1)), (r, c + 1)];
    steps.into_iter().filter(|&(r, c)| r < rows.len() && c < rows.len())
}

pub fn open_around(rows: &[Vec<u8>], here: Place) -> impl Iterator<Item = Place> {
    around(rows, here).filter(|&(r, c)| rows[r][c] == b'.')
}

pub fn bfs(rows: &[Vec<u8>]) -> u64 {
    let mut steps = vec![vec![u32::MAX; rows.len()]; rows.len()];
    let mut queue = VecDeque::from([(0, 0)]);
    steps[0][0] = 0;
    while let Some((r, c)) = queue.pop_front() {
        if (r, c) == goal(rows) {
            return steps[r][c].into();
        }
        for (nr, nc) in open_around(rows, (r, c)) {
            if steps[nr][nc] == u32::MAX {
                steps[nr][nc] = steps[r][c] + 1;
                queue.push_back((nr, nc));
            }
        }
    }
    unreachable!("the corners are connected")
}

pub fn flood(rows: &[Vec<u8>]) -> u64 {
    let mut seen = vec![vec![false; rows.len()]; rows.len()];
    let (mut stack, mut count) = (vec![(0, 0)], 0);
    seen[0][0] = true;
    while let Some(here) = stack.pop() {
        count += 1;
        for (r, c) in open_around(rows, here) {
            if !seen[r][c] {
                seen[r][c] = true;
                stack.push((r, c));
            }
        }
    }
    count
}

pub fn zero_one(rows: &[Vec<u8>]) -> u64 {
    let mut best = vec![vec![u32::MAX; rows.len()]; rows.len()];
    let mut deque = VecDeque::from([(0, 0)]);
    best[0][0] = 0;
    while let Some((r, c)) = deque.pop_front() {
        for (nr, nc) in around(rows, (r, c)) {
            let cost = u32::from(rows[nr][nc] != rows[r][c]);
            if best[r][c] + cost < best[nr][nc] {
                best[nr][nc] = best[r][c] + cost;
                if cost == 0 { deque.push_front((nr, nc)) } else { deque.push_back((nr, nc)) }
            }
        }
    }
    best.into_iter().flatten().map(u64::from).sum()
}

pub fn two_ended(rows: &[Vec<u8>]) -> u64 {
    let mut steps = [(); 2].map(|()| vec![vec![u32::MAX; rows.len()]; rows.len()]);
    let mut layers = [vec![(0, 0)], vec![goal(rows)]];
    steps[0][0][0] = 0;
    steps[1][goal(rows).0][goal(rows).1] = 0;
    while layers.iter().all(|layer| !layer.is_empty()) {
        let side = usize::from(layers[1].len() < layers[0].len());
        for here in std::mem::take(&mut layers[side]) {
            let offer = steps[side][here.0][here.1] + 1;
            for (r, c) in open_around(rows, here) {
                if steps[1 - side][r][c] != u32::MAX {
                    return (offer + steps[1 - side][r][c]).into();
                }
                if steps[side][r][c] == u32::MAX {
                    steps[side][r][c] = offer;
                    layers[side].push((r, c));
                }
            }
        }
    }
    unreachable!("the corners are connected")
}

pub fn puzzle_two_ended(&start: &Puzzle<4>) -> u64 {
    let mut seen = [start, solved()].map(|end| HashMap::from([(end, 0)]));
    let mut layers = [vec![start], vec![solved()]];
    while layers.iter().all(|layer| !layer.is_empty()) {
        let side = usize::from(layers[1].len() < layers[0].len());
        for here in std::mem::take(&mut layers[side]) {
            let steps = seen[side][&here] + 1;
            for next in here.slides() {
                if let Some(rest) = seen[1 - side].get(&next) {
                    return steps + rest;
                }
                seen[side].entry(next).or_insert_with(|| {
                    layers[side].push(next);
                    steps
                });
            }
        }
    }
    unreachable!("the ends are connected")
}

pub fn dijkstra(rows: &[Vec<u8>]) -> u64 {
    let mut best = vec![vec![u64::MAX; rows.len()]; rows.len()];
    let (mut heap, mut sum) = (BinaryHeap::from([(Reverse(0), (0, 0))]), 0);
    best[0][0] = 0;
    while let Some((Reverse(distance), (r, c))) = heap.pop() {
        if distance > best[r][c] {
            continue;
        }
        sum += distance;
        for (r, c) in around(rows, (r, c)) {
            let offer = distance + u64::from(rows[r][c]);
            if rows[r][c] != 0 && offer < best[r][c] {
                best[r][c] = offer;
                heap.push((Reverse(offer), (r, c)));
            }
        }
    }
    sum
}

pub fn graph_dijkstra(lists: &[Vec<(usize, u64)>]) -> u64 {
    let mut best = vec![u64::MAX; lists.len()];
    let (mut heap, mut sum) = (BinaryHeap::from([(Reverse(0), 0)]), 0_u64);
    best[0] = 0;
    while let Some((Reverse(distance), here)) = heap.pop() {
        if distance > best[here] {
            continue;
        }
        sum = sum.wrapping_add(distance);
        for &(next, cost) in &lists[here] {
            if distance + cost < best[next] {
                best[next] = distance + cost;
                heap.push((Reverse(distance + cost), next));
            }
        }
    }
    sum
}

pub fn a_star(rows: &[Vec<u8>]) -> u64 {
    let mut best = HashMap::from([((0, 0), 0)]);
    let mut heap = BinaryHeap::from([(Reverse(0), 0, (0, 0))]);
    while let Some((_, steps, here)) = heap.pop() {
        if here == goal(rows) {
            return steps as u64;
        }
        for (r, c) in open_around(rows, here) {
            let known = best.entry((r, c)).or_insert(usize::MAX);
            if steps + 1 < *known {
                *known = steps + 1;
                heap.push((Reverse(steps + 2 * rows.len() - 1 - r - c), steps + 1, (r, c)));
            }
        }
    }
    unreachable!("the corners are connected")
}

pub fn ida_star(&start: &Puzzle<4>) -> u64 {
    fn within(board: Puzzle<4>, before: Puzzle<4>, goal: Puzzle<4>, budget: u32) -> bool {
        let deeper = |next| next != before && within(next, board, goal, budget - 1);
        board == goal || board.manhattan(goal) <= budget && board.slides().any(deeper)
    }
    // Every solution has the parity of the estimate.
    let mut budgets = (start.manhattan(solved())..).step_by(2);
    budgets.find(|&budget| within(start, start, solved(), budget)).unwrap().into()
}
