//! Modules whose declarations start with docs.

#[doc(hidden)]
pub mod hidden;
/// A line of docs.
pub mod shown;
/** A block. */
pub mod inline {
    /// Inside an inline module.
    pub mod nested;
}
