//! Copies an expression with vectors in place of its values. Most folds are written for scalars, and match vectors too.

use rustc_hash::FxHashMap;

use super::mutation::Mutation;
use crate::generate::{Builder, Position, target_prefix};
use crate::ir::{CastOp, Instruction, Name, Op, Operand, Type, Value};

/// How many instructions deep the copy goes.
const MAX_DEPTH: usize = 4;
/// The vectors' length, in the notation of idioms.
const SHAPES: &str = "{<2 x i1>|<2 x i1>|<4 x i1>|<3 x i1>|<1 x i1>|<vscale x 2 x i1>|<vscale x 4 x i1>}";

/// Does it do the same to each lane, whatever their number?
pub(super) fn is_lanewise(instruction: &Instruction) -> bool {
    let has_same_lanes = |operand: &Operand| operand.ty.lanes() == instruction.ty.lanes();
    match &instruction.op {
        _ if instruction.ty.is_aggregate() || !instruction.ty.is_data() => false,
        Op::Cast(CastOp::BitCast) => instruction.operands.iter().all(has_same_lanes),
        Op::Binary(_) | Op::Cast(_) | Op::FNeg | Op::ICmp { .. } | Op::FCmp { .. } | Op::Select | Op::Freeze => true,
        Op::GetElementPtr { .. } => instruction.operands.len() == 2,
        Op::Call(call) => {
            let is_overloaded = |name: &Name| {
                name.is_intrinsic()
                    && target_prefix(name.as_str()).is_none()
                    && name.as_str().ends_with(&instruction.ty.mangled())
            };
            let is_number = instruction.ty.is_int() || instruction.ty.is_float();
            let is_operand_or_flag = |operand: &Operand| operand.ty == instruction.ty || is_flag(operand);
            is_number
                && call.bundles.is_empty()
                && !call.arguments.is_empty()
                && instruction.callee().is_some_and(is_overloaded)
                && instruction.operands[1..].iter().all(is_operand_or_flag)
        }
        _ => false,
    }
}

/// Such as the second argument of `llvm.abs`.
pub(super) fn is_flag(operand: &Operand) -> bool {
    operand.ty == Type::I1 && matches!(operand.value, Value::Int(_))
}

struct Copier {
    /// A vector of the wanted length.
    shape: Type,
    definitions: FxHashMap<Name, Instruction>,
    copies: FxHashMap<Operand, Operand>,
}

impl Copier {
    fn vector_of(&self, ty: &Type) -> Type {
        self.shape.with_scalar(ty.scalar().clone())
    }

    fn copy(&mut self, builder: &mut Builder, value: &Operand, depth: usize) -> Operand {
        if let Some(copy) = self.copies.get(value) {
            return copy.clone();
        }
        let ty = self.vector_of(&value.ty);
        let definition = value.local_name().and_then(|name| self.definitions.get(name)).cloned();
        let copy = match (definition, &value.lanes()[0].value) {
            (Some(definition), _) if depth < MAX_DEPTH => self.copy_instruction(builder, definition, depth),
            (_, lane @ (Value::Int(_) | Value::Float(_))) => {
                let mut splat = Operand::splat(&ty, lane.clone());
                if let Value::Aggregate(lanes) = &mut splat.value
                    && builder.dice.sometimes()
                {
                    let index = builder.dice.below(lanes.len());
                    lanes[index] = builder.constants.any(builder.dice, ty.scalar());
                }
                splat
            }
            _ => builder.leaf(&ty),
        };
        self.copies.insert(value.clone(), copy.clone());
        copy
    }

    fn copy_instruction(&mut self, builder: &mut Builder, original: Instruction, depth: usize) -> Operand {
        let ty = self.vector_of(&original.ty);
        let mut copy = Instruction { name: None, ty, attachments: Vec::new(), ..original.clone() };
        let is_call = original.call().is_some();
        for operand in copy.operands.iter_mut().skip(usize::from(is_call)) {
            if !(is_call && is_flag(operand)) {
                *operand = self.copy(builder, operand, depth + 1);
            }
        }
        if let (Op::Call(call), Some(callee)) = (&mut copy.op, original.callee()) {
            let stem = callee.as_str().trim_end_matches(&original.ty.mangled());
            copy.operands[0].value = Value::Global(Name::new(&format!("{stem}{}", copy.ty.mangled())));
            call.prefix.clear();
            call.arguments.iter_mut().for_each(Vec::clear);
        }
        builder.emit(copy)
    }
}

pub fn copy_as_vector(mutation: &mut Mutation) -> Option<()> {
    let position = mutation.find(is_lanewise)?;
    let root = mutation.instruction(position).result()?;
    let lanewise = mutation.function(position).instructions().filter(|instruction| is_lanewise(instruction));
    let definitions =
        lanewise.filter_map(|instruction| Some((instruction.name.clone()?, instruction.clone()))).collect();
    mutation.build(Position { instruction: position.instruction + 1, ..position }, |builder| {
        let shape = builder.expand_type(SHAPES, &root.ty)?;
        let copy = Copier { shape, definitions, copies: FxHashMap::default() }.copy(builder, &root, 0);
        builder.keep_alive(copy);
        Some(())
    })?
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::mutate::testing::assert_mutates;

    #[test]
    fn copies_an_expression_as_vectors() {
        assert_mutates(
            copy_as_vector,
            "
            define i8 @f(i8 %x, <2 x i8> %y, ptr %p) {
            entry:
              %a = urem i8 %x, 7
              %b = srem i8 %a, %x
              ret i8 %b
            }",
            "
            define i8 @f(i8 %x, <2 x i8> %y, ptr %p) {
            entry:
              %a = urem i8 %x, 7
              %b = srem i8 %a, %x
              %v.1 = urem <2 x i8> %y, <i8 7, i8 7>
              %v.2 = srem <2 x i8> %v.1, %y
              store <2 x i8> %v.2, ptr %p
              ret i8 %b
            }",
        );
    }
}
