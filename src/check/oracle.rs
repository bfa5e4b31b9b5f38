//! Runs a case, and asks each check about it.

use std::path::Path;

use anyhow::{Result, bail};

use super::agreement::Agreement;
use super::checks::CHECKS;
use super::crash_log;
use super::effort::Effort;
use super::excuses::excuse_for;
use super::failure::Failure;
use super::interface::{Answer, Check, Run};
use super::selection::Checks;
use super::signature::Kind;
use super::verdict::Verdict;
use crate::case::{Command, Contents};
use crate::exec::{Coverage, Execution, Invocation, Limits, Llvm, Outcome, Worker};

/// A verdict, with all else that a run has shown.
pub struct Judgement {
    pub verdict: Verdict,
    /// How much of a clean result was compared, if a check tells.
    pub agreement: Option<Agreement>,
    /// What a clean run has covered, if the invocation asked for that.
    pub coverage: Coverage,
    /// Likewise its log.
    pub log: String,
}

impl From<Verdict> for Judgement {
    fn from(verdict: Verdict) -> Judgement {
        Judgement { verdict, agreement: None, coverage: Coverage::default(), log: String::new() }
    }
}

/// Judges cases in a worker of its own.
pub struct Oracle {
    worker: Worker,
    pub limits: Limits,
    /// How hard the checks look at a result, if at all.
    pub effort: Option<Effort>,
}

impl Oracle {
    pub fn new(llvm: &Llvm, limits: Limits) -> Oracle {
        Oracle::with_worker(Worker::new(llvm), limits)
    }

    pub fn with_worker(worker: Worker, limits: Limits) -> Oracle {
        Oracle { worker, limits, effort: None }
    }

    pub fn with_effort(self, effort: Option<Effort>) -> Oracle {
        Oracle { effort, ..self }
    }

    /// See [`Worker::surviving_failures`].
    pub fn surviving_failures(self) -> Oracle {
        Oracle { worker: self.worker.surviving_failures(), ..self }
    }

    /// One that looks for what it takes to see `expected` again, and no further.
    pub fn expecting(llvm: &Llvm, limits: Limits, expected: &Failure) -> Oracle {
        Oracle::new(llvm, limits).with_effort(expected.effort_to_repeat())
    }

    pub fn llvm(&self) -> &Llvm {
        self.worker.llvm()
    }

    pub fn worker(&self) -> &Worker {
        &self.worker
    }

    /// See [`Worker::take_trail`].
    pub fn take_trail(&mut self) -> Vec<u32> {
        self.worker.take_trail()
    }

    pub fn judge(&mut self, ir: &str, command: &Command) -> Result<Verdict> {
        Ok(self.judge_invocation(&Invocation::new(ir.as_bytes(), command, self.limits))?.verdict)
    }

    /// The verdict, which holds the IR that the pipeline left if it is clean.
    pub fn optimize(&mut self, ir: &str, command: &Command) -> Result<Verdict> {
        Ok(self
            .judge_invocation(&Invocation { print: true, ..Invocation::new(ir.as_bytes(), command, self.limits) })?
            .verdict)
    }

    /// The case's failure, if that is `expected` again.
    pub fn reproduce(&mut self, ir: &str, command: &Command, expected: &Failure) -> Result<Option<Failure>> {
        Ok(self.judge(ir, command)?.repeat_of(expected))
    }

    pub fn judge_invocation(&mut self, invocation: &Invocation) -> Result<Judgement> {
        self.judge_with_effort(invocation, self.effort)
    }

    /// The same with another effort than its own.
    pub fn judge_with_effort(&mut self, invocation: &Invocation, effort: Option<Effort>) -> Result<Judgement> {
        // A command without passes only reads and prints.
        let effort = effort.filter(|_| !invocation.command.pipeline.steps.is_empty());
        // A back end leaves no IR to examine. Only the check for miscompiles is asked, and says that it cannot tell.
        let effort = match effort {
            Some(effort) if invocation.command.generates_code() => effort.on(Checks::MISCOMPILE),
            effort => effort,
        };
        let invocation = &Invocation { print: invocation.print || effort.is_some(), ..*invocation };
        let execution = self.worker.run(invocation)?;
        self.judge_execution(invocation, execution, effort)
    }

    /// Has the checks look at the `output` that an invocation has left, without running it again.
    pub fn judge_output(&mut self, invocation: &Invocation, output: &str, effort: Option<Effort>) -> Result<Judgement> {
        self.judge_execution(invocation, Outcome::Finished(output.into()).into(), effort)
    }

