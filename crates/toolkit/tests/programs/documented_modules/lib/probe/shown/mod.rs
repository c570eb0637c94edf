#[doc = "Spelled out."]
pub mod deep;
