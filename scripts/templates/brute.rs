// The slowest solution that is plainly right. Share no code with the real one.
use proconio::input;

fn main() {
    // @DRAFT@
}
