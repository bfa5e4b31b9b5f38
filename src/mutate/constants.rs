//! Mutators that give an instruction constant operands, or other ones.

use super::instructions::{
    has_replaceable_operand, is_plain_number, is_replaceable, replaceable_operands, set_an_operand,
};
use super::mutation::Mutation;
use crate::generate::{Constants, is_pinned};
use crate::ir::{Instruction, Operand, Type, Value};

fn replaceable_constants(instruction: &Instruction) -> Vec<usize> {
    let is_literal = |&index: &usize| !matches!(instruction.operands[index].value, Value::Local(_) | Value::Global(_));
    // The arguments that have rules of their own are nearly all `i32`.
    let is_free = |index: usize| is_plain_number(instruction, index) && instruction.operands[index].ty != Type::I32;
    let may_change = |&index: &usize| is_replaceable(instruction, index) || is_free(index);
    (0..instruction.operands.len()).filter(is_literal).filter(may_change).collect()
}

pub fn change(mutation: &mut Mutation) -> Option<()> {
    let position = mutation.find(|instruction| !replaceable_constants(instruction).is_empty())?;
    let indices = replaceable_constants(mutation.instruction(position));
    let index = *mutation.dice.choose(&indices)?;
    let Operand { ty, value } = mutation.instruction(position).operands[index].clone();
    let new = match value {
        Value::Int(old) if mutation.dice.coin() => {
            let near = [old.wrapping_add(1), old.wrapping_sub(1), old << 1, old >> 1, old.wrapping_neg(), !old];
            Operand::int(&ty, mutation.dice.pick(near))
        }
        _ => Constants::new(mutation.config.features).any(mutation.dice, &ty),
    };
    mutation.instruction(position).operands[index] = new;
    Some(())
}

/// Replaces an operand with a constant expression, which matches the same patterns as an instruction but is none.
pub fn use_expression(mutation: &mut Mutation) -> Option<()> {
    set_an_operand(mutation, |builder, old| builder.constant_expression(&old.ty))
}

/// Adds a copy of an instruction whose operands are all constants. Folding has code of its own for each operation and type.
pub fn copy_for_folding(mutation: &mut Mutation) -> Option<()> {
    let position =
        mutation.find(|original| original.ty.is_data() && !is_pinned(original) && has_replaceable_operand(original))?;
    mutation.build(position, |builder| {
        let mut copy = Instruction { name: None, attachments: Vec::new(), ..builder.tail[0].clone() };
        for index in replaceable_operands(&builder.tail[0].clone()) {
            copy.operands[index] = builder.constant(&copy.operands[index].ty);
        }
        let folded = builder.emit(copy);
        builder.keep_alive(folded);
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::mutate::testing::assert_mutates;

    #[test]
    fn changes_a_constant() {
        assert_mutates(
            change,
            "
            define i32 @f() {
            entry:
              ret i32 41
            }",
            "
            define i32 @f() {
            entry:
              ret i32 42
            }",
        );
    }

    #[test]
    fn uses_a_constant_expression() {
        assert_mutates(
            use_expression,
            "
            define i32 @f(i32 %x) {
            entry:
              ret i32 %x
            }",
            "
            @g0 = global i32 0
            define i32 @f(i32 %x) {
            entry:
              ret i32 ptrtoint (ptr @g0 to i32)
            }",
        );
    }

    #[test]
    fn copies_an_operation_with_constant_operands() {
        let function = |body| format!("define i8 @f(i8 %x, ptr %p) {{ entry: {body} %y = udiv i8 %x, %x  ret i8 %y }}");
        assert_mutates(copy_for_folding, &function(""), &function("%v.1 = udiv i8 1, 1  store i8 %v.1, ptr %p"));
    }
}
