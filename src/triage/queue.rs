//! Decides which of a hunt's failures are investigated, and when.

use std::path::{Path, PathBuf};
use std::time::{Duration, Instant, SystemTime};

use anyhow::Result;
use rustc_hash::FxHashMap;
use smol_str::SmolStr;

use super::investigation::{Investigator, LIKELY_HANG, Options};
use super::time_budget::{Standing, Task, TimeBudget};
use crate::case::Command;
use crate::check::{Effort, Failure, Kind, Oracle, Signature, Verdict};
use crate::exec::{Limits, Llvm};
use crate::store::{Counts, Finding, Pending};

#[derive(Default)]
struct History {
    hits: u64,
    standing: Standing,
    /// The names of the passes that are known to cause it, by leaving an analysis stale.
    culprits: Vec<SmolStr>,
}

/// What has become of a failing case.
pub enum Disposition {
    /// With the folder of the new finding.
    Found(PathBuf),
    /// It looks new, and waits for its turn.
    Pending,
    NothingNew,
}

impl From<Option<PathBuf>> for Disposition {
    fn from(new_finding: Option<PathBuf>) -> Disposition {
        new_finding.map_or(Disposition::NothingNew, Disposition::Found)
    }
}

pub struct Triage {
    investigator: Investigator,
    fuzzing_limits: Limits,
    pending: Pending,
    /// The pending cases that this job has yet to take up.
    backlog: Vec<PathBuf>,
    histories: FxHashMap<Signature, History>,
    budget: TimeBudget,
    deadline: Option<SystemTime>,
}

impl Triage {
    pub fn new(llvm: &Llvm, options: &Options) -> Result<Triage> {
        let pending = Pending::of(options.folder);
        Ok(Triage {
            investigator: Investigator::new(llvm, options)?,
            fuzzing_limits: options.fuzzing_limits,
            backlog: pending.list(llvm.tool())?,
            pending,
            histories: FxHashMap::default(),
            budget: TimeBudget::new(),
            deadline: options.deadline,
        })
    }

    pub fn spent(&self) -> Duration {
        self.budget.spent()
    }

    pub fn unconfirmed(&self) -> &Counts {
        self.investigator.unconfirmed.counts()
    }

    /// Counts a failure that is not to be investigated, and may keep its case as a sample.
    pub fn set_aside(&mut self, reason: &str, case: &str, failure: Option<&Failure>) -> Result<()> {
        self.investigator.set_aside(reason, case, failure)
    }

    pub fn consider(&mut self, text: &str, command: &Command, failure: &Failure) -> Result<Disposition> {
        let signature = &failure.signature;
        let History { standing, ref culprits, .. } = *self.history(signature);
        if command.pipeline.passes().iter().any(|pass| culprits.contains(&pass.name)) {
            return Ok(Disposition::NothingNew);
        }
        let task = Task::of(signature.kind, standing);
        let is_known = standing != Standing::New;
        if task != Task::NewFailure && (!self.budget.allows(task) || (is_known && task == Task::Runaway)) {
            return Ok(Disposition::NothingNew);
        }
        if !is_known && self.investigator.is_in_baseline(text, command, failure, self.fuzzing_limits)? {
            return Ok(Disposition::NothingNew);
        }
        // Exponential backoff: only the 1st, 2nd, 4th… case with a signature is investigated.
        self.history(signature).hits += 1;
        if !self.history(signature).hits.is_power_of_two() {
            return Ok(Disposition::NothingNew);
        }
        if let Some(folder) = self.investigator.stored(signature)?
            && self.investigator.is_settled(signature)?
        {
            if !is_known {
                self.history(signature).standing = Standing::Known;
                return Ok(Disposition::NothingNew);
            }
            if task == Task::Shrinking && !can_shrink(&folder, failure) {
                return Ok(Disposition::NothingNew);
            }
        }
        if task == Task::Shrinking {
            return Ok(self.investigate(task, text, command, failure)?.into());
        }
        // It is stored first, so that the job can be killed at any moment.
        let path = self.pending.add(command.tool, &signature.id(), &self.kind_of_build(), text)?;
        if task != Task::NewFailure {
            return Ok(self.take_up(&path, task, Some(failure))?.into());
        }
        if signature.kind.is_signed_when_reduced() {
            self.history(signature).standing = Standing::Known;
        }
        if self.budget.allows(task) {
            return Ok(self.take_up(&path, task, Some(failure))?.into());
        }
        self.backlog.push(path);
        Ok(Disposition::Pending)
    }

    pub fn look_for_pending(&mut self) -> Result<()> {
        self.backlog = self.pending.list(self.investigator.llvm.tool())?;
        Ok(())
    }

