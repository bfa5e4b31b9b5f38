//! The edits that shrink a case of MLIR. They know no dialect: the tool's verifier turns down what makes no sense.
//!
//! A value that loses its definition becomes an argument of its function.

use anyhow::Result;
use itertools::Itertools;
use optfuzz_reducer::{Candidate, Sites};
use rustc_hash::{FxHashMap, FxHashSet};

use super::collapse::MANY_BLOCKS;
use super::reduction::{Reduction, shrink};
use super::sweeper::Sweeper;
use super::{Options, Reduced, passes, reproduce};
use crate::case::{Command, MlirCase, Reproducer};
use crate::llvm::Llvm;
use crate::mlir::{Block, Module, Op, Text, Value};
use crate::oracle::{Failure, Oracle, Verdict};

type Edit = fn(&mut Module, &mut Sites);

const EDITS: &[Edit] = &[
    drop_symbols,
    skip_blocks,
    drop_returned,
    drop_ops,
    open_regions,
    straighten_branches,
    forward_values,
    drop_results,
    empty_regions,
    drop_block_arguments,
    drop_arguments,
    drop_attributes,
];

impl Candidate for MlirCase {
    /// Passes, operations, blocks, values and uses, and the length of all the rest.
    type Size = [usize; 5];

    fn size(&self) -> [usize; 5] {
        let command = self.command.arguments().map(|it| it.len()).sum();
        self.module.walk().fold([self.command.pipeline.passes().len(), 0, 0, 0, command], |size, op| {
            let values = op.results.len() + op.operands.len() + op.blocks().map(|it| it.arguments.len()).sum::<usize>();
            let texts = op.properties.iter().chain(&op.attributes).map(|it| it.len()).sum::<usize>();
            [size[0], size[1] + 1, size[2] + op.blocks().count(), size[3] + values, size[4] + texts]
        })
    }
}

/// The result is in the tool's own syntax. A verifier lets some nonsense through that this syntax cannot say.
pub fn reduce_mlir(llvm: &Llvm, case: MlirCase, failure: &Failure, options: &Options) -> Result<Option<Reduced>> {
    let readable = |oracle: &mut Oracle, ir: &str, command: &Command| {
        let only_print = command.with(Default::default());
        let Some(custom) = oracle.custom_syntax(ir, &only_print)? else { return Ok(None) };
        anyhow::Ok(matches!(oracle.judge(&custom, &only_print)?, Verdict::Clean(_)).then_some(custom))
    };
    let mut oracle = Oracle::expecting(llvm, options.limits, failure);
    let is_readable = readable(&mut oracle, &case.module.to_string(), &case.command)?.is_some();
    let is_sound =
        |oracle: &mut Oracle, ir: &str, command: &Command| Ok(!is_readable || readable(oracle, ir, command)?.is_some());
    let search = |reduction: &mut Reduction<_>| reduction.run_mlir().map(|()| None);
    let Some(mut reduced) = shrink(llvm, case, failure, options, is_sound, search, |_| {})? else { return Ok(None) };
    let Reproducer { command, module } = &mut reduced.case;
    if let Some(custom) = readable(&mut oracle, module, command)?
        && (failure.signature.kind.is_runaway() || reproduce(&mut oracle, &custom, command, failure)?.is_some())
    {
        *module = custom;
    }
    Ok(Some(reduced))
}

