//! There is one thread, but another could be at work on whatever the source accesses only atomically.

use rustc_hash::FxHashMap;

use super::attributes::Access;
use super::context::Atomicity;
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

impl Atomics {
    /// Records an access to shared memory. Tells whether other threads would notice it, though they don't notice what
    /// the `source` does there.
    pub fn races(
        &mut self,
        source: &Atomics,
        pointer: Pointer,
        size: u64,
        access: Access,
        atomicity: Atomicity,
    ) -> bool {
        let mut races = false;
        for offset in pointer.offset..pointer.offset + size as i64 {
            let place = (pointer.object, offset);
            let own = self.uses.entry(place).or_default();
            own.plain |= atomicity == Atomicity::Plain;
            own.loads |= atomicity == Atomicity::Single && access.reads;
            own.stores |= atomicity == Atomicity::Single && access.writes;
            if let Some(source) = source.uses.get(&place)
                && !source.plain
            {
                let splits_update = access.writes && own.loads && own.stores && !source.loads && !source.stores;
                races |= atomicity == Atomicity::Plain || splits_update;
            }
        }
        races
    }

    /// Records the ordering of an atomic access or a fence.
    pub fn synchronize(&mut self, op: &Op) {
        let (ordering, access) = match op {
            Op::Load { ordering } => (ordering, Access::READ),
            Op::Store { ordering } => (ordering, Access::WRITE),
            Op::Fence { ordering } | Op::CmpXchg { ordering } | Op::AtomicRmw { ordering, .. } => {
                (ordering, Access::ANY)
            }
            _ => return,
        };
        let is_any_of = |names: [&str; 3]| ordering.split(' ').any(|word| names.contains(&word));
        self.synchronization.acquires |= access.reads && is_any_of(["acquire", "acq_rel", "seq_cst"]);
        self.synchronization.releases |= access.writes && is_any_of(["release", "acq_rel", "seq_cst"]);
    }
}
