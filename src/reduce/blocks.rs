//! Removes edges and blocks. Blocks that an edit cuts off go with it, so none becomes unreachable.

use optfuzz_reducer::Sites;
use rustc_hash::{FxHashMap, FxHashSet};

use super::mend::{self, FreshNames, StandIn};
use crate::ir::{Block, CallKind, Cfg, Function, Instruction, Module, Name, Op, Operand, Type, Value};

/// Trying every pair of blocks is quadratic, so it waits until a function has no more than this many.
const FEW_BLOCKS: usize = 12;

/// Applies an edit of the control flow, which tells whether it changed anything, to each function.
pub fn rewire(module: &mut Module, mut edit: impl FnMut(&mut Function) -> bool) {
    for function in module.functions.iter_mut().filter(|it| !it.is_declaration()) {
        let cfg = Cfg::new(function);
        let unreachable = function.blocks.iter().enumerate().filter(|&(index, _)| !cfg.is_reachable(index));
        let unreachable: FxHashSet<Name> = unreachable.map(|(_, block)| block.name.clone()).collect();
        if edit(function) {
            drop_cut_off(function, &unreachable);
            function.repair_phis(Operand::zero);
            for block in &mut function.blocks {
                block.instructions.retain(|it| it.op != Op::Phi || !it.operands.is_empty());
            }
        }
    }
    mend::define_missing(module, StandIn::Argument);
}

/// Keeps what the entry reaches, and what the blocks that were unreachable already do.
fn drop_cut_off(function: &mut Function, unreachable: &FxHashSet<Name>) {
    let successors = Cfg::new(function).successors;
    let mut live = vec![false; successors.len()];
    let is_root = |&index: &usize| index == 0 || unreachable.contains(&function.blocks[index].name);
    let mut pending: Vec<usize> = (0..live.len()).filter(is_root).collect();
    while let Some(block) = pending.pop() {
        if !std::mem::replace(&mut live[block], true) {
            pending.extend(&successors[block]);
        }
    }
    let mut live = live.into_iter();
    function.blocks.retain(|_| live.next() == Some(true));
}

/// Replaces each picked terminator for which `replacement` has something to offer.
fn replace_terminators(
    module: &mut Module,
    sites: &mut Sites,
    replacement: impl Fn(&Instruction, &Type) -> Option<Instruction>,
) {
    rewire(module, |function| {
        let mut changed = false;
        for last in function.blocks.iter_mut().filter_map(|it| it.instructions.last_mut()) {
            if let Some(new) = replacement(last, &function.result).filter(|_| sites.pick()) {
                (*last, changed) = (new, true);
            }
        }
        changed
    });
}

/// Makes branches jump to their `N`th successor.
pub fn keep_successor<const N: usize>(module: &mut Module, sites: &mut Sites) {
    replace_terminators(module, sites, |last, _| {
        let is_jump = last.op == Op::Br && last.operands.len() == 1;
        last.successors().nth(N).filter(|_| !is_jump).cloned().map(Instruction::jump)
    });
}

pub fn return_early(module: &mut Module, sites: &mut Sites) {
    replace_terminators(module, sites, |last, result| (last.op != Op::Ret).then(|| mend::plain_return(result)));
}

pub fn end_in_unreachable(module: &mut Module, sites: &mut Sites) {
    let unreachable = || Instruction::new(Type::Void, Op::Unreachable, Vec::new());
    replace_terminators(module, sites, |last, _| last.successors().next().map(|_| unreachable()));
}

pub fn drop_unreachable(module: &mut Module, sites: &mut Sites) {
    rewire(module, |function| {
        let cfg = Cfg::new(function);
        let blocks = function.blocks.iter().enumerate().filter(|&(index, _)| !cfg.is_reachable(index) && sites.pick());
        let dropped: FxHashSet<Name> = blocks.map(|(_, block)| block.name.clone()).collect();
        function.blocks.retain(|it| !dropped.contains(&it.name));
        for block in &mut function.blocks {
            if block.successors().any(|it| dropped.contains(it)) {
                let left = block.successors().find(|it| !dropped.contains(it)).cloned();
                block.instructions.pop();
                block.instructions.push(left.map_or_else(|| mend::plain_return(&function.result), Instruction::jump));
            }
        }
        !dropped.is_empty()
    });
}

