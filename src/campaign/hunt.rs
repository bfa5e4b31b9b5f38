//! One job's state, and the two things that libFuzzer asks of it: the next input, and to run an input.

use std::path::PathBuf;
use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::time::{Duration, Instant};

use anyhow::Result;

use super::progress::Progress;
use super::settings::{MAX_CASE_BYTES, Settings};
use crate::case::{Command, Pipeline};
use crate::check::refinement::UNREAD_OUTPUT;
use crate::check::{Agreement, Checks, Effort, Failure, Judgement, Oracle, Verdict};
use crate::exec::{Coverage, Invocation, Llvm, Rejection, Worker};
use crate::generate::Repertoire;
use crate::search::{self, Backoff, EdgeMap, Feedback, Search, SeedReport};
use crate::store::{Corpus, Entry};
use crate::target::Choice;
use crate::triage::{self, Triage};

/// What a failure costs beyond its own run: the worker is replaced sooner.
const RESTART: Duration = Duration::from_millis(5);
/// How often the store is searched for other jobs' cases.
const SYNC: Duration = Duration::from_secs(20);

/// How often the search is asked for a usable case, before libFuzzer gets its own pick back.
const ATTEMPTS: usize = 20;

/// A seed's own command may run a pass that the generator never would.
const LEFT_OUT: &str = "a hunt leaves the failing pass out, unless --focus names it";

pub struct Hunt {
    oracle: Oracle,
    search: Box<dyn Search>,
    repertoire: Repertoire,
    edges: EdgeMap,
    corpus: Option<Corpus>,
    triage: Triage,
    backoff: Backoff,
    pipeline: Option<Pipeline>,
    checks: Checks,
    synced: Instant,
    /// The input that we handed out last, if it came from the store.
    stored: Option<Entry>,
    progress: Progress,
    /// The folders of the new findings that nobody has taken note of yet.
    pub found: Vec<PathBuf>,
}

impl Hunt {
    /// Setting `stopped` breaks off a reduction, whose case then waits for a later job.
    pub fn new(llvm: &Llvm, settings: &Settings, stopped: Arc<AtomicBool>) -> Result<Hunt> {
        let corpus = Corpus::open(&settings.folder, llvm.tool(), llvm.major_version())?;
        let search_options = search::Options {
            seed: settings.seed,
            seeds: &settings.seeds,
            neighbours: &corpus.neighbours()?,
            seed_corpus: settings.seed_corpus,
            feedback: settings.feedback,
            focus: &settings.focus,
            checks: settings.checks,
        };
        let search = llvm.target().search(llvm, &search_options)?;
        let triage_options = triage::Options {
            folder: &settings.folder,
            limits: settings.limits,
            fuzzing_limits: settings.fuzzing_limits(),
            baseline: settings.baseline.as_ref().map(Choice::load).transpose()?,
            deadline: settings.deadline,
            stopped,
        };
        let worker = Worker::new(llvm).with_breakpoints(llvm.breakpoints()?).surviving_failures();
        Ok(Hunt {
            oracle: Oracle::with_worker(worker, settings.fuzzing_limits()),
            repertoire: search.repertoire().clone(),
            search,
            edges: EdgeMap::new(llvm.counters()),
            corpus: settings.stored_corpus.then_some(corpus),
            triage: Triage::new(llvm, &triage_options)?,
            backoff: Backoff::default(),
            pipeline: settings.pipeline.clone(),
            checks: settings.checks,
            synced: Instant::now(),
            stored: None,
            progress: Progress::default(),
            found: Vec::new(),
        })
    }

    pub fn progress(&self) -> Progress {
        let unconfirmed = self.triage.unconfirmed().clone();
        Progress { reducing: self.triage.spent(), unconfirmed, ..self.progress.clone() }
    }

    /// Is it still running the cases that were stored when it started?
    pub fn is_resuming(&self) -> bool {
        self.corpus.as_ref().is_some_and(Corpus::has_backlog)
    }

    /// What has come of the seeds that were opened since the last call.
    pub(super) fn seed_reports(&mut self) -> Vec<SeedReport> {
        self.search.seed_reports()
    }

    /// Reduces one of the failures that wait, if there is time for that.
    pub fn catch_up(&mut self) -> Result<()> {
        let folder = self.triage.catch_up()?;
        self.note(folder);
        Ok(())
    }

    fn note(&mut self, finding: Option<PathBuf>) {
        if let Some(folder) = finding {
            self.progress.findings += 1;
            self.found.push(folder);
        }
    }

