//! Takes one failing case to `crashes/`, if it is new and real, or else to `unconfirmed/`.

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant, SystemTime};

use anyhow::Result;

use super::baseline::Baseline;
use super::confirm::objection_within;
use super::duplicates::has_known_cause;
use super::known::KnownBugs;
use crate::case::{Command, Reproducer};
use crate::check::{Effort, Failure, Kind, Oracle, Signature, Verdict};
use crate::exec::{Limits, Llvm};
use crate::reduce::{self, Guard, Reduced, Subject};
use crate::report;
use crate::store::{Added, Build, Draft, Finding, Findings, Known, Record, Unconfirmed};

/// A case that outlasts this is reduced as a hang. Only the result has to outlast the user's limit.
pub const LIKELY_HANG: Duration = Duration::from_secs(2);
/// After this a reduction returns what it has.
const REDUCTION: Duration = Duration::from_secs(30);
/// An endless loop shrinks quickly. A case that resists this long is only large and slow.
const REDUCTION_OF_A_HANG: Duration = Duration::from_secs(6);
/// How much longer than in the hunt a case may take to fail again. One that uses freed memory often hangs instead, and
/// waiting out the user's limit for each such run took a twelfth of a hunt.
const HEADROOM_TO_REPEAT: u32 = 4;
/// A failure that depends on addresses can miss a run of the baseline.
pub const BASELINE_RUNS: usize = 8;

const ONLY_SLOW: &str = "it is slow or takes much memory, but stays within the limits";
const DOES_NOT_REPEAT: &str = "it does not fail again in a fresh worker";
pub(super) const RESISTS_REDUCTION: &str = "it is slow, and too slow to reduce";
const CANNOT_BE_READ: &str = "optfuzz cannot read the case to reduce it";
pub const FLAKY_WHEN_REDUCED: &str = "its reduced case does not fail every time, or not in the real tool";
const KNOWN_CAUSE: &str = "it has the cause of a finding with another signature";

pub struct Options<'a> {
    /// The campaign's folder.
    pub folder: &'a Path,
    /// The user's limits, and those under which a hunt meets failures.
    pub limits: Limits,
    pub fuzzing_limits: Limits,
    /// Another build, whose failures are left out.
    pub baseline: Option<Llvm>,
    pub known: KnownBugs,
    pub deadline: Option<SystemTime>,
    /// Setting this breaks off a reduction.
    pub stopped: Arc<AtomicBool>,
}

/// What has come of a case.
#[derive(Default)]
pub struct Conclusion {
    /// The signature of its reduced case, if that is real.
    pub confirmed: Option<Signature>,
    /// Whether that has the cause of a finding with another signature.
    pub is_duplicate: bool,
    /// The folder of the finding, if it is a new one.
    pub new_finding: Option<PathBuf>,
}

pub struct Investigator {
    pub llvm: Llvm,
    pub build: Build,
    pub limits: Limits,
    pub unconfirmed: Unconfirmed,
    pub findings: Findings,
    /// Those for a failure that is no hang and no lack of memory. It has shown within the hunt's time limit.
    short_limits: Limits,
    baseline: Option<Baseline>,
    known: KnownBugs,
    stopped: Arc<AtomicBool>,
}

impl Investigator {
    pub fn new(llvm: &Llvm, options: &Options) -> Result<Investigator> {
        let short_time = options.limits.time.min(options.fuzzing_limits.time * HEADROOM_TO_REPEAT);
        Ok(Investigator {
            llvm: llvm.clone(),
            build: Build::of(llvm),
            limits: options.limits,
            unconfirmed: Unconfirmed::of(options.folder),
            findings: Findings::open(options.folder)?,
            short_limits: Limits { time: short_time, ..options.limits },
            baseline: options.baseline.as_ref().map(Baseline::new),
            known: options.known.clone(),
            stopped: Arc::clone(&options.stopped),
        })
    }

    pub fn is_stopped(&self) -> bool {
        self.stopped.load(Ordering::Relaxed)
    }

    pub fn has_baseline(&self) -> bool {
        self.baseline.is_some()
    }

    /// The folder of the finding with this signature.
    pub fn stored(&mut self, signature: &Signature) -> Result<Option<PathBuf>> {
        self.findings.find(&signature.id(), self.build.stamp.as_deref().unwrap_or_default())
    }

    /// Is there nothing more to learn from a failure with this signature? If it needs a cached analysis, another pass
    /// may have left that stale this time.
    pub fn is_settled(&mut self, signature: &Signature) -> Result<bool> {
        let needs_cache =
            |finding: Finding| finding.record.stale_analysis.is_some() && finding.record.failure.evidence.is_none();
        Ok(self.stored(signature)?.is_some_and(|folder| !Finding::read(&folder).is_ok_and(needs_cache)))
    }

