//! What a command printed, and how it ended. The unit tests share this file.

use std::io::Write;
use std::process::{Command, Stdio};

pub struct Said {
    passed: bool,
    pub stdout: String,
    pub all: String,
}

impl Said {
    pub fn of(mut command: Command, input: &str) -> Self {
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        let mut child = command.spawn().unwrap();
        _ = child.stdin.take().unwrap().write_all(input.as_bytes());
        let done = child.wait_with_output().unwrap();
        let [stdout, stderr] =
            [done.stdout, done.stderr].map(|it| String::from_utf8_lossy(&it).into_owned());
        Self::new(done.status.success(), stdout, &stderr)
    }

    pub fn new(passed: bool, stdout: String, stderr: &str) -> Self {
        Self { passed, all: format!("{stdout}{stderr}"), stdout }
    }

    #[track_caller]
    pub fn passes(self) -> Self {
        assert!(self.passed, "it failed:\n{}", self.all);
        self
    }

    #[track_caller]
    pub fn fails(self) -> Self {
        assert!(!self.passed, "it passed:\n{}", self.all);
        self
    }

    #[track_caller]
    pub fn says(self, text: &str) -> Self {
        assert!(self.all.contains(text), "no {text:?} in:\n{}", self.all);
        self
    }

    #[track_caller]
    pub fn lacks(self, text: &str) -> Self {
        assert!(!self.all.contains(text), "{text:?} in:\n{}", self.all);
        self
    }
}
