//! Allocating, reading and writing memory.

use itertools::Itertools;

use super::attributes::{Access, AttributeSet};
use super::environment::Event;
use super::float_ops;
use super::int::Int;
use super::int_ops;
use super::machine::{BYTES_PER_FUEL, Machine};
use super::memory::{Byte, Kind, MAX_OBJECT, NOWHERE, Object, Place, Pointer, junk};
use super::stop::{Cause, Doubt, Origin, Result, UNSUPPORTED, Ub, require};
use super::value::{Val, lanewise};
use crate::ir::{BinaryOp, Instruction, Op, Type};

impl Machine<'_, '_> {
    pub(super) fn alloca(
        &mut self,
        instruction: &Instruction,
        ty: &Type,
        count: Option<&Val>,
        is_dead: bool,
        is_in_entry: bool,
    ) -> Result<Val> {
        let sizes = self.layout().type_layout(ty)?;
        let Type::Ptr(space) = instruction.ty else {
            return Err(UNSUPPORTED);
        };
        let size = sizes.alloc_size.saturating_mul(count.map_or(Ok(1), Val::count)?);
        // Passes disagree on whether the count is signed.
        let is_negative = matches!(count, Some(Val::Int(count)) if count.is_negative());
        require(size <= MAX_OBJECT && !is_negative, UNSUPPORTED)?;
        let activation = self.activations.last_mut().ok_or(UNSUPPORTED)?;
        let object = Object::new(Kind::Stack(activation.number), size, instruction.align.unwrap_or(sizes.align), space);
        let pointer = self.memory.add(Object { is_alive: !is_dead, ..object });
        activation.allocas.push((pointer.object, is_in_entry));
        Ok(pointer.into())
    }

    /// Checks an access of at least one byte. LLVM hoists loads whose result goes unused without asking whether they
    /// break a promise, so in the target such a load gives poison, which this returns.
    fn check_access(&mut self, pointer: Pointer, size: u64, align: u64, access: Access) -> Result<Option<Origin>> {
        require(!matches!(self.memory[pointer.object].kind, Kind::Function(_)), UNSUPPORTED)?;
        if pointer.object == NOWHERE || !self.memory[pointer.object].claim(pointer.offset, size) {
            let found = self.memory.find(self.memory.address(pointer));
            let is_in_another = found.is_some_and(|(object, _)| object != pointer.object);
            return Err(if is_in_another { Doubt::EqualPointers.into() } else { Ub::OutOfBounds.into() });
        }
        self.spend(size / BYTES_PER_FUEL)?;
        require(self.is_aligned(pointer, align) == Some(true), Ub::Misaligned)?;
        require(!(access.writes && self.memory[pointer.object].is_read_only), Ub::ReadOnly)?;
        self.initialize(pointer.object)?;
        let violation = if self.memory[pointer.object].is_alive {
            self.violated_attribute(pointer, size, access)
                .or_else(|| self.races(pointer, size, access).then_some(Ub::Race))
        } else {
            Some(Ub::Dead)
        };
        match violation {
            Some(ub) if access.writes || self.context.is_source() => return Err(ub.into()),
            Some(ub) => return Ok(Some(self.context.origin(Cause::Read(ub)))),
            None => self.memory[pointer.object].needs.writes |= access.writes,
        }
        self.note_access(pointer, size);
        Ok(None)
    }

    fn races(&mut self, pointer: Pointer, size: u64, access: Access) -> bool {
        self.source.has_atomics
            && self.memory[pointer.object].is_seen_by_threads()
            && self.atomics.races(&self.environment.atomics, pointer, size, access, self.context.flags.atomicity)
    }

    /// Requires what a write of these bytes would, and writes nothing.
    pub(super) fn check_writable(&mut self, pointer: Pointer, size: u64) -> Result<()> {
        self.check_access(pointer, size, 1, Access::WRITE).map(drop)
    }