    fn judge_execution(
        &mut self,
        invocation: &Invocation,
        execution: Execution,
        effort: Option<Effort>,
    ) -> Result<Judgement> {
        let is_asked = |check: &&&dyn Check| match execution.outcome {
            Outcome::Finished(_) => check.reads_output() && effort.is_some_and(|effort| check.is_among(effort.checks)),
            Outcome::Crashed(_) => !check.reads_output(),
            Outcome::Rejected(_) => false,
        };
        let knows_language =
            |check: &&&dyn Check| check.language().is_none_or(|language| language == invocation.command.tool.language);
        let run = Run { invocation, execution: &execution, effort: effort.unwrap_or_default() };
        let mut agreements = Vec::new();
        let mut objection = None;
        for check in CHECKS.iter().filter(is_asked).filter(knows_language) {
            match check.judge(&run, &mut self.worker)? {
                Answer::Pass => {}
                Answer::CannotTell(reason) => agreements.push(Agreement::nothing(&reason)),
                Answer::Compared(agreement) => agreements.push(agreement),
                Answer::Fail(failure) => objection = Some(verdict_on(failure, invocation)),
                Answer::SetAside(reason) => objection = Some(Verdict::Excused(reason, None)),
            }
            if objection.is_some() {
                break;
            }
        }
        match (objection, execution.outcome) {
            (Some(verdict), _) => {
                // Its case cannot be kept, so its blocks still count as new.
                self.worker.put_back(&execution.coverage.hit_blocks)?;
                Ok(verdict.into())
            }
            (None, Outcome::Finished(output)) => Ok(Judgement {
                verdict: Verdict::Clean(output),
                agreement: agreements.into_iter().reduce(Agreement::merge),
                coverage: execution.coverage,
                log: execution.log,
            }),
            (None, Outcome::Rejected(rejection)) => Ok(Verdict::Rejected(rejection).into()),
            (None, Outcome::Crashed(_)) => unreachable!("the check for crashes objects to each"),
        }
    }

    /// Does the case fail as `expected` in a fresh process, and in the real program if there is one?
    pub fn confirm(&self, ir: &str, command: &Command, expected: &Failure) -> Result<bool> {
        let kind = expected.signature.kind;
        let effort = expected.looked_for_with(Effort::THOROUGH);
        let invocation = Invocation { print: effort.is_some(), ..Invocation::new(ir.as_bytes(), command, self.limits) };
        let llvm = self.llvm();
        let mut fresh = Oracle::new(llvm, self.limits).with_effort(effort);
        // The program is a fresh process too, so a hang need not be waited for twice.
        let needs_worker = kind != Kind::Hang || llvm.standalone().is_none();
        if needs_worker && fresh.judge_invocation(&invocation)?.verdict.repeat_of(expected).is_none() {
            return Ok(false);
        }
        let (Some(standalone), Some(mut program)) = (llvm.standalone(), Worker::standalone(llvm)) else {
            return Ok(true);
        };
        if kind == Kind::Signal && !standalone.confirms_signal(&invocation)? {
            return Ok(false);
        }
        let execution = program.run(&invocation)?;
        if let Outcome::Crashed(crash) = &execution.outcome {
            return Ok(!crash.cause.is_external() && expected.looks_like(&crash_log::read(crash)));
        }
        // What an analysis says comes from further runs, which have to be the program's too.
        if expected.evidence.is_some() {
            fresh.worker = program;
        }
        Ok(fresh.judge_execution(&invocation, execution, effort)?.verdict.repeat_of(expected).is_some())
    }

    /// What the real program, if there is one, says as it crashes on a case. No check is asked, so nothing is added.
    pub fn last_words(&mut self, ir: &str, command: &Command) -> Result<Option<String>> {
        let mut program = Worker::standalone(self.llvm());
        let execution =
            program.as_mut().unwrap_or(&mut self.worker).run(&Invocation::new(ir.as_bytes(), command, self.limits))?;
        let Outcome::Crashed(crash) = execution.outcome else { return Ok(None) };
        Ok(Some(crash_log::read(&crash).message))
    }

    /// The IR in a file as text, whatever form it was saved in. `-` is standard input.
    pub fn read(&mut self, path: &Path) -> Result<String> {
        self.text_of(Contents::read(path)?)
    }

    pub fn text_of(&mut self, contents: Contents) -> Result<String> {
        match contents {
            Contents::Text(text) => Ok(text),
            Contents::Bitcode(bitcode) => match self.print(&bitcode, &Command::default())? {
                Outcome::Finished(text) => Ok(text),
                Outcome::Rejected(rejection) => Err(rejection.into()),
                Outcome::Crashed(crash) => bail!("LLVM cannot print this bitcode: {}", crash.log.trim()),
            },
        }
    }

    /// Runs a command with no check, and has the result printed in the syntax that people read.
    pub fn print(&mut self, ir: &[u8], command: &Command) -> Result<Outcome> {
        Ok(self
            .worker
            .run(&Invocation { print: true, generic: false, ..Invocation::new(ir, command, self.limits) })?
            .outcome)
    }
}

fn verdict_on(mut failure: Box<Failure>, invocation: &Invocation) -> Verdict {
    failure.excuse = excuse_for(&failure, invocation);
    match failure.excuse {
        Some(reason) => Verdict::Excused(reason, Some(failure)),
        None => Verdict::Failed(failure),
    }
}
