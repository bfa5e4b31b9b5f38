//! Mutators of the edges of the control-flow graph.

use std::ops::RangeInclusive;

use super::mutation::Mutation;
use crate::generate::asm_goto;
use crate::ir::{Cfg, Function, Instruction, Op, Operand, Type, Value};

const CONDITIONS: &[Value] =
    &[Value::Int(0), Value::Int(0), Value::Int(-1), Value::Int(-1), Value::Poison, Value::Undef];
/// How many edges a switch has beyond those of the branch that it replaces.
const EXTRA_CASES: RangeInclusive<usize> = 0..=2;

/// The condition `%in` as that of a widenable branch, in the notation of idioms.
const WIDENABLE: &str = "%widenable = call i1 @llvm.experimental.widenable.condition()
                         and i1 %in, %widenable";

/// Its operands are the condition and two labels.
fn is_conditional_branch(instruction: &Instruction) -> bool {
    instruction.op == Op::Br && instruction.operands.len() == 3
}

fn is_jump(instruction: &Instruction) -> bool {
    instruction.op == Op::Br && !is_conditional_branch(instruction)
}

/// Makes a branch conditional. Its new target keeps its dominators, so every use stays below its definition.
pub fn add(mutation: &mut Mutation) -> Option<()> {
    let position = mutation.find(is_jump)?;
    let function = &mutation.case.module.functions[position.function];
    let cfg = Cfg::new(function);
    let mut targets = Vec::new();
    for (index, block) in function.blocks.iter().enumerate().skip(1) {
        let immediate_dominator = cfg.dominators(index).next();
        let keeps_dominators = immediate_dominator.is_some_and(|dominator| cfg.dominates(dominator, position.block));
        if keeps_dominators && !block.instructions.iter().any(Instruction::is_pad) {
            targets.push(block);
        }
    }
    let target = mutation.dice.choose(&targets)?;
    let label = Operand::label(target.name.clone());
    let phis = target.instructions.iter().take_while(|instruction| instruction.op == Op::Phi);
    let phi_types: Vec<Type> = phis.map(|phi| phi.ty.clone()).collect();
    let incoming_values = mutation.build(position, |builder| {
        let condition = builder.value(&Type::I1);
        let incoming_values: Vec<Operand> = phi_types.iter().map(|ty| builder.leaf(ty)).collect();
        let mut operands = vec![condition, builder.tail[0].operands[0].clone(), label];
        builder.dice.shuffle(&mut operands[1..]);
        builder.tail[0] = Instruction::new(Type::Void, Op::Br, operands);
        incoming_values
    })?;
    let mut incoming_values = incoming_values.into_iter();
    mutation.function(position).repair_phis(|ty| incoming_values.next().unwrap_or_else(|| Operand::zero(ty)));
    Some(())
}

/// Gives a jump a second edge to its target, whose phis then have two entries for one block.
pub fn double(mutation: &mut Mutation) -> Option<()> {
    let position = mutation.find(is_jump)?;
    mutation.build(position, |builder| {
        let condition = builder.leaf(&Type::I1);
        let label = builder.tail[0].operands[0].clone();
        builder.tail[0].operands = vec![condition, label.clone(), label];
    })?;
    mutation.function(position).repair_phis(Operand::zero);
    Some(())
}

/// Makes a branch unconditional.
pub fn remove(mutation: &mut Mutation) -> Option<()> {
    let position = mutation.find(is_conditional_branch)?;
    let kept = mutation.dice.pick([0, 1]);
    let function = mutation.function(position);
    let cfg = Cfg::new(function);
    // A block without predecessors would be left with empty phis.
    let dropped = *cfg.successors[position.block].get(1 - kept)?;
    if cfg.predecessors[dropped].len() <= 1 && function.blocks[dropped].phis_mut().next().is_some() {
        return None;
    }
    let branch = mutation.instruction(position);
    *branch = Instruction::jump(branch.operands[1 + kept].local_name()?.clone());
    mutation.function(position).repair_phis(Operand::zero);
    Some(())
}

/// Lets a branch take its second edge whatever its condition, which the passes for guards may make use of.
pub fn make_widenable(mutation: &mut Mutation) -> Option<()> {
    let position = mutation.find(is_conditional_branch)?;
    mutation.build(position, |builder| {
        let condition = builder.tail[0].operands[0].clone();
        builder.tail[0].operands[0] = builder.add_text(WIDENABLE, &Type::I1, &[("in", &condition)])?;
        Some(())
    })?
}

/// Swaps the two sides of a branch or a select.
pub fn invert(mutation: &mut Mutation) -> Option<()> {
    let position = mutation.find(|instruction| is_conditional_branch(instruction) || instruction.op == Op::Select)?;
    mutation.instruction(position).operands.swap(1, 2);
    Some(())
}

/// Makes a condition constant, as an earlier pass may have left it.
pub fn decide(mutation: &mut Mutation) -> Option<()> {
    let position = mutation.find(|instruction| is_conditional_branch(instruction) || instruction.op == Op::Select)?;
    let condition = mutation.dice.below(CONDITIONS.len());
    let operand = &mut mutation.instruction(position).operands[0];
    *operand = Operand::splat(&operand.ty, CONDITIONS[condition].clone());
    Some(())
}

