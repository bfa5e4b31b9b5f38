//! Steers a case away from undefined behaviour, so that running it proves something.
//!
//! It only has to get through on some inputs. Guards against all would hide what the optimizer infers from their lack.

use super::builder::Builder;
use crate::ir::{BinaryOp, Instruction, Op, Operand, Type, Value};

/// How many elements a stack slot or a global has, which is enough for most indices.
const ELEMENTS: u64 = 16;
/// What each of them is aligned to, which is enough for most types.
pub const OBJECT_ALIGN: u64 = 32;

impl Builder<'_, '_> {
    /// Changes an instruction that is about to be added.
    pub(super) fn tame(&mut self, instruction: &mut Instruction) {
        use BinaryOp::*;
        let bits = instruction.ty.scalar_bits().unwrap_or(1);
        match (&instruction.op, &mut instruction.operands[..]) {
            (Op::Binary(UDiv | SDiv | URem | SRem), [_, divisor]) => self.guard(divisor, |it| it != 0, Or, 1),
            (Op::Binary(Shl | LShr | AShr), [_, amount]) => {
                self.guard(amount, |it| (0..bits.into()).contains(&it), And, (1 << bits.ilog2()) - 1);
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
            if !operand.lanes().iter().all(|it| matches!(it.value, Value::Int(value) if is_safe(value))) {
                *operand = Operand::int(&operand.ty, mask);
            }
        } else if !self.is_parameter(operand) && self.dice.mostly() {
            let operands = vec![operand.clone(), Operand::int(&operand.ty, mask)];
            *operand = self.emit_plain(Instruction::new(operand.ty.clone(), Op::Binary(op), operands));
        }
    }

    fn is_aligned(&self, address: &Operand, ty: &Type) -> bool {
        self.is_parameter(address) || self.places.iter().any(|it| (&it.0, &it.1) == (address, ty))
    }

    /// The store that fills a slot, if `instruction` starts that slot's lifetime and so has to come first.
    pub(super) fn take_initializer(&mut self, instruction: &Instruction) -> Option<Instruction> {
        instruction.callee().filter(|it| it.as_str().starts_with("llvm.lifetime.start"))?;
        let fills = |it: &Instruction| it.ty == Type::Void && it.operands.last() == instruction.operands.last();
        Some(self.prologue.remove(self.prologue.iter().position(fills)?))
    }

    /// Mostly a parameter. The first trials make those small and positive, which suits a loop's bound.
    pub(super) fn tame_invariant(&mut self, ty: &Type) -> Option<Operand> {
        (self.config.is_runnable && self.dice.mostly()).then(|| self.existing(ty, |_| false))?
    }

    /// Is this a place where only what a parameter points to has room for the indices?
    pub(super) fn needs_room(&self) -> bool {
        self.config.is_runnable && self.context.loop_depth > 0 && !self.is_sealed
    }

    /// The type of an object that may be accessed as other types than `ty`, and some way past its start.
    pub(super) fn roomy(&self, ty: &Type) -> Type {
        let element = if let Type::Array(_, element) = ty { element } else { ty };
        match element {
            _ if !self.config.is_runnable || ty.is_scalable() => ty.clone(),
            Type::Int(..64) => Type::Array(4 * ELEMENTS, element.clone().into()),
            _ => Type::Array(ELEMENTS, element.clone().into()),
        }
    }
}
