//! Puts a call between an idiom and a part of it. That shows any idiom to the interprocedural passes.

use std::ops::RangeInclusive;

use itertools::Itertools;

use super::motion::can_move;
use super::mutation::{Mutation, can_insert_before, positions_of};
use super::vectorize::is_lanewise;
use crate::generate::{Dice, Position};
use crate::ir::{Block, Function, Instruction, Module, Name, Op, Operand, Type};

/// The linkage of a new function.
const LINKAGES: [Option<&str>; 5] = [None, None, Some("internal"), Some("internal"), Some("linkonce_odr")];
/// How often the caller becomes weak in a mutant, and in a module whose analyses are to be examined.
const WEAK_CALLER_PERCENT: u8 = 30;
const EXAMINED_WEAK_CALLER_PERCENT: u8 = 85;
/// How many instructions are moved in such a module, and how often their calls are mismatched, if they may be.
const OUTLINED: RangeInclusive<usize> = 1..=4;
const MISMATCH_PERCENT: u8 = 50;

#[derive(Clone, Copy)]
struct CallSite {
    /// Whether the callee has a parameter that the call lacks.
    is_mismatched: bool,
    /// Nothing is inferred about a weak caller, so its analyses stay cached while its callee changes.
    has_weak_caller: bool,
}

/// Many calls are bound to their function's frame, personality or collector, so only the plainest intrinsics move.
fn can_outline(instruction: &Instruction) -> bool {
    let fills_memory = instruction.callee().is_some_and(|callee| callee.as_str().starts_with("llvm.mem"));
    can_move(instruction) && (instruction.call().is_none() || is_lanewise(instruction) || fills_memory)
}

/// Moves an instruction into a function of its own, as in the accessors and operators of real programs.
pub fn instruction(mutation: &mut Mutation) -> Option<()> {
    let site = CallSite {
        is_mismatched: mutation.config.features.mismatched_calls.roll(mutation.dice),
        has_weak_caller: mutation.dice.chance(WEAK_CALLER_PERCENT),
    };
    outline_any(mutation.dice, &mut mutation.case.module, site)
}

/// Gives any module callees for a pass to change.
pub fn outline_some(dice: &mut Dice, module: &mut Module, may_mismatch: bool) {
    module.name_unnamed();
    let site = CallSite {
        is_mismatched: may_mismatch && dice.chance(MISMATCH_PERCENT),
        has_weak_caller: dice.chance(EXAMINED_WEAK_CALLER_PERCENT),
    };
    for _ in 0..dice.within(OUTLINED) {
        outline_any(dice, module, site);
    }
}

fn outline_any(dice: &mut Dice, module: &mut Module, site: CallSite) -> Option<()> {
    // What touches memory leaves the most to infer about the new function.
    let wants_access = dice.coin();
    let candidates = positions_of(module, |moved| can_outline(moved) && (!wants_access || moved.is_load_or_store()));
    let position @ Position { function, block, instruction } = *dice.choose(&candidates)?;
    let name = module.fresh_symbol("outlined");
    let caller = &mut module.functions[function];
    if !can_insert_before(caller, position) || caller.attribute("strictfp").is_some() {
        return None;
    }
    let moved = &mut caller.blocks[block].instructions[instruction];
    let arguments =
        moved.operands.iter().filter(|operand| operand.local_name().is_some()).unique().cloned().collect_vec();
    let mut callee = function_of(name.clone(), moved, &arguments);
    *moved = Instruction { name: moved.name.take(), ..Instruction::plain_call(moved.ty.clone(), &name, arguments) };
    callee.prefix.extend(dice.pick(LINKAGES).map(Into::into));
    callee.attributes.extend(caller.target_attributes());
    if site.is_mismatched {
        callee.add_param(Type::I32);
    }
    if site.has_weak_caller {
        caller.set_linkage("weak");
    }
    module.functions.push(callee);
    Some(())
}

/// A function that does what `original` does, with a parameter for each of the `arguments`.
fn function_of(name: Name, original: &Instruction, arguments: &[Operand]) -> Function {
    let mut function = Function::declaration(name, original.ty.clone(), arguments.iter().map(|value| value.ty.clone()));
    let mut copy = Instruction { name: original.name.as_ref().map(|_| Name::new("result")), ..original.clone() };
    for operand in &mut copy.operands {
        if let Some(index) = arguments.iter().position(|argument| argument == operand) {
            *operand = function.params[index].operand();
        }
    }
    copy.attachments.retain(|attachment| !matches!(attachment.kind.as_str(), "dbg" | "DIAssignID"));
    let ret = Instruction::new(Type::Void, Op::Ret, Vec::from_iter(copy.result()));
    function.blocks.push(Block { name: Name::new("entry"), instructions: vec![copy, ret] });
    function
}

#[test]
fn moves_a_load_into_a_function() {
    crate::mutate::testing::assert_mutates(
        instruction,
        "
        define i32 @f(ptr %p) {
        entry:
          %v = load i32, ptr %p
          ret i32 %v
        }",
        "
        define i32 @f(ptr %p) {
        entry:
          %v = call i32 @outlined0(ptr %p)
          ret i32 %v
        }

        define internal i32 @outlined0(ptr %a0) {
        entry:
          %result = load i32, ptr %a0
          ret i32 %result
        }",
    );
}

#[test]
fn leaves_a_call_that_belongs_to_its_frame() {
    let is_outlined = |text| can_outline(&Instruction::parse(text, &[]).unwrap());
    assert!(is_outlined("%r = call i8 @llvm.ctpop.i8(i8 %x)"));
    assert!(!is_outlined("call void @llvm.stackrestore.p0(ptr %p)") && !is_outlined("%r = call i32 @setjmp(ptr %p)"));
}
