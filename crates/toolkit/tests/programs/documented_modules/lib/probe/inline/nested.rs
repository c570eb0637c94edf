/// A text whose lines look like a short block.
pub const ANSWER: &str = "if {
    x
}

// optional
";
