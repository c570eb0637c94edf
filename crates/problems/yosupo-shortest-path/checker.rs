// Accepts any simple path from s to t that is as short as the answer's.
use std::collections::{HashMap, HashSet};
use std::{env, fs, process};

fn check(input: &str, output: &str, answer: &str) -> Result<(), String> {
    let numbers =
        |text: &str| text.split_whitespace().map(str::parse).collect::<Result<Vec<i64>, _>>();
    let (input, shortest) = (numbers(input).unwrap(), numbers(answer).unwrap()[0]);
    let output = numbers(output).map_err(|why| why.to_string())?;
    let (claimed, path) = match &output[..] {
        [-1] => return if shortest == -1 { Ok(()) } else { Err("there is a path".into()) },
        [claimed, count, path @ ..] if count.checked_mul(2) == Some(path.len() as i64) => {
            (*claimed, path)
        }
        _ => return Err("expected -1, or a distance, a count and that many edges".into()),
    };
    let mut lengths = HashMap::new();
    for edge in input[4..].chunks(3) {
        let least = lengths.entry(&edge[..2]).or_insert(edge[2]);
        *least = edge[2].min(*least);
    }
    let (mut here, mut total, mut seen) = (input[2], 0, HashSet::from([input[2]]));
    for edge in path.chunks(2) {
        total += lengths.get(edge).ok_or(format!("there is no edge {edge:?}"))?;
        if edge[0] != here || !seen.insert(edge[1]) {
            return Err(format!("{edge:?} does not continue a simple path"));
        }
        here = edge[1];
    }
    if (here, total) != (input[3], claimed) {
        return Err(format!("the path ends at {here}, with a length of {total}"));
    }
    assert!((0..=total).contains(&shortest), "it beats the answer");
    if total > shortest { Err(format!("{shortest} is enough")) } else { Ok(()) }
}

fn main() {
    let read = |path| String::from_utf8_lossy(&fs::read(path).unwrap()).into_owned();
    let files: Vec<_> = env::args_os().skip(1).map(read).collect();
    if let Err(why) = check(&files[0], &files[1], &files[2]) {
        eprintln!("{why}");
        process::exit(1);
    }
}
