//! Takes a failure from the fuzzing loop to `crashes/`, if it is new and real.

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant, SystemTime};

use anyhow::Result;
use rustc_hash::FxHashMap;

use super::Settings;
use super::baseline::Baseline;
use super::causes::has_known_cause;
use super::shares::{Chore, Shares};
use crate::case::Command;
use crate::llvm::{Limits, Llvm};
use crate::oracle::{Effort, Failure, Kind, Oracle, Signature, Verdict};
use crate::reduce::{self, Reduced, Subject};
use crate::report;
use crate::store::{Added, Build, Draft, Finding, Findings, Pending, Record};

/// A case that outlasts this is reduced as a hang. Only the result has to outlast the user's limit.
const LIKELY_HANG: Duration = Duration::from_secs(2);
/// After this a reduction returns what it has.
const REDUCTION: Duration = Duration::from_secs(30);
/// An endless loop shrinks quickly. A case that resists this long is only large and slow.
const REDUCTION_OF_A_HANG: Duration = Duration::from_secs(6);

const BASELINE_RUNS: usize = 8;

#[derive(Default)]
struct History {
    hits: u64,
    /// Whether the signature is stored, or has led to a finding under another one.
    is_known: bool,
}

pub struct Triage {
    llvm: Llvm,
    build: Build,
    /// The user's limits, and those under which failures are met.
    limits: Limits,
    fuzzing: Limits,
    findings: Findings,
    pending: Pending,
    /// The pending cases that this job has yet to take up.
    backlog: Vec<PathBuf>,
    baseline: Option<Baseline>,
    histories: FxHashMap<Signature, History>,
    shares: Shares,
    deadline: Option<SystemTime>,
    stopped: Arc<AtomicBool>,
}

impl Triage {
    pub fn new(llvm: &Llvm, settings: &Settings, stopped: Arc<AtomicBool>) -> Result<Triage> {
        let pending = Pending::of(&settings.folder);
        Ok(Triage {
            llvm: llvm.clone(),
            build: Build::of(llvm),
            limits: settings.limits,
            fuzzing: settings.fuzzing_limits(),
            findings: Findings::open(&settings.folder)?,
            backlog: pending.list(llvm.tool())?,
            pending,
            baseline: settings.baseline.as_ref().map(|it| it.load().map(|it| Baseline::new(&it))).transpose()?,
            histories: FxHashMap::default(),
            shares: Shares::new(),
            deadline: settings.deadline,
            stopped,
        })
    }

    pub fn spent(&self) -> Duration {
        self.shares.spent()
    }

    /// Returns the folder of the finding, if the failure led to a new one.
    pub fn consider(&mut self, text: &str, command: &Command, failure: &Failure) -> Result<Option<PathBuf>> {
        let signature = &failure.signature;
        let is_known = self.history(signature).is_known;
        let chore = Chore::of(signature.kind, is_known);
        if chore != Chore::News && (!self.shares.allow(chore) || (is_known && chore == Chore::Runaway)) {
            return Ok(None);
        }
        if !is_known && self.is_in_baseline(text, command, failure, self.fuzzing)? {
            return Ok(None);
        }
        // A signature gets ever fewer tries.
        self.history(signature).hits += 1;
        if !self.history(signature).hits.is_power_of_two() {
            return Ok(None);
        }
        if let Some(folder) = self.stored(signature)? {
            self.history(signature).is_known = true;
            let can_shrink =
                || Finding::read(&folder).is_ok_and(|it| it.is_untouched() && it.record.failure.pass == failure.pass);
            if !is_known || (chore == Chore::Shrinking && !can_shrink()) {
                return Ok(None);
            }
        }
        if chore == Chore::Shrinking {
            return self.investigate(chore, text, command, failure);
        }
        // It is stored first, so that the job can be killed at any moment.
        let path = self.pending.add(command.tool, &signature.id(), &self.kind_of_build(), text)?;
        if chore != Chore::News {
            return self.take_up(&path, chore);
        }
        self.history(signature).is_known = signature.kind == Kind::Miscompile;
        self.backlog.push(path);
        self.catch_up()
    }

    pub fn look_for_pending(&mut self) -> Result<()> {
        self.backlog = self.pending.list(self.llvm.tool())?;
        Ok(())
    }

    /// Takes up the latest pending case, if there is time and no other job has it.
    pub fn catch_up(&mut self) -> Result<Option<PathBuf>> {
        match self.backlog.pop_if(|_| self.shares.allow(Chore::News)) {
            Some(path) => self.take_up(&path, Chore::News),
            None => Ok(None),
        }
    }

