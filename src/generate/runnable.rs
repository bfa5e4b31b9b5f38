//! Steers a case away from undefined behaviour, so that running it proves something.
//!
//! It only has to get through on some inputs. Guards against all would hide what the optimizer infers from their lack.

use super::builder::{Builder, store};
use crate::ir::{BinaryOp, Instruction, Op, Operand, Type, Value};

/// How many elements a stack slot or a global has, which is enough for most indices.
const ELEMENTS: u64 = 16;
/// An array of integers narrower than `i64` has more, since it may be accessed as a wider type.
const NARROW_ELEMENTS: u64 = 64;
/// What each of them is aligned to, which is enough for most types.
pub const OBJECT_ALIGN: u64 = 32;

impl Builder<'_, '_> {
    /// Changes an instruction that is about to be added.
    pub(super) fn avoid_undefined_behavior(&mut self, instruction: &mut Instruction) {
        use BinaryOp::*;
        let bits = instruction.ty.scalar_bits().unwrap_or(1);
        match (&instruction.op, &mut instruction.operands[..]) {
            (Op::Binary(UDiv | SDiv | URem | SRem), [_, divisor]) => self.guard(divisor, |value| value != 0, Or, 1),
            (Op::Binary(Shl | LShr | AShr), [_, amount]) => {
                let mask = (1 << bits.ilog2()) - 1;
                self.guard(amount, |value| (0..bits.into()).contains(&value), And, mask);
            }
            (Op::Alloca { .. }, _) => instruction.align = instruction.align.or(Some(OBJECT_ALIGN)),
            (Op::Load { .. }, [address]) if !self.is_aligned(address, &instruction.ty) => {
                instruction.align = instruction.align.or(Some(1));
            }
            (Op::Store { .. }, [value, address]) if !self.is_aligned(address, &value.ty) => {
                instruction.align = instruction.align.or(Some(1));
            }
            _ => {}
        }
    }

    /// Makes an operand safe: a constant by becoming `mask`, and most other values by an operation with it.
    fn guard(&mut self, operand: &mut Operand, is_safe: impl Fn(i128) -> bool, op: BinaryOp, mask: i128) {
        if operand.local_name().is_none() {
            if !operand.lanes().iter().all(|lane| matches!(lane.value, Value::Int(value) if is_safe(value))) {
                *operand = Operand::int(&operand.ty, mask);
            }
        } else if !self.is_parameter(operand) && self.dice.mostly() {
            let operands = vec![operand.clone(), Operand::int(&operand.ty, mask)];
            *operand = self.emit_undecorated(Instruction::new(operand.ty.clone(), Op::Binary(op), operands));
        }
    }

    fn is_aligned(&self, address: &Operand, ty: &Type) -> bool {
        self.is_parameter(address)
            || self.addresses.iter().any(|(known, known_type)| known == address && known_type == ty)
    }

    /// The store that zeroes a plain stack slot, so that loads from it are defined.
    pub(super) fn initializer_for(&self, alloca: &Instruction) -> Option<Instruction> {
        let Op::Alloca { allocated } = &alloca.op else { return None };
        let is_plain = alloca.operands.is_empty() && alloca.flags.is_empty() && !allocated.is_scalable();
        if self.config.is_runnable && is_plain { Some(store(Operand::zero(allocated), alloca.result()?)) } else { None }
    }

    /// Takes that store out of the prologue, if `instruction` starts the slot's lifetime and so has to come first.
    pub(super) fn take_initializer(&mut self, instruction: &Instruction) -> Option<Instruction> {
        if !instruction.callee()?.as_str().starts_with("llvm.lifetime.start") {
            return None;
        }
        let slot = instruction.operands.last();
        let position =
            self.prologue.iter().position(|store| store.ty == Type::Void && store.operands.last() == slot)?;
        Some(self.prologue.remove(position))
    }

    /// Mostly a parameter. The first trials make those small and positive, which suits a loop's bound.
    pub(super) fn runnable_invariant(&mut self, ty: &Type) -> Option<Operand> {
        if self.config.is_runnable && self.dice.mostly() { self.existing(ty, |_| false) } else { None }
    }

    /// In a loop, only what a parameter points to is large enough for the indices.
    pub(super) fn needs_large_object(&self) -> bool {
        self.config.is_runnable && self.context.loop_depth > 0 && !self.is_signature_fixed
    }

    /// The type of an object that may be accessed as other types than `ty`, and some way past its start.
    pub(super) fn padded(&self, ty: &Type) -> Type {
        if !self.config.is_runnable || ty.is_scalable() {
            return ty.clone();
        }
        let element = if let Type::Array(_, element) = ty { element } else { ty };
        let length = if matches!(element, Type::Int(..64)) { NARROW_ELEMENTS } else { ELEMENTS };
        Type::Array(length, element.clone().into())
    }
}
