//! Tries the findings again on an LLVM that they have not met, and marks those that it has fixed.

use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use anyhow::Result;

use crate::case::Command;
use crate::check::{Agreement, Effort, Judgement, Kind, Oracle, Verdict};
use crate::exec::{Limits, Llvm};
use crate::store::{Build, Finding};

/// A failure that depends on addresses can miss a run.
const RUNS: usize = 5;
/// A tiny case that outlasts this is not fixed.
const PATIENCE: Duration = Duration::from_secs(1);

pub fn recheck(llvm: &Llvm, findings: Vec<Finding>, limits: Limits, stopped: &AtomicBool) -> Result<()> {
    let build = Build::of(llvm);
    let limits = Limits { time: limits.time.min(PATIENCE), ..limits };
    for mut finding in findings {
        if stopped.load(Ordering::Relaxed) {
            break;
        }
        if finding.last_build().stamp == build.stamp || !can_tell(llvm, &finding) {
            continue;
        }
        let id = match retry(llvm, &finding, limits, stopped)? {
            Retry::Passes => None,
            Retry::FailsAs(id) => Some(id),
            Retry::ProvesNothing => continue,
        };
        if finding.status.fixed != id.is_none() {
            let change = if id.is_none() { "is fixed" } else { "fails again" };
            tracing::info!("{} {change}", finding.folder.display());
        }
        if finding.folder.exists() {
            finding.note_outcome(build.clone(), id)?;
        }
    }
    Ok(())
}

/// A build that is older, or that checks less, passes a case without having fixed anything.
fn can_tell(llvm: &Llvm, finding: &Finding) -> bool {
    let build = Build::of(llvm);
    let record = &finding.record;
    let has_its_sanitizer = build.sanitizer.is_some() && build.sanitizer == record.llvm.sanitizer;
    llvm.tool() == record.tool()
        && build.is_at_least(&record.llvm)
        && (has_its_sanitizer || record.failure.signature.kind != Kind::Sanitizer)
}

enum Retry {
    Passes,
    /// With the id of the failure.
    FailsAs(String),
    ProvesNothing,
}

fn retry(llvm: &Llvm, finding: &Finding, limits: Limits, stopped: &AtomicBool) -> Result<Retry> {
    let Some(command) = Command::first_in(&finding.case, llvm.tool()) else { return Ok(Retry::ProvesNothing) };
    let kind = finding.record.failure.signature.kind;
    let mut oracle = Oracle::new(llvm, limits).with_effort(finding.record.failure.looked_for_with(Effort::THOROUGH));
    for _ in 0..RUNS {
        if stopped.load(Ordering::Relaxed) {
            return Ok(Retry::ProvesNothing);
        }
        let Judgement { verdict, agreement, .. } =
            llvm.target().judge_respelled(&mut oracle, &finding.case, &command)?;
        match verdict {
            Verdict::Clean(_)
                if kind != Kind::Miscompile || agreement.as_ref().is_some_and(Agreement::is_conclusive) => {}
            // The limit is too short to make another bug of it.
            Verdict::Failed(failure) if failure.signature.kind.is_runaway() => {
                return Ok(Retry::FailsAs(finding.record.id.clone()));
            }
            Verdict::Failed(failure) if failure.signature == finding.record.failure.signature.symptom() => {
                return Ok(Retry::FailsAs(finding.record.id.clone()));
            }
            Verdict::Failed(failure) => return Ok(Retry::FailsAs(failure.signature.id())),
            _ => return Ok(Retry::ProvesNothing),
        }
    }
    Ok(Retry::Passes)
}
