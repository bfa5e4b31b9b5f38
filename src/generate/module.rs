//! Puts a module together: its functions, from the leaves of the call graph up, and what refers to them.

use super::builder::{Builder, is_referenced};
use super::config::{Config, PARAMETERS};
use super::fragment::Fragment;
use super::targets::LAYOUTS;
use super::{Dice, choices, metadata, redraw_attributes};
use crate::ir::{Block, Function, Instruction, Module, Name, Op, Type};

/// Other ways to refer to the function `@F`.
const REFERENCES: &[&str] = &[
    "@alias = {|internal|weak} alias i8, ptr @F",
    "@llvm.{used|compiler.used} = appending global [1 x ptr] [ptr @F], section \"llvm.metadata\"",
    "@escaped = {|internal} {global|constant} ptr @F",
];
const CONSTRUCTOR: &str =
    "@llvm.global_ctors = appending global [1 x { i32, ptr, ptr }] [{ i32, ptr, ptr } { i32 65535, ptr @F, ptr null }]";

pub fn generate(dice: &mut Dice, config: &Config) -> Module {
    let mut module = Module::default();
    module.functions.extend((0..config.functions).map(|index| stub(dice, config, index)));
    (0..config.functions).for_each(|index| define(dice, config, &mut module, index));
    if config.functions > 1 {
        if dice.sometimes() {
            add_twin(dice, config, &mut module);
        }
        if dice.sometimes() {
            add_reference(dice, &mut module);
        }
    }
    if config.features.linkage.is_on() && dice.sometimes() {
        add_comdat(dice, &mut module);
    }
    if config.features.profile.is_on() && dice.coin() {
        metadata::add_profile(dice, &mut module);
    }
    config.target.apply(&mut module);
    // A mask has to be as wide as the layout's pointers.
    let masks_pointers = module.functions.iter().any(|it| it.name.as_str().starts_with("llvm.ptrmask"));
    if module.triple.is_none() && !masks_pointers && dice.coin() {
        module.layout = Some(dice.word(LAYOUTS).into());
    }
    module
}

/// A function that has its signature but does nothing yet.
fn stub(dice: &mut Dice, config: &Config, index: usize) -> Function {
    let palette = &config.palette;
    let result = if dice.mostly() { palette.any(dice) } else { Type::Void };
    let count = if result == Type::Void && dice.coin() { 0 } else { dice.within(PARAMETERS) };
    let params: Vec<Type> = (0..count).map(|_| if dice.chance(30) { Type::PTR } else { palette.any(dice) }).collect();
    let mut function = Function::declaration(Name::numbered("f", index), result, params);
    function.variadic = dice.rarely();
    redraw_attributes(dice, config.features, &mut function);
    // Nothing calls the last function, so it would be dropped if it weren't visible.
    let is_last = index + 1 == config.functions;
    if is_last {
        // Nothing is inferred about a function that the linker may replace, so it stays as it is while its callees change.
        let is_replaceable = config.functions > 1 && dice.chance(30);
        function.prefix = Vec::from_iter(is_replaceable.then(|| dice.word("weak|weak_odr").into()));
    } else if !is_last && function.prefix.is_empty() && dice.coin() {
        function.prefix.push("internal".into());
    }
    let instructions = vec![Instruction::new(Type::Void, Op::Unreachable, Vec::new())];
    function.blocks.push(Block { name: Name::new("entry"), instructions });
    function
}

fn define(dice: &mut Dice, config: &Config, module: &mut Module, index: usize) {
    let is_last = index + 1 == config.functions;
    let mut builder = Builder::at(dice, config, module, (index, 0, 0));
    builder.tail.clear();
    builder.is_sealed |= !is_last && builder.owner().params.is_empty();
    // A function of one expression has few effects, which leaves the most to infer about it.
    let is_expression = !is_last && builder.owner().result != Type::Void && builder.dice.coin();
    for _ in 0..if is_expression { 0 } else { builder.fuel } {
        if builder.fuel > 0 {
            builder.statement();
        }
    }
    for callee in (0..index).filter(|_| is_last) {
        let callee = builder.module.functions[callee].signature();
        let is_called =
            builder.blocks.iter().flat_map(|it| &it.instructions).any(|it| it.callee() == Some(&callee.name));
        if !is_called && !is_referenced(builder.module, &callee.name) {
            builder.call_to(callee, false, Vec::new());
        }
    }
    builder.fuel = builder.fuel.max(1);
    let result = builder.owner().result.clone();
    let returned = (result != Type::Void).then(|| match is_expression {
        true if builder.dice.chance(40) => builder.accessor(&result),
        true => builder.expression(&result).unwrap_or_else(|| builder.leaf(&result)),
        false => builder.value(&result),
    });
    builder.used.extend(returned.as_ref().and_then(|it| it.local_name().cloned()));
    builder.keep_unused_alive(0);
    builder.emit(Instruction::new(Type::Void, Op::Ret, Vec::from_iter(returned)));
    builder.finish();
}

/// Copies a function, for the passes that merge or outline. The copy may differ in one place.
fn add_twin(dice: &mut Dice, config: &Config, module: &mut Module) {
    let original = &module.functions[dice.below(config.functions)];
    let mut twin = Function { name: Name::new("twin"), ..original.clone() };
    let at = dice.below(2 * twin.instructions().count());
    if let Some(instruction) = twin.instructions_mut().nth(at) {
        super::decorate::vary_opcode(dice, instruction);
    }
    module.functions.push(twin);
}

fn add_comdat(dice: &mut Dice, module: &mut Module) {
    let is_emitted =
        |it: &&mut Function| !it.is_declaration() && !it.prefix.iter().any(|it| &**it == "available_externally");
    module.directives.push(format!("$group = comdat {}", dice.word("any|any|nodeduplicate|largest")).into());
    for function in module.functions.iter_mut().filter(is_emitted).filter(|_| dice.mostly()) {
        function.attributes.push("comdat($group)".into());
    }
}

fn add_reference(dice: &mut Dice, module: &mut Module) {
    let function = &module.functions[0];
    if function.prefix.iter().any(|it| &**it == "available_externally") {
        return;
    }
    let is_constructor = function.params.is_empty() && function.result == Type::Void;
    let text = if is_constructor { CONSTRUCTOR } else { REFERENCES[dice.below(REFERENCES.len())] };
    let text = choices::choose(dice, text).replace("@F", &format!("@{}", function.name));
    module.globals.extend(Fragment::of(&text).symbols.globals);
}
