//! Mutators of what pointers are like: their address space, their width and the width of their indices.

use super::mutation::{Mutation, fresh_name};
use crate::generate::{OTHER_SPACES, Target, draw_layout, is_referenced, masks_pointers};
use crate::ir::{CastOp, Change, Function, Global, Instruction, Module, Name, Op, Operand, Type, Value};

/// Gives a module a layout of its own, for which it has to give up its target.
fn set_layout(mutation: &mut Mutation, stack_space: u32) {
    Target::NONE.apply(&mut mutation.case.module);
    Target::drop_flags(&mut mutation.case.command);
    mutation.case.module.layout = Some(draw_layout(mutation.dice, stack_space).into());
    mutation.config.retarget(mutation.dice, Target::NONE);
    mutation.config.stack_space = stack_space;
}

fn can_change_layout(module: &Module) -> bool {
    !masks_pointers(module) && !module.functions.iter().any(Target::owns)
}

fn is_alloca(instruction: &Instruction) -> bool {
    matches!(instruction.op, Op::Alloca { .. })
}

/// Draws another layout, which may have the stack in another address space.
pub fn change_layout(mutation: &mut Mutation) -> Option<()> {
    let module = &mut mutation.case.module;
    if !can_change_layout(module) {
        return None;
    }
    let mut stack_space = mutation.config.stack_space;
    // A `swifterror` or `inalloca` slot can't be cast.
    let can_move = |alloca: &Instruction| alloca.ty == Type::PTR && alloca.flags.is_empty();
    if module.instructions().filter(|instruction| is_alloca(instruction)).all(can_move) && mutation.dice.coin() {
        stack_space = mutation.dice.pick(OTHER_SPACES);
        for function in &mut module.functions {
            move_allocas(function, stack_space);
        }
    }
    set_layout(mutation, stack_space);
    Some(())
}

/// Their users get a cast, which takes over the name.
fn move_allocas(function: &mut Function, space: u32) {
    let mut number = function.last_suffix();
    for block in &mut function.blocks {
        for mut instruction in std::mem::take(&mut block.instructions) {
            if !is_alloca(&instruction) {
                block.instructions.push(instruction);
                continue;
            }
            number += 1;
            let name = instruction.name.replace(Name::numbered("slot.", number));
            instruction.ty = Type::Ptr(space);
            let cast = Instruction { name, ..cast_to_generic(instruction.result()) };
            block.instructions.extend([instruction, cast]);
        }
    }
}

fn cast_to_generic(pointer: Option<Operand>) -> Instruction {
    Instruction::new(Type::PTR, Op::Cast(CastOp::AddrSpaceCast), Vec::from_iter(pointer))
}

fn can_move(global: &Global) -> bool {
    let has_place = |word: &str| word.starts_with("addrspace") || word == "externally_initialized";
    global.is_variable() && !global.name.is_intrinsic() && !global.prefix.iter().any(|word| has_place(word))
}

/// Is it a function's address, or text that we cannot change the types in?
fn is_stuck(operand: &Operand, module: &Module) -> bool {
    operand.lanes().iter().any(|lane| match &lane.value {
        Value::Global(name) => module.function(name).is_some(),
        Value::Text(text) => text.contains("ptr"),
        _ => false,
    })
}

/// Does it need pointers in address space 0?
fn is_tied_to_generic(instruction: &Instruction, module: &Module) -> bool {
    let takes_pointer =
        instruction.ty.is_ptr() || instruction.operands.iter().skip(1).any(|operand| operand.ty.is_ptr());
    let is_tied = match (&instruction.op, instruction.callee()) {
        (Op::Call(_), Some(callee)) => {
            // Those that yield a pointer, or take one that another has yielded, mostly have that in address space 0.
            let has_fixed_pointer = instruction.ty.is_ptr() || callee.as_str().starts_with("llvm.invariant.");
            callee.is_intrinsic() && takes_pointer && (has_fixed_pointer || !callee.as_str().contains("p0"))
        }
        (Op::Call(_) | Op::Opaque { .. } | Op::IndirectBr, _) => true,
        _ => is_alloca(instruction) && instruction.ty != Type::PTR,
    };
    let mut operands = instruction.operands.iter().skip(usize::from(instruction.call().is_some()));
    is_tied || operands.any(|operand| is_stuck(operand, module))
}

