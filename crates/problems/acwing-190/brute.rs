// Every word within ten replacements of the start.
use std::collections::HashSet;

fn main() {
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    let words: Vec<&str> = text.split_whitespace().collect();
    let (mut layer, mut seen) = (vec![words[0].to_string()], HashSet::new());
    for steps in 0..=10 {
        if layer.iter().any(|word| word == words[1]) {
            return println!("{steps}");
        }
        for word in std::mem::take(&mut layer).into_iter().filter(|_| steps < 10) {
            for (rule, at) in
                words[2..].chunks(2).flat_map(|it| (0..word.len()).map(move |at| (it, at)))
            {
                let next = word[at..]
                    .strip_prefix(rule[0])
                    .map(|rest| [&word[..at], rule[1], rest].concat());
                layer.extend(next.filter(|next| seen.insert(next.clone())));
            }
        }
    }
    println!("NO ANSWER!");
}
