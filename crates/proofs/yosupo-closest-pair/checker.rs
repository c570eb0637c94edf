// Accepts any pair at that distance.
#[path = "../checking.rs"]
mod checking;
#[path = "../checking_points.rs"]
mod checking_points;

fn main() {
    checking::run(checking_points::equally_far_pairs);
}
