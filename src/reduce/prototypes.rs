//! Removes parameters and return values, from functions and from their calls.

use optfuzz_reducer::Sites;
use rustc_hash::{FxHashMap, FxHashSet};

use super::repair::{self, Replacement};
use crate::ir::{Cfg, Function, Instruction, Module, Name, Op, Operand, Type};

/// Drops the parameters that a function doesn't use.
pub fn drop_parameters(module: &mut Module, sites: &mut Sites) {
    let mut kept = FxHashMap::<Name, Vec<bool>>::default();
    for function in module.functions.iter_mut().filter(|function| !function.name.is_intrinsic()) {
        let used = names_that_matter(function);
        let keep: Vec<bool> = function.params.iter().map(|param| used.contains(&param.name) || !sites.pick()).collect();
        if keep.contains(&false) {
            retain_where(&mut function.params, keep.iter().copied());
            kept.insert(function.name.clone(), keep);
        }
    }
    update_calls(module, &kept);
}

/// The names that a function uses, other than to pass a parameter on to itself.
fn names_that_matter(function: &Function) -> FxHashSet<Name> {
    let is_recursive = |instruction: &Instruction| instruction.callee() == Some(&function.name);
    if !function.instructions().any(is_recursive) {
        return repair::used_names(function);
    }
    let mut copy = function.clone();
    for call in copy.instructions_mut().filter(|instruction| is_recursive(instruction)) {
        for (argument, param) in call.operands[1..].iter_mut().zip(&function.params) {
            if *argument == param.operand() {
                *argument = Operand::zero(&param.ty);
            }
        }
    }
    repair::used_names(&copy)
}

/// Drops arguments that no parameter stands for: those of indirect, variadic and mismatched calls.
pub fn drop_extra_arguments(module: &mut Module, sites: &mut Sites) {
    let params: FxHashMap<Name, usize> =
        module.functions.iter().map(|function| (function.name.clone(), function.params.len())).collect();
    for instruction in module.functions.iter_mut().flat_map(Function::instructions_mut) {
        let Some(call) = instruction.call() else { continue };
        let declared = instruction.callee().and_then(|callee| params.get(callee)).copied().unwrap_or(0);
        let keep: Vec<bool> = (0..call.arguments.len()).map(|index| index < declared || !sites.pick()).collect();
        retain_arguments(instruction, &keep);
    }
}

/// `kept` tells, for each callee, which of its parameters stay.
fn update_calls(module: &mut Module, kept: &FxHashMap<Name, Vec<bool>>) {
    for instruction in module.functions.iter_mut().flat_map(Function::instructions_mut) {
        if let Some(keep) = instruction.callee().and_then(|callee| kept.get(callee)) {
            retain_arguments(instruction, keep);
        }
    }
}

/// Items past the end of `keep` stay.
fn retain_where<T>(items: &mut Vec<T>, mut keep: impl Iterator<Item = bool>) {
    items.retain(|_| keep.next().unwrap_or(true));
}

fn retain_arguments(instruction: &mut Instruction, keep: &[bool]) {
    let Op::Call(call) = &mut instruction.op else { return };
    let keep = &keep[..keep.len().min(call.arguments.len())];
    if let Some(fixed) = &mut call.fixed_arguments {
        *fixed -= keep.iter().take(*fixed).filter(|&&kept| !kept).count();
    }
    retain_where(&mut call.arguments, keep.iter().copied());
    // The first operand is the callee.
    retain_where(&mut instruction.operands, std::iter::once(true).chain(keep.iter().copied()));
}

/// Drops the `...` of a function whose calls pass nothing for it.
pub fn drop_ellipses(module: &mut Module, sites: &mut Sites) {
    let mut fixed = FxHashSet::default();
    for function in &mut module.functions {
        if function.variadic && !function.name.is_intrinsic() && sites.pick() {
            function.variadic = false;
            fixed.insert(function.name.clone());
        }
    }
    for instruction in module.functions.iter_mut().flat_map(Function::instructions_mut) {
        if instruction.callee().is_some_and(|callee| fixed.contains(callee))
            && let Op::Call(call) = &mut instruction.op
            && call.fixed_arguments == Some(call.arguments.len())
        {
            call.fixed_arguments = None;
        }
    }
}

