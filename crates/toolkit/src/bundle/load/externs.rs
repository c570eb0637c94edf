//! Builds the crates that are not inlined, and gives the flags that hand them to rustc.

use super::crates::{Named, versions_of};
use super::graph::Graph;
use super::side_project::SideProject;
use anyhow::{Context, Result};
use cargo_metadata::semver::Version;
use cargo_metadata::{Artifact, Message, PackageId};
use target_tuple::TARGET;
use toml::{Table, Value};

impl Graph<'_> {
    /// For crates that the judge provides, in the judge's own versions.
    pub fn provided_externs(&self, provided: &Named) -> Result<Vec<String>> {
        if provided.is_empty() {
            return Ok(Vec::new());
        }
        let line_of = |&index: &usize| (self.crates[index].package.clone(), self.entry_of(index));
        let dependencies: Table = provided.values().map(line_of).collect();
        let tables = Table::from_iter([("dependencies".into(), dependencies.into())]);
        let name = format!("{}.judge", self.problem.id);
        let messages = SideProject::new(&self.workspace, &name, &tables).run("build", &[])?;
        self.flags(provided, &messages, |name, index, artifact| {
            artifact.target.name == name && fits(&artifact.package_id, &self.entry_of(index))
        })
    }

    /// For crates that no submission may use, so that rustc can tell whether this one does.
    pub fn refused_externs(&self, refused: &Named) -> Result<Vec<String>> {
        if refused.is_empty() {
            return Ok(Vec::new());
        }
        let flags_of = |&index: &usize| ["--package", &self.crates[index].id];
        let messages =
            self.project.run("build", &Vec::from_iter(refused.values().flat_map(flags_of)))?;
        self.flags(refused, &messages, |_, index, artifact| {
            artifact.package_id.repr == self.crates[index].id
        })
    }

    /// A provided crate's entry in the judge's manifest.
    fn entry_of(&self, index: usize) -> Value {
        let source = &self.crates[index];
        let entry = &self.problem.profile.crates[&source.package];
        if entry.as_str() == Some("*") {
            format!("={}", source.version).into()
        } else {
            entry.clone()
        }
    }

    fn flags(
        &self,
        crates: &Named,
        messages: &[Message],
        is_of: impl Fn(&str, usize, &Artifact) -> bool,
    ) -> Result<Vec<String>> {
        let built = self.project.build_folder();
        // Procedural macros are built outside the target's own folder.
        let folders = [built.join(TARGET).join("release/deps"), built.join("release/deps")];
        let mut flags =
            Vec::from(folders.map(|folder| format!("-Ldependency={}", folder.display())));
        let for_the_program = |message: &'_ Message| match message {
            Message::CompilerArtifact(artifact) => {
                let is_for_the_target = artifact.filenames[0].starts_with(built.join(TARGET));
                (is_for_the_target || artifact.target.is_proc_macro()).then(|| artifact.clone())
            }
            _ => None,
        };
        let artifacts: Vec<Artifact> = messages.iter().filter_map(for_the_program).collect();
        for (name, &index) in crates {
            let artifact = artifacts.iter().find(|artifact| is_of(name, index, artifact));
            let artifact = artifact.with_context(|| format!("cargo did not build {name}"))?;
            flags.push(format!("--extern={name}={}", artifact.filenames[0]));
        }
        Ok(flags)
    }
}

/// Another crate of the judge's may bring a second version of the same name.
fn fits(package: &PackageId, entry: &Value) -> bool {
    let written = package.repr.rsplit(['@', '#']).next().unwrap_or("");
    Version::parse(written).is_ok_and(|version| versions_of(entry).matches(&version))
}

#[cfg(test)]
mod tests {
    use super::{PackageId, fits};

    #[test]
    fn only_the_judges_version_fits() {
        let package = |version| PackageId { repr: format!("registry+index#rand_core@{version}") };
        assert!(fits(&package("0.9.3"), &"=0.9.3".into()));
        assert!(!fits(&package("0.6.4"), &"=0.9.3".into()));
    }
}
