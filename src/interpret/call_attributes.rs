//! Enforces what attributes say about all that happens during a call: `memory`, `noalias`, `captures`, `initializes`
//! and `nofree`.

use std::ops::Range;

use super::active_attributes::{ActiveCall, Argument, Exclusive, Unwritten};
use super::attributes::{Access, AttributeList, AttributeSet, MemoryEffects};
use super::machine::{BYTES_PER_FUEL, Machine};
use super::memory::{Basis, Byte, Kind, NOWHERE, Place, Pointer};
use super::stop::{Result, Ub, require};
use super::value::Val;
use crate::ir::Type;

/// `errno` is an `int`.
const ERRNO_SIZE: u64 = 4;

impl Machine<'_, '_> {
    /// Puts an attribute list in force, and bases the pointers among `arguments` on its parameters.
    pub(super) fn enter_call(&mut self, attr_list: &AttributeList, arguments: &mut [Val]) -> Result<()> {
        let first_argument = self.active_attrs.arguments.len();
        let MemoryEffects { arguments: through_arguments, other, .. } = attr_list.effects;
        // The source may read a constant in spite of `memory(none)`, but not through an argument.
        let are_all_tracked = through_arguments != other || (self.context.is_source() && !through_arguments.reads);
        for (index, value) in arguments.iter_mut().enumerate() {
            let attrs = attr_list.params.get(index).unwrap_or(AttributeSet::none());
            if !attrs.limit_use() && !are_all_tracked {
                continue;
            }
            self.spend(attrs.initializes.iter().map(|range| range.end.abs_diff(range.start) / BYTES_PER_FUEL).sum())?;
            *value = value.map_scalars(&mut |scalar| match *scalar {
                Val::Ptr(pointer) if pointer.object != NOWHERE && pointer.basis != Basis::Anything => {
                    self.memory[pointer.object].is_private |= attrs.noalias;
                    Ok(self.active_attrs.pass(pointer, attrs).into())
                }
                _ => Ok(scalar.clone()),
            })?;
        }
        self.active_attrs.calls.push(ActiveCall {
            effects: attr_list.effects,
            tail_of: if attr_list.is_tail { self.activations.last().map(|caller| caller.number) } else { None },
            willreturn: attr_list.willreturn,
            mustprogress: attr_list.mustprogress,
            nofree: attr_list.nofree,
            keeps_argument: attr_list.params.iter().any(|attrs| attrs.nofree),
            first_object: self.memory.next_id(),
            first_argument,
        });
        Ok(())
    }

    /// Ends the innermost call, which has yielded `result`, or has unwound.
    pub(super) fn leave_call(&mut self, result: Option<&Val>) -> Result<()> {
        let Some(call) = self.active_attrs.calls.pop() else { return Ok(()) };
        let depth = Some(self.active_attrs.calls.len());
        let first = call.first_argument as u32;
        // The arguments of inner calls follow its own.
        let arguments = &self.active_attrs.arguments[call.first_argument..];
        let own_count = arguments.iter().take_while(|argument| argument.depth == depth).count();
        for index in first..first + own_count as u32 {
            self.release(index, result)?;
        }
        self.active_attrs.exclusive.retain(|exclusive| exclusive.argument < first);
        while let Some(unwritten) = self.active_attrs.unwritten.pop_if(|unwritten| unwritten.argument >= first) {
            // What the callee has not initialized is undef once it returns.
            if result.is_some() {
                for offset in unwritten.offsets {
                    self.overwrite((unwritten.object, offset), Byte::Uninit);
                }
            }
        }
        Ok(())
    }

    /// Checks what has become of an argument, and leaves its copies with what `captures` allows them.
    fn release(&mut self, index: u32, result: Option<&Val>) -> Result<()> {
        let argument = &self.active_attrs.arguments[index as usize];
        let is_copy =
            |value: &Val| matches!(value, Val::Ptr(pointer) if self.active_attrs.is_based_on(*pointer, index));
        let is_kept = |&(object, offset): &Place| {
            let object = &self.memory[object];
            object.is_shared() && matches!(object.byte(offset), Byte::Pointer(pointer, _) if is_copy(&pointer.into()))
        };
        let is_returned = result.is_some_and(|value| value.any_scalar(&is_copy));
        require(argument.in_result.allows_copy() || !is_returned, Ub::NoCapture)?;
        require(!argument.copies.iter().any(is_kept), Ub::NoCapture)?;
        let capture = if is_returned { argument.in_result } else { argument.elsewhere };
        let argument = &mut self.active_attrs.arguments[index as usize];
        argument.depth = None;
        argument.access = if self.context.is_source() { capture.access } else { Access::ANY };
        Ok(())
    }

    /// Notes that a pointer has been stored. For the source, that may be a capture however soon it is overwritten.
    pub(super) fn note_copy(&mut self, pointer: Pointer, place: Place) -> Result<()> {
        let is_own_frame = |owner| self.activations.last().is_some_and(|current| current.number == owner);
        let is_local = matches!(self.memory[place.0].kind, Kind::Stack(owner) if is_own_frame(owner));
        self.context.require_in_source(is_local || self.active_attrs.may_capture(pointer), Ub::NoCapture)?;
        if self.memory[place.0].is_shared() {
            let limited = self.active_attrs.bases(pointer).filter(|(_, argument)| !argument.elsewhere.allows_copy());
            for index in Vec::from_iter(limited.map(|(index, _)| index)) {
                self.active_attrs.arguments[index as usize].copies.push(place);
            }
        }
        Ok(())
    }

