#[cfg_attr(target_os = "none", path = "probe/bare.rs")]
#[cfg_attr(not(target_os = "none"), path = "probe/hosted.rs")]
pub mod system;
