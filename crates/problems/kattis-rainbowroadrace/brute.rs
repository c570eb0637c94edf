// Relaxes every road under every set of colours until nothing improves.
use proconio::input;

fn main() {
    input! { n: usize, roads: [(usize, usize, u64, char)] }
    let (mut best, mut before) = (vec![[1 << 50; 128]; n + 1], Vec::new());
    best[1][0] = 0;
    while best != before {
        before = best.clone();
        for &(a, b, length, colour) in &roads {
            let bit = 1 << "VIBGYOR".find(colour).unwrap();
            for set in 0..128 {
                best[a][set | bit] = best[a][set | bit].min(best[b][set] + length);
                best[b][set | bit] = best[b][set | bit].min(best[a][set] + length);
            }
        }
    }
    println!("{}", best[1][127]);
}
