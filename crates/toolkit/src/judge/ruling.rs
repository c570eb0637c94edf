//! What a checker or an interactor means by the way in which it ends.

use super::{Case, Judge, Ruling, Score, Verdict, excerpt, fault};
use crate::helper::Helper;
use crate::problem::{Objective, Protocol};
use crate::process::Outcome;
use anyhow::{Context, Result, bail};

/// The exit status with which testlib blames the jury's answer.
const JURYS_FAULT: i32 = 3;

/// The exit status of testlib's `quitp`.
const POINTS: i32 = 7;

impl Judge<'_> {
    /// `printed` is the helper's stdout, if that was no talk with the solution.
    pub(super) fn ruling(
        &self,
        helper: &Helper,
        case: &Case,
        run: &Outcome,
        printed: &str,
    ) -> Ruling {
        let role = helper.role;
        let all = format!("{printed}\n{}", run.stderr);
        let said = self.message(helper, &all);
        let (verdict, score) = match self.understand(helper, case, run, &all) {
            Ok(understood) => understood,
            Err(why) => {
                return Verdict::Fail.because(format!("the {role} itself failed ({why}){said}"));
            }
        };
        match verdict {
            Verdict::Wa => verdict.because(format!("the {role} rejects it{said}")),
            _ if self.has_no_marks(case, verdict, score) => Verdict::Wa
                .because(format!("the {role} gives it no marks, with a score of 0{said}")),
            Verdict::Pc => {
                verdict.because(format!("the {role} gives partial marks{said}")).with(score)
            }
            _ => verdict.because(said).with(score),
        }
    }

    /// An error means that the helper has failed.
    fn understand(
        &self,
        helper: &Helper,
        case: &Case,
        run: &Outcome,
        said: &str,
    ) -> Result<(Verdict, Option<Score>)> {
        let ending = || fault(run, helper.limits).map_or(run.ending(), |fault| fault.reason);
        // A Python script that crashes exits with 1, which would pass for a wrong answer.
        let crashed = run.stderr.lines().any(|line| line.starts_with("  File \""));
        // testlib exits with the marks themselves, whatever else that status means.
        let partial_marks = Score::of_partial_marks(said);
        Ok(match (helper.protocol, run.status.code().with_context(ending)?) {
            (Protocol::Testlib, _) if partial_marks.is_some() => (Verdict::Pc, partial_marks),
            (Protocol::Testlib, 0) => (Verdict::Ac, Score::of_line(said)),
            (Protocol::Testlib, POINTS) => {
                let points = Score::of_points(said).with_context(ending)?;
                let is_part =
                    self.problem.profile.full_points.is_some_and(|full| points.value() < full);
                (if is_part { Verdict::Pc } else { Verdict::Ac }, Some(points))
            }
            (Protocol::Testlib, 1 | 2) | (Protocol::Kattis, 43) if !crashed => (Verdict::Wa, None),
            // The answer that it finds fault with is the solution's own output.
            (Protocol::Testlib, JURYS_FAULT) if case.is_answer_unknown => (Verdict::Wa, None),
            (Protocol::Testlib, 42 | 43) => bail!("does it need `protocol = \"kattis\"`?"),
            (Protocol::Kattis, 42) => {
                (Verdict::Ac, Score::of_feedback(&self.feedback())?.or(Score::of_line(said)))
            }
            // These tools exit with 0 whatever they find, and give a wrong output no points.
            (Protocol::AtCoder, _) => {
                match Score::of_line(said).context("it printed no `Score = N`")? {
                    score if score.value() > 0.0 => (Verdict::Ac, Some(score)),
                    _ => (Verdict::Wa, None),
                }
            }
            _ => bail!(ending()),
        })
    }

    /// Zero is the best score where less is better, and no final one before another pass.
    fn has_no_marks(&self, case: &Case, verdict: Verdict, score: Option<Score>) -> bool {
        let is_zero = score.is_some_and(|score| score.value() == 0.0);
        let is_best = verdict == Verdict::Ac && self.problem.objective() == Objective::Min;
        is_zero && !is_best && !case.is_sample && !self.next_input().exists()
    }

    /// What the helper said, as the end of a sentence.
    fn message(&self, helper: &Helper, printed: &str) -> String {
        let mut said = excerpt::shorten(printed);
        if helper.protocol == Protocol::Kattis {
            let judge_message = excerpt::start(&self.feedback().join("judgemessage.txt"));
            said.insert_str(0, &judge_message.unwrap_or_default());
        }
        if said.is_empty() { said } else { format!(":\n{said}") }
    }
}
