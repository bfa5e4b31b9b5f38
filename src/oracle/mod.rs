//! Turns a run into a verdict: clean, not a bug, or a failure with a signature that outlives a rebuild.

mod blame;
mod changes;
mod difference;
mod effort;
mod excuses;
mod failure;
mod mlir;
mod motion;
pub mod names;
mod refinement;
mod respell;
mod trials;
mod witness;

use std::fmt;
use std::path::Path;

use anyhow::{Context, Result, bail};

pub use blame::UNREAD_OUTPUT;
pub use effort::Effort;
pub use failure::{Failure, Kind, Signature};
pub use motion::{locate_by_shape, motion};
pub use refinement::{Agreement, Comparison, compare};
pub use witness::Witness;

use crate::case::{Command, Contents};
use crate::generate::Generator;
use crate::llvm::{Cause, Crash, Job, Limits, Llvm, Outcome, Rejection, Worker};

#[derive(Clone, Copy, Default, PartialEq, clap::ValueEnum, serde::Serialize, serde::Deserialize)]
pub enum Checks {
    /// Crashes, hangs, broken IR, miscompiles and illegal code motion
    #[default]
    All,
    /// Only crashes, hangs and broken IR
    Crash,
}

impl Checks {
    pub fn effort(self, effort: Effort) -> Option<Effort> {
        (self == Checks::All).then_some(effort)
    }

    /// A generator of cases that suit these checks.
    pub fn generator(self, llvm: &Llvm, focus: &[String]) -> Result<Generator> {
        // Cases that run seldom crash LLVM. A pass in focus has few crashes to offer, and all passes together have many.
        let runnable = match self {
            Checks::Crash => 0,
            Checks::All if focus.is_empty() => 25,
            Checks::All => 45,
        };
        Ok(Generator::new(llvm.catalogue()?, focus)?.with_runnable(runnable))
    }
}

#[derive(Debug)]
pub enum Verdict {
    /// With the IR that the pipeline left, if the job asked for it.
    Clean(String),
    Rejected(Rejection),
    /// LLVM stopped, but that is no bug of its own: why not, and the failure if it crashed.
    Excused(&'static str, Option<Box<Failure>>),
    Failed(Box<Failure>),
}

impl Verdict {
    pub fn failure(self) -> Option<Failure> {
        match self {
            Verdict::Failed(failure) => Some(*failure),
            _ => None,
        }
    }

    /// The failure, if it is `expected` again.
    pub fn repeat_of(self, expected: &Failure) -> Option<Failure> {
        let (Verdict::Failed(failure) | Verdict::Excused(_, Some(failure))) = self else { return None };
        Some(*failure).filter(|it| it.repeats(expected))
    }

    /// The first of a file's commands that fails, or else one that is excused, or else the last. One that LLVM rejects is an error.
    pub fn of_each(
        commands: Vec<Command>,
        mut judge: impl FnMut(&Command) -> Result<Verdict>,
    ) -> Result<(Command, Verdict)> {
        let (mut last, mut rejected) = (None, None);
        for command in commands {
            match judge(&command)? {
                failed @ Verdict::Failed(_) => return Ok((command, failed)),
                Verdict::Rejected(rejection) => rejected = rejected.or(Some(rejection)),
                Verdict::Clean(_) if matches!(last, Some((_, Verdict::Excused(..)))) => {}
                verdict => last = Some((command, verdict)),
            }
        }
        rejected.map_or_else(|| last.context("there is no command to run"), |rejection| Err(rejection.into()))
    }

    fn of(outcome: Outcome) -> Verdict {
        match outcome {
            Outcome::Finished(ir) => Verdict::Clean(ir),
            Outcome::Rejected(rejection) => Verdict::Rejected(rejection),
            Outcome::Crashed(crash @ Crash { cause: Cause::Exit, .. }) => {
                // This is how LLVM 23 refuses `-Os` and `-Oz`.
                if let Some(line) = crash.log.lines().find(|line| line.contains("The optimization level")) {
                    return Verdict::Rejected(Rejection::Pipeline(line.trim_start_matches("LLVM ERROR: ").into()));
                }
                let reason = Failure::new(&crash).excuse();
                Verdict::Excused(reason.unwrap_or("LLVM declined the input with an error message"), None)
            }
            Outcome::Crashed(Crash { cause: Cause::Killed, .. }) => {
                Verdict::Excused("the process was killed from outside", None)
            }
            Outcome::Crashed(Crash { cause: Cause::Stalled, .. }) => {
                Verdict::Excused("the process was blocked or stopped, and did nothing for 10 s", None)
            }
            Outcome::Crashed(crash) => Verdict::of_failure(Failure::new(&crash)),
        }
    }

    fn of_failure(failure: Failure) -> Verdict {
        match failure.excuse() {
            Some(reason) => Verdict::Excused(reason, Some(Box::new(failure))),
            None => Verdict::Failed(Box::new(failure)),
        }
    }
}

impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Verdict::Clean(_) => f.write_str("clean"),
            Verdict::Rejected(rejection) => rejection.fmt(f),
            Verdict::Excused(reason, _) => write!(f, "not a bug: {reason}"),
            Verdict::Failed(failure) => failure.fmt(f),
        }
    }
}

/// Judges cases in a worker of its own.
pub struct Oracle {
    worker: Worker,
    pub limits: Limits,
    /// How hard it looks for miscompiles, if at all.
    pub effort: Option<Effort>,
    /// How the last job's result compared with its input, if it did not differ.
    pub compared: Option<Agreement>,
}

