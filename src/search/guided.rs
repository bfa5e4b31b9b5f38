//! The coverage-guided search: it runs each seed once, and otherwise asks the strategy that the scheduler picks.

use std::time::{Duration, Instant};

use anyhow::Result;
use rand::rngs::ChaCha8Rng;
use rand::{Rng, SeedableRng};

use super::frontier::{EntryId, Frontier, Styled};
use super::interface::{Feedback, Options, Search};
use super::maker::{CaseIn, CaseMaker};
use super::pools::Pools;
use super::scheduler::Scheduler;
use super::seed_report::SeedReport;
use super::seeds::{self, Seeds};
use super::strategies;
use super::strategy::{Made, Strategy, Turn};
use crate::case::{CaseOf, Command, Tool};
use crate::check::Oracle;
use crate::generate::{Dice, Repertoire, noise};

/// The percentage of cases that are seeds, as long as some have not run yet.
const NEW_SEEDS: u8 = 40;
/// The percentage of those that are the user's. A fixed share keeps a few seeds from waiting behind thousands.
const USERS_SEEDS: u8 = 50;
/// How many cases a batched strategy makes in a row.
const BATCH: usize = 12;

pub struct Guided<M: CaseMaker> {
    tool: Tool,
    pools: Pools<M>,
    strategies: Vec<Box<dyn Strategy<M>>>,
    /// For each strategy, the cases that it has made ahead.
    batches: Vec<Vec<Prepared<M>>>,
    scheduler: Scheduler,
    /// The built-in seeds and the other folders of the corpus. They run only once.
    neighbours: Seeds<M>,
    /// The module of the last seed, if that ran its own command and has yet to run one of ours.
    seed_to_rerun: Option<M::Module>,
    /// The case that is about to run.
    upcoming: Option<Prepared<M>>,
    random: ChaCha8Rng,
}

/// A case that is ready to run.
struct Prepared<M: CaseMaker> {
    styled: Styled<M>,
    /// Its module as text.
    printed: String,
    origin: Option<EntryId>,
    /// The index of the strategy that has made it. A seed's first run has none.
    strategy: Option<usize>,
    /// How long it took to make.
    cost: Duration,
}

impl<M: CaseMaker> Prepared<M> {
    fn new(Made { styled, printed, origin }: Made<M>) -> Prepared<M> {
        let printed = printed.unwrap_or_else(|| styled.case.module.to_string());
        Prepared { styled, printed, origin, strategy: None, cost: Duration::ZERO }
    }
}

impl<M: CaseMaker> Search for Guided<M> {
    fn repertoire(&self) -> &Repertoire {
        self.pools.maker.repertoire()
    }

    fn next(
        &mut self,
        oracle: &mut Oracle,
        parent: &str,
        fix: &dyn Fn(&mut Command),
        max_bytes: usize,
    ) -> Result<Option<String>> {
        let mut prepared = match self.first_run_of_a_seed(oracle) {
            Some(prepared) => prepared,
            None => self.scheduled(oracle, parent)?,
        };
        let command = &mut prepared.styled.case.command;
        command.tool = self.tool;
        fix(command);
        let text = command.heading() + &prepared.printed;
        let is_usable = !command.pipeline.steps.is_empty() && text.len() <= max_bytes;
        if !is_usable {
            self.upcoming = None;
            return Ok(None);
        }
        self.upcoming = Some(prepared);
        Ok(Some(text))
    }

    fn learn(&mut self, text: &str, Feedback { time, edges, is_clean, is_finding }: Feedback) {
        if is_finding && let Ok(case) = CaseOf::parse(text, self.tool) {
            self.pools.failed.push(case);
        }
        let Some(prepared) = self.upcoming.take() else { return };
        let time = time + prepared.cost;
        self.pools.frontier.record(&prepared.styled, prepared.origin, time, edges);
        if let Some(strategy) = prepared.strategy {
            tracing::trace!("`{}` added {edges} edges in {} µs", self.strategies[strategy].name(), time.as_micros());
            self.scheduler.record(strategy, time, edges, is_finding);
        }
        self.pools.last = is_clean.then_some((prepared.styled, prepared.printed));
    }

