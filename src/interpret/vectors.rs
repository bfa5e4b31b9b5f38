//! The intrinsics that reduce, search or rearrange the lanes of a vector.

use super::float_ops;
use super::int::Int;
use super::int_ops;
use super::machine::Machine;
use super::stop::{Cause, Doubt, Result, UNSUPPORTED, require};
use super::value::{Val, poison_or_unknown};
use crate::ir::{Instruction, Type};

impl Machine<'_, '_> {
    pub(super) fn vector_intrinsic(&mut self, name: &str, instruction: &Instruction, arguments: &[Val]) -> Result<Val> {
        let ty = &instruction.ty;
        let layout = self.layout();
        let lanes = layout.lanes(ty);
        let width = layout.lane_bits(ty);
        if let Some(name) = name.strip_prefix("vp.") {
            return self.predicated(name, instruction, arguments);
        }
        if let Some(name) = name.strip_prefix("masked.") {
            return self.masked(name, instruction, arguments);
        }
        if let Some(operation) = name.strip_prefix("vector.reduce.") {
            return self.reduce(operation, arguments.iter().flat_map(Val::lanes), ty);
        }
        let part = |all: &[Val], start: usize| {
            all.get(start..start.saturating_add(lanes)).map(|slice| slice.iter().cloned().collect()).ok_or(UNSUPPORTED)
        };
        let scale = |ty: &Type| if ty.is_scalable() { layout.vscale as usize } else { 1 };
        let result = match (name, arguments) {
            ("stepvector", []) if Int::fits(width, false, &(lanes - 1).into()) => {
                (0..lanes).map(|lane| Int::new(width, lane).into()).collect()
            }
            ("vector.reverse", [vector]) => vector.lanes().iter().rev().cloned().collect(),
            (_, [_, _, ..]) if name.starts_with("vector.interleave") => {
                let lane = |index: usize| arguments[index % arguments.len()].lanes().get(index / arguments.len());
                (0..lanes).map(|index| lane(index).cloned().ok_or(UNSUPPORTED)).collect::<Result<_>>()?
            }
            (_, [all]) if name.starts_with("vector.deinterleave") => {
                let factor = layout.members(ty)?.ok_or(UNSUPPORTED)?.len();
                (0..factor).map(|first| all.lanes().iter().skip(first).step_by(factor).cloned().collect()).collect()
            }
            ("vector.splice.left", [a, b, Val::Int(offset)]) => {
                part(&[a.lanes(), b.lanes()].concat(), offset.saturated() as usize)?
            }
            ("vector.splice.right", [a, b, Val::Int(offset)]) => {
                let start = lanes.checked_sub(offset.saturated() as usize).ok_or(UNSUPPORTED)?;
                part(&[a.lanes(), b.lanes()].concat(), start)?
            }
            ("vector.partial.reduce.add", [sums, terms]) => {
                require(ty.is_int() && instruction.operands[2].ty.scalar() == ty.scalar(), UNSUPPORTED)?;
                self.add_partly(sums, terms, ty.scalar())?
            }
            ("cttz.elts", [vector, is_zero_poison]) => match active_lanes(vector) {
                Some(active) if Int::fits(width, false, &active.len().into()) => {
                    let zeros = active.iter().take_while(|is_active| !**is_active).count();
                    let is_poison = zeros == active.len() && is_zero_poison.count()? == 1;
                    self.context.poison_if([(is_poison, Cause::Flag)], Int::new(width, zeros))
                }
                _ => Doubt::Unspecified.into(),
            },
            ("vector.extract.last.active", [vector, mask, default]) => match active_lanes(mask) {
                Some(active) => {
                    let last = vector.lanes().iter().zip(active).rfind(|(_, is_active)| *is_active);
                    last.map_or(default, |(lane, _)| lane).clone()
                }
                None => Doubt::Unspecified.into(),
            },
            ("vector.splice", [a, b, Val::Int(offset)]) => {
                let start = offset.signed() + if offset.is_negative() { lanes } else { 0 };
                part(&[a.lanes(), b.lanes()].concat(), start.try_into().map_err(|_| UNSUPPORTED)?)?
            }
            ("vector.extract", [vector, index]) => {
                part(vector.lanes(), (index.count()? as usize).saturating_mul(scale(ty)))?
            }
            ("vector.insert", [vector, inserted, index]) => {
                let start = (index.count()? as usize).saturating_mul(scale(&instruction.operands[2].ty));
                let mut all = vector.lanes().to_vec();
                let end = start.saturating_add(inserted.lanes().len());
                all.get_mut(start..end).ok_or(UNSUPPORTED)?.clone_from_slice(inserted.lanes());
                all.into_iter().collect()
            }
            ("get.active.lane.mask", [Val::Int(base), Val::Int(count)]) => {
                let lane = |index: usize| {
                    let is_active = Val::from(&base.bits + index < count.bits);
                    // Releases disagree on whether a count of zero makes poison.
                    if count.is_zero() { self.context.choice(Doubt::Unspecified, is_active) } else { is_active }
                };
                (0..lanes).map(lane).collect()
            }
            ("get.active.lane.mask", _) => {
                std::iter::repeat_n(poison_or_unknown(arguments).ok_or(UNSUPPORTED)?, lanes).collect()
            }
            ("get.vector.length", [count, factor, is_scalable]) => {
                let most = factor.count()? * if is_scalable.count()? == 1 { layout.vscale.into() } else { 1 };
                self.context.choice(Doubt::Unspecified, Int::new(width, count.count()?.min(most)))
            }
            _ => return Err(UNSUPPORTED),
        };
        // The verifier accepts shapes that LangRef does not, and any shape for an intrinsic of a later release.
        let members = layout.members(ty)?.map(|members| members.len());
        require(members == matches!(result, Val::Members(_)).then(|| result.lanes().len()), UNSUPPORTED)?;
        Ok(result)
    }

