//! Compares a pipeline's result with its input, and finds the first pass that breaks refinement.

use anyhow::Result;

use super::compare::compare;
use super::exemptions::{broken_precondition, exemption};
use crate::case::{Language, MLIR};
use crate::check::failure::Failure;
use crate::check::interface::{Answer, Check, Run, output_under};
use crate::check::refinement::Comparison;
use crate::check::witness::Witness;
use crate::exec::{Invocation, Worker};
use crate::mlir::Module;

const NO_CULPRIT: &str = "the result differs, but no single pass can be shown to be at fault";
const UNREAD_OUTPUT: &str = "optfuzz cannot read the IR that the tool prints";
/// Earlier releases number the kinds of atomic operations and reductions otherwise.
const OLDEST_RELEASE: u32 = 22;
/// These are collections of folds or patterns that have nothing in common.
const COLLECTIONS: &[&str] = &[
    "canonicalize",
    "inline",
    "sccp",
    "int-range-optimizations",
    "arith-expand",
    "math-expand-ops",
    "fold-memref-alias-ops",
    "expand-strided-metadata",
];

/// Why what a release of MLIR prints cannot be run.
pub fn unsupported_release(release: u32) -> Option<String> {
    (release < OLDEST_RELEASE).then(|| format!("only MLIR {OLDEST_RELEASE} and later can be run"))
}

pub struct MlirResults;

impl Check for MlirResults {
    fn language(&self) -> Option<&'static Language> {
        Some(MLIR)
    }

    fn reads_output(&self) -> bool {
        true
    }

    fn judge(&self, run: &Run, worker: &mut Worker) -> Result<Answer> {
        let Run { invocation, effort, .. } = *run;
        if let Some(reason) = unsupported_release(worker.llvm().major_version()) {
            return Ok(Answer::CannotTell(reason));
        }
        if let Some(reason) = exemption(invocation.command) {
            return Ok(Answer::CannotTell(format!("the result need not refine the input: {reason}")));
        }
        // A hunt's cases are in the generic form, which saves it a run of the tool.
        let before = match run.input().parse() {
            Ok(as_written) if !effort.is_thorough && invocation.command.flags.is_empty() => Some(as_written),
            _ => after_passes(0, invocation, worker)?,
        };
        let (Some(before), Ok(after)) = (before, run.output().parse()) else {
            return Ok(Answer::CannotTell(UNREAD_OUTPUT.into()));
        };
        match compare(&before, &after, effort) {
            Comparison::Agrees(agreement) => Ok(Answer::Compared(agreement)),
            Comparison::Differs(_) => blame(run, &after, worker),
        }
    }
}

/// An earlier pass may have defined what was undefined, so each is judged by its own input.
fn blame(run: &Run, result: &Module, worker: &mut Worker) -> Result<Answer> {
    let invocation = run.invocation;
    let passes = invocation.command.pipeline.passes();
    let Some(mut input) = after_passes(0, invocation, worker)? else { return Ok(Answer::SetAside(NO_CULPRIT)) };
    for (count, pass) in (1..).zip(&passes) {
        let output =
            if count == passes.len() { Some(result.clone()) } else { after_passes(count, invocation, worker)? };
        let Some(output) = output else { break };
        let effort = if passes.len() == 1 { run.effort } else { run.effort.max(run.effort.to_repeat()) };
        if let Comparison::Differs(witness) = compare(&input, &output, effort) {
            if let Some(reason) = broken_precondition(&pass.name, &input) {
                return Ok(Answer::SetAside(reason));
            }
            let readable = Invocation { generic: false, ..*invocation };
            let optimized = output_under(invocation.command, &readable, worker)?.unwrap_or_default();
            let replaced = witness.replaced.clone().filter(|_| COLLECTIONS.contains(&pass.name.as_str()));
            let mut failure = Failure::miscompile(&pass.name, Witness { optimized, ..*witness });
            failure.signature.function = replaced;
            return Ok(Answer::Fail(failure.into()));
        }
        input = output;
    }
    Ok(Answer::SetAside(NO_CULPRIT))
}

fn after_passes(count: usize, invocation: &Invocation, worker: &mut Worker) -> Result<Option<Module>> {
    let printed = output_under(&invocation.command.first_passes(count), invocation, worker)?;
    Ok(printed.and_then(|printed| printed.parse().ok()))
}
