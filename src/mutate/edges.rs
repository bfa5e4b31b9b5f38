//! Mutators of the control-flow graph.

use super::mutation::Mutation;
use crate::ir::{Cfg, Instruction, Op, Operand, Type};

/// Its operands are the condition and two labels.
fn is_conditional_branch(instruction: &Instruction) -> bool {
    instruction.op == Op::Br && instruction.operands.len() == 3
}

/// Makes a branch conditional. Its new target keeps its dominators, so every use stays below its definition.
pub fn add(mutation: &mut Mutation) -> Option<()> {
    let position = mutation.find(|instruction| instruction.op == Op::Br && !is_conditional_branch(instruction))?;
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

/// Swaps the two sides of a branch or a select.
pub fn invert(mutation: &mut Mutation) -> Option<()> {
    let position = mutation.find(|instruction| is_conditional_branch(instruction) || instruction.op == Op::Select)?;
    mutation.instruction(position).operands.swap(1, 2);
    Some(())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::mutate::testing::assert_mutates;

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
}
