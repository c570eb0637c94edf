// Accepts any minimum spanning tree.
#[path = "../checking.rs"]
mod checking;
#[path = "../checking_points.rs"]
mod checking_points;
use checking::{Tokens, Verdict, require};
use checking_points::{points, tree_lengths};

fn check(input: &mut Tokens, output: &mut Tokens, answer: &mut Tokens) -> Verdict {
    let points = points(input)?;
    require(output.one::<i64>()? == answer.one()?, "the sum is wrong")?;
    let length = |dx: i64, dy: i64| dx.abs() + dy.abs();
    let is_least = tree_lengths(&points, output, length)? == tree_lengths(&points, answer, length)?;
    require(is_least, "another tree is shorter")
}

fn main() {
    checking::run(check);
}
