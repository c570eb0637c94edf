//! The one way to call cargo.
//!
//! The real workspace is slow to load, and one broken problem stops it. So cargo is given a `Mirror`
//! to build solutions in, and a generated package to tell about dependencies.

use super::{Build, Compiler, Workspace, manifest, paths};
use crate::process::{Recipient, output_of};
use crate::system::{dep_info, digest, files};
use anyhow::{Context, Result, ensure};
use cargo_metadata::{Artifact, Metadata, MetadataCommand};
use std::fs::File;
use std::path::{Path, PathBuf};
use std::process::{Command, Output};
use target_tuple::TARGET;
use toml::Table;

/// A config of the user's must not make crates that plain rustc cannot link. The two levels let
/// `Build::extern_flags` tell a crate for the program from the same crate for a build script.
const BUNDLER_PROFILE: [&str; 5] = [
    "--release",
    "--config=profile.release.lto=false",
    "--config=profile.release.panic='unwind'",
    "--config=profile.release.opt-level=3",
    "--config=profile.release.build-override.opt-level=0",
];

#[derive(Clone, Copy, PartialEq)]
enum Network {
    Off,
    On,
}

pub struct Cargo<'a> {
    workspace: &'a Workspace,
    compiler: &'a Compiler,
    /// The absolute folder of the manifest.
    project: PathBuf,
    target_dir: &'static str,
    profile: &'static [&'static str],
    _lock: Option<File>,
}

impl<'a> Cargo<'a> {
    /// To build solutions in the workspace at `project`.
    pub fn for_solutions(workspace: &'a Workspace, compiler: &'a Compiler, project: &Path) -> Self {
        let project = workspace.root.join(project);
        let profile = &["--profile=judge"];
        Self { workspace, compiler, project, target_dir: paths::BUILD, profile, _lock: None }
    }

    /// To build the tools of a contest, at `project`.
    pub fn for_tools(workspace: &'a Workspace, compiler: &'a Compiler, project: &Path) -> Self {
        let for_solutions = Self::for_solutions(workspace, compiler, project);
        Self { target_dir: paths::TOOLS, profile: &["--release"], ..for_solutions }
    }

    /// To answer the bundler about the package at `project`.
    pub fn for_bundler(workspace: &'a Workspace, compiler: &'a Compiler, project: &Path) -> Self {
        let for_solutions = Self::for_solutions(workspace, compiler, project);
        Self { target_dir: paths::BUNDLER_BUILD, profile: &BUNDLER_PROFILE, ..for_solutions }
    }

    /// The same for an empty library that has these tables in its manifest.
    pub fn with_tables(
        workspace: &'a Workspace,
        compiler: &'a Compiler,
        tables: &Table,
    ) -> Result<Self> {
        let mut manifest = "[package]\nname = 'frontier-package'\nversion = '0.0.0'\n".to_string();
        if compiler.rustc.is_some() {
            let version = compiler.version()?;
            manifest += &format!("rust-version = {:?}\n", version.split('-').next().unwrap_or(""));
        }
        manifest += &format!("edition = '2021'\n[lib]\npath = 'lib.rs'\n[workspace]\n{tables}");

        let project = workspace.path(paths::PACKAGES).join(digest::name(&manifest));
        let _lock = Some(files::lock(&project)?);
        if !project.join(manifest::FILE).exists() {
            files::write(&project.join("lib.rs"), "")?;
            files::write_whole(&project.join(manifest::FILE), manifest)?;
        }
        // Another compiler may be too old for the versions that the workspace has locked.
        if compiler.rustc.is_none() {
            workspace.share_lock_file(&project)?;
        }
        Ok(Self { _lock, ..Self::for_bundler(workspace, compiler, &project) })
    }

    /// The same for one that has only these dependencies.
    pub fn with_dependencies(
        workspace: &'a Workspace,
        compiler: &'a Compiler,
        dependencies: Table,
    ) -> Result<Self> {
        let tables = Table::from_iter([("dependencies".into(), dependencies.into())]);
        Self::with_tables(workspace, compiler, &tables)
    }

    pub fn metadata(&self) -> Result<Metadata> {
        // Cargo remembers what rustc says of itself only if this folder exists.
        files::create_folder(&self.workspace.path(self.target_dir))?;
        let json =
            self.stdout_of("metadata", &["--format-version=1", "--filter-platform", TARGET])?;
        Ok(MetadataCommand::parse(json)?)
    }

