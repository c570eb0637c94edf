// Random rules. Most goals come from applying them, up to twelve times, so some are just too far.
use snippets::Rng;

fn word(rng: &mut Rng, lengths: std::ops::RangeInclusive<usize>) -> String {
    let length = rng.range(lengths);
    rng.text(length, "abcd")
}

fn main() {
    let (mut rng, size) = Rng::from_args();
    let (length, count) = (rng.length(size, 1..=20), rng.length(size, 1..=6));
    let start = word(&mut rng, length..=length);
    // A rule that lengthens a word puts in a letter that no rule matches, so words stay few.
    let rule = |_| {
        let old = word(&mut rng, 1 + length / 20..=3);
        let mut new = word(&mut rng, 1..=old.len().max(2));
        if new.len() > old.len() {
            new.replace_range(..1, "z");
        }
        (old, new)
    };
    let rules: Vec<_> = (0..count).map(rule).collect();
    let mut goal = if rng.percent(20) { word(&mut rng, 1..=length) } else { start.clone() };
    for _ in 0..rng.range(0..=12) {
        let usable: Vec<_> = rules.iter().filter(|(old, _)| goal.contains(old)).collect();
        if !usable.is_empty() && goal.len() < 20 {
            let (old, new) = rng.pick(&usable);
            goal = goal.replacen(old, new, 1);
        }
    }
    println!("{start} {goal}");
    rules.iter().for_each(|(old, new)| println!("{old} {new}"));
}