/// Sends an edge to where another edge of the same terminator goes.
pub fn merge(mutation: &mut Mutation) -> Option<()> {
    let position = mutation.find(|instruction| is_conditional_branch(instruction) || has_cases(instruction))?;
    let operands = mutation.instruction(position).operands.clone();
    let labels = (0..operands.len()).filter(|&index| operands[index].ty == Type::Label);
    let kept = mutation.dice.among(labels.clone())?;
    let other = mutation.dice.among(labels.filter(|&index| operands[index] != operands[kept]))?;
    mutation.instruction(position).operands[other] = operands[kept].clone();
    repair_after_losing_edges(mutation.function(position));
    Some(())
}

/// Drops the last cases of a switch, or all of them.
pub fn drop_cases(mutation: &mut Mutation) -> Option<()> {
    let position = mutation.find(has_cases)?;
    let cases = mutation.instruction(position).successors().count() - 1;
    let kept = if mutation.dice.coin() { 0 } else { mutation.dice.below(cases) };
    let switch = mutation.instruction(position);
    // The condition and the default come first, and then two operands for each case.
    switch.operands.truncate(2 + 2 * kept);
    switch.attachments.clear();
    repair_after_losing_edges(mutation.function(position));
    Some(())
}

fn has_cases(instruction: &Instruction) -> bool {
    instruction.op == Op::Switch && instruction.successors().count() > 1
}

/// A block without predecessors can have no phi, so those become constants.
fn repair_after_losing_edges(function: &mut Function) {
    function.repair_phis(Operand::zero);
    for phi in function.instructions_mut().filter(|phi| phi.op == Op::Phi && phi.operands.is_empty()) {
        let constant = Instruction::new(phi.ty.clone(), Op::Freeze, vec![Operand::zero(&phi.ty)]);
        *phi = Instruction { name: phi.name.take(), ..constant };
    }
}

/// Makes a branch a switch with the same successors, which may have several edges to one of them.
pub fn into_switch(mutation: &mut Mutation) -> Option<()> {
    let position = mutation.find(|instruction| instruction.op == Op::Br)?;
    mutation.build(position, |builder| {
        let branch = builder.tail[0].clone();
        let mut labels = Vec::from_iter(branch.successors().cloned().map(Operand::label));
        for _ in 0..builder.dice.within(EXTRA_CASES) {
            labels.extend(builder.dice.choose(&labels).cloned());
        }
        builder.dice.shuffle(&mut labels);
        let ty = builder.expand_type("{i8|i32|$X:bytes}", &Type::Void).unwrap_or(Type::I32);
        let condition = match &branch.operands[0] {
            condition if condition.ty == Type::I1 && builder.dice.coin() => {
                builder.emit_text(format!("zext {condition} to {ty}"))
            }
            _ => builder.leaf(&ty),
        };
        let mut operands = vec![condition, labels.remove(0)];
        for (label, value) in labels.into_iter().zip(0..) {
            operands.extend([Operand::int(&ty, value), label]);
        }
        builder.tail[0] = Instruction::new(Type::Void, Op::Switch, operands);
    })?;
    mutation.function(position).repair_phis(Operand::zero);
    Some(())
}

/// Gives a loop new pragmas, which make the vectorizer and the unroller do what they would not.
pub fn redraw_loop_hints(mutation: &mut Mutation) -> Option<()> {
    let position = mutation.find(|instruction| instruction.op == Op::Br)?;
    if !Cfg::new(mutation.function(position)).is_latch(position.block) {
        return None;
    }
    mutation.build(position, |builder| {
        let mut latch = builder.tail[0].clone();
        latch.attachments.retain(|attachment| attachment.kind.as_str() != "llvm.loop");
        builder.add_loop_hints(&mut latch);
        builder.tail[0] = latch;
    })
}

