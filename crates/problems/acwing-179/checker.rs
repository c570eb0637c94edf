// Accepts any string of moves that solves the board and is as short as the answer's.
use std::{env, fs, process};

fn check(input: &str, output: &str, answer: &str) -> Result<(), String> {
    let (output, answer) = (output.trim(), answer.trim());
    if output == "unsolvable" {
        return if answer == output { Ok(()) } else { Err("the board can be solved".into()) };
    }
    let mut tiles: Vec<&str> = input.split_whitespace().collect();
    let mut gap = tiles.iter().position(|&tile| tile == "x").unwrap();
    for (letter, number) in output.chars().zip(1..) {
        let next = match letter {
            'u' if gap > 2 => gap - 3,
            'd' if gap < 6 => gap + 3,
            'l' if gap % 3 > 0 => gap - 1,
            'r' if gap % 3 < 2 => gap + 1,
            _ => return Err(format!("move {number}, {letter:?}, cannot be made")),
        };
        tiles.swap(gap, next);
        gap = next;
    }
    if tiles.concat() != "12345678x" {
        return Err(format!("the moves end at {}", tiles.concat()));
    }
    assert!(answer != "unsolvable" && answer.len() <= output.len(), "it beats the answer");
    if output.len() > answer.len() {
        Err(format!("{} moves are enough", answer.len()))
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
