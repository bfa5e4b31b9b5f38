//! Operations on values that are only partly known. Most forget what was known. Those here keep it, because ordinary
//! code moves uninitialized bytes, subtracts addresses, and tests the sign of what `strcmp` returns.

use super::int::Int;
use super::int_ops;
use super::machine::Machine;
use super::memory::{Byte, NOWHERE, Pointer};
use super::stop::{Doubt, Result};
use super::value::{Val, Vals};
use crate::ir::{BinaryOp, CastOp, Instruction, Op, Type};

impl Machine<'_, '_> {
    pub(super) fn compute_partly_known(&mut self, instruction: &Instruction, operands: &[Val]) -> Result<Val> {
        if let Some(result) = self.on_addresses(instruction, operands)? {
            return Ok(result);
        }
        if let Some(result) = self.on_bytes(instruction, operands)? {
            return Ok(result);
        }
        if let Some(result) = on_sign(instruction, operands) {
            return Ok(result);
        }
        let mut weakened = Vals::new();
        for (position, operand) in operands.iter().enumerate() {
            weakened.push(if only_moves(instruction, position) { operand.clone() } else { operand.weakened() });
        }
        let result = self.compute_known(instruction, &weakened)?;
        let may_be_poison = |scalar: &Val| match scalar {
            Val::Unknown(doubt) => doubt.may_be_poison(),
            _ => matches!(scalar, Val::Bytes(_)),
        };
        if !never_makes_poison(instruction) || operands.iter().any(|operand| operand.any_scalar(&may_be_poison)) {
            return Ok(result);
        }
        result.map_scalars(&mut |scalar| match scalar {
            Val::Unknown(Doubt::Undef) => Ok(Doubt::UndefButNotPoison.into()),
            Val::Unknown(Doubt::Freeze) => Ok(Doubt::FrozenAndNotPoison.into()),
            _ => Ok(scalar.clone()),
        })
    }

    /// The bytes of a pointer, as `ptrtoint` gives them to the source.
    pub(super) fn address_as_bytes(&self, pointer: Pointer) -> Val {
        let size = self.layout().pointer(pointer.space).bits / 8;
        Val::Bytes((0..size as u8).map(|index| Byte::Pointer(pointer, index)).collect())
    }

    /// The pointer whose address an integer is.
    fn as_pointer(&self, value: &Val) -> Option<Pointer> {
        let Val::Bytes(bytes) = value else { return None };
        let &Byte::Pointer(pointer, _) = bytes.first()? else { return None };
        let sizes = self.layout().pointer(pointer.space);
        (sizes.bits == sizes.index_bits && self.address_as_bytes(pointer) == *value).then_some(pointer)
    }

    /// What comes of an address, wherever its object is.
    fn on_addresses(&mut self, instruction: &Instruction, operands: &[Val]) -> Result<Option<Val>> {
        let Some(pointer) = self.as_pointer(&operands[0]) else { return Ok(None) };
        let other = operands.get(1).and_then(|operand| self.as_pointer(operand));
        let width = self.layout().pointer(pointer.space).bits;
        Ok(match (&instruction.op, operands.get(1), other) {
            (Op::Cast(CastOp::IntToPtr), ..) if instruction.ty == Type::Ptr(pointer.space) => Some(pointer.into()),
            (Op::ICmp { predicate }, _, Some(other)) => Some(self.compare_pointers(predicate, pointer, other)?),
            (Op::ICmp { predicate }, Some(Val::Int(number)), _) if number.is_zero() => {
                Some(self.compare_pointers(predicate, pointer, Pointer::to(NOWHERE, pointer.space))?)
            }
            (Op::Binary(BinaryOp::Sub), _, Some(other)) if other.object == pointer.object => {
                // Inside an object, addresses wrap no more than offsets do.
                let is_inside = self.is_inside(pointer, 0) && self.is_inside(other, 0);
                let offsets = [pointer, other].map(|end| Val::Int(Int::new(width, end.offset)));
                is_inside
                    .then(|| int_ops::binary(&self.context, BinaryOp::Sub, &offsets[0], &offsets[1]))
                    .transpose()?
            }
            (Op::Binary(op @ (BinaryOp::Add | BinaryOp::Sub)), Some(Val::Int(step)), _) => {
                let step = if *op == BinaryOp::Add { step.signed() } else { -step.signed() };
                instruction.flags.is_empty().then(|| self.address_as_bytes(self.moved(pointer, &step)))
            }
            (Op::Binary(BinaryOp::And), Some(Val::Int(mask)), _) => {
                let is_known = mask.saturated() < self.memory[pointer.object].align;
                is_known.then(|| Int::new(width, pointer.offset as u64 & mask.saturated()).into())
            }
            _ => None,
        })
    }

