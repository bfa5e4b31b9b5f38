//! Running out of fuel says nothing about a loop. Coming back to exactly the same state does: the loop never ends.

use super::machine::Machine;
use super::stop::{Result, Stop, Ub, require};
use super::value::Val;
use super::world::Event;

/// Most loops end before this round, and cost no snapshot.
const FIRST_SNAPSHOT: u64 = 8;
/// The longest cycle that is seen, in rounds: enough for a counter of eight bits.
const MAX_PERIOD: u64 = 256;

/// Brent's search for a cycle: the state at each power of two is held against those that follow.
#[derive(Default)]
pub struct Watch {
    rounds: u64,
    snapshot: Option<Snapshot>,
}

struct Snapshot {
    round: u64,
    block: usize,
    /// The version of memory, and the number of observations.
    changes: (u64, usize),
    registers: Vec<Val>,
}

impl Machine<'_, '_> {
    /// To be called on each jump back to `block`.
    pub(super) fn check_progress(&mut self, watch: &mut Watch, block: usize, registers: &[Val]) -> Result<()> {
        let changes = (self.memory.version, self.observations.len());
        watch.rounds += 1;
        if let Some(earlier) = &watch.snapshot
            && watch.rounds - earlier.round <= MAX_PERIOD
            && (earlier.block, earlier.changes) == (block, changes)
            && earlier.registers == registers
        {
            require(self.promises.may_exit(), Ub::WillReturn)?;
            self.at.beware(!self.promises.must_progress() && !self.program.has_finite_loops, Ub::MustProgress)?;
            self.observe(Event::EndlessLoop, Vec::new(), Vec::new());
            return Err(Stop::Exit);
        }
        if watch.rounds >= FIRST_SNAPSHOT && watch.rounds.is_power_of_two() {
            watch.snapshot = Some(Snapshot { round: watch.rounds, block, changes, registers: registers.to_vec() });
        }
        Ok(())
    }
}
