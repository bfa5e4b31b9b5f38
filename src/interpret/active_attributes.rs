//! The attributes of the calls in progress, and which of their arguments each pointer is based on.

use rustc_hash::{FxHashMap, FxHashSet};

use super::attributes::{Access, AttributeSet, Capture, MemoryEffects};
use super::memory::{Basis, ObjectId, Place, Pointer};

/// One attribute list, for as long as its call lasts.
pub struct ActiveCall {
    pub effects: MemoryEffects,
    /// The activation whose stack a tail call may not touch.
    pub tail_of: Option<u32>,
    pub willreturn: bool,
    pub mustprogress: bool,
    pub nofree: bool,
    /// Whether `nofree` holds for some argument.
    pub keeps_argument: bool,
    /// The objects from this one on were made within the call, and the arguments from this one on are its own.
    pub first_object: ObjectId,
    pub first_argument: usize,
}

/// A pointer that was passed with attributes. Those derived from it are based on it.
pub struct Argument {
    /// What it was based on in turn.
    pub basis: Basis,
    /// The depth of its call, until that ends.
    pub depth: Option<usize>,
    /// What may be done through it: during the call, and then through a copy.
    pub access: Access,
    pub in_result: Capture,
    pub elsewhere: Capture,
    /// Where it has been stored.
    pub copies: Vec<Place>,
}

/// What has been done to each byte of a `noalias` argument's object: through that argument, and through others.
pub struct Exclusive {
    pub argument: u32,
    pub object: ObjectId,
    pub bytes: FxHashMap<i64, [Access; 2]>,
}

/// The bytes that `initializes` names, and that have yet to be written.
pub struct Unwritten {
    pub argument: u32,
    pub object: ObjectId,
    pub offsets: FxHashSet<i64>,
}

#[derive(Default)]
pub struct ActiveAttributes {
    pub calls: Vec<ActiveCall>,
    pub arguments: Vec<Argument>,
    pub exclusive: Vec<Exclusive>,
    pub unwritten: Vec<Unwritten>,
}

impl ActiveAttributes {
    /// The arguments that a pointer is based on, innermost first, whether or not their calls are over.
    pub fn all_bases(&self, pointer: Pointer) -> impl Iterator<Item = (u32, &Argument)> {
        let argument = |basis| match basis {
            Basis::Argument(index) => Some((index, &self.arguments[index as usize])),
            _ => None,
        };
        std::iter::successors(argument(pointer.basis), move |(_, inner)| argument(inner.basis))
    }

    /// Those of calls in progress.
    pub fn bases(&self, pointer: Pointer) -> impl Iterator<Item = (u32, &Argument)> {
        self.all_bases(pointer).filter(|(_, argument)| argument.depth.is_some())
    }

    pub fn is_based_on(&self, pointer: Pointer, argument: u32) -> bool {
        self.bases(pointer).any(|(index, _)| index == argument)
    }

    /// The innermost argument that still limits what a pointer may do.
    pub fn basis(&self, pointer: Pointer) -> Basis {
        let limits = |(_, argument): &(u32, &Argument)| argument.depth.is_some() || argument.access != Access::ANY;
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
        !self.calls.iter().any(|call| call.willreturn)
    }

    pub fn must_progress(&self) -> bool {
        self.calls.iter().any(|call| call.mustprogress)
    }

    pub fn allow(&self, test: impl Fn(&MemoryEffects) -> bool) -> bool {
        self.calls.iter().all(|call| test(&call.effects))
    }

    /// Bases a pointer on a new argument of the call that is being entered.
    pub fn pass(&mut self, pointer: Pointer, attrs: &AttributeSet) -> Pointer {
        let argument = self.arguments.len() as u32;
        let object = pointer.object;
        self.arguments.push(Argument {
            basis: self.basis(pointer),
            depth: Some(self.calls.len()),
            access: attrs.access,
            in_result: attrs.in_result,
            elsewhere: attrs.elsewhere,
            copies: Vec::new(),
        });
        if attrs.noalias {
            self.exclusive.push(Exclusive { argument, object, bytes: FxHashMap::default() });
        }
        if !attrs.initializes.is_empty() {
            let offsets = attrs.initializes.iter().cloned().flatten().map(|offset| pointer.offset.wrapping_add(offset));
            self.unwritten.push(Unwritten { argument, object, offsets: offsets.collect() });
        }
        Pointer { basis: Basis::Argument(argument), ..pointer }
    }
}
