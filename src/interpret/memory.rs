//! Objects, the pointers into them, and the bytes that they hold.

use std::ops::Range;

use rustc_hash::FxHashMap;

use super::stop::{Doubt, Origin};
use crate::ir::Name;

/// The most that a buffer is aligned to. Objects are further apart than this.
pub const PAGE: u64 = 4096;
/// Far above the small numbers that a program turns into pointers.
const FIRST_ADDRESS: u64 = 0x100_0000;
/// The size of the largest object. Beyond it, the addresses of a few would not fit in 32 bits.
pub const MAX_OBJECT: u64 = 1 << 26;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct ObjectId(u32);

/// The provenance of null, and of a pointer made from a number.
pub const NOWHERE: ObjectId = ObjectId(0);

/// The latest argument with attributes that a pointer is based on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Basis {
    Nothing,
    Argument(u32),
    /// It was an integer on the way.
    Anything,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pointer {
    pub object: ObjectId,
    /// From the start of the object, or the address if there is none.
    pub offset: i64,
    pub space: u32,
    pub basis: Basis,
}

impl Pointer {
    pub fn to(object: ObjectId, space: u32) -> Pointer {
        Pointer { object, offset: 0, space, basis: Basis::Nothing }
    }

    pub fn is_null(self) -> bool {
        self.object == NOWHERE && self.offset == 0
    }

    pub fn plus(self, bytes: u64) -> Pointer {
        Pointer { offset: self.offset.wrapping_add_unsigned(bytes), ..self }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Byte {
    Bits(u8),
    /// The top of an integer such as an `i1`, and how many bits it has. The others are unspecified.
    Partial(u8, u8),
    /// A part of a pointer, counted from the least significant.
    Pointer(Pointer, u8),
    Poison(Origin),
    Unknown(Doubt),
    /// Never written, or padding. Anything refines it.
    Uninit,
    /// The byte at this offset of an input.
    Input(Input, i64),
}

impl Byte {
    pub fn may_be_poison(self) -> bool {
        matches!(self, Byte::Poison(_) | Byte::Unknown(_))
    }
}

/// Bytes that the environment supplies. Each gets its value when the source first loads it, so that it suits the type.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Input(u32);

/// A byte of an object, by its offset.
pub type Place = (ObjectId, i64);

#[derive(Clone, Debug, Default, PartialEq)]
pub enum Kind {
    #[default]
    Nothing,
    /// An alloca of the activation with this number.
    Stack(u32),
    /// The copy that `byval` makes for that activation.
    ByVal(u32),
    Heap,
    Function(usize),
    /// A global that only the module can name, or that is constant.
    Internal(Name),
    Visible(Name),
    /// Memory of the environment, which an input points to.
    Buffer,
}

/// What the bytes are that nothing has written.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum Fill {
    #[default]
    Uninit,
    Zero,
    Input(Input),
    /// The initializer of the global with this index, which is evaluated on the first access.
    Initializer(usize),
}

#[derive(Clone, Default)]
pub struct Object {
    pub kind: Kind,
    /// A buffer also reaches below the pointer that it was made for.
    pub bounds: Range<i64>,
    pub align: u64,
    pub space: u32,
    pub address: u64,
    pub fill: Fill,
    pub is_alive: bool,
    pub is_constant: bool,
    pub is_read_only: bool,
    /// Whether it may share its address with another.
    pub is_mergeable: bool,
    /// The name of a function or a global, and whether the environment knows it by its address.
    pub symbol: Option<Name>,
    pub is_exported: bool,
    /// Whether the program may keep it from the environment until it returns, as with `noalias`.
    pub is_private: bool,
    /// Whether its address has been stored outside the stack, or given to the environment to keep.
    pub is_stored: bool,
    pub needs: Needs,
    pub initial: FxHashMap<i64, Byte>,
    pub written: FxHashMap<i64, Byte>,
}

/// What a run has relied on.
#[derive(Clone, Default)]
pub struct Needs {
    pub bounds: Range<i64>,
    pub align: u64,
    pub writes: bool,
}

impl Object {
    pub fn new(kind: Kind, size: u64, align: u64, space: u32) -> Object {
        Object { kind, bounds: 0..size as i64, align, space, is_alive: true, ..Object::default() }
    }

