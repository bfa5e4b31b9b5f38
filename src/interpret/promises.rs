//! The promises of the calls in progress, and whether an access keeps them.

use rustc_hash::{FxHashMap, FxHashSet};

use super::contract::{Access, Capture, Contract, Effects, Facts};
use super::machine::Machine;
use super::memory::{Basis, Byte, Kind, NOWHERE, ObjectId, Place, Pointer};
use super::stop::{Result, Ub, require};
use super::value::Val;
use crate::ir::Type;

/// `errno` is an `int`.
const ERRNO_SIZE: u64 = 4;

/// One contract, for as long as its call lasts.
struct Scope {
    effects: Effects,
    /// The activation whose stack a tail call may not touch.
    tail_of: Option<u32>,
    willreturn: bool,
    mustprogress: bool,
    nofree: bool,
    /// Whether `nofree` holds for some argument.
    keeps_argument: bool,
    /// The objects from this one on were made within the call, and the arguments from this one on are its own.
    first_object: ObjectId,
    first_argument: usize,
}

/// A pointer that was passed with promises. Those derived from it are based on it.
struct Argument {
    /// What it was based on in turn.
    basis: Basis,
    /// The depth of its scope, until that ends.
    scope: Option<usize>,
    /// What may be done through it: during the call, and then through a copy.
    access: Access,
    in_result: Capture,
    elsewhere: Capture,
    /// Where it has been stored.
    copies: Vec<Place>,
}

/// What has been done to each byte of a `noalias` argument's object: through that argument, and through others.
struct Exclusive {
    argument: u32,
    object: ObjectId,
    bytes: FxHashMap<i64, [Access; 2]>,
}

/// The bytes that `initializes` names, and that have yet to be written.
struct Unwritten {
    argument: u32,
    object: ObjectId,
    offsets: FxHashSet<i64>,
}

#[derive(Default)]
pub struct Promises {
    scopes: Vec<Scope>,
    arguments: Vec<Argument>,
    exclusive: Vec<Exclusive>,
    unwritten: Vec<Unwritten>,
}

impl Promises {
    /// The arguments that a pointer is based on, innermost first, whether or not their calls are over.
    fn all_bases(&self, pointer: Pointer) -> impl Iterator<Item = (u32, &Argument)> {
        let argument = |basis| match basis {
            Basis::Argument(index) => Some((index, &self.arguments[index as usize])),
            _ => None,
        };
        std::iter::successors(argument(pointer.basis), move |(_, inner)| argument(inner.basis))
    }

    /// Those of calls in progress.
    fn bases(&self, pointer: Pointer) -> impl Iterator<Item = (u32, &Argument)> {
        self.all_bases(pointer).filter(|(_, argument)| argument.scope.is_some())
    }

    fn is_based_on(&self, pointer: Pointer, argument: u32) -> bool {
        self.bases(pointer).any(|(index, _)| index == argument)
    }

    /// The innermost argument that still limits what a pointer may do.
    pub fn basis(&self, pointer: Pointer) -> Basis {
        let limits = |(_, argument): &(u32, &Argument)| argument.scope.is_some() || argument.access != Access::ANY;
        match (self.all_bases(pointer).find(limits), pointer.basis) {
            (Some((index, _)), _) => Basis::Argument(index),
            (None, Basis::Anything) => Basis::Anything,
            (None, _) => Basis::Nothing,
        }
    }

    pub fn may_capture(&self, pointer: Pointer) -> bool {
        self.bases(pointer).all(|(_, argument)| argument.elsewhere.allows_copy())
    }

    pub fn may_exit(&self) -> bool {
        !self.scopes.iter().any(|scope| scope.willreturn)
    }

    pub fn must_progress(&self) -> bool {
        self.scopes.iter().any(|scope| scope.mustprogress)
    }

    pub fn allow(&self, test: impl Fn(&Effects) -> bool) -> bool {
        self.scopes.iter().all(|scope| test(&scope.effects))
    }

    /// Bases a pointer on a new argument of the scope that is being opened.
    fn pass(&mut self, pointer: Pointer, facts: &Facts) -> Pointer {
        let argument = self.arguments.len() as u32;
        let object = pointer.object;
        self.arguments.push(Argument {
            basis: self.basis(pointer),
            scope: Some(self.scopes.len()),
            access: facts.access,
            in_result: facts.in_result,
            elsewhere: facts.elsewhere,
            copies: Vec::new(),
        });
        if facts.noalias {
            self.exclusive.push(Exclusive { argument, object, bytes: FxHashMap::default() });
        }
        if !facts.initializes.is_empty() {
            let offsets = facts.initializes.iter().cloned().flatten().map(|offset| pointer.offset.wrapping_add(offset));
            self.unwritten.push(Unwritten { argument, object, offsets: offsets.collect() });
        }
        Pointer { basis: Basis::Argument(argument), ..pointer }
    }
}

