//! Halves a large CFG of any shape, by collapsing many blocks into one.
//!
//! The edits in `blocks` keep the same successor of every branch that they change, so on a long path to the failure
//! they succeed for only one block at a time. Collapsing chooses no successor, and leaves the other blocks reachable.

use itertools::Itertools;
use optfuzz_reducer::Sites;
use rustc_hash::FxHashSet;

use super::blocks::edit_cfg;
use super::repair::{self, FreshNames};
use crate::ir::{Block, Cfg, Function, Instruction, Module, Name, Op, Operand, Type, Value};

/// A function with no more blocks than this is left to the edits that keep more of its shape.
pub const LARGE_CFG_BLOCKS: usize = 32;

/// Replaces the picked blocks by one empty block, which has all the edges that entered and left them.
pub fn collapse_blocks(module: &mut Module, sites: &mut Sites) {
    edit_cfg(module, |function| {
        if function.blocks.len() <= LARGE_CFG_BLOCKS {
            return false;
        }
        // In reverse post-order, a run of blocks has few edges to the rest.
        let order = Cfg::new(function).order;
        let mut picked = Vec::new();
        for index in order.into_iter().skip(1) {
            if !is_pad(&function.blocks[index]) && sites.pick() {
                picked.push(index);
            }
        }
        if picked.is_empty() {
            return false;
        }
        collapse(function, &picked);
        true
    });
}

/// Is this an exception pad, which only unwind edges may enter?
fn is_pad(block: &Block) -> bool {
    block.instructions.iter().any(Instruction::is_pad)
}

fn collapse(function: &mut Function, picked: &[usize]) {
    let mut fresh = FreshNames::new(function);
    let blocks = || picked.iter().map(|&index| &function.blocks[index]);
    let collapsed: FxHashSet<Name> = blocks().map(|block| block.name.clone()).collect();
    let pads: FxHashSet<&Name> = function.blocks.iter().filter(|block| is_pad(block)).map(|pad| &pad.name).collect();
    let is_exit = |target: &&Name| !collapsed.contains(target) && !pads.contains(target);
    let exits = blocks().flat_map(Block::successors).filter(is_exit).unique().cloned().collect();
    let terminator = branch_to_any(exits, &function.result, &mut fresh);

    let survivor = &mut function.blocks[picked[0]];
    survivor.instructions = vec![terminator];
    let survivor = survivor.name.clone();
    function.blocks.retain(|block| block.name == survivor || !collapsed.contains(&block.name));
    for operand in function.instructions_mut().flat_map(|instruction| &mut instruction.operands) {
        if operand.local_name().is_some_and(|name| collapsed.contains(name)) {
            operand.value = Value::Local(survivor.clone());
        }
    }
    // Every predecessor now reaches every exit, so some definitions no longer dominate their uses.
    repair::replace_undominated_uses(function, &mut fresh);
}

/// A terminator with these successors, whose condition is a new argument.
fn branch_to_any(targets: Vec<Name>, result: &Type, fresh: &mut FreshNames) -> Instruction {
    match targets.as_slice() {
        [] => repair::return_zero(result),
        [only] => Instruction::jump(only.clone()),
        [first, second] => {
            let condition = fresh.argument(&Type::I1);
            let operands = vec![condition, Operand::label(first.clone()), Operand::label(second.clone())];
            Instruction::new(Type::Void, Op::Br, operands)
        }
        [default, cases @ ..] => {
            let mut operands = vec![fresh.argument(&Type::I32), Operand::label(default.clone())];
            for (value, target) in (0..).zip(cases) {
                operands.extend([Operand::int(&Type::I32, value), Operand::label(target.clone())]);
            }
            Instruction::new(Type::Void, Op::Switch, operands)
        }
    }
}
