// Accepts any root. It squares that in O(n²), which is quick enough for the samples.
#[path = "../checking.rs"]
mod checking;
use checking::{Tokens, Verdict, require};

fn check(input: &mut Tokens, output: &mut Tokens, answer: &mut Tokens) -> Verdict {
    const MODULUS: u64 = 998_244_353;
    let n = input.one()?;
    let series: Vec<u64> = input.many(n)?;
    if answer.one::<i64>()? == -1 {
        return require(output.one::<i64>()? == -1, "there is no root");
    }
    let root = output.indices(n, MODULUS as usize)?;
    let term =
        |k: usize| (0..=k).fold(0, |sum, i| (sum + root[i] as u64 * root[k - i] as u64) % MODULUS);
    require((0..n).map(term).eq(series), "its square is another series")
}

fn main() {
    checking::run(check);
}
