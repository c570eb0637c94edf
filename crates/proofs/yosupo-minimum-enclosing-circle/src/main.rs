// Welzl's method, with an exact circle.
use proconio::input;
use snippets::{Circumcircle, Location};

fn main() {
    input! { points: [(i64, i64)] }
    let circle = Circumcircle::enclosing(&points).expect("there are points");
    let digit = |&point| if circle.locate(point) == Location::OnBorder { '1' } else { '0' };
    println!("{}", points.iter().map(digit).collect::<String>());
}
