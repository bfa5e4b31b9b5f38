//! Tells what has come of an invocation from up to three runs of the tool, each with other flags.

use anyhow::Result;

use super::listing::Listing;
use super::trace::Trace;
use crate::exec::{Cause, Crash, Execution, Invocation, Outcome, Rejection};

/// One thread, so that a failure repeats, and no copy of an operation in each diagnostic.
const ALWAYS: &[&str] = &["--mlir-disable-threading", "--mlir-print-op-on-diagnostic=false"];
/// The form that our model reads.
const GENERIC: &[&str] = &["--mlir-print-op-generic", "--mlir-print-debuginfo", "--mlir-print-local-scope"];
/// A line before and after each pass. It leaves the regions out of the result too.
const TRACED: &[&str] = &["--mlir-print-ir-before-all", "--mlir-print-ir-after-all", "--mlir-print-skip-regions"];

/// What one run has printed, or how it has failed.
pub enum Ending {
    Success { printed: String, log: String },
    Failure(Crash),
}

/// `start` runs the invocation's command on its IR, with further flags.
pub fn run(
    invocation: &Invocation,
    listing: &Listing,
    mut start: impl FnMut(&[&str]) -> Result<Ending>,
) -> Result<Execution> {
    if let Err(rejection) = listing.admits(invocation.command) {
        return Ok(Outcome::Rejected(rejection).into());
    }
    let mut start = |flags: &[&[&str]]| start(&[&flags.concat()[..], ALWAYS].concat());
    let printing = if invocation.print && invocation.generic { GENERIC } else { &[] };
    let finished = |printed| Outcome::Finished(if invocation.print { printed } else { String::new() }).into();
    // A success needs only the run that prints. A hunt's cases mostly succeed, and a reduction's mostly don't.
    let mut untraced = None;
    if invocation.print || invocation.coverage {
        match start(&[printing])? {
            Ending::Success { printed, .. } => return Ok(finished(printed)),
            Ending::Failure(crash) if crash.cause.is_external() => return Ok(Outcome::Crashed(crash).into()),
            failure => untraced = Some(failure),
        }
    }
    let crash = match start(&[GENERIC, TRACED])? {
        Ending::Success { log, .. } if invocation.log => return Ok(Execution { log, ..finished(String::new()) }),
        Ending::Success { log: trace, .. } => {
            let untraced = match untraced {
                Some(ending) => ending,
                None => start(&[printing])?,
            };
            match untraced {
                Ending::Success { printed, .. } => return Ok(finished(printed)),
                // All passes have run, so it is printing their result that fails.
                Ending::Failure(crash) => match Trace::read(&trace).pass {
                    Some(pass) => Crash { log: Crash::log_of(pass, &crash.log), ..crash },
                    None => crash,
                },
            }
        }
        Ending::Failure(crash) if crash.cause.is_external() => crash,
        Ending::Failure(crash) if Trace::read(&crash.log).pass.is_none() => {
            return Ok(Outcome::Rejected(rejection(crash.cause, &crash.log)).into());
        }
        Ending::Failure(crash) => in_pass(crash, || start(&[GENERIC, TRACED, &["--verify-each=false"]]))?,
    };
    Ok(Outcome::Crashed(crash).into())
}

/// Tells a pass that crashes from one that breaks the IR, and from one that declines its input.
fn in_pass(crash: Crash, run_unverified: impl FnOnce() -> Result<Ending>) -> Result<Crash> {
    let trace = Trace::read(&crash.log);
    let without_stack = |cause| Crash { cause, log: trace.log(), frames: Vec::new() };
    if crash.cause == Cause::Exit && trace.has_failed {
        // A pass that declines its input does so without the verifier too.
        let (Ending::Success { log, .. } | Ending::Failure(Crash { log, .. })) = run_unverified()?;
        return Ok(without_stack(if Trace::ends_silently(&log, &trace) { Cause::BrokenIr } else { Cause::Exit }));
    }
    // Some passes decline their input by aborting, or fail to stop after they have.
    if trace.has_failed || trace.has_error() {
        return Ok(without_stack(Cause::Exit));
    }
    Ok(Crash { log: trace.log(), ..crash })
}

/// Why no pass has started.
fn rejection(cause: Cause, log: &str) -> Rejection {
    if cause != Cause::Exit {
        return Rejection::of_reading(cause, log);
    }
    match log.lines().find_map(|line| line.strip_prefix("<stdin>:")) {
        Some(line) if !line.contains("schedule") => Rejection::Syntax(format!("line {line}")),
        _ => Rejection::Pipeline(log.lines().next().unwrap_or_default().trim().into()),
    }
}
