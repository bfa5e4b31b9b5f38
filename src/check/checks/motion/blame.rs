//! Finds the pass of a pipeline that moves an operation illegally.

use anyhow::Result;

use super::rules;
use crate::case::{Language, MLIR};
use crate::check::failure::Failure;
use crate::check::interface::{Answer, Check, Run, output_under};
use crate::check::signature::Kind;
use crate::exec::{Invocation, Worker};
use crate::mlir::Module;

pub struct IllegalMotion;

impl Check for IllegalMotion {
    fn language(&self) -> Option<&'static Language> {
        Some(MLIR)
    }

    fn reads_output(&self) -> bool {
        true
    }

    fn judge(&self, run: &Run, worker: &mut Worker) -> Result<Answer> {
        let invocation = run.invocation;
        let before = match run.input().parse() {
            // A flag can split the file, which changes its locations.
            Ok(as_written) if invocation.command.flags.is_empty() => Some(as_written),
            _ => after_passes(0, invocation, worker)?,
        };
        let (Some(mut input), Ok(after)) = (before, run.output().parse()) else { return Ok(Answer::Pass) };
        if rules::find(&input, &after).is_none() {
            return Ok(Answer::Pass);
        }
        // An earlier pass may have made it legal, so each is judged by its own input.
        for (count, pass) in (1..).zip(invocation.command.pipeline.passes()) {
            let Some(output) = after_passes(count, invocation, worker)? else { break };
            if let Some(motion) = rules::find(&input, &output) {
                let failure = Failure::in_output(Kind::IllegalMotion, &motion.difference, motion.to_string());
                return Ok(Answer::Fail(failure.blaming(&pass.name).into()));
            }
            input = output;
        }
        Ok(Answer::Pass)
    }
}

fn after_passes(count: usize, invocation: &Invocation, worker: &mut Worker) -> Result<Option<Module>> {
    Ok(output_under(&invocation.command.first_passes(count), invocation, worker)?
        .and_then(|printed| printed.parse().ok()))
}
