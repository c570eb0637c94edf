// The palindromic tree. The statement counts from 1, and has the roots 0 and -1 for even and odd.
use proconio::{input, marker::Bytes};
use snippets::{Output, PalindromeTree};

fn main() {
    input! { text: Bytes }
    let tree = PalindromeTree::new(&text);
    let number = |palindrome: usize| palindrome as i32 + 1;
    let mut out = Output::stdout();
    out.line(tree.palindrome_count());
    for palindrome in 0..tree.palindrome_count() {
        let root = if tree.range(palindrome).len() == 1 { -1 } else { 0 };
        let parent = tree.inner(palindrome).map_or(root, number);
        out.line((parent, tree.link(palindrome).map_or(0, number)));
    }
    out.row((0..text.len()).map(|at| number(tree.longest_ending_at(at))));
}
