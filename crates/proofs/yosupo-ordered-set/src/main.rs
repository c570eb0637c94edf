// A multiset that is never given a second copy.
use proconio::input;
use snippets::{Multiset, Output};

fn main() {
    input! { n: usize, q: usize, values: [u32; n] }
    let mut set = Multiset::new(values);
    let mut out = Output::stdout();
    for _ in 0..q {
        input! { kind: u8, x: u32 }
        match kind {
            0 if set.contains(&x) => {}
            0 => set.insert(x),
            1 => _ = set.remove(&x),
            2 => out.line_or(set.kth(x as usize - 1), -1),
            3 => out.line(set.count(..=x)),
            4 => out.line_or(set.last_in(..=x), -1),
            _ => out.line_or(set.first_in(x..), -1),
        }
    }
}