    pub fn fetch(&self) -> Result<()> {
        self.stdout_of("fetch", &[]).map(drop)
    }

    /// Makes cargo build packages again. It goes by the times of files, which `mv` can bring back.
    pub fn clean(&self, packages: &[String]) -> Result<()> {
        let mut flags = [self.profile, &["--target", TARGET]].concat();
        flags.extend(packages.iter().flat_map(|package| ["--package", package]));
        self.stdout_of("clean", &flags).map(drop)
    }

    /// Runs `build`, `check` or `rustc`. An error in the code is the `Build`'s failure.
    pub fn compile(&self, task: &str, more: &[String]) -> Result<Build> {
        // Naming the target overrides a config that names another. It also keeps the compiler's
        // flags from procedural macros, which are then built once for all judges.
        let mut flags = [self.profile, &["--target", TARGET, "--message-format=json"]].concat();
        flags.extend(more.iter().map(String::as_str));
        Build::read(&self.run(task, &flags)?)
    }

    /// The absolute paths of the files that went into an artifact, by the dep-info beside it.
    pub fn sources_of(&self, artifact: &Artifact) -> Result<Vec<PathBuf>> {
        let product = &artifact.filenames[0];
        let stem = product.file_stem().context("an artifact has no name")?;
        // Cargo keeps the `lib` of a library's name, and rustc leaves it out.
        let names = [stem, stem.strip_prefix("lib").unwrap_or(stem)];
        let listings = names.map(|name| product.with_file_name(format!("{name}.d")));
        let listing = listings.iter().find(|listing| listing.exists());
        let listing = listing.with_context(|| format!("cargo left no dep-info for {product}"))?;
        let sources = dep_info::read(listing.as_ref())?;
        Ok(sources.iter().map(|source| self.project.join(source)).collect())
    }

    fn stdout_of(&self, task: &str, flags: &[&str]) -> Result<String> {
        let done = self.run(task, flags)?;
        ensure!(done.status.success(), "cargo failed:\n{}", String::from_utf8_lossy(&done.stderr));
        Ok(String::from_utf8(done.stdout)?)
    }

    /// It tries without the network first, since cargo would ask the registry about every new crate.
    fn run(&self, task: &str, flags: &[&str]) -> Result<Output> {
        let offline = self.attempt(task, Network::Off, flags)?;
        if offline.status.success() || Build::read(&offline)?.has_begun {
            return Ok(offline);
        }
        self.attempt(task, Network::On, flags)
    }

    fn attempt(&self, task: &str, network: Network, flags: &[&str]) -> Result<Output> {
        let offline_flag = (network == Network::Off).then_some("--offline");
        // With the network, the versions are chosen anew, since those chosen without it have failed.
        let needs_versions = network == Network::On || !self.project.join("Cargo.lock").exists();
        // An old cargo would choose versions that its rustc cannot compile, so the user's chooses.
        if self.compiler.rustc.is_some() && needs_versions {
            output_of(self.command(Path::new("cargo"), "generate-lockfile").args(offline_flag))?;
        }
        output_of(self.command(&self.compiler.cargo()?, task).args(offline_flag).args(flags))
    }

    fn command(&self, program: &Path, task: &str) -> Command {
        let mut cargo = self.compiler.environment.command(Recipient::Cargo, program);
        cargo.current_dir(&self.workspace.root);
        cargo.args([task, "--quiet", "--color=never", "--manifest-path"]);
        cargo.arg(self.project.join(manifest::FILE));
        // All stays in a folder of our own, where no other project's build can pass for ours.
        let target_dir = self.workspace.root.join(self.target_dir);
        cargo.env("CARGO_TARGET_DIR", &target_dir).env("CARGO_BUILD_BUILD_DIR", &target_dir);
        cargo.env("CARGO_BUILD_DEP_INFO_BASEDIR", &self.project);
        cargo.env("CARGO_RESOLVER_INCOMPATIBLE_RUST_VERSIONS", "fallback");
        // The bundler's crates must fit the rustc that it runs itself, whichever a config names.
        if self.target_dir == paths::BUNDLER_BUILD {
            cargo.env("RUSTC", self.compiler.program());
        }
        if let Some(flags) = &self.compiler.rustflags {
            cargo.env("CARGO_ENCODED_RUSTFLAGS", flags.join("\x1f"));
        }
        cargo
    }
}
