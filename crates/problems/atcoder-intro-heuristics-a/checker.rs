// Scores a schedule day by day, as the statement defines it. It needs no answer.
use std::{env, fs, process};

fn score(input: &str, output: &str) -> Result<i64, String> {
    let numbers: Vec<i64> = input.split_whitespace().map(|word| word.parse().unwrap()).collect();
    let (decay, pleasure) = numbers[1..].split_at(26);
    let schedule: Vec<&str> = output.split_whitespace().collect();
    if schedule.len() as i64 != numbers[0] {
        return Err(format!("expected {} days, got {}", numbers[0], schedule.len()));
    }
    let mut satisfaction = 0;
    let mut last_held = [0; 26];
    for ((day, word), pleasure) in (1..).zip(schedule).zip(pleasure.chunks(26)) {
        let kind = word.parse::<usize>().ok().filter(|kind| (1..=26).contains(kind));
        let kind = kind.ok_or(format!("day {day} has no kind from 1 to 26"))? - 1;
        last_held[kind] = day;
        satisfaction += pleasure[kind];
        satisfaction -= (0..26).map(|kind| decay[kind] * (day - last_held[kind])).sum::<i64>();
    }
    Ok((1_000_000 + satisfaction).max(0))
}

fn main() {
    let read = |path| String::from_utf8_lossy(&fs::read(path).unwrap()).into_owned();
    let files: Vec<_> = env::args_os().skip(1).map(read).collect();
    match score(&files[0], &files[1]) {
        Ok(score) => eprintln!("Score = {score}"),
        Err(why) => {
            eprintln!("{why}");
            process::exit(1);
        }
    }
}
