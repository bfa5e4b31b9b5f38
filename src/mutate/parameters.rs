//! Mutators of where a function's arguments come from. They show any idiom to the passes that need to know that.

use std::ops::RangeInclusive;

use super::mutation::Mutation;
use crate::generate::{Position, add_reference, draw_byval, is_referenced, takes_any_argument};
use crate::ir::{Block, Function, Instruction, Name, Op, Param, Type};

/// What may take the place of a pointer, and of any other value, in the notation of idioms. None has a local operand.
const OBJECTS: &str =
    "{alloca $A|alloca $G|alloca [16 x $S]|$allocators\ncall ptr @malloc($Z %Count)|load ptr, ptr %Global}";
const VALUES: &str = "load $T, ptr {%Global|%Table}";
const CALLS: RangeInclusive<usize> = 1..=2;

/// Replaces all uses of a parameter with a constant, another parameter or a new object, as inlining does.
pub fn substitute(mutation: &mut Mutation) -> Option<()> {
    let entry = Position { block: 0, instruction: 0, ..mutation.find(Instruction::is_terminator)? };
    let params = mutation.function(entry).params.iter().filter(|param| takes_any_argument(param));
    let params = Vec::from_iter(params.map(Param::operand));
    let old = mutation.dice.choose(&params)?;
    let new = mutation.build(entry, |builder| {
        if let Some(other) = builder.dice.among(params.iter().filter(|other| other.ty == old.ty && *other != old))
            && builder.dice.sometimes()
        {
            return Some(other.clone());
        }
        if builder.dice.coin() {
            return Some(builder.constant(&old.ty));
        }
        builder.add_text(if old.ty == Type::PTR { OBJECTS } else { VALUES }, &old.ty, &[])
    })??;
    mutation.function(entry).replace_uses(|name| (Some(name) == old.local_name()).then(|| new.clone()));
    Some(())
}

/// Adds a function that calls an old one, which mostly becomes internal. The new one may be a constructor.
pub fn add_caller(mutation: &mut Mutation) -> Option<()> {
    let position = mutation.find(Instruction::is_terminator)?;
    let dice = &mut *mutation.dice;
    let module = &mut mutation.case.module;
    let has_callers = is_referenced(module, &module.functions[position.function].name);
    let mut caller = Function::declaration(module.fresh_symbol("caller"), Type::Void, []);
    let callee = &mut module.functions[position.function];
    let is_kernel = callee.prefix.iter().any(|word| word.ends_with("_kernel"));
    if is_kernel || !callee.params.iter().all(takes_any_argument) {
        return None;
    }
    let has_musttail = callee.instructions().any(Instruction::is_musttail);
    if callee.prefix.is_empty() && dice.mostly() {
        callee.prefix.push("internal".into());
    }
    if ["noinline", "alwaysinline"].iter().all(|keyword| callee.attribute(keyword).is_none()) && dice.coin() {
        callee.attributes.push("alwaysinline".into());
    }
    for param in callee.params.iter_mut().filter(|param| param.ty == Type::PTR) {
        if !has_callers && !has_musttail && dice.sometimes() {
            param.attributes = vec![draw_byval(dice)];
        }
    }
    caller.attributes.extend(callee.target_attributes());
    let ret = Instruction::new(Type::Void, Op::Ret, Vec::new());
    caller.blocks.push(Block { name: Name::new("entry"), instructions: vec![ret] });
    let signature = callee.signature();
    module.functions.push(caller);
    let start = Position { function: module.functions.len() - 1, ..Position::default() };
    if dice.coin() {
        add_reference(dice, module, start.function);
    }
    mutation.build(start, |builder| {
        for _ in 0..builder.dice.within(CALLS) {
            builder.call_to(signature.clone(), false, Vec::new());
        }
        builder.keep_unused_alive(0);
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::mutate::testing::assert_mutates;

    #[test]
    fn puts_a_stack_slot_in_the_place_of_a_parameter() {
        assert_mutates(
            substitute,
            "
            define void @f(ptr %p) {
            entry:
              store i8 0, ptr %p
              ret void
            }",
            "
            define void @f(ptr %p) {
            entry:
              %v = alloca i32
              store i8 0, ptr %v
              ret void
            }",
        );
    }

    #[test]
    fn adds_a_caller() {
        assert_mutates(
            add_caller,
            "
            define void @f(ptr %p) {
            entry:
              store i8 0, ptr %p
              ret void
            }",
            "
            define internal void @f(ptr %p) {
            entry:
              store i8 0, ptr %p
              ret void
            }
            define void @caller0(ptr %a) {
            entry:
              call void @f(ptr %a)
              ret void
            }",
        );
    }
}
