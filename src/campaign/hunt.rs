//! One job's state, and the two steps of its loop: making the next input, and running an input.

use std::path::PathBuf;
use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::time::{Duration, Instant};

use anyhow::Result;

use super::audits::{Audit, Audits, CleanCase, without_heading};
use super::progress::Progress;
use super::settings::{MAX_CASE_BYTES, Settings};
use crate::case::{Command, Pipeline};
use crate::check::refinement::UNREAD_OUTPUT;
use crate::check::{Agreement, Checks, Effort, Failure, Judgement, Oracle, Verdict};
use crate::exec::{Coverage, Invocation, Llvm, Rejection, Worker};
use crate::generate::{Profile, Repertoire};
use crate::search::{
    self, Backoff, Candidate, Context, EdgeMap, Feedback, LeftStale, Novelty, Purpose, Reached, Search, SeedReport,
};
use crate::store::{Corpus, Entry};
use crate::target::Choice;
use crate::triage::{self, Disposition, Triage};

/// What a failure costs beyond its own run: the worker is replaced sooner.
const RESTART: Duration = Duration::from_millis(5);
/// How often the store is searched for other jobs' cases.
const SYNC: Duration = Duration::from_secs(20);

/// A job runs nothing but stored cases for this long. The rest of a large corpus then gets this share of the time.
const REPLAY_FIRST: Duration = Duration::from_secs(27);
const REPLAY_SHARE: f64 = 0.25;
/// How often the search is asked for a usable case before the caller gets none.
const ATTEMPTS: usize = 50;

/// A seed's own command may run a pass that the generator never would.
const LEFT_OUT: &str = "a hunt leaves the failing pass out, unless --focus names it";

/// Where an input has come from.
enum Source {
    Store(Entry),
    Search(Purpose),
}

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
    audits: Audits,
    /// Its worker has no breakpoints, which the printers would hit again in each run.
    auditor: Oracle,
    synced: Instant,
    started: Instant,
    /// How many stored cases have run, and the time that they have taken since the search has begun.
    pub replayed: u64,
    replaying: Duration,
    /// The input that we handed out last.
    upcoming: Option<(String, Source)>,
    novelty: Novelty,
    progress: Progress,
    /// The folders of the new findings that nobody has taken note of yet.
    pub found: Vec<PathBuf>,
}

impl Hunt {
    /// Setting `stopped` breaks off a reduction, whose case then waits for a later job.
    pub fn new(llvm: &Llvm, settings: &Settings, stopped: Arc<AtomicBool>) -> Result<Hunt> {
        llvm.engine().expect_many_runs()?;
        let corpus = Corpus::open(&settings.folder, llvm.tool(), llvm.major_version())?;
        let search_options = search::Options {
            seed: settings.seed,
            seeds: &settings.seeds,
            neighbours: &corpus.neighbours()?,
            seed_corpus: settings.seed_corpus,
            feedback: settings.feedback,
            focus: &settings.focus,
            has_fixed_passes: settings.pipeline.is_some(),
            checks: settings.checks,
            profile: settings.profile,
        };
        let search = llvm.target().search(llvm, &search_options)?;
        let triage_options = triage::Options {
            folder: &settings.folder,
            limits: settings.limits,
            fuzzing_limits: settings.fuzzing_limits(),
            baseline: settings.baseline.as_ref().map(Choice::load).transpose()?,
            known: settings.known.clone(),
            deadline: settings.deadline,
            stopped,
        };
        let worker = Worker::new(llvm).with_breakpoints(llvm.breakpoints()?).surviving_failures();
        let is_narrow = !settings.focus.is_empty() || settings.pipeline.is_some() || settings.profile != Profile::All;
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
            audits: Audits::new(settings.checks, is_narrow, settings.seed),
            auditor: Oracle::new(llvm, settings.fuzzing_limits()).surviving_failures(),
            synced: Instant::now(),
            started: Instant::now(),
            replayed: 0,
            replaying: Duration::ZERO,
            upcoming: None,
            novelty: Novelty::default(),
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
        if let Some(folder) = self.triage.catch_up()? {
            self.note(folder);
        }
        Ok(())
    }

    fn note(&mut self, finding: PathBuf) {
        self.progress.findings += 1;
        self.found.push(finding);
    }

