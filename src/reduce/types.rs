//! The narrower or plainer types that could replace those of a module.

use itertools::Itertools;

use crate::ir::{Change, FloatKind, Module, Type};

/// The changes worth trying on a module, the boldest first for each type.
pub fn changes(module: &Module) -> Vec<Change> {
    let types = module.types_used();
    let lengths = types.iter().filter_map(Type::lanes);
    let shorter = lengths.unique().flat_map(|len| {
        [2, len / 2].into_iter().filter(move |new| (2..len).contains(new)).map(move |new| Change::Lanes(len, new))
    });
    let plainer = types.iter().flat_map(|ty| plainer(ty, module).into_iter().map(|new| Change::Type(ty.clone(), new)));
    plainer.chain(shorter).collect()
}

fn plainer(ty: &Type, module: &Module) -> Vec<Type> {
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
            let shortened =
                [fields.len() / 2, fields.len().saturating_sub(1)].map(|len| Type::structure(&fields[..len]));
            [Type::I8].into_iter().chain(fields.first().cloned()).chain(shortened).collect()
        }
        Type::Named(_) => vec![Type::I8, ty.resolve(&module.types).clone()],
        _ => Vec::new(),
    }
}
