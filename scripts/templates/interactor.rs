// Run as `interactor INPUT LOG ANSWER`, with the solution on stdin and stdout. Exit with 0 to
// accept, or 1 to reject. A panic means that the interactor itself failed.
use std::{env, fs, io, process};

fn talk(input: &str, lines: &mut impl Iterator<Item = String>) -> Result<(), String> {
    println!("{}", input.trim());
    let reply = lines.next().ok_or("the solution said nothing")?;
    todo!("answer {:?}", reply)
}

fn main() {
    let input = fs::read_to_string(env::args_os().nth(1).unwrap()).unwrap();
    if let Err(why) = talk(&input, &mut io::stdin().lines().map_while(Result::ok)) {
        eprintln!("{}", why);
        process::exit(1);
    }
}
