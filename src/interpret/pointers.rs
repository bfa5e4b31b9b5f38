//! Arithmetic on pointers. The source does not know where an object is, so what depends on that is unknown to it.

use dashu_int::IBig;

use super::int::Int;
use super::int_ops;
use super::machine::Machine;
use super::memory::{Basis, Kind, NOWHERE, PAGE, Pointer};
use super::stop::{Cause, Doubt, Result, UNSUPPORTED, require};
use super::value::{Val, poison_or_unknown};
use crate::ir::Type;

/// The offset of a `getelementptr` so far, and the first of its flags that is broken.
struct GepOffset {
    offset: IBig,
    unsigned_offset: IBig,
    broken: Option<Cause>,
    /// Whether it has been outside its object.
    has_left: bool,
}

impl Machine<'_, '_> {
    /// Where the pointer is in this run, unless its address space is too small for our addresses.
    fn location(&self, pointer: Pointer) -> Option<u64> {
        let object = &self.memory[pointer.object];
        let bits = self.layout().pointer(pointer.space).index_bits;
        let fits = (object.address + object.bounds.end as u64).checked_shr(bits - 1) == Some(0);
        match pointer.object {
            NOWHERE => Some(pointer.offset as u64),
            _ => fits.then(|| Int::new(bits, self.memory.address(pointer)).saturated()),
        }
    }

    /// The address, as far as the program may depend on it.
    pub(super) fn address_of(&self, pointer: Pointer) -> Option<u64> {
        if self.context.is_source() && pointer.object != NOWHERE { None } else { self.location(pointer) }
    }

    /// The address, for a program that makes a number of it. The environment chooses where its buffers are, so it can
    /// leave one in the same place for both sides.
    pub(super) fn expose(&mut self, pointer: Pointer) -> Option<u64> {
        let object = &mut self.memory[pointer.object];
        if object.kind != Kind::Buffer {
            return self.address_of(pointer);
        }
        object.needs.align = PAGE;
        self.location(pointer)
    }

    pub(super) fn pointer_at(&self, address: &Int, space: u32) -> Pointer {
        let address = Int::new(self.layout().pointer(space).bits, address.unsigned()).saturated();
        let found = if self.context.is_source() { None } else { self.memory.find(address) };
        match found {
            Some((object, offset)) => Pointer { object, offset, space, basis: Basis::Anything },
            None => Pointer::to(NOWHERE, space).plus(address),
        }
    }

    pub(super) fn is_inside(&self, pointer: Pointer, size: u64) -> bool {
        pointer.object != NOWHERE && self.memory[pointer.object].holds(pointer.offset, size)
    }

    /// What a cast does is up to the target, except that an object stays itself in its own space and the generic one.
    pub(super) fn cast_space(&mut self, pointer: Pointer, space: u32) -> Val {
        let is_at_home = [0, self.memory[pointer.object].space].contains(&space);
        let is_known = is_at_home && self.is_inside(pointer, 0) && self.memory[pointer.object].claim(pointer.offset, 0);
        if is_known { Pointer { space, ..pointer }.into() } else { Doubt::Address.into() }
    }

    pub(super) fn is_null(&self, pointer: Pointer) -> Option<bool> {
        self.address_of(pointer).map(|address| address == 0).or(self.is_inside(pointer, 0).then_some(false))
    }

    pub(super) fn is_aligned(&mut self, pointer: Pointer, align: u64) -> Option<bool> {
        let object = &mut self.memory[pointer.object];
        let is_known = match object.kind {
            Kind::Function(_) => align == 1,
            Kind::Nothing => true,
            _ => align <= object.align || !self.context.is_source(),
        };
        object.needs.align = object.needs.align.max(align.min(PAGE));
        is_known.then(|| self.memory.address(pointer).is_multiple_of(align))
    }

