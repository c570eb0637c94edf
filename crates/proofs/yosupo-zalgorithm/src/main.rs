// The Z function.
use proconio::{input, marker::Bytes};
use snippets::{Output, z_function};

fn main() {
    input! { text: Bytes }
    Output::stdout().row(z_function(text));
}
