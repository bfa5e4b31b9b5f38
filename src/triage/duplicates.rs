//! Tells when a failure with a new signature is a bug that is stored already.

use anyhow::Result;

use crate::case::{Command, Reproducer};
use crate::check::{Effort, Kind, Oracle, Signature};
use crate::exec::{Limits, Llvm};
use crate::reduce::Reduced;
use crate::store::Findings;

/// Those that depend on nothing but the CFG. A pass can leave any other stale in many unrelated ways.
const ANALYSES_OF_CFG: &[&str] = &["domtree", "postdomtree", "loops"];

/// Is the bug behind a reduced case that of a stored finding with another signature?
pub fn has_known_cause(llvm: &Llvm, limits: Limits, findings: &mut Findings, reduced: &Reduced) -> Result<bool> {
    let ours = &reduced.failure.signature;
    if follows_hidden_cfg_change(ours, reduced.stale_analysis.as_deref()) {
        let of_same_culprit = findings.with_signature(|theirs| theirs.left_stale_by == ours.left_stale_by)?;
        let mut open = of_same_culprit.iter().filter(|finding| !finding.status.fixed).map(|finding| &finding.record);
        return Ok(open.any(|open| follows_hidden_cfg_change(&open.failure.signature, open.stale_analysis.as_deref())));
    }
    Ok(ours.is_aftermath() && shares_case_with_a_finding(llvm, limits, findings, reduced)?)
}

/// A pass that changes the CFG and says nothing makes dozens of later ones fail, each in its own way.
/// A miscompile among them is worth a finding of its own.
fn follows_hidden_cfg_change(signature: &Signature, stale_analysis: Option<&str>) -> bool {
    let is_of_cfg = stale_analysis.is_some_and(|analysis| ANALYSES_OF_CFG.contains(&analysis));
    signature.left_stale_by.is_some()
        && !signature.kind.is_wrong_result()
        && (is_of_cfg || signature.is_complaint_about_cfg())
}

/// Two tiny cases have one cause if they fail alike and one does so under the other's command too. So do those that
/// two passes each miscompile both of, in whatever way: the passes share a helper.
fn shares_case_with_a_finding(llvm: &Llvm, limits: Limits, findings: &mut Findings, reduced: &Reduced) -> Result<bool> {
    let ours = &reduced.failure.signature;
    let effort = Effort::MANY_SAMPLES.on(ours.kind.checks());
    let mut oracle = Oracle::new(llvm, limits).with_effort(effort);
    let similar =
        findings.with_signature(|theirs| theirs.text == ours.text || are_miscompiles_of_two_passes(ours, theirs))?;
    for finding in similar.iter().filter(|finding| !finding.status.fixed) {
        let Ok(stored) = Reproducer::parse(&finding.case, llvm.tool()) else { continue };
        let theirs = &finding.record.failure.signature;
        let are_alike = ours.text == theirs.text;

        let under_their_command = signature_of(&mut oracle, &reduced.case, &stored.command)?;
        let fails_in_their_pass = is_in_pass_of(under_their_command.as_ref(), theirs);
        if !are_alike && !fails_in_their_pass {
            continue;
        }
        let under_our_command = signature_of(&mut oracle, &stored, &reduced.case.command)?;
        let fails_in_our_pass = is_in_pass_of(under_our_command.as_ref(), ours);

        let fails_either_way = under_their_command.as_ref() == Some(theirs) || under_our_command.as_ref() == Some(ours);
        let share_a_helper = are_miscompiles_of_two_passes(ours, theirs) && fails_in_their_pass && fails_in_our_pass;
        if (are_alike && fails_either_way) || share_a_helper {
            tracing::debug!("dropped {ours}: it has the cause of {theirs}");
            return Ok(true);
        }
    }
    Ok(false)
}

fn are_miscompiles_of_two_passes(a: &Signature, b: &Signature) -> bool {
    a.kind == Kind::Miscompile && b.kind == Kind::Miscompile && a.pass != b.pass
}

/// How a case's module fails under another command, if it does.
fn signature_of(oracle: &mut Oracle, case: &Reproducer, command: &Command) -> Result<Option<Signature>> {
    Ok(oracle.judge(&case.module, command)?.failure().map(|failure| failure.signature))
}

fn is_in_pass_of(seen: Option<&Signature>, expected: &Signature) -> bool {
    seen.is_some_and(|seen| seen.kind == expected.kind && seen.pass == expected.pass)
}
