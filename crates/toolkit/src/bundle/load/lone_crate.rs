//! One library as cargo sees it, with no problem around it.

use super::crates::{Crate, describe};
use crate::workspace::{Cargo, Compiler, Workspace};
use anyhow::{Context, Result};
use std::collections::BTreeMap;
use toml::{Table, Value};

pub struct LoneCrate {
    /// What code calls it.
    pub name: String,
    pub source: Crate,
    /// The package behind each crate's name in its own code.
    pub packages: BTreeMap<String, String>,
}

impl LoneCrate {
    /// `entry` is the library's value in a table of dependencies at the workspace's root.
    pub fn open(workspace: &Workspace, package: &str, entry: &Value) -> Result<Self> {
        let dependency = Table::from_iter([(package.into(), entry.clone())]);
        let dependency = workspace.written_out(&dependency, workspace.root())?;
        let metadata =
            Cargo::with_dependencies(workspace, &Compiler::default(), dependency)?.metadata()?;

        let graph = metadata.resolve.as_ref().context("cargo gave no dependencies")?;
        let root = graph.root.as_ref().context("cargo gave no root")?;
        let edge = graph[root].deps.first().context("it is no library")?;
        let source = describe(&metadata[&edge.pkg], &graph[&edge.pkg], &graph.nodes);
        let package_of = |(name, &index): (&String, &usize)| {
            (name.clone(), metadata[&graph.nodes[index].id].name.to_string())
        };
        let packages = source.dependencies.iter().map(package_of).collect();
        Ok(Self { name: edge.name.clone(), source, packages })
    }
}
