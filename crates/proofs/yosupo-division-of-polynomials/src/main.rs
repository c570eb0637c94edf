// A quotient of the reversed polynomials as series.
use proconio::input;
use snippets::{Mint998, Output, polynomial_divide};

fn main() {
    input! { n: usize, m: usize, dividend: [Mint998; n], divisor: [Mint998; m] }
    let (quotient, rest) = polynomial_divide(&dividend, &divisor);
    let mut out = Output::stdout();
    out.line((quotient.len(), rest.len()));
    out.row(quotient);
    out.row(rest);
}
