//! Mutators that work within a block.

use std::ops::RangeInclusive;

use super::mutation::Mutation;
use crate::generate::{Builder, Position, is_bound_to_its_place, target_prefix, vary_opcode};
use crate::ir::{Instruction, Op, Operand, Type};

/// How the names start of the intrinsics that have rules for constant arguments of other types than `i32`.
const CONSTRAINED: &[&str] =
    &["llvm.vector.", "llvm.matrix.", "llvm.expect.with", "llvm.experimental.", "llvm.invariant."];

/// How many copies of an instruction make a chain.
const CHAIN_LENGTH: RangeInclusive<usize> = 1..=3;

/// Could the operand at `index` be any value of its type?
pub(super) fn is_replaceable(instruction: &Instruction, index: usize) -> bool {
    let operand = &instruction.operands[index];
    if !operand.ty.is_data() {
        return false;
    }
    let is_local = operand.local_name().is_some();
    match &instruction.op {
        Op::Phi | Op::Opaque { .. } | Op::Alloca { .. } => false,
        Op::Switch => index == 0,
        Op::ShuffleVector => index < 2,
        // An index into a struct, like many an argument of an intrinsic, has to be a constant.
        Op::GetElementPtr { .. } => index < 2 || is_local,
        Op::Call(_) if is_bound_to_its_place(instruction) => false,
        Op::Call(_) => is_local || (index > 0 && instruction.callee().is_some_and(|callee| !callee.is_intrinsic())),
        _ => true,
    }
}

pub(super) fn replaceable_operands(instruction: &Instruction) -> impl Iterator<Item = usize> + Clone {
    (0..instruction.operands.len()).filter(|&index| is_replaceable(instruction, index))
}

pub(super) fn has_replaceable_operand(instruction: &Instruction) -> bool {
    replaceable_operands(instruction).next().is_some()
}

/// Those that are replaceable, and the numbers given to an intrinsic, where it is left to the verifier to object.
pub(super) fn editable_operands(instruction: &Instruction) -> impl Iterator<Item = usize> + Clone {
    (0..instruction.operands.len())
        .filter(|&index| is_replaceable(instruction, index) || is_plain_number(instruction, index))
}

/// Is this an argument of an intrinsic that is not known for rules about its constants?
pub(super) fn is_plain_number(instruction: &Instruction, index: usize) -> bool {
    let ty = &instruction.operands[index].ty;
    let has_rules =
        |callee: &str| target_prefix(callee).is_some() || CONSTRAINED.iter().any(|start| callee.starts_with(start));
    (ty.is_int() || ty.is_float())
        && !is_bound_to_its_place(instruction)
        && instruction.callee().is_some_and(|callee| !has_rules(callee.as_str()))
}

/// Replaces any operand with what `new_value` makes for it.
pub(super) fn set_an_operand(
    mutation: &mut Mutation,
    new_value: impl FnOnce(&mut Builder, &Operand) -> Option<Operand>,
) -> Option<()> {
    let position = mutation.find(has_replaceable_operand)?;
    mutation.build(position, |builder| {
        let index = builder.dice.among(replaceable_operands(&builder.tail[0]))?;
        let old = builder.tail[0].operands[index].clone();
        builder.tail[0].operands[index] = new_value(builder, &old)?;
        Some(())
    })?
}

pub fn insert_idiom(mutation: &mut Mutation) -> Option<()> {
    let position = mutation.find(|instruction| instruction.op != Op::Phi)?;
    mutation.build(position, |builder| {
        builder.statement();
        builder.keep_unused_alive(0);
    })
}

/// Copies a run of instructions from the donor, or sometimes from the case itself.
pub fn splice(mutation: &mut Mutation) -> Option<()> {
    let donor = if mutation.dice.sometimes() { &mutation.case.module } else { &mutation.donor.module };
    let blocks = donor.functions.iter().flat_map(|function| &function.blocks);
    let block = mutation.dice.weighted(blocks.map(|block| (block.instructions.len() - 1, block)))?;
    let source = block.instructions.clone();
    let position = mutation.find(|instruction| instruction.op != Op::Phi)?;
    mutation.build(position, |builder| {
        builder.copy_some(&source);
        builder.keep_unused_alive(0);
    })
}

/// The operands that an instruction's own result could replace.
fn operands_like_result(instruction: &Instruction) -> impl Iterator<Item = usize> + Clone {
    let is_alike = |operand: &Operand| operand.ty == instruction.ty && operand.local_name().is_some();
    replaceable_operands(instruction).filter(move |&index| is_alike(&instruction.operands[index]))
}

