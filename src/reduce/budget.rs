//! How long a candidate may run. Waiting out the user's limits on every hang would take hours.

use std::time::Duration;

use bytesize::ByteSize;

use super::passes;
use crate::case::Command;
use crate::llvm::Limits;
use crate::oracle::Kind;

/// A pass takes about 3 µs for each line of a small module, and a fresh worker a few milliseconds to start.
const PER_LINE_AND_PASS: Duration = Duration::from_micros(10);
const START_UP: Duration = Duration::from_millis(15);
/// Its tools load their dialects anew for each case.
const START_UP_OF_MLIR: Duration = Duration::from_millis(50);

/// A crash has to be reached, which can take a while, whereas a hang only has to be outlasted.
const HEADROOM_FOR_A_CRASH: u32 = 8;

/// Memory that no small case needs, and that a runaway one fills quickly.
const SHORT_MEMORY: ByteSize = ByteSize::mib(256);
const MEMORY_PER_LINE: ByteSize = ByteSize::kib(4);

#[derive(Clone, Copy)]
pub struct Budget {
    full: Limits,
    kind: Option<Kind>,
    /// The time that any candidate gets, however small.
    least: Duration,
}

impl Budget {
    /// `kind` is that of the failure to keep, unless a script is the judge.
    pub fn new(full: Limits, kind: Option<Kind>) -> Budget {
        Budget { full, kind, least: Duration::ZERO }
    }

    /// The limits for running a command on a module with this many lines.
    pub fn limits(&self, lines: usize, command: &Command) -> Limits {
        // Parsing and verifying cost as much as a few passes.
        let passes = 3 + passes::count(&command.pipeline);
        let start_up = if command.tool.is_mlir() { START_UP_OF_MLIR } else { START_UP };
        let usual = start_up + PER_LINE_AND_PASS.saturating_mul((lines * passes).try_into().unwrap_or(u32::MAX));
        let short_memory = SHORT_MEMORY.as_u64() + MEMORY_PER_LINE.as_u64() * lines as u64;
        let (time, memory) = match self.kind {
            Some(Kind::Hang) => (usual, self.full.memory),
            Some(Kind::OutOfMemory) => (self.full.time, short_memory),
            _ => (usual * HEADROOM_FOR_A_CRASH, self.full.memory),
        };
        Limits { time: time.max(self.least).min(self.full.time), memory: memory.min(self.full.memory) }
    }

    /// Gives every candidate a few times as long as `too_short`. Tells whether the full limit left room for that.
    pub fn extend(&mut self, too_short: Duration) -> bool {
        self.least = too_short.saturating_mul(4);
        too_short < self.full.time
    }
}
