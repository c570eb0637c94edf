#[cfg_attr(all(), path = "chosen.rs")]
mod own;

fn main() {
    println!("{} {}", own::NAME, snippets::probe::system::NAME);
}
