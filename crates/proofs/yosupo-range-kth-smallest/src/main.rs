// A wavelet matrix.
use proconio::input;
use snippets::{Output, WaveletMatrix};

fn main() {
    input! { n: usize, q: usize, values: [u32; n], queries: [(usize, usize, usize); q] }
    let matrix = WaveletMatrix::new(&values);
    let mut out = Output::stdout();
    for (start, end, k) in queries {
        out.line(matrix.kth(start..end, k).unwrap());
    }
}
