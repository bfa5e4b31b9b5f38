//! One job's state, and the two things that libFuzzer asks of it: the next input, and to run an input.

use std::time::{Duration, Instant};

use anyhow::Result;
use serde::{Deserialize, Serialize};

use super::backoff::Backoff;
use super::baseline::Baseline;
use super::corpus::Corpus;
use super::coverage::Coverage;
use super::findings::Findings;
use super::supply::{Draft, Supply};
use super::triage::Triage;
use super::{MAX_CASE_BYTES, Settings};
use crate::case::{Case, Command, Pipeline, commands_in};
use crate::llvm::{Job, Limits, Llvm, Worker};
use crate::oracle::{Checks, Effort, Failure, Oracle, Verdict};
use crate::reduce;

/// A case usually takes a few milliseconds. One that takes longer than this is left to triage.
const FUZZING: Limits = Limits { time: Duration::from_millis(200), memory: 600 << 20 };
/// What a failure costs beyond its own run: the worker is replaced sooner.
const RESTART: Duration = Duration::from_millis(5);
/// How often the store is searched for other jobs' cases.
const SYNC: Duration = Duration::from_secs(20);

#[derive(Clone, Copy, Default, Serialize, Deserialize)]
pub struct Progress {
    pub runs: u64,
    /// Runs that never reached the optimizer.
    pub rejected: u64,
    /// Runs that failed, mostly in a known way.
    pub failed: u64,
    pub edges: usize,
    /// New folders in `crashes/`.
    pub findings: usize,
}

pub struct Hunt {
    oracle: Oracle,
    supply: Supply,
    coverage: Coverage,
    corpus: Corpus,
    triage: Triage,
    backoff: Backoff,
    pipeline: Option<Pipeline>,
    checks: Checks,
    synced: Option<Instant>,
    /// What is known of the input that we made last, beyond its text.
    upcoming: Option<Draft>,
    pub progress: Progress,
}

impl Hunt {
    pub fn new(llvm: &Llvm, settings: &Settings) -> Result<Hunt> {
        let generator = settings.checks.generator(llvm, &settings.focus)?;
        let Limits { time, memory } = settings.limits;
        let limits = Limits { time: time.min(FUZZING.time), memory: memory.min(FUZZING.memory) };
        for target in &generator.targets {
            reduce::warm_up(llvm, &Case { command: Command::default(), module: target.sample() }, settings.limits)?;
        }
        let corpus = Corpus::open(&settings.folder, llvm.major_version())?;
        let baseline = settings.baseline.as_ref().map(|it| it.load().map(|it| Baseline::new(&it))).transpose()?;
        Ok(Hunt {
            oracle: Oracle::with_worker(Worker::with_breakpoints(llvm, llvm.breakpoints()?), limits),
            supply: Supply::new(generator, settings, &corpus.neighbours()?)?,
            coverage: Coverage::new(llvm.counters()),
            corpus,
            triage: Triage::new(llvm, settings.limits, Findings::open(&settings.folder)?, baseline),
            backoff: Backoff::default(),
            pipeline: settings.pipeline.clone(),
            checks: settings.checks,
            synced: None,
            upcoming: None,
            progress: Progress::default(),
        })
    }

    /// The text of a case, no longer than `max_bytes` unless no case is that short.
    pub fn next_input(&mut self, parent: &[u8], max_bytes: usize) -> Result<String> {
        const ATTEMPTS: usize = 20;
        if self.synced.is_none_or(|it| it.elapsed() > SYNC) {
            self.supply.arrivals.extend(self.corpus.arrivals()?);
            self.synced = Some(Instant::now());
        }
        let max_bytes = max_bytes.min(MAX_CASE_BYTES);
        if let Some(text) =
            self.supply.stored().and_then(|it| self.with_fixed_pipeline(it)).filter(|it| it.len() <= max_bytes)
        {
            return Ok(text);
        }
        let parent = str::from_utf8(parent).unwrap_or_default();
        for _ in 0..ATTEMPTS {
            let mut draft = self.supply.fresh(&mut self.oracle, parent)?;
            let command = &mut draft.lead.case.command;
            match &self.pipeline {
                Some(fixed) => command.pipeline = fixed.clone(),
                None => self.backoff.apply(&self.supply.generator.repertoire, &mut command.pipeline),
            }
            let text = command.heading() + &draft.ir;
            if !command.pipeline.steps.is_empty() && text.len() <= max_bytes {
                self.upcoming = Some(draft);
                return Ok(text);
            }
        }
        Ok(parent.into())
    }

    fn with_fixed_pipeline(&self, text: String) -> Option<String> {
        let Some(fixed) = &self.pipeline else { return Some(text) };
        let mut case: Case = text.parse().ok()?;
        case.command.pipeline = fixed.clone();
        Some(case.to_string())
    }

    pub fn run(&mut self, text: &str) -> Result<()> {
        // libFuzzer starts with inputs of its own.
        let Some(Ok(command)) = commands_in(text).next() else { return Ok(()) };
        let job = Job { coverage: true, ..Job::new(text.as_bytes(), &command, self.oracle.limits) };
        let started = Instant::now();
        self.oracle.effort = self.checks.effort(Effort::QUICK);
        let verdict = self.oracle.judge_job(&job)?;
        self.oracle.effort = None;
        let (ended, before) = (Instant::now(), self.progress);
        let mut penalty = Duration::ZERO;
        self.progress.runs += 1;
        match verdict {
            Verdict::Clean(_) => {
                self.backoff.credit(&self.supply.generator.repertoire, &command.pipeline, ended - started);
                self.keep_if_new(text)?;
            }
            Verdict::Rejected(rejection) => {
                tracing::trace!("{rejection}");
                self.progress.rejected += 1;
            }
            Verdict::Excused(reason, _) => {
                tracing::trace!("not a bug: {reason}");
                penalty = RESTART;
            }
            Verdict::Failed(failure) => {
                penalty = RESTART;
                self.on_failure(text, &command, &failure, ended - started + penalty)?;
            }
        }
        if let Some(draft) = self.upcoming.take() {
            let (time, edges) = (draft.cost + (ended - started) + penalty, self.progress.edges - before.edges);
            self.supply.frontier.record(&draft.lead, draft.followed, time, edges);
            if let Some(source) = draft.source {
                tracing::trace!("{source:?} added {edges} edges in {} µs", time.as_micros());
                self.supply.sources.record(source, time, edges, self.progress.findings > before.findings);
            }
            self.supply.last = Some(draft).filter(|_| penalty.is_zero() && self.progress.rejected == before.rejected);
        }
        Ok(())
    }

    fn keep_if_new(&mut self, text: &str) -> Result<()> {
        let new = self.coverage.record(self.oracle.worker())?;
        if std::mem::replace(&mut self.progress.edges, self.coverage.reached()) == self.coverage.reached() {
            return Ok(());
        }
        self.corpus.add(text, &new, self.coverage.last(), !self.oracle.worker().new_blocks().is_empty())
    }

    fn on_failure(&mut self, text: &str, command: &Command, failure: &Failure, cost: Duration) -> Result<()> {
        tracing::trace!("after {cost:.1?}: {}", failure.signature);
        if failure.pass.iter().any(|it| self.supply.generator.repertoire.leaves_out(it)) {
            return Ok(());
        }
        self.progress.failed += 1;
        failure.pass.iter().for_each(|class| self.backoff.charge(class, cost));
        if self.triage.consider(text, command, failure, self.oracle.limits)?.is_some() {
            self.progress.findings += 1;
            self.supply.suspects.extend(text.parse());
        }
        Ok(())
    }
}
