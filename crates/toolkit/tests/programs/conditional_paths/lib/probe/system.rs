pub const NAME: &str = "system";
