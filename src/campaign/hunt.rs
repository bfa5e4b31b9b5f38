//! One job's state, and the two things that libFuzzer asks of it: the next input, and to run an input.

use std::path::PathBuf;
use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::time::{Duration, Instant};

use anyhow::Result;

use super::backoff::Backoff;
use super::coverage::Coverage;
use super::progress::Progress;
use super::seed_tally::SeedReport;
use super::supply::{Supplier, Supply, Yield};
use super::triage::Triage;
use super::{MAX_CASE_BYTES, Settings};
use crate::case::{Case, Command, Pipeline};
use crate::generate::{Repertoire, mlir};
use crate::llvm::{Job, Llvm, Rejection, Worker};
use crate::oracle::{Agreement, Checks, Effort, Failure, Oracle, UNREAD_OUTPUT, Verdict};
use crate::reduce;
use crate::store::{Corpus, Entry};

/// What a failure costs beyond its own run: the worker is replaced sooner.
const RESTART: Duration = Duration::from_millis(5);
/// How often the store is searched for other jobs' cases.
const SYNC: Duration = Duration::from_secs(20);

pub struct Hunt {
    oracle: Oracle,
    supply: Box<dyn Supplier>,
    repertoire: Repertoire,
    coverage: Coverage,
    corpus: Option<Corpus>,
    triage: Triage,
    backoff: Backoff,
    pipeline: Option<Pipeline>,
    checks: Checks,
    synced: Instant,
    /// The input that we handed out last, if it came from the store.
    stored: Option<Entry>,
    pub progress: Progress,
    /// The folders of the new findings that nobody has taken note of yet.
    pub found: Vec<PathBuf>,
}

impl Hunt {
    /// Setting `stopped` breaks off a reduction, whose case then waits for a later job.
    pub fn new(llvm: &Llvm, settings: &Settings, stopped: Arc<AtomicBool>) -> Result<Hunt> {
        let corpus = Corpus::open(&settings.folder, llvm.tool(), llvm.major_version())?;
        let (supply, limits) = (supply(llvm, settings, &corpus.neighbours()?)?, settings.fuzzing_limits());
        Ok(Hunt {
            oracle: Oracle::with_worker(Worker::with_breakpoints(llvm, llvm.breakpoints()?), limits),
            repertoire: supply.repertoire().clone(),
            supply,
            coverage: Coverage::new(llvm.counters()),
            corpus: settings.stored_corpus.then_some(corpus),
            triage: Triage::new(llvm, settings, stopped)?,
            backoff: Backoff::default(),
            pipeline: settings.pipeline.clone(),
            checks: settings.checks,
            synced: Instant::now(),
            stored: None,
            progress: Progress::default(),
            found: Vec::new(),
        })
    }

    /// Is it still running the cases that were stored when it started?
    pub fn is_resuming(&self) -> bool {
        self.corpus.as_ref().is_some_and(Corpus::has_backlog)
    }

    /// What has come of the seeds that were opened since the last call.
    pub(super) fn seed_reports(&mut self) -> Vec<SeedReport> {
        self.supply.seed_reports()
    }

    /// Reduces one of the failures that wait, if there is time for that.
    pub fn catch_up(&mut self) -> Result<()> {
        let folder = self.triage.catch_up()?;
        self.note(folder);
        Ok(())
    }

    fn note(&mut self, finding: Option<PathBuf>) {
        self.progress.findings += usize::from(finding.is_some());
        self.progress.reducing = self.triage.spent();
        self.found.extend(finding);
    }

    /// The text of a case, no longer than `max_bytes` unless no case is that short.
    pub fn next_input(&mut self, parent: &[u8], max_bytes: usize) -> Result<String> {
        const ATTEMPTS: usize = 20;
        if self.synced.elapsed() > SYNC {
            self.corpus.iter_mut().try_for_each(Corpus::look_for_arrivals)?;
            self.triage.look_for_pending()?;
            self.synced = Instant::now();
        }
        let max_bytes = max_bytes.min(MAX_CASE_BYTES);
        if let Some(entry) = self.corpus.as_mut().and_then(Corpus::next)
            && let Some(text) = self.with_fixed_pipeline(entry.text.clone()).filter(|it| it.len() <= max_bytes)
        {
            self.stored = Some(entry);
            return Ok(text);
        }
        let parent = str::from_utf8(parent).unwrap_or_default();
        let fix = |command: &mut Command| match &self.pipeline {
            Some(fixed) => command.pipeline = fixed.clone(),
            None => self.backoff.apply(&self.repertoire, &mut command.pipeline),
        };
        for _ in 0..ATTEMPTS {
            if let Some(text) = self.supply.next(&mut self.oracle, parent, &fix, max_bytes)? {
                return Ok(text);
            }
        }
        Ok(parent.into())
    }

