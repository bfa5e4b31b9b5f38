//! An MLIR tool verifies nothing after a pass that says it has changed nothing. If that pass has broken the IR all
//! the same, a later one fails in its place.

use anyhow::Result;

use super::crash::answer_to;
use crate::case::{Language, MLIR};
use crate::check::crash_log;
use crate::check::excuses::excuse_for;
use crate::check::interface::{Answer, Check, Run, output_under};
use crate::exec::{Cause, Crash, Invocation, Outcome, Rejection, Worker};

pub struct UnverifiedPass;

impl Check for UnverifiedPass {
    fn language(&self) -> Option<&'static Language> {
        Some(MLIR)
    }

    fn reads_output(&self) -> bool {
        false
    }

    fn judge(&self, run: &Run, worker: &mut Worker) -> Result<Answer> {
        let invocation = run.invocation;
        match answer_to(&run.execution.outcome, invocation) {
            Answer::Fail(failure) if excuse_for(&failure, invocation).is_none() => {}
            _ => return Ok(Answer::Pass),
        }
        let passes = invocation.command.pipeline.passes();
        for (count, pass) in (1..passes.len()).zip(passes) {
            let Some(printed) = output_under(&invocation.command.first_passes(count), invocation, worker)? else {
                break;
            };
            let only_read = invocation.command.first_passes(0);
            let reread = worker.run(&Invocation::new(printed.as_bytes(), &only_read, invocation.limits))?;
            if let Some(complaint) = complaint_of_verifier(&reread.outcome) {
                let log = Crash::log_of(&pass.name, complaint);
                let crash = Crash { cause: Cause::BrokenIr, log, frames: Vec::new() };
                return Ok(Answer::Fail(crash_log::read(&crash).into()));
            }
        }
        Ok(Answer::Pass)
    }
}

fn complaint_of_verifier(outcome: &Outcome) -> Option<&str> {
    let Outcome::Rejected(Rejection::Syntax(message)) = outcome else { return None };
    let (_, complaint) = message.strip_prefix("line ")?.rsplit_once("error: ")?;
    // A pass can load a dialect that the tool cannot read.
    (!complaint.contains("unregistered dialect")).then_some(complaint)
}
