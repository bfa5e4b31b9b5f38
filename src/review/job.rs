//! One job of a review. It runs each case of its search, and looks harder the closer that comes to the patch.

use std::sync::Arc;
use std::sync::atomic::Ordering;
use std::time::{Duration, Instant};

use anyhow::Result;
use rustc_hash::FxHashSet;

use super::differences;
use super::plan::Plan;
use super::tally::SharedTally;
use super::watch::{Probe, Watch};
use crate::campaign::{Audit, Audits, CleanCase, MAX_CASE_BYTES, without_heading};
use crate::case::{Command, Reproducer};
use crate::check::{Checks, Effort, Failure, Judgement, Kind, Oracle, Verdict};
use crate::exec::{Invocation, Limits, Worker};
use crate::generate::Repertoire;
use crate::report;
use crate::search::{self, Backoff, Candidate, Closeness, Context, EdgeMap, Feedback, Purpose, Search};
use crate::store::{Corpus, add_counts};
use crate::triage::{self, Blame, Innocence, PatchTriage};

/// A whole test gets this many times the time of a case.
const PROBE_TIME: u32 = 10;
/// The share of the time for a closer look at results that differ from the baseline's.
const SECOND_LOOKS: f64 = 0.2;
/// The same for deciding about failures with a signature that has turned out not to be the patch's before.
const RETRIALS: f64 = 0.1;

pub struct Job<'a> {
    plan: &'a Plan,
    tally: &'a SharedTally,
    search: Box<dyn Search>,
    repertoire: Repertoire,
    oracle: Oracle,
    watch: Watch,
    edges: EdgeMap,
    probe: Probe,
    /// It only prints results.
    baseline: Option<Oracle>,
    audits: Audits,
    auditor: Oracle,
    backoff: Backoff,
    triage: PatchTriage,
    /// The ids of the failures that have been investigated in vain.
    acquitted: FxHashSet<String>,
    started: Instant,
    second_looks: Duration,
    retrials: Duration,
}

