//! Runs the generator, the brute force and the solution on one round.

use super::generator::{Generator, LARGEST, Round, make_command, require_success};
use crate::helper::{Helper, Role};
use crate::judge::{self, Answer, Judge, Judged, Verdict, WorkingDir};
use crate::process::{self, Limits, Outcome};
use crate::system::{files, text};
use anyhow::{Error, Result, anyhow};
use std::path::{Path, PathBuf};

pub struct Worker<'a> {
    pub judge: &'a Judge<'a>,
    pub generator: Generator<'a>,
    pub brute: Option<&'a Helper>,
    /// At `SIZE=max`, the bytes of the shortest input that was too much for the brute force.
    pub beyond_brute: Option<u64>,
    is_largest: bool,
}

impl<'a> Worker<'a> {
    /// `size` is that of the whole run.
    pub fn new(judge: &'a Judge, size: u64) -> Result<Self> {
        let brute = judge.helpers.get(Role::Brute);
        let generator = Generator::of(judge)?;
        Ok(Self { judge, generator, brute, beyond_brute: None, is_largest: size == LARGEST })
    }

    /// There is such a file if the brute force has answered the input that was last judged.
    pub fn answer(&self) -> PathBuf {
        self.judge.scratch.join("answer")
    }

    pub fn play(&mut self, round: &Round) -> Result<Judged> {
        let input = self.generator.input.clone();
        let played = self.generator.generate(round).and_then(|()| self.judge_input(&input));
        played.map_err(|why| self.with_replay(why, round))
    }

    /// Adds the command that comes to this round again.
    pub fn with_replay(&self, why: Error, Round { seed, size, script }: &Round) -> Error {
        let size = if *size == LARGEST { "max".into() } else { size.to_string() };
        // The extremes come only after the other rounds.
        let rounds = if script.is_empty() { " ROUNDS=1" } else { "" };
        let replay =
            make_command(self.judge, "stress", &format!("SEED={seed} SIZE={size}{rounds}"));
        anyhow!("{}\nreplay: {replay}", format!("{why:#}").trim_end())
    }

    pub fn judge_input(&mut self, input: &Path) -> Result<Judged> {
        let input = text::clean_file(input, self.judge.scratch.join("cleaned"))?;
        let bytes = files::size(&input);
        // Each try costs seconds, so only a much shorter input gets another.
        let is_worth_a_try = self.beyond_brute.is_none_or(|beyond| bytes * 10 < beyond);
        if let Some(brute) = self.brute.filter(|_| is_worth_a_try) {
            let run = self.solve_by(brute, &input, brute.limits)?;
            let fault = judge::fault(&run, brute.limits).map(|fault| fault.verdict);
            if !(self.is_largest && matches!(fault, Some(Verdict::Tle | Verdict::Mle))) {
                require_success(brute, &run, brute.limits)?;
                return self.judge.case(&input, Answer::File(&self.answer()));
            }
            self.beyond_brute = Some(bytes);
        }
        files::remove(&self.answer())?;
        self.judge.case(&input, Answer::Unknown)
    }

    /// Where the problem names files, a brute force may use either those or stdin and stdout.
    pub fn solve_by(&self, brute: &Helper, input: &Path, limits: Limits) -> Result<Outcome> {
        let settings = &self.judge.problem.settings;
        let working_dir = WorkingDir::new(settings, self.judge.scratch.join("brute"));
        let mut command = brute.command();
        if !settings.named_files().is_empty() {
            working_dir.prepare(&mut command, Some(input))?;
        }
        command.stdin(files::open(input)?).stdout(files::create(&self.answer())?);
        let run = process::run(&mut command, limits)?;
        working_dir.collect(&self.answer())?;
        Ok(run)
    }
}
