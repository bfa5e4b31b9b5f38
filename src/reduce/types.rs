//! The narrower or simpler types that could replace those of a module.

use itertools::Itertools;

use crate::ir::{Change, FloatKind, Instruction, Module, Type};

/// The changes worth trying on a module. For each type, the largest reduction comes first.
pub fn changes(module: &Module) -> Vec<Change> {
    // A type may occur only in a constant operand.
    let in_instructions = module.instructions().flat_map(Instruction::types).cloned();
    let types = module.types_used().into_iter().chain(in_instructions).unique().collect_vec();
    let mut changes = Vec::new();
    for ty in &types {
        for simpler in simpler_types(ty, module) {
            changes.push(Change::Type(ty.clone(), simpler));
        }
    }
    for lanes in types.iter().filter_map(Type::lanes).unique() {
        for fewer in [2, lanes / 2] {
            if (2..lanes).contains(&fewer) {
                changes.push(Change::Lanes(lanes, fewer));
            }
        }
    }
    changes
}

fn simpler_types(ty: &Type, module: &Module) -> Vec<Type> {
    match ty {
        Type::Int(1 | 8) | Type::Ptr(0) | Type::Float(FloatKind::Float) => Vec::new(),
        Type::Int(_) => vec![Type::I8, Type::Int(16), Type::I32, Type::I64],
        Type::Float(_) => vec![Type::Float(FloatKind::Float), Type::Float(FloatKind::Double)],
        Type::Ptr(_) => vec![Type::PTR],
        Type::Vector { len, element, .. } => vec![Type::clone(element), Type::vector(*len, Type::clone(element))],
        Type::Array(len, element) => {
            vec![Type::I8, Type::clone(element), Type::Array(2, element.clone()), Type::Array(len / 2, element.clone())]
        }
        Type::Struct { fields, .. } => {
            let mut simpler = vec![Type::I8];
            simpler.extend(fields.first().cloned());
            simpler.push(Type::structure(&fields[..fields.len() / 2]));
            simpler.push(Type::structure(&fields[..fields.len().saturating_sub(1)]));
            simpler
        }
        Type::Named(_) => vec![Type::I8, ty.resolve(&module.types).clone()],
        _ => Vec::new(),
    }
}
