struct Solution;

impl Solution {
    pub fn solve(nums: Vec<i32>) -> i32 {
        nums.len() as i32
    }
}

// Replace all this by what the site's editor holds. The driver is made from the signatures.
