use snippets::probe::{Kind::*, prelude::*};
use std::collections::{BTreeSet, BinaryHeap};

fn run() -> Result<u32, Box<dyn std::error::Error>> {
    proconio::input!(points: [Point; 3], kind: u8);
    let total: Point = points.iter().copied().sum();
    let (x, y) = total.into();
    let heap: BinaryHeap<_> = points.iter().copied().collect();
    println!("{x} {y} {:?} {:#x}", heap.peek(), total);
    println!("{}", points.iter().map(|point| point.0).collect::<BTreeSet<_>>().iter().joined("-"));
    println!("{}", match kind { LOW..=HIGH => Small as u8, _ => Large as u8 });
    println!("{} {}", Countdown(9).nth(2).unwrap(), std::mem::size_of::<Padded>());
    let shapes: [&dyn Shape; 2] = [&total, &Countdown(3)];
    println!("{:?} {}", shapes.map(Shape::name), next_id() + next_id());
    Ok(checked(x)?)
}

fn main() {
    println!("{}", run().unwrap_err());
}