    pub(super) fn compare_pointers(&mut self, predicate: &str, a: Pointer, b: Pointer) -> Result<Val> {
        let objects = [a, b].map(|pointer| &self.memory[pointer.object]);
        let is_equality = matches!(predicate, "eq" | "ne");
        let is_same = a.object == b.object;
        if is_same && a.offset == b.offset {
            self.context
                .require_in_source(self.active_attrs.basis(a) == self.active_attrs.basis(b), Doubt::EqualPointers)?;
        }
        // The environment has fixed where its buffers are.
        let is_placed = |pointer: Pointer| {
            let has_address =
                self.address_of(pointer).is_some() && (pointer.is_null() || is_same || !self.context.is_source());
            has_address || (self.memory[pointer.object].kind == Kind::Buffer && self.is_inside(pointer, 0))
        };
        if is_placed(a)
            && is_placed(b)
            && let Some(x) = self.location(a)
            && let Some(y) = self.location(b)
        {
            let bits = self.layout().pointer(a.space).bits;
            return Ok(int_ops::compare(&self.context, predicate, &Int::new(bits, x), &Int::new(bits, y)));
        }
        let is_unsigned = !predicate.starts_with('s');
        let is_apart = |index: usize, pointer| {
            objects[index].is_alive && !objects[index].is_mergeable && self.is_inside(pointer, 1)
        };
        let order = match (a.is_null(), b.is_null()) {
            _ if self.context.flags.samesign => None,
            _ if is_same && (is_equality || a.offset == b.offset) => Some(a.offset.cmp(&b.offset)),
            _ if is_same => {
                (is_unsigned && self.is_inside(a, 0) && self.is_inside(b, 0)).then(|| a.offset.cmp(&b.offset))
            }
            (true, _) => (is_unsigned && self.is_inside(b, 0)).then_some(std::cmp::Ordering::Less),
            (_, true) => (is_unsigned && self.is_inside(a, 0)).then_some(std::cmp::Ordering::Greater),
            _ => (is_equality && is_apart(0, a) && is_apart(1, b)).then_some(std::cmp::Ordering::Less),
        };
        Ok(order.map_or(Doubt::Address.into(), |order| int_ops::satisfies(predicate, order).into()))
    }

    /// `llvm.ptrmask`
    pub(super) fn mask_pointer(&self, operands: &[Val]) -> Result<Val> {
        let [Val::Ptr(pointer), Val::Int(mask)] = operands else {
            return poison_or_unknown(operands).ok_or(UNSUPPORTED);
        };
        let masked = self.address_of(*pointer).map(|address| {
            let cleared = address & Int::new(mask.width, !mask.unsigned()).saturated();
            self.moved(*pointer, &-IBig::from(cleared))
        });
        Ok(masked.map_or(Doubt::Address.into(), Val::Ptr))
    }

    /// An offset wraps at the width of an index, and leaves the bits of an address above that alone.
    pub(super) fn moved(&self, pointer: Pointer, by: &IBig) -> Pointer {
        let bits = self.layout().pointer(pointer.space).index_bits;
        let sum = Int::new(bits, by + pointer.offset);
        let offset = match pointer.object {
            NOWHERE => (pointer.offset as u64).unbounded_shr(bits).unbounded_shl(bits) | sum.saturated(),
            _ => Int::new(64, sum.signed()).saturated(),
        };
        Pointer { offset: offset as i64, ..pointer }
    }

