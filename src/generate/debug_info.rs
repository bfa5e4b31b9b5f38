//! Debug info as a front end and the inliner leave it: scopes, a location for each instruction, labels, and variables for
//! globals, parameters, stack slots and values.
//!
//! Passes have to salvage, split and merge it. It is added last, and a mutation takes it off and adds it again, so that
//! nothing else has to keep it valid.

use std::fmt::Display;

use itertools::Itertools;

use super::choices::choose;
use super::debug_types::DebugType;
use super::dice::Dice;
use super::metadata::{add_flag, add_node, attachment};
use super::restrictions::is_bound_to_its_place;
use crate::ir::{Block, Function, Instruction, Metadata, MetadataTable, Module, Name, Op, Type, TypeDef};

const PRODUCER: &str = r#"producer: "optfuzz""#;
const FILE: &str = r#"!DIFile(filename: "case.c", directory: "")"#;
/// Some passes describe what they make only for C++, such as a coroutine's frame.
const LANGUAGES: &str = "DW_LANG_C11|DW_LANG_C_plus_plus_14";
const VERSION: &str = r#"!{i32 2, !"Debug Info Version", i32 3}"#;
/// Every release reads the intrinsics, and the later ones turn them into records. Each has this many operands.
const INTRINSICS: [(&str, usize); 3] = [("llvm.dbg.declare", 3), ("llvm.dbg.value", 3), ("llvm.dbg.label", 1)];
/// Lines repeat, so that passes have both equal and different locations to merge.
const LINES: usize = 8;
/// Ways to compute an integer variable from a value, and from that value taken twice.
const ARITHMETIC: &str = "{DW_OP_plus_uconst, 1|DW_OP_constu, 3, DW_OP_{mul|minus|shl}\
                          |DW_OP_LLVM_convert, 8, DW_ATE_signed, DW_OP_LLVM_convert, 64, DW_ATE_signed}, DW_OP_stack_value";
const ARITHMETIC_OF_TWO: &str = "DW_OP_LLVM_arg, 0, DW_OP_LLVM_arg, 1, DW_OP_plus, DW_OP_stack_value";
/// The verifier takes a fragment's size as 32 bits.
const MAX_FRAGMENT_BITS: u64 = 1 << 16;

pub fn add_debug_info(dice: &mut Dice, module: &mut Module) {
    let globals = describe_globals(module).join(", ");
    let language = dice.word(LANGUAGES);
    let options = format!("isOptimized: true, emissionKind: FullDebug, debugInfoForProfiling: {}", dice.coin());
    let fields = format!("language: {language}, file: {FILE}, {PRODUCER}, {options}");
    let unit = add_node(module, |_| format!("distinct !DICompileUnit({fields}, globals: !{{{globals}}})"));
    module.metadata.push(Metadata { name: Name::new("llvm.dbg.cu"), node: format!("!{{{unit}}}").into() });
    add_flag(module, VERSION);
    let inlined = add_subprogram(module, "inlined", &unit);
    for index in module.functions.iter().positions(|function| !function.is_declaration()).collect_vec() {
        let subprogram = add_subprogram(module, &format!("f{index}"), &unit);
        let scopes = add_scopes(module, &subprogram, &inlined);
        locate_loops(module, index, &subprogram);
        let function = &mut module.functions[index];
        function.attachments.push(attachment("dbg", subprogram));
        Describer { dice, scopes, types: &module.types }.describe(function);
    }
    for (name, operands) in INTRINSICS {
        let name = Name::new(name);
        if !module.has_symbol(&name) {
            module.functions.push(Function::declaration(name, Type::Void, vec![Type::Metadata; operands]));
        }
    }
}

/// Takes off the debug info that [`add_debug_info`] has added, and tells whether there was any.
pub fn strip_own_debug_info(module: &mut Module) -> bool {
    if !module.metadata.iter().any(|metadata| metadata.node.contains(PRODUCER)) {
        return false;
    }
    let is_kept = |kind: &Name| !matches!(kind.as_str(), "dbg" | "DIAssignID");
    for global in &mut module.globals {
        global.attachments.retain(|attachment| is_kept(&attachment.kind));
    }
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
    strip_loop_locations(module);
    module.drop_unused();
    true
}