    /// A hang that is broken off has to be waited for again, so it is left to a later hunt if this one is nearly over.
    fn has_time_for(&self, failure: &Failure) -> bool {
        let needed = self.limits.time.saturating_add(LIKELY_HANG.min(self.limits.time) * 2);
        let left = self.deadline.map(|deadline| deadline.duration_since(SystemTime::now()).unwrap_or_default());
        failure.signature.kind != Kind::Hang || left.is_none_or(|left| left >= needed)
    }

    fn take_up(&mut self, path: &Path, chore: Chore) -> Result<Option<PathBuf>> {
        let Some(claim) = self.pending.claim(path) else { return Ok(None) };
        let (mut oracle, mut folder) = (Oracle::new(&self.llvm, self.fuzzing).with_effort(Some(Effort::QUICK)), None);
        let is_ours = !claim.is_foreign_to(&self.kind_of_build());
        let mut is_settled = is_ours;
        // Another hunt may want what fails on our baseline.
        if let Some(command) = Command::first_in(&claim.text).filter(|_| is_ours || self.baseline.is_none()) {
            match oracle.judge(&claim.text, &command)? {
                Verdict::Failed(failure) if !self.has_time_for(&failure) => {
                    // Otherwise every slow case from now on would be stored.
                    self.shares.postpone(chore, LIKELY_HANG);
                    is_settled = false;
                }
                Verdict::Failed(failure) => {
                    folder = self.investigate(chore, &claim.text, &command, &failure)?;
                    is_settled = true;
                }
                // It may need a plugin or a target that this hunt lacks.
                Verdict::Rejected(_) => is_settled = false,
                _ => {}
            }
        }
        if is_settled && !self.is_stopped() {
            claim.settle()
        } else {
            claim.give_back()
        }
        Ok(folder)
    }

    /// What decides whether a failure shows.
    fn kind_of_build(&self) -> String {
        let assertions = if self.llvm.has_assertions() { "-assertions" } else { "" };
        let sanitizer = self.build.sanitizer.as_ref().map(|it| format!("-{it}")).unwrap_or_default();
        let baseline = if self.baseline.is_some() { "-baseline" } else { "" };
        format!("{}{assertions}{sanitizer}{baseline}", self.llvm.major_version())
    }

    fn history(&mut self, signature: &Signature) -> &mut History {
        self.histories.entry(signature.clone()).or_default()
    }

    fn is_stopped(&self) -> bool {
        self.stopped.load(Ordering::Relaxed)
    }

    fn stored(&mut self, signature: &Signature) -> Result<Option<PathBuf>> {
        self.findings.find(&signature.id(), self.build.stamp.as_deref().unwrap_or_default())
    }

    fn is_in_baseline(&mut self, ir: &str, command: &Command, failure: &Failure, limits: Limits) -> Result<bool> {
        self.baseline.as_mut().map_or(Ok(false), |it| it.fails(ir, command, failure.signature.kind, limits))
    }

    fn investigate(&mut self, chore: Chore, text: &str, command: &Command, seen: &Failure) -> Result<Option<PathBuf>> {
        let (found, started, mut folder) = (SystemTime::now(), Instant::now(), None);
        if let Some((command, failure)) = self.true_failure(text, command, seen)? {
            // A miscompile is signed by its reduced case.
            let is_final = failure.signature.kind != Kind::Miscompile;
            let is_wanted = chore == Chore::Shrinking || !is_final || self.stored(&failure.signature)?.is_none();
            if is_wanted && let Some(draft) = self.reduce(text, command, &failure, found)? {
                folder = self.store(draft)?;
            }
        }
        tracing::debug!("spent {:.2?} on {}", started.elapsed(), seen.signature);
        self.shares.charge(chore, started.elapsed());
        Ok(folder)
    }

    /// How the case fails in a fresh worker, and the command that shows that best.
    fn true_failure(&self, text: &str, command: &Command, seen: &Failure) -> Result<Option<(Command, Failure)>> {
        let (mut command, mut oracle) = (command.clone(), Oracle::expecting(&self.llvm, self.limits, seen));
        if seen.signature.kind == Kind::Hang {
            // LLVM's checks of itself take cubic time, and that is no bug.
            command.flags.retain(|it| !it.starts_with("-verify-"));
            oracle.limits.time = LIKELY_HANG.min(self.limits.time);
        }
        let Some(mut failure) = oracle.judge(text, &command)?.failure() else { return Ok(None) };
        if !failure.signature.kind.is_runaway() {
            // A pass that trips over broken IR is not the one to blame.
            let verifying = command.verifying_each();
            if let Some(earlier) =
                oracle.judge(text, &verifying)?.failure().filter(|it| it.signature.kind == Kind::BrokenIr)
            {
                (command, failure) = (verifying, earlier);
            }
        }
        Ok(Some((command, failure)))
    }

