//! Runs a case that was written for another release of LLVM.

use anyhow::Result;

use crate::case::{Case, Command};
use crate::check::{Judgement, Oracle, Verdict};
use crate::exec::{Invocation, Rejection};

fn judge(oracle: &mut Oracle, ir: &str, command: &Command) -> Result<Judgement> {
    oracle.judge_invocation(&Invocation::new(ir.as_bytes(), command, oracle.limits))
}

/// Judges a case as it is, or else, if LLVM refuses that, as this release would spell it.
pub fn judge_respelled(oracle: &mut Oracle, ir: &str, command: &Command) -> Result<Judgement> {
    let first = judge(oracle, ir, command)?;
    let Verdict::Rejected(_) = first.verdict else { return Ok(first) };
    let Ok(module) = ir.parse() else { return Ok(first) };
    let mut case = Case { command: command.clone(), module };
    let catalogue = oracle.llvm().catalogue()?;
    catalogue.respell_passes(&mut case.command.pipeline);
    catalogue.respell(&mut case);
    let second = judge(oracle, &case.module.to_string(), &case.command)?;
    // The first complaint has the line numbers of the user's file.
    Ok(if let Verdict::Rejected(_) = second.verdict { first } else { second })
}

/// Judges a case as it is, or else, with a warning, under what has replaced its flags or its `-Os`.
pub fn judge_with_successors(oracle: &mut Oracle, ir: &str, command: &Command) -> Result<Judgement> {
    let first = judge(oracle, ir, command)?;
    let Verdict::Rejected(Rejection::Flags(_) | Rejection::Pipeline(_)) = first.verdict else { return Ok(first) };
    let Ok(module) = ir.parse() else { return Ok(first) };
    let mut case = Case { command: command.clone(), module };
    let catalogue = oracle.llvm().catalogue()?;
    let attributes = match catalogue.missing_size_level(&command.pipeline) {
        Some(level) => format!(", with the function attributes of {level}"),
        None => String::new(),
    };
    catalogue.respell(&mut case);
    if case.command == *command {
        return Ok(first);
    }
    tracing::warn!("this LLVM refuses `{command}`, so it runs `{}`{attributes}", case.command);
    judge(oracle, &case.module.to_string(), &case.command)
}
