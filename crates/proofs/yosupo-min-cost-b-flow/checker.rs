// Accepts any flow of the answer's cost, with potentials that prove it the cheapest.
#[path = "../checking.rs"]
mod checking;

use checking::{Tokens, Verdict, require};

fn check(input: &mut Tokens, output: &mut Tokens, answer: &mut Tokens) -> Verdict {
    let stated: String = answer.one()?;
    require(stated == output.one::<String>()?, "the answer has another first line")?;
    let Ok(mut unpaid) = stated.parse::<i128>() else { return Ok(()) };
    let (n, m): (usize, usize) = input.pair()?;
    let mut supplies: Vec<i128> = input.many(n)?;
    let potentials: Vec<i64> = output.many(n)?;
    require(
        potentials.iter().all(|it| it.unsigned_abs() <= 10_u64.pow(15)),
        "a potential is too large",
    )?;
    for _ in 0..m {
        let (from, to): (usize, usize) = input.pair()?;
        let ((least, most), cost): ((i128, i128), i128) = (input.pair()?, input.one()?);
        let flow: i128 = output.one()?;
        require((least..=most).contains(&flow), "a flow is out of its bounds")?;
        let reduced = cost + i128::from(potentials[from] - potentials[to]);
        require(
            (flow == least || reduced <= 0) && (flow == most || reduced >= 0),
            "the potentials do not prove the flow",
        )?;
        supplies[from] -= flow;
        supplies[to] += flow;
        unpaid -= flow * cost;
    }
    require(supplies.iter().all(|&rest| rest == 0), "a supply is not met")?;
    require(unpaid == 0, "the flow has another cost")
}

fn main() {
    checking::run(check);
}
