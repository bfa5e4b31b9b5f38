//! Runs one invocation after another on a build of LLVM.

use std::sync::Arc;

use anyhow::Result;

use super::breakpoints::Breakpoints;
use super::engine::{Code, Engine, Runner};
use super::execution::{Cause, Crash, Execution, Outcome, Rejection};
use super::invocation::Invocation;
use super::llvm::Llvm;
use crate::case::{Command, Contents};

/// By default, an invocation never runs in a process in which an earlier one has failed.
pub struct Worker {
    llvm: Llvm,
    engine: Arc<dyn Engine>,
    runner: Box<dyn Runner>,
    breakpoints: Option<Breakpoints>,
    survives_failures: bool,
    /// The breakpoints that its runs have hit, however they ended, if it keeps them.
    trail: Option<Vec<u32>>,
}

impl Worker {
    pub fn new(llvm: &Llvm) -> Worker {
        Worker::on(llvm, llvm.engine().clone())
    }

    /// One that starts the real program for each invocation, if there is one. Its stacks name only exported functions.
    pub fn standalone(llvm: &Llvm) -> Option<Worker> {
        Some(Worker::on(llvm, llvm.standalone()?.clone()))
    }

    fn on(llvm: &Llvm, engine: Arc<dyn Engine>) -> Worker {
        let runner = engine.clone().runner();
        Worker { llvm: llvm.clone(), engine, runner, breakpoints: None, survives_failures: false, trail: None }
    }

    pub fn with_breakpoints(self, breakpoints: Option<Breakpoints>) -> Worker {
        Worker { breakpoints, ..self }
    }

    /// Lets a process go on after an orderly abort. That saves a seventh of a hunt's time, but what the process says
    /// afterwards has to be confirmed in another.
    pub fn surviving_failures(self) -> Worker {
        Worker { survives_failures: true, ..self }
    }

    pub fn keeping_trail(self) -> Worker {
        Worker { trail: Some(Vec::new()), ..self }
    }

    /// The breakpoints that were hit since the last call.
    pub fn take_trail(&mut self) -> Vec<u32> {
        self.trail.as_mut().map(std::mem::take).unwrap_or_default()
    }

    pub fn llvm(&self) -> &Llvm {
        &self.llvm
    }

    pub fn breakpoints(&self) -> Option<&Breakpoints> {
        self.breakpoints.as_ref()
    }

    pub fn run(&mut self, invocation: &Invocation) -> Result<Execution> {
        let tool = self.llvm.tool();
        if invocation.command.tool != tool {
            // A command without passes only reads and prints, whoever runs it.
            if !invocation.command.pipeline.steps.is_empty() && !tool.reads(invocation.command.tool) {
                let reason = format!("it is for {}, and not {tool}", invocation.command.tool);
                return Ok(Outcome::Rejected(Rejection::Pipeline(reason)).into());
            }
            return self.run(&Invocation { command: &Command { tool, ..invocation.command.clone() }, ..*invocation });
        }
        if let Some(command) = &invocation.command.without_codegen_flags() {
            return self.run(&Invocation { command, ..*invocation });
        }
        let code = Code { images: self.llvm.images(), breakpoints: self.breakpoints.as_ref() };
        let mut execution = self.runner.run(invocation, code)?;
        // Flags such as `-aa-pipeline` exist only in the program.
        if let Outcome::Rejected(Rejection::Flags(_)) = execution.outcome
            && !invocation.coverage
            && !invocation.log
            && let Some(standalone) = self.llvm.standalone()
        {
            execution = standalone.clone().runner().run(invocation, code)?;
        }
        if matches!(execution.outcome, Outcome::Crashed(_)) && !self.survives_failures {
            self.runner = self.engine.clone().runner();
        }
        if let Some(breakpoints) = &self.breakpoints {
            let hits = breakpoints.take_hits()?;
            if let Some(trail) = &mut self.trail {
                trail.extend(&hits);
            }
            if invocation.coverage && matches!(execution.outcome, Outcome::Finished(_)) {
                execution.coverage.hit_blocks = hits;
            } else {
                breakpoints.put_back(&hits)?;
            }
        }
        execution.outcome = explained(execution.outcome, invocation);
        Ok(execution)
    }

    /// Plants breakpoints again that were hit, so that the next run to reach them says so.
    pub fn put_back(&self, blocks: &[u32]) -> Result<()> {
        match &self.breakpoints {
            Some(breakpoints) => breakpoints.put_back(blocks),
            None => Ok(()),
        }
    }
}

/// Names the cause where LLVM's own words, or its way of ending, do not.
fn explained(outcome: Outcome, invocation: &Invocation) -> Outcome {
    match &outcome {
        // Such as "can't skip to bit 4416 from 320".
        Outcome::Rejected(Rejection::Syntax(reason)) if Contents::is_bitcode(invocation.ir) => {
            let reason = reason.trim_start_matches("line ").trim_start().trim_start_matches("error: ");
            let cause = "the bitcode is truncated, damaged or from a later LLVM";
            Outcome::Rejected(Rejection::Syntax(format!("{cause} ({reason})")))
        }
        // This is how LLVM 23 refuses `-Os` and `-Oz`.
        Outcome::Crashed(Crash { cause: Cause::Exit, log, .. }) => {
            match log.lines().find(|line| line.contains("The optimization level")) {
                Some(line) => Outcome::Rejected(Rejection::Pipeline(line.trim_start_matches("LLVM ERROR: ").into())),
                None => outcome,
            }
        }
        _ => outcome,
    }
}