    /// Casts that take bytes as they are.
    fn on_bytes(&mut self, instruction: &Instruction, operands: &[Val]) -> Result<Option<Val>> {
        let width = self.layout().lane_bits(&instruction.ty) as usize;
        Ok(match (&instruction.op, operands) {
            (Op::Cast(CastOp::Trunc), [Val::Bytes(bytes)]) if instruction.flags.is_empty() => {
                let is_sound = width.is_multiple_of(8) && !bytes.iter().any(|byte| byte.may_be_poison());
                is_sound.then(|| self.decode_scalar(&bytes[..width / 8], &instruction.ty)).transpose()?
            }
            (Op::Cast(CastOp::BitCast), [value]) if instruction.operands[0].ty.is_byte() => {
                Some(self.reinterpret(value, &instruction.operands[0].ty, &instruction.ty)?)
            }
            (Op::Freeze, [value @ (Val::Bytes(_) | Val::Unknown(_))]) => {
                value.check_noundef().ok().map(|()| value.clone())
            }
            (Op::Freeze, [Val::Undef]) => Some(Doubt::FrozenAndNotPoison.into()),
            _ => None,
        })
    }
}

/// What comes of a number of which only the sign is known, or only that it is not zero.
fn on_sign(instruction: &Instruction, operands: &[Val]) -> Option<Val> {
    if let (Op::ICmp { predicate }, [Val::Unknown(Doubt::NotZero), Val::Int(bound)]) = (&instruction.op, operands) {
        let is_decided = bound.is_zero() && ["eq", "ne"].contains(&&**predicate) && instruction.flags.is_empty();
        return is_decided.then(|| (&**predicate == "ne").into());
    }
    let sign @ &Val::Unknown(Doubt::SignOnly { is_negative }) = &operands[0] else { return None };
    match (&instruction.op, operands.get(1)) {
        (Op::Cast(CastOp::SExt), _) => Some(sign.clone()),
        (Op::ICmp { predicate }, Some(Val::Int(bound))) if instruction.flags.is_empty() => {
            let is_beyond = bound.is_zero() || bound.is_negative() != is_negative;
            let order = if is_negative { std::cmp::Ordering::Less } else { std::cmp::Ordering::Greater };
            (is_beyond && !predicate.starts_with('u')).then(|| int_ops::satisfies(predicate, order).into())
        }
        _ => None,
    }
}

/// Does the operand at `position` get into the result as it is, if at all?
fn only_moves(instruction: &Instruction, position: usize) -> bool {
    match instruction.op {
        Op::Select => position > 0 && instruction.flags.is_empty(),
        Op::ExtractElement => position == 0,
        Op::InsertElement | Op::ShuffleVector => position < 2,
        Op::ExtractValue { .. } | Op::InsertValue { .. } => true,
        _ => false,
    }
}

fn never_makes_poison(instruction: &Instruction) -> bool {
    use BinaryOp::{Add, And, Mul, Or, Sub, Xor};
    use CastOp::{SExt, Trunc, ZExt};
    let is_total = matches!(
        instruction.op,
        Op::Binary(Add | Sub | Mul | And | Or | Xor) | Op::Cast(Trunc | ZExt | SExt) | Op::ICmp { .. } | Op::Freeze
    );
    is_total && instruction.flags.is_empty()
}
