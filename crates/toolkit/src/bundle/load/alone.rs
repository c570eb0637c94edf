//! One library as cargo sees it, with no problem around it.

use super::crates::{Crate, describe};
use super::side_project::SideProject;
use super::workspace::Workspace;
use anyhow::{Context, Result};
use std::collections::BTreeMap;
use toml::{Table, Value};

pub struct Alone {
    /// What code calls it.
    pub name: String,
    pub source: Crate,
    /// The package behind each crate's name in its own code.
    pub packages: BTreeMap<String, String>,
}

impl Alone {
    /// `entry` is the library's value in a table of dependencies at the workspace's root.
    pub fn open(package: &str, entry: &Value) -> Result<Self> {
        let workspace = Workspace::here()?;
        let entry = workspace.standalone(package, entry, &workspace.root)?;
        let dependencies = Table::from_iter([(package.into(), entry)]);
        let tables = Table::from_iter([("dependencies".into(), dependencies.into())]);
        let metadata = SideProject::new(&workspace, &format!(".{package}"), &tables).metadata()?;

        let graph = metadata.resolve.as_ref().context("cargo gave no dependencies")?;
        let stand_in = graph.root.as_ref().context("cargo gave no root")?;
        let edge = graph[stand_in].deps.first().context("it is no library")?;
        let source = describe(&metadata[&edge.pkg], &graph[&edge.pkg], &graph.nodes);
        let package_of = |(name, &index): (&String, &usize)| {
            (name.clone(), metadata[&graph.nodes[index].id].name.to_string())
        };
        let packages = source.dependencies.iter().map(package_of).collect();
        Ok(Self { name: edge.name.clone(), source, packages })
    }
}
