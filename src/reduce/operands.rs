//! Replaces operands by arguments and simpler constants.

use optfuzz_reducer::Sites;
use rustc_hash::{FxHashMap, FxHashSet};

use super::mend::{self, FreshNames, StandIn};
use super::size::{is_degenerate, is_dependency};
use crate::ir::{Function, Instruction, Module, Name, Op, Operand, Value};

pub fn is_argument_of(function: &Function) -> impl Fn(&Operand) -> bool + use<> {
    let arguments: FxHashSet<Name> = function.params.iter().map(|it| it.name.clone()).collect();
    move |operand| operand.local_name().is_some_and(|name| arguments.contains(name))
}

/// Is this an operand that any value of its type could replace?
fn is_free(instruction: &Instruction, index: usize) -> bool {
    let is_fixed = match instruction.op {
        Op::Call(_) => index == 0 && instruction.callee().is_some(),
        Op::ShuffleVector => index == 2,
        Op::Switch => index > 0,
        _ => false,
    };
    !is_fixed && instruction.operands[index].ty.is_data()
}

/// Cuts operands loose from what computes them, and replaces `undef`, `poison`, `null` and constant conditions.
pub fn replace(module: &mut Module, sites: &mut Sites, stand_in: StandIn) {
    for function in &mut module.functions {
        let (is_argument, mut fresh) = (is_argument_of(function), FreshNames::new(function));
        for instruction in function.instructions_mut() {
            // A phi's entries for one block have to agree, so they change together.
            let mut new_incoming = FxHashMap::<Operand, Operand>::default();
            for index in 0..instruction.operands.len() {
                let old = &instruction.operands[index];
                let is_unwanted = is_degenerate(instruction, index) || (is_dependency(old) && !is_argument(old));
                if is_unwanted && is_free(instruction, index) && sites.pick() {
                    let new = match stand_in {
                        StandIn::Argument => fresh.argument(&old.ty),
                        constant => constant.constant(&old.ty),
                    };
                    if instruction.op == Op::Phi {
                        new_incoming.insert(instruction.operands[index + 1].clone(), new);
                    } else {
                        instruction.operands[index] = new;
                    }
                }
            }
            for entry in instruction.operands.chunks_exact_mut(2) {
                if let Some(new) = new_incoming.get(&entry[1]) {
                    entry[0] = new.clone();
                }
            }
        }
    }
    mend::define_missing(module, stand_in);
}

/// Visits the constants in instructions and initializers, outermost first.
fn each_constant(module: &mut Module, mut visit: impl FnMut(&mut Operand)) {
    fn descend(operand: &mut Operand, visit: &mut impl FnMut(&mut Operand)) {
        if operand.ty.is_data() && !matches!(operand.value, Value::Local(_) | Value::Global(_)) {
            visit(operand);
        }
        match &mut operand.value {
            Value::Aggregate(members) => members.iter_mut().for_each(|it| descend(it, visit)),
            Value::Splat(lane) => descend(lane, visit),
            _ => {}
        }
    }
    let used = module.functions.iter_mut().flat_map(Function::instructions_mut).flat_map(|it| &mut it.operands);
    used.chain(module.globals.iter_mut().flat_map(|it| &mut it.value)).for_each(|it| descend(it, &mut visit));
}

pub fn simplify_constants(module: &mut Module, sites: &mut Sites, stand_in: StandIn) {
    each_constant(module, |constant| {
        let simple = stand_in.constant(&constant.ty);
        if *constant != simple && *constant != Operand::zero(&constant.ty) && sites.pick() {
            *constant = simple;
        }
    });
}

/// Keeps the leading half of an integer's bits, so that a constant that must be large gets no larger than that.
pub fn shorten_integers(module: &mut Module, sites: &mut Sites) {
    each_constant(module, |constant| match &mut constant.value {
        Value::Int(value) if value.unsigned_abs() > 3 && sites.pick() => *value >>= value.unsigned_abs().ilog2() / 2,
        _ => {}
    });
}

pub fn undef_to_poison(module: &mut Module, sites: &mut Sites) {
    each_constant(module, |constant| {
        if constant.value == Value::Undef && sites.pick() {
            constant.value = Value::Poison;
        }
    });
}
