//! Halves a large CFG of any shape.
//!
//! The edits in `blocks` change one terminator in one way, so on a long path to the failure they can be right for
//! only one block at a time. This one needs no choice of successor, and cuts off nothing that it keeps.

use itertools::Itertools;
use optfuzz_reducer::Sites;
use rustc_hash::FxHashSet;

use super::blocks::rewire;
use super::mend::{self, FreshNames};
use crate::ir::{Block, Cfg, Function, Instruction, Module, Name, Op, Operand, Type, Value};

/// A function with no more blocks than this is left to the edits that keep more of its shape.
pub const MANY_BLOCKS: usize = 32;

/// Replaces the picked blocks by one empty block, which has all the edges that entered and left them.
pub fn collapse_blocks(module: &mut Module, sites: &mut Sites) {
    rewire(module, |function| {
        if function.blocks.len() <= MANY_BLOCKS {
            return false;
        }
        // In this order, a run of blocks has few edges to the rest.
        let order = Cfg::new(function).order;
        let picked = order.into_iter().skip(1).filter(|&index| !is_pad(&function.blocks[index]) && sites.pick());
        let picked = picked.collect_vec();
        if !picked.is_empty() {
            collapse(function, &picked);
        }
        !picked.is_empty()
    });
}

/// Only unwinding may enter such a block.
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
    // Every way in now leads to every way out.
    mend::replace_undominated_uses(function, &mut fresh);
}

fn branch_to_any(targets: Vec<Name>, result: &Type, fresh: &mut FreshNames) -> Instruction {
    match targets.as_slice() {
        [] => mend::plain_return(result),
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
