// Walls and doors between random neighbours, and keys that may share a cell.
use snippets::Rng;

fn main() {
    let (mut rng, size) = Rng::from_args();
    let [n, m, types] = [(); 3].map(|_| rng.length(size, 1..=10));
    let (mut doors, crowding) = (Vec::new(), rng.range(10..=70));
    for (r, c) in (0..n * m).map(|at| (at / m + 1, at % m + 1)) {
        for (r2, c2) in [(r + 1, c), (r, c + 1)] {
            if r2 <= n && c2 <= m && rng.percent(crowding) {
                let kind = if rng.percent(30) { 0 } else { rng.range(1..=types) };
                doors.push(format!("{r} {c} {r2} {c2} {kind}\n"));
            }
        }
    }
    let keys = rng.length(size, 0..=14);
    print!("{n} {m} {types}\n{}\n{}{keys}\n", doors.len(), doors.concat());
    for _ in 0..keys {
        println!("{} {} {}", rng.range(1..=n), rng.range(1..=m), rng.range(1..=types));
    }
}
