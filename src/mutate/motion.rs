//! Mutators that move an instruction to another block, as hoisting and sinking do. Many transforms look for a pattern
//! through the uses of values, and take for granted that its parts are side by side.

use super::instructions::has_replaceable_operand;
use super::mutation::Mutation;
use crate::generate::{Position, is_pinned, is_usable_anywhere};
use crate::ir::{Cfg, Instruction, Op, Type};

pub(super) fn can_move(instruction: &Instruction) -> bool {
    let has_plain_result = instruction.ty == Type::Void || is_usable_anywhere(instruction);
    !is_pinned(instruction) && has_plain_result && instruction.operands.iter().all(|operand| operand.ty.is_data())
}

fn uses(user: &Instruction, definition: &Instruction) -> bool {
    definition.name.is_some() && user.operands.iter().any(|operand| operand.local_name() == definition.name.as_ref())
}

/// Moves an instruction to the end of a dominator in which its operands are known.
pub fn hoist(mutation: &mut Mutation) -> Option<()> {
    let from = mutation.find(can_move)?;
    let function = &mutation.case.module.functions[from.function];
    let moved = &function.blocks[from.block].instructions[from.instruction];
    let is_operand = |definition: &Instruction| uses(moved, definition);
    let cfg = Cfg::new(function);
    let defines_operand = |block: usize| function.blocks[block].instructions.iter().any(is_operand);
    let mut below = from.block;
    let mut ends = Vec::new();
    for block in cfg.dominators(from.block) {
        let instructions = &function.blocks[block].instructions;
        // The result of an `invoke` is not known before the end of its block.
        if defines_operand(below) || instructions.last().is_some_and(is_operand) {
            break;
        }
        ends.push(Position { block, instruction: instructions.len() - 1, ..from });
        below = block;
    }
    let to = *mutation.dice.choose(&ends)?;
    if !mutation.can_insert(from) || !mutation.can_insert(to) {
        return None;
    }
    let blocks = &mut mutation.function(from).blocks;
    let moved = blocks[from.block].instructions.remove(from.instruction);
    blocks[to.block].instructions.insert(to.instruction, moved);
    Some(())
}

/// Computes a value from another block again, right before one of its users.
pub fn sink_copy(mutation: &mut Mutation) -> Option<()> {
    let position = mutation.find(|user| user.op != Op::Phi && has_replaceable_operand(user))?;
    let blocks = &mutation.case.module.functions[position.function].blocks;
    let user = &blocks[position.block].instructions[position.instruction];
    let elsewhere = blocks[..position.block].iter().chain(&blocks[position.block + 1..]);
    let definitions = elsewhere.flat_map(|block| &block.instructions);
    let original = mutation.dice.among(definitions.filter(|original| uses(user, original) && can_move(original)))?;
    let old = original.result()?;
    let copy = Instruction { name: None, attachments: Vec::new(), ..original.clone() };
    mutation.build(position, |builder| {
        let new = builder.emit(copy);
        for operand in builder.tail[0].operands.iter_mut().filter(|operand| **operand == old) {
            *operand = new.clone();
        }
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::mutate::testing::assert_mutates;

    const ADDITION: &str = "%y = add i32 %x, 1";

    fn function(above: &str, below: &str) -> String {
        format!("define i32 @f(i32 %x) {{ entry: {above} br label %next  next: {below} }}")
    }

    #[test]
    fn hoists_an_addition() {
        assert_mutates(hoist, &function("", &format!("{ADDITION} ret i32 %y")), &function(ADDITION, "ret i32 %y"));
    }

    #[test]
    fn sinks_a_copy_of_an_addition() {
        let after = function(ADDITION, "%v.1 = add i32 %x, 1  ret i32 %v.1");
        assert_mutates(sink_copy, &function(ADDITION, "ret i32 %y"), &after);
    }
}