    /// In the source, inputs that nothing has loaded yet stay open.
    pub(super) fn read(&mut self, pointer: Pointer, size: u64, align: u64) -> Result<Vec<Byte>> {
        if size == 0 {
            return Ok(Vec::new());
        }
        if let Some(origin) = self.check_access(pointer, size, align, Access::READ)? {
            // These rules are about bytes, so a load that a pass has widened still has those that it had before.
            let is_by_byte = matches!(origin.cause, Cause::Read(Ub::Race | Ub::ArgumentAttribute | Ub::NoAlias));
            if is_by_byte && size > 1 {
                return (0..size).map(|index| self.read(pointer.plus(index), 1, 1)).flatten_ok().collect();
            }
            return Ok(vec![Byte::Poison(origin); size as usize]);
        }
        self.trace_access(pointer, size, false);
        Ok(self.peek(pointer, size))
    }

    /// The bytes at `pointer`, without the checks of an access.
    pub(super) fn peek(&self, pointer: Pointer, size: u64) -> Vec<Byte> {
        let byte = |offset| match self.memory[pointer.object].byte(offset) {
            byte if self.context.is_source() => self.memory.resolved(byte),
            Byte::Uninit => junk(offset),
            byte => self.memory.settled(byte),
        };
        (0..size).map(|index| byte(pointer.plus(index).offset)).collect()
    }

    /// Padding, for which there is no byte, becomes uninitialized.
    pub(super) fn write(&mut self, pointer: Pointer, bytes: &[Option<Byte>], align: u64) -> Result<()> {
        if !bytes.is_empty() {
            self.check_access(pointer, bytes.len() as u64, align, Access::WRITE)?;
            self.trace_access(pointer, bytes.len() as u64, true);
        }
        for (offset, byte) in (pointer.offset..).zip(bytes) {
            if let Some(Byte::Pointer(stored, 0)) = *byte {
                self.note_copy(stored, (pointer.object, offset))?;
                self.note_escape(stored, Pointer { offset, ..pointer });
            }
            if let Some(byte) = byte.or(self.context.is_source().then_some(Byte::Uninit)) {
                self.memory.write(pointer.object, offset, byte);
            }
        }
        Ok(())
    }

    /// For an attribute that takes a byte's value away.
    pub(super) fn overwrite(&mut self, (object, offset): Place, byte: Byte) {
        let is_chosen = byte == Byte::Uninit && !self.context.is_source();
        // A caller's buffer may well be larger than the source has needed.
        let exists = self.memory[object].holds(offset, 1) || (is_chosen && self.memory[object].kind == Kind::Buffer);
        if self.memory[object].is_alive && exists {
            self.memory.write(object, offset, if is_chosen { junk(offset) } else { byte });
        }
    }

    pub(super) fn load(
        &mut self,
        from: Pointer,
        ty: &Type,
        align: Option<u64>,
        attrs: Option<&AttributeSet>,
    ) -> Result<Val> {
        let sizes = self.layout().type_layout(ty)?;
        self.check_empty(from, sizes.store_size)?;
        self.maybe_clobbered(from, sizes.store_size);
        let mut bytes = self.read(from, sizes.store_size, align.unwrap_or(sizes.align))?;
        self.decide_inputs(from, &mut bytes, ty, attrs.unwrap_or(AttributeSet::none()))?;
        self.observe_volatile(Event::VolatileLoad(sizes.store_size), from, &[])?;
        self.decode(&bytes, ty)
    }

    pub(super) fn store(&mut self, to: Pointer, value: &Val, ty: &Type, align: Option<u64>) -> Result<()> {
        let sizes = self.layout().type_layout(ty)?;
        let bytes = self.encode(value, ty)?;
        self.check_empty(to, sizes.store_size)?;
        self.check_escaping(value, ty)?;
        self.maybe_clobbered(to, sizes.store_size);
        self.write(to, &bytes, align.unwrap_or(sizes.align))?;
        self.observe_volatile(Event::VolatileStore(sizes.store_size), to, &bytes)
    }

