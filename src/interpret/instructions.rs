//! The instructions that only make a value of other values.

use dashu_int::UBig;

use super::float_ops;
use super::int::Int;
use super::int_ops;
use super::machine::Machine;
use super::stop::{Cause, Doubt, Result, UNSUPPORTED};
use super::value::{Val, lanewise, poison_or_unknown, scalar};
use crate::ir::{CastOp, Instruction, Op, Type};

impl Machine<'_, '_> {
    pub(super) fn compute(&mut self, instruction: &Instruction, operands: &[Val]) -> Result<Val> {
        if operands.iter().any(Val::is_partly_known) {
            self.compute_partly_known(instruction, operands)
        } else {
            self.compute_known(instruction, operands)
        }
    }

    /// An operand that is partly known is one that the instruction only moves.
    pub(super) fn compute_known(&mut self, instruction: &Instruction, operands: &[Val]) -> Result<Val> {
        let context = &self.context.clone();
        let ty = &instruction.ty;
        match (&instruction.op, operands) {
            (Op::Binary(op), _) if ty.is_float() => {
                lanewise(operands, |lane| Ok(float_ops::binary(context, *op, lane)))
            }
            (Op::Binary(op), [_, _]) => lanewise(operands, |lane| int_ops::binary(context, *op, &lane[0], &lane[1])),
            (Op::FNeg, _) => lanewise(operands, |lane| Ok(float_ops::negate(context, lane))),
            (Op::FCmp { predicate }, _) => lanewise(operands, |lane| Ok(float_ops::compare(context, predicate, lane))),
            (Op::ICmp { predicate }, _) => lanewise(operands, |lane| match lane {
                [Val::Int(a), Val::Int(b)] => Ok(int_ops::compare(context, predicate, a, b)),
                [Val::Ptr(a), Val::Ptr(b)] => self.compare_pointers(predicate, *a, *b),
                _ => poison_or_unknown(lane).ok_or(UNSUPPORTED),
            }),
            (Op::Cast(CastOp::BitCast), [value]) if ty.is_byte() => {
                self.reinterpret(value, &instruction.operands[0].ty, ty)
            }
            (Op::Cast(CastOp::BitCast), [value]) => self.bitcast(value, &instruction.operands[0].ty, ty),
            (Op::Cast(op), [_]) => lanewise(operands, |lane| self.cast(*op, lane, ty.scalar())),
            (Op::Select, [Val::Members(_), ..]) => lanewise(operands, |lane| self.select(&lane[0], &lane[1], &lane[2])),
            (Op::Select, [condition, a, b]) => self.select(condition, a, b),
            (Op::Freeze, [value]) => self.freeze(value, ty),
            (Op::GetElementPtr { source }, _) => lanewise(operands, |lane| self.gep(source, lane)),
            (Op::ExtractElement, [vector, index]) => {
                Ok(self.lane(index, vector).map_or_else(|unusable| unusable, |index| vector.lanes()[index].clone()))
            }
            (Op::InsertElement, [vector, value, index]) => match self.lane(index, vector) {
                Ok(index) => inserted(vector, &[index as u32], value),
                Err(unusable) => vector.map_scalars(&mut |_| Ok(unusable.clone())),
            },
            (Op::ShuffleVector, [a, b, mask]) => Ok(self.shuffle(instruction, a, b, mask)),
            (Op::ExtractValue { indices }, [aggregate]) => indices
                .iter()
                .try_fold(aggregate, |outer, &index| outer.lanes().get(index as usize))
                .cloned()
                .ok_or(UNSUPPORTED),
            (Op::InsertValue { indices }, [aggregate, value]) => inserted(aggregate, indices, value),
            _ => Err(UNSUPPORTED),
        }
    }

    pub(super) fn select(&self, condition: &Val, a: &Val, b: &Val) -> Result<Val> {
        let Val::Int(condition) = condition else { return a.map_scalars(&mut |_| Ok(condition.clone())) };
        let (taken, other) = if condition.is_zero() { (b, a) } else { (a, b) };
        match (taken, other) {
            (Val::Members(_), _) => {
                let pairs = a.lanes().iter().zip(b.lanes());
                pairs.map(|(a, b)| self.select(&condition.clone().into(), a, b)).collect()
            }
            _ => Ok(float_ops::selected(&self.context, taken, other)),
        }
    }

    fn freeze(&self, value: &Val, ty: &Type) -> Result<Val> {
        match (self.layout().members(ty)?, value) {
            (Some(types), _) => {
                value.lanes().iter().zip(types).map(|(member, (ty, _))| self.freeze(member, ty)).collect()
            }
            (None, Val::Poison(_)) => Ok(self.context.choice(Doubt::FrozenAndNotPoison, self.any_scalar_of(ty)?)),
            (None, _) => Ok(value.clone()),
        }
    }