    /// One lane of `getelementptr`.
    pub(super) fn gep(&mut self, source: &Type, operands: &[Val]) -> Result<Val> {
        if let Some(result) = poison_or_unknown(operands) {
            return Ok(result);
        }
        let [Val::Ptr(base), indices @ ..] = operands else { return Err(UNSUPPORTED) };
        let layout = self.layout();
        let flags = self.context.flags;
        let mut ty = source;
        let mut sum = GepOffset { offset: IBig::ZERO, unsigned_offset: IBig::ZERO, broken: None, has_left: false };
        for (position, index) in indices.iter().enumerate() {
            let Val::Int(index) = index else { return Err(UNSUPPORTED) };
            match layout.resolve(ty) {
                _ if position == 0 => self.advance(&mut sum, *base, index, layout.type_layout(ty)?.alloc_size),
                Type::Array(_, element) | Type::Vector { element, .. } => {
                    let sizes = layout.type_layout(element)?;
                    // Releases disagree on lanes that are not whole bytes, so the source may not rely on them. If
                    // only the target does, it gets an array's stride, as in code generation.
                    let has_whole_bytes = !ty.is_vector() || u64::from(layout.lane_bits(ty)) == sizes.alloc_size * 8;
                    require(has_whole_bytes || !self.context.is_source(), UNSUPPORTED)?;
                    ty = element;
                    self.advance(&mut sum, *base, index, sizes.alloc_size);
                }
                _ => {
                    let fields = layout.members(ty)?.unwrap_or_default();
                    let &(field, offset) = fields.get(index.saturated() as usize).ok_or(UNSUPPORTED)?;
                    ty = field;
                    self.advance(&mut sum, *base, &Int::new(64, offset), 1);
                }
            }
        }
        let result = self.moved(*base, &sum.offset);
        // Releases disagree on indices that are not zero but add up to it, so the source is strict and the target not.
        let moves = if self.context.is_source() {
            indices.iter().any(|index| !matches!(index, Val::Int(index) if index.is_zero()))
        } else {
            !sum.offset.is_zero()
        };
        let is_outside = moves && (sum.has_left || !self.is_inside(*base, 0));
        if flags.inbounds && moves && !is_outside {
            self.memory[base.object].claim(base.offset, 0);
        }
        let is_anywhere = base.object == NOWHERE && (base.offset != 0 || base.space != 0);
        Ok(match sum.broken {
            Some(cause) if moves => self.context.poison(cause),
            _ if flags.inbounds && is_outside && is_anywhere => Doubt::Address.into(),
            _ if flags.inbounds && is_outside => self.context.poison(Cause::Inbounds),
            _ if (flags.nusw || flags.nuw) && is_outside && self.address_of(*base).is_none() => Doubt::Address.into(),
            _ => result.into(),
        })
    }

    fn advance(&mut self, sum: &mut GepOffset, base: Pointer, index: &Int, stride: u64) {
        if index.is_zero() {
            return;
        }
        let flags = self.context.flags;
        let bits = self.layout().pointer(base.space).index_bits;
        let fitted = Int::new(bits, index.signed());
        let step = fitted.signed() * stride;
        sum.offset += &step;
        let reached = self.moved(base, &sum.offset);
        sum.has_left |= !self.is_inside(reached, 0);
        if flags.inbounds {
            self.memory[base.object].claim(reached.offset, 0);
        }
        // Inside its object, a pointer wraps or not wherever that is. Outside, the result is unknown if the address is.
        let address = self.location(base).map(|address| Int::new(bits, address).unsigned());
        let wraps =
            |offset: &IBig| address.as_ref().is_some_and(|address| !Int::fits(bits, false, &(address + offset)));
        let is_sure = !sum.has_left || self.address_of(base).is_some();
        if flags.nusw {
            let overflows = [&index.signed(), &step, &sum.offset].iter().any(|term| !Int::fits(bits, true, term));
            let cause = if flags.inbounds { Cause::Inbounds } else { Cause::Nusw };
            if overflows || (is_sure && wraps(&sum.offset)) {
                sum.broken.get_or_insert(cause);
            }
        }
        if flags.nuw {
            sum.unsigned_offset += fitted.unsigned() * stride;
            let overflows = ![&index.unsigned(), &sum.unsigned_offset].iter().all(|term| Int::fits(bits, false, term));
            let goes_back = !sum.has_left && fitted.is_negative() && stride > 0;
            if overflows || goes_back || (is_sure && wraps(&sum.unsigned_offset)) {
                sum.broken.get_or_insert(Cause::Nuw);
            }
        }
    }
}
