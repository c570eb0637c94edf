// Run as `checker INPUT OUTPUT ANSWER`. Exit with 0 to accept, or 1 to reject. A panic means that
// the checker itself failed, so never unwrap what the solution printed.
use std::{env, fs, process};

fn check(input: &str, output: &str, answer: &str) -> Result<(), String> {
    todo!("is {:?} as good as {:?} for {:?}?", output, answer, input)
}

fn main() {
    let read = |path| String::from_utf8_lossy(&fs::read(path).unwrap()).into_owned();
    let files: Vec<_> = env::args_os().skip(1).map(read).collect();
    if let Err(why) = check(&files[0], &files[1], &files[2]) {
        eprintln!("{}", why);
        process::exit(1);
    }
}
