//! Removes instructions, and makes those that stay plainer.

use itertools::Itertools;
use optfuzz_reducer::Sites;
use rustc_hash::{FxHashMap, FxHashSet};

use super::mend::{self, StandIn};
use crate::ir::{BinaryOp, Cfg, Function, Instruction, Module, Name, Op, Operand, Type};

fn is_removable(instruction: &Instruction) -> bool {
    !instruction.is_terminator() && !instruction.is_pad()
}

/// Deletes instructions, and gives their users a stand-in.
pub fn delete(module: &mut Module, sites: &mut Sites, stand_in: StandIn) {
    for function in &mut module.functions {
        // Without a user, every stand-in gives the same result, so one of them is enough.
        let used = (stand_in != StandIn::Argument).then(|| mend::used_names(function));
        let matters = |it: &Instruction| used.as_ref().is_none_or(|used| it.name.iter().any(|it| used.contains(it)));
        for block in &mut function.blocks {
            block.instructions.retain(|it| !(is_removable(it) && matters(it) && sites.pick()));
        }
    }
    mend::define_missing(module, stand_in);
}

/// Deletes an instruction together with its twins in other functions, for passes that look for repeated code.
/// Twins have one opcode, and are equally far from their functions' ends.
pub fn delete_twins(module: &mut Module, sites: &mut Sites, stand_in: StandIn) {
    let places = |function: &Function| {
        let count = function.instructions().count();
        let place =
            |(index, it): (usize, &Instruction)| is_removable(it).then(|| (count - index, it.opcode().to_owned()));
        function.instructions().enumerate().map(place).collect_vec()
    };
    let shared = module.functions.iter().flat_map(places).flatten().duplicates().sorted().rev();
    let picked: FxHashSet<_> = shared.filter(|_| sites.pick()).collect();
    for function in &mut module.functions {
        let mut is_picked = places(function).into_iter().map(|place| place.is_some_and(|it| picked.contains(&it)));
        function.blocks.iter_mut().for_each(|block| block.instructions.retain(|_| is_picked.next() != Some(true)));
    }
    mend::define_missing(module, stand_in);
}

/// Deletes the picked instructions among those for which `replacement` has a value.
fn replace(function: &mut Function, sites: &mut Sites, replacement: impl Fn(&Instruction) -> Option<Operand>) {
    let mut replacements = FxHashMap::default();
    for block in &mut function.blocks {
        block.instructions.retain(|it| match it.name.clone().zip(replacement(it)) {
            Some((name, value)) if is_removable(it) && sites.pick() => {
                replacements.insert(name, value);
                false
            }
            _ => true,
        });
    }
    mend::forward_uses(function, replacements);
}

/// Replaces an instruction by the `N`th of its operands that have its type.
pub fn bypass<const N: usize>(module: &mut Module, sites: &mut Sites) {
    for function in &mut module.functions {
        replace(function, sites, |instruction| {
            let is_other = |it: &&Operand| it.ty == instruction.ty && it.local_name() != instruction.name.as_ref();
            instruction.operands.iter().filter(is_other).nth(N).cloned()
        });
    }
    mend::define_missing(module, StandIn::Argument);
}

/// Replaces an instruction by the `N`th nearest value of its type that is there whenever it runs.
pub fn reuse_earlier<const N: usize>(module: &mut Module, sites: &mut Sites) {
    for function in &mut module.functions {
        let earlier = earlier_values(function);
        replace(function, sites, |it| {
            let mut chain = std::iter::successors(it.name.as_ref(), |name| earlier.get(name));
            Some(Operand::local(it.ty.clone(), chain.nth(N + 1)?.clone()))
        });
    }
}

/// For each result, the nearest result or argument of the same type that dominates it.
fn earlier_values(function: &Function) -> FxHashMap<Name, Name> {
    let cfg = Cfg::new(function);
    let (mut earlier, mut on_entry) = (FxHashMap::default(), FxHashMap::<&Type, &Name>::default());
    let mut on_exit = vec![FxHashMap::default(); function.blocks.len()];
    for param in &function.params {
        earlier.extend(on_entry.insert(&param.ty, &param.name).map(|it| (param.name.clone(), it.clone())));
    }
    for &block in &cfg.order {
        let mut latest = cfg.dominators(block).next().map_or(&on_entry, |above| &on_exit[above]).clone();
        for instruction in &function.blocks[block].instructions {
            let Some(name) = &instruction.name else { continue };
            earlier.extend(latest.insert(&instruction.ty, name).map(|it| (name.clone(), it.clone())));
        }
        on_exit[block] = latest;
    }
    earlier
}

/// Makes an addition of any arithmetic, so that an opcode that stays is one that matters.
pub fn plain_opcodes(module: &mut Module, sites: &mut Sites) {
    for instruction in module.functions.iter_mut().flat_map(Function::instructions_mut) {
        let plain = Op::Binary(if instruction.ty.is_float() { BinaryOp::FAdd } else { BinaryOp::Add });
        if matches!(instruction.op, Op::Binary(_)) && instruction.op != plain && sites.pick() {
            instruction.op = plain;
            instruction.flags.clear();
        }
    }
}

/// Makes a `getelementptr` count bytes with one index, and an `alloca` hold one element.
pub fn plain_addresses(module: &mut Module, sites: &mut Sites) {
    for instruction in module.functions.iter_mut().flat_map(Function::instructions_mut) {
        let operands = &mut instruction.operands;
        match &mut instruction.op {
            Op::GetElementPtr { source }
                if operands.len() > 1 && (*source != Type::I8 || operands.len() > 2) && sites.pick() =>
            {
                let variable = operands.iter().skip(1).position(|it| it.local_name().is_some());
                let kept = variable.map_or(operands.len() - 1, |index| index + 1);
                operands.swap(1, kept);
                operands.truncate(2);
                *source = Type::I8;
            }
            Op::Alloca { .. } if !operands.is_empty() && sites.pick() => operands.clear(),
            _ => {}
        }
    }
}