/// Uses the first parameter of a type in place of later ones, and drops those.
pub fn merge_parameters(module: &mut Module, sites: &mut Sites) {
    let mut kept = FxHashMap::<Name, Vec<bool>>::default();
    for function in module.functions.iter_mut().filter(|function| !function.is_declaration()) {
        let mut first_of_type = FxHashMap::default();
        let mut merged = FxHashMap::default();
        for param in &function.params {
            let first = *first_of_type.entry(&param.ty).or_insert(param);
            if first.name != param.name && sites.pick() {
                merged.insert(param.name.clone(), first.operand());
            }
        }
        kept.insert(
            function.name.clone(),
            function.params.iter().map(|param| !merged.contains_key(&param.name)).collect(),
        );
        function.params.retain(|param| !merged.contains_key(&param.name));
        repair::forward_uses(function, merged);
    }
    update_calls(module, &kept);
}

pub fn return_void(module: &mut Module, sites: &mut Sites) {
    let mut changed = FxHashSet::default();
    for function in &mut module.functions {
        if function.result != Type::Void && !function.name.is_intrinsic() && sites.pick() {
            set_result(function, Type::Void, |_| None);
            changed.insert(function.name.clone());
        }
    }
    for instruction in module.functions.iter_mut().flat_map(Function::instructions_mut) {
        if instruction.callee().is_some_and(|callee| changed.contains(callee)) {
            instruction.name = None;
            instruction.ty = Type::Void;
            instruction.flags.clear();
            instruction.attachments.retain(|attachment| attachment.kind.as_str() == "dbg");
            if let Op::Call(call) = &mut instruction.op {
                call.prefix.retain(|word| is_calling_convention(word));
            }
        }
    }
    repair::replace_undefined_values(module, Replacement::Argument);
}

/// Such as `fastcc`.
fn is_calling_convention(word: &str) -> bool {
    word.ends_with("cc")
}

/// Changes a function's return type. `value` gives what the block with a given index returns, or `None` for zero.
fn set_result(function: &mut Function, ty: Type, value: impl Fn(usize) -> Option<Operand>) {
    // The prefix also holds the return attributes, which may not fit the new type.
    function
        .prefix
        .retain(|word| is_calling_convention(word) || matches!(word.as_str(), "internal" | "private" | "dso_local"));
    for param in &mut function.params {
        param.attributes.retain(|attribute| attribute.as_str() != "returned");
    }
    for (index, block) in function.blocks.iter_mut().enumerate() {
        if let Some(last) = block.instructions.last_mut()
            && last.op == Op::Ret
        {
            last.operands = match value(index) {
                Some(value) => vec![value],
                None => repair::return_zero(&ty).operands,
            };
        }
    }
    function.result = ty;
}

/// Deletes an instruction and returns one of its operands instead, for a user that only keeps that value alive.
pub fn return_operand(module: &mut Module, sites: &mut Sites) {
    for function in &mut module.functions {
        let Some(Use { block, instruction, value }) = last_picked_use(function, sites) else { continue };
        let defines_value = |instruction: &Instruction| instruction.name.as_ref() == value.local_name();
        let definition = function.blocks.iter().position(|block| block.instructions.iter().any(defines_value));
        let definition = definition.unwrap_or(block);
        let cfg = Cfg::new(function);
        function.blocks[block].instructions.remove(instruction);
        set_result(function, value.ty.clone(), |exit| cfg.dominates(definition, exit).then(|| value.clone()));
    }
    repair::replace_undefined_values(module, Replacement::Argument);
}

/// An operand, and the indices of its user.
struct Use {
    block: usize,
    instruction: usize,
    value: Operand,
}

/// The sites are the uses of instructions' results, except those in terminators.
fn last_picked_use(function: &Function, sites: &mut Sites) -> Option<Use> {
    let is_argument = repair::is_argument_of(function);
    let mut picked = None;
    for (block_index, block) in function.blocks.iter().enumerate() {
        for (index, user) in block.instructions.iter().enumerate() {
            if user.is_terminator() {
                continue;
            }
            for operand in &user.operands {
                let is_result = operand.ty.is_data() && operand.local_name().is_some() && !is_argument(operand);
                if is_result && sites.pick() {
                    picked = Some(Use { block: block_index, instruction: index, value: operand.clone() });
                }
            }
        }
    }
    picked
}
