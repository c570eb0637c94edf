// A sweep over the rectangles' sides.
use proconio::input;
use snippets::union_area;

fn main() {
    input! { n: usize, rectangles: [(u32, u32, u32, u32); n] }
    let ranges = rectangles.into_iter().map(|(left, down, right, up)| (left..right, down..up));
    println!("{}", union_area(ranges));
}
