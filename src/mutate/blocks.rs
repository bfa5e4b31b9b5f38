//! Mutators that add blocks.

use std::ops::RangeInclusive;

use itertools::Itertools;

use super::mutation::{Mutation, fresh_name};
use crate::generate::{Position, is_bound_to_its_place, is_usable_anywhere, may_be_invoked_or_bundled};
use crate::ir::{Block, CallKind, Function, Instruction, Name, Op, Operand, Type, Value};

/// How many instructions an unreachable block has copies of.
const DEAD_INSTRUCTIONS: RangeInclusive<usize> = 0..=3;
/// Loops that run once, that are unrolled whole, and that are vectorized.
const TRIP_COUNTS: [u32; 4] = [1, 3, 100, 1000];
const PERSONALITY: &str = "__gxx_personality_v0";

/// # Panics
/// If the text is malformed. It is for text that this file has put together.
fn parse(text: &str) -> Instruction {
    Instruction::parse(text, &[]).unwrap_or_else(|error| panic!("cannot parse `{text}`: {error}"))
}

/// Moves an instruction and those after it to a new block, which comes next and is jumped to. Returns its name.
pub(super) fn split_before(function: &mut Function, position: Position, stem: &str) -> Name {
    let name = fresh_name(function, stem);
    let old = &mut function.blocks[position.block];
    let new = Block { name: name.clone(), instructions: old.instructions.split_off(position.instruction) };
    old.instructions.push(Instruction::jump(name.clone()));
    let old_label = Operand::label(old.name.clone());
    for operand in function.blocks.iter_mut().flat_map(Block::phis_mut).flat_map(|phi| &mut phi.operands) {
        if *operand == old_label {
            *operand = Operand::label(name.clone());
        }
    }
    function.blocks.insert(position.block + 1, new);
    name
}

/// Most transforms have one way for instructions that share a block, and another for those that don't.
pub fn split(mutation: &mut Mutation) -> Option<()> {
    let position = mutation.find(|instruction| instruction.op != Op::Phi)?;
    if !mutation.can_insert(position) {
        return None;
    }
    split_before(mutation.function(position), position, "split");
    Some(())
}

/// Reorders a function's blocks, and with them LLVM's lists of uses and of predecessors.
pub fn shuffle(mutation: &mut Mutation) -> Option<()> {
    let position = mutation.find(Instruction::is_terminator)?;
    let after_entry = &mut mutation.case.module.functions[position.function].blocks[1..];
    mutation.dice.shuffle(after_entry);
    (after_entry.len() > 1).then_some(())
}

/// Makes a run of instructions, or all from one of them to a later block, the body of a counted loop. Later edits may
/// have it use the induction variable.
pub fn wrap_in_loop(mutation: &mut Mutation) -> Option<()> {
    let start = mutation.find(|instruction| !matches!(instruction.op, Op::Phi | Op::Alloca { .. }))?;
    let end = if mutation.dice.coin() { mutation.end_of_block_below(start)? } else { later_in_block(mutation, start)? };
    if !mutation.can_insert(start) || !mutation.can_insert(end) {
        return None;
    }
    let ty = mutation.config.palette.size.clone();
    let count = mutation.dice.pick(TRIP_COUNTS);
    let function = mutation.function(start);
    let preheader = function.blocks[start.block].name.clone();
    let end_block = function.blocks[end.block].name.clone();
    let exit = split_before(function, end, "exit");
    let start = Position { block: function.index_of_block(&preheader)?, ..start };
    let header = split_before(function, start, "loop");
    let latch = if end_block == preheader { header.clone() } else { end_block };
    let [iv, next, more] = ["iv", "next", "more"].map(|stem| fresh_name(function, stem));
    let phi = parse(&format!("%{iv} = phi {ty} [0, %{preheader}], [%{next}, %{latch}]"));
    function.blocks[start.block + 1].instructions.insert(0, phi);
    let latch = function.index_of_block(&latch)?;
    let latch = &mut function.blocks[latch].instructions;
    latch.pop();
    latch.push(parse(&format!("%{next} = add nuw {ty} %{iv}, 1")));
    latch.push(parse(&format!("%{more} = icmp ult {ty} %{next}, {count}")));
    latch.push(parse(&format!("br i1 %{more}, label %{header}, label %{exit}")));
    Some(())
}

