use proconio::{derive_readable, fastout, input, marker::*, source::line::LineSource};
use std::io::{BufReader, stdin};

#[derive_readable]
#[derive(Debug, Clone, Copy)]
pub struct Edge {
    /// The first end.
    pub from: Usize1,
    pub(crate) cost: i64,
}

macro_rules! read {
    ($($rest:tt)*) => { input! { $($rest)* } };
}

#[fastout]
fn solve() {
    let mut source = LineSource::new(BufReader::new(stdin()));
    read!(from &mut source, t: usize);
    for case in 1..=t {
        read!(from &mut source, (n, m): (usize, usize), grid: [[u32; m]; n], edges: [Edge; n - 1]);
        let sums: Vec<u32> = grid.iter().map(|row| row.iter().sum()).collect();
        print!("{case}: {sums:?}");
        for Edge { from, cost } in edges {
            print!(" {from}>{cost:+}");
        }
        println!();
    }
    input!(from &mut source, name: Bytes, real: f64, big: u128, sign: char);
    println!("{} {real:.2} {big} {sign}", name.len());
}

fn main() -> std::thread::Result<()> {
    std::thread::Builder::new().stack_size(1 << 28).spawn(solve).unwrap().join()
}
