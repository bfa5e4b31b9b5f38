//! Sorts the failures that a reviewer meets into regressions and others, at the least cost for the old ones.

use std::sync::Arc;
use std::sync::atomic::Ordering;
use std::time::{Duration, Instant};

use anyhow::Result;
use rustc_hash::FxHashSet;

use super::plan::Plan;
use super::tally::SharedTally;
use super::watch::Probe;
use crate::campaign::without_heading;
use crate::case::{Command, Reproducer};
use crate::check::Failure;
use crate::exec::Invocation;
use crate::generate::Repertoire;
use crate::report;
use crate::search::Closeness;
use crate::store::Counts;
use crate::triage::{self, Blame, Innocence, PatchTriage};

/// The share of the time for failures with a signature that has been investigated in vain before.
const RETRIALS: f64 = 0.1;
const NOT_RETRIED: &str = "an earlier one with its signature was not the patch's, and there was no time for this one";

pub struct Failures<'a> {
    plan: &'a Plan,
    tally: &'a SharedTally,
    repertoire: Repertoire,
    pub probe: Probe,
    triage: PatchTriage,
    /// The ids of those signatures.
    acquitted: FxHashSet<String>,
    started: Instant,
    retrials: Duration,
}

impl<'a> Failures<'a> {
    pub fn new(plan: &'a Plan, tally: &'a SharedTally, repertoire: Repertoire) -> Result<Failures<'a>> {
        let options = triage::Options {
            folder: &plan.settings.folder,
            limits: plan.settings.limits,
            fuzzing_limits: plan.settings.fuzzing_limits(),
            baseline: plan.baseline.clone(),
            known: Default::default(),
            deadline: None,
            stopped: Arc::clone(&plan.stopped),
        };
        Ok(Failures {
            plan,
            tally,
            repertoire,
            probe: Probe::new(&plan.llvm, &plan.map)?,
            triage: PatchTriage::new(&plan.llvm, &options)?,
            acquitted: FxHashSet::default(),
            started: Instant::now(),
            retrials: Duration::ZERO,
        })
    }

    pub fn unconfirmed(&self) -> &Counts {
        self.triage.unconfirmed()
    }

    pub fn consider(&mut self, text: &str, command: &Command, failure: &Failure, closeness: Closeness) -> Result<()> {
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
            return self.triage.set_aside(NOT_RETRIED, &case, failure);
        }
        let started = Instant::now();
        match self.blame(&case, failure)? {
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
    fn plain_innocence(&self, case: &Reproducer, failure: &Failure, closeness: Closeness) -> Result<Option<Innocence>> {
        let is_untouched = closeness == Closeness::Near;
        if self.plan.baseline.is_none() {
            return Ok(is_untouched.then_some(Innocence::Untouched));
        }
        let is_known = self.tally.lock().other(failure).is_some();
        let is_old = (is_known && is_untouched && self.plan.map.is_complete())
            || self.triage.is_plainly_in_baseline(case, failure, self.plan.settings.fuzzing_limits())?;
        Ok(is_old.then_some(Innocence::InBaseline))
    }

    fn blame(&mut self, case: &Reproducer, failure: &Failure) -> Result<Blame> {
        let touches = &mut |case: &Reproducer, failure: &Failure| {
            let invocation =
                Invocation::new(case.module.as_bytes(), &case.command, self.plan.settings.fuzzing_limits());
            let (_, approach) = self.probe.run(&invocation, failure.effort_to_repeat())?;
            Ok(approach.closeness > Closeness::Near)
        };
        self.triage.blame(case, failure, touches)
    }
}
