//! What the unit tests share: a workspace of their own, and the messages that were printed.

use crate::helper::{Helpers, Role};
use crate::judge::cases::{CaseFiles, Origin};
use crate::judge::{Detail, Judge, Report};
use crate::problem::{BuildMode, Problem};
use crate::system::files;
use crate::workspace::{Workspace, paths};
use anyhow::Result;
use std::cell::RefCell;
use std::fmt::Display;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};
use tempfile::TempDir;

#[path = "../tests/harness/said.rs"]
mod said;

pub use said::Said;

thread_local! {
    static MESSAGES: RefCell<String> = RefCell::default();
}

pub fn record_message(_stream: impl Write, text: impl Display) {
    MESSAGES.with_borrow_mut(|all| *all += &format!("{text}\n"));
}

/// What a call said and how it ended, with the messages since the last such call.
pub fn outcome(result: Result<impl Into<String>>) -> Said {
    let messages = MESSAGES.take();
    match result {
        Ok(text) => Said::new(true, text.into(), &messages),
        Err(why) => Said::new(false, String::new(), &format!("{messages}{why:#}")),
    }
}

/// The same for a call that returns nothing.
pub fn messages(result: Result<()>) -> Said {
    outcome(result.map(|()| ""))
}

/// The same for a verdict, which starts the text.
pub fn report(result: Result<Report>) -> Said {
    let Report { ruling, details } = result.unwrap_or_else(Report::from);
    let mut text = format!("{} {}\n", ruling.verdict, ruling.reason);
    for detail in details {
        match detail {
            Detail::Text(lines) => text += &format!("{lines}\n"),
            Detail::Diff { expected, output } => text += &format!("-{expected}+{output}"),
            Detail::Rerun { case } => text += &format!("rerun: {}\n", case.display()),
        }
    }
    Said::new(ruling.passes(), text, &MESSAGES.take())
}

/// A file of the real workspace.
pub fn project(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../..").join(path)
}

/// A workspace that has only the templates.
pub struct Fixture {
    pub workspace: Workspace,
    _folder: TempDir,
}

impl Fixture {
    pub fn new() -> Self {
        let folder = tempfile::tempdir_in(env::current_exe().unwrap().with_file_name("")).unwrap();
        fs::write(folder.path().join("Cargo.toml"), "[workspace]").unwrap();
        let fixture = Self { workspace: Workspace::around(folder.path()), _folder: folder };
        for template in fs::read_dir(project(paths::TEMPLATES)).unwrap().flatten() {
            let place = Path::new(paths::TEMPLATES).join(template.file_name());
            fixture.write(place, fs::read(template.path()).unwrap());
        }
        fixture
    }

    pub fn path(&self, path: impl AsRef<Path>) -> PathBuf {
        self.workspace.path(path)
    }

    pub fn read(&self, path: impl AsRef<Path>) -> String {
        fs::read_to_string(self.path(path)).unwrap()
    }

    pub fn write(&self, path: impl AsRef<Path>, contents: impl AsRef<[u8]>) {
        files::write(&self.path(path), contents).unwrap();
    }

    /// Another process writes it. One that a test thread starts meanwhile would hold it open.
    pub fn script(&self, path: impl AsRef<Path>, body: &str) {
        self.write(&path, "");
        let mut writer = Command::new("sh");
        writer.args(["-c", r#"printf '#!/bin/sh\n%s\n' "$2" >"$1" && chmod +x "$1""#, "sh"]);
        assert!(writer.arg(self.path(path)).arg(body).status().unwrap().success());
    }

    pub fn shell(&self, line: &str) -> Said {
        let mut shell = Command::new("sh");
        shell.args(["-c", line]).current_dir(self.workspace.root());
        Said::of(shell, "")
    }

    pub fn open(&self, id: &str) -> Result<Problem> {
        Problem::open(&self.workspace, &self.workspace.problem_folder(id), None)
    }
}

/// A problem whose solution and helpers are scripts, so that nothing need be built.
pub struct Scripted {
    pub fixture: Fixture,
    pub folder: PathBuf,
    pub solution: PathBuf,
    /// The folder of downloaded cases, which may belong to a package.
    pub downloaded: Option<PathBuf>,
    pub mode: BuildMode,
    id: &'static str,
}

impl Scripted {
    /// Its solution prints its input.
    pub fn new(id: &'static str, metadata: &str) -> Self {
        let fixture = Fixture::new();
        let folder = fixture.workspace.problem_folder(id);
        let solution = folder.join("solution.sh");
        let problem =
            Self { solution, downloaded: None, mode: BuildMode::AsJudged, fixture, folder, id };
        problem.set(metadata);
        problem.script("solution", "exec cat");
        problem
    }

    /// A child's peak memory starts at that of this process, which other tests make large.
    pub fn set(&self, metadata: &str) {
        let manifest = format!("[package.metadata]\nmemory-limit-mb = 4096\n{metadata}\n");
        self.fixture.write(self.folder.join("Cargo.toml"), manifest);
    }

    pub fn script(&self, role: &str, body: &str) {
        self.fixture.script(self.folder.join(format!("{role}.sh")), body);
    }

    /// `adjust` may change the helpers before `work` gets a judge with them.
    pub fn with_judge(
        &self,
        adjust: impl FnOnce(&mut Helpers),
        work: impl FnOnce(&Judge) -> Result<Report>,
    ) -> Said {
        report(self.fixture.open(self.id).and_then(|mut problem| {
            problem.mode = self.mode;
            problem.adopt_package(self.downloaded.as_deref())?;
            let scratch = problem.workspace.scratch()?;
            let mut helpers = Helpers::find(&problem, Role::ALL, None, scratch.path())?;
            adjust(&mut helpers);
            work(&Judge::new(&problem, &helpers, &self.solution, scratch.path().into())?)
        }))
    }

    /// Each case is a name, an input and an answer.
    pub fn judge_all(&self, cases: &[(&str, &[u8], &[u8])]) -> Said {
        let saved = |name: String, contents: &[u8]| {
            self.fixture.write(&name, contents);
            Some(self.fixture.path(name))
        };
        let files = |&(name, input, answer): &(&str, &[u8], &[u8])| CaseFiles {
            name: name.into(),
            input: saved(format!("{name}.in"), input),
            answer: saved(format!("{name}.out"), answer),
            origin: Origin::Own,
        };
        let cases = Vec::from_iter(cases.iter().map(files));
        self.with_judge(|_| {}, |judge| judge.all(&cases)?.into_report(judge, "cases"))
    }

    /// Judges each `NAME.in` in the downloaded folder, with its `NAME.ans`.
    pub fn judge_downloaded(&self) -> Said {
        let folder = self.downloaded.as_ref().unwrap();
        let inputs = files::below(folder).filter(|file| file.extension().unwrap() == "in");
        let case = |input: PathBuf| CaseFiles {
            name: input.strip_prefix(folder).unwrap().with_extension("").into(),
            answer: Some(input.with_extension("ans")),
            input: Some(input),
            origin: Origin::Downloaded,
        };
        let cases = Vec::from_iter(inputs.map(case));
        self.with_judge(|_| {}, |judge| judge.all(&cases)?.into_report(judge, "cases"))
    }

    pub fn judge(&self, input: impl AsRef<[u8]>, answer: impl AsRef<[u8]>) -> Said {
        self.judge_all(&[("1", input.as_ref(), answer.as_ref())])
    }
}