/// Makes a branch an `indirectbr` or a `callbr`, whose edges cannot be split.
pub fn into_indirect(mutation: &mut Mutation) -> Option<()> {
    let position = mutation.find(|instruction| instruction.op == Op::Br)?;
    mutation.build(position, |builder| {
        let labels = Vec::from_iter(builder.tail[0].successors().map(|name| format!("label %{name}")));
        let text = if builder.dice.coin() {
            format!("indirectbr {}, [{}]", builder.leaf(&Type::PTR), labels.join(", "))
        } else {
            let (default, others) = labels.split_first()?;
            asm_goto(default, others)
        };
        builder.tail[0] = Instruction::parse(&text, &[]).ok()?;
        Some(())
    })?
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::mutate::testing::{LOOP, assert_mutates};

    #[test]
    fn makes_a_branch_widenable() {
        let widened = "%widenable.1 = call i1 @llvm.experimental.widenable.condition()
                       %v.2 = and i1 %c, %widenable.1
                       br i1 %v.2";
        let declaration = "declare i1 @llvm.experimental.widenable.condition()";
        assert_mutates(make_widenable, LOOP, &(LOOP.replace("br i1 %c", widened) + declaration));
    }

    #[test]
    fn doubles_an_edge_and_its_incoming_value() {
        let with = |branch: &str, incoming: &str| {
            format!("define i32 @f(i1 %c, i32 %x) {{ entry: {branch} exit: %p = phi i32 {incoming} ret i32 %p }}")
        };
        let doubled = with("br i1 %c, label %exit, label %exit", "[%x, %entry], [%x, %entry]");
        assert_mutates(double, &with("br label %exit", "[%x, %entry]"), &doubled);
    }

    #[test]
    fn adds_an_edge_and_its_incoming_value() {
        assert_mutates(
            add,
            "
            define i32 @f(i1 %c, i32 %x) {
            entry:
              br label %middle
            middle:
              %p = phi i32 [ 0, %entry ]
              br label %exit
            exit:
              ret i32 %p
            }",
            "
            define i32 @f(i1 %c, i32 %x) {
            entry:
              br label %middle
            middle:
              %p = phi i32 [ 0, %entry ], [ %x, %middle ]
              br i1 %c, label %middle, label %exit
            exit:
              ret i32 %p
            }",
        );
    }

    #[test]
    fn removes_an_edge_and_its_incoming_value() {
        assert_mutates(
            remove,
            "
            define i32 @f(i1 %c) {
            entry:
              br i1 %c, label %then, label %join
            then:
              br label %join
            join:
              %p = phi i32 [ 0, %entry ], [ 1, %then ]
              ret i32 %p
            }",
            "
            define i32 @f(i1 %c) {
            entry:
              br label %then
            then:
              br label %join
            join:
              %p = phi i32 [ 1, %then ]
              ret i32 %p
            }",
        );
    }

    #[test]
    fn inverts_a_branch() {
        assert_mutates(
            invert,
            "
            define i32 @f(i1 %c) {
            entry:
              br i1 %c, label %a, label %b
            a:
              ret i32 0
            b:
              ret i32 1
            }",
            "
            define i32 @f(i1 %c) {
            entry:
              br i1 %c, label %b, label %a
            a:
              ret i32 0
            b:
              ret i32 1
            }",
        );
    }

    #[test]
    fn decides_a_condition() {
        assert_mutates(
            decide,
            "
            define i32 @f(i1 %c) {
            entry:
              %a = select i1 %c, i32 1, i32 2
              ret i32 %a
            }",
            "
            define i32 @f(i1 %c) {
            entry:
              %a = select i1 false, i32 1, i32 2
              ret i32 %a
            }",
        );
    }

    #[test]
    fn makes_a_switch_with_two_edges_to_one_block() {
        assert_mutates(
            into_switch,
            "
            define i32 @f(i32 %x) {
            entry:
              br label %next
            next:
              %p = phi i32 [ 1, %entry ]
              ret i32 %p
            }",
            "
            define i32 @f(i32 %x) {
            entry:
              switch i32 %x, label %next [ i32 0, label %next ]
            next:
              %p = phi i32 [ 1, %entry ], [ 1, %entry ]
              ret i32 %p
            }",
        );
    }

    #[test]
    fn drops_the_cases_of_a_switch() {
        assert_mutates(
            drop_cases,
            "
            define i32 @f(i32 %x) {
            entry:
              switch i32 %x, label %a [ i32 1, label %b ]
            a:
              ret i32 0
            b:
              %p = phi i32 [ %x, %entry ]
              ret i32 %p
            }",
            "
            define i32 @f(i32 %x) {
            entry:
              switch i32 %x, label %a []
            a:
              ret i32 0
            b:
              %p = freeze i32 0
              ret i32 %p
            }",
        );
    }

    #[test]
    fn merges_two_edges() {
        assert_mutates(
            merge,
            "
            define void @f(i1 %c) {
            entry:
              br i1 %c, label %a, label %b
            a:
              ret void
            b:
              ret void
            }",
            "
            define void @f(i1 %c) {
            entry:
              br i1 %c, label %a, label %a
            a:
              ret void
            b:
              ret void
            }",
        );
    }

    #[test]
    fn makes_a_branch_indirect() {
        assert_mutates(
            into_indirect,
            LOOP,
            "
            define void @f(i1 %c, i32 %x, ptr %p) {
            entry:
              br label %loop
            loop:
              %a = add i32 %x, 1
              indirectbr ptr %p, [label %loop, label %exit]
            exit:
              ret void
            }",
        );
    }

    #[test]
    fn gives_a_loop_a_pragma() {
        assert_mutates(
            redraw_loop_hints,
            LOOP,
            r#"
            define void @f(i1 %c, i32 %x, ptr %p) {
            entry:
              br label %loop
            loop:
              %a = add i32 %x, 1
              br i1 %c, label %loop, label %exit, !llvm.loop !0
            exit:
              ret void
            }
            !0 = distinct !{!0, !{!"llvm.loop.unroll.full"}}"#,
        );
    }
}
