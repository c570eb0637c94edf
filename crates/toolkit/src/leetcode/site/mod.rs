//! The types that LeetCode declares. The other files here are text for a driver, not modules.

#[derive(PartialEq)]
pub struct SiteType {
    pub name: &'static str,
    pub fields: &'static [&'static str],
    pub declaration: &'static str,
    /// What lets a driver read and print it.
    pub notation: &'static str,
}

pub const SOLUTION: SiteType =
    SiteType { name: "Solution", fields: &[], declaration: "pub struct Solution;\n", notation: "" };

pub const LIST_NODE: SiteType = SiteType {
    name: "ListNode",
    fields: &["val", "next"],
    declaration: include_str!("list_node.rs"),
    notation: include_str!("list_notation.rs"),
};

pub const TREE_NODE: SiteType = SiteType {
    name: "TreeNode",
    fields: &["val", "left", "right"],
    declaration: include_str!("tree_node.rs"),
    notation: include_str!("tree_notation.rs"),
};
