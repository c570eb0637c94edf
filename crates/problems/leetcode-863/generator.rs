// Trees from a single path to a full one, written level by level.
use snippets::Rng;

fn main() {
    let (mut rng, size) = Rng::from_args();
    let nodes = rng.length(size, 1..=500);
    let mut values: Vec<usize> = (0..=500).collect();
    rng.shuffle(&mut values);
    values.truncate(nodes);

    let gap_chance = rng.pick(&[0, 30, 70]);
    let mut tokens = vec![values[0].to_string()];
    let mut open_places = 2;
    for value in &values[1..] {
        while open_places > 1 && rng.percent(gap_chance) {
            tokens.push("null".into());
            open_places -= 1;
        }
        tokens.push(value.to_string());
        open_places += 1;
    }
    let target = rng.pick(&values);
    let distance = rng.below(nodes.min(6) + 1);
    println!("root = [{}], target = {target}, k = {distance}", tokens.join(","));
}
