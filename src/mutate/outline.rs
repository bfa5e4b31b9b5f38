//! Puts a call between an idiom and a part of it. That shows any idiom to the interprocedural passes.

use itertools::Itertools;

use super::motion::can_move;
use super::mutation::Mutation;
use crate::ir::{Block, Call, Function, Instruction, Name, Op, Operand, Type, Value};

/// The linkage of a new function. With `weak`, nothing may be inferred from its body.
const LINKAGES: [Option<&str>; 6] =
    [None, None, Some("internal"), Some("internal"), Some("linkonce_odr"), Some("weak")];
const WEAK_CALLER_PERCENT: u8 = 30;

/// Moves an instruction into a function of its own, as in the accessors and operators of real programs.
pub fn instruction(mutation: &mut Mutation) -> Option<()> {
    // What touches memory leaves the most to infer about the new function.
    let wants_access = mutation.dice.coin();
    let position = mutation.find(|moved| can_move(moved) && (!wants_access || moved.is_load_or_store()))?;
    if !mutation.can_insert(position) {
        return None;
    }
    let mut moved = mutation.instruction(position).clone();
    let arguments =
        moved.operands.iter().filter(|operand| operand.local_name().is_some()).unique().cloned().collect_vec();
    let name = mutation.case.module.fresh_symbol("outlined");
    let mut callee = Function::declaration(name.clone(), moved.ty.clone(), []);
    for argument in &arguments {
        let parameter = callee.add_param(argument.ty.clone());
        // The same parameter names may be among the operands, so this goes by the original's.
        let originals = &mutation.instruction(position).operands;
        for index in originals.iter().positions(|operand| operand == argument) {
            moved.operands[index] = parameter.clone();
        }
    }
    callee.prefix.extend(mutation.dice.pick(LINKAGES).map(Into::into));
    // The inliner refuses a callee for another CPU.
    let inherited =
        mutation.function(position).attributes.iter().filter(|attribute| attribute.starts_with("\"target-"));
    callee.attributes.extend(inherited.cloned());

    let mut call = call_of(name, moved.ty.clone(), arguments);
    call.name = moved.name.clone();
    moved.name = moved.name.map(|_| Name::new("result"));
    moved.attachments.retain(|attachment| attachment.kind.as_str() != "dbg");
    let ret = Instruction::new(Type::Void, Op::Ret, Vec::from_iter(moved.result()));
    callee.blocks.push(Block { name: Name::new("entry"), instructions: vec![moved, ret] });
    *mutation.instruction(position) = call;
    // Nothing is inferred about a weak caller, so its analyses stay cached while the callee changes.
    if mutation.dice.chance(WEAK_CALLER_PERCENT) && mutation.function(position).prefix.is_empty() {
        mutation.function(position).prefix.push("weak".into());
    }
    if mutation.config.features.mismatched_calls.roll(mutation.dice) {
        callee.add_param(Type::I32);
    }
    mutation.case.module.functions.push(callee);
    Some(())
}

fn call_of(callee: Name, result: Type, arguments: Vec<Operand>) -> Instruction {
    let call = Call { arguments: vec![Vec::new(); arguments.len()], ..Call::default() };
    let mut operands = vec![Operand { ty: Type::PTR, value: Value::Global(callee) }];
    operands.extend(arguments);
    Instruction::new(result, Op::Call(Box::new(call)), operands)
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
