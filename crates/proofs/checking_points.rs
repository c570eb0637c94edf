// What the checkers of the proofs about points share.
#![allow(dead_code, reason = "each checker takes only a part")]

use crate::checking::{Tokens, Verdict, require};

type Point = (i64, i64);

/// A number of points, and then those.
pub fn points(input: &mut Tokens) -> Result<Vec<Point>, String> {
    let count = input.one()?;
    input.pairs(count)
}

/// For each test, the output names two points that lie as far apart as the answer's.
pub fn equally_far_pairs(input: &mut Tokens, output: &mut Tokens, answer: &mut Tokens) -> Verdict {
    for _ in 0..input.one::<usize>()? {
        let points = points(input)?;
        let square = |file: &mut Tokens| -> Result<i64, String> {
            let pair = file.indices(2, points.len())?;
            require(pair[0] != pair[1], "a point is named twice")?;
            let (a, b) = (points[pair[0]], points[pair[1]]);
            Ok((a.0 - b.0).pow(2) + (a.1 - b.1).pow(2))
        };
        require(square(output)? == square(answer)?, "another pair is better")?;
    }
    Ok(())
}

/// The sorted lengths of a spanning tree's edges. All minimum trees have the same.
pub fn tree_lengths(
    points: &[Point],
    file: &mut Tokens,
    length: impl Fn(i64, i64) -> i64,
) -> Result<Vec<i64>, String> {
    let mut leaders: Vec<usize> = (0..points.len()).collect();
    let mut lengths = Vec::new();
    for _ in 1..points.len() {
        let ends = file.indices(2, points.len())?;
        let [one, other] = [ends[0], ends[1]].map(|end| leader(&mut leaders, end));
        require(one != other, "the edges make a cycle")?;
        leaders[one] = other;
        let (a, b) = (points[ends[0]], points[ends[1]]);
        lengths.push(length(a.0 - b.0, a.1 - b.1));
    }
    lengths.sort_unstable();
    Ok(lengths)
}

fn leader(leaders: &mut [usize], mut at: usize) -> usize {
    while leaders[at] != at {
        leaders[at] = leaders[leaders[at]];
        at = leaders[at];
    }
    at
}
