use proconio::input;

fn main() {
    input! { a: f64, b: f64 }
    println!("{:.7}", (a + b) / 2.0);
}
