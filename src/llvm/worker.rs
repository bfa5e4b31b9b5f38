//! Runs jobs, in a forked process where LLVM could be loaded, and otherwise in `opt`.

use std::os::unix::fs::FileExt;

use anyhow::{Context, Result};

use super::client::{Process, Server};
use super::protocol::{Reply, Request};
use super::{Breakpoints, Cause, Crash, Engine, Job, Llvm, Outcome, Rejection, mlir};
use crate::case::{Command, Contents};

/// A worker is replaced after this many runs, which bounds what LLVM's leaks add up to.
const RUNS_PER_WORKER: usize = 4000;

/// How the flags start whose effect outlives LLVM's reset. A worker that has seen one is replaced.
const LASTING_FLAGS: &[&str] = &["-opt-bisect", "-opt-disable", "-debug", "-pass-remarks", "-filter-"];

/// What LLVM says when it aborts by choice. Any other abort may be that of a corrupt heap.
const ORDERLY_ABORTS: &[&str] = &["' failed.", "UNREACHABLE executed", "LLVM ERROR: "];

/// Runs one job after another in a process of its own, which is replaced when it dies.
pub struct Worker {
    llvm: Llvm,
    process: Option<Process>,
    /// The server that has its breakpoints, if the tool is MLIR's.
    server: Option<mlir::Server>,
    breakpoints: Option<Breakpoints>,
    new_blocks: Vec<u32>,
    /// What `opt` printed last, if that is all there is to run.
    tool_log: String,
}

impl Worker {
    pub fn new(llvm: &Llvm) -> Worker {
        Worker {
            llvm: llvm.clone(),
            process: None,
            server: None,
            breakpoints: None,
            new_blocks: Vec::new(),
            tool_log: String::new(),
        }
    }

    pub fn with_breakpoints(llvm: &Llvm, breakpoints: Option<Breakpoints>) -> Worker {
        Worker { breakpoints, ..Worker::new(llvm) }
    }

    pub fn llvm(&self) -> &Llvm {
        &self.llvm
    }

    pub fn breakpoints(&self) -> Option<&Breakpoints> {
        self.breakpoints.as_ref()
    }

    fn process(&mut self, server: &Server) -> Result<&mut Process> {
        let process = self.process.take().filter(|it| it.runs < RUNS_PER_WORKER);
        Ok(self.process.insert(process.map_or_else(|| server.fork(self.breakpoints.as_ref()), Ok)?))
    }

    pub fn run(&mut self, job: &Job) -> Result<Outcome> {
        let (llvm, tool) = (self.llvm.clone(), self.llvm.tool());
        // A command without passes only reads and prints, whoever runs it.
        let command = (job.command.tool != tool).then(|| Command { tool, ..job.command.clone() });
        if command.as_ref().is_some_and(|it| !it.pipeline.steps.is_empty() && !tool.reads(job.command.tool)) {
            return Ok(Outcome::Rejected(Rejection::Pipeline(format!(
                "it is for {}, and not {tool}",
                job.command.tool
            ))));
        }
        let job = &Job { command: command.as_ref().unwrap_or(job.command), ..*job };
        let outcome = match &llvm.0.engine {
            Engine::Mlir(servers) => servers.run(job, llvm.images(), self.breakpoints.as_ref(), &mut self.server)?,
            Engine::Server(server) => self.run_forked(server, job)?,
            Engine::Tool(opt) => {
                let (outcome, log) = opt.run_logged(job)?;
                self.tool_log = log;
                outcome
            }
        };
        if let Some(breakpoints) = &self.breakpoints {
            let mut hits = breakpoints.take_hits()?;
            if job.coverage {
                self.new_blocks =
                    if matches!(outcome, Outcome::Finished(_)) { std::mem::take(&mut hits) } else { Vec::new() };
            }
            breakpoints.put_back(&hits)?;
        }
        Ok(match outcome {
            // LLVM's own words are such as "can't skip to bit 4416 from 320".
            Outcome::Rejected(Rejection::Syntax(reason)) if Contents::is_bitcode(job.ir) => {
                let reason = reason.trim_start_matches("line ").trim_start().trim_start_matches("error: ");
                let cause = "the bitcode is truncated, damaged or from a later LLVM";
                Outcome::Rejected(Rejection::Syntax(format!("{cause} ({reason})")))
            }
            outcome => outcome,
        })
    }

    /// A block counts as reached only once a case that can be kept has reached it.
    pub fn forget_new_blocks(&mut self) -> Result<()> {
        let blocks = std::mem::take(&mut self.new_blocks);
        self.breakpoints.iter().try_for_each(|it| it.put_back(&blocks))
    }

    fn run_forked(&mut self, server: &Server, job: &Job) -> Result<Outcome> {
        let process = self.process(server)?;
        if job.command.flags.iter().any(|flag| LASTING_FLAGS.iter().any(|it| flag.starts_with(it))) {
            process.runs = RUNS_PER_WORKER;
        }
        let (cause, optimizing, stack, resumes) = match process.ask(&Request::Run(job.into())) {
            Reply::Finished(ir) => return Ok(Outcome::Finished(ir)),
            Reply::Rejected(Rejection::Flags(_)) => {
                return Ok(Outcome::Rejected(Rejection::of_flags(&process.log()?)));
            }
            Reply::Rejected(rejection) => return Ok(Outcome::Rejected(rejection)),
            Reply::BrokenIr(log) => {
                return Ok(Outcome::Crashed(Crash { cause: Cause::BrokenIr, log, frames: Vec::new() }));
            }
            Reply::Died { cause, optimizing, stack, resumes } => (cause, optimizing, stack, resumes),
        };
        let log = process.log()?;
        if !(resumes && ORDERLY_ABORTS.iter().any(|it| log.contains(it))) {
            self.process = None;
        }
        if !optimizing {
            // The parser verifies a module that has debug info, and treats a failure as fatal.
            return Ok(Outcome::Rejected(match log.contains("Broken module found") {
                true => Rejection::InvalidIr(log.split("LLVM ERROR").next().unwrap_or_default().trim().into()),
                false => Rejection::of_reading(cause, &log),
            }));
        }
        let frames = stack.iter().filter_map(|&frame| self.llvm.function_at(frame)).collect();
        Ok(Outcome::Crashed(Crash { cause, log, frames }))
    }

    /// Fills `bitmap` with a bit for each counter that the last job hit, if it finished and asked for coverage.
    pub fn edges(&self, bitmap: &mut [u8]) -> Result<()> {
        let process = self.process.as_ref().context("the last job did not finish")?;
        Ok(process.files.edges.read_exact_at(bitmap, 0)?)
    }

    /// A number for each breakpoint that the last job which asked for coverage was the first to hit.
    pub fn new_blocks(&self) -> &[u32] {
        &self.new_blocks
    }

    /// What LLVM printed during the last job, if that finished.
    pub(super) fn log(&self) -> Result<String> {
        self.process.as_ref().map_or_else(|| Ok(self.tool_log.clone()), Process::log)
    }

    /// Makes a request whose answer is what the worker prints.
    pub(super) fn listing(mut self, request: &Request) -> Result<String> {
        match (&self.llvm.clone().0.engine, request) {
            (Engine::Server(server), _) => {
                let process = self.process(server)?;
                process.ask(request);
                process.log()
            }
            (Engine::Tool(opt), Request::ListPasses) => opt.print("-print-passes"),
            (Engine::Mlir(_), _) => anyhow::bail!("only opt has this list"),
            (Engine::Tool(opt), _) => opt.print("-help-list-hidden"),
        }
    }
}
