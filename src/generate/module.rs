//! Puts a module together: its functions, from the leaves of the call graph up, and what refers to them.

use std::ops::RangeInclusive;

use super::attributes::redraw_attributes;
use super::builder::{Builder, Position};
use super::choices::choose;
use super::config::Config;
use super::debug_info::add_debug_info;
use super::decorate::vary_opcode;
use super::dice::Dice;
use super::fragment::Fragment;
use super::layouts::draw_layout;
use super::metadata;
use super::restrictions::{is_referenced, masks_pointers};
use crate::ir::{Block, Function, Instruction, Module, Name, Op, Type};

/// How many parameters a function starts with. It gains more as long as nothing calls it.
const PARAMETER_COUNT: RangeInclusive<usize> = 1..=4;
/// How often one of them is made a pointer, which is what most interprocedural passes reason about.
const POINTER_PARAMETER_PERCENT: u8 = 30;
/// How often the root of the call graph is weak. Nothing is inferred about it then, while its callees change.
const WEAK_ROOT_PERCENT: u8 = 30;
/// How often a function of one expression only loads a field, like the getters of real programs.
const GETTER_PERCENT: u8 = 40;

/// Other ways than a call to refer to the function `@F`.
const REFERENCES: [&str; 4] = [
    "@table = {|internal} constant [2 x ptr] [ptr @F, ptr {@F|null}], !type !{i64 {0|8}, !\"class\"}",
    "@alias = {|internal|weak} alias i8, ptr @F",
    "@llvm.{used|compiler.used} = appending global [1 x ptr] [ptr @F], section \"llvm.metadata\"",
    "@escaped = {|internal} {global|constant} ptr @F",
];
/// The lists of the functions that run before `main` and after it, and what each is.
const STRUCTOR_LISTS: [&str; 2] = ["@llvm.global_ctors", "@llvm.global_dtors"];
const STRUCTORS: &str =
    "appending global [1 x { i32, ptr, ptr }] [{ i32, ptr, ptr } { i32 {65535|65535|101}, ptr @F, ptr null }]";

pub fn generate(dice: &mut Dice, config: &Config) -> Module {
    let mut module = Module::default();
    for index in 0..config.functions {
        module.functions.push(stub(dice, config, index));
    }
    for index in 0..config.functions {
        define(dice, config, &mut module, index);
    }
    if config.functions > 1 {
        if dice.sometimes() {
            add_twin(dice, &mut module);
        }
        if dice.coin() {
            add_reference(dice, &mut module, 0);
        }
    }
    if config.features.linkage.is_on() && dice.sometimes() {
        add_comdat(dice, &mut module);
    }
    let is_profiled =
        |instruction: &Instruction| instruction.attachments.iter().any(|attachment| attachment.kind.as_str() == "prof");
    if (config.features.profile.is_on() || module.instructions().any(is_profiled)) && dice.coin() {
        metadata::add_profile(dice, &mut module);
    }
    config.target.apply(&mut module);
    if config.has_own_layout && !masks_pointers(&module) {
        module.layout = Some(draw_layout(dice, config.stack_space).into());
    }
    if config.features.debug_info.is_on() {
        add_debug_info(dice, &mut module);
    }
    module
}

/// A function that has its signature but does nothing yet.
fn stub(dice: &mut Dice, config: &Config, index: usize) -> Function {
    let result = if dice.mostly() { config.palette.any(dice) } else { Type::Void };
    let param_count = if result == Type::Void && dice.coin() { 0 } else { dice.within(PARAMETER_COUNT) };
    let mut params = Vec::new();
    for _ in 0..param_count {
        params.push(if dice.chance(POINTER_PARAMETER_PERCENT) { Type::PTR } else { config.palette.any(dice) });
    }
    let mut function = Function::declaration(Name::numbered("f", index), result, params);
    function.variadic = dice.rarely();
    redraw_attributes(dice, config.features, &mut function);
    let is_root = index + 1 == config.functions;
    if is_root {
        // Nothing calls it, so it would be dropped if it weren't visible.
        function.prefix.clear();
        if config.functions > 1 && dice.chance(WEAK_ROOT_PERCENT) {
            function.prefix.push(dice.word("weak|weak_odr").into());
        }
    } else if function.prefix.is_empty() && dice.coin() {
        function.prefix.push("internal".into());
    }
    let instructions = vec![Instruction::new(Type::Void, Op::Unreachable, Vec::new())];
    function.blocks.push(Block { name: Name::new("entry"), instructions });
    function
}

