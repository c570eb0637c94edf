use snippets::probe::{Metres, Monoid, Sum, Zero, table};
use snippets::{chmax, newtype};

newtype!(Local, u8);

struct Max;

impl Monoid for Max {
    type Value = i32;
    const IDENTITY: i32 = i32::MIN;
    fn join(a: i32, b: i32) -> i32 {
        a.max(b)
    }
}

fn main() {
    proconio::input!(values: [i32]);
    let mut best = i32::zero();
    for &value in &values {
        chmax!(best, value, value * 2);
    }
    println!("{best} {} {}", Max::fold(&values), Sum::<i32>::fold(&values));
    println!("{} {} {}", Metres(2) + Metres(3), Local(1) + Local(1), table::square(7));
}
