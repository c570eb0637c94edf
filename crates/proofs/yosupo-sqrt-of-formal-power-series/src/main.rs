// Newton's method.
use proconio::input;
use snippets::{Mint998, Output, series_sqrt};

fn main() {
    input! { series: [Mint998] }
    let mut out = Output::stdout();
    match series_sqrt(&series, series.len()) {
        Some(root) => out.row(root),
        None => out.line(-1),
    }
}
