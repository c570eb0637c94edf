// 2-SAT, where the literal -k says that variable k, counted from 1, is false.
use proconio::input;
use snippets::{Clauses, Output};
use std::io::Write;

fn main() {
    input! { _: [String; 2], n: usize, m: usize }
    let literal = |number: isize| (number.unsigned_abs() - 1, number > 0);
    let mut clauses = Clauses::new(n);
    for _ in 0..m {
        input! { a: isize, b: isize, _: u8 }
        clauses.either(literal(a), literal(b));
    }
    let mut out = Output::stdout();
    let Some(values) = clauses.solve() else { return out.line("s UNSATISFIABLE") };
    write!(out, "s SATISFIABLE\nv ").unwrap();
    out.row((1..).zip(values).map(|(k, value)| if value { k } else { -k }).chain([0]));
}
