#![allow(non_upper_case_globals)]

use proconio::*;
use std::io::*;

const value: u32 = 5;
const source: u32 = 7;

fn main() {
    let _still_that_of_std: Stdin = stdin();
    let first = read_value!(u32);
    input! { rest: [u32; 2] }
    println!("{}", first + rest[0] + rest[1] + value + source);
}
