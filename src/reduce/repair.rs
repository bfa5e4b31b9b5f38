//! Makes a module valid again after an edit has deleted values or changed the CFG.

use rustc_hash::{FxHashMap, FxHashSet};

use crate::ir::{Cfg, FloatKind, Function, Instruction, Module, Name, Op, Operand, Param, Reference, Type, Value};

/// What the users of a deleted value get instead.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Replacement {
    Argument,
    Zero,
    One,
    Poison,
}

impl Replacement {
    /// The constant of this type. It is zero for `Argument`, and for a type that has no such constant.
    pub fn constant(self, ty: &Type) -> Operand {
        match (self, ty.scalar()) {
            (Replacement::One, Type::Int(_)) => Operand::int(ty, 1),
            (Replacement::One, Type::Float(FloatKind::Float | FloatKind::Double)) => {
                Operand::splat(ty, Value::Float("1.0".into()))
            }
            (Replacement::Poison, _) if ty.is_data() => Operand { ty: ty.clone(), value: Value::Poison },
            _ => Operand::zero(ty),
        }
    }
}

/// Hands out local names that a function doesn't use yet.
pub struct FreshNames {
    last_number: usize,
}

impl FreshNames {
    const STEM: &str = "new";

    pub fn new(function: &Function) -> FreshNames {
        let number_of = |name: &Name| name.as_str().strip_prefix(Self::STEM)?.parse::<u32>().ok();
        let highest = function.local_names().filter_map(number_of).max();
        FreshNames { last_number: highest.unwrap_or(0) as usize }
    }

    /// A use of a value that nothing defines, which [`replace_undefined_values`] then makes an argument.
    pub fn argument(&mut self, ty: &Type) -> Operand {
        self.last_number += 1;
        Operand::local(ty.clone(), Name::numbered(Self::STEM, self.last_number))
    }
}

/// Replaces every value that is used but not defined. Callers pass zero for a new argument, and a recursive call passes
/// the argument on.
pub fn replace_undefined_values(module: &mut Module, replacement: Replacement) {
    // For each function that has gained parameters: how many it had, and the new ones.
    let mut grown = FxHashMap::default();
    for function in &mut module.functions {
        let old_count = function.params.len();
        replace_undefined_values_in(function, replacement);
        if function.params.len() > old_count {
            grown.insert(function.name.clone(), (old_count, function.params[old_count..].to_vec()));
        }
    }
    if grown.is_empty() {
        return;
    }
    for function in &mut module.functions {
        let caller = function.name.clone();
        for instruction in function.instructions_mut() {
            let Some(callee) = instruction.callee() else { continue };
            let Some((old_count, added)) = grown.get(callee) else { continue };
            let arguments = if *callee == caller {
                added.iter().map(Param::operand).collect()
            } else {
                added.iter().map(|param| Operand::zero(&param.ty)).collect()
            };
            append_arguments(instruction, *old_count, arguments);
        }
    }
}

fn replace_undefined_values_in(function: &mut Function, replacement: Replacement) {
    let mut defined: FxHashSet<Name> = function.local_names().cloned().collect();
    let mut params = Vec::new();
    let mut constants = FxHashMap::default();
    let operands = || function.instructions().flat_map(|instruction| &instruction.operands);
    for operand in operands() {
        let Some(name) = operand.local_name().filter(|&name| !defined.contains(name)) else { continue };
        defined.insert(name.clone());
        if replacement == Replacement::Argument && operand.ty.is_data() {
            params.push(Param { ty: operand.ty.clone(), attributes: Vec::new(), name: name.clone() });
        } else {
            constants.insert(name.clone(), replacement.constant(&operand.ty));
        }
    }
    // A value that only debug info mentions is not worth an argument.
    for operand in operands().filter(|operand| operand.ty == Type::Metadata) {
        operand.visit_references(&mut |reference| match reference {
            Reference::Local(name) if !defined.contains(&name) => {
                constants.insert(name, Operand { ty: Type::Metadata, value: Value::Poison });
            }
            _ => {}
        });
    }
    function.params.extend(params);
    if !constants.is_empty() {
        function.replace_uses(|name| constants.get(name).cloned());
    }
}

