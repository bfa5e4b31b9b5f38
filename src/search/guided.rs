//! The coverage-guided search: it runs each seed once, and otherwise asks the strategy that the scheduler picks.

use std::collections::VecDeque;
use std::time::{Duration, Instant};

use anyhow::Result;
use rand::rngs::ChaCha8Rng;
use rand::{RngExt, SeedableRng};

use super::first_runs::FirstRuns;
use super::interface::{Candidate, Context, Feedback, Options, Purpose, Search};
use super::maker::CaseMaker;
use super::parents::{Parent, Parents};
use super::pools::{Failed, Pools, Styled};
use super::scheduler::Scheduler;
use super::seed_report::SeedReport;
use super::seed_stock::SeedStock;
use super::seeds::{self, Seeds};
use super::stale::{LeftStale, StaleCases};
use super::strategies;
use super::strategy::{Made, Strategy, Turn};
use super::variants::Variants;
use crate::case::{Command, Tool};
use crate::generate::{Dice, Repertoire, noise_from};

/// How many of the latest modules are kept for another command.
const RECENT: usize = 12;
/// Of the cases that are not meant to run, this share is compared with its results. Few of those comparisons are
/// conclusive, and all of them would take a quarter of the time.
const COMPARED_ANYWAY: f64 = 0.2;
/// What a turn that makes no case is charged, so that a strategy with nothing to offer soon lets the others go first.
const FRUITLESS_TURN: Duration = Duration::from_millis(2);

pub struct Guided<M: CaseMaker> {
    pools: Pools<M>,
    strategies: Vec<Box<dyn Strategy<M>>>,
    scheduler: Scheduler,
    /// The index of the strategy that has had the last turn.
    current: usize,
    /// The cases that are ready to run.
    batch: VecDeque<Prepared<M>>,
    first_runs: FirstRuns<M>,
    /// The case that is about to run.
    upcoming: Option<Prepared<M>>,
    random: ChaCha8Rng,
}

struct Prepared<M: CaseMaker> {
    styled: Styled<M>,
    /// Its module as text.
    printed: String,
    purpose: Purpose,
    /// The index of the strategy that has made it. A seed's first run has none.
    strategy: Option<usize>,
}

impl<M: CaseMaker> Prepared<M> {
    fn new(Made { styled, purpose }: Made<M>, strategy: Option<usize>) -> Prepared<M> {
        let printed = styled.case.module.to_string();
        Prepared { styled, printed, purpose, strategy }
    }
}

impl<M: CaseMaker> Search for Guided<M> {
    fn repertoire(&self) -> &Repertoire {
        self.pools.maker.repertoire()
    }

    fn next(&mut self, context: &mut Context) -> Result<Option<Candidate>> {
        self.upcoming = None;
        if self.batch.is_empty() {
            self.make_batch(context)?;
        }
        let Some(mut prepared) = self.batch.pop_front() else { return Ok(None) };
        let command = &mut prepared.styled.case.command;
        command.tool = self.pools.tool;
        (context.fix)(command);
        let text = command.heading() + &prepared.printed;
        if command.pipeline.steps.is_empty() || text.len() > context.max_bytes {
            return Ok(None);
        }
        let purpose = prepared.purpose;
        self.upcoming = Some(prepared);
        Ok(Some(Candidate { text, purpose }))
    }

    fn learn(&mut self, text: &str, feedback: &Feedback) {
        let prepared = self.upcoming.take_if(|_| feedback.is_candidate);
        if self.pools.has_feedback {
            self.keep(text, prepared.as_ref().map(|prepared| &prepared.styled), feedback);
        }
        let Some(Prepared { styled, purpose, strategy, .. }) = prepared else { return };
        if let Some(index) = strategy {
            let strategy = &mut self.strategies[index];
            let Feedback { time, novelty, .. } = *feedback;
            let edges = feedback.reached.new.len();
            tracing::trace!(strategy = strategy.name(), edges, novelty, microseconds = time.as_micros());
            strategy.learn(&mut self.pools, &styled, feedback);
            self.scheduler.charge(index, time);
            self.scheduler.reward(index, feedback);
        }
        // The cases around one edge are too much alike.
        if feedback.is_clean && (purpose.target.is_none() || !feedback.reached.new.is_empty()) {
            self.pools.recent.push_front(styled);
            self.pools.recent.truncate(RECENT);
        }
    }

    fn learn_of_stale(&mut self, text: &str, fault: &LeftStale) {
        if self.pools.has_feedback
            && self.pools.stale.wants(fault)
            && let Some(styled) = self.parse(text)
        {
            self.pools.stale.add(fault, styled);
        }
    }

