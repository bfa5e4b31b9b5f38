//! Runs invocations in a process that the server has forked.

use std::os::unix::fs::FileExt;
use std::sync::Arc;

use anyhow::Result;

use super::client::{Process, Server};
use super::protocol::{Frame, Reply, Request};
use crate::exec::engine::{Code, Engine, List, Runner};
use crate::exec::{Cause, Crash, Execution, Invocation, Outcome, Rejection, codegen_log};
use crate::toolchain::elf::Image;

/// A worker is replaced after this many runs, which bounds what LLVM's leaks add up to.
const RUNS_PER_WORKER: usize = 4000;

/// How the flags start whose effect outlives LLVM's reset. A worker that has seen one is replaced.
const LASTING_FLAGS: &[&str] = &["-opt-bisect", "-opt-disable", "-debug", "-pass-remarks", "-filter-"];

/// What LLVM says when it aborts by choice. Any other abort may be that of a corrupt heap.
const ORDERLY_ABORTS: &[&str] = &["' failed.", "UNREACHABLE executed", "LLVM ERROR: "];

impl Engine for Server {
    fn runner(self: Arc<Self>) -> Box<dyn Runner> {
        Box::new(Forked { server: self, process: None })
    }

    fn list(&self, list: List) -> Result<String> {
        let mut process = self.fork(None)?;
        let reply = process.ask(&match list {
            List::Passes => Request::ListPasses,
            List::Flags => Request::ListFlags,
            List::Intrinsics => Request::ListIntrinsics,
            List::MissingLayout(triple) => Request::MissingLayout(triple),
        });
        match (list, reply) {
            (List::Passes | List::Flags, _) => process.log(),
            (_, Reply::Finished(text)) => Ok(text),
            _ => Ok(String::new()),
        }
    }

    fn warm_up(&self, invocation: &Invocation) -> Result<()> {
        self.run_itself(invocation)
    }

    fn expect_many_runs(&self) -> Result<()> {
        self.use_huge_pages()
    }
}

struct Forked {
    server: Arc<Server>,
    process: Option<Process>,
}

impl Runner for Forked {
    fn run(&mut self, invocation: &Invocation, code: Code) -> Result<Execution> {
        let mut process = match self.process.take() {
            Some(process) if process.runs < RUNS_PER_WORKER => process,
            _ => self.server.fork(code.breakpoints)?,
        };
        let is_lasting = |flag: &String| LASTING_FLAGS.iter().any(|prefix| flag.starts_with(prefix));
        let mut is_reusable = !invocation.command.flags.iter().any(is_lasting);
        let outcome = match process.ask(&Request::Run(invocation.into())) {
            Reply::Finished(ir) => Outcome::Finished(ir),
            Reply::Rejected(Rejection::Flags(_)) => Outcome::Rejected(Rejection::of_flags(&process.log()?)),
            Reply::Rejected(rejection) => Outcome::Rejected(rejection),
            Reply::BrokenIr(log) => Outcome::Crashed(Crash { cause: Cause::BrokenIr, log, frames: Vec::new() }),
            Reply::Died { cause, optimizing, stack, resumes } => {
                let log = process.log()?;
                is_reusable &= resumes && ORDERLY_ABORTS.iter().any(|words| log.contains(words));
                if optimizing {
                    let crash = Crash { cause, log, frames: functions_at(&stack, code.images) };
                    Outcome::Crashed(if invocation.command.generates_code() {
                        codegen_log::rewritten(crash)
                    } else {
                        crash
                    })
                } else {
                    Outcome::Rejected(rejection_by_death(cause, &log))
                }
            }
        };
        let mut execution = Execution::from(outcome);
        let has_finished = matches!(execution.outcome, Outcome::Finished(_));
        if has_finished && invocation.log {
            execution.log = process.log()?;
        }
        if has_finished && invocation.coverage {
            let bytes = code.images.iter().map(|image| image.features.counters.len().div_ceil(8)).sum();
            execution.coverage.edges = vec![0; bytes];
            process.files.edges.read_exact_at(&mut execution.coverage.edges, 0)?;
        }
        self.process = is_reusable.then_some(process);
        Ok(execution)
    }
}

fn functions_at(stack: &[Frame], images: &[Image]) -> Vec<String> {
    let function = |frame: &Frame| images.get(usize::from(frame.image))?.symbols().function_at(frame.address.into());
    stack.iter().filter_map(function).collect()
}

/// For a worker that has died before the first pass.
fn rejection_by_death(cause: Cause, log: &str) -> Rejection {
    // The parser verifies a module that has debug info, and treats a failure as fatal.
    if log.contains("Broken module found") {
        Rejection::InvalidIr(log.split("LLVM ERROR").next().unwrap_or_default().trim().into())
    } else {
        Rejection::of_reading(cause, log)
    }
}
