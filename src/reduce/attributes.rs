//! Removes attributes, linkage, flags, alignment, atomic orderings and operand bundles.

use itertools::Itertools;
use optfuzz_reducer::Sites;

use crate::ir::{CallKind, Function, Instruction, Module, Op, Text};

/// Words without which the IR around them would not parse.
fn is_syntax(word: &Text) -> bool {
    matches!(word.keyword(), "external" | "extern_weak" | "atomic" | "elementtype")
}

fn thin(words: &mut Vec<Text>, sites: &mut Sites) {
    words.retain(|it| is_syntax(it) || !sites.pick());
}

pub fn drop_attributes(module: &mut Module, sites: &mut Sites) {
    for global in &mut module.globals {
        [&mut global.prefix, &mut global.properties, &mut global.attributes].into_iter().for_each(|it| thin(it, sites));
    }
    for function in &mut module.functions {
        let has_pads = function.instructions().any(Instruction::is_pad);
        function.attributes.retain(|it| (has_pads && it.keyword() == "personality") || !sites.pick());
        thin(&mut function.prefix, sites);
        function.params.iter_mut().for_each(|it| thin(&mut it.attributes, sites));
        function.instructions_mut().for_each(|it| thin_instruction(it, sites));
    }
}

fn thin_instruction(instruction: &mut Instruction, sites: &mut Sites) {
    thin(&mut instruction.flags, sites);
    match &mut instruction.op {
        Op::Load { ordering } | Op::Store { ordering } if !ordering.is_empty() => {
            if !sites.pick() {
                // An atomic access has to state its alignment.
                return;
            }
            *ordering = Text::default();
            instruction.flags.retain(|it| &**it != "atomic");
        }
        Op::Fence { ordering } | Op::CmpXchg { ordering } | Op::AtomicRmw { ordering, .. } => {
            if let Some((_scope, rest)) = ordering.rsplit_once(')').filter(|_| sites.pick()) {
                *ordering = rest.trim().into();
            }
        }
        Op::Call(call) => {
            call.arguments.iter_mut().chain([&mut call.prefix, &mut call.attributes]).for_each(|it| thin(it, sites));
            if matches!(call.kind, CallKind::Tail | CallKind::MustTail | CallKind::NoTail) && sites.pick() {
                call.kind = CallKind::Call;
            }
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
    instruction.align.take_if(|_| sites.pick());
}

/// Drops the entries of a list such as `+avx,+sse4.2`.
pub fn thin_list(list: &str, separator: &str, sites: &mut Sites) -> String {
    list.split(separator).filter(|_| !sites.pick()).join(separator)
}

pub fn drop_target_features(module: &mut Module, sites: &mut Sites) {
    const KEY: &str = "\"target-features\"=\"";
    for attribute in module.functions.iter_mut().flat_map(|it: &mut Function| &mut it.attributes) {
        if let Some(features) = attribute.strip_prefix(KEY).and_then(|rest| rest.strip_suffix('"')) {
            *attribute = format!("{KEY}{}\"", thin_list(features, ",", sites)).into();
        }
    }
}
