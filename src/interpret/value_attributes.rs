//! Holds a value to what its attributes or metadata say of it.

use super::attributes::AttributeSet;
use super::float_ops;
use super::int::Int;
use super::machine::Machine;
use super::memory::{Kind, NOWHERE, Pointer};
use super::stop::{Cause, Doubt, Result, UNSUPPORTED, Ub, require};
use super::value::Val;

impl AttributeSet {
    /// What makes poison of a number.
    pub fn broken_by(&self, scalar: &Val) -> Option<Cause> {
        let Val::Int(int) = scalar else {
            return (self.nofpclass != 0 && float_ops::is_class(scalar, self.nofpclass)?).then_some(Cause::NoFpClass);
        };
        let is_within = |(low, high): &(_, _)| {
            Int::new(int.width, int.unsigned() - low).bits < Int::new(int.width, high - low).bits
        };
        (!self.ranges.is_empty() && !self.ranges.iter().any(is_within)).then_some(Cause::Range)
    }
}

impl Machine<'_, '_> {
    pub(super) fn apply_attributes(&mut self, value: &Val, attrs: &AttributeSet) -> Result<Val> {
        value.map_scalars(&mut |scalar| {
            let scalar = match *scalar {
                Val::Ptr(pointer) => self.apply_pointer_attributes(pointer, attrs),
                _ if attrs.limit_value() && scalar.is_partly_known() => scalar.weakened(),
                _ => attrs.broken_by(scalar).map_or_else(|| scalar.clone(), |cause| self.context.poison(cause)),
            };
            if attrs.noundef {
                scalar.check_noundef()?;
            }
            if (attrs.dereferenceable > 0 || attrs.dereferenceable_or_null > 0) && self.binds(attrs) {
                self.check_dereferenceable(&scalar, attrs)?;
            }
            Ok(scalar)
        })
    }

    /// LLVM merges the attributes of a call and its callee, so either's `noundef` also forbids the poison that the
    /// other's make. LangRef does not say so, and only the source is held to it.
    pub(super) fn check_noundef_again(&self, value: &Val, attrs: &AttributeSet) -> Result<()> {
        if attrs.noundef && self.context.is_source() {
            value.map_scalars(&mut |scalar| scalar.check_noundef().map(|()| scalar.clone()))?;
        }
        Ok(())
    }

    /// The target is not held to a size or an alignment that only follows from a type.
    fn binds(&self, attrs: &AttributeSet) -> bool {
        self.context.is_source() || !attrs.is_implied
    }

    fn apply_pointer_attributes(&mut self, pointer: Pointer, attrs: &AttributeSet) -> Val {
        self.memory[pointer.object].is_private |= attrs.dead_on_unwind;
        let is_null = if attrs.nonnull { self.is_null(pointer) } else { Some(false) };
        let align = if self.binds(attrs) { attrs.align } else { None };
        match (is_null, align.map_or(Some(true), |align| self.is_aligned(pointer, align))) {
            (Some(true), _) => self.context.poison(Cause::NonNull),
            (_, Some(false)) => self.context.poison(Cause::Align),
            (Some(false), Some(true)) => pointer.into(),
            _ => Doubt::Address.into(),
        }
    }

    fn check_dereferenceable(&mut self, value: &Val, attrs: &AttributeSet) -> Result<()> {
        let pointer = match value {
            Val::Poison(_) if attrs.dereferenceable == 0 && !self.context.is_source() => return Ok(()),
            _ => value.defined(Ub::Dereferenceable)?.pointer()?,
        };
        if pointer.is_null() && attrs.dereferenceable == 0 {
            return Ok(());
        }
        let size = attrs.dereferenceable.max(attrs.dereferenceable_or_null);
        let object = &mut self.memory[pointer.object];
        require(!matches!(object.kind, Kind::Function(_)), UNSUPPORTED)?;
        require(pointer.object != NOWHERE && object.claim(pointer.offset, size), Ub::Dereferenceable)?;
        self.context.require_in_source(object.is_alive, Ub::Dereferenceable)?;
        if attrs.writable && self.context.is_source() { self.check_writable(pointer, size) } else { Ok(()) }
    }
}
