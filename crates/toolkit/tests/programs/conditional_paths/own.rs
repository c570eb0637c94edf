pub const NAME: &str = "own";
