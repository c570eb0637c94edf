#![allow(non_snake_case, clippy::all)]
extern crate snippets as lib;

mod solver {
    pub(crate) mod inner {
        use lib::probe::{r#match::r#fn, outer::{self as out, Alias}};
        pub(in crate::solver) fn go() -> String {
            let snippets = Alias::<3>::default();
            format!("{} {} {}", r#fn(), snippets.len(), out::middle::leaf())
        }
    }
    pub fn go() -> String {
        use ::snippets::probe::outer::middle::*;
        inner::go() + &leaf().to_string()
    }
}

mod proconio {
    pub const OWN: char = '}';
}

fn main() {
    ::proconio::input! { N: usize, mut words: [::proconio::marker::Chars; N], }
    words.sort();
    println!("{:?} {} {}", words, solver::go(), crate::proconio::OWN);
    let f: fn() -> u8 = snippets::probe::Unit::make::<{ 1 + 1 }>;
    'outer: for _ in 0..1 { break 'outer }
    println!("{} {}", f(), snippets::probe::width());
    #[cfg(debug_assertions)]
    eprintln!("{}", snippets::probe::debug_only());
    #[cfg(windows)]
    eprintln!("{}", snippets::probe::windows_only());
}
