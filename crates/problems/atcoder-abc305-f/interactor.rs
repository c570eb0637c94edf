// A case is the hidden graph: `N M`, then M edges. It follows the testlib convention.
use std::{env, fs, io, process};

fn talk(numbers: &[usize]) -> Result<(), String> {
    let (n, mut here) = (numbers[0], 1);
    let is_edge = |a, b| numbers[2..].chunks(2).any(|edge| edge == [a, b] || edge == [b, a]);
    println!("{n} {}", numbers[1]);
    for _ in 0..2 * n {
        let around: Vec<_> = (1..=n).filter(|&v| is_edge(here, v)).map(|v| v.to_string()).collect();
        println!("{} {}", around.len(), around.join(" "));
        let line = io::stdin().lines().map_while(Result::ok).next().ok_or("no move came")?;
        let next = line.trim().parse().ok().filter(|&next| is_edge(here, next));
        here = next.ok_or(format!("{line:?} is no neighbour of {here}"))?;
        if here == n {
            return Ok(());
        }
    }
    Err(format!("{} moves did not reach {n}", 2 * n))
}

fn main() {
    let graph = fs::read_to_string(env::args_os().nth(1).unwrap()).unwrap();
    let numbers: Vec<usize> = graph.split_whitespace().map(|it| it.parse().unwrap()).collect();
    if let Err(why) = talk(&numbers) {
        eprintln!("{why}");
        println!("-1");
        process::exit(1);
    }
    println!("OK");
}
