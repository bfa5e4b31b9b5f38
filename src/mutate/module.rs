//! Mutators of a whole function or module.

use super::mutation::Mutation;
use crate::generate::{self, Target};
use crate::ir::{CastOp, Change, Function, Instruction, Name, Op, Text, Type};

const NEW_LENGTHS: [u32; 8] = [1, 2, 2, 3, 4, 4, 8, 16];
/// The usual widths, and some that are just past a word, where `APInt` changes its ways.
const NEW_WIDTHS: [u32; 13] = [8, 8, 16, 16, 32, 32, 64, 64, 128, 128, 3, 33, 65];

/// Does this instruction involve the scalar type `ty`, and work only at certain widths?
fn is_tied_to_width(instruction: &Instruction, ty: &Type) -> bool {
    let involves_type =
        instruction.ty.scalar() == ty || instruction.operands.iter().any(|operand| operand.ty.scalar() == ty);
    let has_fixed_types = |callee: &Name| {
        let is_overloaded = callee.as_str().contains(&ty.mangled());
        (callee.is_intrinsic() && !is_overloaded) || callee.as_str().starts_with("llvm.bswap")
    };
    involves_type
        && (matches!(instruction.op, Op::Cast(CastOp::BitCast) | Op::AtomicRmw { .. } | Op::CmpXchg { .. })
            || instruction.flags.iter().any(|flag| &**flag == "atomic")
            || instruction.callee().is_some_and(has_fixed_types))
}

/// A range names its type in text, which a change of types would miss.
fn drop_ranges(function: &mut Function) {
    let drop_range = |attributes: &mut Vec<Text>| attributes.retain(|attribute| attribute.keyword() != "range");
    drop_range(&mut function.prefix);
    for param in &mut function.params {
        drop_range(&mut param.attributes);
    }
    for instruction in function.instructions_mut() {
        instruction.attachments.retain(|attachment| attachment.kind.as_str() != "range");
        if let Op::Call(call) = &mut instruction.op {
            drop_range(&mut call.prefix);
            call.arguments.iter_mut().for_each(drop_range);
        }
    }
}

/// Replaces a type, or a vector length, everywhere.
pub fn change_type(mutation: &mut Mutation) -> Option<()> {
    let position = mutation.find(|instruction| instruction.ty.scalar_bits().is_some_and(|bits| bits > 1))?;
    let old = mutation.instruction(position).ty.clone();
    let dice = &mut *mutation.dice;
    let module = &mut mutation.case.module;
    if module.instructions().any(|instruction| is_tied_to_width(instruction, old.scalar())) {
        return None;
    }
    let change = match old.lanes() {
        Some(lanes) if dice.coin() => Change::Lanes(lanes, dice.pick(NEW_LENGTHS)),
        _ if old.is_float() => Change::Type(old.scalar().clone(), mutation.config.palette.float(dice)),
        _ => Change::Type(old.scalar().clone(), Type::Int(dice.pick(NEW_WIDTHS))),
    };
    module.functions.iter_mut().for_each(drop_ranges);
    change.apply(module);
    Some(())
}

/// Draws a function's linkage and attributes afresh.
pub fn redraw_attributes(mutation: &mut Mutation) -> Option<()> {
    let position = mutation.find(Instruction::is_terminator)?;
    let function = &mut mutation.case.module.functions[position.function];
    generate::redraw_attributes(mutation.dice, mutation.config.features, function);
    Some(())
}

pub fn change_target(mutation: &mut Mutation) -> Option<()> {
    let module = &mut mutation.case.module;
    let mut targets = mutation.generator.targets.clone();
    targets.retain(|target| target.can_replace(mutation.config.target, module));
    let target = mutation.dice.weighted(targets.iter().map(|&target| (target.weight, target)))?;
    target.apply(module);
    mutation.config.target = target;
    Target::drop_flags(&mut mutation.case.command);
    Some(())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::mutate::testing::assert_mutates;

    #[test]
    fn changes_a_type_everywhere() {
        assert_mutates(
            change_type,
            "
            define i32 @f(i32 range(i32 0, 8) %x) {
            entry:
              %a = add i32 %x, 1
              ret i32 %a
            }",
            "
            define i65 @f(i65 %x) {
            entry:
              %a = add i65 %x, 1
              ret i65 %a
            }",
        );
    }

    #[test]
    fn redraws_attributes() {
        assert_mutates(
            redraw_attributes,
            "
            define void @f() cold {
            entry:
              ret void
            }",
            "
            define internal void @f() nounwind {
            entry:
              ret void
            }",
        );
    }

    #[test]
    fn changes_the_target() {
        assert_mutates(
            change_target,
            "
            define void @f() {
            entry:
              ret void
            }",
            r#"
            target triple = "x86_64-unknown-linux-gnu"
            define void @f() {
            entry:
              ret void
            }"#,
        );
    }
}
