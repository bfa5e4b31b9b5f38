//! Replaces a type throughout a module, converting its constants and mending its casts.

use std::cmp::Ordering;
use std::sync::Arc;

use itertools::Itertools;

use super::mangle::unmangle;
use super::{CastOp, Function, Instruction, Module, Name, Op, Operand, Type, Value};

/// One type, or one vector length, and what it becomes.
pub enum Change {
    Type(Type, Type),
    Lanes(u32, u32),
}

impl Module {
    /// Each type that a [`Change`] could replace, once.
    pub fn types_used(&self) -> Vec<Type> {
        let mut types = Vec::new();
        each_type(&mut self.clone(), &mut |ty| collect(ty, &mut types));
        types.into_iter().unique().collect()
    }
}

fn collect(ty: &Type, found: &mut Vec<Type>) {
    found.push(ty.clone());
    match ty {
        Type::Vector { element, .. } | Type::Array(_, element) => collect(element, found),
        Type::Struct { fields, .. } => fields.iter().for_each(|it| collect(it, found)),
        _ => {}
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
            (Value::Aggregate(members), _) => {
                let len = length(&ty).unwrap_or(members.len());
                Value::Aggregate(members.into_iter().cycle().take(len).collect())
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
        let respell = |part: &str| unmangle(part).map_or_else(|| part.into(), |ty| self.of(&ty).mangled());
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
        *lanes = lanes.iter().cycle().take(len).cloned().collect();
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
