// What the proofs' checkers share. They use no snippet, since the snippets are what they test.
#![allow(dead_code, reason = "each checker takes only a part")]

use std::collections::HashSet;
use std::str::{FromStr, SplitWhitespace};
use std::{env, fs, process};

/// The error says why the output is wrong.
pub type Verdict = Result<(), String>;

/// What is left of one file.
pub struct Tokens<'a> {
    words: SplitWhitespace<'a>,
    is_the_output: bool,
}

impl Tokens<'_> {
    /// A bad token in the output is a wrong answer. Anywhere else, the checker has failed.
    pub fn one<T: FromStr>(&mut self) -> Result<T, String> {
        let word = self.words.next();
        let value = word.and_then(|word| word.parse().ok());
        assert!(value.is_some() || self.is_the_output, "the case is malformed at {word:?}");
        value.ok_or_else(|| match word {
            Some(word) => format!("`{word}` does not belong here"),
            None => "the output ends too early".into(),
        })
    }

    pub fn many<T: FromStr>(&mut self, count: usize) -> Result<Vec<T>, String> {
        (0..count).map(|_| self.one()).collect()
    }

    pub fn pair<T: FromStr>(&mut self) -> Result<(T, T), String> {
        Ok((self.one()?, self.one()?))
    }

    pub fn pairs<T: FromStr>(&mut self, count: usize) -> Result<Vec<(T, T)>, String> {
        (0..count).map(|_| self.pair()).collect()
    }

    /// So many numbers of `0..end`.
    pub fn indices(&mut self, count: usize, end: usize) -> Result<Vec<usize>, String> {
        let indices: Vec<usize> = self.many(count)?;
        require(indices.iter().all(|&index| index < end), &format!("a number is not below {end}"))?;
        Ok(indices)
    }

    /// A number of groups, and then the size and the members of each.
    pub fn groups(&mut self) -> Result<Vec<Vec<usize>>, String> {
        (0..self.one::<usize>()?).map(|_| self.one().and_then(|len| self.many(len))).collect()
    }
}

pub fn require(holds: bool, otherwise: &str) -> Verdict {
    if holds { Ok(()) } else { Err(otherwise.into()) }
}

pub fn are_distinct(numbers: &[usize]) -> bool {
    numbers.iter().collect::<HashSet<_>>().len() == numbers.len()
}

pub fn sorted(mut groups: Vec<Vec<usize>>) -> Vec<Vec<usize>> {
    groups.iter_mut().for_each(|group| group.sort_unstable());
    groups.sort_unstable();
    groups
}

/// Calls `check(input, output, answer)` on the files that the harness names, in that order.
pub fn run(check: fn(&mut Tokens, &mut Tokens, &mut Tokens) -> Verdict) {
    let read = |path| String::from_utf8_lossy(&fs::read(path).unwrap()).into_owned();
    let files: Vec<String> = env::args_os().skip(1).map(read).collect();
    let tokens = |at: usize| Tokens { words: files[at].split_whitespace(), is_the_output: at == 1 };
    let mut output = tokens(1);
    let verdict = check(&mut tokens(0), &mut output, &mut tokens(2));
    if let Err(why) = verdict.and(require(output.words.next().is_none(), "the output goes on")) {
        eprintln!("{why}");
        process::exit(1);
    }
}
