//! Variants with other widths, and with vectors for scalars or the reverse.

use itertools::Itertools;

use crate::ir::{Change, FloatKind, Instruction, Module, Name, Op, Operand, Type, Value};
use crate::mutate::vectorize::{is_flag, is_lanewise};

/// The common ones, the least, one that is no power of two, and one that no `uint64_t` holds.
const WIDTHS: [u32; 8] = [1, 2, 8, 16, 32, 33, 64, 128];
const FLOATS: [FloatKind; 4] = [FloatKind::Half, FloatKind::Float, FloatKind::Double, FloatKind::Fp128];
const LENGTHS: [u32; 5] = [1, 2, 3, 4, 8];

pub fn with_other_types(module: &Module) -> Vec<Module> {
    let types = module.types_used();
    let mut changes = Vec::new();
    for old in &types {
        let replacements = match old {
            // A condition has to stay one.
            Type::Int(1) => Vec::new(),
            Type::Int(_) => WIDTHS.map(Type::Int).to_vec(),
            Type::Float(_) => FLOATS.map(Type::Float).to_vec(),
            _ => Vec::new(),
        };
        changes.extend(replacements.into_iter().map(|new| vec![Change::Type(old.clone(), new)]));
    }
    for old in types.iter().filter_map(Type::lanes).unique() {
        changes.extend(LENGTHS.map(|new| vec![Change::Lanes(old, new)]));
    }
    let vectors = types.iter().filter(|ty| ty.is_vector());
    changes.push(vectors.map(|vector| Change::Type(vector.clone(), vector.scalar().clone())).collect());
    let apply = |together: Vec<Change>| {
        let mut variant = module.clone();
        for change in together {
            change.apply(&mut variant);
        }
        variant
    };
    changes.into_iter().map(apply).collect()
}

/// Arithmetic on scalars as the same on a fixed vector, and on a scalable one.
pub fn as_vectors(module: &Module) -> Vec<Module> {
    let is_extra_use = |instruction: &Instruction| {
        instruction.ty == Type::Void && instruction.callee().is_some_and(|callee| !callee.is_intrinsic())
    };
    let is_arithmetic =
        |instruction: &Instruction| instruction.op == Op::Ret || is_lanewise(instruction) || is_extra_use(instruction);
    let mut params = module.functions.iter().flat_map(|function| &function.params);
    let has_only_numbers = params.all(|param| matches!(param.ty, Type::Int(_) | Type::Float(_)));
    if !has_only_numbers || !module.instructions().all(is_arithmetic) {
        return Vec::new();
    }
    let shape = |scalable| Type::Vector { len: 2, scalable, element: Type::I1.into() };
    [false, true].map(|scalable| in_shape(module, &shape(scalable))).to_vec()
}

fn in_shape(module: &Module, shape: &Type) -> Module {
    let widen = |ty: &mut Type| {
        if let Type::Int(_) | Type::Float(_) = ty {
            *ty = shape.with_scalar(ty.clone());
        }
    };
    let mut module = module.clone();
    let mut renamed = Vec::new();
    for function in &mut module.functions {
        let is_intrinsic = function.name.is_intrinsic();
        let scalar = function.result.mangled();
        widen(&mut function.result);
        for param in function.params.iter_mut().filter(|param| !is_intrinsic || param.ty != Type::I1) {
            widen(&mut param.ty);
            param.attributes.retain(|attribute| !matches!(attribute.keyword(), "zeroext" | "signext"));
        }
        if is_intrinsic {
            let stem = function.name.as_str().trim_end_matches(&scalar);
            renamed.push((function.name.clone(), Name::new(&format!("{stem}{}", function.result.mangled()))));
        }
        for instruction in function.instructions_mut() {
            widen(&mut instruction.ty);
            let calls_intrinsic = instruction.callee().is_some_and(Name::is_intrinsic);
            for operand in instruction.operands.iter_mut().filter(|operand| !(calls_intrinsic && is_flag(operand))) {
                widen(&mut operand.ty);
                if let Value::Int(_) | Value::Float(_) = operand.value {
                    *operand = Operand::splat(&operand.ty, operand.value.clone());
                }
            }
        }
    }
    let new_name = |name: &Name| renamed.iter().find(|(old, _)| old == name).map(|(_, new)| new.clone());
    module.rename(new_name, |_, _| None);
    module
}