/// We write a loop's locations in its node, and LLVM gives them numbers.
fn strip_loop_locations(module: &mut Module) {
    let table = MetadataTable::new(module);
    let is_location = |operand| table.node(operand).trim_start_matches("distinct ").starts_with("!DILocation");
    let mut stripped = Vec::new();
    for (index, Metadata { node, .. }) in module.metadata.iter().enumerate() {
        if node.starts_with("distinct ")
            && let Some(operands) = table.operands(node)
        {
            stripped.push((index, operands.into_iter().filter(|&operand| !is_location(operand)).join(", ")));
        }
    }
    for (index, hints) in stripped {
        module.metadata[index].node = format!("distinct !{{{hints}}}").into();
    }
}

pub fn has_debug_info(module: &Module) -> bool {
    module.metadata.iter().any(|metadata| metadata.name.as_str() == "llvm.dbg.cu")
}

/// Returns the nodes of the variables.
fn describe_globals(module: &mut Module) -> Vec<String> {
    let mut nodes = Vec::new();
    for index in 0..module.globals.len() {
        let global = &module.globals[index];
        if !global.is_variable() || global.value.is_none() || global.name.is_intrinsic() {
            continue;
        }
        // GlobalOpt counts on a variable being as large as its global, with the padding that only a layout knows.
        let ty = DebugType::basic(0).node;
        let fields = format!("name: \"g{index}\", file: {FILE}, type: {ty}, isLocal: true, isDefinition: true");
        let variable = add_node(module, |_| format!("distinct !DIGlobalVariable({fields})"));
        let node = add_node(module, |_| format!("!DIGlobalVariableExpression(var: {variable}, expr: !DIExpression())"));
        module.globals[index].attachments.push(attachment("dbg", node.as_str()));
        nodes.push(node);
    }
    nodes
}

fn add_subprogram(module: &mut Module, name: &str, unit: &str) -> String {
    let ty = "!DISubroutineType(types: !{null})";
    let fields = format!("name: \"{name}\", file: {FILE}, type: {ty}, spFlags: DISPFlagDefinition, unit: {unit}");
    add_node(module, |_| format!("distinct !DISubprogram({fields})"))
}

/// Each loop that has hints gets a node of its own, with its start and its end. Twins share theirs until then.
fn locate_loops(module: &mut Module, function: usize, subprogram: &str) {
    let mut blocks = std::mem::take(&mut module.functions[function].blocks);
    let attachments = blocks.iter_mut().flat_map(|block| &mut block.instructions).flat_map(|own| &mut own.attachments);
    let table = MetadataTable::new(module);
    let mut hinted = Vec::new();
    for id in attachments.filter(|attachment| attachment.kind.as_str() == "llvm.loop") {
        if let Some([_itself, hints @ ..]) = table.operands(&id.node).as_deref()
            && !hints.is_empty()
        {
            hinted.push((hints.join(", "), id));
        }
    }
    let [start, end] = [1, 2].map(|line| format!("!DILocation(line: {line}, scope: {subprogram})"));
    for (hints, id) in hinted {
        id.node = add_node(module, |itself| format!("distinct !{{{itself}, {hints}, {start}, {end}}}")).into();
    }
    module.functions[function].blocks = blocks;
}

/// Where in the source some code is from.
struct Scope {
    node: String,
    /// The location of the call, if the code has been inlined.
    inlined_at: Option<String>,
}