/// Adds copies of an instruction, each of which takes the result of the last. The first is redundant, and the others
/// meet the folds of an operation with itself.
pub fn chain(mutation: &mut Mutation) -> Option<()> {
    let position =
        mutation.find(|original| !original.is_terminator() && operands_like_result(original).next().is_some())?;
    mutation.build(position, |builder| {
        let index = builder.dice.among(operands_like_result(&builder.tail[0]))?;
        let mut copy = Instruction { name: None, attachments: Vec::new(), ..builder.tail[0].clone() };
        for _ in 0..builder.dice.within(CHAIN_LENGTH) {
            copy.operands[index] = builder.emit(copy.clone());
        }
        let last = copy.operands.swap_remove(index);
        if builder.dice.coin() {
            builder.tail[0].operands[index] = last;
        } else {
            builder.keep_alive(last);
        }
        Some(())
    })?
}

/// Replaces an operand with the result of a new idiom.
pub fn grow_operand(mutation: &mut Mutation) -> Option<()> {
    set_an_operand(mutation, |builder, old| builder.expression(&old.ty))
}

/// Replaces an operand with another value in scope, or with a constant.
pub fn replace_operand(mutation: &mut Mutation) -> Option<()> {
    set_an_operand(mutation, |builder, old| {
        Some(if builder.dice.sometimes() { builder.constant(&old.ty) } else { builder.leaf(&old.ty) })
    })
}

/// Gives a phi a new value for one of its predecessors.
pub fn grow_incoming_value(mutation: &mut Mutation) -> Option<()> {
    let position = mutation.find(|phi| phi.op == Op::Phi && phi.ty.is_data() && !phi.operands.is_empty())?;
    let old_phi = mutation.instruction(position).clone();
    // A phi's operands are pairs of a value and a label.
    let label_index = 2 * mutation.dice.below(old_phi.operands.len() / 2) + 1;
    let function = mutation.function(position);
    let block = function.index_of_block(old_phi.operands[label_index].local_name()?)?;
    let terminator = Position { block, instruction: function.blocks[block].instructions.len() - 1, ..position };
    let value = mutation.build(terminator, |builder| builder.value(&old_phi.ty))?;
    // New blocks may have moved the phi, and changed its label.
    let phi = mutation.function(position).instructions_mut().find(|instruction| instruction.name == old_phi.name)?;
    let label = phi.operands[label_index].clone();
    for incoming in phi.operands.chunks_exact_mut(2) {
        if incoming[1] == label {
            incoming[0] = value.clone();
        }
    }
    Some(())
}

/// Changes an opcode or a predicate to another that takes the same operands.
pub fn change_opcode(mutation: &mut Mutation) -> Option<()> {
    let position = mutation.find(|instruction| {
        matches!(instruction.op, Op::Binary(_) | Op::Cast(_) | Op::ICmp { .. } | Op::FCmp { .. })
    })?;
    let block = &mut mutation.case.module.functions[position.function].blocks[position.block];
    vary_opcode(mutation.dice, &mut block.instructions[position.instruction]).then_some(())
}

/// Draws an instruction's flags and metadata afresh.
pub fn redraw_flags(mutation: &mut Mutation) -> Option<()> {
    let is_atomic = |instruction: &Instruction| instruction.flags.iter().any(|flag| &**flag == "atomic");
    let position = mutation.find(|instruction| !is_atomic(instruction) && !is_bound_to_its_place(instruction))?;
    mutation.build(position, |builder| {
        let mut instruction = builder.tail[0].clone();
        instruction.flags.clear();
        instruction.attachments.retain(|attachment| attachment.kind.as_str() == "dbg");
        builder.decorate(&mut instruction);
        builder.tail[0] = instruction;
    })
}

/// Its users get another value of the same type.
pub fn delete(mutation: &mut Mutation) -> Option<()> {
    let position = mutation.find(|instruction| {
        let is_replaceable = instruction.ty == Type::Void || instruction.ty.is_data();
        is_replaceable && !instruction.is_terminator() && !matches!(instruction.op, Op::Alloca { .. })
    })?;
    delete_at(mutation, position)
}

pub(super) fn delete_at(mutation: &mut Mutation, position: Position) -> Option<()> {
    let replacement = mutation.build(position, |builder| {
        let deleted = builder.tail.remove(0);
        deleted.name.map(|name| (name, builder.leaf(&deleted.ty)))
    })?;
    if let Some((deleted, value)) = replacement {
        mutation.function(position).replace_uses(|name| (*name == deleted).then(|| value.clone()));
    }
    Some(())
}

/// Swaps an instruction with the one before it, unless it uses that one.
pub fn swap(mutation: &mut Mutation) -> Option<()> {
    let position = mutation.find(|instruction| {
        !instruction.is_terminator() && !instruction.is_pad() && !is_bound_to_its_place(instruction)
    })?;
    let block = &mut mutation.function(position).blocks[position.block];
    let second = position.instruction;
    if second <= block.first_insertion_point() {
        return None;
    }
    let first = second - 1;
    if block.instructions[first].result().is_some_and(|result| block.instructions[second].operands.contains(&result)) {
        return None;
    }
    block.instructions.swap(first, second);
    Some(())
}

