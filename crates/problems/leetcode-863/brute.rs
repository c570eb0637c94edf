// The distance between two nodes is what their paths from the root do not share.
fn main() {
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    let words = text.split(|symbol: char| !symbol.is_alphanumeric());
    let is_value = |word: &&str| *word == "null" || word.parse::<usize>().is_ok();
    let tokens: Vec<Option<usize>> = words.filter(is_value).map(|word| word.parse().ok()).collect();
    let [Some(root), below @ .., Some(target), Some(wanted)] = &tokens[..] else {
        panic!("this is not a tree, a target and a distance");
    };

    let mut paths = vec![vec![*root]];
    for (parent, children) in below.chunks(2).enumerate() {
        for child in children.iter().flatten() {
            paths.push([&paths[parent][..], &[*child]].concat());
        }
    }
    let to_target = paths.iter().find(|path| path.last() == Some(target)).unwrap();
    let mut found: Vec<usize> = Vec::new();
    for path in &paths {
        let shared = path.iter().filter(|value| to_target.contains(value)).count();
        if path.len() + to_target.len() - 2 * shared == *wanted {
            found.extend(path.last());
        }
    }
    println!("{found:?}");
}