/// A function's own scope, a block in that, a copy of the block that profiles tell apart, and two inlined calls of one
/// function in the block.
fn add_scopes(module: &mut Module, subprogram: &str, inlined: &str) -> [Scope; 5] {
    let block = add_node(module, |_| format!("distinct !DILexicalBlock(scope: {subprogram}, file: {FILE})"));
    let copy = add_node(module, |_| format!("!DILexicalBlockFile(scope: {block}, file: {FILE}, discriminator: 2)"));
    let [first_call, second_call] = [1, 2].map(|line| Scope {
        node: inlined.into(),
        inlined_at: Some(add_node(module, |_| format!("distinct !DILocation(line: {line}, scope: {block})"))),
    });
    [
        Scope { node: subprogram.into(), inlined_at: None },
        Scope { node: block, inlined_at: None },
        Scope { node: copy, inlined_at: None },
        first_call,
        second_call,
    ]
}

impl Scope {
    fn locate(&self, dice: &mut Dice, mut instruction: Instruction) -> Instruction {
        let inlined_at = self.inlined_at.as_ref().map(|call| format!(", inlinedAt: {call}")).unwrap_or_default();
        let location = format!("!DILocation(line: {}, scope: {}{inlined_at})", dice.below(LINES), self.node);
        instruction.attachments.push(attachment("dbg", location));
        instruction
    }

    /// A call of `llvm.dbg.{intrinsic}` for a variable with these fields.
    fn record(
        &self,
        dice: &mut Dice,
        intrinsic: &str,
        value: impl Display,
        variable: &Variable,
    ) -> Option<Instruction> {
        let Variable { fields, ty, expression } = variable;
        let variable = format!("!DILocalVariable({fields}, scope: {}, type: {})", self.node, ty.node);
        let arguments = format!("metadata {value}, metadata {variable}, metadata !DIExpression({expression})");
        let call = Instruction::parse(&format!("call void @llvm.dbg.{intrinsic}({arguments})"), &[]).ok()?;
        Some(self.locate(dice, call))
    }

    fn label(&self, dice: &mut Dice) -> Option<Instruction> {
        let label = format!("!DILabel(scope: {}, name: \"label\", file: {FILE}, line: 1)", self.node);
        let call = Instruction::parse(&format!("call void @llvm.dbg.label(metadata {label})"), &[]).ok()?;
        Some(self.locate(dice, call))
    }
}

struct Variable {
    /// Its name, and its number if it is a parameter.
    fields: String,
    ty: DebugType,
    /// How a value makes the variable, or a part of it.
    expression: String,
}

/// Describes one function.
struct Describer<'a, 'd> {
    dice: &'a mut Dice<'d>,
    /// The first is the function's own.
    scopes: [Scope; 5],
    types: &'a [TypeDef],
}

impl Describer<'_, '_> {
    fn describe(&mut self, function: &mut Function) {
        let mut parameters = Vec::new();
        for (number, param) in (1..).zip(&function.params).filter(|(_, param)| can_describe(&param.ty)) {
            let variable = self.variable(format!("name: \"p{number}\", arg: {number}"), &param.ty);
            parameters.extend(self.scopes[0].record(self.dice, "value", param.operand(), &variable));
        }
        for block in &mut function.blocks {
            self.describe_block(block, std::mem::take(&mut parameters));
        }
    }

    /// The records that are `waiting` go after the phis, and so do those of the phis.
    fn describe_block(&mut self, block: &mut Block, mut waiting: Vec<Instruction>) {
        let first_insertion_point = block.first_insertion_point();
        let mut scope = self.dice.below(self.scopes.len());
        if self.dice.rarely() {
            waiting.extend(self.scopes[scope].label(self.dice));
        }
        for (index, instruction) in std::mem::take(&mut block.instructions).into_iter().enumerate() {
            if index >= first_insertion_point {
                block.instructions.append(&mut waiting);
            }
            if self.dice.sometimes() {
                scope = self.dice.below(self.scopes.len());
            }
            if !instruction.is_terminator() && !is_bound_to_its_place(&instruction) {
                waiting.extend(self.record_for(&instruction, scope));
            }
            block.instructions.push(self.scopes[scope].locate(self.dice, instruction));
        }
    }