    /// Do both sides of a comparison mean the same by it?
    pub fn is_shared(&self) -> bool {
        matches!(self.kind, Kind::Visible(_) | Kind::Buffer)
    }

    pub fn is_seen_by_threads(&self) -> bool {
        self.is_shared() && !self.is_private && !self.is_constant
    }

    pub fn holds(&self, offset: i64, size: u64) -> bool {
        offset >= self.bounds.start && offset.checked_add_unsigned(size).is_some_and(|end| end <= self.bounds.end)
    }

    /// As [`Object::holds`], for a run that relies on the answer.
    pub fn claim(&mut self, offset: i64, size: u64) -> bool {
        let holds = self.holds(offset, size);
        let needed = &mut self.needs.bounds;
        if holds {
            *needed = needed.start.min(offset)..needed.end.max(offset + size as i64);
        }
        holds
    }

    fn tightened(&self) -> Object {
        if !self.is_shared() {
            return Object::default();
        }
        let mut fresh = Object {
            kind: self.kind.clone(),
            bounds: self.bounds.clone(),
            symbol: self.symbol.clone(),
            is_alive: true,
            needs: Needs::default(),
            initial: self.initial.clone(),
            written: FxHashMap::default(),
            ..*self
        };
        if self.kind == Kind::Buffer {
            fresh.bounds = self.needs.bounds.clone();
            fresh.align = self.needs.align.max(1);
            fresh.address = self.address - PAGE + fresh.align;
            fresh.is_read_only = !self.needs.writes;
        }
        fresh
    }

    pub fn byte(&self, offset: i64) -> Byte {
        let stored = self.written.get(&offset).or_else(|| self.initial.get(&offset));
        stored.copied().unwrap_or(match self.fill {
            Fill::Input(input) => Byte::Input(input, offset),
            Fill::Zero => Byte::Bits(0),
            Fill::Uninit | Fill::Initializer(_) => Byte::Uninit,
        })
    }
}

/// A byte of shared memory that has been written.
#[derive(Clone, Copy)]
pub struct Change {
    pub place: Place,
    pub old: Byte,
    pub new: Byte,
}

#[derive(Clone)]
pub struct Memory {
    objects: Vec<Object>,
    end: u64,
    /// What the shared bytes were that have been written since the last observation.
    overwritten: FxHashMap<Place, Byte>,
    inputs: u32,
    decided: FxHashMap<(Input, i64), Byte>,
    /// Grows with each change.
    pub version: u64,
}

impl Default for Memory {
    fn default() -> Memory {
        Memory {
            objects: vec![Object::default()],
            end: FIRST_ADDRESS,
            overwritten: FxHashMap::default(),
            inputs: 0,
            decided: FxHashMap::default(),
            version: 0,
        }
    }
}

impl std::ops::Index<ObjectId> for Memory {
    type Output = Object;

    fn index(&self, id: ObjectId) -> &Object {
        &self.objects[id.0 as usize]
    }
}

impl std::ops::IndexMut<ObjectId> for Memory {
    fn index_mut(&mut self, id: ObjectId) -> &mut Object {
        &mut self.objects[id.0 as usize]
    }
}

/// The content of a byte that nothing determines.
pub fn junk(offset: i64) -> Byte {
    Byte::Bits((offset as u8).wrapping_mul(0x3b) ^ 0x55)
}

impl Memory {
    /// The id that the next object will get. Later ones get greater ids.
    pub fn next_id(&self) -> ObjectId {
        ObjectId(self.objects.len() as u32)
    }

