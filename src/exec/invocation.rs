//! What LLVM is asked to run.

use std::time::Duration;

use bytesize::ByteSize;
use serde::{Deserialize, Serialize};

use crate::case::Command;

/// What the time limit grows by, since merely reading and optimizing a large module must not count as a hang.
const TIME_PER_MEBIBYTE: Duration = Duration::from_millis(500);

/// One run of the tool: a module, a command, and what to bring back.
#[derive(Clone, Copy)]
pub struct Invocation<'a> {
    /// IR text or bitcode.
    pub ir: &'a [u8],
    pub command: &'a Command,
    pub limits: Limits,
    /// Whether to return the IR that the pipeline leaves.
    pub print: bool,
    /// Whether that is in the generic form, if it is MLIR.
    pub generic: bool,
    /// Whether to return what the run has covered.
    pub coverage: bool,
    /// Whether to return the log of a run that finishes, with a line for each pass.
    pub log: bool,
}

impl<'a> Invocation<'a> {
    pub fn new(ir: &'a [u8], command: &'a Command, limits: Limits) -> Invocation<'a> {
        let time = limits.time.saturating_add(TIME_PER_MEBIBYTE * (ir.len() >> 20) as u32);
        Invocation {
            ir,
            command,
            limits: Limits { time, ..limits },
            print: false,
            generic: true,
            coverage: false,
            log: false,
        }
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
