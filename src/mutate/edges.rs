//! Edits of the control-flow graph.

use super::Mutation;
use crate::ir::{Cfg, Instruction, Name, Op, Operand, Type};

fn is_conditional(instruction: &Instruction) -> bool {
    instruction.op == Op::Br && instruction.operands.len() == 3
}

/// Makes a jump conditional. Its new target keeps its dominators, so every use stays below its definition.
pub fn add(mutation: &mut Mutation) -> Option<()> {
    let place @ (function, from, _) = mutation.find(|it| it.op == Op::Br && !is_conditional(it))?;
    let owner = &mutation.case.module.functions[function];
    let cfg = Cfg::new(owner);
    let keeps_dominators = |&to: &usize| cfg.dominators(to).next().is_some_and(|it| cfg.dominates(it, from));
    let targets = (1..owner.blocks.len()).filter(keeps_dominators).map(|to| &owner.blocks[to]);
    let target = mutation.dice.among(targets.filter(|it| !it.instructions.iter().any(Instruction::is_pad)))?;
    let phis = target.instructions.iter().take_while(|it| it.op == Op::Phi);
    let (target, types): (Name, Vec<Type>) = (target.name.clone(), phis.map(|it| it.ty.clone()).collect());
    let values = mutation.build(place, |builder| {
        let condition = builder.value(&Type::I1);
        let values: Vec<Operand> = types.iter().map(|ty| builder.leaf(ty)).collect();
        let mut labels = [builder.tail[0].operands[0].clone(), Operand::label(target)];
        builder.dice.shuffle(&mut labels);
        builder.tail[0] = Instruction::new(Type::Void, Op::Br, [condition].into_iter().chain(labels).collect());
        values
    })?;
    let mut values = values.into_iter();
    mutation.function(place).repair_phis(|ty| values.next().unwrap_or_else(|| Operand::zero(ty)));
    Some(())
}

pub fn remove(mutation: &mut Mutation) -> Option<()> {
    let place @ (_, from, _) = mutation.find(is_conditional)?;
    let kept = mutation.dice.below(2);
    let cfg = Cfg::new(mutation.function(place));
    // A block without predecessors would be left with empty phis.
    let dropped = *cfg.successors[from].get(1 - kept)?;
    if cfg.predecessors[dropped].len() < 2 && mutation.function(place).blocks[dropped].phis_mut().next().is_some() {
        return None;
    }
    let branch = mutation.instruction(place);
    *branch = Instruction::jump(branch.operands[1 + kept].local_name()?.clone());
    mutation.function(place).repair_phis(Operand::zero);
    Some(())
}

pub fn invert(mutation: &mut Mutation) -> Option<()> {
    let place = mutation.find(|it| is_conditional(it) || it.op == Op::Select)?;
    mutation.instruction(place).operands.swap(1, 2);
    Some(())
}
