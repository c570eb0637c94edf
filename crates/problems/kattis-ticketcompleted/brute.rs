// Spreads the least label along the rails until nothing changes.
use proconio::{input, marker::Usize1};

fn main() {
    input! { n: usize, rails: [(Usize1, Usize1)] }
    let (mut labels, mut before): (Vec<usize>, _) = ((0..n).collect(), Vec::new());
    while labels != before {
        before = labels.clone();
        for &(a, b) in &rails {
            let least = labels[a].min(labels[b]);
            (labels[a], labels[b]) = (least, least);
        }
    }
    let (mut earlier, mut connected) = (vec![0_u64; n], 0);
    for label in labels {
        connected += earlier[label];
        earlier[label] += 1;
    }
    println!("{}", connected as f64 / (n * (n - 1) / 2) as f64);
}
