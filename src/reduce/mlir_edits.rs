//! The edits that shrink an MLIR module. They know no dialect: the tool's verifier rejects the invalid results.
//!
//! After each edit, the caller turns the values that have lost their definitions into function arguments.

use itertools::Itertools;
use optfuzz_reducer::Sites;
use rustc_hash::{FxHashMap, FxHashSet};

use super::collapse_cfg::LARGE_CFG_BLOCKS;
use crate::mlir::{Block, Module, Op, Text, Value};

/// How many values `forward_values` tries in place of each result. Trying all would be quadratic.
const FORWARDING_CANDIDATES: usize = 3;

/// Properties without which the common operations don't verify.
const REQUIRED_PROPERTIES: &[&str] = &["operandSegmentSizes", "function_type", "sym_name", "value"];

type Edit = fn(&mut Module, &mut Sites);

/// The edits, those that remove most first.
pub const EDITS: &[Edit] = &[
    drop_symbols,
    skip_blocks,
    drop_return_values,
    drop_ops,
    inline_regions,
    fold_branches,
    forward_values,
    drop_results,
    empty_regions,
    drop_block_arguments,
    drop_function_arguments,
    drop_yielded_values,
    drop_attributes,
];

pub fn drop_symbols(module: &mut Module, sites: &mut Sites) {
    module.ops.retain(|_| !sites.pick());
}

/// `func.return` may return less, since a function's type is updated after each edit.
fn drop_return_values(module: &mut Module, sites: &mut Sites) {
    for function in &mut module.ops {
        let count = function.walk().find(|op| op.name == "func.return").map_or(0, |op| op.operands.len());
        let dropped = (0..count).map(|_| sites.pick()).collect_vec();
        function.for_each_op(&mut |op| {
            if op.name == "func.return" {
                let mut dropped = dropped.iter();
                op.operands.retain(|_| dropped.next() != Some(&true));
            }
        });
    }
}

/// For a downstream dialect's own kind of function. Its type is unknown, so only a verifier that allows this accepts it.
fn drop_yielded_values(module: &mut Module, sites: &mut Sites) {
    for op in module.ops.iter_mut().filter(|op| !op.is_function() && op.results.is_empty()) {
        for terminator in op.blocks_mut().filter_map(|block| block.ops.last_mut()) {
            if !terminator.operands.is_empty() && sites.pick() {
                terminator.operands.clear();
            }
        }
    }
}

/// The last operation of a block is usually its terminator, so it stays unless it has regions.
pub fn drop_ops(module: &mut Module, sites: &mut Sites) {
    module.for_each_block(|block| {
        let Some(last) = block.ops.pop() else { return };
        block.ops.retain(|_| !sites.pick());
        if last.regions.is_empty() || !sites.pick() {
            block.ops.push(last);
        }
    });
}

/// Replaces an operation by the body of one of its blocks, and its results by the values that the block yields.
fn inline_regions(module: &mut Module, sites: &mut Sites) {
    let mut replacements = FxHashMap::default();
    module.for_each_block(|block| {
        for op in std::mem::take(&mut block.ops) {
            let Some(inlined) = op.blocks().find(|inner| !inner.ops.is_empty() && sites.pick()) else {
                block.ops.push(op);
                continue;
            };
            let (terminator, body) = inlined.ops.split_last().expect("the block is not empty");
            for (result, yielded) in op.results.iter().rev().zip(terminator.operands.iter().rev()) {
                if result.ty == yielded.ty {
                    replacements.insert(result.name.clone(), yielded.clone());
                }
            }
            block.ops.extend_from_slice(body);
        }
    });
    module.replace(&replacements);
}

/// Replaces a branch by a copy of one of its successors' operations, or by a return.
fn fold_branches(module: &mut Module, sites: &mut Sites) {
    module.for_each_op(|op| {
        let mut exit =
            op.blocks().filter_map(|block| block.ops.last()).find(|last| last.successors.is_empty()).cloned();
        if exit.is_none() && op.is_function() {
            exit = Some(Op::new("func.return"));
        }
        for region in op.regions.iter_mut().filter(|region| region.len() > 1) {
            fold_branches_in(region, exit.as_ref(), sites);
            drop_unreachable(region);
        }
    });
}

fn fold_branches_in(region: &mut [Block], exit: Option<&Op>, sites: &mut Sites) {
    let indices = block_indices(region);
    for index in 0..region.len() {
        let Some(branch) = region[index].ops.last().filter(|last| !last.successors.is_empty()) else { continue };
        let targets = branch.successors.iter().filter_map(|label| indices.get(label).copied());
        let mut targets = targets.filter(|&target| target != index).sorted().dedup();
        let continuation = if let Some(target) = targets.find(|_| sites.pick()) {
            region[target].ops.clone()
        } else if let Some(exit) = exit
            && sites.pick()
        {
            vec![exit.clone()]
        } else {
            continue;
        };
        region[index].ops.pop();
        region[index].ops.extend(continuation);
    }
}

/// Halves a large region: the first picked block takes the operations of the last, which cuts off those between.
fn skip_blocks(module: &mut Module, sites: &mut Sites) {
    module.for_each_op(|op| {
        for region in op.regions.iter_mut().filter(|region| region.len() > LARGE_CFG_BLOCKS) {
            let picked = (0..region.len()).filter(|_| sites.pick()).collect_vec();
            if let [first, .., last] = picked[..] {
                region[first].ops = region[last].ops.clone();
                drop_unreachable(region);
            }
        }
    });
}

fn block_indices(region: &[Block]) -> FxHashMap<Text, usize> {
    region.iter().map(|block| block.label.clone()).zip(0..).collect()
}

