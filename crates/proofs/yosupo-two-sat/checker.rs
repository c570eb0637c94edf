// Accepts any values that meet all clauses, where the answer has some.
#[path = "../checking.rs"]
mod checking;

use checking::{Tokens, Verdict, require};

fn check(input: &mut Tokens, output: &mut Tokens, answer: &mut Tokens) -> Verdict {
    input.many::<String>(2)?;
    let (n, m): (usize, usize) = input.pair()?;
    let status: Vec<String> = answer.many(2)?;
    require(status == output.many::<String>(2)?, "the answer has another first line")?;
    if status[1] == "UNSATISFIABLE" {
        return Ok(());
    }
    require(output.one::<char>()? == 'v', "the values do not start with `v`")?;
    let values: Vec<isize> = output.many(n + 1)?;
    require(
        values.iter().map(|value| value.unsigned_abs()).eq((1..=n).chain([0])),
        "the values are not those of 1 to n, and then 0",
    )?;
    let holds = |&literal: &isize| values[literal.unsigned_abs() - 1] == literal;
    let clauses: Vec<isize> = input.many(3 * m)?;
    require(clauses.chunks(3).all(|clause| clause[..2].iter().any(holds)), "a clause is not met")
}

fn main() {
    checking::run(check);
}