    /// The text of a case that is no longer than `max_bytes`, unless the search keeps making none.
    pub fn next_input(&mut self, max_bytes: usize) -> Result<Option<String>> {
        if self.synced.elapsed() > SYNC {
            if let Some(corpus) = &mut self.corpus {
                corpus.look_for_arrivals()?;
            }
            self.triage.look_for_pending()?;
            self.synced = Instant::now();
        }
        let max_bytes = max_bytes.min(MAX_CASE_BYTES);
        if self.replaying <= self.time_of_search().mul_f64(REPLAY_SHARE)
            && let Some(entry) = self.corpus.as_mut().and_then(Corpus::next)
            && let Some(text) = self.with_allowed_command(&entry.text).filter(|text| text.len() <= max_bytes)
        {
            self.upcoming = Some((text.clone(), Source::Store(entry)));
            return Ok(Some(text));
        }
        let fix = |command: &mut Command| {
            self.repertoire.restrict(command);
            match &self.pipeline {
                Some(fixed) => command.pipeline = fixed.clone(),
                None => self.backoff.apply(&self.repertoire, &mut command.pipeline),
            }
        };
        let context = &mut Context { oracle: &mut self.oracle, edges: &self.edges, fix: &fix, max_bytes };
        for _ in 0..ATTEMPTS {
            if let Some(Candidate { text, purpose }) = self.search.next(context)? {
                self.upcoming = Some((text.clone(), Source::Search(purpose)));
                return Ok(Some(text));
            }
        }
        Ok(None)
    }

    /// It is zero while only stored cases run.
    fn time_of_search(&self) -> Duration {
        self.started.elapsed().saturating_sub(REPLAY_FIRST)
    }

    /// A stored case, with as much of its command as this hunt's profile and its fixed pipeline leave.
    fn with_allowed_command(&self, text: &str) -> Option<String> {
        let stored = Command::first_in(text, self.oracle.llvm().tool())?;
        let mut command = stored.clone();
        self.repertoire.restrict(&mut command);
        if let Some(fixed) = &self.pipeline {
            command.pipeline = fixed.clone();
        }
        if command == stored {
            return Some(text.into());
        }
        (!command.pipeline.steps.is_empty()).then(|| command.heading() + &without_heading(text))
    }

    /// Returns the rare edges that the case has reached.
    pub fn run(&mut self, text: &str) -> Result<Reached> {
        // libFuzzer has inputs of its own.
        let source = self.upcoming.take_if(|(upcoming, _)| upcoming == text).map(|(_, source)| source);
        let Some(command) = Command::first_in(text, self.oracle.llvm().tool()) else { return Ok(Reached::default()) };
        let purpose = match &source {
            Some(Source::Search(purpose)) => *purpose,
            Some(Source::Store(entry)) if entry.is_skimmed => Purpose::SKIMMING,
            _ => Purpose::default(),
        };
        let started = Instant::now();
        let Judgement { verdict, agreement, coverage, log } = self.judge(text, &command, purpose)?;
        let mut feedback = Feedback {
            is_candidate: matches!(source, Some(Source::Search(_))),
            time: started.elapsed(),
            is_conclusive: agreement.as_ref().is_some_and(Agreement::is_conclusive),
            ..Feedback::default()
        };
        self.count_run(agreement.as_ref());
        let stored = if let Some(Source::Store(entry)) = source { Some(entry) } else { None };
        if stored.is_some() {
            self.replayed += 1;
            // What runs before the search has begun is not counted.
            self.replaying += feedback.time.min(self.time_of_search());
        }
        match verdict {
            Verdict::Clean(output) => {
                self.backoff.credit(&self.repertoire, &command.pipeline, feedback.time);
                feedback.is_clean = true;
                feedback.has_reached_target = purpose.target.is_some_and(|edge| self.edges.is_in(&coverage, edge));
                feedback.reached = self.edges.record(&coverage);
                self.oracle.worker().put_back(&self.edges.rare_breakpoints(&feedback.reached))?;
                self.keep_if_new(text, &coverage, &feedback.reached, stored)?;
                let may_run = if self.checks.miscompiles { feedback.is_conclusive } else { purpose.is_compared };
                if !purpose.is_skimmed {
                    self.audit(text, &command, &log, may_run.then_some(&output))?;
                }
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
                feedback.novelty = self.on_failure(text, &command, &failure, feedback.time)?;
                feedback.failed_pass = failure.pass;
            }
        }
        // Skimming earns the audits no time, which they would all spend as soon as it ends.
        if !purpose.is_skimmed {
            self.audits.note_ordinary_run(feedback.time, feedback.novelty);
        }
        self.search.learn(text, &feedback);
        Ok(feedback.reached)
    }

