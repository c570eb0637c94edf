use snippets::probe::Metres;

fn main() {
    proconio::input!(length: u32);
    let total = Metres(length) + Metres(4);
    println!("{}", total.0);
}
