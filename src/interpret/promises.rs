//! The promises of the calls in progress, and whether an access keeps them.

use rustc_hash::FxHashMap;

use super::contract::{Access, Contract, Effects, Facts};
use super::machine::Machine;
use super::memory::{Basis, Byte, Kind, NOWHERE, ObjectId, Pointer};
use super::stop::{Result, Ub, require};
use super::value::Val;
use crate::ir::Type;

/// One contract, for as long as its call lasts.
struct Scope {
    effects: Effects,
    /// The activation whose stack a tail call may not touch.
    tail_of: Option<u32>,
    willreturn: bool,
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
    access: Access,
    limits_captures: bool,
    nocapture: bool,
    /// Where it has been stored.
    copies: Vec<(ObjectId, i64)>,
}

/// What has been done to each byte of a `noalias` argument's object: through that argument, and through others.
struct Exclusive {
    argument: u32,
    object: ObjectId,
    bytes: FxHashMap<i64, [Access; 2]>,
}

#[derive(Default)]
pub struct Promises {
    scopes: Vec<Scope>,
    arguments: Vec<Argument>,
    exclusive: Vec<Exclusive>,
}

impl Promises {
    /// The arguments of calls in progress that a pointer is based on, innermost first.
    fn bases(&self, pointer: Pointer) -> impl Iterator<Item = (u32, &Argument)> {
        let argument = |basis| match basis {
            Basis::Argument(index) => Some((index, &self.arguments[index as usize])),
            _ => None,
        };
        std::iter::successors(argument(pointer.basis), move |(_, it)| argument(it.basis))
            .filter(|it| it.1.scope.is_some())
    }

    pub fn basis(&self, pointer: Pointer) -> Basis {
        match (self.bases(pointer).next(), pointer.basis) {
            (Some((index, _)), _) => Basis::Argument(index),
            (None, Basis::Anything) => Basis::Anything,
            (None, _) => Basis::Nothing,
        }
    }

    pub fn may_capture(&self, pointer: Pointer) -> bool {
        !self.bases(pointer).any(|(_, it)| it.limits_captures)
    }

    pub fn may_exit(&self) -> bool {
        !self.scopes.iter().any(|it| it.willreturn)
    }

    pub fn allow(&self, test: impl Fn(&Effects) -> bool) -> bool {
        self.scopes.iter().all(|it| test(&it.effects))
    }
}

impl Machine<'_, '_> {
    /// Puts a contract in force, and bases the pointers among `arguments` on its parameters.
    pub(super) fn open_scope(&mut self, contract: &Contract, arguments: &mut [Val]) -> Result<()> {
        let promises = &mut self.promises;
        let (scope, first_argument) = (Some(promises.scopes.len()), promises.arguments.len());
        for (index, value) in arguments.iter_mut().enumerate() {
            let facts = contract.params.get(index).unwrap_or(Facts::none());
            if !facts.limit_use() && contract.effects.arguments == contract.effects.other {
                continue;
            }
            *value = value.map_scalars(&mut |scalar| match *scalar {
                Val::Ptr(pointer) if pointer.object != NOWHERE && pointer.basis != Basis::Anything => {
                    let (basis, argument) = (promises.basis(pointer), promises.arguments.len() as u32);
                    let (access, limits_captures, nocapture) = (facts.access, facts.limits_captures, facts.nocapture);
                    let copies = Vec::new();
                    promises.arguments.push(Argument { basis, scope, access, limits_captures, nocapture, copies });
                    if facts.noalias {
                        promises.exclusive.push(Exclusive {
                            argument,
                            object: pointer.object,
                            bytes: Default::default(),
                        });
                        self.memory[pointer.object].is_private = true;
                    }
                    Ok(Pointer { basis: Basis::Argument(argument), ..pointer }.into())
                }
                _ => Ok(scalar.clone()),
            })?;
        }
        promises.scopes.push(Scope {
            effects: contract.effects,
            tail_of: self.activations.last().filter(|_| contract.is_tail).map(|it| it.number),
            willreturn: contract.willreturn,
            nofree: contract.nofree,
            keeps_argument: contract.params.iter().any(|it| it.nofree),
            first_object: self.memory.next_id(),
            first_argument,
        });
        Ok(())
    }