    fn judge(&mut self, text: &str, command: &Command, purpose: Purpose) -> Result<Judgement> {
        // The target's breakpoint may be gone.
        let target = purpose.target.and_then(|edge| self.edges.position(edge));
        self.oracle.worker().put_back(target.as_slice())?;
        let log = !purpose.is_skimmed && self.audits.wants_log(command);
        let invocation =
            Invocation { coverage: true, log, ..Invocation::new(text.as_bytes(), command, self.oracle.limits) };
        let effort = if purpose.is_compared && self.checks.miscompiles && !command.generates_code() {
            Effort::QUICK.on(Checks::MISCOMPILE)
        } else {
            None
        };
        self.oracle.judge_with_effort(&invocation, effort)
    }

    /// Has the checks of analyses look at a clean case, as far as they have time left. `output` is its result,
    /// if the interpreter is likely to run it to its end.
    fn audit(&mut self, text: &str, command: &Command, log: &str, output: Option<&str>) -> Result<()> {
        let case = CleanCase { text, command, log, output };
        for audit in Audit::BOTH {
            let Some(examined) = self.audits.examine(audit, &mut self.auditor, &self.repertoire, &case)? else {
                continue;
            };
            let mut novelty = 0.0;
            if let Some((shown, failure)) = &examined.failure {
                // A pass that is often stale still runs well, so it is not backed off from.
                let text = shown.to_string();
                novelty = self.on_failure(&text, &shown.command, failure, Duration::ZERO)?;
                if let Some(fault) = LeftStale::of(failure) {
                    self.search.learn_of_stale(&text, &fault);
                }
            }
            self.audits.note(audit, examined.time, novelty);
        }
        Ok(())
    }

    pub fn edges(&self) -> &EdgeMap {
        &self.edges
    }

    fn count_run(&mut self, agreement: Option<&Agreement>) {
        self.progress.runs += 1;
        if let Some(agreement) = agreement {
            self.progress.compared += 1;
            self.progress.conclusive += u64::from(agreement.is_conclusive());
            self.progress.unread += u64::from(agreement.reason() == Some(UNREAD_OUTPUT));
        }
    }

    /// Stores a case that adds coverage, and prunes a `stored` one that doesn't.
    fn keep_if_new(&mut self, text: &str, coverage: &Coverage, reached: &Reached, stored: Option<Entry>) -> Result<()> {
        self.progress.edges = self.edges.reached();
        // Without guidance, no case adds anything.
        let is_guided = self.edges.reached() > 0;
        let Some(corpus) = &mut self.corpus else { return Ok(()) };
        let unchanged = stored.filter(|entry| entry.text == text);
        if reached.new.is_empty() {
            if let Some(entry) = unchanged
                && is_guided
            {
                corpus.prune(entry);
            }
        } else if !unchanged.is_some_and(|entry| entry.is_skimmed) {
            let counters = reached.new.iter().filter(|&&edge| self.edges.position(edge).is_none());
            let counters: Vec<usize> = counters.map(|edge| edge.index()).collect();
            corpus.add(text, &counters, coverage.each_edge(), counters.len() < reached.new.len())?;
        }
        Ok(())
    }

    /// Returns its novelty.
    fn on_failure(&mut self, text: &str, command: &Command, failure: &Failure, cost: Duration) -> Result<f64> {
        tracing::trace!("after {cost:.1?}: {}", failure.signature);
        let class = failure.pass.as_deref();
        if class.is_some_and(|class| self.repertoire.leaves_out(class)) {
            self.triage.set_aside(LEFT_OUT, text, Some(failure))?;
            return Ok(0.0);
        }
        self.progress.failed += 1;
        let disposition = self.triage.consider(text, command, failure)?;
        let is_standard = class.is_none_or(|class| self.repertoire.is_standard_class(class));
        // One pass that breaks the IR gives each later pass a new signature, which is worth nothing.
        let novelty = match disposition {
            Disposition::NothingNew => 0.0,
            _ => self.novelty.rate(&failure.signature, is_standard),
        };
        if let Some(class) = class {
            self.backoff.charge(class, cost, novelty > 0.0);
        }
        if let Disposition::Found(folder) = disposition {
            self.note(folder);
        }
        Ok(novelty)
    }
}