/// Puts an unreachable block in the place of an entry's `ret`.
pub fn revive(module: &mut Module, sites: &mut Sites) {
    rewire(module, |function| {
        let targets: FxHashSet<&Name> = function.blocks.iter().flat_map(Block::successors).collect();
        let is_dead_end = function.blocks[0].successors().next().is_none();
        let is_free = |block: &Block| !targets.contains(&block.name) && block.first_insertion_point() == 0;
        let free = (1..function.blocks.len()).filter(|&it| is_dead_end && is_free(&function.blocks[it]));
        let Some(index) = free.filter(|_| sites.pick()).min() else { return false };
        let mut block = function.blocks.remove(index);
        let entry = &mut function.blocks[0];
        entry.instructions.pop();
        entry.instructions.append(&mut block.instructions);
        // Phis know the block by its name.
        entry.name = block.name;
        true
    });
}

/// Drops the cases of a `switch` and the destinations of an `indirectbr`.
pub fn drop_cases(module: &mut Module, sites: &mut Sites) {
    rewire(module, |function| {
        let mut changed = false;
        for instruction in function.instructions_mut() {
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

/// Makes a `br` of any other terminator with two successors, and a `call` of an `invoke`.
pub fn plain_terminators(module: &mut Module, sites: &mut Sites) {
    rewire(module, |function| {
        let (mut fresh, mut changed) = (FreshNames::new(function), false);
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
                    let [default, case] = [default, case].map(|it| Operand::label(it.clone()));
                    *last = Instruction::new(Type::Void, Op::Br, vec![fresh.argument(&Type::I1), case, default]);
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
    rewire(module, |function| {
        let onward = |block: &Block| Some((block.name.clone(), block.successors().nth(N)?.clone()));
        let detours = function.blocks.iter().skip(1).filter_map(onward).filter(|(from, to)| from != to && sites.pick());
        let detours: Vec<_> = detours.collect();
        redirect(function, &detours)
    });
}

/// Sends the edges into a block to any other block, which joins exits and closes loops.
pub fn substitute(module: &mut Module, sites: &mut Sites) {
    rewire(module, |function| {
        let inner = || function.blocks.iter().skip(1).map(|it| it.name.clone());
        let pairs = inner().flat_map(|from| inner().map(move |to| (from.clone(), to)));
        function.blocks.len() <= FEW_BLOCKS && {
            let detours: Vec<_> = pairs.filter(|(from, to)| from != to && sites.pick()).collect();
            redirect(function, &detours)
        }
    });
}

/// The last edge of a chain of detours: the block that is skipped last, and where it leads.
type LastEdge<'a> = (&'a Name, &'a Name);

/// Follows the detours from each block that has one. A chain that runs in a circle ends where it closes.
fn last_edges(detours: &[(Name, Name)]) -> FxHashMap<&Name, LastEdge<'_>> {
    let next: FxHashMap<&Name, &Name> = detours.iter().map(|(from, to)| (from, to)).collect();
    let mut last_edges = FxHashMap::<&Name, LastEdge>::default();
    let mut seen = FxHashSet::default();
    for (start, _) in detours {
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

/// Sends the edges into the first block of each pair to the second. Tells whether there was any pair.
fn redirect(function: &mut Function, detours: &[(Name, Name)]) -> bool {
    if detours.is_empty() {
        return false;
    }
    let last_edges = last_edges(detours);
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
                if let Some(value) = phi.name.as_ref().and_then(|name| phis.threaded(name, skipped, source)) {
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
                let entries = phi.operands.chunks_exact(2);
                let incoming = entries.filter_map(|entry| Some((entry[1].local_name()?.clone(), entry[0].clone())));
                phis.insert(name.clone(), (block.name.clone(), incoming.collect()));
            }
        }
        PhiIndex(phis)
    }

    /// The value that a phi takes when control comes from `source` by way of `skipped`.
    fn threaded(&self, phi: &Name, skipped: &Name, source: &Name) -> Option<&Operand> {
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
    rewire(module, |function| {
        let cfg = Cfg::new(function);
        let mut home: Vec<usize> = (0..function.blocks.len()).collect();
        let mut replacements = FxHashMap::default();
        for &index in &cfg.order {
            let [above] = cfg.predecessors[index][..] else { continue };
            if cfg.successors[above].len() > 1 || !sites.pick() {
                continue;
            }
            home[index] = home[above];
            let moved = std::mem::take(&mut function.blocks[index].instructions);
            let (phis, rest): (Vec<_>, Vec<_>) = moved.into_iter().partition(|it| it.op == Op::Phi);
            replacements.extend(phis.into_iter().filter_map(|phi| Some((phi.name?, phi.operands.into_iter().next()?))));
            let host = &mut function.blocks[home[index]];
            host.instructions.pop();
            host.instructions.extend(rest);
            let label = Operand::label(host.name.clone());
            replacements.insert(function.blocks[index].name.clone(), label);
        }
        let changed = !replacements.is_empty();
        mend::forward_uses(function, replacements);
        changed
    });
}
