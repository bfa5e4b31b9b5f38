//! Simplifies and removes the pads that start exception handlers.

use optfuzz_reducer::Sites;
use rustc_hash::FxHashSet;

use super::repair;
use crate::ir::{Block, Function, Instruction, Module, Name, Op, Operand, Piece, Type};

/// Makes a `landingpad` a plain cleanup, and takes a funclet's arguments away.
pub fn drop_clauses(module: &mut Module, sites: &mut Sites) {
    for pad in module.functions.iter_mut().flat_map(Function::instructions_mut) {
        let Op::Opaque { opcode, pieces } = &mut pad.op else { continue };
        match opcode.as_str() {
            "landingpad" if !pad.operands.is_empty() && sites.pick() => {
                *pieces = vec![Piece::Text(format!(" {} cleanup", pad.ty).into())];
                pad.operands.clear();
            }
            // The first operand is the parent pad.
            "catchpad" | "cleanuppad" if pad.operands.len() > 1 && sites.pick() => {
                *pieces = vec![Piece::Text(" within ".into()), Piece::Bare, Piece::Text(" []".into())];
                pad.operands.truncate(1);
            }
            _ => {}
        }
    }
}

/// Turns a handler into ordinary code, once an edit has control enter it without unwinding.
pub fn drop_misplaced(function: &mut Function) {
    if !function.instructions().any(Instruction::is_pad) {
        return;
    }
    let terminators = function.blocks.iter().filter_map(|block| block.instructions.last());
    let branches = terminators.filter(|last| matches!(last.op, Op::Br | Op::Switch));
    let mut entered: FxHashSet<Name> = branches.flat_map(Instruction::successors).cloned().collect();
    entered.insert(function.blocks[0].name.clone());

    for block in &mut function.blocks {
        if entered.contains(&block.name) && block.instructions.last().is_some_and(Instruction::is_pad) {
            // It ends in a `catchswitch`, whose first handler is now entered too.
            go_on(block, &function.result);
            entered.extend(block.successors().cloned());
        }
    }

    let mut dropped = FxHashSet::default();
    for block in function.blocks.iter_mut().filter(|block| entered.contains(&block.name)) {
        let pads = block.instructions.extract_if(.., |instruction| instruction.is_pad());
        dropped.extend(pads.filter_map(|pad| pad.name));
    }
    for block in &mut function.blocks {
        if block.instructions.last().and_then(funclet_left_by).is_some_and(|pad| dropped.contains(pad)) {
            go_on(block, &function.result);
        }
    }
}

/// The pad of the funclet that this terminator returns from.
fn funclet_left_by(terminator: &Instruction) -> Option<&Name> {
    let leaves_one = matches!(terminator.opcode(), "catchret" | "cleanupret");
    terminator.operands.first().and_then(Operand::local_name).filter(|_| leaves_one)
}

/// Replaces the terminator by a jump to its first successor, or by `ret` if it has none.
fn go_on(block: &mut Block, result: &Type) {
    let terminator = match block.successors().next() {
        Some(first) => Instruction::jump(first.clone()),
        None => repair::return_zero(result),
    };
    block.instructions.pop();
    block.instructions.push(terminator);
}
