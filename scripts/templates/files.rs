use proconio::{input, source::once::OnceSource};
use std::io::{BufReader, BufWriter, Write};

fn main() {
    let mut source = OnceSource::new(BufReader::new(THE_INPUT));
    let mut out = BufWriter::new(THE_OUTPUT);
    input! { from &mut source, n: usize }
    writeln!(out, "{}", n).unwrap();
}
