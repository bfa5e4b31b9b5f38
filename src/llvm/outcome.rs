//! What LLVM is asked to run, and what can come of it.

use std::time::Duration;

use bytesize::ByteSize;
use serde::{Deserialize, Serialize};

use crate::case::Command;

const TIME_PER_MEBIBYTE: Duration = Duration::from_millis(500);

#[derive(Clone, Copy)]
pub struct Job<'a> {
    /// IR text or bitcode.
    pub ir: &'a [u8],
    pub command: &'a Command,
    pub limits: Limits,
    /// Whether to return the IR that the pipeline leaves.
    pub print: bool,
    /// Whether that is in the generic form, if it is MLIR.
    pub generic: bool,
    /// Whether to record the edges taken, for [`super::Worker::edges`].
    pub coverage: bool,
}

impl<'a> Job<'a> {
    pub fn new(ir: &'a [u8], command: &'a Command, limits: Limits) -> Job<'a> {
        // Merely reading and optimizing a large module must not count as a hang.
        let time = limits.time.saturating_add(TIME_PER_MEBIBYTE * (ir.len() >> 20) as u32);
        Job { ir, command, limits: Limits { time, ..limits }, print: false, generic: true, coverage: false }
    }
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Limits {
    /// CPU time, so that a busy machine makes no false hangs.
    pub time: Duration,
    /// Resident memory, in bytes.
    pub memory: u64,
}

impl Default for Limits {
    fn default() -> Limits {
        Limits { time: Duration::from_secs(10), memory: ByteSize::gib(2).as_u64() }
    }
}

#[derive(Debug)]
pub enum Outcome {
    /// The pipeline ran and left valid IR, which is here if the job asked for it.
    Finished(String),
    Rejected(Rejection),
    Crashed(Crash),
}

/// Why a case never reached the optimizer.
#[derive(Clone, Debug, thiserror::Error, Serialize, Deserialize)]
pub enum Rejection {
    #[error("LLVM refuses the flags: {0}")]
    Flags(String),
    #[error("LLVM cannot parse the IR: {0}")]
    Syntax(String),
    #[error("the IR fails LLVM's verifier before any pass has run: {0}")]
    InvalidIr(String),
    #[error("LLVM refuses the pipeline: {0}")]
    Pipeline(String),
    #[error("this LLVM lacks the target: {0}")]
    Target(String),
}

impl Rejection {
    /// For a process that ended while it read its input.
    pub(super) fn of_reading(cause: Cause, log: &str) -> Rejection {
        Rejection::Syntax(match cause {
            Cause::StackOverflow => "it nests so far past the limit of 256 levels that LLVM's stack overflows".into(),
            Cause::Timeout => "reading it takes longer than --timeout allows".into(),
            Cause::OutOfMemory => "reading it takes more memory than --memory-limit allows".into(),
            _ => format!("reading it ended in {cause:?}. {}", log.trim()),
        })
    }

    /// Picks the line that matters from what LLVM's flag parser printed.
    pub(super) fn of_flags(log: &str) -> Rejection {
        let line =
            log.lines().find(|line| line.contains("Unknown command line")).or(log.lines().next()).unwrap_or_default();
        Rejection::Flags(line.split("  Try: ").next().unwrap_or(line).trim_start_matches("opt: ").into())
    }
}

#[derive(Clone, Debug)]
pub struct Crash {
    pub cause: Cause,
    /// The end of what LLVM printed, with a line for each pass that it started.
    pub log: String,
    /// The functions on the stack that have names, innermost first and demangled.
    pub frames: Vec<String>,
}

impl Crash {
    /// The log of a pass of MLIR's, as `opt` would write it.
    pub fn log_of(pass: &str, said: &str) -> String {
        format!("Running pass: {pass} on module\n{said}")
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Cause {
    /// Assertions, `llvm_unreachable` and most fatal errors end in `SIGABRT`.
    Signal(i32),
    StackOverflow,
    Timeout,
    OutOfMemory,
    /// The verifier refused what the pipeline left.
    BrokenIr,
    /// LLVM printed an error and called `exit`.
    Exit,
    /// Something outside killed the process.
    Killed,
    /// The process was blocked or stopped, so we killed it.
    Stalled,
}

impl Cause {
    /// Does it say nothing about LLVM?
    pub fn is_external(self) -> bool {
        matches!(self, Cause::Killed | Cause::Stalled)
    }
}
