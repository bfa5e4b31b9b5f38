//! Mutators that add phis.

use std::ops::RangeInclusive;

use itertools::Itertools;

use super::blocks::{can_copy, split_before};
use super::instructions::{has_replaceable_operand, replaceable_operands};
use super::mutation::{Mutation, fresh_name};
use crate::generate::{Constants, Position, is_usable_anywhere};
use crate::ir::{Block, Cfg, Function, Instruction, Name, Op, Operand, Param, Type};

/// How many instructions become conditional at once.
const CONDITIONAL_RUN: RangeInclusive<usize> = 1..=3;

fn phi(name: Name, incoming: Vec<(Operand, Name)>) -> Instruction {
    let ty = incoming[0].0.ty.clone();
    let operands = incoming.into_iter().flat_map(|(value, block)| [value, Operand::label(block)]).collect();
    Instruction { name: Some(name), ..Instruction::new(ty, Op::Phi, operands) }
}

/// Replaces an operand with a phi at any join above it. In a loop's header, that makes a recurrence.
pub fn add(mutation: &mut Mutation) -> Option<()> {
    let position = mutation.find(has_replaceable_operand)?;
    let dice = &mut *mutation.dice;
    let function = &mut mutation.case.module.functions[position.function];
    let user = &function.blocks[position.block].instructions[position.instruction];
    let index = dice.among(replaceable_operands(user))?;
    let old = &user.operands[index];
    let cfg = Cfg::new(function);
    let above = std::iter::once(position.block).chain(cfg.dominators(position.block));
    let joins = Vec::from_iter(above.filter(|&block| cfg.predecessors[block].len() > 1));
    let join = *if dice.mostly() { joins.first() } else { dice.choose(&joins) }?;
    let mut incoming = Vec::new();
    for (edges, &predecessor) in cfg.predecessors[join].iter().sorted().dedup_with_count() {
        let values = values_at_end_of(function, &cfg, predecessor, &old.ty);
        let related = [user.result(), Some(old.clone())].into_iter().flatten().find(|value| values.contains(value));
        let value = match (related, dice.choose(&values)) {
            (Some(related), _) if dice.mostly() => related,
            (_, Some(any)) if dice.coin() => any.clone(),
            _ => Constants::new(mutation.config.features).any(dice, &old.ty),
        };
        incoming.extend(vec![(value, function.blocks[predecessor].name.clone()); edges]);
    }
    let phi = phi(fresh_name(function, "phi"), incoming);
    function.blocks[position.block].instructions[position.instruction].operands[index] = phi.result()?;
    function.blocks[join].instructions.insert(0, phi);
    Some(())
}

fn values_at_end_of(function: &Function, cfg: &Cfg, block: usize, ty: &Type) -> Vec<Operand> {
    let blocks = std::iter::once(block).chain(cfg.dominators(block));
    let instructions = blocks.flat_map(|block| &function.blocks[block].instructions);
    let usable = instructions.filter(|instruction| instruction.ty == *ty && is_usable_anywhere(instruction));
    let params = function.params.iter().filter(|param| param.ty == *ty).map(Param::operand);
    usable.filter_map(Instruction::result).chain(params).collect()
}