    /// The lane that an index names, or else what each lane of the result is.
    fn lane(&self, index: &Val, vector: &Val) -> std::result::Result<usize, Val> {
        let Val::Int(index) = index else { return Err(index.clone()) };
        let lane = usize::try_from(&index.bits).ok().filter(|&lane| lane < vector.lanes().len());
        lane.ok_or_else(|| self.context.poison(Cause::Lane))
    }

    fn shuffle(&self, instruction: &Instruction, a: &Val, b: &Val, mask: &Val) -> Val {
        use crate::ir::Value::{Aggregate, Undef};
        let both = Val::from_iter(a.lanes().iter().chain(b.lanes()).cloned());
        // An undefined lane of the mask is a poison one, and no choice of an index.
        let is_undef = |lane: usize| match &instruction.operands[2].value {
            Aggregate(lanes) => lanes.get(lane).is_some_and(|element| element.value == Undef),
            whole => *whole == Undef,
        };
        let lanes = mask.lanes().iter().enumerate().map(|(lane, index)| match self.lane(index, &both) {
            Ok(index) if !is_undef(lane) => both.lanes()[index].clone(),
            _ => self.context.poison(Cause::Lane),
        });
        lanes.collect()
    }

    pub(super) fn cast(&mut self, op: CastOp, operands: &[Val], to: &Type) -> Result<Val> {
        use CastOp::*;
        let context = &self.context.clone();
        Ok(match (op, &operands[0], to) {
            (_, operand @ (Val::Poison(_) | Val::Unknown(_)), _) => operand.clone(),
            (Trunc | ZExt | SExt, Val::Int(int), Type::Int(width)) => int_ops::resize(context, op, int, *width),
            (FpTrunc | FpExt, _, Type::Float(kind)) => float_ops::convert(context, operands, *kind),
            (FpToUi | FpToSi, _, Type::Int(width)) => float_ops::to_int(context, operands, op == FpToSi, *width),
            (UiToFp | SiToFp, Val::Int(int), Type::Float(kind)) => {
                float_ops::from_int(context, int, op == SiToFp, *kind)
            }
            (PtrToInt | PtrToAddr, Val::Ptr(pointer), Type::Int(width)) => {
                let sizes = self.layout().pointer(pointer.space);
                let kept = if op == PtrToAddr { sizes.index_bits } else { sizes.bits };
                match self.expose(*pointer) {
                    Some(address) => Int::new(*width, Int::new(kept, address).bits).into(),
                    None if *width == sizes.bits && kept == sizes.bits => self.address_as_bytes(*pointer),
                    None => Doubt::Address.into(),
                }
            }
            (IntToPtr, Val::Int(int), Type::Ptr(space)) => self.pointer_at(int, *space).into(),
            (AddrSpaceCast, Val::Ptr(pointer), Type::Ptr(space)) => self.cast_space(*pointer, *space),
            _ => return Err(UNSUPPORTED),
        })
    }

    /// A lane of the result is poison if any lane is that it has a bit of.
    pub(super) fn bitcast(&self, value: &Val, from: &Type, to: &Type) -> Result<Val> {
        let layout = self.layout();
        let in_order = |mut lanes: Vec<Val>| {
            if layout.is_big_endian {
                lanes.reverse();
            }
            lanes
        };
        let old = layout.lane_bits(from) as usize;
        let new = layout.lane_bits(to) as usize;
        let lanes = in_order(value.lanes().to_vec());
        let lane = |index: usize| {
            let parts = lanes.get(index * new / old..((index + 1) * new).div_ceil(old)).ok_or(UNSUPPORTED)?;
            if let Some(same) =
                poison_or_unknown(parts).or_else(|| (from.scalar() == to.scalar()).then(|| parts[0].clone()))
            {
                return Ok(same);
            }
            let mut bits = UBig::ZERO;
            for part in parts.iter().rev() {
                bits = (bits << old)
                    | match part {
                        Val::Int(int) => int.bits.clone(),
                        Val::Float(float) => float.bits.into(),
                        _ => return Ok(Doubt::NanPayload.into()),
                    };
            }
            scalar(to.scalar(), bits >> (index * new % old))
        };
        let mut result = in_order((0..layout.lanes(to)).map(lane).collect::<Result<_>>()?);
        Ok(if to.is_vector() { Val::from_iter(result) } else { result.swap_remove(0) })
    }
}

fn inserted(aggregate: &Val, indices: &[u32], value: &Val) -> Result<Val> {
    let [first, rest @ ..] = indices else { return Ok(value.clone()) };
    let members = aggregate.lanes().iter().zip(0..);
    members
        .map(|(member, index)| if index == *first { inserted(member, rest, value) } else { Ok(member.clone()) })
        .collect()
}
