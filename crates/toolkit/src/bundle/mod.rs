//! Makes one file of a solution and its libraries, and proves that it compiles as on its judge.
//!
//! The steps are `crates` (what it depends on), `flatten` (each crate as one text), `link` (all as
//! one program), `prune` (only what is used) and `rustc` (the proof). Each edits the author's own
//! text by byte ranges; none prints a syntax tree.

mod attributes;
mod cargo;
mod cfg;
pub mod crates;
pub mod cut;
mod driver;
pub mod flatten;
mod imports;
pub mod link;
mod optional;
pub mod outline;
mod paths;
mod prune;
pub mod reach;
mod rustc;
mod survey;
pub mod text;
pub mod tidy;
mod words;

use crate::problem::Problem;
use crate::profile::Profile;
use anyhow::{Result, bail, ensure};
use cargo::Workspace;
use crates::{Crate, Supply};
use flatten::{Keep, flatten};
use link::{Linker, Program};
use rustc::Rustc;
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use text::{Edits, Text, span};
use words::Names;

#[derive(Clone, Default, clap::Args)]
pub struct Options {
    /// Another compiler for the proof, such as the judge's own version
    #[arg(long)]
    pub rustc: Option<PathBuf>,
    /// Keep whole modules, rather than prune by item
    #[arg(long)]
    pub whole_modules: bool,
}

pub struct Bundle {
    pub text: String,
    /// Its size, and how it was compiled.
    pub summary: String,
}

/// How much is cut. Each is tried in turn, until one compiles.
#[derive(Clone, Copy, PartialEq)]
enum Pruning {
    Items,
    Modules,
    Nothing,
}

/// The compiler of the proof.
struct Prover<'a> {
    program: OsString,
    name: String,
    edition: &'a str,
}

/// The root of the workspace around a problem, or the problem's folder if it stands alone.
pub fn root_of(problem: &Problem) -> Result<PathBuf> {
    Ok(Workspace::around(problem)?.root)
}

/// Returns the bundle and every file that went into it. Its binary is `main` in `folder`.
pub fn bundle(
    problem: &Problem,
    options: &Options,
    folder: &Path,
) -> Result<(Bundle, Vec<PathBuf>)> {
    let profile = &problem.profile;
    let workspace = Workspace::around(problem)?;
    let crates = crates::resolve(problem, &workspace)?;
    let prover = Prover::choose(profile, &crates[0], options)?;
    let edition = prover.edition;

    let linker = Linker { crates: &crates, keep: Keep::Code, edition, within: None };
    let mut solution = flatten(&crates[0], Keep::Lines)?;
    let mut stub = String::new();
    let mut driver = Text::default();
    let mut provided = Vec::new();
    if profile.adds_driver {
        let split = driver::split(&solution)?;
        let linked = Linker { within: Some("driver"), ..linker }.link(split.driver)?;
        driver =
            allowing(&prune::by_names(&linked.program, false)?, &Names::from(["warnings".into()]))?;
        solution = split.submission;
        stub = split.stub;
        provided = linked.provided;
    }
    let linked = linker.link(solution)?;
    provided.retain(|known| !linked.provided.contains(known));
    provided.extend(linked.provided);
    let rustc = Rustc { profile, edition, externs: workspace.externs(problem, &provided)?, folder };

    let how = format!(
        "with {} for {} (it has rustc {}), edition {edition}",
        prover.name, profile.name, profile.rustc
    );
    let mut errors = String::new();
    let levels = Pruning::allowed_by(options);
    for &pruning in levels {
        let unused = || Names::from(["unused".into()]);
        let pruned = match pruning {
            Pruning::Items => prune::prune(&linked.program, &rustc, &stub)?,
            Pruning::Modules => Some((prune::by_names(&linked.program, true)?, unused())),
            Pruning::Nothing => Some((linked.program.clone(), unused())),
        };
        let Some((program, lints)) = pruned else { continue };
        let text = allowing(&program, &(&lints | &linked.lints))?;
        let mut hosted = text.clone();
        hosted.push(driver.clone());
        if let Some(found) = rustc::errors(&rustc.build(&prover.program, &hosted.string)?, &hosted)
        {
            errors = found;
            continue;
        }
        hosted.line_map().save_beside(&rustc.binary())?;
        if pruning != levels[0] {
            eprintln!("note: {}", pruning.excuse());
        }
        let summary = format!("{}; compiled {how}", check_size(&text.string, profile)?);
        return Ok((Bundle { text: text.string, summary }, sources_of(&crates)));
    }
    bail!("{errors}\nit does not compile {how}")
}

impl Pruning {
    fn allowed_by(options: &Options) -> &'static [Self] {
        match options.whole_modules {
            true => &[Self::Modules, Self::Nothing],
            false => &[Self::Items, Self::Modules, Self::Nothing],
        }
    }

    /// Why it came to this.
    fn excuse(self) -> &'static str {
        match self {
            Self::Nothing => "pruning could not be proven, so whole libraries are kept",
            _ => "pruning by item could not be proven, so whole modules are kept",
        }
    }
}

impl<'a> Prover<'a> {
    fn choose(profile: &'a Profile, solution: &Crate, options: &Options) -> Result<Self> {
        let offered = profile.editions.iter().find(|edition| **edition == solution.edition);
        let edition = offered.unwrap_or(&profile.editions[0]).as_str();
        let Some(other) = &options.rustc else {
            return Ok(Self { program: rustc::default(), name: "your rustc".into(), edition });
        };
        let version = rustc::version(other.as_ref())?;
        let minor = version.split('.').nth(1).and_then(|minor| minor.parse::<u32>().ok());
        let knows_2024 = minor >= Some(85);
        let edition = if knows_2024 { edition } else { edition.min("2021") };
        Ok(Self { program: other.into(), name: format!("rustc {version}"), edition })
    }
}

/// The files that were read, and the manifests that chose the libraries and their features.
fn sources_of(crates: &[Crate]) -> Vec<PathBuf> {
    let libraries = crates[1..].iter().filter(|library| library.supply == Supply::Inlined);
    let manifests = libraries.map(|library| library.folder.join("Cargo.toml"));
    crates.iter().flat_map(|source| source.read.take()).chain(manifests).collect()
}

/// The size in words, if the judge takes it.
fn check_size(text: &str, profile: &Profile) -> Result<String> {
    let size = text.len();
    let Profile { name, source_limit, .. } = profile;
    ensure!(
        size <= *source_limit,
        "the submission has {size} bytes, past the limit of {source_limit} on {name}"
    );
    Ok(format!("{size} of {source_limit} bytes"))
}

/// The final text, in which the libraries are let off these lints.
fn allowing(program: &Program, lints: &Names) -> Result<Text> {
    let mut edits = Edits::default();
    let list = lints.iter().cloned().collect::<Vec<_>>().join(", ");
    for start in program.text.parse()?.items.iter().map(|item| span(item).start) {
        if start >= program.boundary && !lints.is_empty() {
            edits.insert(start, format!("#[allow({list})]\n"));
        }
    }
    tidy::tidy(&Program { text: edits.apply(&program.text), boundary: program.boundary }, true)
}
