// Pings whose gaps often add up to exactly the window.
use snippets::Rng;

fn main() {
    let (mut rng, size) = Rng::from_args();
    let mut names = String::from("\"RecentCounter\"");
    let mut arguments = String::from("[]");
    let mut time = 0;
    for _ in 0..rng.length(size, 1..=10_000) {
        time += rng.pick(&[1, 2, 999, 1000, 1500, 3000, 3001]);
        names += ",\"ping\"";
        arguments += &format!(",[{time}]");
    }
    println!("[{names}]\n[{arguments}]");
}