    /// A pass may replace a pointer that is poison or undef by any other, even by one that may not be captured.
    pub(super) fn check_escaping(&self, value: &Val, ty: &Type) -> Result<()> {
        let is_open = |scalar: &Val| !matches!(scalar, Val::Ptr(_));
        let limits_captures = |argument: &Argument| argument.depth.is_some() && !argument.elsewhere.allows_copy();
        let may_be_replaced = self.context.is_source() && ty.is_ptr() && value.any_scalar(&is_open);
        require(!(may_be_replaced && self.active_attrs.arguments.iter().any(limits_captures)), Ub::NoCapture)
    }

    pub(super) fn check_free(&mut self, pointer: Pointer) -> Result<()> {
        let is_source = self.context.is_source();
        let forbids = |call: &ActiveCall| {
            if is_source {
                call.nofree || call.keeps_argument || call.effects.inaccessible != Access::ANY
            } else {
                call.nofree && pointer.object < call.first_object
            }
        };
        require(!self.active_attrs.calls.iter().any(forbids), Ub::NoFree)?;
        // To free an object is to write to it.
        let used = &self.memory[pointer.object].needs.bounds;
        let size = used.end.max(1) as u64;
        require(!is_source || self.violated_attribute(pointer, size, Access::WRITE).is_none(), Ub::NoFree)
    }

    pub(super) fn violated_attribute(&mut self, pointer: Pointer, size: u64, access: Access) -> Option<Ub> {
        if self.breaks_initializes(pointer, size, access) {
            return Some(Ub::ArgumentAttribute);
        }
        if pointer.basis == Basis::Anything {
            return None;
        }
        let is_source = self.context.is_source();
        // What may be written may be read too, if no one can tell.
        let permits = |allowed: Access| allowed.allows(access) || (allowed.writes && !is_source);
        if !self.active_attrs.all_bases(pointer).all(|(_, argument)| permits(argument.access)) {
            return Some(Ub::ArgumentAttribute);
        }
        let object = &self.memory[pointer.object];
        let never_changes = object.is_constant || (!access.writes && self.aliasing.is_invariant_access());
        // Nothing says where `errno` is.
        let may_be_errno = !is_source && object.is_shared() && size <= ERRNO_SIZE;
        for (depth, call) in self.active_attrs.calls.iter().enumerate() {
            let is_new = pointer.object >= call.first_object;
            let is_argument = || self.active_attrs.bases(pointer).any(|(_, argument)| argument.depth == Some(depth));
            let is_exempt = match object.kind {
                Kind::Stack(owner) | Kind::ByVal(owner) if call.tail_of == Some(owner) => return Some(Ub::TailCall),
                Kind::Stack(_) => is_new,
                Kind::ByVal(_) => is_new || !is_source,
                Kind::Heap => is_new && !is_source,
                // A target may have an address space of constants.
                _ => object.space != 0 && !access.writes && !is_source,
            };
            // LLVM takes `argmem` to hold of an argument, whatever that points to.
            let is_exempt = is_exempt || (never_changes && !(is_source && is_argument()));
            let MemoryEffects { arguments, other, errno, .. } = call.effects;
            let allowed = if arguments != other && is_argument() { arguments } else { other };
            if !(is_exempt || permits(allowed) || (may_be_errno && permits(errno))) {
                return Some(Ub::MemoryAttribute);
            }
        }
        if self.breaks_noalias(pointer, size, access) {
            return Some(Ub::NoAlias);
        }
        let activation = self.activation_number();
        let object = &mut self.memory[pointer.object];
        self.aliasing.breaks_metadata(object, pointer, size, access, activation, is_source).then_some(Ub::Metadata)
    }

    /// Is this a read, through an argument, of what the callee has promised to write first?
    fn breaks_initializes(&mut self, pointer: Pointer, size: u64, access: Access) -> bool {
        let mut offsets = pointer.offset..pointer.offset + size as i64;
        if access.writes {
            self.note_initialized(pointer, offsets);
            return false;
        }
        let is_broken = |offset| {
            let mut pending =
                self.active_attrs.unwritten.iter().filter(|unwritten| unwritten.offsets.contains(&offset));
            pending.any(|unwritten| self.active_attrs.is_based_on(pointer, unwritten.argument))
        };
        !self.active_attrs.unwritten.is_empty() && offsets.any(is_broken)
    }

    /// Only a write through the argument initializes. The target gets the benefit of the doubt about a pointer's basis.
    fn note_initialized(&mut self, pointer: Pointer, offsets: Range<i64>) {
        for index in 0..self.active_attrs.unwritten.len() {
            let Unwritten { argument, object, .. } = self.active_attrs.unwritten[index];
            let counts = !self.context.is_source() || self.active_attrs.is_based_on(pointer, argument);
            if object == pointer.object && counts {
                for offset in offsets.clone() {
                    self.active_attrs.unwritten[index].offsets.remove(&offset);
                }
            }
        }
    }

    fn breaks_noalias(&mut self, pointer: Pointer, size: u64, access: Access) -> bool {
        let is_source = self.context.is_source();
        let mut is_broken = false;
        for index in 0..self.active_attrs.exclusive.len() {
            let Exclusive { argument, object, .. } = self.active_attrs.exclusive[index];
            if object != pointer.object {
                continue;
            }
            let side = usize::from(self.active_attrs.is_based_on(pointer, argument));
            for offset in pointer.offset..pointer.offset + size as i64 {
                let done = self.active_attrs.exclusive[index].bytes.entry(offset).or_insert([Access::NONE; 2]);
                let own = done[side];
                let others = done[1 - side];
                // The target's earlier read may have been one of those whose result goes unused.
                let conflicts = others.writes || (is_source && others.reads && (own.writes || access.writes));
                if !conflicts {
                    done[side] = Access { reads: own.reads || access.reads, writes: own.writes || access.writes };
                }
                is_broken |= conflicts;
            }
        }
        is_broken
    }
}
