//! Another build of LLVM, whose failures are not news.

use anyhow::Result;

use crate::case::Command;
use crate::check::{Effort, Failure, Kind, Oracle, Verdict};
use crate::exec::{Limits, Llvm, Rejection};

/// A run that is only somewhat slower or larger than the baseline's is not a new failure.
const MARGIN: u32 = 4;

pub struct Baseline(Oracle);

impl Baseline {
    pub fn new(llvm: &Llvm) -> Baseline {
        Baseline(Oracle::new(llvm, Limits::default()))
    }

    /// Does it fail too, on a case that failed under `limits`? Its signature may differ, as its symbols may.
    pub fn fails(&mut self, ir: &str, command: &Command, kind: Kind, limits: Limits) -> Result<bool> {
        Ok(is_failure(&self.judge(ir, command, kind, limits, Effort::THOROUGH.on(kind.checks()))?))
    }

    /// The same, but it looks no harder than it takes to see `failure` again.
    pub fn glance(&mut self, ir: &str, command: &Command, failure: &Failure, limits: Limits) -> Result<Verdict> {
        self.judge(ir, command, failure.signature.kind, limits, failure.effort_to_repeat())
    }

    fn judge(
        &mut self,
        ir: &str,
        command: &Command,
        kind: Kind,
        limits: Limits,
        effort: Option<Effort>,
    ) -> Result<Verdict> {
        self.0.limits = match kind {
            Kind::Hang => Limits { time: limits.time / MARGIN, ..limits },
            Kind::OutOfMemory => Limits { memory: limits.memory / u64::from(MARGIN), ..limits },
            _ => limits,
        };
        self.0.effort = effort;
        Ok(self.0.llvm().target().judge_respelled(&mut self.0, ir, command)?.verdict)
    }
}

/// Without the target it can't tell, and one false report costs more than a missed bug.
pub fn is_failure(verdict: &Verdict) -> bool {
    matches!(verdict, Verdict::Failed(_) | Verdict::Excused(_, Some(_)) | Verdict::Rejected(Rejection::Target(_)))
}

/// Names the baseline, and warns of what it cannot tell about `llvm`. Returns those warnings.
pub fn announce(baseline: &Llvm, llvm: &Llvm) -> Result<Vec<String>> {
    tracing::info!("the baseline is {baseline}: {}", baseline.path().display());
    let mut warnings = Vec::new();
    if llvm.has_assertions() && !baseline.has_assertions() {
        warnings.push("The baseline has no assertions, so old bugs will look new.".into());
    }
    let ours = &llvm.catalogue()?.architectures;
    let theirs = &baseline.catalogue()?.architectures;
    if let Some(lacking) = ours.iter().find(|architecture| !theirs.contains(architecture)) {
        warnings.push(format!("The baseline lacks targets, such as {lacking}, so failures on those are left out."));
    }
    for warning in &warnings {
        tracing::warn!("{warning}");
    }
    Ok(warnings)
}
