// The ranges of equal quotients.
use proconio::input;
use snippets::{Output, quotient_ranges};

fn main() {
    input! { n: u64 }
    let quotients: Vec<u64> = quotient_ranges(n).map(|(_, quotient)| quotient).collect();
    let mut out = Output::stdout();
    out.line(quotients.len());
    out.row(quotients.iter().rev());
}