/// Moves every pointer to data into one other address space, with the stack and the globals.
pub fn move_all_pointers(mutation: &mut Mutation) -> Option<()> {
    let module = &mut mutation.case.module;
    let is_free =
        |global: &Global| can_move(global) && !global.value.as_ref().is_some_and(|value| is_stuck(value, module));
    if !can_change_layout(module)
        || !module.globals.iter().all(is_free)
        || module.instructions().any(|instruction| is_tied_to_generic(instruction, module))
    {
        return None;
    }
    let space = mutation.dice.pick(OTHER_SPACES);
    Change::Type(Type::PTR, Type::Ptr(space)).apply(module);
    for global in &mut module.globals {
        global.prefix.push(format!("addrspace({space})").into());
    }
    for instruction in module.functions.iter_mut().flat_map(Function::instructions_mut) {
        if instruction.call().is_some() {
            instruction.operands[0].ty = Type::PTR;
        }
    }
    let has_stack = module.instructions().any(is_alloca);
    set_layout(mutation, if has_stack { space } else { 0 });
    Some(())
}

/// Moves a global or a parameter into another address space, and gives its users a cast of it, as code for a GPU has.
pub fn move_object(mutation: &mut Mutation) -> Option<()> {
    let space = mutation.dice.pick(OTHER_SPACES);
    let is_pointer = |operand: &Operand| operand.ty == Type::PTR;
    let position = mutation.find(|user| user.call().is_none() && user.operands.iter().any(is_pointer))?;
    let user = mutation.instruction(position).clone();
    let pointer = mutation.dice.among(user.operands.iter().filter(|operand| is_pointer(operand)))?;
    let module = &mut mutation.case.module;
    match &pointer.value {
        Value::Global(name) => {
            let index = module.globals.iter().position(|global| global.name == *name && can_move(global))?;
            let mut moved = module.clone();
            let cast = Value::Text(format!("addrspacecast (ptr addrspace({space}) @moved to ptr)").into());
            let instructions = moved.functions.iter_mut().flat_map(Function::instructions_mut);
            for operand in
                instructions.flat_map(|instruction| &mut instruction.operands).filter(|operand| *operand == pointer)
            {
                operand.value = cast.clone();
            }
            // An initializer or a constant expression may name it too.
            let placeholder = Name::new("moved");
            if is_referenced(&moved, name) || moved.has_symbol(&placeholder) {
                return None;
            }
            moved.globals[index].prefix.push(format!("addrspace({space})").into());
            moved.rename(|symbol| (*symbol == placeholder).then(|| name.clone()), |_, _| None);
            *module = moved;
        }
        Value::Local(name) if !is_referenced(module, &module.functions[position.function].name) => {
            let function = &mut module.functions[position.function];
            let far = fresh_name(function, "far");
            let param = function.params.iter_mut().find(|param| param.name == *name)?;
            param.name = far;
            param.ty = Type::Ptr(space);
            let cast = Instruction { name: Some(name.clone()), ..cast_to_generic(Some(param.operand())) };
            function.blocks[0].instructions.insert(0, cast);
        }
        _ => return None,
    }
    Some(())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::mutate::testing::assert_mutates;

    #[test]
    fn moves_the_stack() {
        assert_mutates(
            change_layout,
            "
            define void @f() {
            entry:
              %a = alloca i8
              ret void
            }",
            r#"
            target datalayout = "e-A5"
            define void @f() {
            entry:
              %slot = alloca i8, addrspace(5)
              %a = addrspacecast ptr addrspace(5) %slot to ptr
              ret void
            }"#,
        );
    }

    #[test]
    fn moves_all_pointers() {
        assert_mutates(
            move_all_pointers,
            "
            @g = global ptr null
            define void @f(ptr %p) {
            entry:
              store ptr %p, ptr @g
              ret void
            }",
            r#"
            target datalayout = "e"
            @g = addrspace(3) global ptr addrspace(3) null
            define void @f(ptr addrspace(3) %p) {
            entry:
              store ptr addrspace(3) %p, ptr addrspace(3) @g
              ret void
            }"#,
        );
    }

    #[test]
    fn moves_a_global() {
        assert_mutates(
            move_object,
            "
            @g = global i8 0
            define void @f() {
            entry:
              store i8 1, ptr @g
              ret void
            }",
            "
            @g = addrspace(1) global i8 0
            define void @f() {
            entry:
              store i8 1, ptr addrspacecast (ptr addrspace(1) @g to ptr)
              ret void
            }",
        );
    }
}