    /// The call that says which variable, or which part of one, an instruction's result is.
    fn record_for(&mut self, instruction: &Instruction, scope: usize) -> Option<Instruction> {
        let value = instruction.result().filter(|value| can_describe(&value.ty))?;
        if let Op::Alloca { allocated } = &instruction.op
            && instruction.flags.is_empty()
        {
            let variable = self.variable(format!("name: \"{}\"", value.local_name()?.as_str()), allocated);
            return self.scopes[scope].record(self.dice, "declare", &value, &variable);
        }
        if self.dice.coin() {
            return None;
        }
        let fields = format!("name: \"{}\"", self.dice.word("a|b"));
        let mut variable = self.variable(fields, &value.ty);
        let mut location = value.to_string();
        if variable.expression.is_empty() && self.dice.sometimes() {
            // Earlier passes have salvaged it, or have lost it.
            match value.ty {
                Type::Int(_) if self.dice.coin() => variable.expression = choose(self.dice, ARITHMETIC),
                Type::Int(_) if self.dice.mostly() => {
                    location = format!("!DIArgList({value}, {value})");
                    variable.expression = ARITHMETIC_OF_TWO.into();
                }
                Type::Ptr(_) => variable.expression = "DW_OP_deref".into(),
                _ => location = format!("{} poison", value.ty),
            }
        }
        self.scopes[scope].record(self.dice, "value", location, &variable)
    }

    /// One that a value of this type is, or is half of.
    fn variable(&mut self, fields: String, ty: &Type) -> Variable {
        let ty = DebugType::of(self.dice, ty, self.types);
        let bits = ty.bits;
        if (1..=MAX_FRAGMENT_BITS).contains(&bits) && self.dice.sometimes() {
            let expression = choose(self.dice, &format!("DW_OP_LLVM_fragment, {{0|{bits}}}, {bits}"));
            return Variable { fields, ty: DebugType::basic(2 * bits), expression };
        }
        Variable { fields, ty, expression: String::new() }
    }
}

fn can_describe(ty: &Type) -> bool {
    ty.is_data() && !ty.is_scalable()
}

#[test]
fn it_describes_globals_parameters_and_slots_and_can_be_taken_off_again() {
    let plain: Module = "@g = global i8 0
                         define void @f(i8 %x) { %slot = alloca { i8, ptr }  store i8 %x, ptr @g  ret void }"
        .parse()
        .unwrap();
    let mut module = plain.clone();
    add_debug_info(&mut Dice::new(&[]), &mut module);
    let text = module.to_string();
    for part in ["!DIGlobalVariable(", "DW_TAG_structure_type", "arg: 1", "llvm.dbg.declare(metadata ptr %slot"] {
        assert!(text.contains(part), "{part} is not in\n{text}");
    }
    assert!(strip_own_debug_info(&mut module));
    assert_eq!((module.globals, module.functions), (plain.globals, plain.functions));
}

#[test]
fn a_loop_has_its_place_in_the_source_until_that_is_taken_off() {
    let mut module = r#"define void @f() { a: br label %b  b: br label %b, !llvm.loop !0 }
                        !0 = distinct !{!0, !{!"llvm.loop.mustprogress"}}"#
        .parse()
        .unwrap();
    add_debug_info(&mut Dice::new(&[]), &mut module);
    assert!(module.to_string().contains(r#"mustprogress"}, !DILocation("#), "{module}");
    strip_own_debug_info(&mut module);
    assert!(module.to_string().contains(r#"mustprogress"}}"#) && !module.to_string().contains("!DI"), "{module}");
}

#[test]
fn a_loop_s_locations_are_taken_off_llvm_s_output_too() {
    let mut module = r#"define void @f() { a: br label %b  b: br label %b, !llvm.loop !0 }
                        !0 = distinct !{!0, !1, !2}
                        !1 = !DILocation(line: 1, scope: !3)
                        !2 = !{!"llvm.loop.mustprogress"}
                        !3 = distinct !DISubprogram(name: "f", unit: !4)
                        !4 = distinct !DICompileUnit(producer: "optfuzz")"#
        .parse()
        .unwrap();
    strip_own_debug_info(&mut module);
    assert!(module.to_string().contains("mustprogress") && !module.to_string().contains("!DI"), "{module}");
}
