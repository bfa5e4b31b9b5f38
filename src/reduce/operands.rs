//! Replaces operands by arguments and simpler constants.

use optfuzz_reducer::Sites;
use rustc_hash::FxHashMap;

use super::repair::{self, FreshNames, Replacement};
use super::size::{is_degenerate, is_dependency};
use crate::ir::{Function, Instruction, Module, Op, Operand, Value};

/// Integers of at most this magnitude have too few bits to halve.
const SMALL_INTEGER: u128 = 3;

/// Is this an operand that any value of its type could replace?
fn is_replaceable(instruction: &Instruction, index: usize) -> bool {
    let is_fixed = match instruction.op {
        Op::Call(_) => index == 0 && instruction.callee().is_some(),
        Op::ShuffleVector => index == 2,
        Op::Switch => index > 0,
        _ => false,
    };
    !is_fixed && instruction.operands[index].ty.is_data()
}

/// Replaces the operands that are instructions, globals or constant expressions, and those that invite folding:
/// `undef`, `poison`, `null` and constant conditions.
pub fn replace(module: &mut Module, sites: &mut Sites, replacement: Replacement) {
    for function in &mut module.functions {
        let is_argument = repair::is_argument_of(function);
        let mut fresh = FreshNames::new(function);
        for instruction in function.instructions_mut() {
            // A phi's entries for one block have to agree, so they change together.
            let mut new_incoming = FxHashMap::<Operand, Operand>::default();
            for index in 0..instruction.operands.len() {
                let old = &instruction.operands[index];
                let is_unwanted = is_degenerate(instruction, index) || (is_dependency(old) && !is_argument(old));
                if is_unwanted && is_replaceable(instruction, index) && sites.pick() {
                    let new = match replacement {
                        Replacement::Argument => fresh.argument(&old.ty),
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
    repair::replace_undefined_values(module, replacement);
}

/// Visits the constants in instructions and initializers, outermost first.
fn for_each_constant(module: &mut Module, mut visit: impl FnMut(&mut Operand)) {
    fn descend(operand: &mut Operand, visit: &mut impl FnMut(&mut Operand)) {
        if operand.ty.is_data() && !matches!(operand.value, Value::Local(_) | Value::Global(_)) {
            visit(operand);
        }
        match &mut operand.value {
            Value::Aggregate(members) => {
                for member in members {
                    descend(member, visit);
                }
            }
            Value::Splat(lane) => descend(lane, visit),
            _ => {}
        }
    }
    for instruction in module.functions.iter_mut().flat_map(Function::instructions_mut) {
        for operand in &mut instruction.operands {
            descend(operand, &mut visit);
        }
    }
    for global in &mut module.globals {
        if let Some(initializer) = &mut global.value {
            descend(initializer, &mut visit);
        }
    }
}

pub fn simplify_constants(module: &mut Module, sites: &mut Sites, replacement: Replacement) {
    for_each_constant(module, |constant| {
        let simple = replacement.constant(&constant.ty);
        if *constant != simple && *constant != Operand::zero(&constant.ty) && sites.pick() {
            *constant = simple;
        }
    });
}

/// Shifts out the low half of an integer's bits, for constants that the failure needs to be neither 0 nor 1.
pub fn shorten_integers(module: &mut Module, sites: &mut Sites) {
    for_each_constant(module, |constant| {
        if let Value::Int(value) = &mut constant.value
            && value.unsigned_abs() > SMALL_INTEGER
            && sites.pick()
        {
            *value >>= value.unsigned_abs().ilog2() / 2;
        }
    });
}

pub fn undef_to_poison(module: &mut Module, sites: &mut Sites) {
    for_each_constant(module, |constant| {
        if constant.value == Value::Undef && sites.pick() {
            constant.value = Value::Poison;
        }
    });
}
