struct Solution;

impl Solution {
    pub fn solve(nums: Vec<i32>) -> i32 {
        nums.len() as i32
    }
}

// Local only, like `struct Solution`. Give the method one `call.argument()` for each parameter.
fn main() {
    let mut call = snippets::leetcode::Call::from_stdin();
    let result = Solution::solve(call.argument());
    call.answer(result);
}
