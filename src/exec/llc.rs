//! Runs each invocation in the real `llc`.

use std::sync::Arc;

use anyhow::Result;

use super::codegen_log;
use super::engine::{Code, Engine, List, Runner, Standalone};
use super::execution::{Cause, Execution, Outcome, Rejection};
use super::invocation::Invocation;
use super::opt::Opt;
use super::program::{Ended, Program, crash};
use crate::case::{Command, Tool};

pub struct Llc {
    pub program: Program,
    /// That of the same build. It prints bitcode, and runs the passes with which a reduction simplifies a case.
    pub opt: Option<Arc<Opt>>,
}

impl Engine for Llc {
    fn runner(self: Arc<Self>) -> Box<dyn Runner> {
        Box::new(self)
    }

    fn list(&self, list: List) -> Result<String> {
        match list {
            List::Flags => self.program.print("-help-list-hidden"),
            List::Passes | List::Intrinsics | List::MissingLayout(_) => Ok(String::new()),
        }
    }
}

impl Standalone for Llc {
    fn program(&self) -> &Program {
        &self.program
    }
}

impl Runner for Arc<Llc> {
    fn run(&mut self, invocation: &Invocation, code: Code) -> Result<Execution> {
        if !invocation.command.generates_code() {
            let Some(opt) = &mut self.opt.clone() else {
                let reason = "this llc has no `opt` beside it to read and print IR".into();
                return Ok(Outcome::Rejected(Rejection::Pipeline(reason)).into());
            };
            let command = &Command { tool: Tool::OPT, ..invocation.command.clone() };
            return opt.run(&Invocation { command, ..*invocation }, code);
        }
        let Ended { cause, log, printed } = self.program.run(invocation, &["-o=-"])?;
        let Some(cause) = cause else {
            let log = if invocation.log { log } else { String::new() };
            // Only the MIR of a stopped run is of use.
            let is_stopped = invocation.command.flags.iter().any(|flag| flag.starts_with("-stop-"));
            let output = if is_stopped && invocation.print { printed } else { String::new() };
            return Ok(Execution { log, ..Outcome::Finished(output).into() });
        };
        if let Some(rejection) = rejection(&log).filter(|_| cause == Cause::Exit) {
            return Ok(Outcome::Rejected(rejection).into());
        }
        let mut crash = crash(cause, &log);
        // What comes before the stack dump has been kept already.
        let (_, dump) = log.split_once("PLEASE submit a bug report").unwrap_or_default();
        crash.log.extend(codegen_log::passes_in(dump).flat_map(|line| ["\n", line]));
        Ok(Outcome::Crashed(codegen_log::rewritten(crash)).into())
    }
}

/// Why `llc` has not begun to generate code, if that is so.
fn rejection(log: &str) -> Option<Rejection> {
    let log = log.replace("opt: error: ", "").replace("opt: ", "");
    let log = log.trim();
    if log.contains("input module cannot be verified") || log.contains("input module is broken") {
        Some(Rejection::InvalidIr(log.into()))
    } else if log.starts_with("<stdin>:") {
        Some(Rejection::Syntax(log.replacen("<stdin>:", "line ", 1)))
    } else if log.contains("command line argument") || log.contains("for the -") {
        Some(Rejection::of_flags(log))
    } else if ["unable to get target", "invalid target", "No available targets"].iter().any(|sign| log.contains(sign)) {
        Some(Rejection::Target(log.into()))
    } else {
        None
    }
}