/// Adds arguments after the first `fixed`. A call that already mismatched its callee is left so: the bug may need that.
fn append_arguments(instruction: &mut Instruction, fixed: usize, added: Vec<Operand>) {
    let Op::Call(call) = &mut instruction.op else { return };
    if call.fixed_arguments.unwrap_or(call.arguments.len()) == fixed {
        if let Some(count) = &mut call.fixed_arguments {
            *count += added.len();
        }
        call.arguments.splice(fixed..fixed, added.iter().map(|_| Vec::new()));
        instruction.operands.splice(1 + fixed..1 + fixed, added);
    }
}

/// Puts a fresh argument in place of each use that its definition does not dominate.
pub fn replace_undominated_uses(function: &mut Function, fresh: &mut FreshNames) {
    let cfg = Cfg::new(function);
    // The block that has a label, or that defines a value.
    let mut defining_blocks = FxHashMap::<Name, usize>::default();
    for (index, block) in function.blocks.iter().enumerate() {
        let results = block.instructions.iter().filter_map(|instruction| instruction.name.as_ref());
        defining_blocks.extend(results.chain([&block.name]).map(|name| (name.clone(), index)));
    }
    let defining_block = |operand: &Operand| defining_blocks.get(operand.local_name()?).copied();
    let mut arguments = FxHashMap::<Operand, Operand>::default();
    for (block_index, block) in function.blocks.iter_mut().enumerate() {
        for instruction in &mut block.instructions {
            let operands = &mut instruction.operands;
            for index in 0..operands.len() {
                let value = &operands[index];
                if value.ty == Type::Label {
                    continue;
                }
                // A phi uses a value at the end of the block that it comes from.
                let user =
                    if instruction.op == Op::Phi { defining_block(&operands[index + 1]) } else { Some(block_index) };
                if let (Some(definition), Some(user)) = (defining_block(value), user)
                    && !cfg.dominates(definition, user)
                {
                    operands[index] =
                        arguments.entry(value.clone()).or_insert_with(|| fresh.argument(&value.ty)).clone();
                }
            }
        }
    }
}

/// Replaces uses by the map's values, which may themselves be replaced. A cycle is left undefined.
pub fn forward_uses(function: &mut Function, mut replacements: FxHashMap<Name, Operand>) {
    if replacements.is_empty() {
        return;
    }
    // Pointer jumping: each round doubles the length of the chains that have been followed.
    for _ in 0..=replacements.len().ilog2() {
        let follow =
            |value: &Operand| value.local_name().and_then(|name| replacements.get(name)).unwrap_or(value).clone();
        replacements = replacements.iter().map(|(name, value)| (name.clone(), follow(value))).collect();
    }
    function.replace_uses(|name| replacements.get(name).cloned());
}

/// The local values and blocks that a function's instructions use.
pub fn used_names(function: &Function) -> FxHashSet<Name> {
    let mut used = FxHashSet::default();
    for operand in function.instructions().flat_map(|instruction| &instruction.operands) {
        operand.visit_references(&mut |reference| {
            if let Reference::Local(name) = reference {
                used.insert(name);
            }
        });
    }
    used
}

/// A test of whether an operand is one of this function's arguments. It doesn't borrow the function.
pub fn is_argument_of(function: &Function) -> impl Fn(&Operand) -> bool + use<> {
    let arguments: FxHashSet<Name> = function.params.iter().map(|param| param.name.clone()).collect();
    move |operand| operand.local_name().is_some_and(|name| arguments.contains(name))
}

/// Drops the metadata nodes, types and comdats that nothing refers to. Declarations stay: a pass may look for one.
pub fn drop_unused_metadata_and_types(module: &mut Module) {
    if !(module.metadata.is_empty() && module.types.is_empty() && module.directives.is_empty()) {
        module.retain_reachable(|_| true);
    }
}

/// `ret` of this type's zero, or `ret void`.
pub fn return_zero(result: &Type) -> Instruction {
    let operands = if *result == Type::Void { Vec::new() } else { vec![Operand::zero(result)] };
    Instruction::new(Type::Void, Op::Ret, operands)
}