fn drop_unreachable(region: &mut Vec<Block>) {
    let indices = block_indices(region);
    let mut reached = FxHashSet::default();
    let mut pending = vec![region[0].label.clone()];
    while let Some(label) = pending.pop() {
        if let Some(&index) = indices.get(&label)
            && reached.insert(label)
            && let Some(terminator) = region[index].ops.last()
        {
            pending.extend_from_slice(&terminator.successors);
        }
    }
    region.retain(|block| reached.contains(&block.label));
}

/// Replaces an operation by one of its operands or by an earlier value of its block, for failures that go away when
/// its result becomes an argument.
fn forward_values(module: &mut Module, sites: &mut Sites) {
    let mut replacements = FxHashMap::default();
    module.for_each_block(|block| {
        let mut earlier = block.arguments.clone();
        block.ops.retain(|op| {
            if let [result] = &op.results[..] {
                let nearest_first = op.operands.iter().chain(earlier.iter().rev());
                let same_type = nearest_first.filter(|value| value.ty == result.ty);
                if let Some(value) = same_type.take(FORWARDING_CANDIDATES).find(|_| sites.pick()) {
                    replacements.insert(result.name.clone(), value.clone());
                    return false;
                }
            }
            earlier.extend_from_slice(&op.results);
            true
        });
    });
    module.replace(&replacements);
}

/// Removes a result of an operation with regions, and the value that is yielded for it. Each result is two sites: the
/// second treats the operation as a loop, and also removes the initial value and the block argument that carry it.
fn drop_results(module: &mut Module, sites: &mut Sites) {
    module.for_each_op(|op| {
        if op.regions.is_empty() {
            return;
        }
        // Results, yielded values and loop-carried values line up at the ends of their lists.
        let mut choices = itertools::iproduct!(1..=op.results.len(), [false, true]);
        let Some((from_end, is_loop)) = choices.find(|_| sites.pick()) else { return };
        op.results.remove(op.results.len() - from_end);
        if is_loop {
            remove_operand_from_end(op, from_end);
        }
        for block in op.blocks_mut() {
            if let Some(terminator) = block.ops.last_mut()
                && terminator.successors.is_empty()
            {
                remove_operand_from_end(terminator, from_end);
            }
            if is_loop && from_end <= block.arguments.len() {
                block.arguments.remove(block.arguments.len() - from_end);
            }
        }
    });
}

/// `from_end` is 1 for the last operand.
fn remove_operand_from_end(op: &mut Op, from_end: usize) {
    if from_end <= op.operands.len() {
        op.remove_operand(op.operands.len() - from_end);
    }
}

/// Empties the regions after the first, such as the `else` of an `scf.if`.
fn empty_regions(module: &mut Module, sites: &mut Sites) {
    module.for_each_op(|op| {
        for region in op.regions.iter_mut().skip(1) {
            if !region.is_empty() && sites.pick() {
                region.clear();
            }
        }
    });
}

/// Removes one argument in each region, from a block other than the entry.
fn drop_block_arguments(module: &mut Module, sites: &mut Sites) {
    module.for_each_op(|op| {
        for region in &mut op.regions {
            for block in 1..region.len() {
                if let Some(index) = (0..region[block].arguments.len()).find(|_| sites.pick()) {
                    remove_block_argument(region, block, index);
                    break;
                }
            }
        }
    });
}

/// Also removes the operand that each branch passes for it. A branch's last operands are the arguments of its
/// successors, in the successors' order.
fn remove_block_argument(region: &mut [Block], block: usize, index: usize) {
    let argument_counts: FxHashMap<Text, usize> =
        region.iter().map(|block| (block.label.clone(), block.arguments.len())).collect();
    let label = region[block].label.clone();
    region[block].arguments.remove(index);
    for branch in region.iter_mut().filter_map(|block| block.ops.last_mut()) {
        let mut start = branch.operands.len();
        for successor in branch.successors.clone().iter().rev() {
            start = start.saturating_sub(argument_counts.get(successor).copied().unwrap_or(0));
            if *successor == label && start + index < branch.operands.len() {
                branch.remove_operand(start + index);
            }
        }
    }
}

/// Removes an argument that is unused, or that an earlier one of its type can replace, and updates the calls.
fn drop_function_arguments(module: &mut Module, sites: &mut Sites) {
    let mut replacements = FxHashMap::<Text, Value>::default();
    let mut dropped = FxHashMap::<String, Vec<usize>>::default();
    for function in module.ops.iter_mut().filter(|op| op.is_function()) {
        let used = function.used_names();
        let symbol = function.symbol();
        let arguments = &mut function.regions[0][0].arguments;
        for index in (0..arguments.len()).rev() {
            let argument = &arguments[index];
            let same_type = arguments[..index].iter().find(|earlier| earlier.ty == argument.ty);
            if (same_type.is_some() || !used.contains(&argument.name)) && sites.pick() {
                if let Some(earlier) = same_type {
                    replacements.insert(argument.name.clone(), earlier.clone());
                }
                arguments.remove(index);
                if let Some(symbol) = &symbol {
                    dropped.entry(symbol.to_string()).or_default().push(index);
                }
            }
        }
    }
    module.for_each_op(|op| {
        let Some(indices) = op.property("callee").and_then(|callee| dropped.get(callee)) else { return };
        for &index in indices {
            if index < op.operands.len() {
                op.remove_operand(index);
            }
        }
    });
    module.replace(&replacements);
}

fn drop_attributes(module: &mut Module, sites: &mut Sites) {
    let is_required = |property: &Text| REQUIRED_PROPERTIES.iter().any(|name| property.starts_with(name));
    module.for_each_op(|op| {
        op.attributes.retain(|_| !sites.pick());
        op.properties.retain(|property| is_required(property) || !sites.pick());
    });
}
