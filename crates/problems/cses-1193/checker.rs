// Accepts any path from A to B that is as short as the answer's.
use std::{env, fs, process};

fn check(input: &str, output: &str, answer: &str) -> Result<(), String> {
    let [input, output, answer] =
        [input, output, answer].map(|text| text.split_whitespace().collect::<Vec<_>>());
    let path = match output[..] {
        ["NO"] => return if answer == output { Ok(()) } else { Err("there is a path".into()) },
        ["YES", length, path] if length == path.len().to_string() => path,
        _ => return Err("expected NO, or YES, a length and a path of that length".into()),
    };
    let maze = &input[2..];
    let mut row = maze.iter().position(|line| line.contains('A')).unwrap();
    let mut col = maze[row].find('A').unwrap();
    for (letter, number) in path.chars().zip(1..) {
        let way = "UDLR".find(letter).ok_or(format!("{letter:?} is no direction"))?;
        row = row.wrapping_add_signed([-1, 1, 0, 0][way]);
        col = col.wrapping_add_signed([0, 0, -1, 1][way]);
        let cell = maze.get(row).and_then(|line| line.chars().nth(col));
        cell.filter(|&cell| cell != '#').ok_or(format!("step {number} leaves the floor"))?;
    }
    if maze[row].as_bytes()[col] != b'B' {
        return Err("the path does not end at B".into());
    }
    assert!(answer[0] == "YES" && answer[2].len() <= path.len(), "it beats the answer");
    if path.len() > answer[2].len() {
        Err(format!("{} steps are enough", answer[1]))
    } else {
        Ok(())
    }
}

fn main() {
    let read = |path| String::from_utf8_lossy(&fs::read(path).unwrap()).into_owned();
    let files: Vec<_> = env::args_os().skip(1).map(read).collect();
    if let Err(why) = check(&files[0], &files[1], &files[2]) {
        eprintln!("{why}");
        process::exit(1);
    }
}