    /// Is it stored under its symptom alone, as format 1 first had it, with the same pass before the failing one?
    fn is_stored_without_culprit(&mut self, signature: &Signature) -> Result<bool> {
        let Some(culprit) = &signature.left_stale_by else { return Ok(false) };
        let Some(Ok(stored)) = self.stored(&signature.symptom())?.map(|folder| Finding::read(&folder)) else {
            return Ok(false);
        };
        let Ok(case) = Reproducer::parse(&stored.case, self.llvm.tool()) else { return Ok(false) };
        let mut failure = stored.record.failure;
        failure.blame_staleness(&self.llvm, self.limits, &case.module, &case.command)?;
        Ok(failure.signature.left_stale_by.as_ref() == Some(culprit))
    }

    pub fn is_in_baseline(&mut self, ir: &str, command: &Command, failure: &Failure, limits: Limits) -> Result<bool> {
        let Some(baseline) = &mut self.baseline else { return Ok(false) };
        baseline.fails(ir, command, failure.signature.kind, limits)
    }

    /// Counts a failure that does not become a finding, and may keep its case as a sample.
    pub fn set_aside(&mut self, reason: &str, case: &str, failure: Option<&Failure>) -> Result<()> {
        let detail = failure.map(|failure| failure.signature.to_string()).unwrap_or_default();
        tracing::trace!("set aside {detail}: {reason}");
        self.unconfirmed.add(reason, self.llvm.tool(), case, &detail)
    }

    /// The same for a case that has failed as `seen`, but now has this verdict.
    pub fn set_aside_unrepeated(&mut self, case: &str, seen: Option<&Failure>, verdict: &Verdict) -> Result<()> {
        let reason = match verdict {
            Verdict::Excused(reason, _) => reason,
            _ if seen.is_some_and(|seen| seen.signature.kind.is_runaway()) => ONLY_SLOW,
            _ => DOES_NOT_REPEAT,
        };
        self.set_aside(reason, case, seen)
    }

    /// With `even_if_stored`, a known failure is reduced too, in the hope of a smaller case.
    pub fn investigate(
        &mut self,
        text: &str,
        command: &Command,
        seen: &Failure,
        even_if_stored: bool,
    ) -> Result<Conclusion> {
        let found = SystemTime::now();
        let mut limits = if seen.signature.kind.is_runaway() { self.limits } else { self.short_limits };
        let Some((command, failure)) = self.true_failure(text, command, seen, limits)? else {
            return Ok(Conclusion::default());
        };
        if failure.signature.kind.is_runaway() {
            // It may have crashed in the hunt, and hang only now.
            limits = self.limits;
        }
        let is_final = !failure.signature.kind.is_signed_when_reduced();
        if is_final && !even_if_stored && self.is_settled(&failure.signature)? {
            return Ok(Conclusion::default());
        }
        let subject = match self.subject(text, command, &failure) {
            Ok(subject) => subject,
            Err(error) => {
                tracing::warn!("cannot reduce a case: {error:#}");
                self.set_aside(CANNOT_BE_READ, text, Some(&failure))?;
                return Ok(Conclusion::default());
            }
        };
        if is_final && self.known.find(&failure).is_some_and(|known| !known.likely) {
            return self.store_unreduced(subject.text(), failure, found);
        }
        let (reduced, is_finished) = self.reduce(&*subject, &failure, limits, None)?;
        if self.is_stopped() || !self.is_worth_reporting(&reduced, is_finished, limits)? {
            return Ok(Conclusion::default());
        }
        let signature = reduced.failure.signature.clone();
        let is_duplicate =
            self.stored(&signature)?.is_none() && has_known_cause(&self.llvm, limits, &mut self.findings, &reduced)?;
        let new_finding = if is_duplicate {
            self.set_aside(KNOWN_CAUSE, &reduced.case.to_string(), Some(&reduced.failure))?;
            None
        } else if self.is_stored_without_culprit(&signature)? {
            None
        } else {
            self.store(self.draft(&subject.text(), &reduced, found, is_finished)?)?
        };
        Ok(Conclusion { confirmed: Some(signature), is_duplicate, new_finding })
    }

    /// A known bug is kept with its link, so that the user sees that it is still there.
    fn store_unreduced(&mut self, case: Reproducer, failure: Failure, found: SystemTime) -> Result<Conclusion> {
        let confirmed = Some(failure.signature.clone());
        let unreduced = Reduced { case, failure, stale_analysis: None };
        let mut draft = self.draft(&unreduced.case, &unreduced, found, false)?;
        draft.record.confirmed = false;
        Ok(Conclusion { confirmed, is_duplicate: false, new_finding: self.store(draft)? })
    }

    /// How the case fails in a fresh worker, and the command that shows that best.
    pub fn true_failure(
        &mut self,
        text: &str,
        command: &Command,
        seen: &Failure,
        limits: Limits,
    ) -> Result<Option<(Command, Failure)>> {
        let mut command = command.clone();
        let mut oracle = Oracle::expecting(&self.llvm, limits, seen);
        if seen.signature.kind == Kind::Hang {
            // LLVM's checks of itself take cubic time, and that is no bug.
            command.flags.retain(|flag| !flag.starts_with("-verify-"));
            oracle.limits.time = LIKELY_HANG.min(limits.time);
        }
        let failure = match oracle.judge(text, &command)? {
            Verdict::Failed(failure) => *failure,
            verdict => {
                self.set_aside_unrepeated(text, Some(seen), &verdict)?;
                return Ok(None);
            }
        };
        // A pass that trips over broken IR is not the one to blame.
        let verifying = command.verifying_each();
        if !failure.signature.kind.is_runaway()
            && let Some(earlier) = oracle.judge(text, &verifying)?.failure()
            && earlier.shows_broken_ir()
        {
            return Ok(Some((verifying, earlier)));
        }
        Ok(Some((command, failure)))
    }