    fn seed_reports(&mut self) -> Vec<SeedReport> {
        self.pools.seeds.reports(true).chain(self.first_runs.reports()).collect()
    }
}

impl<M: CaseMaker> Guided<M> {
    pub fn new(maker: M, tool: Tool, options: &Options) -> Result<Self> {
        let mut random = ChaCha8Rng::seed_from_u64(options.seed);
        let seeds = Seeds::new(seeds::list(tool, options.seeds)?, None, &mut random);
        let first_runs = FirstRuns::new(tool, options, &mut random)?;
        let strategies = strategies::all();
        let pools = Pools {
            tool,
            maker,
            has_feedback: options.feedback,
            has_fixed_passes: options.has_fixed_passes,
            seeds,
            seed_stock: SeedStock::default(),
            seed_functions: 0,
            variants: Variants::new(),
            failed: Vec::new(),
            parents: Parents::new(),
            stale: StaleCases::new(),
            recent: VecDeque::new(),
        };
        Ok(Guided {
            pools,
            scheduler: Scheduler::new(strategies.len()),
            strategies,
            current: 0,
            batch: VecDeque::new(),
            first_runs,
            upcoming: None,
            random,
        })
    }

    pub(super) fn maker(&self) -> &M {
        &self.pools.maker
    }

    /// That of the case that is about to run, if it is one of this search's.
    pub(super) fn upcoming_style(&self) -> Option<M::Style> {
        Some(self.upcoming.as_ref()?.styled.style)
    }

    /// Keeps a case to make others from, if it has failed in a new way or is the quickest to reach some edge.
    /// `made` is the case, if this search has made it.
    fn keep(&mut self, text: &str, made: Option<&Styled<M>>, feedback: &Feedback) {
        if feedback.novelty > 0.0
            && let Some(styled) = made.cloned().or_else(|| self.parse(text))
        {
            let pass = feedback.failed_pass.clone();
            self.pools.failed.push(Failed { styled, pass, novelty: feedback.novelty, choices: 0.into() });
        }
        let Pools { tool, maker, parents, .. } = &mut self.pools;
        parents.offer(&feedback.reached, feedback.time, || {
            let weight = match made {
                Some(made) => maker.repertoire().weight(&made.case.command.pipeline),
                None => maker.repertoire().weight(&Command::first_in(text, *tool).unwrap_or_default().pipeline),
            };
            Parent::new(text, made.map(|made| made.style), feedback.time, weight)
        });
    }

    /// A case from elsewhere.
    fn parse(&mut self, text: &str) -> Option<Styled<M>> {
        self.pools.parse(&mut Dice::new(&noise_from(&mut self.random)), text, None)
    }

    fn make_batch(&mut self, context: &mut Context) -> Result<()> {
        if !self.strategies[self.current].is_busy() {
            let overdue = self.overdue_strategy();
            if overdue.is_none()
                && let Some(seed) = self.first_runs.next(&mut self.pools, context.oracle, &mut self.random)
            {
                self.batch.push_back(Prepared::new(seed, None));
                return Ok(());
            }
            let is_possible = |index: usize| self.strategies[index].is_possible(&self.pools);
            self.current = overdue.unwrap_or_else(|| self.scheduler.choose(is_possible));
        }
        self.give_turn(self.current, context)?;
        if self.batch.is_empty() {
            self.scheduler.charge(self.current, FRUITLESS_TURN);
        }
        Ok(())
    }

    /// One that has had less than its least share.
    fn overdue_strategy(&self) -> Option<usize> {
        self.strategies.iter().enumerate().position(|(index, strategy)| {
            strategy.is_possible(&self.pools) && self.scheduler.share_of(index) < strategy.least_share(&self.pools)
        })
    }

    fn give_turn(&mut self, strategy: usize, context: &mut Context) -> Result<()> {
        let started = Instant::now();
        let turn = &mut Turn { context, random: &mut self.random };
        let mut batch = self.strategies[strategy].make(&mut self.pools, turn)?;
        // With a focus or a few seeds, the user wants to know about these very cases.
        let compares_all = !self.pools.maker.repertoire().focus().is_empty() || self.pools.has_few_seeds();
        for Made { styled, purpose, .. } in &mut batch {
            purpose.is_compared &= compares_all
                || self.pools.maker.is_comparable(styled.style)
                || self.random.random_bool(COMPARED_ANYWAY);
        }
        self.batch.extend(batch.into_iter().map(|made| Prepared::new(made, Some(strategy))));
        self.scheduler.charge(strategy, started.elapsed());
        Ok(())
    }
}
