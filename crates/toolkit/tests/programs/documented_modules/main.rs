/// Of the solution's own.
#[allow(dead_code)]
mod own;

use snippets::probe::{self, hidden::twice, shown};

fn main() {
    proconio::input!(n: u32, values: [i64; n]);
    println!("{} {} {}", twice(n), shown::deep::sum(&values), own::NAME);
    println!("{}", probe::inline::nested::ANSWER);
}
