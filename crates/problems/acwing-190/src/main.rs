// Two-ended BFS on strings. A rule cannot be undone, so the goal's side applies each one backwards.
use proconio::{input, is_stdin_empty, marker::Bytes, read_value};
use snippets::{Hashed, Side, TwoEnded};

type Word = Vec<u8>;

fn fewest_replacements(start: Word, goal: Word, rules: &[(Word, Word)]) -> Option<u32> {
    let mut search = TwoEnded::new(Hashed::new(), start, goal);
    while let Some((word, side)) = search.pop() {
        if search.depth() > 10 {
            return None;
        }
        for (before, after) in rules {
            let (old, new) = if side == Side::Start { (before, after) } else { (after, before) };
            for at in (0..word.len()).filter(|&at| word[at..].starts_with(old)) {
                search.push([&word[..at], new, &word[at + old.len()..]].concat());
            }
        }
    }
    search.distance()
}

fn main() {
    input! { start: Bytes, goal: Bytes }
    let mut rules = Vec::new();
    while !is_stdin_empty() {
        rules.push(read_value!((Bytes, Bytes)));
    }
    match fewest_replacements(start, goal, &rules) {
        Some(steps) => println!("{steps}"),
        None => println!("NO ANSWER!"),
    }
}