impl<'a> Job<'a> {
    pub fn new(plan: &'a Plan, tally: &'a SharedTally, index: usize) -> Result<Job<'a>> {
        let Plan { llvm, settings, map, .. } = plan;
        let seed = xxhash_rust::xxh3::xxh3_64_with_seed(&index.to_le_bytes(), settings.seed);
        let corpus = Corpus::folder(&settings.folder, llvm.tool(), llvm.major_version());
        let search_options = search::Options {
            seed,
            seeds: &settings.seeds,
            neighbours: &crate::files::entries(crate::files::folder_of(&corpus))?,
            seed_corpus: settings.seed_corpus,
            feedback: true,
            focus: &settings.focus,
            checks: settings.checks,
            profile: settings.profile,
        };
        let tests = plan.tests.iter().skip(index).step_by(plan.jobs).cloned().collect();
        let search = llvm.target().directed_search(llvm, &search_options, &map.aim, tests)?;
        let limits = settings.fuzzing_limits();
        let triage_options = triage::Options {
            folder: &settings.folder,
            limits: settings.limits,
            fuzzing_limits: limits,
            baseline: plan.baseline.clone(),
            known: Default::default(),
            deadline: None,
            stopped: Arc::clone(&plan.stopped),
        };
        let worker = Worker::new(llvm).with_breakpoints(llvm.breakpoints_watching(&map.blocks)?).surviving_failures();
        let probe_limits = Limits { time: limits.time * PROBE_TIME, ..limits };
        Ok(Job {
            plan,
            tally,
            repertoire: search.repertoire().clone(),
            search,
            watch: Watch::new(map, worker.breakpoints()),
            oracle: Oracle::with_worker(worker, limits),
            edges: EdgeMap::new(llvm.counters()),
            probe: Probe::new(llvm, map)?,
            baseline: plan.baseline.as_ref().map(|baseline| Oracle::new(baseline, probe_limits).surviving_failures()),
            audits: Audits::new(settings.checks, true, seed),
            auditor: Oracle::new(llvm, limits).surviving_failures(),
            backoff: Backoff::default(),
            triage: PatchTriage::new(llvm, &triage_options)?,
            acquitted: FxHashSet::default(),
            started: Instant::now(),
            second_looks: Duration::ZERO,
            retrials: Duration::ZERO,
        })
    }

    pub fn run(mut self) -> Result<()> {
        while !self.plan.stopped.load(Ordering::Relaxed) {
            let fix = |command: &mut Command| self.backoff.apply(&self.repertoire, &mut command.pipeline);
            let context =
                &mut Context { oracle: &mut self.auditor, edges: &self.edges, fix: &fix, max_bytes: MAX_CASE_BYTES };
            let Some(Candidate { text, purpose }) = self.search.next(context)? else { continue };
            let Some(command) = Command::first_in(&text, self.plan.llvm.tool()) else { continue };
            let feedback = if purpose.is_probe {
                self.run_test(&text, &command)?
            } else {
                self.run_case(&text, &command, purpose)?
            };
            self.tally.lock().count(&feedback.approach, feedback.is_conclusive);
            self.search.learn(&text, &feedback);
        }
        add_counts(&mut self.tally.lock().unconfirmed, self.triage.unconfirmed());
        Ok(())
    }

    fn run_test(&mut self, text: &str, command: &Command) -> Result<Feedback> {
        let limits = Limits { time: self.oracle.limits.time * PROBE_TIME, ..self.oracle.limits };
        let (verdict, mut approach) = self.probe.run(&Invocation::new(text.as_bytes(), command, limits), None)?;
        match verdict {
            Verdict::Clean(output) if approach.closeness == Closeness::Reaches => {
                approach.closeness = self.closeness_by_baseline(text, command, &output)?;
            }
            // A large test may only be slow.
            Verdict::Failed(failure) if !failure.signature.kind.is_runaway() => {
                self.on_failure(text, command, &failure, approach.closeness)?;
            }
            _ => {}
        }
        Ok(Feedback { approach, ..Feedback::default() })
    }

    fn run_case(&mut self, text: &str, command: &Command, purpose: Purpose) -> Result<Feedback> {
        let started = Instant::now();
        // The breakpoint that it is meant to reach may be gone.
        let targets = [
            purpose.target.and_then(|edge| self.edges.position(edge)),
            purpose.watched_block.and_then(|block| self.watch.position(block)),
        ];
        self.oracle.worker().put_back(&Vec::from_iter(targets.into_iter().flatten()))?;
        let plain = Invocation::new(text.as_bytes(), command, self.oracle.limits);
        let invocation = Invocation { print: true, coverage: true, log: self.audits.wants_log(command), ..plain };
        let Judgement { verdict, coverage, log, .. } = self.oracle.judge_invocation(&invocation)?;
        let mut feedback = Feedback { is_candidate: true, time: started.elapsed(), ..Feedback::default() };
        let output = match verdict {
            Verdict::Clean(output) => output,
            Verdict::Failed(failure) => {
                // A run that fails brings no coverage.
                (_, feedback.approach) = self.probe.run(&plain, None)?;
                self.on_failure(text, command, &failure, feedback.approach.closeness)?;
                self.back_off_from(&failure, 2 * feedback.time)?;
                return Ok(feedback);
            }
            _ => return Ok(feedback),
        };
        self.backoff.credit(&self.repertoire, &command.pipeline, feedback.time);
        feedback.is_clean = true;
        feedback.has_reached_target = purpose.target.is_some_and(|edge| self.edges.is_in(&coverage, edge));
        feedback.reached = self.edges.record(&coverage);
        feedback.approach = self.watch.approach(&coverage.hit_blocks);
        self.oracle.worker().put_back(&self.edges.rare_breakpoints(&feedback.reached))?;
        self.oracle.worker().put_back(&self.watch.due_breakpoints(&feedback.approach))?;
        if feedback.approach.closeness == Closeness::Reaches {
            feedback.approach.closeness = self.closeness_by_baseline(text, command, &output)?;
            feedback.is_conclusive = self.compare(text, &plain, &output, feedback.approach.closeness)?;
            feedback.time = started.elapsed();
            self.audits.note_ordinary_run(feedback.time, 0.0);
            self.audit(&CleanCase { text, command, log: &log, output: feedback.is_conclusive.then_some(&output) })?;
        }
        Ok(feedback)
    }

    /// The patch's own passes are all that there is to run, so only a runaway makes one of them sit out.
    fn back_off_from(&mut self, failure: &Failure, cost: Duration) -> Result<()> {
        let Some(class) = &failure.pass else { return Ok(()) };
        let pass = self.plan.llvm.catalogue()?.by_class(class);
        let is_in_focus = pass.is_some_and(|pass| self.repertoire.focus().contains(&pass.name));
        if !is_in_focus || failure.signature.kind.is_runaway() {
            self.backoff.charge(class, cost, false);
        }
        Ok(())
    }

    /// For a case that has reached the patch, and left this output.
    fn closeness_by_baseline(&mut self, text: &str, command: &Command, output: &str) -> Result<Closeness> {
        let Some(baseline) = &mut self.baseline else { return Ok(Closeness::Reaches) };
        match baseline.optimize(text, command)? {
            Verdict::Clean(old) if old != output => {
                let kind = differences::kind(&old, output);
                // A pass that goes by addresses differs from itself, mostly in the order of its result.
                if kind.is_empty() || !self.tally.lock().differences.contains_key(&kind) {
                    let repeats = |oracle: &mut Oracle, expected: &str| {
                        anyhow::Ok(
                            matches!(oracle.optimize(text, command)?, Verdict::Clean(again) if again == expected),
                        )
                    };
                    if !repeats(baseline, &old)? || !repeats(&mut self.auditor, output)? {
                        return Ok(Closeness::Reaches);
                    }
                }
                self.tally.lock().add_difference(kind, text);
            }
            Verdict::Failed(failure) if !failure.signature.kind.is_runaway() => self.tally.lock().fixed += 1,
            _ => return Ok(Closeness::Reaches),
        }
        Ok(Closeness::Differs)
    }

    /// Looks for a miscompile. If it would be a new one, all checks look again as far as there is time. Tells whether
    /// the comparison was conclusive.
    fn compare(&mut self, text: &str, invocation: &Invocation, output: &str, closeness: Closeness) -> Result<bool> {
        let checks = self.plan.settings.checks;
        let quick = Effort::QUICK.on(Checks { miscompiles: checks.miscompiles, ..Checks::CRASH });
        let Judgement { mut verdict, agreement, .. } = self.auditor.judge_output(invocation, output, quick)?;
        let is_conclusive = agreement.is_some_and(|agreement| agreement.is_conclusive());
        let is_suspect = closeness == Closeness::Differs || (self.baseline.is_none() && is_conclusive);
        let has_time = self.second_looks < self.started.elapsed().mul_f64(SECOND_LOOKS);
        if is_suspect && has_time && matches!(verdict, Verdict::Clean(_)) {
            let started = Instant::now();
            verdict = self.auditor.judge_output(invocation, output, Effort::QUICK.to_repeat().on(checks))?.verdict;
            self.second_looks += started.elapsed();
        }
        if let Verdict::Failed(failure) = verdict {
            match failure.evidence.as_ref().and_then(|evidence| evidence.case.as_ref()) {
                Some(shown) => self.on_failure(&shown.to_string(), &shown.command, &failure, closeness)?,
                None => self.on_failure(text, invocation.command, &failure, closeness)?,
            }
        }
        Ok(is_conclusive)
    }

    fn audit(&mut self, case: &CleanCase) -> Result<()> {
        for audit in Audit::BOTH {
            let Some(examined) = self.audits.examine(audit, &mut self.auditor, &self.repertoire, case)? else {
                continue;
            };
            if let Some((shown, failure)) = &examined.failure {
                self.on_failure(&shown.to_string(), &shown.command, failure, Closeness::Reaches)?;
            }
            self.audits.note(audit, examined.time, 0.0);
        }
        Ok(())
    }

    fn on_failure(&mut self, text: &str, command: &Command, failure: &Failure, closeness: Closeness) -> Result<()> {
        let id = failure.signature.id();
        // A test's own command may run a pass on IR that breaks its rules.
        let is_left_out = failure.pass.as_deref().is_some_and(|class| self.repertoire.leaves_out(class));
        if is_left_out || self.tally.lock().is_regression(&id) {
            return Ok(());
        }
        let case = Reproducer { command: command.clone(), module: without_heading(text) };
        if let Some(innocence) = self.plain_innocence(&case, failure, closeness)? {
            self.tally.lock().add_other(failure, innocence, text.into());
            return Ok(());
        }
        let is_retrial = self.acquitted.contains(&id);
        if is_retrial && self.retrials > self.started.elapsed().mul_f64(RETRIALS) {
            return Ok(());
        }
        let started = Instant::now();
        let touches = &mut |case: &Reproducer, failure: &Failure| {
            let invocation = Invocation::new(case.module.as_bytes(), &case.command, self.oracle.limits);
            let (_, approach) = self.probe.run(&invocation, failure.effort_to_repeat())?;
            Ok(approach.closeness > Closeness::Near)
        };
        match self.triage.blame(&case, failure, touches)? {
            Blame::Patch(finding) => {
                let message = format!("found {}: {}", finding.folder.display(), report::title(&finding.record.failure));
                if self.tally.lock().add_regression(*finding, id) {
                    tracing::info!("{message}");
                }
                self.plan.stopped.fetch_or(self.plan.fails_fast, Ordering::Relaxed);
                return Ok(());
            }
            Blame::Other(innocence) => self.tally.lock().add_other(failure, innocence, text.into()),
            Blame::Nobody => {}
        }
        tracing::debug!("spent {:.2?} on {}, which is not the patch's", started.elapsed(), failure.signature);
        self.acquitted.insert(id);
        if is_retrial || failure.signature.kind.is_runaway() {
            self.retrials += started.elapsed();
        }
        Ok(())
    }

    /// Most failures are old ones, which one run tells at the most.
    fn plain_innocence(
        &mut self,
        case: &Reproducer,
        failure: &Failure,
        closeness: Closeness,
    ) -> Result<Option<Innocence>> {
        let is_untouched = closeness == Closeness::Near;
        if self.baseline.is_none() {
            return Ok(is_untouched.then_some(Innocence::Untouched));
        }
        let is_known = self.tally.lock().other(failure).is_some();
        let has_baselines_result = failure.signature.kind == Kind::Miscompile && closeness == Closeness::Reaches;
        let is_surely_old = has_baselines_result || (is_untouched && self.plan.map.is_complete());
        let is_old =
            (is_known && is_surely_old) || self.triage.is_plainly_in_baseline(case, failure, self.oracle.limits)?;
        Ok(is_old.then_some(Innocence::InBaseline))
    }
}
