//! Gives a module the names and the block order of a hand-written test.
//!
//! The result depends only on the module's structure, never on its old names.

use rustc_hash::FxHashMap;

use crate::ir::{Attachment, Cfg, Function, Instruction, Module, Name, Op, Reference, Type, Value};

/// Hands out `stem`, `stem2`, `stem3` and so on.
#[derive(Default)]
struct Names(FxHashMap<String, usize>);

impl Names {
    fn next(&mut self, stem: &str) -> Name {
        let count = self.0.entry(stem.into()).or_default();
        *count += 1;
        if *count == 1 { Name::new(stem) } else { Name::numbered(stem, *count) }
    }
}

/// Puts the blocks in reverse post-order, with any unreachable ones last.
pub fn order_blocks(module: &mut Module) {
    for function in &mut module.functions {
        let order = Cfg::new(function).order;
        let mut blocks: Vec<_> = function.blocks.drain(..).map(Some).collect();
        function.blocks.extend(order.into_iter().filter_map(|index| blocks[index].take()));
        function.blocks.extend(blocks.into_iter().flatten());
    }
}

pub fn name_locals(module: &mut Module) {
    let names: FxHashMap<_, _> =
        module.functions.iter().map(|function| (function.name.clone(), local_names(function))).collect();
    module.rename(|_| None, |function, name| names.get(function)?.get(name).cloned());
}

/// The new name of each argument, block and instruction.
fn local_names(function: &Function) -> FxHashMap<Name, Name> {
    let cfg = Cfg::new(function);
    let mut names = Names::default();
    let mut renamed = FxHashMap::default();
    for param in &function.params {
        let stem = match &param.ty {
            Type::Int(1) => "c",
            Type::Ptr(_) => "p",
            Type::Vector { .. } => "v",
            _ => "x",
        };
        renamed.insert(param.name.clone(), names.next(stem));
    }
    for (index, block) in function.blocks.iter().enumerate() {
        renamed.insert(block.name.clone(), names.next(block_stem(function, &cfg, index)));
        for instruction in &block.instructions {
            if let Some(name) = &instruction.name {
                renamed.insert(name.clone(), names.next(value_stem(instruction)));
            }
        }
    }
    renamed
}

fn block_stem(function: &Function, cfg: &Cfg, block: usize) -> &'static str {
    let is_latch = |&from: &usize| cfg.is_reachable(from) && cfg.dominates(block, from);
    if block == 0 {
        "entry"
    } else if !cfg.is_reachable(block) {
        "dead"
    } else if function.blocks[block].instructions.iter().any(Instruction::is_pad) {
        "pad"
    } else if cfg.predecessors[block].iter().any(is_latch) {
        "loop"
    } else if cfg.successors[block].is_empty() {
        "exit"
    } else if cfg.successors[block].iter().any(|&to| cfg.dominates(to, block)) {
        "latch"
    } else {
        "bb"
    }
}

fn value_stem(instruction: &Instruction) -> &str {
    match instruction.op {
        Op::Call(_) => "call",
        Op::GetElementPtr { .. } => "gep",
        Op::ICmp { .. } | Op::FCmp { .. } => "cmp",
        Op::Select => "sel",
        Op::ExtractElement | Op::ExtractValue { .. } => "ext",
        Op::InsertElement | Op::InsertValue { .. } => "ins",
        Op::ShuffleVector => "shuf",
        _ => instruction.opcode(),
    }
}

/// The old and the new name of each function and global, except for intrinsics.
pub fn symbol_names(module: &Module) -> Vec<(Name, Name)> {
    let mut names = Names::default();
    let mut renamed = Vec::new();
    for function in module.functions.iter().filter(|function| !function.name.is_intrinsic()) {
        let stem = if function.is_declaration() { "ext" } else { "f" };
        renamed.push((function.name.clone(), names.next(stem)));
    }
    for global in module.globals.iter().filter(|global| !global.name.is_intrinsic()) {
        renamed.push((global.name.clone(), names.next("g")));
    }
    renamed
}

pub fn rename_symbols(module: &mut Module, names: &[(Name, Name)]) {
    let names: FxHashMap<_, _> = names.iter().filter(|(old, new)| old != new).cloned().collect();
    module.rename(|name| names.get(name).cloned(), |_, _| None);
}

/// Numbers the metadata nodes from zero, without gaps.
pub fn number_metadata(module: &mut Module) {
    let nodes = module.metadata.iter().map(|metadata| &metadata.name).filter(|name| name.number().is_some());
    let numbers: FxHashMap<Name, usize> = nodes.cloned().zip(0..).collect();
    let renumber = |reference: &Reference| match reference {
        Reference::Metadata(name) => Some(format!("!{}", numbers.get(name)?)),
        _ => None,
    };
    for metadata in &mut module.metadata {
        metadata.node.rewrite(renumber);
        if let Some(&number) = numbers.get(&metadata.name) {
            metadata.name = Name::numbered("", number);
        }
    }
    let renumber_attachments = |attachments: &mut [Attachment]| {
        for attachment in attachments {
            attachment.node.rewrite(renumber);
        }
    };
    for global in &mut module.globals {
        renumber_attachments(&mut global.attachments);
    }
    for function in &mut module.functions {
        renumber_attachments(&mut function.attachments);
        for instruction in function.instructions_mut() {
            renumber_attachments(&mut instruction.attachments);
            for operand in &mut instruction.operands {
                if let Value::Text(text) = &mut operand.value {
                    text.rewrite(renumber);
                }
            }
        }
    }
}
