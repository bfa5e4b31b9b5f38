//! What all checks together make of a case.

use std::fmt;

use anyhow::{Context, Result};

use super::failure::Failure;
use crate::case::Command;
use crate::exec::Rejection;

#[derive(Debug)]
pub enum Verdict {
    /// With the IR that the pipeline left, if the invocation asked for it.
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
        failure.repeats(expected).then_some(*failure)
    }

    /// The first of a file's commands that fails, or else one that is excused, or else the last. One that LLVM
    /// rejects is an error.
    pub fn of_each(
        commands: Vec<Command>,
        mut judge: impl FnMut(&Command) -> Result<Verdict>,
    ) -> Result<(Command, Verdict)> {
        let mut last = None;
        let mut rejected = None;
        for command in commands {
            match judge(&command)? {
                failed @ Verdict::Failed(_) => return Ok((command, failed)),
                Verdict::Rejected(rejection) => rejected = rejected.or(Some(rejection)),
                Verdict::Clean(_) if matches!(last, Some((_, Verdict::Excused(..)))) => {}
                verdict => last = Some((command, verdict)),
            }
        }
        match rejected {
            Some(rejection) => Err(rejection.into()),
            None => last.context("there is no command to run"),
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
