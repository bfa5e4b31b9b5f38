//! Decides whether a failure is the fault of the patch under review.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::SystemTime;

use anyhow::Result;
use serde::Serialize;

use super::baseline::{Baseline, is_failure};
use super::confirm::objection_to;
use super::investigation::{BASELINE_RUNS, FLAKY_WHEN_REDUCED, Investigator, Options, RESISTS_REDUCTION};
use crate::case::{Command, Reproducer};
use crate::check::{Failure, Kind, Verdict};
use crate::exec::{Limits, Llvm};
use crate::reduce::{Guard, Reduced};
use crate::store::{Added, Counts, Finding};

/// Tells whether a case runs changed code, on its way to this failure.
pub type Touches<'a> = &'a mut dyn FnMut(&Reproducer, &Failure) -> Result<bool>;

pub enum Blame {
    /// Its folder is that of the campaign's finding with this id, which may hold another case.
    Patch(Box<Finding>),
    Other(Innocence),
    /// It is no failure after all.
    Nobody,
}

/// Why a failure is not the patch's.
#[derive(Clone, Copy, PartialEq, Serialize, strum::Display)]
#[serde(rename_all = "kebab-case")]
pub enum Innocence {
    #[strum(to_string = "the baseline fails too")]
    InBaseline,
    #[strum(to_string = "the baseline fails too, once the case is reduced")]
    ReducedInBaseline,
    #[strum(to_string = "it fails without running changed code")]
    Untouched,
}

pub struct PatchTriage {
    investigator: Investigator,
    /// A reduction asks it too.
    baseline: Option<Arc<Mutex<Baseline>>>,
}

impl PatchTriage {
    pub fn new(llvm: &Llvm, options: &Options) -> Result<PatchTriage> {
        let baseline = options.baseline.as_ref().map(|llvm| Arc::new(Mutex::new(Baseline::new(llvm))));
        Ok(PatchTriage { investigator: Investigator::new(llvm, options)?, baseline })
    }

    /// The failures that did not repeat.
    pub fn unconfirmed(&self) -> &Counts {
        self.investigator.unconfirmed.counts()
    }

    pub fn set_aside(&mut self, reason: &str, case: &Reproducer, failure: &Failure) -> Result<()> {
        self.investigator.set_aside(reason, &case.to_string(), Some(failure))
    }

    /// A first look at a case that has failed under `limits`. Without a baseline the answer is no.
    pub fn is_plainly_in_baseline(&self, case: &Reproducer, failure: &Failure, limits: Limits) -> Result<bool> {
        let Some(baseline) = &self.baseline else { return Ok(false) };
        Ok(is_failure(&lock(baseline).glance(&case.module, &case.command, failure, limits)?))
    }

    /// It comes to an answer even if the review has stopped, and then leaves the case as large as it is.
    pub fn blame(&mut self, case: &Reproducer, seen: &Failure, touches: Touches) -> Result<Blame> {
        let found = SystemTime::now();
        let limits = self.investigator.limits;
        let Some((command, failure)) = self.investigator.true_failure(&case.module, &case.command, seen, limits)?
        else {
            return Ok(Blame::Nobody);
        };
        let case = Reproducer { command, module: case.module.clone() };
        let original = Reduced { case, failure, stale_analysis: None };
        if let Some(innocence) = self.innocence(&original, touches)? {
            return Ok(Blame::Other(innocence));
        }
        let (mut reduced, mut is_finished) = self.reduce(&original, None)?;
        if let Some(innocence) = self.innocence(&reduced, touches)? {
            let Some(own) = self.reduce_within_patch(&original, touches)? else {
                let is_in_baseline = innocence == Innocence::InBaseline;
                return Ok(Blame::Other(if is_in_baseline { Innocence::ReducedInBaseline } else { innocence }));
            };
            (reduced, is_finished) = own;
        }
        // Only a baseline that is quick can tell such a hang from a large case that is slow.
        if self.baseline.is_none() && reduced.failure.signature.kind == Kind::Hang && !is_finished {
            self.set_aside(RESISTS_REDUCTION, &reduced.case, &reduced.failure)?;
            return Ok(Blame::Nobody);
        }
        let llvm = &self.investigator.llvm;
        if objection_to(llvm, &reduced, limits)?.is_some() {
            if reduced.case == original.case || objection_to(llvm, &original, limits)?.is_some() {
                self.set_aside(FLAKY_WHEN_REDUCED, &reduced.case, &reduced.failure)?;
                return Ok(Blame::Nobody);
            }
            (reduced, is_finished) = (original.clone(), false);
        }
        let draft = self.investigator.draft(&original.case, &reduced, found, is_finished)?;
        let mut finding = draft.as_finding(Default::default())?;
        finding.folder = match self.investigator.findings.add(draft)? {
            Added::New(folder) | Added::Smaller(folder) => folder,
            Added::Known => self.investigator.stored(&reduced.failure.signature)?.unwrap_or_default(),
        };
        Ok(Blame::Patch(Box::new(finding)))
    }