impl Machine<'_, '_> {
    /// Puts a contract in force, and bases the pointers among `arguments` on its parameters.
    pub(super) fn open_scope(&mut self, contract: &Contract, arguments: &mut [Val]) -> Result<()> {
        let first_argument = self.promises.arguments.len();
        for (index, value) in arguments.iter_mut().enumerate() {
            let facts = contract.params.get(index).unwrap_or(Facts::none());
            if !facts.limit_use() && contract.effects.arguments == contract.effects.other {
                continue;
            }
            self.spend(facts.initializes.iter().map(|range| range.end.abs_diff(range.start) / 8).sum())?;
            *value = value.map_scalars(&mut |scalar| match *scalar {
                Val::Ptr(pointer) if pointer.object != NOWHERE && pointer.basis != Basis::Anything => {
                    self.memory[pointer.object].is_private |= facts.noalias;
                    Ok(self.promises.pass(pointer, facts).into())
                }
                _ => Ok(scalar.clone()),
            })?;
        }
        self.promises.scopes.push(Scope {
            effects: contract.effects,
            tail_of: self.activations.last().filter(|_| contract.is_tail).map(|caller| caller.number),
            willreturn: contract.willreturn,
            mustprogress: contract.mustprogress,
            nofree: contract.nofree,
            keeps_argument: contract.params.iter().any(|facts| facts.nofree),
            first_object: self.memory.next_id(),
            first_argument,
        });
        Ok(())
    }

    /// Ends the innermost contract, whose call has yielded `result`, or has unwound.
    pub(super) fn close_scope(&mut self, result: Option<&Val>) -> Result<()> {
        let Some(scope) = self.promises.scopes.pop() else { return Ok(()) };
        let depth = Some(self.promises.scopes.len());
        let first = scope.first_argument as u32;
        // The arguments of inner calls follow its own.
        let own = self.promises.arguments[scope.first_argument..].iter().take_while(|argument| argument.scope == depth);
        for index in first..first + own.count() as u32 {
            self.release(index, result)?;
        }
        self.promises.exclusive.retain(|exclusive| exclusive.argument < first);
        while let Some(unwritten) = self.promises.unwritten.pop_if(|unwritten| unwritten.argument >= first) {
            // What the callee has not initialized is undef once it returns.
            for offset in unwritten.offsets.into_iter().filter(|_| result.is_some()) {
                self.overwrite((unwritten.object, offset), Byte::Uninit);
            }
        }
        Ok(())
    }

    /// Checks what has become of an argument, and leaves its copies with what `captures` allows them.
    fn release(&mut self, index: u32, result: Option<&Val>) -> Result<()> {
        let argument = &self.promises.arguments[index as usize];
        let is_copy = |value: &Val| matches!(value, Val::Ptr(pointer) if self.promises.is_based_on(*pointer, index));
        let is_kept = |&(object, offset): &Place| {
            let object = &self.memory[object];
            object.is_shared() && matches!(object.byte(offset), Byte::Pointer(pointer, _) if is_copy(&pointer.into()))
        };
        let is_returned = result.is_some_and(|value| value.any_scalar(&is_copy));
        require(argument.in_result.allows_copy() || !is_returned, Ub::NoCapture)?;
        require(!argument.copies.iter().any(is_kept), Ub::NoCapture)?;
        let capture = if is_returned { argument.in_result } else { argument.elsewhere };
        let argument = &mut self.promises.arguments[index as usize];
        argument.scope = None;
        argument.access = if self.at.is_source() { capture.access } else { Access::ANY };
        Ok(())
    }

    /// Notes that a pointer has been stored. For the source, that may be a capture however soon it is overwritten.
    pub(super) fn note_copy(&mut self, pointer: Pointer, place: Place) -> Result<()> {
        let is_own_frame = |owner| self.activations.last().is_some_and(|current| current.number == owner);
        let is_local = matches!(self.memory[place.0].kind, Kind::Stack(owner) if is_own_frame(owner));
        self.at.beware(is_local || self.promises.may_capture(pointer), Ub::NoCapture)?;
        if self.memory[place.0].is_shared() {
            let limited = self.promises.bases(pointer).filter(|(_, argument)| !argument.elsewhere.allows_copy());
            for index in Vec::from_iter(limited.map(|(index, _)| index)) {
                self.promises.arguments[index as usize].copies.push(place);
            }
        }
        Ok(())
    }

