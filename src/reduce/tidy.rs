//! Lays a module out as a test would be written. The result depends on its structure alone, never on its old names.

use rustc_hash::FxHashMap;

use crate::ir::{Cfg, Function, Instruction, Module, Name, Op, Reference, Type};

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
    let names: FxHashMap<_, _> = module.functions.iter().map(|it| (it.name.clone(), local_names(it))).collect();
    module.rename(|_| None, |function, name| names.get(function)?.get(name).cloned());
}

fn local_names(function: &Function) -> FxHashMap<Name, Name> {
    let (cfg, mut names, mut renamed) = (Cfg::new(function), Names::default(), FxHashMap::default());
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
            renamed.extend(instruction.name.clone().map(|name| (name, names.next(value_stem(instruction)))));
        }
    }
    renamed
}

fn block_stem(function: &Function, cfg: &Cfg, block: usize) -> &'static str {
    let is_latch = |&from: &usize| cfg.is_reachable(from) && cfg.dominates(block, from);
    let roles = [
        (block == 0, "entry"),
        (!cfg.is_reachable(block), "dead"),
        (function.blocks[block].instructions.iter().any(Instruction::is_pad), "pad"),
        (cfg.predecessors[block].iter().any(is_latch), "loop"),
        (cfg.successors[block].is_empty(), "exit"),
        (cfg.successors[block].iter().any(|&to| cfg.dominates(to, block)), "latch"),
    ];
    roles.into_iter().find(|(applies, _)| *applies).map_or("bb", |(_, stem)| stem)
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

/// The old and the new name of each function and global. Some must keep theirs, such as `malloc`.
pub fn symbol_names(module: &Module) -> Vec<(Name, Name)> {
    let functions = module.functions.iter().map(|it| (&it.name, if it.is_declaration() { "ext" } else { "f" }));
    let symbols = functions.chain(module.globals.iter().map(|it| (&it.name, "g")));
    let mut names = Names::default();
    symbols.filter(|(name, _)| !name.is_intrinsic()).map(|(name, stem)| (name.clone(), names.next(stem))).collect()
}

pub fn rename_symbols(module: &mut Module, names: &[(Name, Name)]) {
    let names: FxHashMap<_, _> = names.iter().filter(|(old, new)| old != new).cloned().collect();
    module.rename(|name| names.get(name).cloned(), |_, _| None);
}

/// Numbers the metadata nodes from zero, without gaps.
pub fn number_metadata(module: &mut Module) {
    let nodes = module.metadata.iter().map(|it| &it.name).filter(|it| it.number().is_some());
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
    module.globals.iter_mut().flat_map(|it| &mut it.attachments).for_each(|it| it.node.rewrite(renumber));
    for function in &mut module.functions {
        function.attachments.iter_mut().for_each(|it| it.node.rewrite(renumber));
        for instruction in function.instructions_mut() {
            instruction.attachments.iter_mut().for_each(|it| it.node.rewrite(renumber));
            for operand in &mut instruction.operands {
                if let crate::ir::Value::Text(text) = &mut operand.value {
                    text.rewrite(renumber);
                }
            }
        }
    }
}
