//! There is one thread, but another could be at work on whatever the source accesses only atomically.

use rustc_hash::FxHashMap;

use super::at::Atomicity;
use super::contract::Access;
use super::machine::Machine;
use super::memory::{Place, Pointer};
use crate::ir::Op;

/// The kinds of access that a shared byte has had.
#[derive(Clone, Copy, Default)]
struct Uses {
    plain: bool,
    loads: bool,
    stores: bool,
}

/// How a run has ordered its accesses with those of other threads.
#[derive(Clone, Copy, Default)]
pub struct Synchronization {
    pub acquires: bool,
    pub releases: bool,
}

#[derive(Clone, Default)]
pub struct Atomics {
    uses: FxHashMap<Place, Uses>,
    pub synchronization: Synchronization,
}

impl Machine<'_, '_> {
    /// Is this an access of the target's that other threads would notice, though they don't notice the source's?
    pub(super) fn races(&mut self, pointer: Pointer, size: u64, access: Access) -> bool {
        if !self.source.has_atomics || !self.is_seen_by_threads(pointer) {
            return false;
        }
        let atomicity = self.at.flags.atomicity;
        let mut races = false;
        for offset in pointer.offset..pointer.offset + size as i64 {
            let place = (pointer.object, offset);
            let own = self.atomics.uses.entry(place).or_default();
            own.plain |= atomicity == Atomicity::Plain;
            own.loads |= atomicity == Atomicity::Single && access.reads;
            own.stores |= atomicity == Atomicity::Single && access.writes;
            if let Some(source) = self.world.atomics.uses.get(&place).filter(|source| !source.plain) {
                let splits_update = access.writes && own.loads && own.stores && !source.loads && !source.stores;
                races |= atomicity == Atomicity::Plain || splits_update;
            }
        }
        races
    }

    fn is_seen_by_threads(&self, pointer: Pointer) -> bool {
        let object = &self.memory[pointer.object];
        object.is_shared() && !object.is_private && !object.is_constant
    }

    /// Notes the ordering of an access to `address`, or of a fence.
    pub(super) fn synchronize(&mut self, op: &Op, address: Option<Pointer>) {
        let (ordering, reads, writes) = match op {
            Op::Load { ordering } => (ordering, true, false),
            Op::Store { ordering } => (ordering, false, true),
            Op::Fence { ordering } | Op::CmpXchg { ordering } | Op::AtomicRmw { ordering, .. } => {
                (ordering, true, true)
            }
            _ => return,
        };
        if ordering.is_empty() || (self.at.is_source() && address.is_some_and(|at| !self.is_seen_by_threads(at))) {
            return;
        }
        let is_any_of = |names: [&str; 3]| ordering.split(' ').any(|word| names.contains(&word));
        self.atomics.synchronization.acquires |= reads && is_any_of(["acquire", "acq_rel", "seq_cst"]);
        self.atomics.synchronization.releases |= writes && is_any_of(["release", "acq_rel", "seq_cst"]);
    }
}