impl Reduction<'_, Module> {
    fn run_mlir(&mut self) -> Result<()> {
        let mut sweeper = Sweeper::new();
        loop {
            sweeper.start_round();
            let mut has_shrunk = sweeper.sweep(&mut self.reducer, passes::drop_passes)? | self.bake_passes()?;
            for edit in EDITS {
                has_shrunk |= sweeper.sweep(&mut self.reducer, |case, sites| {
                    edit(&mut case.module, sites);
                    case.module.close_functions();
                })?;
            }
            for edit in [passes::drop_parameters, passes::drop_flags, passes::join_adaptors, passes::drop_adaptors] {
                has_shrunk |= sweeper.sweep(&mut self.reducer, edit)?;
            }
            if self.reducer.is_stopped() || !(has_shrunk || sweeper.raise_cutoff()) {
                return Ok(());
            }
        }
    }

    /// Takes what the first passes leave as the input, in place of them.
    fn bake_passes(&mut self) -> Result<bool> {
        let MlirCase { command, module } = self.reducer.best().clone();
        let (steps, ir) = (command.pipeline.flatten(), module.to_string());
        for count in (1..steps.len()).rev() {
            if self.reducer.is_stopped() {
                break;
            }
            let (first, rest) = steps.split_at(count);
            let [first, command] = [first, rest].map(|steps| command.with_steps(steps.iter().cloned()));
            if let Ok(module) = self.oracle.mlir_after(&ir, &first)?
                && self.reducer.attempt(MlirCase { command, module: module.unwrapped() })?
            {
                return Ok(true);
            }
        }
        Ok(false)
    }
}

fn drop_symbols(module: &mut Module, sites: &mut Sites) {
    module.ops.retain(|_| !sites.pick());
}

fn drop_returned(module: &mut Module, sites: &mut Sites) {
    for function in &mut module.ops {
        if sites.pick() {
            function.for_each_op(&mut |op| op.operands.retain(|_| op.name != "func.return"));
        }
    }
}

/// The last operation of a block is mostly its terminator, so it goes only if it is alone.
fn drop_ops(module: &mut Module, sites: &mut Sites) {
    module.for_each_block(|block| {
        let last = block.ops.pop();
        block.ops.retain(|_| !sites.pick());
        block.ops.extend(last.filter(|it| it.regions.is_empty() || !sites.pick()));
    });
}

/// Replaces an operation with what one of its regions holds.
fn open_regions(module: &mut Module, sites: &mut Sites) {
    let mut values = FxHashMap::default();
    module.for_each_block(|block| {
        for op in std::mem::take(&mut block.ops) {
            let Some(Block { ops, .. }) = op.blocks().find(|it| !it.ops.is_empty() && sites.pick()) else {
                block.ops.push(op);
                continue;
            };
            let (last, body) = ops.split_last().expect("the block is not empty");
            let yielded = op.results.iter().rev().zip(last.operands.iter().rev()).filter(|(a, b)| a.ty == b.ty);
            values.extend(yielded.map(|(result, value)| (result.name.clone(), value.clone())));
            block.ops.extend_from_slice(body);
        }
    });
    module.replace(&values);
}

/// Makes a branch return, or has a block go on with the operations of one of its successors.
fn straighten_branches(module: &mut Module, sites: &mut Sites) {
    module.for_each_op(|op| {
        let exit = op.blocks().flat_map(|it| it.ops.last()).find(|it| it.successors.is_empty()).cloned();
        let exit = exit.or_else(|| op.is_function().then(|| Op::new("func.return")));
        for region in op.regions.iter_mut().filter(|it| it.len() > 1) {
            let indices = block_indices(region);
            for index in 0..region.len() {
                let Some(branch) = region[index].ops.last().filter(|it| !it.successors.is_empty()) else { continue };
                let targets = branch.successors.iter().filter_map(|label| indices.get(label).copied());
                let targets = targets.filter(|&target| target != index).sorted().dedup();
                let mut continuations =
                    targets.map(|target| region[target].ops.as_slice()).chain(exit.as_ref().map(std::slice::from_ref));
                if let Some(ops) = continuations.find(|_| sites.pick()).map(<[Op]>::to_vec) {
                    region[index].ops.pop();
                    region[index].ops.extend(ops);
                }
            }
            drop_unreachable(region);
        }
    });
}

