use super::{Sample, Shrinker, Subject};
use crate::stress::extremes::scripts;
use crate::stress::script::{Draw, Script};
use anyhow::Result;
use snippets::Rng;
use std::io::{Read, Seek};

type Input = Vec<Vec<i64>>;

/// A generator and a failure that run in this process. An input is rows of numbers.
struct InProcess {
    generator: fn(&mut Rng) -> Input,
    fails: fn(&Input) -> bool,
    seed: u64,
    last: Input,
    least: Input,
}

fn generate(generator: fn(&mut Rng) -> Input, seed: u64, script: &Script) -> (Input, Vec<Draw>) {
    let mut file = tempfile::tempfile().unwrap();
    let input = generator(&mut Rng::scripted(seed, &script.to_string(), file.try_clone().unwrap()));
    let mut record = String::new();
    file.rewind().and_then(|()| file.read_to_string(&mut record)).unwrap();
    (input, record.lines().filter_map(Draw::parse).collect())
}

impl Subject for InProcess {
    fn generate(&mut self, script: Script, variation: u64) -> Result<Option<Sample>> {
        let draws;
        (self.last, draws) = generate(self.generator, self.seed + variation, &script);
        let (words, bytes) = (self.last.concat().len(), format!("{:?}", self.last).len());
        Ok(Some(Sample { draws, words, bytes }))
    }

    fn fails(&mut self) -> Result<bool> {
        let fails = (self.fails)(&self.last);
        if fails {
            self.least = self.last.clone();
        }
        Ok(fails)
    }
}

/// What the first failure of each of three runs comes down to.
fn least(generator: fn(&mut Rng) -> Input, fails: fn(&Input) -> bool) -> Vec<Input> {
    let failing = (0..).filter(|&seed| fails(&generator(&mut Rng::new(seed))));
    let shrink = |seed| {
        let mut subject = InProcess { generator, fails, seed, last: Vec::new(), least: Vec::new() };
        let first = subject.generate(Script::default(), 0).unwrap().unwrap();
        assert_eq!(subject.last, generator(&mut Rng::new(seed)), "recording changes no draw");
        Shrinker { subject: &mut subject, least: first }.run().unwrap();
        subject.least
    };
    failing.take(3).map(shrink).collect()
}

fn row(rng: &mut Rng, length: usize, most: i64) -> Vec<i64> {
    (0..length).map(|_| rng.signed(-most..=most)).collect()
}

fn array(rng: &mut Rng) -> Input {
    let n = rng.range(1..=1000);
    vec![row(rng, n, 100)]
}

/// A colour for each vertex, and then the edges.
fn tree(rng: &mut Rng) -> Input {
    let n = rng.range(2..=200);
    let colours = row(rng, n, 20);
    [colours]
        .into_iter()
        .chain(rng.tree(n).into_iter().map(|(a, b)| vec![a as i64, b as i64]))
        .collect()
}

#[test]
fn an_array_comes_down_to_the_values_that_matter() {
    let twins = |input: &Input| input[0].windows(2).any(|pair| pair[0] == pair[1] && pair[0] < -50);
    assert_eq!(least(array, twins), vec![[[-51, -51]]; 3]);
    for input in least(array, |input| input[0].iter().sum::<i64>() > 250) {
        assert_eq!((input[0].len(), input[0].iter().sum()), (3, 251));
    }
}

#[test]
fn many_tests_come_down_to_one_and_a_grid_to_a_corner() {
    let tests = |rng: &mut Rng| -> Input {
        let test = |rng: &mut Rng| {
            let n = rng.range(1..=20);
            row(rng, n, 1000)
        };
        (0..rng.range(1..=50)).map(|_| test(rng)).collect()
    };
    assert_eq!(least(tests, |input| input.concat().contains(&777)), vec![[[777]]; 3]);

    let grid = |rng: &mut Rng| -> Input {
        let (rows, columns) = (rng.range(1..=30), rng.range(1..=30));
        (0..rows).map(|_| row(rng, columns, 9)).collect()
    };
    let stacked = |input: &Input| {
        input.windows(2).any(|rows| rows[0].iter().zip(&rows[1]).any(|it| it == (&8, &9)))
    };
    assert_eq!(least(grid, stacked), vec![[[8], [9]]; 3]);
}

#[test]
fn a_query_keeps_pointing_at_its_item() {
    let queries = |rng: &mut Rng| -> Input {
        let (n, q) = (rng.range(1..=200), rng.range(1..=200));
        vec![row(rng, n, 500), (0..q).map(|_| rng.below(n) as i64).collect()]
    };
    let asks = |input: &Input| input[1].iter().any(|&at| input[0][at as usize] == 321);
    assert_eq!(least(queries, asks), vec![[[321], [0]]; 3]);
}

#[test]
fn a_tree_stays_a_tree() {
    let has_a_red_edge = |input: &Input| {
        let mut parts = snippets::DisjointSets::new(input[0].len());
        assert!(input[1..].iter().all(|edge| parts.join(edge[0] as usize, edge[1] as usize)));
        assert_eq!(input.len(), input[0].len());
        input[1..].iter().any(|edge| edge.iter().all(|&end| input[0][end as usize] > 17))
    };
    assert_eq!(least(tree, has_a_red_edge), vec![[[18, 18], [0, 1]]; 3]);
}

#[test]
fn the_extremes_pair_paths_and_stars_with_least_and_greatest_values() {
    let mut sites =
        Vec::from_iter(generate(tree, 1, &Script::default()).1.iter().map(|it| it.site));
    sites.sort();
    sites.dedup();
    let inputs = Vec::from_iter(scripts(&sites).iter().map(|script| generate(tree, 1, script).0));
    for (most_edges, colour) in [(2, 20), (199, 20), (2, -20)] {
        let is_so = |input: &Input| {
            let degree =
                |vertex: i64| input[1..].iter().filter(|edge| edge.contains(&vertex)).count();
            input[0] == [colour; 200] && (0..200).map(degree).max() == Some(most_edges)
        };
        assert!(inputs.iter().any(is_so), "{most_edges} {colour}");
    }
}