fn later_in_block(mutation: &mut Mutation, start: Position) -> Option<Position> {
    let terminator = mutation.function(start).blocks[start.block].instructions.len() - 1;
    Some(Position { instruction: mutation.dice.among(start.instruction + 1..=terminator)?, ..start })
}

/// Adds an unreachable block that uses the function's values, and mostly jumps into it. Any value dominates that block.
pub fn add_unreachable(mutation: &mut Mutation) -> Option<()> {
    let position = mutation.find(Instruction::is_terminator)?;
    let dice = &mut *mutation.dice;
    let function = &mut mutation.case.module.functions[position.function];
    let mut dead = Block::new(fresh_name(function, "dead"));
    for index in 0..dice.within(DEAD_INSTRUCTIONS) {
        let Some(original) = dice.among(function.instructions().filter(|instruction| can_copy(instruction))) else {
            break;
        };
        let name = original.name.as_ref().map(|_| fresh_name(function, &format!("copy{index}")));
        let mut copy = Instruction { name, ..original.clone() };
        if let Some(result) = copy.result()
            && let Some(operand) = copy.operands.iter_mut().find(|operand| operand.ty == result.ty)
            && operand.local_name().is_some()
            && dice.sometimes()
        {
            *operand = result;
        }
        dead.instructions.push(copy);
    }
    // The entry block can have no predecessor.
    let mut targets = function.blocks.iter().skip(position.block.max(1));
    let target = targets.find(|block| !block.instructions.iter().any(Instruction::is_pad)).filter(|_| !dice.rarely());
    dead.instructions.push(match target {
        Some(target) => Instruction::jump(target.name.clone()),
        None => Instruction::new(Type::Void, Op::Unreachable, Vec::new()),
    });
    function.blocks.push(dead);
    let results = function.instructions().filter(|instruction| is_usable_anywhere(instruction));
    let operands = function.instructions().flat_map(|instruction| &instruction.operands);
    let is_constant = |operand: &&Operand| match &operand.value {
        Value::Local(_) => false,
        // An intrinsic has no address.
        Value::Global(name) => !name.is_intrinsic(),
        _ => operand.ty.is_data(),
    };
    let constants = operands.filter(is_constant).cloned();
    let values: Vec<Operand> = results.filter_map(Instruction::result).chain(constants.unique()).collect();
    function.repair_phis(|ty| match dice.among(values.iter().filter(|value| value.ty == *ty)) {
        Some(value) if dice.mostly() => value.clone(),
        _ if dice.coin() => Operand { ty: ty.clone(), value: Value::Poison },
        _ => Operand::zero(ty),
    });
    Some(())
}

pub(super) fn can_copy(instruction: &Instruction) -> bool {
    !matches!(instruction.op, Op::Phi | Op::Opaque { .. })
        && !instruction.is_terminator()
        && !is_bound_to_its_place(instruction)
}

