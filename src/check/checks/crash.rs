//! The tool crashes, hangs, runs out of memory or leaves IR that its verifier refuses.

use anyhow::Result;

use crate::case::Language;
use crate::check::crash_log;
use crate::check::excuses::excuse_for;
use crate::check::interface::{Answer, Check, Run};
use crate::check::signature::Kind;
use crate::exec::{Cause, Invocation, Outcome, Worker};

pub struct Crashes;

impl Check for Crashes {
    fn language(&self) -> Option<&'static Language> {
        None
    }

    fn reads_output(&self) -> bool {
        false
    }

    fn judge(&self, run: &Run, worker: &mut Worker) -> Result<Answer> {
        let answer = answer_to(&run.execution.outcome, run.invocation);
        let verifying = run.invocation.command.verifying_each();
        // Only a verifier after each pass tells which has broken the IR.
        if let Answer::Fail(failure) = &answer
            && failure.signature.kind == Kind::BrokenIr
            && verifying != *run.invocation.command
        {
            let invocation = Invocation { command: &verifying, coverage: false, ..*run.invocation };
            if let outcome @ Outcome::Crashed(_) = worker.run(&invocation)?.outcome {
                return Ok(answer_to(&outcome, &invocation));
            }
        }
        Ok(answer)
    }
}

pub(super) fn answer_to(outcome: &Outcome, invocation: &Invocation) -> Answer {
    let Outcome::Crashed(crash) = outcome else { return Answer::Pass };
    match crash.cause {
        Cause::Killed => Answer::SetAside("the process was killed from outside"),
        Cause::Stalled => Answer::SetAside("the process was blocked or stopped, and did nothing for 10 s"),
        Cause::Exit => {
            let excuse = excuse_for(&crash_log::read(crash), invocation);
            Answer::SetAside(excuse.unwrap_or("LLVM declined the input with an error message"))
        }
        _ => Answer::Fail(crash_log::read(crash).into()),
    }
}
