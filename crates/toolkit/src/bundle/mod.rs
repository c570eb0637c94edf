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

use crate::files;
use crate::problem::Problem;
use anyhow::{Result, bail, ensure};
use cargo::Workspace;
use flatten::{Keep, flatten};
use link::{Linker, Program};
use rustc::Rustc;
use std::path::{self, PathBuf};
use text::{Edits, Text, span};
use words::Names;

#[derive(clap::Args)]
pub struct Options {
    /// Another compiler for the proof, such as the judge's own version
    #[arg(long)]
    rustc: Option<PathBuf>,
    /// Keep whole modules, rather than prune by item
    #[arg(long)]
    whole_modules: bool,
    /// Leave `bundle.rs` and its binary `main` here to be judged, and write no submission
    #[arg(long)]
    stage: Option<PathBuf>,
}

/// How much is cut. Each is tried in turn, until one compiles.
#[derive(Clone, Copy, PartialEq)]
enum Pruning {
    Items,
    Modules,
    Nothing,
}

pub fn bundle(problem: &Problem, options: &Options) -> Result<()> {
    let (workspace, profile) = (Workspace::around(problem)?, problem.profile);
    let submission = workspace.root.join(format!("target/submit/{}.rs", problem.id));
    _ = std::fs::remove_file(&submission);
    let folder = options
        .stage
        .clone()
        .unwrap_or(workspace.root.join(format!("target/bundle/{}.proof", problem.id)));
    let crates = crates::resolve(problem, &workspace)?;
    let mut edition = profile
        .editions
        .iter()
        .find(|it| **it == crates[0].edition)
        .unwrap_or(&profile.editions[0])
        .as_str();
    let (mut compiler, mut proof) = (rustc::default(), "your rustc".to_string());
    if let Some(other) = &options.rustc {
        compiler =
            if other.components().count() > 1 { path::absolute(other)? } else { other.clone() }
                .into();
        let version = rustc::version(&compiler)?;
        let knows_2024 =
            version.split('.').nth(1).and_then(|minor| minor.parse::<u32>().ok()) >= Some(85);
        (edition, proof) =
            (if knows_2024 { edition } else { edition.min("2021") }, format!("rustc {version}"));
    }

    let linker = Linker { crates: &crates, keep: Keep::Code, edition, within: None };
    let (mut solution, mut stub, mut driver, mut provided) =
        (flatten(&crates[0], Keep::Lines)?, String::new(), Text::default(), Vec::new());
    if profile.adds_driver {
        let split = driver::split(&solution)?;
        let linked = Linker { within: Some("driver"), ..linker }.link(split.driver)?;
        driver =
            allowing(&prune::by_names(&linked.program, false)?, &Names::from(["warnings".into()]))?;
        (solution, stub, provided) = (split.submission, split.stub, linked.provided);
    }
    let linked = linker.link(solution)?;
    provided.retain(|it| !linked.provided.contains(it));
    provided.extend(linked.provided);
    let rustc = Rustc {
        profile,
        edition,
        externs: workspace.externs(problem, &provided)?,
        folder: &folder,
    };

    let (mut failure, mut proven) = (String::new(), None);
    let levels = [Pruning::Items, Pruning::Modules, Pruning::Nothing];
    for pruning in levels.into_iter().skip(options.whole_modules as usize) {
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
        match rustc::errors(&rustc.build(&compiler, &hosted.string)?, &hosted) {
            Some(errors) => failure = errors,
            None => {
                hosted.line_map().save_beside(&rustc.binary())?;
                proven = Some((text.string, pruning));
                break;
            }
        }
    }
    let target = format!("{} (rustc {}), edition {edition}", profile.name, profile.rustc);
    let Some((text, pruning)) = proven else {
        bail!("{failure}\nit does not compile with {proof} for {target}")
    };
    match pruning {
        Pruning::Modules if !options.whole_modules => {
            eprintln!("note: pruning by item could not be proven, so whole modules are kept")
        }
        Pruning::Nothing => {
            eprintln!("note: pruning could not be proven, so whole libraries are kept")
        }
        _ => {}
    }
    let (size, limit) = (text.len(), profile.source_limit);
    ensure!(
        size <= limit,
        "the submission has {size} bytes, past the limit of {limit} on {}",
        profile.name
    );
    files::write(
        &if options.stage.is_some() { folder.join("bundle.rs") } else { submission.clone() },
        text,
    )?;
    println!("{size} of {limit} bytes; compiled with {proof} for {target}");
    if options.stage.is_none() {
        println!("{} was only compiled; `make bundle` judges it too", submission.display());
    }
    Ok(())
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