    fn with_fixed_pipeline(&self, text: String) -> Option<String> {
        let Some(fixed) = &self.pipeline else { return Some(text) };
        let command = Command::first_in(&text)?.with(fixed.clone());
        let module = text.split_inclusive('\n').skip_while(|it| it.contains("RUN:") || it.trim().is_empty());
        Some(command.heading() + &String::from_iter(module))
    }

    pub fn run(&mut self, text: &str) -> Result<()> {
        // libFuzzer starts with inputs of its own.
        let Some(command) = Command::first_in(text) else { return Ok(()) };
        let job = Job { coverage: true, ..Job::new(text.as_bytes(), &command, self.oracle.limits) };
        let started = Instant::now();
        self.oracle.effort = self.checks.effort(Effort::QUICK);
        let verdict = self.oracle.judge_job(&job)?;
        self.oracle.effort = None;
        let (ended, before) = (Instant::now(), self.progress);
        let mut penalty = Duration::ZERO;
        self.progress.runs += 1;
        self.progress.compared += u64::from(self.oracle.compared.is_some());
        self.progress.conclusive += u64::from(self.oracle.compared.as_ref().is_some_and(Agreement::is_conclusive));
        match verdict {
            Verdict::Clean(_) => {
                let is_unread = self.oracle.compared.as_ref().and_then(Agreement::reason) == Some(UNREAD_OUTPUT);
                self.progress.unread += u64::from(is_unread);
                self.backoff.credit(&self.repertoire, &command.pipeline, ended - started);
                self.keep_if_new(text)?;
            }
            Verdict::Rejected(rejection) => {
                tracing::trace!("{rejection}");
                self.progress.rejected += 1;
                self.progress.refused_flags += u64::from(matches!(rejection, Rejection::Flags(_)));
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
        let result = Yield {
            time: ended - started + penalty,
            edges: self.progress.edges - before.edges,
            is_clean: penalty.is_zero() && self.progress.rejected == before.rejected,
            is_finding: self.progress.findings > before.findings,
        };
        self.supply.learn(text, result);
        Ok(())
    }

    /// Stores a case that adds coverage, and prunes a stored one that doesn't.
    fn keep_if_new(&mut self, text: &str) -> Result<()> {
        let (new, stored) = (self.coverage.record(self.oracle.worker())?, self.stored.take());
        let reached = self.coverage.reached();
        if std::mem::replace(&mut self.progress.edges, reached) == reached {
            // Without guidance, no case adds anything.
            stored.into_iter().filter(|it| reached > 0 && it.text == text).for_each(Entry::prune);
            return Ok(());
        }
        let has_blocks = !self.oracle.worker().new_blocks().is_empty();
        self.corpus.iter_mut().try_for_each(|it| it.add(text, &new, self.coverage.last(), has_blocks))
    }

    fn on_failure(&mut self, text: &str, command: &Command, failure: &Failure, cost: Duration) -> Result<()> {
        tracing::trace!("after {cost:.1?}: {}", failure.signature);
        if failure.pass.iter().any(|it| self.repertoire.leaves_out(it)) {
            return Ok(());
        }
        self.progress.failed += 1;
        failure.pass.iter().for_each(|class| self.backoff.charge(class, cost));
        let folder = self.triage.consider(text, command, failure)?;
        self.note(folder);
        Ok(())
    }
}

fn supply(llvm: &Llvm, settings: &Settings, neighbours: &[PathBuf]) -> Result<Box<dyn Supplier>> {
    if llvm.tool().is_mlir() {
        return Ok(Box::new(Supply::new(
            mlir::Generator::new(llvm.catalogue()?, &settings.focus)?,
            settings,
            neighbours,
        )?));
    }
    let generator = settings.checks.generator(llvm, &settings.focus)?;
    for target in &generator.targets {
        reduce::warm_up(llvm, &Case { command: Command::default(), module: target.sample() }, settings.limits)?;
    }
    Ok(Box::new(Supply::new(generator, settings, neighbours)?))
}