    /// The text of a case, no longer than `max_bytes` unless no case is that short.
    pub fn next_input(&mut self, parent: &[u8], max_bytes: usize) -> Result<String> {
        if self.synced.elapsed() > SYNC {
            if let Some(corpus) = &mut self.corpus {
                corpus.look_for_arrivals()?;
            }
            self.triage.look_for_pending()?;
            self.synced = Instant::now();
        }
        let max_bytes = max_bytes.min(MAX_CASE_BYTES);
        if let Some(entry) = self.corpus.as_mut().and_then(Corpus::next)
            && let Some(text) = self.with_fixed_pipeline(entry.text.clone()).filter(|text| text.len() <= max_bytes)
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
            if let Some(text) = self.search.next(&mut self.oracle, parent, &fix, max_bytes)? {
                return Ok(text);
            }
        }
        Ok(parent.into())
    }

    fn with_fixed_pipeline(&self, text: String) -> Option<String> {
        let Some(fixed) = &self.pipeline else { return Some(text) };
        let command = Command::first_in(&text, self.oracle.llvm().tool())?.with(fixed.clone());
        let module = text.split_inclusive('\n').skip_while(|line| line.contains("RUN:") || line.trim().is_empty());
        Some(command.heading() + &String::from_iter(module))
    }

    pub fn run(&mut self, text: &str) -> Result<()> {
        // libFuzzer starts with inputs of its own.
        let Some(command) = Command::first_in(text, self.oracle.llvm().tool()) else { return Ok(()) };
        let invocation =
            Invocation { coverage: true, ..Invocation::new(text.as_bytes(), &command, self.oracle.limits) };
        let started = Instant::now();
        let Judgement { verdict, agreement, coverage } =
            self.oracle.judge_with_effort(&invocation, self.checks.effort(Effort::QUICK))?;
        let mut feedback = Feedback { time: started.elapsed(), edges: 0, is_clean: false, is_finding: false };
        self.count_run(agreement.as_ref());
        match verdict {
            Verdict::Clean(_) => {
                self.backoff.credit(&self.repertoire, &command.pipeline, feedback.time);
                feedback.is_clean = true;
                feedback.edges = self.keep_if_new(text, &coverage)?;
            }
            Verdict::Rejected(rejection) => {
                tracing::trace!("{rejection}");
                self.progress.rejected += 1;
                self.progress.refused_flags += u64::from(matches!(rejection, Rejection::Flags(_)));
            }
            Verdict::Excused(reason, failure) => {
                feedback.time += RESTART;
                self.triage.set_aside(reason, text, failure.as_deref())?;
            }
            Verdict::Failed(failure) => {
                feedback.time += RESTART;
                feedback.is_finding = self.on_failure(text, &command, &failure, feedback.time)?;
            }
        }
        self.search.learn(text, feedback);
        Ok(())
    }

    fn count_run(&mut self, agreement: Option<&Agreement>) {
        self.progress.runs += 1;
        if let Some(agreement) = agreement {
            self.progress.compared += 1;
            self.progress.conclusive += u64::from(agreement.is_conclusive());
            self.progress.unread += u64::from(agreement.reason() == Some(UNREAD_OUTPUT));
        }
    }

    /// Stores a case that adds coverage, and prunes a stored one that doesn't. Returns how many edges it adds.
    fn keep_if_new(&mut self, text: &str, coverage: &Coverage) -> Result<usize> {
        let new_counters = self.edges.record(coverage);
        let added = self.edges.reached() - self.progress.edges;
        self.progress.edges = self.edges.reached();
        let stored = self.stored.take();
        // Without guidance, no case adds anything.
        let is_guided = self.edges.reached() > 0;
        if added > 0 {
            if let Some(corpus) = &mut self.corpus {
                corpus.add(text, &new_counters, coverage.each_edge(), !coverage.new_blocks.is_empty())?;
            }
        } else if let Some(entry) = stored
            && is_guided
            && entry.text == text
        {
            entry.prune();
        }
        Ok(added)
    }

    /// Tells whether it has led to a new finding.
    fn on_failure(&mut self, text: &str, command: &Command, failure: &Failure, cost: Duration) -> Result<bool> {
        tracing::trace!("after {cost:.1?}: {}", failure.signature);
        if let Some(class) = &failure.pass {
            if self.repertoire.leaves_out(class) {
                self.triage.set_aside(LEFT_OUT, text, Some(failure))?;
                return Ok(false);
            }
            self.backoff.charge(class, cost);
        }
        self.progress.failed += 1;
        let folder = self.triage.consider(text, command, failure)?;
        let is_finding = folder.is_some();
        self.note(folder);
        Ok(is_finding)
    }
}
