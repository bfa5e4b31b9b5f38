//! All that comes of one run.

use serde::{Deserialize, Serialize};

#[derive(Debug)]
pub struct Execution {
    pub outcome: Outcome,
    /// Empty unless the run has finished and the invocation asked for it. So is the log: a crash has its own.
    pub coverage: Coverage,
    pub log: String,
}

impl From<Outcome> for Execution {
    fn from(outcome: Outcome) -> Execution {
        Execution { outcome, coverage: Coverage::default(), log: String::new() }
    }
}

#[derive(Debug, Default)]
pub struct Coverage {
    /// A bit for each counter that the run has hit.
    pub edges: Vec<u8>,
    /// A number for each breakpoint that the run has hit, and thereby removed.
    pub hit_blocks: Vec<u32>,
}

#[derive(Debug)]
pub enum Outcome {
    /// The pipeline ran and left valid IR, which is here if the invocation asked for it.
    Finished(String),
    Rejected(Rejection),
    Crashed(Crash),
}

impl Outcome {
    /// The IR that the pipeline has left, if it ran to its end.
    pub fn into_output(self) -> Option<String> {
        if let Outcome::Finished(output) = self { Some(output) } else { None }
    }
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
