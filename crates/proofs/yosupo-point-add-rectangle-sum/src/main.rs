// A Fenwick tree in two dimensions, over the points that the queries will name.
use proconio::{input, read_value};
use snippets::{Output, SparseFenwick2};

enum Query {
    Add((u32, u32, u64)),
    Sum((u32, u32, u32, u32)),
}

fn main() {
    input! { n: usize, q: usize, mut points: [(u32, u32, u64); n] }
    let mut queries = Vec::new();
    for _ in 0..q {
        if read_value!(u8) == 0 {
            input! { x: u32, y: u32, weight: u64 }
            points.push((x, y, 0));
            queries.push(Query::Add((x, y, weight)));
        } else {
            queries.push(Query::Sum(read_value!((u32, u32, u32, u32))));
        }
    }
    let mut sums = SparseFenwick2::new(points);
    let mut out = Output::stdout();
    for query in queries {
        match query {
            Query::Add((x, y, weight)) => sums.add(x, y, weight),
            Query::Sum((left, down, right, up)) => out.line(sums.sum(left..right, down..up)),
        }
    }
}