    pub fn get(&self, id: ObjectId) -> Option<&Object> {
        self.objects.get(id.0 as usize)
    }

    pub fn iter(&self) -> impl DoubleEndedIterator<Item = (ObjectId, &Object)> + Clone {
        self.objects.iter().enumerate().map(|(index, object)| (ObjectId(index as u32), object))
    }

    pub fn add(&mut self, object: Object) -> Pointer {
        let pointer = Pointer::to(self.next_id(), object.space);
        self.objects.push(object);
        self.version += 1;
        self.place(pointer.object);
        pointer
    }

    /// Gives an object an address that has its alignment and no greater one.
    pub fn place(&mut self, id: ObjectId) {
        let Object { ref bounds, align, .. } = self[id];
        let address = (self.end + bounds.start.unsigned_abs()).next_multiple_of(2 * align.max(PAGE)) + align;
        self.end = address + bounds.end as u64 + 2 * PAGE;
        self[id].address = address;
    }

    pub fn address(&self, pointer: Pointer) -> u64 {
        self[pointer.object].address.wrapping_add_signed(pointer.offset)
    }

    /// The object that an address is in, or at the end of, and the offset.
    pub fn find(&self, address: u64) -> Option<(ObjectId, i64)> {
        let places = self.iter().rev().map(|(id, object)| (id, address.wrapping_sub(object.address) as i64));
        places.into_iter().find(|&(id, offset)| self[id].kind != Kind::Nothing && self[id].holds(offset, 0))
    }

    pub fn write(&mut self, id: ObjectId, offset: i64, byte: Byte) {
        if self[id].is_shared() {
            let old = self[id].byte(offset);
            self.overwritten.entry((id, offset)).or_insert(old);
        }
        self.write_unrecorded(id, offset, byte);
    }

    /// For a write that is not the program's doing.
    pub fn write_unrecorded(&mut self, id: ObjectId, offset: i64, byte: Byte) {
        let old = self[id].written.insert(offset, byte);
        self.version += u64::from(old != Some(byte));
    }

    /// Ends an object's lifetime.
    pub fn kill(&mut self, id: ObjectId) {
        if self[id].is_shared() {
            self.overwritten.retain(|place, _| place.0 != id);
        }
        self[id].is_alive = false;
        self[id].written = FxHashMap::default();
        self.version += 1;
    }

    pub fn new_input(&mut self) -> Input {
        self.inputs += 1;
        Input(self.inputs)
    }

    pub fn decide(&mut self, input: Input, offset: i64, byte: Byte) {
        self.decided.entry((input, offset)).or_insert(byte);
    }

    /// A byte of an input becomes what it has been decided to be, if it has.
    pub fn resolved(&self, byte: Byte) -> Byte {
        let Byte::Input(input, offset) = byte else { return byte };
        self.decided.get(&(input, offset)).copied().unwrap_or(byte)
    }

    /// As [`Memory::resolved`], when no more will be decided.
    pub fn settled(&self, byte: Byte) -> Byte {
        match self.resolved(byte) {
            Byte::Input(input, offset) => junk(offset + 7 * i64::from(input.0)),
            byte => byte,
        }
    }

    pub fn take_changes(&mut self) -> Vec<Change> {
        let change = |(&(id, offset), &old): (&Place, &Byte)| Change {
            place: (id, offset),
            old,
            new: self[id].written[&offset],
        };
        let changes = self.overwritten.iter().map(change).collect();
        self.overwritten.clear();
        changes
    }

    /// The shared objects as they were at the start, but with each buffer no larger, no better aligned and no more
    /// writable than this run needed. What is undefined there has no excuse in this run.
    pub fn tightened(&self) -> Memory {
        let objects = self.objects.iter().map(Object::tightened).collect();
        Memory { objects, end: self.end, inputs: self.inputs, decided: self.decided.clone(), ..Memory::default() }
    }
}
