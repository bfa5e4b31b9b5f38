//! Running out of fuel says nothing about a loop. Coming back to exactly the same state does: the loop never ends.

use super::environment::Event;
use super::machine::Machine;
use super::stop::{Result, Stop, Ub, require};
use super::value::Val;

/// Most loops end before this round, and cost no snapshot.
const FIRST_SNAPSHOT: u64 = 8;
/// The longest cycle that is seen, in rounds: enough for a counter of eight bits.
const MAX_PERIOD: u64 = 256;

/// Brent's search for a cycle: the state at each power of two is held against those that follow.
#[derive(Default)]
pub struct CycleDetector {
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
    pub(super) fn check_progress(
        &mut self,
        detector: &mut CycleDetector,
        block: usize,
        registers: &[Val],
    ) -> Result<()> {
        let changes = (self.memory.version, self.observations.len());
        detector.rounds += 1;
        if let Some(earlier) = &detector.snapshot
            && detector.rounds - earlier.round <= MAX_PERIOD
            && (earlier.block, earlier.changes) == (block, changes)
            && earlier.registers == registers
        {
            require(self.active_attrs.may_exit(), Ub::WillReturn)?;
            self.context.require_in_source(
                !self.active_attrs.must_progress() && !self.program.has_finite_loops,
                Ub::MustProgress,
            )?;
            self.observe(Event::EndlessLoop, Vec::new(), Vec::new());
            return Err(Stop::Exit);
        }
        if detector.rounds >= FIRST_SNAPSHOT && detector.rounds.is_power_of_two() {
            detector.snapshot =
                Some(Snapshot { round: detector.rounds, block, changes, registers: registers.to_vec() });
        }
        Ok(())
    }
}
