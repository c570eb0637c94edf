// The slowest solution that is plainly right. Share no code with the real one.
use proconio::input;

fn main() {
    input! { n: usize }
    todo!("solve it for n = {}", n);
}
