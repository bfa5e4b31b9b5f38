//! Replaces a type, throughout the module, by a narrower or plainer one.

use std::cmp::Ordering;
use std::sync::Arc;

use itertools::Itertools;

use crate::ir::{CastOp, FloatKind, Function, Instruction, Module, Name, Op, Operand, Type, Value};

/// One type, or one vector length, and what it becomes.
pub enum Change {
    Type(Type, Type),
    Lanes(u32, u32),
}

/// The changes worth trying on a module, the boldest first for each type.
pub fn changes(module: &Module) -> Vec<Change> {
    let mut types = Vec::new();
    each_type(&mut module.clone(), &mut |ty| collect(ty, &mut types));
    let types: Vec<Type> = types.into_iter().unique().collect();
    let lengths = types.iter().filter_map(|ty| if let Type::Vector { len, .. } = ty { Some(*len) } else { None });
    let shorter = lengths.unique().flat_map(|len| {
        [2, len / 2].into_iter().filter(move |new| (2..len).contains(new)).map(move |new| Change::Lanes(len, new))
    });
    let plainer = types.iter().flat_map(|ty| plainer(ty, module).into_iter().map(|new| Change::Type(ty.clone(), new)));
    plainer.chain(shorter).collect()
}

fn collect(ty: &Type, found: &mut Vec<Type>) {
    found.push(ty.clone());
    match ty {
        Type::Vector { element, .. } | Type::Array(_, element) => collect(element, found),
        Type::Struct { fields, .. } => fields.iter().for_each(|it| collect(it, found)),
        _ => {}
    }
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

/// Visits every type that the module spells out, except inside constants.
fn each_type(module: &mut Module, visit: &mut impl FnMut(&mut Type)) {
    module.types.iter_mut().for_each(|it| visit(&mut it.body));
    module.globals.iter_mut().for_each(|it| visit(&mut it.ty));
    for function in &mut module.functions {
        function.params.iter_mut().map(|it| &mut it.ty).chain([&mut function.result]).for_each(&mut *visit);
        for instruction in function.instructions_mut() {
            visit(&mut instruction.ty);
            if let Op::Alloca { allocated: ty } | Op::GetElementPtr { source: ty } = &mut instruction.op {
                visit(ty);
            }
            retypable_operands(instruction).filter(|it| is_named(it)).for_each(|it| visit(&mut it.ty));
        }
    }
}

fn is_named(operand: &Operand) -> bool {
    matches!(operand.value, Value::Local(_) | Value::Global(_))
}

/// Constant indices keep their type: those into a struct have to be `i32`.
fn retypable_operands(instruction: &mut Instruction) -> impl Iterator<Item = &mut Operand> {
    let first_index = match instruction.op {
        Op::GetElementPtr { .. } | Op::ExtractElement => 1,
        Op::InsertElement => 2,
        _ => usize::MAX,
    };
    let operands = instruction.operands.iter_mut().enumerate();
    operands.filter(move |(index, it)| *index < first_index || !matches!(it.value, Value::Int(_))).map(|(_, it)| it)
}

impl Change {
    pub fn apply(&self, module: &mut Module) {
        each_type(module, &mut |ty| *ty = self.of(ty));
        module.globals.iter_mut().flat_map(|it| &mut it.value).for_each(|it| self.convert(it));
        for instruction in module.functions.iter_mut().flat_map(Function::instructions_mut) {
            let mask = (instruction.op == Op::ShuffleVector).then(|| instruction.operands.pop()).flatten();
            retypable_operands(instruction).filter(|it| !is_named(it)).for_each(|it| self.convert(it));
            if let Some(mask) = mask {
                instruction.operands.push(fit_mask(mask, &instruction.ty, &instruction.operands[0].ty));
            }
            fit_cast(instruction);
        }
        self.rename_intrinsics(module);
    }

    fn of(&self, ty: &Type) -> Type {
        match (self, ty) {
            (Change::Type(old, new), _) if old == ty => new.clone(),
            (_, Type::Vector { len, scalable, element }) => {
                let len = if let Change::Lanes(old, new) = self
                    && old == len
                {
                    *new
                } else {
                    *len
                };
                Type::Vector { len, scalable: *scalable, element: Arc::new(self.of(element)) }
            }
            (_, Type::Array(len, element)) => Type::Array(*len, Arc::new(self.of(element))),
            (_, Type::Struct { packed, fields }) => {
                Type::Struct { packed: *packed, fields: fields.iter().map(|it| self.of(it)).collect() }
            }
            _ => ty.clone(),
        }
    }

    fn convert(&self, constant: &mut Operand) {
        let ty = self.of(&constant.ty);
        if let Value::Aggregate(members) = &mut constant.value {
            members.iter_mut().for_each(|it| self.convert(it));
        }
        if ty == constant.ty {
            return;
        }
        let value = match (std::mem::replace(&mut constant.value, Value::Zero), &ty) {
            (Value::Int(value), _) => Operand::int(&ty, value).value,
            (Value::Aggregate(members), _) if !ty.is_vector() && !ty.is_aggregate() => {
                members.into_iter().find(|it| it.ty == ty).unwrap_or_else(|| Operand::zero(&ty)).value
            }
            (Value::Aggregate(mut members), _) => {
                members.truncate(length(&ty).unwrap_or(members.len()));
                Value::Aggregate(members)
            }
            (Value::Splat(mut lane), _) => {
                self.convert(&mut lane);
                Operand::splat(&ty, lane.value).value
            }
            (Value::Float(text), _) if matches!(&*text, "0.0" | "1.0") => Value::Float(text),
            (value @ (Value::Undef | Value::Poison | Value::Global(_)), _) => value,
            _ => Operand::zero(&ty).value,
        };
        *constant = Operand { ty, value };
    }

    /// An overloaded intrinsic has its types in its name: `llvm.smax.v4i32`.
    fn rename_intrinsics(&self, module: &mut Module) {
        let respell = |part: &str| unmangle(part).and_then(|ty| mangle(&self.of(&ty))).unwrap_or_else(|| part.into());
        let rename = |name: &Name| Name::new(&name.as_str().split('.').map(respell).join("."));
        module.rename(|name| name.is_intrinsic().then(|| rename(name)), |_, _| None);
        let mut declared = rustc_hash::FxHashSet::default();
        module.functions.retain(|it| declared.insert(it.name.clone()));
    }
}

fn length(ty: &Type) -> Option<usize> {
    match ty {
        Type::Vector { len, .. } => Some(*len as usize),
        Type::Array(len, _) => Some(*len as usize),
        Type::Struct { fields, .. } => Some(fields.len()),
        _ => None,
    }
}

fn fit_mask(mut mask: Operand, result: &Type, input: &Type) -> Operand {
    mask.ty = result.with_scalar(Type::I32);
    if let (Value::Aggregate(lanes), Some(len), Some(inputs)) = (&mut mask.value, length(result), length(input)) {
        lanes.truncate(len);
        for lane in lanes {
            if let Value::Int(index) = &mut lane.value {
                *index %= (2 * inputs).max(1) as i128;
            }
        }
    }
    mask
}

/// A cast may now go the other way, or nowhere.
fn fit_cast(instruction: &mut Instruction) {
    use CastOp::{AddrSpaceCast, BitCast, FpExt, FpTrunc, SExt, Trunc, ZExt};
    let (Op::Cast(op), [source]) = (instruction.op.clone(), &instruction.operands[..]) else { return };
    let fitted = match (op, source.ty.scalar_bits().cmp(&instruction.ty.scalar_bits())) {
        (Trunc | ZExt | SExt | FpTrunc | FpExt | AddrSpaceCast, _) if source.ty == instruction.ty => BitCast,
        (Trunc, Ordering::Less) => ZExt,
        (ZExt | SExt, Ordering::Greater) => Trunc,
        (FpTrunc, Ordering::Less) => FpExt,
        (FpExt, Ordering::Greater) => FpTrunc,
        _ => return,
    };
    instruction.op = Op::Cast(fitted);
    instruction.flags.clear();
}

const MANGLED_FLOATS: &[(&str, FloatKind)] = &[
    ("f16", FloatKind::Half),
    ("bf16", FloatKind::BFloat),
    ("f32", FloatKind::Float),
    ("f64", FloatKind::Double),
    ("f80", FloatKind::X86Fp80),
    ("f128", FloatKind::Fp128),
    ("ppcf128", FloatKind::PpcFp128),
];

fn mangle(ty: &Type) -> Option<String> {
    Some(match ty {
        Type::Int(bits) => format!("i{bits}"),
        Type::Ptr(space) => format!("p{space}"),
        Type::Float(kind) => MANGLED_FLOATS.iter().find(|it| it.1 == *kind)?.0.into(),
        Type::Vector { len, scalable, element } => {
            format!("{}v{len}{}", if *scalable { "nx" } else { "" }, mangle(element)?)
        }
        _ => return None,
    })
}

fn unmangle(text: &str) -> Option<Type> {
    if let Some(rest) = text.strip_prefix("nxv").or(text.strip_prefix('v')) {
        let (len, element) = rest.split_at(rest.find(|it: char| !it.is_ascii_digit())?);
        let (len, element) = (len.parse().ok()?, Arc::new(unmangle(element)?));
        return Some(Type::Vector { len, scalable: text.starts_with("nx"), element });
    }
    let float = MANGLED_FLOATS.iter().find(|it| it.0 == text).map(|it| Type::Float(it.1));
    let number = |prefix| text.strip_prefix(prefix)?.parse().ok();
    float.or(number('i').map(Type::Int)).or(number('p').map(Type::Ptr))
}
