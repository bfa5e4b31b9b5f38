//! Holds a value to what its attributes or metadata say of it.

use super::contract::Facts;
use super::int::Int;
use super::machine::Machine;
use super::math;
use super::memory::{Kind, NOWHERE, Pointer};
use super::stop::{Cause, Doubt, Result, UNSUPPORTED, Ub, require};
use super::value::Val;

impl Facts {
    /// What makes poison of a number.
    pub fn broken_by(&self, scalar: &Val) -> Option<Cause> {
        let Val::Int(int) = scalar else {
            return (self.nofpclass != 0 && math::is_class(scalar, self.nofpclass)?).then_some(Cause::NoFpClass);
        };
        let is_within = |(low, high): &(_, _)| {
            Int::new(int.width, int.unsigned() - low).bits < Int::new(int.width, high - low).bits
        };
        (!self.ranges.is_empty() && !self.ranges.iter().any(is_within)).then_some(Cause::Range)
    }
}

impl Machine<'_, '_> {
    pub(super) fn constrain(&mut self, value: &Val, facts: &Facts) -> Result<Val> {
        value.map_scalars(&mut |scalar| {
            let scalar = match *scalar {
                Val::Ptr(pointer) => self.constrain_pointer(pointer, facts),
                _ if facts.limit_value() && scalar.is_partly_known() => scalar.weakened(),
                _ => facts.broken_by(scalar).map_or_else(|| scalar.clone(), |cause| self.at.poison(cause)),
            };
            if facts.noundef {
                scalar.check_noundef()?;
            }
            if (facts.dereferenceable > 0 || facts.dereferenceable_or_null > 0) && self.binds(facts) {
                self.check_dereferenceable(&scalar, facts)?;
            }
            Ok(scalar)
        })
    }

    fn binds(&self, facts: &Facts) -> bool {
        self.at.is_source() || !facts.is_implied
    }

    fn constrain_pointer(&mut self, pointer: Pointer, facts: &Facts) -> Val {
        self.memory[pointer.object].is_private |= facts.dead_on_unwind;
        let is_null = if facts.nonnull { self.is_null(pointer) } else { Some(false) };
        let align = facts.align.filter(|_| self.binds(facts));
        match (is_null, align.map_or(Some(true), |align| self.is_aligned(pointer, align))) {
            (Some(true), _) => self.at.poison(Cause::NonNull),
            (_, Some(false)) => self.at.poison(Cause::Align),
            (Some(false), Some(true)) => pointer.into(),
            _ => Doubt::Address.into(),
        }
    }

    fn check_dereferenceable(&mut self, value: &Val, facts: &Facts) -> Result<()> {
        let pointer = match value {
            Val::Poison(_) if facts.dereferenceable == 0 && !self.at.is_source() => return Ok(()),
            _ => value.defined(Ub::Dereferenceable)?.pointer()?,
        };
        if pointer.is_null() && facts.dereferenceable == 0 {
            return Ok(());
        }
        let (size, object) =
            (facts.dereferenceable.max(facts.dereferenceable_or_null), &mut self.memory[pointer.object]);
        require(!matches!(object.kind, Kind::Function(_)), UNSUPPORTED)?;
        require(pointer.object != NOWHERE && object.claim(pointer.offset, size), Ub::Dereferenceable)?;
        self.at.beware(object.is_alive, Ub::Dereferenceable)?;
        if facts.writable && self.at.is_source() { self.check_writable(pointer, size) } else { Ok(()) }
    }
}
