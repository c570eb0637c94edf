// As the statement makes its cases: every number is uniform in its range.
use snippets::{Output, Rng};

fn main() {
    let (mut rng, size) = Rng::from_args();
    let mut out = Output::stdout();
    let days = rng.length(size, 1..=365);
    out.line(days);
    out.row((0..26).map(|_| rng.range(0..=100)));
    for _ in 0..days {
        out.row((0..26).map(|_| rng.range(0..=20_000)));
    }
}
