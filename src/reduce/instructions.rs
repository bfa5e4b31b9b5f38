//! Removes instructions, and simplifies those that stay.

use itertools::Itertools;
use optfuzz_reducer::Sites;
use rustc_hash::{FxHashMap, FxHashSet};

use super::repair::{self, Replacement};
use crate::ir::{BinaryOp, Cfg, Function, Instruction, Module, Name, Op, Operand, Type};

fn is_removable(instruction: &Instruction) -> bool {
    !instruction.is_terminator() && !instruction.is_pad()
}

/// Deletes instructions, and gives their users the replacement.
pub fn delete(module: &mut Module, sites: &mut Sites, replacement: Replacement) {
    for function in &mut module.functions {
        // Deleting an unused instruction gives the same candidate for every replacement, so only `Argument` tries it.
        let used = if replacement == Replacement::Argument { None } else { Some(repair::used_names(function)) };
        let is_worth_trying = |instruction: &Instruction| match &used {
            Some(used) => instruction.name.as_ref().is_some_and(|name| used.contains(name)),
            None => true,
        };
        for block in &mut function.blocks {
            block.instructions.retain(|instruction| {
                let is_site = is_removable(instruction) && is_worth_trying(instruction);
                !(is_site && sites.pick())
            });
        }
    }
    repair::replace_undefined_values(module, replacement);
}

/// An instruction's distance from the end of its function, and its opcode.
type Position = (usize, String);

/// The position of each instruction, or `None` for one that can't be removed.
fn positions(function: &Function) -> Vec<Option<Position>> {
    let count = function.instructions().count();
    let mut positions = Vec::with_capacity(count);
    for (index, instruction) in function.instructions().enumerate() {
        positions.push(is_removable(instruction).then(|| (count - index, instruction.opcode().to_owned())));
    }
    positions
}

/// Deletes the instructions that have the same position in several functions, all at once. Passes that look for
/// repeated code, such as `mergefunc`, stop failing when only one copy changes.
pub fn delete_in_all_functions(module: &mut Module, sites: &mut Sites, replacement: Replacement) {
    let all_positions = module.functions.iter().flat_map(positions).flatten();
    let shared = all_positions.duplicates().sorted().rev();
    let picked: FxHashSet<Position> = shared.filter(|_| sites.pick()).collect();
    for function in &mut module.functions {
        let mut positions = positions(function).into_iter();
        for block in &mut function.blocks {
            block.instructions.retain(|_| match positions.next() {
                Some(Some(position)) => !picked.contains(&position),
                _ => true,
            });
        }
    }
    repair::replace_undefined_values(module, replacement);
}

/// Deletes the picked instructions among those for which `replacement` has a value.
fn replace(function: &mut Function, sites: &mut Sites, replacement: impl Fn(&Instruction) -> Option<Operand>) {
    let mut replacements = FxHashMap::default();
    for block in &mut function.blocks {
        block.instructions.retain(|instruction| {
            if let Some(name) = &instruction.name
                && let Some(value) = replacement(instruction)
                && is_removable(instruction)
                && sites.pick()
            {
                replacements.insert(name.clone(), value);
                return false;
            }
            true
        });
    }
    repair::forward_uses(function, replacements);
}

/// Replaces an instruction by the `N`th of its operands that have its type.
pub fn bypass<const N: usize>(module: &mut Module, sites: &mut Sites) {
    for function in &mut module.functions {
        replace(function, sites, |instruction| {
            let can_replace =
                |operand: &&Operand| operand.ty == instruction.ty && operand.local_name() != instruction.name.as_ref();
            instruction.operands.iter().filter(can_replace).nth(N).cloned()
        });
    }
    repair::replace_undefined_values(module, Replacement::Argument);
}

/// Replaces an instruction by the `N`th nearest value of its type that dominates it.
pub fn reuse_earlier<const N: usize>(module: &mut Module, sites: &mut Sites) {
    for function in &mut module.functions {
        let earlier = earlier_values(function);
        replace(function, sites, |instruction| {
            let mut name = instruction.name.as_ref()?;
            for _ in 0..=N {
                name = earlier.get(name)?;
            }
            Some(Operand::local(instruction.ty.clone(), name.clone()))
        });
    }
}

/// For each result, the nearest result or argument of the same type that dominates it.
fn earlier_values(function: &Function) -> FxHashMap<Name, Name> {
    let cfg = Cfg::new(function);
    let mut earlier = FxHashMap::default();
    // The latest value of each type: on entry to the function, and at the end of each block.
    let mut on_entry = FxHashMap::<&Type, &Name>::default();
    let mut on_exit = vec![FxHashMap::default(); function.blocks.len()];
    for param in &function.params {
        if let Some(previous) = on_entry.insert(&param.ty, &param.name) {
            earlier.insert(param.name.clone(), previous.clone());
        }
    }
    for &block in &cfg.order {
        let mut latest = match cfg.dominators(block).next() {
            Some(immediate_dominator) => on_exit[immediate_dominator].clone(),
            None => on_entry.clone(),
        };
        for instruction in &function.blocks[block].instructions {
            if let Some(name) = &instruction.name
                && let Some(previous) = latest.insert(&instruction.ty, name)
            {
                earlier.insert(name.clone(), previous.clone());
            }
        }
        on_exit[block] = latest;
    }
    earlier
}

/// Turns binary operators into `add` or `fadd`, so that any other opcode in the result matters to the failure.
pub fn simplify_opcodes(module: &mut Module, sites: &mut Sites) {
    for instruction in module.functions.iter_mut().flat_map(Function::instructions_mut) {
        let addition = Op::Binary(if instruction.ty.is_float() { BinaryOp::FAdd } else { BinaryOp::Add });
        if matches!(instruction.op, Op::Binary(_)) && instruction.op != addition && sites.pick() {
            instruction.op = addition;
            instruction.flags.clear();
        }
    }
}

/// Turns a `getelementptr` into one of `i8` with a single index, and makes an `alloca` hold one element.
pub fn simplify_addresses(module: &mut Module, sites: &mut Sites) {
    for instruction in module.functions.iter_mut().flat_map(Function::instructions_mut) {
        let operands = &mut instruction.operands;
        match &mut instruction.op {
            Op::GetElementPtr { source }
                if operands.len() > 1 && (*source != Type::I8 || operands.len() > 2) && sites.pick() =>
            {
                let first_variable = (1..operands.len()).find(|&index| operands[index].local_name().is_some());
                let kept = first_variable.unwrap_or(operands.len() - 1);
                operands.swap(1, kept);
                operands.truncate(2);
                *source = Type::I8;
            }
            Op::Alloca { .. } if !operands.is_empty() && sites.pick() => operands.clear(),
            _ => {}
        }
    }
}
