//! Tells when a failure with a new signature is a bug that is stored already.

use anyhow::Result;

use crate::case::Reproducer;
use crate::check::{Effort, Kind, Oracle, Signature};
use crate::exec::{Limits, Llvm};
use crate::reduce::Reduced;
use crate::store::Findings;

/// Two tiny cases have one cause if they fail alike and one does so under the other's command too. So do those that
/// two passes each miscompile both of, in whatever way: the passes share a helper.
pub fn has_known_cause(llvm: &Llvm, limits: Limits, findings: &mut Findings, reduced: &Reduced) -> Result<bool> {
    let (case, ours) = (&reduced.case, &reduced.failure.signature);
    let effort = ours.kind.is_wrong_result().then_some(Effort::THOROUGH);
    let mut oracle = Oracle::new(llvm, limits).with_effort(effort);
    let is_other_miscompile =
        |theirs: &Signature| [ours.kind, theirs.kind] == [Kind::Miscompile; 2] && ours.pass != theirs.pass;
    let similar = findings.with_signature(|it| it.text == ours.text || is_other_miscompile(it))?;
    for finding in similar.iter().filter(|it| !it.status.fixed) {
        let (Ok(stored), theirs) = (Reproducer::parse(&finding.case, llvm.tool()), &finding.record.failure.signature)
        else {
            continue;
        };
        let mut swapped = |ir: &Reproducer, model: &Reproducer| {
            anyhow::Ok(oracle.judge(&ir.module, &model.command)?.failure().map(|it| it.signature))
        };
        let is_by = |seen: &Option<Signature>, expected: &Signature| {
            seen.as_ref().is_some_and(|it| (it.kind, &it.pass) == (expected.kind, &expected.pass))
        };
        let (there, are_alike) = (swapped(case, &stored)?, ours.text == theirs.text);
        let here = if are_alike || is_by(&there, theirs) { swapped(&stored, case)? } else { None };
        if (are_alike && (there.as_ref() == Some(theirs) || here.as_ref() == Some(ours)))
            || (is_other_miscompile(theirs) && is_by(&there, theirs) && is_by(&here, ours))
        {
            tracing::debug!("dropped {ours}: it has the cause of {theirs}");
            return Ok(true);
        }
    }
    Ok(false)
}
