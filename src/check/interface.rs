//! What a check is given, and what it answers.

use std::borrow::Cow;

use anyhow::Result;

use super::agreement::Agreement;
use super::effort::Effort;
use super::failure::Failure;
use super::selection::Checks;
use crate::case::{Command, Language};
use crate::exec::{Execution, Invocation, Outcome, Worker};

/// One way in which a case can fail.
pub trait Check: Sync {
    /// The language of the modules that it reads. With none, it is asked about every tool's runs.
    fn language(&self) -> Option<&'static Language>;

    /// Does it look at what the pipeline has left? Then it is asked only about runs that finish, and not under
    /// `--oracle crash`. Otherwise it is asked only about runs that crash.
    fn reads_output(&self) -> bool;

    /// Is it one of those that `--oracle` has chosen? This matters only if it reads the output.
    fn is_among(&self, checks: Checks) -> bool {
        checks.miscompiles
    }

    /// `worker` is for further runs, as to find the pass to blame. An error is a fault of ours, and ends a hunt.
    fn judge(&self, run: &Run, worker: &mut Worker) -> Result<Answer>;
}

/// A case, and what has come of it.
pub struct Run<'a> {
    pub invocation: &'a Invocation<'a>,
    pub execution: &'a Execution,
    /// How hard to look.
    pub effort: Effort,
}

impl Run<'_> {
    /// The module as the case has it.
    pub fn input(&self) -> Cow<'_, str> {
        String::from_utf8_lossy(self.invocation.ir)
    }

    /// The module as the tool has printed it after the pipeline. It is empty if the tool has crashed.
    pub fn output(&self) -> &str {
        if let Outcome::Finished(output) = &self.execution.outcome { output } else { "" }
    }
}

pub enum Answer {
    Pass,
    /// The case is shown as inconclusive, for this reason.
    CannotTell(String),
    /// It passes as far as it could be compared, function by function.
    Compared(Agreement),
    Fail(Box<Failure>),
    /// Something has gone wrong, but for this reason it is no finding. A hunt counts it, and keeps a sample.
    SetAside(&'static str),
}

/// What an invocation's module becomes under another command, unless that fails.
pub fn output_under(command: &Command, invocation: &Invocation, worker: &mut Worker) -> Result<Option<String>> {
    Ok(worker.run(&Invocation { command, print: true, coverage: false, ..*invocation })?.outcome.into_output())
}