    /// Passes infer things about the pointer of any load or store, even of one that has no bytes.
    fn check_empty(&self, pointer: Pointer, size: u64) -> Result<()> {
        self.context
            .require_in_source(size > 0 || matches!(self.memory[pointer.object].kind, Kind::Stack(_)), UNSUPPORTED)
    }

    /// `cmpxchg` or `atomicrmw`.
    pub(super) fn atomic_update(&mut self, instruction: &Instruction, address: Pointer, values: &[Val]) -> Result<Val> {
        let ty = &instruction.operands[1].ty;
        let align = instruction.align.or(Some(self.layout().type_layout(ty)?.store_size));
        // Lowering turns one volatile update into several accesses.
        require(!self.context.flags.volatile, UNSUPPORTED)?;
        let old = self.load(address, ty, align, None)?.weakened();
        let values = &Vec::from_iter(values.iter().map(Val::weakened))[..];
        let (new, result) = match (&instruction.op, values) {
            (Op::AtomicRmw { operation, .. }, [value]) => {
                (lanewise(&[old.clone(), value.clone()], |lane| self.modified(operation, lane, ty.scalar()))?, old)
            }
            (_, [expected, new]) => {
                let is_equal = match (old.defined(Ub::PoisonOperand), expected.defined(Ub::PoisonOperand)) {
                    (Ok(Val::Ptr(a)), Ok(Val::Ptr(b))) => self.compare_pointers("eq", *a, *b)?,
                    (Ok(a), Ok(b)) => (a == b).into(),
                    _ => return Err(Doubt::Unspecified.into()),
                };
                let stored = if is_equal.is_true(Ub::PoisonOperand)? { new.clone() } else { old.clone() };
                (stored, Val::from_iter([old, is_equal]))
            }
            _ => return Err(UNSUPPORTED),
        };
        self.store(address, &new, ty, align)?;
        Ok(result)
    }

    fn modified(&self, operation: &str, operands: &[Val], ty: &Type) -> Result<Val> {
        let context = &self.context;
        let width = self.layout().lane_bits(ty);
        let binary = |op| int_ops::binary(context, op, &operands[0], &operands[1]);
        let int = |name| Ok(int_ops::intrinsic(name).ok_or(UNSUPPORTED)?(context, operands, width));
        let float = |name| Ok(float_ops::intrinsic(name).ok_or(UNSUPPORTED)?(context, operands, ty));
        match (operation, operation.parse()) {
            (_, Ok(op)) if ty.is_float() => Ok(float_ops::binary(context, op, operands)),
            (_, Ok(op)) => binary(op),
            ("xchg", _) => Ok(operands[1].clone()),
            ("nand", _) => {
                int_ops::binary(context, BinaryOp::Xor, &binary(BinaryOp::And)?, &Int::new(width, -1).into())
            }
            ("max", _) => int("smax"),
            ("min", _) => int("smin"),
            ("fmax", _) => float("maxnum"),
            ("fmin", _) => float("minnum"),
            _ => int(operation),
        }
    }

    pub(super) fn copy(&mut self, to: &Val, from: &Val, size: u64, may_overlap: bool) -> Result<()> {
        if size == 0 {
            return Ok(());
        }
        let to = to.pointer()?;
        let from = from.pointer()?;
        let overlaps = to.object == from.object && (1..size).contains(&to.offset.abs_diff(from.offset));
        require(may_overlap || !overlaps, Ub::Overlap)?;
        let bytes = self.read(from, size, 1)?;
        self.write(to, &Vec::from_iter(bytes.into_iter().map(Some)), 1)
    }

    pub(super) fn fill(&mut self, to: &Val, byte: &Val, size: u64) -> Result<()> {
        if size == 0 {
            return Ok(());
        }
        self.check_writable(to.pointer()?, size)?;
        self.write(to.pointer()?, &self.encode(byte, &Type::I8)?.repeat(size as usize), 1)
    }
}