/// Exchanges two operands of one type, whether or not the operation commutes.
pub fn swap_operands(mutation: &mut Mutation) -> Option<()> {
    let position = mutation.find(|instruction| replaceable_operands(instruction).count() > 1)?;
    let instruction = mutation.instruction(position).clone();
    let first = mutation.dice.among(replaceable_operands(&instruction))?;
    let one = &instruction.operands[first];
    let can_swap = |&index: &usize| instruction.operands[index].ty == one.ty && instruction.operands[index] != *one;
    let second = mutation.dice.among(replaceable_operands(&instruction).filter(can_swap))?;
    mutation.instruction(position).operands.swap(first, second);
    Some(())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::mutate::testing::{assert_mutates, assert_mutates_with_donor};

    #[test]
    fn chains_an_operation_with_itself() {
        let function = |body| format!("define float @f(float %x) {{ entry: {body} ret float %y }}");
        assert_mutates(chain, &function("%y = fneg float %x"), &function("%v.1 = fneg float %x  %y = fneg float %v.1"));
    }

    #[test]
    fn inserts_an_idiom() {
        assert_mutates(
            insert_idiom,
            "
            define void @f() {
            entry:
              ret void
            }",
            "
            define void @f() {
            entry:
              call void @ext.effect()
              ret void
            }
            declare void @ext.effect()",
        );
    }

    #[test]
    fn splices_in_the_donors_instructions() {
        assert_mutates_with_donor(
            splice,
            "
            define void @f(i32 %x, ptr %p) {
            entry:
              ret void
            }",
            "
            define void @donor(i32 %a, ptr %q) {
            entry:
              %b = mul i32 %a, 77
              store i32 %b, ptr %q
              ret void
            }",
            "
            define void @f(i32 %x, ptr %p) {
            entry:
              %v = mul i32 %x, 77
              store i32 %v, ptr %p
              ret void
            }",
        );
    }

    #[test]
    fn grows_an_operand() {
        assert_mutates(
            grow_operand,
            "
            define i32 @f(i32 %x, i32 %y) {
            entry:
              %a = add i32 %x, %y
              ret i32 %a
            }",
            "
            define i32 @f(i32 %x, i32 %y) {
            entry:
              %a = add i32 %x, %y
              %v = xor i32 %a, -1
              ret i32 %v
            }",
        );
    }

    #[test]
    fn replaces_an_operand() {
        assert_mutates(
            replace_operand,
            "
            define i32 @f(i32 %x, i32 %y) {
            entry:
              %a = sub i32 %x, %y
              ret i32 %a
            }",
            "
            define i32 @f(i32 %x, i32 %y) {
            entry:
              %a = sub i32 %x, %x
              ret i32 %a
            }",
        );
    }

    #[test]
    fn grows_an_incoming_value() {
        assert_mutates(
            grow_incoming_value,
            "
            define i32 @f(i32 %x) {
            entry:
              br label %next
            next:
              %p = phi i32 [ 0, %entry ]
              ret i32 %p
            }",
            "
            define i32 @f(i32 %x) {
            entry:
              %v = xor i32 %x, -1
              br label %next
            next:
              %p = phi i32 [ %v, %entry ]
              ret i32 %p
            }",
        );
    }

    #[test]
    fn changes_an_opcode_and_drops_its_flags() {
        assert_mutates(
            change_opcode,
            "
            define i32 @f(i32 %x, i32 %y) {
            entry:
              %a = add nsw i32 %x, %y
              ret i32 %a
            }",
            "
            define i32 @f(i32 %x, i32 %y) {
            entry:
              %a = udiv i32 %x, %y
              ret i32 %a
            }",
        );
    }

    #[test]
    fn redraws_flags() {
        assert_mutates(
            redraw_flags,
            "
            define i32 @f(i32 %x, i32 %y) {
            entry:
              %a = shl nsw i32 %x, %y
              ret i32 %a
            }",
            "
            define i32 @f(i32 %x, i32 %y) {
            entry:
              %a = shl nuw i32 %x, %y
              ret i32 %a
            }",
        );
    }

    #[test]
    fn deletes_an_instruction() {
        assert_mutates(
            delete,
            "
            define i32 @f(i32 %x, i32 %y) {
            entry:
              %a = add i32 %x, %y
              ret i32 %a
            }",
            "
            define i32 @f(i32 %x, i32 %y) {
            entry:
              ret i32 %y
            }",
        );
    }

    #[test]
    fn swaps_independent_instructions() {
        assert_mutates(
            swap,
            "
            define i32 @f(ptr %p) {
            entry:
              store i32 1, ptr %p
              %a = load i32, ptr %p
              ret i32 %a
            }",
            "
            define i32 @f(ptr %p) {
            entry:
              %a = load i32, ptr %p
              store i32 1, ptr %p
              ret i32 %a
            }",
        );
    }

    #[test]
    fn swaps_operands() {
        assert_mutates(
            swap_operands,
            "
            define i32 @f(i32 %x) {
            entry:
              %a = sub i32 %x, 7
              ret i32 %a
            }",
            "
            define i32 @f(i32 %x) {
            entry:
              %a = sub i32 7, %x
              ret i32 %a
            }",
        );
    }
}
