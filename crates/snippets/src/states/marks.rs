//! What a search writes down for a state, and the infinity that marks an unseen one.
//!
//! - Known as: infinity.
//! - Needs: nothing.
//! - Time: O(1).
//! - Proven on: every search.

/// An infinity that survives being added to itself, even as an `i32`.
pub const INF: u32 = 0x3f3f_3f3f;

/// The same for 64 bits. It marks a state as unseen, and a real distance may be larger.
pub const INF64: u64 = 0x3f3f_3f3f_3f3f_3f3f;

/// What a state that lies on a grid's border feeds to a hasher. No text or number has these bytes.
pub(super) const BORDER: &[u8] = b"\xffon the border";

/// A value that a store can hold.
pub trait Mark: Copy + PartialEq {
    /// The value of a state that no search has reached.
    const UNSEEN: Self;

    /// Whether it says that a search was here.
    fn is_reached(self) -> bool {
        self != Self::UNSEEN
    }
}

impl Mark for bool {
    const UNSEEN: bool = false;
}

impl Mark for u32 {
    const UNSEEN: u32 = INF;

    fn is_reached(self) -> bool {
        self < INF
    }
}

impl Mark for u64 {
    const UNSEEN: u64 = INF64;
}

/// A mark that is a distance.
pub trait Distance: Mark {}

impl Distance for u32 {}
impl Distance for u64 {}