    fn innocence(&self, Reduced { case, failure, .. }: &Reduced, touches: Touches) -> Result<Option<Innocence>> {
        let Some(baseline) = &self.baseline else {
            return Ok((!touches(case, failure)?).then_some(Innocence::Untouched));
        };
        let kind = failure.signature.kind;
        // Only a crash depends on addresses, and the others take long.
        let runs = if kind.is_runaway() || failure.effort_to_repeat().is_some() { 1 } else { BASELINE_RUNS };
        for _ in 0..runs {
            if lock(baseline).fails(&case.module, &case.command, kind, self.investigator.limits)? {
                return Ok(Some(Innocence::InBaseline));
            }
        }
        Ok(None)
    }

    /// Also tells whether the reduction has come to its end.
    fn reduce(&mut self, original: &Reduced, guard: Option<Guard>) -> Result<(Reduced, bool)> {
        let Reduced { case, failure, .. } = original;
        match self.investigator.subject(&case.module, case.command.clone(), failure) {
            Ok(subject) => self.investigator.reduce(&*subject, failure, self.investigator.limits, guard),
            Err(error) => {
                tracing::warn!("cannot reduce a case: {error:#}");
                Ok((original.clone(), false))
            }
        }
    }

    /// A reduction has ended in an old bug. Either the patched pass has only made the IR for that, or the reduction has
    /// slipped from one of its bugs to another. If so, one pass fails alone on a case that the baseline gets right.
    fn reduce_within_patch(&mut self, original: &Reduced, touches: Touches) -> Result<Option<(Reduced, bool)>> {
        let Some(baseline) = self.baseline.clone() else { return Ok(None) };
        let failure = original.failure.clone();
        let limits = self.investigator.limits;
        let passes_on_baseline = move |ir: &str, command: &Command| {
            Ok(matches!(lock(&baseline).glance(ir, command, &failure, limits)?, Verdict::Clean(_)))
        };
        if !passes_on_baseline(&original.case.module, &original.case.command)? {
            return Ok(None);
        }
        let (reduced, is_finished) = self.reduce(original, Some(Arc::new(passes_on_baseline)))?;
        let catalogue = self.investigator.llvm.catalogue()?;
        let passes = reduced.case.command.pipeline.passes();
        let transforms = passes.iter().filter(|pass| catalogue.info(pass).is_none_or(|info| info.is_transform()));
        let is_own = transforms.count() <= 1
            && touches(&reduced.case, &reduced.failure)?
            && self.innocence(&reduced, touches)?.is_none();
        Ok(is_own.then_some((reduced, is_finished)))
    }
}

fn lock(baseline: &Mutex<Baseline>) -> MutexGuard<'_, Baseline> {
    baseline.lock().unwrap_or_else(PoisonError::into_inner)
}