/// Makes a call an `invoke`, whose result is defined on an edge rather than in a block.
pub fn into_invoke(mutation: &mut Mutation) -> Option<()> {
    let position = mutation.find(|instruction| {
        let is_plain_call = instruction.call().is_some() && !instruction.is_terminator();
        is_plain_call
            && !is_bound_to_its_place(instruction)
            && may_be_invoked_or_bundled(instruction)
            && instruction.callee().is_some_and(|name| !name.is_intrinsic())
    })?;
    let personality = format!("personality ptr @{PERSONALITY}");
    let has_other_personality =
        mutation.function(position).attribute("personality").is_some_and(|own| **own != personality);
    if has_other_personality || !mutation.can_insert(position) {
        return None;
    }
    let rejoins = mutation.instruction(position).ty == Type::Void && mutation.dice.coin();
    let module = &mut mutation.case.module;
    if !module.has_symbol(&Name::new(PERSONALITY)) {
        module
            .functions
            .push(Function { variadic: true, ..Function::declaration(Name::new(PERSONALITY), Type::I32, []) });
    }
    let function = mutation.function(position);
    if function.attribute("personality").is_none() {
        function.attributes.push(personality.into());
    }
    let normal = split_before(function, Position { instruction: position.instruction + 1, ..position }, "normal");
    let [pad, exception] = ["pad", "exception"].map(|stem| fresh_name(function, stem));
    let block = &mut function.blocks[position.block];
    block.instructions.pop();
    let invoke = block.instructions.last_mut()?;
    if let Op::Call(call) = &mut invoke.op {
        call.kind = CallKind::Invoke;
    }
    invoke.flags.clear();
    invoke.attachments.retain(|attachment| attachment.kind.as_str() == "dbg");
    invoke.operands.extend([normal.clone(), pad.clone()].map(Operand::label));
    let landing_pad = parse(&format!("%{exception} = landingpad {{ ptr, i32 }} cleanup"));
    let end = if rejoins { Instruction::jump(normal) } else { parse(&format!("resume {{ ptr, i32 }} %{exception}")) };
    function.blocks.push(Block { name: pad, instructions: vec![landing_pad, end] });
    Some(())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::mutate::testing::{LOOP, assert_mutates};

    #[test]
    fn splits_a_block() {
        assert_mutates(
            split,
            "
            define i32 @f(i32 %x) {
            entry:
              %a = add i32 %x, 1
              ret i32 %a
            }",
            "
            define i32 @f(i32 %x) {
            entry:
              %a = add i32 %x, 1
              br label %split
            split:
              ret i32 %a
            }",
        );
    }

    #[test]
    fn wraps_instructions_in_a_loop() {
        assert_mutates(
            wrap_in_loop,
            "
            define void @f(ptr %p) {
            entry:
              store i8 0, ptr %p
              ret void
            }",
            "
            define void @f(ptr %p) {
            entry:
              br label %loop
            loop:
              %iv = phi i64 [ 0, %entry ], [ %next, %loop ]
              store i8 0, ptr %p
              %next = add nuw i64 %iv, 1
              %more = icmp ult i64 %next, 100
              br i1 %more, label %loop, label %exit
            exit:
              ret void
            }",
        );
    }

    #[test]
    fn adds_an_unreachable_predecessor() {
        assert_mutates(
            add_unreachable,
            "
            define i32 @f(i32 %x) {
            entry:
              br label %next
            next:
              %p = phi i32 [ %x, %entry ]
              ret i32 %p
            }",
            "
            define i32 @f(i32 %x) {
            entry:
              br label %next
            next:
              %p = phi i32 [ %x, %entry ], [ %p, %dead ]
              ret i32 %p
            dead:
              br label %next
            }",
        );
    }

    #[test]
    fn makes_a_call_an_invoke() {
        assert_mutates(
            into_invoke,
            "
            define void @f() {
            entry:
              call void @f()
              ret void
            }",
            "
            define void @f() personality ptr @__gxx_personality_v0 {
            entry:
              invoke void @f() to label %normal unwind label %pad
            normal:
              ret void
            pad:
              %exception = landingpad { ptr, i32 } cleanup
              resume { ptr, i32 } %exception
            }
            declare i32 @__gxx_personality_v0(...)",
        );
    }

    #[test]
    fn wraps_a_loop_in_a_loop() {
        assert_mutates(
            wrap_in_loop,
            LOOP,
            "
            define void @f(i1 %c, i32 %x, ptr %p) {
            entry:
              br label %loop.1
            loop.1:
              %iv = phi i64 [ 0, %entry ], [ %next, %exit ]
              br label %loop
            loop:
              %a = add i32 %x, 1
              br i1 %c, label %loop, label %exit
            exit:
              %next = add nuw i64 %iv, 1
              %more = icmp ult i64 %next, 3
              br i1 %more, label %loop.1, label %exit.2
            exit.2:
              ret void
            }",
        );
    }

    #[test]
    fn reorders_blocks() {
        assert_mutates(
            shuffle,
            LOOP,
            "
            define void @f(i1 %c, i32 %x, ptr %p) {
            entry:
              br label %loop
            exit:
              ret void
            loop:
              %a = add i32 %x, 1
              br i1 %c, label %loop, label %exit
            }",
        );
    }
}