    /// LangRef leaves open which of the sums each term is added to.
    fn add_partly(&self, sums: &Val, terms: &Val, ty: &Type) -> Result<Val> {
        let sum = |(lane, so_far)| {
            let own_terms = terms.lanes().iter().skip(lane).step_by(sums.lanes().len());
            let sum = self.reduce("add", std::iter::once(so_far).chain(own_terms), ty)?;
            Ok(self.context.choice(Doubt::Unspecified, sum))
        };
        sums.lanes().iter().enumerate().map(sum).collect()
    }

    /// One lane of the instruction or the intrinsic that `name` stands for in a reduction or under `vp.`.
    pub(super) fn lane_operation(&self, name: &str, operands: &[Val], ty: &Type) -> Result<Val> {
        let context = &self.context;
        let name = name.replace("fminimum", "minimum").replace("fmaximum", "maximum");
        let name = match name.as_str() {
            "fmin" => "minnum",
            "fmax" => "maxnum",
            other => other,
        };
        match (name.parse(), int_ops::intrinsic(name), float_ops::intrinsic(name), operands) {
            (Ok(op), .., [_, _]) if ty.is_float() => Ok(float_ops::binary(context, op, operands)),
            (Ok(op), .., [a, b]) => int_ops::binary(&context.without_flags(), op, a, b),
            (_, Some(operation), ..) => Ok(operation(context, operands, self.layout().lane_bits(ty))),
            (_, _, Some(operation), _) => Ok(operation(context, operands, ty)),
            _ => Err(UNSUPPORTED),
        }
    }

    pub(super) fn reduce<'a>(
        &self,
        operation: &str,
        mut lanes: impl Iterator<Item = &'a Val>,
        ty: &Type,
    ) -> Result<Val> {
        let first = lanes.next().ok_or(UNSUPPORTED)?.clone();
        let result =
            lanes.try_fold(first, |so_far, lane| self.lane_operation(operation, &[so_far, lane.clone()], ty))?;
        // With a single lane there is no operation for the flags to act on.
        Ok(float_ops::flagged(&self.context.flipping_zeros_if(false), result))
    }
}

/// Which lanes are not zero. LangRef does not say what a lane of poison does to a search among them.
fn active_lanes(vector: &Val) -> Option<Vec<bool>> {
    vector.lanes().iter().map(|lane| if let Val::Int(int) = lane { Some(!int.is_zero()) } else { None }).collect()
}
