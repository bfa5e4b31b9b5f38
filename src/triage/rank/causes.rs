//! Signs that two findings have one cause, as far as it takes LLVM to see them.

use std::time::Duration;

use anyhow::Result;
use itertools::Itertools;

use crate::case::{Case, Reproducer};
use crate::check::{Failure, Kind, Oracle};
use crate::exec::{Limits, Llvm};
use crate::interpret::operation_name;
use crate::ir::Module;
use crate::store::Finding;

const PATIENCE: Duration = Duration::from_millis(300);
/// The most findings that one is tried against.
const MAX_PARTNERS: usize = 24;

/// The ids of the findings whose failures this one's module shows under their commands, and the other way round too.
pub fn sharing_commands(llvm: &Llvm, limits: Limits, finding: &Finding, others: &[Finding]) -> Result<Vec<String>> {
    let ours = &finding.record.failure;
    let is_related = |other: &&Finding| {
        let theirs = &other.record.failure;
        // One odd construct crashes many passes, each for a reason of its own.
        let is_same_code =
            theirs.signature.function == ours.signature.function && theirs.signature.caller == ours.signature.caller;
        let is_alike = theirs.pass == ours.pass || (theirs.signature.text == ours.signature.text && is_same_code);
        // A stale analysis belongs to the pass that has left it, whoever trips over it.
        let are_symptoms = ours.signature.left_stale_by.is_some() || theirs.signature.left_stale_by.is_some();
        let is_slow = ours.signature.kind.is_runaway() || theirs.signature.kind.is_runaway();
        let has_other_command = other.record.command != finding.record.command && other.record.tool() == llvm.tool();
        is_alike
            && has_other_command
            && !are_symptoms
            && !is_slow
            && ours.evidence.is_none()
            && theirs.evidence.is_none()
    };
    let limits = Limits { time: PATIENCE.min(limits.time), ..limits };
    let own_case = Reproducer::parse(&finding.case, llvm.tool())?;
    let mut own_oracle = Oracle::expecting(llvm, limits, ours).surviving_failures();
    let mut ids = Vec::new();
    for other in others.iter().filter(is_related).take(MAX_PARTNERS) {
        let Ok(other_case) = Reproducer::parse(&other.case, llvm.tool()) else { continue };
        if own_oracle.reproduce(&other_case.module, &own_case.command, ours)?.is_none() {
            continue;
        }
        let theirs = &other.record.failure;
        if Oracle::expecting(llvm, limits, theirs).reproduce(&own_case.module, &other_case.command, theirs)?.is_some() {
            ids.push(other.record.id.clone());
        }
    }
    Ok(ids)
}

/// The first pass after which the verifier crashes. It has deleted a value that is still used.
pub fn left_dangling_by(llvm: &Llvm, limits: Limits, case: &Case, failure: &Failure) -> Result<Option<String>> {
    if failure.signature.kind != Kind::Signal || case.command.generates_code() {
        return Ok(None);
    }
    let ir = case.module.to_string();
    let mut oracle = Oracle::new(llvm, limits);
    for (index, pass) in case.command.pipeline.passes().into_iter().enumerate() {
        if let Some(seen) = oracle.judge(&ir, &case.command.first_passes(index + 1))?.failure() {
            let is_in_verifier = seen.frames.iter().any(|frame| frame.starts_with("Verifier::"));
            // One that reads a broken attribute has other causes.
            let is_at_instruction = seen.frames.iter().any(|frame| frame.starts_with("InstVisitor::"));
            let class = llvm.catalogue()?.info(pass).map(|info| info.class.to_string());
            return Ok(class.filter(|_| seen.signature.kind == Kind::Signal && is_in_verifier && is_at_instruction));
        }
    }
    Ok(None)
}

/// What a miscompiling pass does to a reduced case, such as `-add -mul +shufflevector`. Moving and annotating
/// instructions tells too little, and gives none.
pub fn transform(llvm: &Llvm, limits: Limits, finding: &Finding, case: &Case) -> Result<Option<String>> {
    if finding.record.failure.signature.kind != Kind::Miscompile {
        return Ok(None);
    }
    let result = llvm.target().result(&mut Oracle::new(llvm, limits), &case.printed())?;
    let Some(Ok(result)) = result.map(|result| result.parse::<Module>()) else { return Ok(None) };
    let [before, after] = [&case.module, &result].map(|module| module.instructions().map(operation_name).counts());
    let mut changes = Vec::new();
    for (sign, more, fewer) in [('-', &before, &after), ('+', &after, &before)] {
        let changed = more.iter().filter(|&(operation, count)| count > fewer.get(operation).unwrap_or(&0));
        changes.extend(changed.map(|(operation, _)| format!("{sign}{operation}")).sorted());
    }
    // Many transforms remove one kind of instruction, such as a load.
    Ok((changes.len() > 1).then(|| changes.join(" ")))
}