    fn seed_reports(&mut self) -> Vec<SeedReport> {
        self.pools.seeds.reports(true).chain(self.neighbours.reports(false)).collect()
    }
}

impl<M: CaseMaker> Guided<M> {
    pub fn new(maker: M, tool: Tool, options: &Options) -> Result<Self> {
        let mut random = ChaCha8Rng::seed_from_u64(options.seed);
        let seeds = Seeds::new(seeds::list(tool, options.seeds)?, None, &mut random);
        let mut neighbours = seeds::list(tool, options.neighbours)?;
        if let Some(built_in) = M::SEED_CORPUS {
            neighbours.retain(|file| !seeds::is_copy_from(built_in, file));
        }
        let built_in = if options.seed_corpus { M::SEED_CORPUS } else { None };
        let neighbours = Seeds::new(neighbours, built_in, &mut random);
        let strategies = strategies::all();
        let has_feedback = options.feedback;
        Ok(Guided {
            tool,
            pools: Pools { maker, has_feedback, seeds, failed: Vec::new(), frontier: Frontier::new(), last: None },
            batches: strategies.iter().map(|_| Vec::new()).collect(),
            scheduler: Scheduler::new(strategies.len()),
            strategies,
            neighbours,
            seed_to_rerun: None,
            upcoming: None,
            random,
        })
    }

    fn scheduled(&mut self, oracle: &mut Oracle, parent: &str) -> Result<Prepared<M>> {
        let bytes = self.random.next_u64().to_le_bytes();
        let is_possible = |index: usize| self.strategies[index].is_possible(&self.pools, parent);
        let strategy = self.scheduler.choose(&mut Dice::new(&bytes), is_possible);
        if let Some(prepared) = self.batches[strategy].pop() {
            return Ok(prepared);
        }
        if self.strategies[strategy].is_batched() {
            for _ in 1..BATCH {
                let prepared = self.make(strategy, oracle, parent)?;
                self.batches[strategy].push(prepared);
            }
        }
        self.make(strategy, oracle, parent)
    }

    fn make(&mut self, strategy: usize, oracle: &mut Oracle, parent: &str) -> Result<Prepared<M>> {
        let bytes = noise(self.random.next_u64(), 0);
        let dice = &mut Dice::new(&bytes);
        let started = Instant::now();
        let made = self.strategies[strategy].make(&mut self.pools, Turn { dice, oracle, parent })?;
        let prepared = Prepared::new(made.unwrap_or_else(|| strategies::generated(&self.pools.maker, dice)));
        Ok(Prepared { strategy: Some(strategy), cost: started.elapsed(), ..prepared })
    }

    fn first_run_of_a_seed(&mut self, oracle: &mut Oracle) -> Option<Prepared<M>> {
        let has_seeds = self.pools.seeds.is_in_first_round() || self.neighbours.is_in_first_round();
        if self.seed_to_rerun.is_none() && !has_seeds {
            return None;
        }
        let bytes = noise(self.random.next_u64(), 0);
        let dice = &mut Dice::new(&bytes);
        let case = match self.seed_to_rerun.take() {
            Some(module) => self.pools.maker.adopt(dice, None, module),
            None => self.new_seed(oracle, dice)?,
        };
        Some(Prepared::new(Made::new(case, dice.any())))
    }

    fn new_seed(&mut self, oracle: &mut Oracle, dice: &mut Dice) -> Option<CaseIn<M>> {
        let users = &mut self.pools.seeds;
        let is_users = !self.neighbours.is_in_first_round() || (users.is_in_first_round() && dice.chance(USERS_SEEDS));
        if !dice.chance(NEW_SEEDS) {
            return None;
        }
        let seeds = if is_users { users } else { &mut self.neighbours };
        let case = seeds.next(oracle, dice)?;
        if case.command.pipeline.steps.is_empty() {
            return Some(self.pools.maker.adopt(dice, None, case.module));
        }
        // A test's own command brings coverage, but it is other passes that fail on it.
        self.seed_to_rerun = is_users.then(|| case.module.clone());
        Some(case)
    }
}
