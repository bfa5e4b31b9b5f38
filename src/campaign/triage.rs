//! Takes a failure from the fuzzing loop to `crashes/`, if it is new and real.

use std::path::PathBuf;
use std::time::{Duration, Instant, SystemTime};

use anyhow::Result;
use rustc_hash::{FxHashMap, FxHashSet};

use super::baseline::Baseline;
use super::findings::Findings;
use crate::case::{Case, Command};
use crate::llvm::{Limits, Llvm};
use crate::oracle::{Failure, Kind, Oracle, Signature};
use crate::reduce;

/// The share of a job's time that may go to hangs and to running out of memory, which are slow to confirm.
const RUNAWAY_SHARE: f64 = 0.05;
/// The same for miscompiles, which have to be reduced before it is known whether they are new.
const MISCOMPILE_SHARE: f64 = 0.08;
/// What they may take before any share has built up.
const HEAD_START: Duration = Duration::from_secs(5);
/// A case that outlasts this is reduced as a hang. Only the result has to outlast the user's limit.
const LIKELY_HANG: Duration = Duration::from_secs(2);
/// After this a reduction returns what it has.
const REDUCTION: Duration = Duration::from_secs(30);
/// An endless loop shrinks quickly. A case that resists this long is only large and slow.
const REDUCTION_OF_A_HANG: Duration = Duration::from_secs(6);

const BASELINE_RUNS: usize = 8;

pub struct Triage {
    llvm: Llvm,
    limits: Limits,
    findings: Findings,
    baseline: Option<Baseline>,
    stored: FxHashSet<Signature>,
    /// How often each signature has come that isn't stored.
    hits: FxHashMap<Signature, u64>,
    started: Instant,
    spent_on_runaways: Duration,
    spent_on_miscompiles: Duration,
}

impl Triage {
    pub fn new(llvm: &Llvm, limits: Limits, findings: Findings, baseline: Option<Baseline>) -> Triage {
        let (stored, hits) = Default::default();
        Triage {
            llvm: llvm.clone(),
            limits,
            findings,
            baseline,
            stored,
            hits,
            started: Instant::now(),
            spent_on_runaways: Duration::ZERO,
            spent_on_miscompiles: Duration::ZERO,
        }
    }

    /// Returns the folder of the finding, if the failure, which came under `limits`, led to a new one.
    pub fn consider(
        &mut self,
        text: &str,
        command: &Command,
        failure: &Failure,
        limits: Limits,
    ) -> Result<Option<PathBuf>> {
        if self.is_over_budget(failure) || (has_final_signature(failure) && self.stored.contains(&failure.signature)) {
            return Ok(None);
        }
        if self.is_in_baseline(text, command, failure, limits)? {
            return Ok(None);
        }
        // What led to no finding the last time gets ever fewer tries.
        let hits = self.hits.entry(failure.signature.clone()).or_default();
        *hits += 1;
        if !hits.is_power_of_two() || (has_final_signature(failure) && self.is_stored(&failure.signature)?) {
            return Ok(None);
        }
        let start = Instant::now();
        let folder = self.investigate(text, command, failure)?;
        tracing::debug!("spent {:.2?} on {}", start.elapsed(), failure.signature);
        match failure.signature.kind {
            Kind::Miscompile => self.spent_on_miscompiles += start.elapsed(),
            _ if is_runaway(failure) => self.spent_on_runaways += start.elapsed(),
            _ => {}
        }
        Ok(folder)
    }

    fn is_over_budget(&self, failure: &Failure) -> bool {
        let share = |share| self.started.elapsed().mul_f64(share);
        match failure.signature.kind {
            Kind::Miscompile => self.spent_on_miscompiles > HEAD_START + share(MISCOMPILE_SHARE),
            _ => is_runaway(failure) && self.spent_on_runaways > share(RUNAWAY_SHARE),
        }
    }

    fn is_in_baseline(&mut self, ir: &str, command: &Command, failure: &Failure, limits: Limits) -> Result<bool> {
        self.baseline.as_mut().map_or(Ok(false), |it| it.fails(ir, command, failure.signature.kind, limits))
    }

