//! Removes edges and blocks. The blocks that an edit makes unreachable are deleted with it.

use itertools::Itertools;
use optfuzz_reducer::Sites;
use rustc_hash::{FxHashMap, FxHashSet};

use super::pads;
use super::repair::{self, FreshNames, Replacement};
use crate::ir::{Block, CallKind, Cfg, Function, Instruction, Module, Name, Op, Operand, Type, Value};

/// Trying every pair of blocks is quadratic, so it waits until a function has no more than this many.
const MAX_BLOCKS_FOR_PAIRS: usize = 12;

/// Applies an edit to each definition. If the edit returns true, this deletes the blocks that it made unreachable and
/// repairs the pads and the phis.
pub fn edit_cfg(module: &mut Module, mut edit: impl FnMut(&mut Function) -> bool) {
    for function in module.functions.iter_mut().filter(|function| !function.is_declaration()) {
        let cfg = Cfg::new(function);
        let mut unreachable = FxHashSet::default();
        for (index, block) in function.blocks.iter().enumerate() {
            if !cfg.is_reachable(index) {
                unreachable.insert(block.name.clone());
            }
        }
        if edit(function) {
            pads::drop_misplaced(function);
            drop_newly_unreachable(function, &unreachable);
            function.repair_phis(Operand::zero);
            for block in &mut function.blocks {
                block.instructions.retain(|instruction| instruction.op != Op::Phi || !instruction.operands.is_empty());
            }
        }
    }
    repair::replace_undefined_values(module, Replacement::Argument);
}

/// Keeps the blocks that can be reached from the entry, or from a block that was `unreachable` before the edit.
fn drop_newly_unreachable(function: &mut Function, unreachable: &FxHashSet<Name>) {
    let successors = Cfg::new(function).successors;
    let mut live = vec![false; successors.len()];
    let is_root = |&index: &usize| index == 0 || unreachable.contains(&function.blocks[index].name);
    let mut pending: Vec<usize> = (0..live.len()).filter(is_root).collect();
    while let Some(block) = pending.pop() {
        if !live[block] {
            live[block] = true;
            pending.extend(&successors[block]);
        }
    }
    let mut live = live.into_iter();
    function.blocks.retain(|_| live.next() == Some(true));
}

/// `replacement` gets a terminator and the function's return type. Each terminator for which it returns one is a site.
fn replace_terminators(
    module: &mut Module,
    sites: &mut Sites,
    replacement: impl Fn(&Instruction, &Type) -> Option<Instruction>,
) {
    edit_cfg(module, |function| {
        let mut changed = false;
        for last in function.blocks.iter_mut().filter_map(|block| block.instructions.last_mut()) {
            if let Some(new) = replacement(last, &function.result)
                && sites.pick()
            {
                *last = new;
                changed = true;
            }
        }
        changed
    });
}

/// Makes branches jump to their `N`th successor.
pub fn keep_successor<const N: usize>(module: &mut Module, sites: &mut Sites) {
    replace_terminators(module, sites, |last, _| {
        let is_jump = last.op == Op::Br && last.operands.len() == 1;
        if is_jump {
            return None;
        }
        let successor = last.successors().nth(N)?;
        Some(Instruction::jump(successor.clone()))
    });
}

pub fn return_early(module: &mut Module, sites: &mut Sites) {
    replace_terminators(module, sites, |last, result| (last.op != Op::Ret).then(|| repair::return_zero(result)));
}

pub fn end_in_unreachable(module: &mut Module, sites: &mut Sites) {
    replace_terminators(module, sites, |last, _| {
        let is_branch = last.successors().next().is_some();
        is_branch.then(|| Instruction::new(Type::Void, Op::Unreachable, Vec::new()))
    });
}

pub fn drop_unreachable(module: &mut Module, sites: &mut Sites) {
    edit_cfg(module, |function| {
        let cfg = Cfg::new(function);
        let mut dropped = FxHashSet::default();
        for (index, block) in function.blocks.iter().enumerate() {
            if !cfg.is_reachable(index) && sites.pick() {
                dropped.insert(block.name.clone());
            }
        }
        function.blocks.retain(|block| !dropped.contains(&block.name));
        for block in &mut function.blocks {
            if block.successors().any(|successor| dropped.contains(successor)) {
                let terminator = match block.successors().find(|successor| !dropped.contains(*successor)) {
                    Some(remaining) => Instruction::jump(remaining.clone()),
                    None => repair::return_zero(&function.result),
                };
                block.instructions.pop();
                block.instructions.push(terminator);
            }
        }
        !dropped.is_empty()
    });
}

