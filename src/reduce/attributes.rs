//! Removes attributes, linkage, flags, alignment, atomic orderings and operand bundles.

use itertools::Itertools;
use optfuzz_reducer::Sites;
use rustc_hash::FxHashSet;

use crate::ir::{CallKind, Function, Instruction, Module, Op, Text};

/// Words without which the IR around them would not parse.
fn is_syntax(word: &Text) -> bool {
    matches!(word.keyword(), "external" | "extern_weak" | "atomic" | "elementtype")
}

fn drop_words(words: &mut Vec<Text>, sites: &mut Sites) {
    words.retain(|word| is_syntax(word) || !sites.pick());
}

pub fn drop_attributes(module: &mut Module, sites: &mut Sites) {
    for global in &mut module.globals {
        drop_words(&mut global.prefix, sites);
        drop_words(&mut global.properties, sites);
        drop_words(&mut global.attributes, sites);
    }
    for function in &mut module.functions {
        let has_pads = function.instructions().any(Instruction::is_pad);
        function.attributes.retain(|attribute| (has_pads && attribute.keyword() == "personality") || !sites.pick());
        function.prefix.retain(|_| !sites.pick());
        for param in &mut function.params {
            drop_words(&mut param.attributes, sites);
        }
        for instruction in function.instructions_mut() {
            drop_from_instruction(instruction, sites);
        }
    }
}

/// Drops an attribute from all functions and calls at once, since some passes need them to agree on it.
pub fn drop_everywhere(module: &mut Module, sites: &mut Sites) {
    let mut keywords = Vec::new();
    for_each_list(module, |list| keywords.extend(list.iter().map(|attribute| attribute.keyword().to_owned())));
    let picked: FxHashSet<String> = keywords.into_iter().duplicates().filter(|_| sites.pick()).collect();
    for_each_list(module, |list| list.retain(|attribute| !picked.contains(attribute.keyword())));
}

/// Visits the attributes of each function, parameter, call and argument. A calling convention counts as one.
fn for_each_list(module: &mut Module, mut visit: impl FnMut(&mut Vec<Text>)) {
    for function in &mut module.functions {
        visit(&mut function.prefix);
        visit(&mut function.attributes);
        for param in &mut function.params {
            visit(&mut param.attributes);
        }
        for instruction in function.instructions_mut() {
            let Op::Call(call) = &mut instruction.op else { continue };
            visit(&mut call.prefix);
            visit(&mut call.attributes);
            for attributes in &mut call.arguments {
                visit(attributes);
            }
        }
    }
}

pub fn drop_bundle_operands(module: &mut Module, sites: &mut Sites) {
    for instruction in module.functions.iter_mut().flat_map(Function::instructions_mut) {
        let Op::Call(call) = &mut instruction.op else { continue };
        let mut rest = instruction.operands.split_off(1 + call.arguments.len()).into_iter();
        for (_, count) in &mut call.bundles {
            let kept = rest.by_ref().take(*count).filter(|_| !sites.pick()).collect_vec();
            *count = kept.len();
            instruction.operands.extend(kept);
        }
        instruction.operands.extend(rest);
    }
}

fn drop_from_instruction(instruction: &mut Instruction, sites: &mut Sites) {
    drop_words(&mut instruction.flags, sites);
    match &mut instruction.op {
        Op::Load { ordering } | Op::Store { ordering } if !ordering.is_empty() => {
            if !sites.pick() {
                // An atomic access has to state its alignment.
                return;
            }
            *ordering = Text::default();
            instruction.flags.retain(|flag| flag.as_str() != "atomic");
        }
        Op::Fence { ordering } | Op::CmpXchg { ordering } | Op::AtomicRmw { ordering, .. } => {
            if let Some((_syncscope, rest)) = ordering.rsplit_once(')')
                && sites.pick()
            {
                *ordering = rest.trim().into();
            }
        }
        Op::Call(call) => {
            for attributes in &mut call.arguments {
                drop_words(attributes, sites);
            }
            drop_words(&mut call.prefix, sites);
            drop_words(&mut call.attributes, sites);
            if matches!(call.kind, CallKind::Tail | CallKind::MustTail | CallKind::NoTail) && sites.pick() {
                call.kind = CallKind::Call;
            }
            // The bundles' operands follow the callee and the arguments.
            let mut start = 1 + call.arguments.len();
            call.bundles.retain(|&(_, count)| {
                let is_dropped = sites.pick();
                if is_dropped {
                    instruction.operands.drain(start..start + count);
                } else {
                    start += count;
                }
                !is_dropped
            });
        }
        _ => {}
    }
    if instruction.align.is_some() && sites.pick() {
        instruction.align = None;
    }
}

/// Drops the entries of a list such as `+avx,+sse4.2`.
pub fn drop_from_list(list: &str, separator: &str, sites: &mut Sites) -> String {
    list.split(separator).filter(|_| !sites.pick()).join(separator)
}

pub fn drop_target_features(module: &mut Module, sites: &mut Sites) {
    const KEY: &str = "\"target-features\"=\"";
    for attribute in module.functions.iter_mut().flat_map(|function| &mut function.attributes) {
        if let Some(features) = attribute.strip_prefix(KEY).and_then(|rest| rest.strip_suffix('"')) {
            *attribute = format!("{KEY}{}\"", drop_from_list(features, ",", sites)).into();
        }
    }
}
