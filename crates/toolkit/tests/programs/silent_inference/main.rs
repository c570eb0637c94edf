use snippets::probe::{Limit, List, Narrow, Wide, size_of_value};

fn main() {
    println!("{}", size_of_value(1u8));
    // With two impls the literal is an `i32`. With only the first, it would be a `u8`.
    println!("{}", size_of_value(1));
    println!("{} {}", Narrow::MOST, Wide::MOST);
    // Only the impls tell what these lists hold.
    println!("{} {}", List::of_pairs().0.len(), List::from(7).0.len());
}