    /// The finding, unless its reduced case turns out not to be worth reporting.
    fn reduce(&mut self, text: &str, command: Command, failure: &Failure, found: SystemTime) -> Result<Option<Draft>> {
        let subject = Subject::read(&self.llvm, self.limits, text, command, failure);
        let Ok(case) = subject.inspect_err(|error| tracing::warn!("cannot reduce a case: {error:#}")) else {
            return Ok(None);
        };
        let is_hang = failure.signature.kind == Kind::Hang;
        let deadline = Some(Instant::now() + if is_hang { REDUCTION_OF_A_HANG } else { REDUCTION });
        let interrupted = Arc::clone(&self.stopped);
        let options = reduce::Options { limits: self.limits, deadline, interrupted, ..Default::default() };
        let mut reduced = reduce::reduce(&self.llvm, &case, failure, &options)?;
        if failure.signature.kind == Kind::Miscompile && self.stored(&reduced.failure.signature)?.is_none() {
            reduced = self.reduce_thoroughly(reduced, &options)?;
        }
        let (failure, is_finished) = (&reduced.failure, !options.should_stop());
        if self.is_stopped() || (is_hang && !is_finished) {
            return Ok(None);
        }
        if let Err(reason) = reduce::confirm(&self.llvm, &reduced, self.limits) {
            tracing::debug!("dropped {}: {reason:#}\n{}", failure.signature, reduced.case);
            return Ok(None);
        }
        // A failure that depends on addresses can miss a run of the baseline.
        for _ in 0..if failure.signature.kind.is_runaway() { 1 } else { BASELINE_RUNS } {
            if self.is_in_baseline(&reduced.case.module, &reduced.case.command, failure, self.limits)? {
                return Ok(None);
            }
        }
        let signature = &failure.signature;
        self.history(signature).is_known = true;
        if signature.is_aftermath()
            && self.stored(signature)?.is_none()
            && has_known_cause(&self.llvm, self.limits, &mut self.findings, &reduced)?
        {
            return Ok(None);
        }
        self.draft(&case, &reduced, found, is_finished).map(Some)
    }

    /// An edit changes how the inputs fall, so a quick comparison refuses some good ones. A small case can afford more.
    fn reduce_thoroughly(&self, reduced: Reduced, options: &reduce::Options) -> Result<Reduced> {
        let Reduced { case, mut failure, .. } = reduced;
        failure.witness.iter_mut().for_each(|it| it.effort = Effort::THOROUGH);
        let subject = Subject::read(&self.llvm, self.limits, &case.module, case.command, &failure)?;
        reduce::reduce(&self.llvm, &subject, &failure, options)
    }

    fn draft(&self, original: &Subject, reduced: &Reduced, found: SystemTime, is_finished: bool) -> Result<Draft> {
        let (Reduced { case, failure, stale_analysis }, llvm) = (reduced, &self.llvm);
        let catalogue = llvm.catalogue()?;
        let pass = failure.pass.as_deref().and_then(|class| catalogue.by_class(class));
        let record = Record {
            id: failure.signature.id(),
            failure: failure.clone(),
            command: llvm.as_typed(&case.command).to_string(),
            stale_analysis: stale_analysis.clone(),
            in_default_pipeline: report::nonstandard_pass(catalogue, failure).is_none(),
            confirmed: llvm.opt().is_some(),
            reduced: is_finished,
            llvm: self.build.clone(),
            found,
            builds: Vec::new(),
            digest: None,
        };
        Ok(Draft {
            pass: pass.map_or("opt", |it| &it.name).into(),
            record,
            original: original.printed().to_string(),
            case: report::case_file(llvm, case),
            report: report::markdown(llvm, reduced)?,
        })
    }

    fn store(&mut self, draft: Draft) -> Result<Option<PathBuf>> {
        let signature = draft.record.failure.signature.clone();
        match self.findings.add(draft)? {
            Added::New(folder) => {
                tracing::info!("found {}: {signature}", folder.display());
                return Ok(Some(folder));
            }
            Added::Smaller(folder) => tracing::debug!("{} has a smaller case now", folder.display()),
            Added::Known => {}
        }
        Ok(None)
    }
}