/// Puts a few instructions under a condition, alone or with a copy on the other side. Their users get phis.
pub fn make_conditional(mutation: &mut Mutation) -> Option<()> {
    let can_move = |instruction: &Instruction| {
        can_copy(instruction)
            && !matches!(instruction.op, Op::Alloca { .. })
            && !instruction.is_debug_info()
            && (instruction.ty == Type::Void || is_usable_anywhere(instruction))
    };
    let start = mutation.find(can_move)?;
    let longest = mutation.dice.within(CONDITIONAL_RUN);
    let following = &mutation.function(start).blocks[start.block].instructions[start.instruction..];
    let length = following.iter().take(longest).take_while(|instruction| can_move(instruction)).count();
    let end = Position { instruction: start.instruction + length, ..start };
    if !mutation.can_insert(start) || !mutation.can_insert(end) {
        return None;
    }
    let has_copy = mutation.dice.coin();
    let function = mutation.function(start);
    let join = split_before(function, end, "join");
    split_before(function, start, "then");
    let then_index = start.block + 1;
    let original = function.blocks[then_index].clone();
    let then = Block { name: original.name.clone(), ..renamed(function, &original, "then") };
    let other = has_copy.then(|| renamed(function, &original, "else"));

    let head = function.blocks[start.block].name.clone();
    for (index, instruction) in original.instructions.iter().enumerate() {
        let (Some(name), Some(value)) = (&instruction.name, then.instructions[index].result()) else { continue };
        let otherwise = match &other {
            Some(other) => (other.instructions[index].result()?, other.name.clone()),
            None => (value_without(instruction, &original), head.clone()),
        };
        let phi = phi(name.clone(), vec![(value, then.name.clone()), otherwise]);
        function.blocks[then_index + 1].instructions.insert(0, phi);
    }
    let labels =
        [&then.name, other.as_ref().map_or(&join, |other| &other.name)].map(|name| Operand::label(name.clone()));
    function.blocks.splice(then_index..=then_index, [then].into_iter().chain(other));
    mutation.build(start, |builder| {
        let condition = builder.value(&Type::I1);
        builder.tail[0].operands = [condition].into_iter().chain(labels).collect();
    })
}

/// A copy of a block, with new names for itself and for its results.
fn renamed(function: &Function, block: &Block, stem: &str) -> Block {
    let mut copy = Block { name: fresh_name(function, stem), ..block.clone() };
    for (index, instruction) in block.instructions.iter().enumerate() {
        let Some(old) = instruction.result() else { continue };
        let name = fresh_name(function, &format!("{stem}{index}"));
        for operand in
            copy.instructions.iter_mut().flat_map(|user| &mut user.operands).filter(|operand| **operand == old)
        {
            *operand = Operand::local(old.ty.clone(), name.clone());
        }
        copy.instructions[index].name = Some(name);
    }
    copy
}

/// What stands in for a result where its block is skipped: an operand from outside that block, or else zero.
fn value_without(instruction: &Instruction, block: &Block) -> Operand {
    let is_outside =
        |operand: &Operand| block.instructions.iter().all(|inner| inner.result().as_ref() != Some(operand));
    let mut operands = replaceable_operands(instruction).map(|index| &instruction.operands[index]);
    let operand = operands.find(|operand| operand.ty == instruction.ty && is_outside(operand));
    operand.cloned().unwrap_or_else(|| Operand::zero(&instruction.ty))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::mutate::testing::{LOOP, assert_mutates};

    #[test]
    fn makes_a_recurrence() {
        assert_mutates(
            add,
            LOOP,
            "
            define void @f(i1 %c, i32 %x, ptr %p) {
            entry:
              br label %loop
            loop:
              %phi = phi i32 [ %x, %entry ], [ %a, %loop ]
              %a = add i32 %phi, 1
              br i1 %c, label %loop, label %exit
            exit:
              ret void
            }",
        );
    }

    #[test]
    fn makes_an_instruction_conditional() {
        assert_mutates(
            make_conditional,
            "
            define i32 @f(i1 %c, i32 %x) {
            entry:
              %a = add i32 %x, 1
              ret i32 %a
            }",
            "
            define i32 @f(i1 %c, i32 %x) {
            entry:
              br i1 %c, label %then, label %join
            then:
              %then0 = add i32 %x, 1
              br label %join
            join:
              %a = phi i32 [ %then0, %then ], [ %x, %entry ]
              ret i32 %a
            }",
        );
    }

    #[test]
    fn copies_an_instruction_into_both_arms() {
        assert_mutates(
            make_conditional,
            "
            define i32 @f(i1 %c, i32 %x) {
            entry:
              %a = add i32 %x, 1
              ret i32 %a
            }",
            "
            define i32 @f(i1 %c, i32 %x) {
            entry:
              br i1 %c, label %then, label %else
            then:
              %then0 = add i32 %x, 1
              br label %join
            else:
              %else0 = add i32 %x, 1
              br label %join
            join:
              %a = phi i32 [ %then0, %then ], [ %else0, %else ]
              ret i32 %a
            }",
        );
    }
}
