//! Runs a solution against an interactor, and decides which of the two is to blame.

use super::interaction::{Ending, Interaction};
use super::transcript::Transcript;
use super::{Case, Judge, Ruling, Verdict, fault};
use crate::helper::{Helper, Role};
use crate::problem::{BuildMode, Protocol};
use crate::process::{Activity, Limits, Outcome, Running, Stderr};
use crate::system::files;
use anyhow::{Context, Result};
use std::process::{Command, Stdio};
use std::thread;
use std::time::Duration;

const FLUSH_HINT: &str = "both sides were waiting. Does the solution flush after each line? \
    #[fastout], BufWriter and Output hold text back, and so does print! without a newline";

impl Judge<'_> {
    pub(super) fn interact(&self, interactor: &Helper, case: &Case) -> Result<(Ruling, Outcome)> {
        let limits = self.limits(0);
        let log = self.log();
        files::create(&log)?;
        let mut solution = self.solution();
        self.working_dir.prepare(&mut solution, None)?;
        let mut ours = start_piped(&mut solution, limits)?;
        let mut theirs = start_piped(&mut self.call(interactor, case, &log)?, interactor.limits)?;
        let asks = ours.child.stdout.take().zip(theirs.child.stdin.take()).context("no pipes")?;
        let replies =
            theirs.child.stdout.take().zip(ours.child.stdin.take()).context("no pipes")?;

        let mut transcript = Transcript::default();
        if case.pass > 1 {
            transcript.text = files::read(&self.output())?;
            transcript.text.extend(format!("pass {}:\n", case.pass).bytes());
        }
        let shows_stderr = self.problem.mode == BuildMode::Debug;
        if shows_stderr {
            transcript.stderr = Stderr::new(ours.child.stderr.take());
        }
        let interaction = Interaction::new(transcript);
        let mut is_deadlock = false;
        thread::scope(|scope| {
            scope.spawn(|| interaction.relay(&interaction.solution, b"> ", asks.0, asks.1));
            scope.spawn(|| interaction.relay(&interaction.interactor, b"< ", replies.0, replies.1));
            scope.spawn(|| wait_for_interactor(theirs, interactor.limits, &interaction));
            is_deadlock = self.wait_for_solution(ours, interactor, case, &interaction);
        });

        let is_flood = interaction.bytes() > limits.output;
        let Ending { at: our_time, mut run } = interaction.solution.into_ending()?;
        let mut transcript = interaction.transcript.into_inner().unwrap();
        transcript.catch_up_with_stderr();
        files::write(&self.output(), transcript.text)?;
        if shows_stderr {
            run.stderr = transcript.stderr.finish()?;
        }
        let Ending { at: their_time, run: their_run } = interaction.interactor.into_ending()?;
        let mut ruling = self.ruling(interactor, case, &their_run, "");
        // Whoever broke off first is the cause; the other side only lost its partner.
        if our_time < their_time || ruling.passes() {
            if is_flood {
                ruling = Verdict::Ole.because("the talk went past the output limit");
            } else if is_deadlock && our_time < their_time {
                ruling = Verdict::Tle.because(FLUSH_HINT);
            } else if let Some(fault) = fault(&run, limits) {
                ruling = fault;
            }
        }
        let has_log = interactor.protocol == Protocol::Testlib;
        if let Some(checker) =
            self.helpers.get(Role::Checker).filter(|_| has_log && ruling.passes())
        {
            let checked = self.check(checker, case, &log)?;
            let score = checked.score.or(ruling.score.filter(|_| checked.passes()));
            ruling = checked.with(score);
        }
        Ok((ruling, run))
    }

    /// The solution is not charged for the time that the interactor takes. Returns whether it was
    /// stopped because each side waited for the other.
    fn wait_for_solution(
        &self,
        running: Running,
        interactor: &Helper,
        case: &Case,
        interaction: &Interaction,
    ) -> bool {
        let limits = self.limits(0);
        let mut asleep = Duration::ZERO;
        let mut both_listening = interaction.silence();
        // An interactor that is not at the pipe may be taking its time, or may be polling it.
        let mut in_doubt = interaction.silence();
        let mut is_deadlock = false;
        let outcome = running.wait_unless(|reading, step| {
            interaction.transcript.lock().unwrap().catch_up_with_stderr();
            if matches!(reading.activity, Activity::Waiting | Activity::Sleeping) {
                asleep += step;
            }
            let listens_to = |theirs: Activity| {
                reading.activity == Activity::Listening
                    && interaction.interactor.activity() == theirs
            };
            let stalled = both_listening.after(step, listens_to(Activity::Listening));
            let doubted = in_doubt.after(step, listens_to(Activity::Waiting));
            is_deadlock = stalled > limits.deadline() || doubted > interactor.limits.deadline();
            let is_overdue = is_deadlock || reading.used.cpu + asleep > limits.deadline();
            let is_rejected = interaction
                .interactor
                .has_ended_so(|run| !self.ruling(interactor, case, run, "").passes());
            is_overdue || is_rejected || interaction.bytes() > limits.output
        });
        interaction.solution.end(outcome);
        is_deadlock
    }
}

/// An interactor may take its time over each reply, but not for ever over one.
fn wait_for_interactor(running: Running, limits: Limits, interaction: &Interaction) {
    let mut hang = interaction.silence();
    let outcome = running.wait_unless(|reading, step| {
        interaction.interactor.set_activity(reading.activity);
        let is_idle = match reading.activity {
            Activity::Working => false,
            Activity::Sleeping => true,
            Activity::Waiting | Activity::Listening => interaction.solution.has_ended_so(|_| true),
        };
        let has_crashed = interaction.solution.has_ended_so(|run| !run.status.success());
        hang.after(step, is_idle) > limits.deadline() || has_crashed
    });
    interaction.interactor.end(outcome);
}

fn start_piped(command: &mut Command, limits: Limits) -> Result<Running> {
    Running::start(command.stdin(Stdio::piped()).stdout(Stdio::piped()), limits)
}