    /// Takes up the latest pending case, if there is time and no other job has it.
    pub fn catch_up(&mut self) -> Result<Option<PathBuf>> {
        let is_last_chance = self.time_left().is_some_and(|left| self.budget.is_needed_for(self.backlog.len(), left));
        match self.backlog.pop_if(|_| is_last_chance || self.budget.allows(Task::NewFailure)) {
            Some(path) => self.take_up(&path, Task::NewFailure, None),
            None => Ok(None),
        }
    }

    /// A hang that is broken off has to be waited for again, so it is left to a later hunt if this one is nearly over.
    fn has_time_for(&self, failure: &Failure) -> bool {
        let limit = self.investigator.limits.time;
        let needed = limit.saturating_add(LIKELY_HANG.min(limit) * 2);
        failure.signature.kind != Kind::Hang || self.time_left().is_none_or(|left| left >= needed)
    }

    fn time_left(&self) -> Option<Duration> {
        self.deadline.map(|deadline| deadline.duration_since(SystemTime::now()).unwrap_or_default())
    }

    /// `seen` is how the pending case has failed, if that was just now.
    fn take_up(&mut self, path: &Path, task: Task, seen: Option<&Failure>) -> Result<Option<PathBuf>> {
        let Some(claim) = self.pending.claim(path) else { return Ok(None) };
        let llvm = self.investigator.llvm.clone();
        let is_ours = !claim.is_foreign_to(&self.kind_of_build());
        let command = Command::first_in(&claim.text, llvm.tool()).filter(|command| command.tool == llvm.tool());
        // Another hunt may want what fails on our baseline, or has another tool.
        let Some(command) = command.filter(|_| is_ours || !self.investigator.has_baseline()) else {
            claim.give_back();
            return Ok(None);
        };
        let mut oracle = Oracle::new(&llvm, self.fuzzing_limits).with_effort(Some(Effort::QUICK));
        let mut folder = None;
        let is_settled = match oracle.judge(&claim.text, &command)? {
            Verdict::Failed(failure) if !self.has_time_for(&failure) => {
                // Otherwise every slow case from now on would be stored.
                self.budget.postpone(task, LIKELY_HANG);
                false
            }
            Verdict::Failed(failure) => {
                folder = self.investigate(task, &claim.text, &command, &failure)?;
                true
            }
            // It may need a plugin or a target that this hunt lacks.
            Verdict::Rejected(_) => false,
            verdict if is_ours => {
                self.investigator.set_aside_unrepeated(&claim.text, seen, &verdict)?;
                true
            }
            _ => false,
        };
        if is_settled && !self.investigator.is_stopped() {
            claim.settle();
        } else {
            claim.give_back();
        }
        Ok(folder)
    }

    /// What decides whether a failure shows.
    fn kind_of_build(&self) -> String {
        let Investigator { llvm, build, .. } = &self.investigator;
        let assertions = if llvm.has_assertions() { "-assertions" } else { "" };
        let sanitizer = build.sanitizer.as_ref().map(|name| format!("-{name}")).unwrap_or_default();
        let baseline = if self.investigator.has_baseline() { "-baseline" } else { "" };
        format!("{}{assertions}{sanitizer}{baseline}", llvm.major_version())
    }

    fn history(&mut self, signature: &Signature) -> &mut History {
        self.histories.entry(signature.clone()).or_default()
    }

    /// The next case with the same symptom but without this pass is investigated at once.
    fn note_culprit(&mut self, signature: &Signature) -> Result<()> {
        let Some(class) = &signature.left_stale_by else { return Ok(()) };
        let llvm = self.investigator.llvm.clone();
        let names = llvm.catalogue()?.passes.iter().filter(|pass| pass.class == class).map(|pass| pass.name.clone());
        let history = self.history(&signature.symptom());
        for name in names {
            if !history.culprits.contains(&name) {
                history.culprits.push(name);
                history.hits = 0;
            }
        }
        Ok(())
    }

    fn investigate(&mut self, task: Task, text: &str, command: &Command, seen: &Failure) -> Result<Option<PathBuf>> {
        let started = Instant::now();
        let conclusion = self.investigator.investigate(text, command, seen, task == Task::Shrinking)?;
        if let Some(signature) = &conclusion.confirmed {
            self.history(signature).standing =
                if conclusion.is_duplicate { Standing::Duplicate } else { Standing::Known };
            self.note_culprit(signature)?;
        }
        tracing::debug!("spent {:.2?} on {}", started.elapsed(), seen.signature);
        let was_new = task == Task::Lookalike && conclusion.new_finding.is_some();
        self.budget.charge(if was_new { Task::NewFailure } else { task }, started.elapsed());
        Ok(conclusion.new_finding)
    }
}

/// May a smaller case of this failure replace the finding's own?
fn can_shrink(folder: &Path, failure: &Failure) -> bool {
    let is_wanted = |finding: &Finding| finding.record.known.is_none() && finding.record.failure.pass == failure.pass;
    Finding::read(folder).is_ok_and(|finding| finding.is_untouched() && is_wanted(&finding))
}
