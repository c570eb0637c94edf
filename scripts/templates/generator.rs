// Prints one random legal input. It is run as `generator SEED SIZE`, and SIZE grows from 1.
// The ranges are guesses: set each to the statement's limits.
use snippets::{Output, Rng};

fn main() {
    let (mut rng, size) = Rng::from_args();
    let mut out = Output::stdout();
    // @DRAFT@
}
