//! One core of a review. It runs each case of its search, and looks harder the closer that comes to the patch.

use std::sync::atomic::Ordering;
use std::time::{Duration, Instant};

use anyhow::Result;

use super::contrast::{Contrast, contrast};
use super::failures::Failures;
use super::plan::Plan;
use super::tally::SharedTally;
use super::watch::Watch;
use crate::campaign::{Audit, Audits, CleanCase, MAX_CASE_BYTES};
use crate::case::Command;
use crate::check::{Checks, Effort, Failure, Judgement, Oracle, Verdict};
use crate::exec::{Invocation, Limits, Worker};
use crate::generate::Repertoire;
use crate::search::{self, Backoff, Candidate, Closeness, Context, EdgeMap, Feedback, Purpose, Search};
use crate::store::{Corpus, add_counts};

/// A whole test gets this many times the time of a case.
const PROBE_TIME: u32 = 10;
/// The share of the time for a closer look at results that differ from the baseline's.
const SECOND_LOOKS: f64 = 0.2;

pub struct Reviewer<'a> {
    plan: &'a Plan,
    tally: &'a SharedTally,
    search: Box<dyn Search>,
    repertoire: Repertoire,
    oracle: Oracle,
    watch: Watch,
    edges: EdgeMap,
    /// It only prints results.
    baseline: Option<Oracle>,
    audits: Audits,
    auditor: Oracle,
    backoff: Backoff,
    failures: Failures<'a>,
    started: Instant,
    second_looks: Duration,
}

impl<'a> Reviewer<'a> {
    pub fn new(plan: &'a Plan, tally: &'a SharedTally, index: usize) -> Result<Reviewer<'a>> {
        let Plan { llvm, settings, map, .. } = plan;
        let seed = xxhash_rust::xxh3::xxh3_64_with_seed(&index.to_le_bytes(), settings.seed);
        let corpus = Corpus::folder(&settings.folder, llvm.tool(), llvm.major_version());
        let search_options = search::Options {
            has_fixed_passes: false,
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
        let worker = Worker::new(llvm).with_breakpoints(llvm.breakpoints_watching(&map.blocks)?).surviving_failures();
        let probe_limits = Limits { time: limits.time * PROBE_TIME, ..limits };
        Ok(Reviewer {
            plan,
            tally,
            repertoire: search.repertoire().clone(),
            failures: Failures::new(plan, tally, search.repertoire().clone())?,
            search,
            watch: Watch::new(map, worker.breakpoints()),
            oracle: Oracle::with_worker(worker, limits),
            edges: EdgeMap::new(llvm.counters()),
            baseline: plan.baseline.as_ref().map(|baseline| Oracle::new(baseline, probe_limits).surviving_failures()),
            audits: Audits::new(settings.checks, true, seed),
            auditor: Oracle::new(llvm, limits).surviving_failures(),
            backoff: Backoff::default(),
            started: Instant::now(),
            second_looks: Duration::ZERO,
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
            self.tally.lock().count(&text, &feedback.approach, feedback.is_conclusive);
            self.search.learn(&text, &feedback);
        }
        add_counts(&mut self.tally.lock().unconfirmed, self.failures.unconfirmed());
        Ok(())
    }

    fn run_test(&mut self, text: &str, command: &Command) -> Result<Feedback> {
        let limits = Limits { time: self.oracle.limits.time * PROBE_TIME, ..self.oracle.limits };
        let (verdict, mut approach) =
            self.failures.probe.run(&Invocation::new(text.as_bytes(), command, limits), None)?;
        match verdict {
            Verdict::Clean(output) if approach.closeness == Closeness::Reaches => {
                approach.closeness = self.contrast(text, command, &output)?;
            }
            // A large test may only be slow.
            Verdict::Failed(failure) if !failure.signature.kind.is_runaway() => {
                self.failures.consider(text, command, &failure, approach.closeness)?;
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
                (_, feedback.approach) = self.failures.probe.run(&plain, None)?;
                self.failures.consider(text, command, &failure, feedback.approach.closeness)?;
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
            feedback.approach.closeness = self.contrast(text, command, &output)?;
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
    fn contrast(&mut self, text: &str, command: &Command, output: &str) -> Result<Closeness> {
        let Some(baseline) = &mut self.baseline else { return Ok(Closeness::Reaches) };
        let is_known = |kind: &str| self.tally.lock().differences.contains_key(kind);
        match contrast(baseline, &mut self.auditor, text, command, output, is_known)? {
            Contrast::NoneSeen => return Ok(Closeness::Reaches),
            Contrast::OtherResult { kind } => self.tally.lock().add_difference(kind, text),
            Contrast::BaselineCrashes => self.tally.lock().fixed += 1,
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
                Some(shown) => self.failures.consider(&shown.to_string(), &shown.command, &failure, closeness)?,
                None => self.failures.consider(text, invocation.command, &failure, closeness)?,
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
                self.failures.consider(&shown.to_string(), &shown.command, failure, Closeness::Reaches)?;
            }
            self.audits.note(audit, examined.time, 0.0);
        }
        Ok(())
    }
}
