pub const NAME: &str = "chosen";