impl Oracle {
    pub fn new(llvm: &Llvm, limits: Limits) -> Oracle {
        Oracle::with_worker(Worker::new(llvm), limits)
    }

    pub fn with_worker(worker: Worker, limits: Limits) -> Oracle {
        Oracle { worker, limits, effort: None, compared: None }
    }

    pub fn with_effort(self, effort: Option<Effort>) -> Oracle {
        Oracle { effort, ..self }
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

    pub fn judge(&mut self, ir: &str, command: &Command) -> Result<Verdict> {
        self.judge_job(&Job::new(ir.as_bytes(), command, self.limits))
    }

    /// The verdict, which holds the IR that the pipeline left if it is clean.
    pub fn optimize(&mut self, ir: &str, command: &Command) -> Result<Verdict> {
        self.judge_job(&Job { print: true, ..Job::new(ir.as_bytes(), command, self.limits) })
    }

    pub fn judge_job(&mut self, job: &Job) -> Result<Verdict> {
        self.compared = None;
        let Some(effort) = self.effort_for(job.command) else {
            let exemption = job.command.exemption().filter(|_| self.effort.is_some_and(|effort| effort.is_thorough));
            self.compared =
                exemption.map(|reason| Agreement::nothing(&format!("the result need not refine the input: {reason}")));
            return self.judge_run(job);
        };
        let verdict = match self.judge_run(&Job { print: true, ..*job })? {
            Verdict::Clean(optimized) if job.command.tool.is_mlir() => self.judge_motion(job, optimized)?,
            Verdict::Clean(optimized) => self.judge_result(job, optimized, effort)?,
            verdict => verdict,
        };
        if job.coverage && !matches!(verdict, Verdict::Clean(_)) {
            self.worker.forget_new_blocks()?;
        }
        Ok(verdict)
    }

    /// The verdict on how LLVM ends, whatever it has made of the IR.
    fn judge_run(&mut self, job: &Job) -> Result<Verdict> {
        let outcome = match (self.worker.run(job)?, self.llvm().opt()) {
            // Flags such as `-aa-pipeline` exist only in the tool.
            (Outcome::Rejected(Rejection::Flags(_)), Some(opt)) if !job.coverage => opt.run(job)?,
            (outcome, _) => outcome,
        };
        let verdict = Verdict::of(outcome);
        if job.command.tool.is_mlir()
            && matches!(verdict, Verdict::Failed(_))
            && let Some(failure) = self.earlier_breakage(job)?
        {
            return Ok(Verdict::of_failure(failure));
        }
        if let Verdict::Failed(failure) = &verdict
            && failure.signature.kind == Kind::BrokenIr
            && job.command.verifying_each() != *job.command
            && let blamed @ (Verdict::Failed(_) | Verdict::Excused(..)) =
                self.judge_run(&Job { command: &job.command.verifying_each(), ..*job })?
        {
            return Ok(blamed);
        }
        Ok(verdict)
    }

    /// Does the case fail as `expected` in a fresh process, and in the real `opt` if there is one?
    pub fn confirm(&self, ir: &str, command: &Command, expected: &Failure) -> Result<bool> {
        let job =
            Job { print: expected.signature.kind.is_wrong_result(), ..Job::new(ir.as_bytes(), command, self.limits) };
        let mut fresh = Oracle::new(self.llvm(), self.limits).with_effort(job.print.then_some(Effort::THOROUGH));
        // `opt` is a fresh process too, so a hang need not be waited for twice.
        let needs_worker = expected.signature.kind != Kind::Hang || self.llvm().opt().is_none();
        if needs_worker && fresh.judge_job(&job)?.repeat_of(expected).is_none() {
            return Ok(false);
        }
        let Some(opt) = self.llvm().opt() else { return Ok(true) };
        if command.tool.is_mlir() && expected.signature.kind == Kind::Signal && !opt.always_dies(&job)? {
            return Ok(false);
        }
        Ok(match opt.run(&job)? {
            Outcome::Crashed(crash) if !crash.cause.is_external() => expected.looks_like(&Failure::new(&crash)),
            Outcome::Finished(optimized) if expected.signature.kind == Kind::IllegalMotion => {
                matches!(fresh.judge_motion(&job, optimized)?, Verdict::Failed(_))
            }
            Outcome::Finished(optimized) => job.print && Oracle::differs(&job, &optimized),
            _ => false,
        })
    }

    /// The IR in a file as text, whatever form it was saved in. `-` is standard input.
    pub fn read(&mut self, path: &Path) -> Result<String> {
        self.text_of(Contents::read(path)?)
    }

    pub fn text_of(&mut self, contents: Contents) -> Result<String> {
        match contents {
            Contents::Text(text) => Ok(text),
            Contents::Bitcode(bitcode) => {
                match self.worker.run(&Job {
                    print: true,
                    generic: false,
                    ..Job::new(&bitcode, &Command::default(), self.limits)
                })? {
                    Outcome::Finished(text) => Ok(text),
                    Outcome::Rejected(rejection) => Err(rejection.into()),
                    Outcome::Crashed(crash) => bail!("LLVM cannot print this bitcode: {}", crash.log.trim()),
                }
            }
        }
    }
}

#[cfg(test)]
mod refinement_tests;
#[cfg(test)]
mod tests;
