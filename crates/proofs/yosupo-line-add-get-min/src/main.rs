// A Li Chao tree over all x that may be asked.
use proconio::{input, read_value};
use snippets::{LiChao, Output};

fn main() {
    input! { n: usize, q: usize, first_lines: [(i64, i64); n] }
    let mut lines = LiChao::for_min(-1_000_000_000..=1_000_000_000);
    for (slope, intercept) in first_lines {
        lines.add_line(slope, intercept);
    }
    let mut out = Output::stdout();
    for _ in 0..q {
        if read_value!(u8) == 0 {
            input! { slope: i64, intercept: i64 }
            lines.add_line(slope, intercept);
        } else {
            out.line(lines.best_at(read_value!(i64)).unwrap());
        }
    }
}
