//! Runs a problem's generator.

use super::script::{Draw, Script, Site};
use crate::helper::{Helper, Role};
use crate::judge::{self, Judge, Verdict};
use crate::problem::{BuildMode, Protocol};
use crate::process::{self, Limits, Outcome};
use crate::system::files;
use anyhow::{Context, Result, bail};
use std::collections::BTreeSet;
use std::io::BufRead;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

/// The size that asks a generator for the largest legal input.
pub const LARGEST: u64 = 1_000_000;

/// What the generator is called with.
#[derive(Clone)]
pub struct Round {
    pub seed: u64,
    pub size: u64,
    /// Only a generator on `Rng::from_args` follows it.
    pub script: Script,
}

impl Round {
    pub fn new(seed: u64, size: u64) -> Self {
        Self { seed, size, script: Script::default() }
    }
}

/// A call of `make` with these variables, and with those that `judge` was made by.
pub fn make_command(Judge { problem, helpers, .. }: &Judge, task: &str, variables: &str) -> String {
    let mut line = format!("make {task} P={} {variables}", problem.id);
    if let Some(judge) = &problem.judge_override {
        line += &format!(" JUDGE={judge}");
    }
    if problem.mode == BuildMode::Debug {
        line += " DEBUG=1";
    }
    if let Some(checker) = &helpers.outside {
        let path = checker.to_string_lossy();
        line += &format!(" CHECKER={}", shlex::try_quote(&path).unwrap_or_default());
    }
    line
}

/// Fails, in words that blame the helper, unless it ran well.
pub fn require_success(helper: &Helper, run: &Outcome, limits: Limits) -> Result<()> {
    let Some(fault) = judge::fault(run, limits) else { return Ok(()) };
    let what = if fault.verdict == Verdict::Tle { "hangs" } else { "crashed" };
    let said = judge::shorten(&run.stderr);
    bail!("the {} {} {what}: {}\n{said}", helper.role, helper.source.display(), fault.reason)
}

pub struct Generator<'a> {
    helper: &'a Helper,
    pub limits: Limits,
    folder: PathBuf,
    /// What it made last.
    pub input: PathBuf,
}

impl<'a> Generator<'a> {
    pub fn of(judge: &'a Judge) -> Result<Self> {
        let id = &judge.problem.id;
        let lack =
            || format!("{id} has no generator. For a draft: make template P={id} T=generator");
        let helper = judge.helpers.get(Role::Generator).with_context(lack)?;
        let folder = judge.scratch.join("generator");
        Ok(Self { helper, limits: helper.limits, input: folder.join("generated"), folder })
    }

    pub fn generate(&self, round: &Round) -> Result<()> {
        self.run(round, Path::new("/dev/null"))
    }

    /// Also gives the draws that it made. Only a generator on `Rng::from_args` tells of any.
    pub fn record(&self, round: &Round) -> Result<impl Iterator<Item = Draw> + use<>> {
        let record = self.folder.join("record");
        files::create(&record)?;
        self.run(round, &record)?;
        Ok(files::reader(&record)?.lines().map_while(|line| Draw::parse(&line.ok()?)))
    }

    /// Those that draw in a round, in the order of their first draws.
    pub fn sites(&self, round: &Round) -> Result<Vec<Site>> {
        let mut seen = BTreeSet::new();
        Ok(self.record(round)?.map(|draw| draw.site).filter(|&site| seen.insert(site)).collect())
    }

    fn run(&self, round: &Round, record: &Path) -> Result<()> {
        let mut command = self.helper.command();
        command.stdin(Stdio::null()).stdout(files::create(&self.input)?);
        if self.helper.protocol == Protocol::AtCoder {
            return self.run_official(command, round.seed);
        }
        command.arg(round.seed.to_string()).arg(round.size.to_string());
        if !round.script.is_empty() || record.is_file() {
            let script = self.folder.join("script");
            files::write(&script, round.script.to_string())?;
            command.env("FRONTIER_SCRIPT", script).env("FRONTIER_RECORD", record);
        }
        require_success(self.helper, &process::run(&mut command, self.limits)?, self.limits)
    }

    /// AtCoder's `gen` reads a file of seeds, and writes into a folder `in`.
    fn run_official(&self, mut command: Command, seed: u64) -> Result<()> {
        files::write(&self.folder.join("seeds.txt"), format!("{seed}\n"))?;
        command.arg("seeds.txt").current_dir(&self.folder);
        require_success(self.helper, &process::run(&mut command, self.limits)?, self.limits)?;
        files::rename(&self.folder.join("in/0000.txt"), &self.input)
            .context("`gen` wrote no in/0000.txt")
    }
}
