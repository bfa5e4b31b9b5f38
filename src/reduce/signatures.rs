//! Removes parameters and return values, from functions and from their calls.

use optfuzz_reducer::Sites;
use rustc_hash::{FxHashMap, FxHashSet};

use super::mend::{self, StandIn};
use crate::ir::{Cfg, Function, Instruction, Module, Name, Op, Operand, Type};

/// Drops the parameters that a function doesn't use.
pub fn drop_parameters(module: &mut Module, sites: &mut Sites) {
    let mut kept = FxHashMap::<Name, Vec<bool>>::default();
    for function in module.functions.iter_mut().filter(|it| !it.name.is_intrinsic()) {
        let used = mend::used_names(function);
        let keep: Vec<bool> = function.params.iter().map(|it| used.contains(&it.name) || !sites.pick()).collect();
        if keep.contains(&false) {
            retain_where(&mut function.params, keep.iter().copied());
            kept.insert(function.name.clone(), keep);
        }
    }
    update_calls(module, &kept);
}

/// Drops arguments that no parameter stands for: those of indirect, variadic and mismatched calls.
pub fn drop_extra_arguments(module: &mut Module, sites: &mut Sites) {
    let params: FxHashMap<Name, usize> = module.functions.iter().map(|it| (it.name.clone(), it.params.len())).collect();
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
    retain_where(&mut instruction.operands, std::iter::once(true).chain(keep.iter().copied()));
}

/// Drops the `...` of a function whose calls pass nothing for it.
pub fn drop_ellipses(module: &mut Module, sites: &mut Sites) {
    let mut fixed = FxHashSet::default();
    for function in module.functions.iter_mut().filter(|it| it.variadic && !it.name.is_intrinsic() && sites.pick()) {
        function.variadic = false;
        fixed.insert(function.name.clone());
    }
    for instruction in module.functions.iter_mut().flat_map(Function::instructions_mut) {
        if instruction.callee().is_some_and(|callee| fixed.contains(callee))
            && let Op::Call(call) = &mut instruction.op
        {
            call.fixed_arguments.take_if(|count| *count == call.arguments.len());
        }
    }
}

/// Uses the first parameter of a type in place of later ones, and drops those.
pub fn merge_parameters(module: &mut Module, sites: &mut Sites) {
    let mut kept = FxHashMap::<Name, Vec<bool>>::default();
    for function in module.functions.iter_mut().filter(|it| !it.is_declaration()) {
        let (mut first, mut merged) = (FxHashMap::default(), FxHashMap::default());
        for param in &function.params {
            let twin = *first.entry(&param.ty).or_insert(param);
            if twin.name != param.name && sites.pick() {
                merged.insert(param.name.clone(), twin.operand());
            }
        }
        kept.insert(function.name.clone(), function.params.iter().map(|it| !merged.contains_key(&it.name)).collect());
        function.params.retain(|it| !merged.contains_key(&it.name));
        mend::forward_uses(function, merged);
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
            (instruction.name, instruction.ty) = (None, Type::Void);
            instruction.flags.clear();
            instruction.attachments.retain(|it| it.kind.as_str() == "dbg");
            if let Op::Call(call) = &mut instruction.op {
                call.prefix.retain(|it| it.ends_with("cc"));
            }
        }
    }
    mend::define_missing(module, StandIn::Argument);
}

/// Changes what a function returns. `value` gives the result, or none for zero, for the block with a given index.
fn set_result(function: &mut Function, ty: Type, value: impl Fn(usize) -> Option<Operand>) {
    // The result's attributes are mixed with these words, and may not fit the new type.
    function.prefix.retain(|it| it.ends_with("cc") || matches!(&**it, "internal" | "private" | "dso_local"));
    function.params.iter_mut().for_each(|param| param.attributes.retain(|it| &**it != "returned"));
    for (index, block) in function.blocks.iter_mut().enumerate() {
        if let Some(last) = block.instructions.last_mut().filter(|it| it.op == Op::Ret) {
            last.operands = value(index).map_or_else(|| mend::plain_return(&ty).operands, |value| vec![value]);
        }
    }
    function.result = ty;
}

/// Returns a value in place of the one instruction that uses it, which was only there to keep it alive.
pub fn return_operand(module: &mut Module, sites: &mut Sites) {
    for function in &mut module.functions {
        let is_argument = super::operands::is_argument_of(function);
        let mut picked = None;
        for (block, instructions) in function.blocks.iter().map(|it| &it.instructions).enumerate() {
            for (index, user) in instructions.iter().enumerate().filter(|(_, it)| !it.is_terminator()) {
                let results = user.operands.iter().filter(|it| it.ty.is_data() && it.local_name().is_some());
                let last = results.filter(|it| !is_argument(it) && sites.pick()).last();
                picked = last.map(|value| (block, index, value.clone())).or(picked);
            }
        }
        let Some((block, index, value)) = picked else { continue };
        let defines = |it: &Instruction| it.name.as_ref() == value.local_name();
        let home = function.blocks.iter().position(|it| it.instructions.iter().any(defines)).unwrap_or(block);
        let cfg = Cfg::new(function);
        function.blocks[block].instructions.remove(index);
        set_result(function, value.ty.clone(), |exit| cfg.dominates(home, exit).then(|| value.clone()));
    }
    mend::define_missing(module, StandIn::Argument);
}
