// What LeetCode puts around the solution. Each build writes this file anew.
include!("src/main.rs");

#[rustfmt::skip]
#[allow(unused_mut, clippy::all)]
fn main() {
    let mut script = ::snippets::design::Script::new(::snippets::leetcode::Call::from_stdin());
    match script.next_call().unwrap_or_default().as_str() {
        "recentcounter" => {
            let mut object = RecentCounter::new();
            script.no_result();
            while let Some(method) = script.next_call() {
                match method.as_str() {
                    "ping" => {
                        let argument_1: i32 = script.argument();
                        script.result(object.ping(argument_1));
                    }
                    _ => script.unknown(),
                }
            }
        }
        _ => script.unknown(),
    }
    script.answer();
}
