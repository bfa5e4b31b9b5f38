//! Mutators of calls and of what they call.

use super::mutation::Mutation;
use crate::generate::{
    is_bound_to_its_place, may_be_invoked_or_bundled, redraw_call_attributes, redraw_declaration_attributes,
};
use crate::ir::{Function, Instruction, Op, Type, Value};

/// What a prototype may have where a library's has another type, in the notation of idioms.
const PROTOTYPE_TYPES: &str = "{i8|i32|i64|ptr|float|double|$A}";

fn is_free_call(instruction: &Instruction) -> bool {
    instruction.call().is_some() && !is_bound_to_its_place(instruction)
}

fn calls_intrinsic(instruction: &Instruction) -> bool {
    instruction.callee().is_some_and(|callee| callee.is_intrinsic())
}

/// Draws the attributes of a call afresh, or those of the external function that it calls.
pub fn redraw_attributes(mutation: &mut Mutation) -> Option<()> {
    let position = mutation.find(is_free_call)?;
    let features = mutation.config.features;
    let module = &mut mutation.case.module;
    let mut instruction =
        module.functions[position.function].blocks[position.block].instructions[position.instruction].clone();
    let is_callee = |function: &&mut Function| Some(&function.name) == instruction.callee();
    if let Some(callee) = module.functions.iter_mut().find(is_callee)
        && callee.is_declaration()
        && !callee.name.is_intrinsic()
        && mutation.dice.coin()
    {
        redraw_declaration_attributes(mutation.dice, features, callee);
        return Some(());
    }
    // An intrinsic's arguments may be `immarg`, which goes with no other attribute.
    let arguments = if calls_intrinsic(&instruction) { &[] } else { &instruction.operands[1..] };
    let Op::Call(call) = &mut instruction.op else { return None };
    redraw_call_attributes(mutation.dice, features, call, &instruction.ty, arguments);
    *mutation.instruction(position) = instruction;
    Some(())
}

/// Gives a call an operand bundle, whose operands are uses that are no arguments.
pub fn add_bundle(mutation: &mut Mutation) -> Option<()> {
    let position = mutation.find(|call| {
        is_free_call(call)
            && may_be_invoked_or_bundled(call)
            && call.callee().is_some_and(|callee| callee.as_str() != "llvm.assume")
    })?;
    mutation.build(position, |builder| {
        let tag = builder.dice.word("\"deopt\"|\"unknown\"");
        let mut operands = Vec::new();
        for _ in 0..builder.dice.within(0..=2) {
            let ty = builder.expand_type("{ptr|$A}", &Type::Void)?;
            operands.push(builder.leaf(&ty));
        }
        let instruction = &mut builder.tail[0];
        let Op::Call(call) = &mut instruction.op else { return None };
        call.bundles.push((tag.into(), operands.len()));
        let after_arguments = 1 + call.arguments.len();
        instruction.operands.splice(after_arguments..after_arguments, operands);
        Some(())
    })?
}

/// Declares an external function with another type, and adds a call that has it. LLVM knows library functions by name.
pub fn change_prototype(mutation: &mut Mutation) -> Option<()> {
    let position = mutation.find(|call| is_free_call(call) && !call.is_terminator() && !calls_intrinsic(call))?;
    let old = mutation.instruction(position).clone();
    let is_callee = |function: &Function| Some(&function.name) == old.callee() && function.is_declaration();
    let index = mutation.case.module.functions.iter().position(is_callee)?;
    let declaration = mutation.build(position, |builder| {
        let mut operands = old.operands[..=old.call()?.arguments.len()].to_vec();
        let mut result = old.ty.clone();
        let ty = builder.expand_type(PROTOTYPE_TYPES, &Type::Void)?;
        match builder.dice.within(0..=operands.len()) {
            0 => result = if builder.dice.mostly() { ty } else { Type::Void },
            index if index < operands.len() => operands[index] = builder.leaf(&ty),
            _ if operands.len() > 1 && builder.dice.coin() => operands.truncate(operands.len() - 1),
            _ => operands.push(builder.leaf(&ty)),
        }
        let param_types = operands[1..].iter().map(|argument| argument.ty.clone());
        let declaration = Function::declaration(old.callee()?.clone(), result.clone(), param_types);
        let value = builder.emit(Instruction::plain_call(result, &declaration.name, operands.split_off(1)));
        if value.ty != Type::Void {
            builder.keep_alive(value);
        }
        Some(declaration)
    })??;
    mutation.case.module.functions[index] = declaration;
    Some(())
}

/// Calls another intrinsic that takes the same arguments. Folds are often shared by a family, and fit only some of it.
pub fn change_intrinsic(mutation: &mut Mutation) -> Option<()> {
    let position = mutation.find(|call| is_free_call(call) && !call.is_terminator() && calls_intrinsic(call))?;
    let old = mutation.instruction(position).clone();
    let siblings = mutation.config.intrinsics.siblings(&old, old.call()?.arguments.len());
    let sibling = mutation.dice.choose(&siblings)?;
    mutation.instruction(position).operands[0].value = Value::Global(sibling.name.clone());
    if !mutation.case.module.has_symbol(&sibling.name) {
        mutation.case.module.functions.push(sibling.clone());
    }
    Some(())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::mutate::testing::assert_mutates;

    #[test]
    fn redraws_a_calls_attributes() {
        assert_mutates(
            redraw_attributes,
            "
            define void @f() {
            entry:
              call void @f()
              ret void
            }",
            "
            define void @f() {
            entry:
              call void @f() nounwind
              ret void
            }",
        );
    }

    #[test]
    fn adds_a_bundle() {
        assert_mutates(
            add_bundle,
            "
            define void @f(ptr %p) {
            entry:
              call void @f(ptr null)
              ret void
            }",
            r#"
            define void @f(ptr %p) {
            entry:
              call void @f(ptr null) [ "deopt"(ptr %p) ]
              ret void
            }"#,
        );
    }

    #[test]
    fn changes_a_prototype() {
        assert_mutates(
            change_prototype,
            "
            define void @f(i64 %x) {
            entry:
              call void @exit(i32 1)
              ret void
            }
            declare void @exit(i32)",
            "
            define void @f(i64 %x) {
            entry:
              call void @exit(i64 %x)
              call void @exit(i32 1)
              ret void
            }
            declare void @exit(i64)",
        );
    }

    #[test]
    fn calls_a_sibling_intrinsic() {
        assert_mutates(
            change_intrinsic,
            "
            define i8 @f(i8 %x) {
            entry:
              %a = call i8 @llvm.ctpop.i8(i8 %x)
              ret i8 %a
            }",
            "
            define i8 @f(i8 %x) {
            entry:
              %a = call i8 @llvm.bitreverse.i8(i8 %x)
              ret i8 %a
            }
            declare i8 @llvm.bitreverse.i8(i8)",
        );
    }
}
