//! Edits within a block.

use super::Mutation;
use crate::generate::{Builder, Constants, is_bound_to_its_place, vary_opcode};
use crate::ir::{Instruction, Op, Operand, Type, Value};

/// The operands that could be any value of their type.
fn free_operands(instruction: &Instruction) -> impl Iterator<Item = usize> + Clone {
    let is_free = |&(index, operand): &(usize, &Operand)| {
        let is_local = operand.local_name().is_some();
        operand.ty.is_data()
            && match &instruction.op {
                Op::Phi | Op::Opaque { .. } | Op::Alloca { .. } => false,
                Op::Switch => index == 0,
                Op::ShuffleVector => index < 2,
                // An index into a struct, like many an argument of an intrinsic, has to be a constant.
                Op::GetElementPtr { .. } => index < 2 || is_local,
                Op::Call(_) if is_bound_to_its_place(instruction) => false,
                Op::Call(_) => is_local || (index > 0 && instruction.callee().is_some_and(|it| !it.is_intrinsic())),
                _ => true,
            }
    };
    instruction.operands.iter().enumerate().filter(is_free).map(|(index, _)| index)
}

fn replace_operand(mutation: &mut Mutation, new: fn(&mut Builder, &Type) -> Option<Operand>) -> Option<()> {
    let place = mutation.find(|it| free_operands(it).next().is_some())?;
    mutation.build(place, |builder| {
        let index = builder.dice.among(free_operands(&builder.tail[0]))?;
        let ty = builder.tail[0].operands[index].ty.clone();
        builder.tail[0].operands[index] = new(builder, &ty)?;
        Some(())
    })?
}

pub fn insert(mutation: &mut Mutation) -> Option<()> {
    let place = mutation.find(|it| it.op != Op::Phi)?;
    mutation.build(place, |builder| {
        builder.statement();
        builder.keep_unused_alive(0);
    })
}

pub fn splice(mutation: &mut Mutation) -> Option<()> {
    let donor = if mutation.dice.sometimes() { &mutation.case.module } else { &mutation.donor.module };
    let blocks = donor.functions.iter().flat_map(|it| &it.blocks);
    let source = mutation.dice.weighted(blocks.map(|it| (it.instructions.len() - 1, it)))?.instructions.clone();
    let place = mutation.find(|it| it.op != Op::Phi)?;
    mutation.build(place, |builder| {
        builder.copy_some(&source);
        builder.keep_unused_alive(0);
    })
}

pub fn grow_operand(mutation: &mut Mutation) -> Option<()> {
    replace_operand(mutation, |builder, ty| builder.expression(ty))
}

pub fn rewire(mutation: &mut Mutation) -> Option<()> {
    replace_operand(mutation, |builder, ty| {
        Some(if builder.dice.sometimes() { builder.constant(ty) } else { builder.leaf(ty) })
    })
}

/// Gives a phi a new value for one of its predecessors.
pub fn grow_incoming(mutation: &mut Mutation) -> Option<()> {
    let place = mutation.find(|it| it.op == Op::Phi && it.ty.is_data() && !it.operands.is_empty())?;
    let phi = mutation.instruction(place).clone();
    let entry = mutation.dice.below(phi.operands.len() / 2);
    let blocks = &mutation.function(place).blocks;
    let from = blocks.iter().position(|it| Some(&it.name) == phi.operands[2 * entry + 1].local_name())?;
    let end = (place.0, from, blocks[from].instructions.len() - 1);
    let value = mutation.build(end, |builder| builder.value(&phi.ty))?;
    let phi = mutation.function(place).instructions_mut().find(|it| it.name == phi.name)?;
    let from = phi.operands[2 * entry + 1].clone();
    phi.operands.chunks_exact_mut(2).filter(|it| it[1] == from).for_each(|it| it[0] = value.clone());
    Some(())
}

pub fn change_constant(mutation: &mut Mutation) -> Option<()> {
    let constants = |instruction: &Instruction| -> Vec<usize> {
        let is_constant = |&it: &usize| !matches!(instruction.operands[it].value, Value::Local(_) | Value::Global(_));
        free_operands(instruction).filter(is_constant).collect()
    };
    let place = mutation.find(|it| !constants(it).is_empty())?;
    let indices = constants(mutation.instruction(place));
    let index = *mutation.dice.choose(&indices)?;
    let Operand { ty, value } = mutation.instruction(place).operands[index].clone();
    let dice = &mut *mutation.dice;
    let new = match value {
        Value::Int(old) if dice.coin() => {
            let near = [old.wrapping_add(1), old.wrapping_sub(1), old << 1, old >> 1, old.wrapping_neg(), !old];
            Operand::int(&ty, dice.pick(near))
        }
        _ => Constants::new(mutation.config.features).any(dice, &ty),
    };
    mutation.instruction(place).operands[index] = new;
    Some(())
}

pub fn change_opcode(mutation: &mut Mutation) -> Option<()> {
    let (f, b, i) =
        mutation.find(|it| matches!(it.op, Op::Binary(_) | Op::Cast(_) | Op::ICmp { .. } | Op::FCmp { .. }))?;
    vary_opcode(mutation.dice, &mut mutation.case.module.functions[f].blocks[b].instructions[i]).then_some(())
}

/// Draws an instruction's flags and metadata afresh.
pub fn redecorate(mutation: &mut Mutation) -> Option<()> {
    let place = mutation.find(|it| !it.flags.iter().any(|flag| &**flag == "atomic") && !is_bound_to_its_place(it))?;
    mutation.build(place, |builder| {
        let mut instruction = builder.tail[0].clone();
        instruction.flags.clear();
        instruction.attachments.retain(|it| it.kind.as_str() == "dbg");
        builder.decorate(&mut instruction);
        builder.tail[0] = instruction;
    })
}

/// Its users get another value of the same type.
pub fn delete(mutation: &mut Mutation) -> Option<()> {
    let is_removable = |it: &Instruction| !it.is_terminator() && !matches!(it.op, Op::Alloca { .. });
    let place = mutation.find(|it| is_removable(it) && (it.ty == Type::Void || it.ty.is_data()))?;
    let (name, stand_in) = mutation.build(place, |builder| {
        let Instruction { name, ty, .. } = builder.tail.remove(0);
        let stand_in = name.is_some().then(|| builder.leaf(&ty));
        (name, stand_in)
    })?;
    mutation.function(place).replace_uses(|it| stand_in.clone().filter(|_| Some(it) == name.as_ref()));
    Some(())
}

/// Lets an instruction overtake the one before it.
pub fn swap(mutation: &mut Mutation) -> Option<()> {
    let place = mutation.find(|it| !it.is_terminator() && !it.is_pad() && !is_bound_to_its_place(it))?;
    let block = &mut mutation.function(place).blocks[place.1];
    let before = place.2.checked_sub(1).filter(|&it| it >= block.first_insertion_point())?;
    let [first, second] = &mut block.instructions[before..=place.2] else { return None };
    let is_independent = first.result().is_none_or(|it| !second.operands.contains(&it));
    is_independent.then(|| std::mem::swap(first, second))
}
