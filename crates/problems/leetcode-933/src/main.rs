// A queue that is one array and an index: the pings before `head` are too old to count.
const WINDOW_MS: i32 = 3000;

struct RecentCounter {
    times: Vec<i32>,
    head: usize,
}

impl RecentCounter {
    fn new() -> Self {
        Self { times: Vec::new(), head: 0 }
    }

    fn ping(&mut self, t: i32) -> i32 {
        self.times.push(t);
        while self.times[self.head] < t - WINDOW_MS {
            self.head += 1;
        }
        (self.times.len() - self.head) as i32
    }
}
