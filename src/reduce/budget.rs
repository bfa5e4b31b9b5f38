//! How long a candidate may run. Waiting out the user's limits on every hang would take hours.

use std::time::Duration;

use bytesize::ByteSize;

use super::passes;
use crate::case::Command;
use crate::check::Kind;
use crate::exec::{Limits, Llvm};

/// A pass takes about 3 µs for each line of a small module.
const PER_LINE_AND_PASS: Duration = Duration::from_micros(10);

/// A crash has to be reached, which can take a while, whereas a hang only has to be outlasted.
const HEADROOM_FOR_A_CRASH: u32 = 8;

/// Memory that no small case needs, and that a runaway one fills quickly.
const SHORT_MEMORY: ByteSize = ByteSize::mib(256);
const MEMORY_PER_LINE: ByteSize = ByteSize::kib(4);

#[derive(Clone, Copy)]
pub struct Budget {
    full: Limits,
    kind: Option<Kind>,
    start_up: Duration,
    /// The time that any candidate gets, however small.
    least: Duration,
}

impl Budget {
    /// `kind` is that of the failure to keep, unless a script is the judge.
    pub fn new(llvm: &Llvm, full: Limits, kind: Option<Kind>) -> Budget {
        Budget { full, kind, start_up: llvm.engine().start_up_time(), least: Duration::ZERO }
    }

    /// The limits for running a command on a module with this many lines.
    pub fn limits(&self, lines: usize, command: &Command) -> Limits {
        // Parsing and verifying cost as much as a few passes.
        let passes = 3 + passes::count(&command.pipeline);
        let usual = self.start_up + PER_LINE_AND_PASS.saturating_mul((lines * passes).try_into().unwrap_or(u32::MAX));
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

    /// Takes back the extensions that a run of this length did not need. A flaky failure misses for other reasons than time.
    pub fn settle_for(&mut self, needed: Duration) {
        self.least = self.least.min(needed * HEADROOM_FOR_A_CRASH);
    }
}