    pub fn subject(&self, ir: &str, command: Command, failure: &Failure) -> Result<Box<dyn Subject>> {
        let mut oracle = Oracle::expecting(&self.llvm, self.limits, failure);
        self.llvm.target().subject(&mut oracle, ir, command, Some(failure))
    }

    /// Also tells whether the reduction has come to its end.
    pub fn reduce(
        &mut self,
        subject: &dyn Subject,
        failure: &Failure,
        limits: Limits,
        guard: Option<Guard>,
    ) -> Result<(Reduced, bool)> {
        let kind = failure.signature.kind;
        let deadline = Some(Instant::now() + if kind == Kind::Hang { REDUCTION_OF_A_HANG } else { REDUCTION });
        let interrupted = Arc::clone(&self.stopped);
        let effort = failure.witness.as_ref().map(|witness| witness.effort.to_repeat_in_haste());
        let mut options = reduce::Options { limits, deadline, interrupted, guard, effort, ..Default::default() };
        let mut reduced = subject.reduce(&self.llvm, failure, &options)?;
        // An edit changes how the inputs fall, so a quick comparison refuses some good ones. A small case can afford more.
        if kind == Kind::Miscompile && self.stored(&reduced.failure.signature)?.is_none() {
            let Reduced { case, mut failure, .. } = reduced;
            if let Some(witness) = &mut failure.witness {
                witness.effort = Effort::MANY_SAMPLES;
            }
            options.effort = None;
            reduced = self.subject(&case.module, case.command, &failure)?.reduce(&self.llvm, &failure, &options)?;
        }
        Ok((reduced, !options.should_stop()))
    }

    /// `limits` are those of its reduction.
    fn is_worth_reporting(&mut self, reduced: &Reduced, is_finished: bool, limits: Limits) -> Result<bool> {
        let Reduced { case, failure, .. } = reduced;
        let kind = failure.signature.kind;
        if kind == Kind::Hang && !is_finished {
            self.set_aside(RESISTS_REDUCTION, &case.to_string(), Some(failure))?;
            return Ok(false);
        }
        if let Some(objection) = objection_within(&self.llvm, reduced, limits, self.limits)? {
            tracing::debug!("dropped {}: {objection}", failure.signature);
            let reason = if kind.is_runaway() { ONLY_SLOW } else { FLAKY_WHEN_REDUCED };
            self.set_aside(reason, &case.to_string(), Some(failure))?;
            return Ok(false);
        }
        let runs = if kind.is_runaway() { 1 } else { BASELINE_RUNS };
        for _ in 0..runs {
            if self.is_in_baseline(&case.module, &case.command, failure, self.limits)? {
                return Ok(false);
            }
        }
        Ok(true)
    }

    pub fn draft(
        &self,
        original: &Reproducer,
        reduced: &Reduced,
        found: SystemTime,
        is_finished: bool,
    ) -> Result<Draft> {
        let Reduced { case, failure, stale_analysis } = reduced;
        let llvm = &self.llvm;
        let catalogue = llvm.catalogue()?;
        let pass = match &failure.evidence {
            Some(evidence) if failure.signature.kind == Kind::FalseFact => Some(evidence.analysis.to_string()),
            _ => failure.culprit().and_then(|class| catalogue.by_class(class)).map(|pass| pass.name.to_string()),
        };
        let record = Record {
            id: failure.signature.id(),
            failure: failure.clone(),
            command: llvm.as_typed(&case.command).to_string(),
            stale_analysis: stale_analysis.clone(),
            in_default_pipeline: report::nonstandard_pass(catalogue, failure).is_none(),
            confirmed: llvm.program().is_some(),
            reduced: is_finished,
            llvm: self.build.clone(),
            found,
            builds: Vec::new(),
            digest: None,
            rank: None,
            known: self.known.find(failure),
        };
        Ok(Draft {
            pass: pass.unwrap_or_else(|| llvm.target().name_of_unlisted_pass(failure)),
            record,
            original: original.to_string(),
            case: report::case_file(llvm, case),
            report: report::markdown(llvm, reduced)?,
        })
    }

    fn store(&mut self, draft: Draft) -> Result<Option<PathBuf>> {
        let signature = draft.record.failure.signature.clone();
        let known = draft.record.known.clone().filter(|known| !known.likely);
        match self.findings.add(draft)? {
            Added::New(folder) if let Some(Known { link, .. }) = known => {
                tracing::info!("{} is known: {}", folder.display(), link.escape_debug());
            }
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
