//! Decides whether a reduced case can be reported.

use anyhow::Result;

use crate::check::Oracle;
use crate::exec::{Limits, Llvm};
use crate::reduce::Reduced;

/// How often a crash is run again to see whether it comes every time.
const REPEATS: usize = 3;

/// Why a case cannot be reported, unless it shows its failure every time and in the real program. No run is in a
/// process that has failed before.
pub fn objection_to(llvm: &Llvm, reduced: &Reduced, limits: Limits) -> Result<Option<String>> {
    objection_within(llvm, reduced, limits, limits)
}

/// The same with other limits for the real program, which may be slow to start.
pub(super) fn objection_within(
    llvm: &Llvm,
    reduced: &Reduced,
    of_worker: Limits,
    of_program: Limits,
) -> Result<Option<String>> {
    match flakiness_of(llvm, reduced, of_worker)? {
        None => objection_of_program(llvm, reduced, of_program),
        flakiness => Ok(flakiness),
    }
}

/// A hang or a lack of memory takes too long to be repeated.
fn flakiness_of(llvm: &Llvm, reduced: &Reduced, limits: Limits) -> Result<Option<String>> {
    let Reduced { case, failure, .. } = reduced;
    if failure.signature.kind.is_runaway() {
        return Ok(None);
    }
    let mut oracle = Oracle::expecting(llvm, limits, failure);
    let mut failed = 0;
    for _ in 0..REPEATS {
        let seen = oracle.reproduce(&case.module, &case.command, failure)?;
        failed += usize::from(seen.is_some_and(|seen| seen.pass == failure.pass));
    }
    Ok(match failed {
        0 => Some("the failure is flaky, or needs an order of uses that is lost when the IR is printed".into()),
        REPEATS => None,
        _ => Some(format!("the failure is flaky: it came in {failed} of {REPEATS} runs")),
    })
}

fn objection_of_program(llvm: &Llvm, reduced: &Reduced, limits: Limits) -> Result<Option<String>> {
    let Reduced { case, failure, .. } = reduced;
    let is_confirmed = Oracle::expecting(llvm, limits, failure).confirm(&case.module, &case.command, failure)?;
    Ok((!is_confirmed).then(|| format!("the failure is flaky: a fresh `{}` does not show it", llvm.tool())))
}
