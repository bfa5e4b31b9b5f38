//! The tool crashes, hangs, runs out of memory or leaves IR that its verifier refuses.

use anyhow::Result;

use crate::case::Command;
use crate::check::crash_log;
use crate::check::excuses::excuse_for;
use crate::check::interface::{Answer, Check, Run};
use crate::check::signature::Kind;
use crate::exec::{Cause, Job, Outcome, Worker};

pub struct Crashes;

impl Check for Crashes {
    fn applies_to(&self, _: &Command) -> bool {
        true
    }

    fn reads_output(&self) -> bool {
        false
    }

    fn judge(&self, run: &Run, worker: &mut Worker) -> Result<Answer> {
        let answer = answer_to(&run.execution.outcome, run.job);
        let verifying = run.job.command.verifying_each();
        // Only a verifier after each pass tells which has broken the IR.
        if let Answer::Fail(failure) = &answer
            && failure.signature.kind == Kind::BrokenIr
            && verifying != *run.job.command
        {
            let job = Job { command: &verifying, coverage: false, ..*run.job };
            if let outcome @ Outcome::Crashed(_) = worker.run(&job)?.outcome {
                return Ok(answer_to(&outcome, &job));
            }
        }
        Ok(answer)
    }
}

pub(super) fn answer_to(outcome: &Outcome, job: &Job) -> Answer {
    let Outcome::Crashed(crash) = outcome else { return Answer::Pass };
    match crash.cause {
        Cause::Killed => Answer::SetAside("the process was killed from outside"),
        Cause::Stalled => Answer::SetAside("the process was blocked or stopped, and did nothing for 10 s"),
        Cause::Exit => {
            let excuse = excuse_for(&crash_log::read(crash), job);
            Answer::SetAside(excuse.unwrap_or("LLVM declined the input with an error message"))
        }
        _ => Answer::Fail(crash_log::read(crash).into()),
    }
}
