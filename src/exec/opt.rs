//! Runs each invocation in the real `opt`.

use std::sync::Arc;

use anyhow::Result;

use super::engine::{Code, Engine, List, Runner, Standalone};
use super::execution::{Cause, Execution, Outcome, Rejection};
use super::invocation::Invocation;
use super::program::{Ended, Program, crash};

pub struct Opt(pub Program);

impl Engine for Opt {
    fn runner(self: Arc<Self>) -> Box<dyn Runner> {
        Box::new(self)
    }

    fn list(&self, list: List) -> Result<String> {
        match list {
            List::Passes => self.0.print("-print-passes"),
            List::Flags => self.0.print("-help-list-hidden"),
            // Only the library tells these.
            List::Intrinsics | List::MissingLayout(_) => Ok(String::new()),
        }
    }
}

impl Standalone for Opt {
    fn program(&self) -> &Program {
        &self.0
    }
}

impl Runner for Arc<Opt> {
    fn run(&mut self, invocation: &Invocation, _: Code) -> Result<Execution> {
        let flags = [if invocation.print { "-S" } else { "-disable-output" }, "-debug-pass-manager"];
        let Ended { cause, printed, log } = self.0.run(invocation, &flags)?;
        if log.contains("failed to create target machine") {
            let reason = log.lines().next().unwrap_or_default();
            return Ok(Outcome::Rejected(Rejection::Target(reason.into())).into());
        }
        let outcome = match cause {
            None if invocation.log => return Ok(Execution { log, ..Outcome::Finished(printed).into() }),
            None => Outcome::Finished(printed),
            Some(Cause::Signal(_) | Cause::Exit) if !log.contains("Running pass") => {
                Outcome::Rejected(rejection(log.replace("opt: ", "").trim()))
            }
            Some(cause) => Outcome::Crashed(crash(cause, &log)),
        };
        Ok(outcome.into())
    }
}

fn rejection(log: &str) -> Rejection {
    if log.contains("input module is broken") {
        Rejection::InvalidIr(log.into())
    } else if log.starts_with("<stdin>:") {
        Rejection::Syntax(log.replacen("<stdin>:", "line ", 1))
    } else if log.contains("command line argument") || log.contains("for the -") {
        Rejection::of_flags(log)
    } else {
        Rejection::Pipeline(log.into())
    }
}
