//! `make score`: the solution on a generator's seeds or on stored inputs, beside its earlier runs.

use super::judging::Judging;
use super::stress::parse_size;
use crate::helper::Role;
use crate::judge::cases::CaseFiles;
use crate::judge::{Judge, Report};
use crate::score::{Input, first_seed, score};
use crate::stress::Round;
use crate::workspace::Workspace;
use anyhow::{Result, ensure};

const USUAL_SEEDS: u64 = 50;

#[derive(clap::Args)]
pub struct Arguments {
    #[command(flatten)]
    judging: Judging,
    /// The first seed
    #[arg(long)]
    seed: Option<u64>,
    /// What the generator is given as its size
    #[arg(long, default_value = "max", value_parser = parse_size)]
    size: u64,
    /// How many inputs to take [default: 50 seeds, or all that are stored]
    #[arg(long, value_parser = clap::value_parser!(u64).range(1..=1_000_000))]
    rounds: Option<u64>,
}

pub fn run(workspace: &Workspace, mut arguments: Arguments) -> Result<()> {
    arguments.judging.takes_any_input = true;
    let roles: &[Role] = match arguments.judging.downloaded {
        Some(_) => Role::FOR_JUDGING,
        None => &[Role::Checker, Role::Interactor, Role::Generator],
    };
    arguments.judging.run(workspace, roles, |judge, cases| arguments.score(judge, cases))?;
    Ok(())
}

impl Arguments {
    fn score(&self, judge: &Judge, cases: &[CaseFiles]) -> Result<Report> {
        let inputs: Vec<Input> = if judge.helpers.get(Role::Generator).is_some() {
            let first = self.seed.unwrap_or(first_seed(judge));
            let seeds = (0..self.rounds.unwrap_or(USUAL_SEEDS)).map(|n| first.wrapping_add(n));
            seeds.map(|seed| Input::Generated(Round::new(seed, self.size))).collect()
        } else {
            let most = self.rounds.map_or(usize::MAX, |rounds| rounds as usize);
            cases.iter().take(most).map(Input::Stored).collect()
        };
        match &self.judging.downloaded {
            Some(folder) => {
                ensure!(!inputs.is_empty(), "there is no input in {}", folder.display())
            }
            None => ensure!(
                !inputs.is_empty(),
                "there is no generator and no case. For a draft: make template P={} T=generator",
                judge.problem.id
            ),
        }
        score(judge, &inputs)
    }
}