    fn is_stored(&mut self, signature: &Signature) -> Result<bool> {
        let is_stored = self.stored.contains(signature) || self.findings.contains(signature)?;
        self.stored.extend(is_stored.then(|| signature.clone()));
        Ok(is_stored)
    }

    fn investigate(&mut self, text: &str, command: &Command, seen: &Failure) -> Result<Option<PathBuf>> {
        let found = SystemTime::now();
        let (mut command, mut oracle) = (command.clone(), Oracle::expecting(&self.llvm, self.limits, seen));
        if seen.signature.kind == Kind::Hang {
            // LLVM's checks of itself take cubic time, and that is no bug.
            command.flags.retain(|it| !it.starts_with("-verify-"));
            oracle.limits.time = LIKELY_HANG.min(self.limits.time);
        }
        let Some(mut failure) = oracle.judge(text, &command)?.failure() else { return Ok(None) };
        if !is_runaway(&failure) {
            // A pass that trips over broken IR is not the one to blame.
            let verifying = command.verifying_each();
            if let Some(earlier) =
                oracle.judge(text, &verifying)?.failure().filter(|it| it.signature.kind == Kind::BrokenIr)
            {
                (command, failure) = (verifying, earlier);
            }
        }
        self.reduce_and_store(text, &command, &failure, found)
    }

    fn reduce_and_store(
        &mut self,
        text: &str,
        command: &Command,
        failure: &Failure,
        found: SystemTime,
    ) -> Result<Option<PathBuf>> {
        if has_final_signature(failure) && self.is_stored(&failure.signature)? {
            return Ok(None);
        }
        let module = reduce::parse(&mut Oracle::new(&self.llvm, self.limits), text);
        let Ok(module) = module.inspect_err(|error| tracing::warn!("cannot reduce a case: {error:#}")) else {
            return Ok(None);
        };
        let case = Case { command: command.clone(), module };
        let is_hang = failure.signature.kind == Kind::Hang;
        let deadline = Some(Instant::now() + if is_hang { REDUCTION_OF_A_HANG } else { REDUCTION });
        let options = reduce::Options { limits: self.limits, deadline, ..Default::default() };
        let reduced = reduce::reduce(&self.llvm, &case, failure, &options)?;
        let failure = &reduced.failure;
        if (is_hang && options.should_stop()) || self.is_stored(&failure.signature)? {
            return Ok(None);
        }
        if let Err(reason) = reduce::confirm(&self.llvm, &reduced, self.limits) {
            tracing::debug!("dropped {}: {reason:#}\n{}", failure.signature, reduced.case);
            return Ok(None);
        }
        // A failure that depends on addresses can miss a run of the baseline.
        for _ in 0..if is_runaway(failure) { 1 } else { BASELINE_RUNS } {
            if self.is_in_baseline(&reduced.case.module.to_string(), &reduced.case.command, failure, self.limits)? {
                return Ok(None);
            }
        }
        self.stored.insert(failure.signature.clone());
        if failure.signature.is_aftermath() && self.has_known_cause(&reduced.case, &failure.signature)? {
            return Ok(None);
        }
        let folder = self.findings.add(&self.llvm, &case.to_string(), &reduced, found)?;
        folder.iter().for_each(|it| tracing::info!("found {}: {}", it.display(), failure.signature));
        Ok(folder)
    }

    /// If two tiny cases fail alike and one does so under the other's command too, they have one cause.
    fn has_known_cause(&self, case: &Case, signature: &Signature) -> Result<bool> {
        let mut oracle = Oracle::new(&self.llvm, self.limits);
        for (stored_signature, stored) in self.findings.alike(signature)? {
            for (ir, model, expected) in [(case, &stored, &stored_signature), (&stored, case, signature)] {
                let failure = oracle.judge(&ir.module.to_string(), &model.command)?.failure();
                if failure.is_some_and(|it| it.signature == *expected) {
                    tracing::debug!("dropped {signature}: it has the cause of {stored_signature}");
                    return Ok(true);
                }
            }
        }
        Ok(false)
    }
}

fn is_runaway(failure: &Failure) -> bool {
    matches!(failure.signature.kind, Kind::Hang | Kind::OutOfMemory)
}

/// A miscompile is signed by its reduced case.
fn has_final_signature(failure: &Failure) -> bool {
    failure.signature.kind != Kind::Miscompile
}