/// Where the entry has no successors, replaces its terminator by the instructions of an unreachable block.
pub fn append_unreachable_to_entry(module: &mut Module, sites: &mut Sites) {
    edit_cfg(module, |function| {
        let targets: FxHashSet<&Name> = function.blocks.iter().flat_map(Block::successors).collect();
        if function.blocks[0].successors().next().is_some() {
            return false;
        }
        let mut first_picked = None;
        for (index, block) in function.blocks.iter().enumerate().skip(1) {
            if !targets.contains(&block.name) && sites.pick() {
                first_picked.get_or_insert(index);
            }
        }
        let Some(index) = first_picked else { return false };
        let mut block = function.blocks.remove(index);
        let entry = &mut function.blocks[0];
        entry.instructions.pop();
        entry.instructions.append(&mut block.instructions);
        // The phis of its successors refer to the block by name.
        entry.name = block.name;
        true
    });
}

/// Drops the cases of a `switch` and the destinations of an `indirectbr`.
pub fn drop_cases(module: &mut Module, sites: &mut Sites) {
    edit_cfg(module, |function| {
        let mut changed = false;
        for instruction in function.instructions_mut() {
            // This is the number of operands both of each case, and of what comes before the cases.
            let width = match instruction.op {
                Op::Switch => 2,
                Op::IndirectBr => 1,
                _ => continue,
            };
            let cases = instruction.operands.split_off(width);
            instruction.operands.extend(cases.chunks(width).filter(|_| !sites.pick()).flatten().cloned());
            changed |= instruction.operands.len() < width + cases.len();
        }
        changed
    });
}

/// Turns an `invoke` or `callbr` into a `call`, and a `switch` or `indirectbr` with two successors into a `br`.
pub fn simplify_terminators(module: &mut Module, sites: &mut Sites) {
    edit_cfg(module, |function| {
        let mut fresh = FreshNames::new(function);
        let mut changed = false;
        for block in &mut function.blocks {
            let targets: Vec<Name> = block.successors().cloned().collect();
            let Some(last) = block.instructions.last_mut() else { continue };
            match (&mut last.op, targets.as_slice()) {
                (Op::Call(call), [normal, ..]) if sites.pick() => {
                    call.kind = CallKind::Call;
                    last.operands.truncate(last.operands.len() - targets.len());
                    block.instructions.push(Instruction::jump(normal.clone()));
                }
                (Op::Switch | Op::IndirectBr, [default, case]) if sites.pick() => {
                    let condition = fresh.argument(&Type::I1);
                    let operands = vec![condition, Operand::label(case.clone()), Operand::label(default.clone())];
                    *last = Instruction::new(Type::Void, Op::Br, operands);
                }
                _ => continue,
            }
            changed = true;
        }
        changed
    });
}

/// Sends the edges into a block straight on to its `N`th successor.
pub fn bypass<const N: usize>(module: &mut Module, sites: &mut Sites) {
    edit_cfg(module, |function| {
        let mut redirections = Vec::new();
        for block in &function.blocks[1..] {
            if let Some(successor) = block.successors().nth(N)
                && *successor != block.name
                && sites.pick()
            {
                redirections.push((block.name.clone(), successor.clone()));
            }
        }
        redirect(function, &redirections)
    });
}

/// Sends the edges into a block to any other block, which joins exits and closes loops.
pub fn redirect_to_any_block(module: &mut Module, sites: &mut Sites) {
    edit_cfg(module, |function| {
        if function.blocks.len() > MAX_BLOCKS_FOR_PAIRS {
            return false;
        }
        let mut redirections = Vec::new();
        for from in &function.blocks[1..] {
            for to in &function.blocks[1..] {
                if from.name != to.name && sites.pick() {
                    redirections.push((from.name.clone(), to.name.clone()));
                }
            }
        }
        redirect(function, &redirections)
    });
}

/// The last edge of a chain of redirections: the block that is skipped last, and where it leads.
type LastEdge<'a> = (&'a Name, &'a Name);

