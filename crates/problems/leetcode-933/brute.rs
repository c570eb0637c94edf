// Counts through all the pings at each one.
fn main() {
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    let numbers = text.split(|symbol: char| !symbol.is_ascii_digit());
    let times: Vec<i32> = numbers.flat_map(str::parse).collect();
    print!("[null");
    for &now in &times {
        print!(",{}", times.iter().filter(|time| (now - 3000..=now).contains(time)).count());
    }
    println!("]");
}