/// Replaces a stub's body.
fn define(dice: &mut Dice, config: &Config, module: &mut Module, index: usize) {
    let is_root = index + 1 == config.functions;
    let mut builder = Builder::at(dice, config, module, Position { function: index, ..Position::default() });
    builder.tail.clear();
    // A function without parameters stays so, and can be a constructor.
    builder.is_signature_fixed |= !is_root && builder.function().params.is_empty();
    let result = builder.function().result.clone();
    // A function of one expression has few effects, which leaves the most to infer about it.
    let is_expression = !is_root && result != Type::Void && builder.dice.coin();
    if !is_expression {
        // A statement may add nothing, so their number is bounded too.
        for _ in 0..builder.budget {
            if builder.budget > 0 {
                builder.statement();
            }
        }
    }
    if is_root {
        call_unreferenced_functions(&mut builder);
    }
    builder.budget = builder.budget.max(1);
    let returned = if result == Type::Void {
        Vec::new()
    } else if !is_expression {
        vec![builder.value(&result)]
    } else if builder.dice.chance(GETTER_PERCENT) {
        vec![builder.load_field(&result)]
    } else {
        vec![builder.expression(&result).unwrap_or_else(|| builder.leaf(&result))]
    };
    builder.mark_used(&returned);
    builder.keep_unused_alive(0);
    builder.emit(Instruction::new(Type::Void, Op::Ret, returned));
    builder.finish();
}

fn call_unreferenced_functions(builder: &mut Builder) {
    for index in 0..builder.start.function {
        let callee = builder.module.functions[index].signature();
        let mut new_instructions = builder.blocks.iter().flat_map(|block| &block.instructions);
        let is_called = new_instructions.any(|instruction| instruction.callee() == Some(&callee.name));
        if !is_called && !is_referenced(builder.module, &callee.name) {
            builder.call_to(callee, false, Vec::new());
        }
    }
}

/// Copies a function, for the passes that merge or outline. The copy may differ in one place.
pub fn add_twin(dice: &mut Dice, module: &mut Module) {
    // A copy's `indirectbr` would jump to the original's blocks.
    let can_copy = |function: &&Function| {
        !function.is_declaration() && function.instructions().all(|instruction| instruction.op != Op::IndirectBr)
    };
    let Some(original) = dice.among(module.functions.iter().filter(can_copy)) else {
        return;
    };
    let mut twin = Function { name: module.fresh_symbol("twin"), ..original.clone() };
    // Half of the positions are past the end, which leaves an exact copy.
    let position = dice.below(2 * twin.instructions().count());
    if let Some(instruction) = twin.instructions_mut().nth(position) {
        vary_opcode(dice, instruction);
    }
    module.functions.push(twin);
}

/// Does the object file get this function's code?
fn is_emitted(function: &Function) -> bool {
    !function.is_declaration() && !function.prefix.iter().any(|word| &**word == "available_externally")
}

fn add_comdat(dice: &mut Dice, module: &mut Module) {
    module.directives.push(format!("$group = comdat {}", dice.word("any|any|nodeduplicate|largest")).into());
    for function in &mut module.functions {
        if is_emitted(function) && dice.mostly() {
            function.attributes.push("comdat($group)".into());
        }
    }
}

/// Has a global refer to the function at `index`. One that takes and returns nothing runs before `main` or after it.
pub fn add_reference(dice: &mut Dice, module: &mut Module, index: usize) {
    let function = &module.functions[index];
    if !is_emitted(function) {
        return;
    }
    let is_constructor = function.params.is_empty() && function.result == Type::Void;
    let reference = if is_constructor {
        let lists = STRUCTOR_LISTS.iter().filter(|_| dice.mostly());
        lists.map(|list| format!("{list} = {STRUCTORS}\n")).collect()
    } else {
        dice.pick(REFERENCES).to_owned()
    };
    let text = choose(dice, &reference).replace("@F", &format!("@{}", function.name));
    module.add_missing_symbols(Fragment::of(&text).symbols);
}
