//! Runs a solution against an interactor, and relays their talk into a transcript.

use super::{Case, Judge, Ruling, Verdict, fault};
use crate::files;
use crate::helper::Helper;
use crate::problem::{MB, Protocol};
use crate::process::{Outcome, Running};
use anyhow::{Context, Result};
use std::io::{Read, Write};
use std::process::Stdio;
use std::sync::{Mutex, OnceLock};
use std::thread;
use std::time::{Duration, Instant};

const FLUSH_HINT: &str = "both sides were waiting. Does the solution flush after each line? \
    #[fastout], BufWriter and Output hold text back, and so does print! without a newline";

struct Transcript {
    text: Vec<u8>,
    last_word: Instant,
    bytes: u64,
}

/// When a side ended, and how.
type Ending = OnceLock<(Instant, Result<Outcome>)>;

impl Judge<'_> {
    pub(super) fn interact(&self, interactor: &Helper, case: &Case) -> Result<(Ruling, Outcome)> {
        let (limits, log) = (self.problem.limits(), self.scratch.join("log"));
        files::create(&log)?;
        let (mut ours, mut theirs) = (self.solution(), self.call(interactor, case, &log)?);
        let mut ours = Running::start(ours.stdin(Stdio::piped()).stdout(Stdio::piped()), limits)?;
        let mut theirs =
            Running::start(theirs.stdin(Stdio::piped()).stdout(Stdio::piped()), interactor.limits)?;
        let asks = ours.child.stdout.take().zip(theirs.child.stdin.take()).context("no pipes")?;
        let replies =
            theirs.child.stdout.take().zip(ours.child.stdin.take()).context("no pipes")?;

        let started = Instant::now();
        let transcript = Mutex::new(Transcript { text: Vec::new(), last_word: started, bytes: 0 });
        let (our_end, their_end) = (Ending::new(), Ending::new());
        // A long talk spends most of its time in pipes, so silence has the tighter deadline.
        let is_silent = || transcript.lock().unwrap().last_word.elapsed() > limits.wall();
        let is_flood = || transcript.lock().unwrap().bytes > limits.output;
        let is_rejected = || matches!(their_end.get(), Some((_, Ok(run))) if self.ruling(interactor, run).0 != Verdict::Ac);
        let is_overdue = || is_silent() || is_flood() || started.elapsed() > limits.wall() * 5;
        let is_late =
            || our_end.get().is_some_and(|(at, _)| at.elapsed() > interactor.limits.wall());
        let has_failed = || matches!(our_end.get(), Some((_, run)) if !run.as_ref().is_ok_and(|run| run.status.success()));
        thread::scope(|scope| {
            scope.spawn(|| relay(asks, b"> ", &transcript, &our_end));
            scope.spawn(|| relay(replies, b"< ", &transcript, &their_end));
            scope.spawn(|| record(&their_end, theirs.wait_unless(|| has_failed() || is_late())));
            record(&our_end, ours.wait_unless(|| is_overdue() || is_rejected()));
        });
        files::write(&self.output(), &transcript.lock().unwrap().text)?;

        let (is_flood, is_silent) = (is_flood(), is_silent());
        let (our_time, run) = our_end.into_inner().context("the solution never ended")?;
        let (their_time, their_run) =
            their_end.into_inner().context("the interactor never ended")?;
        let (run, mut ruling) = (run?, self.ruling(interactor, &their_run?));
        // Whoever broke off first is the cause; the other side only lost its partner.
        if their_time > our_time || ruling.0 == Verdict::Ac {
            ruling = match fault(&run, limits) {
                _ if is_flood => (Verdict::Ole, "the talk went past the output limit".into()),
                Some(_) if run.given_up && is_silent && their_time > our_time => {
                    (Verdict::Tle, FLUSH_HINT.into())
                }
                fault => fault.unwrap_or(ruling),
            };
        }
        let has_log = self.problem.settings.protocol == Protocol::Testlib;
        match &self.checker {
            Some(checker) if has_log && ruling.0 == Verdict::Ac => {
                Ok((self.check(checker, case, &log)?, run))
            }
            _ => Ok((ruling, run)),
        }
    }
}

fn record(ending: &Ending, outcome: Result<Outcome>) {
    _ = ending.set((Instant::now(), outcome));
}

fn relay(
    (mut from, mut to): (impl Read, impl Write),
    sign: &[u8],
    transcript: &Mutex<Transcript>,
    speaker: &Ending,
) {
    let mut block = [0; 1 << 14];
    while let Ok(length @ 1..) = from.read(&mut block) {
        let mut transcript = transcript.lock().unwrap();
        (transcript.last_word, transcript.bytes) =
            (Instant::now(), transcript.bytes + length as u64);
        if transcript.bytes < MB {
            for line in block[..length].split_inclusive(|&byte| byte == b'\n') {
                let end: &[u8] = if line.ends_with(b"\n") { b"" } else { b" [no newline yet]\n" };
                transcript.text.extend([sign, line, end].concat());
            }
        }
        drop(transcript);
        // The listener may be gone, and the rest still belongs in the transcript.
        _ = to.write_all(&block[..length]);
    }
    // The listener learns of the end only once it is recorded, which keeps the two in order. A
    // speaker that has only closed its output may be waiting for an answer to that.
    let closed = Instant::now();
    while speaker.get().is_none() && closed.elapsed() < Duration::from_millis(200) {
        thread::sleep(Duration::from_micros(50));
    }
}
