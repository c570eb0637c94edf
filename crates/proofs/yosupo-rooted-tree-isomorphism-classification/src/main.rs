// The shape of each subtree.
use proconio::input;
use snippets::{Output, Shapes};

fn main() {
    input! { n: usize, parents: [usize; n - 1] }
    let mut shapes = Shapes::new();
    let numbers = shapes.of_parents(&parents);
    let mut out = Output::stdout();
    out.line(shapes.len());
    out.row(numbers);
}
