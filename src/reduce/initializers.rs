//! Simplifies the initializers of global variables.

use optfuzz_reducer::Sites;

use crate::ir::{Global, Module, Operand, Type, Value};

fn variables(module: &mut Module) -> impl Iterator<Item = &mut Global> {
    module.globals.iter_mut().filter(|global| global.is_variable())
}

/// Replaces an initializer, or any member of it, by zero.
pub fn zero(module: &mut Module, sites: &mut Sites) {
    for initializer in variables(module).filter_map(|global| global.value.as_mut()) {
        zero_within(initializer, sites);
    }
}

fn zero_within(constant: &mut Operand, sites: &mut Sites) {
    let zero = Operand::zero(&constant.ty);
    let is_picked = *constant != zero && sites.pick();
    // The members of a picked one are sites too, so that no site's number depends on the picks.
    if let Value::Aggregate(members) = &mut constant.value {
        for member in members {
            zero_within(member, sites);
        }
    }
    if is_picked {
        *constant = zero;
    }
}

/// Shortens the arrays that are whole variables, such as virtual tables and `llvm.global_ctors`.
pub fn drop_elements(module: &mut Module, sites: &mut Sites) {
    for global in variables(module) {
        if let Some(Operand { ty, value: Value::Aggregate(elements) }) = &mut global.value
            && let Type::Array(len, _) = ty
        {
            elements.retain(|_| !sites.pick());
            *len = elements.len() as u64;
            global.ty = ty.clone();
        }
    }
}
