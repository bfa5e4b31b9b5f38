//! Debug info as a front end emits it: a location for each instruction, and variables for stack slots and values.
//!
//! Passes have to salvage, split and merge it. It is added last, and a mutation takes it off and adds it again, so that
//! nothing else has to keep it valid.

use super::choices::choose;
use super::dice::Dice;
use super::metadata::{add_flag, add_node, attachment};
use super::restrictions::is_bound_to_its_place;
use crate::ir::{Block, Function, Instruction, Metadata, Module, Name, Op, Type};

const PRODUCER: &str = r#"producer: "optfuzz""#;
const FILE: &str = r#"!DIFile(filename: "case.c", directory: "")"#;
const VERSION: &str = r#"!{i32 2, !"Debug Info Version", i32 3}"#;
/// Every release reads the intrinsics, and the later ones turn them into records.
const INTRINSICS: [&str; 2] = ["llvm.dbg.declare", "llvm.dbg.value"];
/// Lines repeat, so that passes have both equal and different locations to merge.
const LINES: usize = 8;

pub fn add_debug_info(dice: &mut Dice, module: &mut Module) {
    let fields = format!("language: DW_LANG_C11, file: {FILE}, {PRODUCER}, isOptimized: true, emissionKind: FullDebug");
    let unit = add_node(module, |_| format!("distinct !DICompileUnit({fields})"));
    module.metadata.push(Metadata { name: Name::new("llvm.dbg.cu"), node: format!("!{{{unit}}}").into() });
    add_flag(module, VERSION);
    for index in 0..module.functions.len() {
        if module.functions[index].is_declaration() {
            continue;
        }
        let ty = "!DISubroutineType(types: !{null})";
        let fields = format!("name: \"f{index}\", file: {FILE}, type: {ty}, spFlags: DISPFlagDefinition, unit: {unit}");
        let scope = add_node(module, |_| format!("distinct !DISubprogram({fields})"));
        let function = &mut module.functions[index];
        function.attachments.push(attachment("dbg", scope.as_str()));
        for block in &mut function.blocks {
            describe_block(dice, block, &scope);
        }
    }
    for name in INTRINSICS.map(Name::new) {
        if !module.has_symbol(&name) {
            module.functions.push(Function::declaration(name, Type::Void, [const { Type::Metadata }; 3]));
        }
    }
}

/// Takes off the debug info that [`add_debug_info`] has added, and tells whether there was any.
pub fn strip_own_debug_info(module: &mut Module) -> bool {
    if !module.metadata.iter().any(|metadata| metadata.node.contains(PRODUCER)) {
        return false;
    }
    let is_kept = |kind: &Name| !matches!(kind.as_str(), "dbg" | "DIAssignID");
    for function in &mut module.functions {
        function.attachments.retain(|attachment| is_kept(&attachment.kind));
        for block in &mut function.blocks {
            block.instructions.retain(|instruction| !instruction.is_debug_info());
        }
        for instruction in function.instructions_mut() {
            instruction.attachments.retain(|attachment| is_kept(&attachment.kind));
        }
    }
    module.metadata.retain(|metadata| metadata.name.as_str() != "llvm.dbg.cu");
    module.drop_unused();
    true
}

pub fn has_debug_info(module: &Module) -> bool {
    module.metadata.iter().any(|metadata| metadata.name.as_str() == "llvm.dbg.cu")
}

fn describe_block(dice: &mut Dice, block: &mut Block, scope: &str) {
    let first_insertion_point = block.first_insertion_point();
    // The variables of phis have to wait until after the last one.
    let mut waiting = Vec::new();
    for (index, instruction) in std::mem::take(&mut block.instructions).into_iter().enumerate() {
        if index >= first_insertion_point {
            block.instructions.append(&mut waiting);
        }
        if !instruction.is_terminator() && !is_bound_to_its_place(&instruction) {
            waiting.extend(variable_for(dice, &instruction, scope));
        }
        block.instructions.push(instruction);
    }
    for instruction in &mut block.instructions {
        let location = format!("!DILocation(line: {}, scope: {scope})", dice.below(LINES));
        instruction.attachments.push(attachment("dbg", location));
    }
}

/// The call that says which variable, or which part of one, an instruction's result is.
fn variable_for(dice: &mut Dice, instruction: &Instruction, scope: &str) -> Option<Instruction> {
    let value = instruction.result().filter(|value| value.ty.is_data() && !value.ty.is_scalable())?;
    let (intrinsic, ty) = match &instruction.op {
        Op::Alloca { allocated } if instruction.flags.is_empty() => ("declare", allocated),
        _ if dice.coin() => ("value", &instruction.ty),
        _ => return None,
    };
    // Zero stands for an unknown size.
    let bits = if ty.is_scalable() { 0 } else { ty.scalar_bits().unwrap_or(0) * ty.lanes().unwrap_or(1) };
    let (size, expression) = if bits > 0 && dice.sometimes() {
        (2 * bits, choose(dice, &format!("DW_OP_LLVM_fragment, {{0|{bits}}}, {bits}")))
    } else if intrinsic == "value" && matches!(ty, Type::Int(_)) && dice.sometimes() {
        (bits, "DW_OP_plus_uconst, 1, DW_OP_stack_value".into())
    } else {
        (bits, String::new())
    };
    let name = if intrinsic == "declare" { value.local_name()?.as_str() } else { dice.word("a|b") };
    let ty = format!("!DIBasicType(size: {size}, encoding: DW_ATE_signed)");
    let variable = format!("!DILocalVariable(name: \"{name}\", scope: {scope}, type: {ty})");
    let arguments = format!("metadata {value}, metadata {variable}, metadata !DIExpression({expression})");
    Instruction::parse(&format!("call void @llvm.dbg.{intrinsic}({arguments})"), &[]).ok()
}