    /// A pass may replace a pointer that is poison or undef by any other, even by one that may not be captured.
    pub(super) fn check_escaping(&self, value: &Val, ty: &Type) -> Result<()> {
        let is_open = |scalar: &Val| !matches!(scalar, Val::Ptr(_));
        let limits_captures = |argument: &Argument| argument.scope.is_some() && !argument.elsewhere.allows_copy();
        let may_be_replaced = self.at.is_source() && ty.is_ptr() && value.any_scalar(&is_open);
        require(!(may_be_replaced && self.promises.arguments.iter().any(limits_captures)), Ub::NoCapture)
    }

    pub(super) fn check_free(&mut self, pointer: Pointer) -> Result<()> {
        let is_source = self.at.is_source();
        let forbids = |scope: &Scope| {
            if is_source {
                scope.nofree || scope.keeps_argument || scope.effects.inaccessible != Access::ANY
            } else {
                scope.nofree && pointer.object < scope.first_object
            }
        };
        require(!self.promises.scopes.iter().any(forbids), Ub::NoFree)?;
        // To free an object is to write to it.
        let used = &self.memory[pointer.object].needs.bounds;
        let size = used.end.max(1) as u64;
        require(!is_source || self.broken_promise(pointer, size, Access::WRITE).is_none(), Ub::NoFree)
    }

    pub(super) fn broken_promise(&mut self, pointer: Pointer, size: u64, access: Access) -> Option<Ub> {
        if self.breaks_initializes(pointer, size, access) {
            return Some(Ub::ArgumentAttribute);
        }
        if pointer.basis == Basis::Anything {
            return None;
        }
        let is_source = self.at.is_source();
        // What may be written may be read too, if no one can tell.
        let permits = |allowed: Access| allowed.allows(access) || (allowed.writes && !is_source);
        if !self.promises.all_bases(pointer).all(|(_, argument)| permits(argument.access)) {
            return Some(Ub::ArgumentAttribute);
        }
        let object = &self.memory[pointer.object];
        let is_invariant = !access.writes && self.aliasing.marks.is_some_and(|marks| marks.is_invariant);
        // Nothing says where `errno` is.
        let may_be_errno = !is_source && object.is_shared() && size <= ERRNO_SIZE;
        for (depth, scope) in self.promises.scopes.iter().enumerate() {
            let is_new = pointer.object >= scope.first_object;
            let is_exempt = match object.kind {
                Kind::Stack(owner) | Kind::Copy(owner) if scope.tail_of == Some(owner) => return Some(Ub::TailCall),
                Kind::Stack(_) => is_new,
                Kind::Copy(_) => is_new || !is_source,
                Kind::Heap => is_new && !is_source,
                // A target may have an address space of constants.
                _ => object.is_constant || (object.space != 0 && !access.writes && !is_source),
            };
            let is_argument = || self.promises.bases(pointer).any(|(_, argument)| argument.scope == Some(depth));
            let Effects { arguments, other, errno, .. } = scope.effects;
            let allowed = if arguments != other && is_argument() { arguments } else { other };
            if !(is_exempt || is_invariant || permits(allowed) || (may_be_errno && permits(errno))) {
                return Some(Ub::MemoryAttribute);
            }
        }
        if self.breaks_noalias(pointer, size, access) {
            return Some(Ub::NoAlias);
        }
        self.breaks_metadata(pointer, size, access).then_some(Ub::Metadata)
    }

    /// Is this a read, through an argument, of what the callee has promised to write first?
    fn breaks_initializes(&mut self, pointer: Pointer, size: u64, access: Access) -> bool {
        let mut offsets = pointer.offset..pointer.offset + size as i64;
        if access.writes {
            for unwritten in self.promises.unwritten.iter_mut().filter(|unwritten| unwritten.object == pointer.object) {
                offsets.clone().for_each(|offset| _ = unwritten.offsets.remove(&offset));
            }
            return false;
        }
        let is_broken = |offset| {
            let mut pending = self.promises.unwritten.iter().filter(|unwritten| unwritten.offsets.contains(&offset));
            pending.any(|unwritten| self.promises.is_based_on(pointer, unwritten.argument))
        };
        !self.promises.unwritten.is_empty() && offsets.any(is_broken)
    }

    fn breaks_noalias(&mut self, pointer: Pointer, size: u64, access: Access) -> bool {
        let is_source = self.at.is_source();
        let mut is_broken = false;
        for index in 0..self.promises.exclusive.len() {
            let Exclusive { argument, object, .. } = self.promises.exclusive[index];
            if object != pointer.object {
                continue;
            }
            let side = usize::from(self.promises.is_based_on(pointer, argument));
            for offset in pointer.offset..pointer.offset + size as i64 {
                let done = self.promises.exclusive[index].bytes.entry(offset).or_insert([Access::NONE; 2]);
                let (own, others) = (done[side], done[1 - side]);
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