/// Follows the redirections from each block that has one. A cyclic chain ends where it closes.
fn last_edges(redirections: &[(Name, Name)]) -> FxHashMap<&Name, LastEdge<'_>> {
    let next: FxHashMap<&Name, &Name> = redirections.iter().map(|(from, to)| (from, to)).collect();
    let mut last_edges = FxHashMap::<&Name, LastEdge>::default();
    let mut seen = FxHashSet::default();
    for (start, _) in redirections {
        let mut chain = Vec::new();
        let mut block = start;
        while let Some(&target) = next.get(block)
            && seen.insert(block)
        {
            chain.push(block);
            block = target;
        }
        if let Some(&skipped) = chain.last() {
            let last_edge = last_edges.get(block).copied().unwrap_or((skipped, block));
            last_edges.extend(chain.into_iter().map(|block| (block, last_edge)));
        }
    }
    last_edges
}

/// Sends the edges into the first block of each pair to the second. Returns whether there was any pair.
fn redirect(function: &mut Function, redirections: &[(Name, Name)]) -> bool {
    if redirections.is_empty() {
        return false;
    }
    let last_edges = last_edges(redirections);
    // For each target, where its new edges come from, and which block they skip last.
    let mut new_edges = FxHashMap::<&Name, Vec<(Name, &Name)>>::default();
    for block in function.blocks.iter_mut().filter(|block| !last_edges.contains_key(&block.name)) {
        let Some(terminator) = block.instructions.last_mut() else { continue };
        for edge in terminator.operands.iter_mut().filter(|operand| operand.ty == Type::Label) {
            if let Some(&(skipped, target)) = edge.local_name().and_then(|name| last_edges.get(name)) {
                new_edges.entry(target).or_default().push((block.name.clone(), skipped));
                edge.value = Value::Local(target.clone());
            }
        }
    }

    let phis = PhiIndex::new(function);
    for block in &mut function.blocks {
        let Some(new_edges) = new_edges.get(&block.name) else { continue };
        for phi in block.phis_mut() {
            for (source, skipped) in new_edges {
                if let Some(value) = phi.name.as_ref().and_then(|name| phis.incoming_through(name, skipped, source)) {
                    phi.operands.extend([value.clone(), Operand::label(source.clone())]);
                }
            }
        }
    }
    true
}

/// For each phi, its block and the value that comes from each predecessor.
struct PhiIndex(FxHashMap<Name, (Name, FxHashMap<Name, Operand>)>);

impl PhiIndex {
    fn new(function: &Function) -> PhiIndex {
        let mut phis = FxHashMap::default();
        for block in &function.blocks {
            for phi in block.instructions.iter().take_while(|instruction| instruction.op == Op::Phi) {
                let Some(name) = &phi.name else { continue };
                let mut incoming = FxHashMap::default();
                for (value, label) in phi.operands.iter().tuples() {
                    if let Some(predecessor) = label.local_name() {
                        incoming.insert(predecessor.clone(), value.clone());
                    }
                }
                phis.insert(name.clone(), (block.name.clone(), incoming));
            }
        }
        PhiIndex(phis)
    }

    /// The value that a phi takes when control comes from `source` by way of `skipped`.
    fn incoming_through(&self, phi: &Name, skipped: &Name, source: &Name) -> Option<&Operand> {
        let (_, incoming) = self.0.get(phi)?;
        let value = incoming.get(skipped)?;
        match value.local_name().and_then(|name| self.0.get(name)) {
            Some((block, incoming)) if block == skipped => incoming.get(source).or(Some(value)),
            _ => Some(value),
        }
    }
}

/// Appends a block to its only predecessor, in place of that one's terminator.
pub fn merge(module: &mut Module, sites: &mut Sites) {
    edit_cfg(module, |function| {
        let cfg = Cfg::new(function);
        // For each block, the block that now holds its instructions.
        let mut merged_into: Vec<usize> = (0..function.blocks.len()).collect();
        let mut replacements = FxHashMap::default();
        for &index in &cfg.order {
            let [predecessor] = cfg.predecessors[index][..] else { continue };
            if cfg.successors[predecessor].len() > 1 || !sites.pick() {
                continue;
            }
            merged_into[index] = merged_into[predecessor];
            let moved = std::mem::take(&mut function.blocks[index].instructions);
            let (phis, rest): (Vec<_>, Vec<_>) = moved.into_iter().partition(|instruction| instruction.op == Op::Phi);
            for phi in phis {
                if let (Some(name), Some(incoming)) = (phi.name, phi.operands.into_iter().next()) {
                    replacements.insert(name, incoming);
                }
            }
            let host = &mut function.blocks[merged_into[index]];
            host.instructions.pop();
            host.instructions.extend(rest);
            let label = Operand::label(host.name.clone());
            replacements.insert(function.blocks[index].name.clone(), label);
        }
        let changed = !replacements.is_empty();
        repair::forward_uses(function, replacements);
        changed
    });
}