    /// Ends the innermost contract, whose call has yielded `result`.
    pub(super) fn close_scope(&mut self, result: &Val) -> Result<()> {
        let Some(scope) = self.promises.scopes.pop() else { return Ok(()) };
        let (mut is_captured, depth) = (false, Some(self.promises.scopes.len()));
        let own = self.promises.arguments.iter().zip(0..).skip(scope.first_argument).filter(|it| it.0.scope == depth);
        for (argument, index) in
            own.filter(|(it, _)| if self.at.is_source() { it.limits_captures } else { it.nocapture })
        {
            let is_copy = |pointer: Pointer| self.promises.bases(pointer).any(|it| it.0 == index);
            let is_kept = |&(object, offset): &(ObjectId, i64)| {
                let byte = self.memory[object].byte(offset).filter(|_| self.memory[object].is_shared());
                matches!(byte, Some(Byte::Pointer(pointer, _)) if is_copy(pointer))
            };
            is_captured |= result.any_scalar(&|it| matches!(it, Val::Ptr(pointer) if is_copy(*pointer)));
            is_captured |= argument.copies.iter().any(is_kept);
        }
        self.promises.arguments[scope.first_argument..].iter_mut().for_each(|it| it.scope = None);
        self.promises.exclusive.retain(|it| (it.argument as usize) < scope.first_argument);
        require(!is_captured, Ub::NoCapture)
    }

    /// Notes that a pointer has been stored. For the source, that may be a capture however soon it is overwritten.
    pub(super) fn note_copy(&mut self, pointer: Pointer, object: ObjectId, offset: i64) -> Result<()> {
        let is_local = matches!(self.memory[object].kind, Kind::Stack(it) if it == self.calls);
        self.at.beware(is_local || self.promises.may_capture(pointer), Ub::NoCapture)?;
        for index in Vec::from_iter(self.promises.bases(pointer).filter(|it| it.1.nocapture).map(|it| it.0)) {
            self.promises.arguments[index as usize].copies.push((object, offset));
        }
        Ok(())
    }

    /// A pass may replace a pointer that is poison or undef by any other, even by one that may not be captured.
    pub(super) fn check_escaping(&self, value: &Val, ty: &Type) -> Result<()> {
        let is_open = ty.is_ptr() && value.any_scalar(&|it| matches!(it, Val::Poison(_) | Val::Unknown(_)));
        let limits_captures = || self.promises.arguments.iter().any(|it| it.scope.is_some() && it.limits_captures);
        self.at.beware(!(is_open && limits_captures()), Ub::NoCapture)
    }

    pub(super) fn check_free(&self, object: ObjectId) -> Result<()> {
        let is_source = self.at.is_source();
        let forbids = |it: &Scope| match is_source {
            true => it.nofree || it.keeps_argument || it.effects != Effects::default(),
            false => it.nofree && object < it.first_object,
        };
        require(!self.promises.scopes.iter().any(forbids), Ub::NoFree)
    }

    pub(super) fn broken_promise(&mut self, pointer: Pointer, size: u64, access: Access) -> Option<Ub> {
        if pointer.basis == Basis::Anything {
            return None;
        }
        let (object, is_source) = (&self.memory[pointer.object], self.at.is_source());
        // What may be written may be read too, if no one can tell.
        let permits = |allowed: Access| allowed.allows(access) || (allowed.writes && !is_source);
        if !self.promises.bases(pointer).all(|(_, it)| permits(it.access)) {
            return Some(Ub::ArgumentAttribute);
        }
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
            let is_argument = || self.promises.bases(pointer).any(|(_, it)| it.scope == Some(depth));
            let Effects { arguments, other, .. } = scope.effects;
            if !is_exempt && !permits(if arguments != other && is_argument() { arguments } else { other }) {
                return Some(Ub::MemoryAttribute);
            }
        }
        let breaks_noalias = self.breaks_noalias(pointer, size, access).then_some(Ub::NoAlias);
        breaks_noalias.or_else(|| (is_source && self.breaks_metadata(pointer.object, access)).then_some(Ub::Metadata))
    }

    fn breaks_noalias(&mut self, pointer: Pointer, size: u64, access: Access) -> bool {
        let (mut is_broken, is_source) = (false, self.at.is_source());
        for index in 0..self.promises.exclusive.len() {
            let Exclusive { argument, object, .. } = self.promises.exclusive[index];
            if object != pointer.object {
                continue;
            }
            let side = usize::from(self.promises.bases(pointer).any(|it| it.0 == argument));
            for offset in pointer.offset..pointer.offset + size as i64 {
                let done = self.promises.exclusive[index].bytes.entry(offset).or_insert([Access::NONE; 2]);
                done[side] =
                    Access { reads: done[side].reads || access.reads, writes: done[side].writes || access.writes };
                // The target's earlier read may have been one of those whose result goes unused.
                is_broken |= done[1 - side].writes || (is_source && done[1 - side].reads && done[side].writes);
            }
        }
        is_broken
    }
}