/// Halves a large region: the first picked block takes the operations of the last, which cuts off those between.
fn skip_blocks(module: &mut Module, sites: &mut Sites) {
    module.for_each_op(|op| {
        for region in op.regions.iter_mut().filter(|region| region.len() > MANY_BLOCKS) {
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

/// Replaces an operation with one of its operands, or with an earlier value of its block, where an argument won't do.
fn forward_values(module: &mut Module, sites: &mut Sites) {
    const NEAREST: usize = 3;
    let mut values = FxHashMap::default();
    module.for_each_block(|block| {
        let mut earlier = block.arguments.clone();
        block.ops.retain(|op| {
            if let [result] = &op.results[..] {
                let mut alike =
                    op.operands.iter().chain(earlier.iter().rev()).filter(|it| it.ty == result.ty).take(NEAREST);
                if let Some(value) = alike.find(|_| sites.pick()) {
                    values.insert(result.name.clone(), value.clone());
                    return false;
                }
            }
            earlier.extend_from_slice(&op.results);
            true
        });
    });
    module.replace(&values);
}

/// Removes a result with what is yielded for it, and for a loop with the value that it carries.
fn drop_results(module: &mut Module, sites: &mut Sites) {
    module.for_each_op(|op| {
        let (count, mut choices) = (op.results.len(), itertools::iproduct!(1..=op.results.len(), [false, true]));
        let Some((from_end, is_loop)) = choices.find(|_| !op.regions.is_empty() && sites.pick()) else { return };
        op.results.remove(count - from_end);
        let remove = |op: &mut Op| op.operands.len().checked_sub(from_end).map(|it| op.remove_operand(it));
        is_loop.then(|| remove(op));
        for block in op.blocks_mut() {
            block.ops.last_mut().filter(|it| it.successors.is_empty()).and_then(remove);
            block.arguments.len().checked_sub(from_end).filter(|_| is_loop).map(|it| block.arguments.remove(it));
        }
    });
}

fn empty_regions(module: &mut Module, sites: &mut Sites) {
    module.for_each_op(|op| {
        op.regions.iter_mut().skip(1).filter(|it| !it.is_empty() && sites.pick()).for_each(Vec::clear)
    });
}

/// What a branch passes to its successors comes last among its operands, in their order.
fn drop_block_arguments(module: &mut Module, sites: &mut Sites) {
    module.for_each_op(|op| {
        for region in &mut op.regions {
            let mut places =
                (1..region.len()).flat_map(|at| (0..region[at].arguments.len()).map(move |index| (at, index)));
            let Some((at, index)) = places.find(|_| sites.pick()) else { continue };
            let counts = FxHashMap::from_iter(region.iter().map(|it| (it.label.clone(), it.arguments.len())));
            let label = region[at].label.clone();
            region[at].arguments.remove(index);
            for branch in region.iter_mut().flat_map(|it| it.ops.last_mut()) {
                let mut start = branch.operands.len();
                for successor in branch.successors.clone().iter().rev() {
                    start = start.saturating_sub(counts.get(successor).copied().unwrap_or(0));
                    if *successor == label && start + index < branch.operands.len() {
                        branch.remove_operand(start + index);
                    }
                }
            }
        }
    });
}

/// Removes a function's argument that is unused, or that an earlier one can stand in for. Its calls follow.
fn drop_arguments(module: &mut Module, sites: &mut Sites) {
    let mut values = FxHashMap::<Text, Value>::default();
    let mut dropped = FxHashMap::<String, Vec<usize>>::default();
    for function in module.ops.iter_mut().filter(|it| it.is_function()) {
        let (used, symbol) = (function.used_names(), function.symbol());
        let arguments = &mut function.regions[0][0].arguments;
        for index in (0..arguments.len()).rev() {
            let (name, alike) =
                (&arguments[index].name, arguments[..index].iter().find(|it| it.ty == arguments[index].ty));
            if (alike.is_some() || !used.contains(name)) && sites.pick() {
                values.extend(alike.map(|it| (name.clone(), it.clone())));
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
    module.replace(&values);
}

fn drop_attributes(module: &mut Module, sites: &mut Sites) {
    let is_needed = |text: &Text| {
        ["operandSegmentSizes", "function_type", "sym_name", "value"].iter().any(|it| text.starts_with(it))
    };
    module.for_each_op(|op| {
        op.attributes.retain(|_| !sites.pick());
        op.properties.retain(|it| is_needed(it) || !sites.pick());
    });
}
