//! Compares a pipeline's result with its input, and finds the first pass that breaks refinement.

use anyhow::Result;

use super::compare::{Comparison, compare, reassociable};
use crate::case::{Command, LLVM_IR, Language, Pass};
use crate::check::effort::Effort;
use crate::check::failure::Failure;
use crate::check::interface::{Answer, Check, Run, output_under};
use crate::check::witness::Witness;
use crate::exec::{Invocation, Worker};
use crate::ir::Module;

/// Each pass stays within what its own input allows, as far as the interpreter can tell.
const NO_CULPRIT: &str = "the result differs, but no single pass can be shown to be at fault";
const EXEMPT_CULPRIT: &str = "the result differs after a pass whose result need not refine its input";
/// Why nothing was compared, if LLVM prints syntax that is newer than our parser.
pub const UNREAD_OUTPUT: &str = "optfuzz cannot read the IR that LLVM prints";

pub struct Refinement;

impl Check for Refinement {
    fn language(&self) -> Option<&'static Language> {
        Some(LLVM_IR)
    }

    fn reads_output(&self) -> bool {
        true
    }

    fn judge(&self, run: &Run, worker: &mut Worker) -> Result<Answer> {
        let Run { invocation, effort, .. } = *run;
        if let Some(reason) = invocation.command.exemption() {
            return Ok(Answer::CannotTell(format!("the result need not refine the input: {reason}")));
        }
        // As LLVM prints it, what no pass has touched reads the same as in the result.
        let before = if effort.is_thorough { after_passes(0, invocation, worker)? } else { run.input().parse().ok() };
        let (Some(before), Ok(after)) = (before, run.output().parse()) else {
            return Ok(Answer::CannotTell(UNREAD_OUTPUT.into()));
        };
        if let Comparison::Agrees(agreement) = compare(&before, &after, effort) {
            return Ok(Answer::Compared(agreement));
        }
        let command = written_out(invocation, &before, effort, worker)?;
        let Some((pass, witness)) = culprit(&Invocation { command: &command, ..*invocation }, effort, worker)? else {
            return Ok(Answer::SetAside(NO_CULPRIT));
        };
        // A standard pipeline has such passes too.
        if pass.is_exempt() {
            return Ok(Answer::SetAside(EXEMPT_CULPRIT));
        }
        let class = worker.llvm().catalogue()?.info(&pass).map_or(&pass.name, |info| &info.class);
        let witness = Witness { optimized: run.output().into(), ..*witness };
        Ok(Answer::Fail(Failure::miscompile(class, witness).into()))
    }
}

fn witness(before: &Module, after: &Module, effort: Effort) -> Option<Box<Witness>> {
    if let Comparison::Differs(witness) = compare(before, after, effort) { Some(witness) } else { None }
}

/// The command with its default pipelines written out, if it still miscompiles then. Otherwise a default pipeline
/// gets the blame as a whole.
fn written_out(invocation: &Invocation, before: &Module, effort: Effort, worker: &mut Worker) -> Result<Command> {
    let expanded = invocation.command.with(worker.llvm().catalogue()?.expand(&invocation.command.pipeline));
    if expanded != *invocation.command {
        let result = after_passes(usize::MAX, &Invocation { command: &expanded, ..*invocation }, worker)?;
        if result.is_none_or(|result| witness(before, &result, effort).is_none()) {
            return Ok(invocation.command.clone());
        }
    }
    Ok(expanded)
}

/// Bisects the pipeline's prefixes, which keeps the analyses that one pass leaves to the next.
fn culprit(invocation: &Invocation, effort: Effort, worker: &mut Worker) -> Result<Option<(Pass, Box<Witness>)>> {
    let passes = invocation.command.pipeline.passes();
    // LLVM upgrades old IR as it reads it, so what it prints is the source that counts.
    let Some(source) = after_passes(0, invocation, worker)? else { return Ok(None) };
    let mut sound = 0;
    let mut broken = passes.len();
    let mut input = source.clone();
    while broken - sound > 1 {
        let middle = sound.midpoint(broken);
        match after_passes(middle, invocation, worker)? {
            Some(module) if witness(&source, &module, effort).is_none() => {
                sound = middle;
                input = module;
            }
            _ => broken = middle,
        }
    }
    let (Some(&pass), Some(output)) = (passes.get(sound), after_passes(broken, invocation, worker)?) else {
        return Ok(None);
    };
    let effort = if sound == 0 { effort } else { effort.to_repeat() };
    if invocation.command.flag("force-vector-width").is_some() {
        input = reassociable(input);
    }
    Ok(witness(&input, &output, effort).map(|witness| (pass.clone(), witness)))
}

/// The passes keep their adaptors, so that they run in the same order.
fn after_passes(count: usize, invocation: &Invocation, worker: &mut Worker) -> Result<Option<Module>> {
    let mut command = invocation.command.clone();
    let mut kept = 0..count;
    command.pipeline.retain(&mut |_| kept.next().is_some());
    if count == 0 {
        command.pipeline = "no-op-module".parse()?;
    }
    Ok(output_under(&command, invocation, worker)?.and_then(|printed| printed.parse().ok()))
}
