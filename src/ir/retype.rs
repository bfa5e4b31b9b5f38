//! Replaces a type throughout a module, converting its constants and adjusting its casts and shuffle masks.

use std::cmp::Ordering;
use std::sync::Arc;

use itertools::Itertools;
use rustc_hash::FxHashSet;

use super::mangle::unmangle;
use super::{CastOp, Function, Instruction, Module, Name, Op, Operand, Type, Value};

/// One type, or one vector length, and what it becomes.
pub enum Change {
    Type(Type, Type),
    Lanes(u32, u32),
}

impl Module {
    /// Each type that the module spells out, except inside constants, once.
    pub fn types_used(&self) -> Vec<Type> {
        let mut types = Vec::new();
        for_each_type(&mut self.clone(), &mut |ty| collect_nested(ty, &mut types));
        types.into_iter().unique().collect()
    }
}

/// Adds the type, and the types of its members.
fn collect_nested(ty: &Type, found: &mut Vec<Type>) {
    found.push(ty.clone());
    match ty {
        Type::Vector { element, .. } | Type::Array(_, element) => collect_nested(element, found),
        Type::Struct { fields, .. } => {
            for field in fields.iter() {
                collect_nested(field, found);
            }
        }
        _ => {}
    }
}

/// Visits every type that the module spells out, except inside constants.
fn for_each_type(module: &mut Module, visit: &mut impl FnMut(&mut Type)) {
    for definition in &mut module.types {
        visit(&mut definition.body);
    }
    for global in &mut module.globals {
        visit(&mut global.ty);
    }
    for function in &mut module.functions {
        for param in &mut function.params {
            visit(&mut param.ty);
        }
        visit(&mut function.result);
        for instruction in function.instructions_mut() {
            visit(&mut instruction.ty);
            if let Op::Alloca { allocated: ty } | Op::GetElementPtr { source: ty } = &mut instruction.op {
                visit(ty);
            }
            for operand in retypable_operands(instruction) {
                if is_local_or_global(operand) {
                    visit(&mut operand.ty);
                }
            }
        }
    }
}

fn is_local_or_global(operand: &Operand) -> bool {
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
    operands.filter_map(move |(index, operand)| {
        let is_constant_index = index >= first_index && matches!(operand.value, Value::Int(_));
        if is_constant_index { None } else { Some(operand) }
    })
}

impl Change {
    pub fn apply(&self, module: &mut Module) {
        for_each_type(module, &mut |ty| *ty = self.changed_type(ty));
        for global in &mut module.globals {
            if let Some(value) = &mut global.value {
                self.convert_constant(value);
            }
        }
        for instruction in module.functions.iter_mut().flat_map(Function::instructions_mut) {
            let mask = if instruction.op == Op::ShuffleVector { instruction.operands.pop() } else { None };
            for operand in retypable_operands(instruction) {
                if !is_local_or_global(operand) {
                    self.convert_constant(operand);
                }
            }
            if let Some(mask) = mask {
                instruction.operands.push(adjust_mask(mask, &instruction.ty, &instruction.operands[0].ty));
            }
            adjust_cast(instruction);
        }
        self.rename_intrinsics(module);
    }

    fn changed_type(&self, ty: &Type) -> Type {
        match (self, ty) {
            (Change::Type(old, new), _) if old == ty => new.clone(),
            (_, Type::Vector { len, scalable, element }) => {
                let len = match self {
                    Change::Lanes(old, new) if old == len => *new,
                    _ => *len,
                };
                Type::Vector { len, scalable: *scalable, element: Arc::new(self.changed_type(element)) }
            }
            (_, Type::Array(len, element)) => Type::Array(*len, Arc::new(self.changed_type(element))),
            (_, Type::Struct { packed, fields }) => {
                Type::Struct { packed: *packed, fields: fields.iter().map(|field| self.changed_type(field)).collect() }
            }
            _ => ty.clone(),
        }
    }

    fn convert_constant(&self, constant: &mut Operand) {
        let ty = self.changed_type(&constant.ty);
        if let Value::Aggregate(members) = &mut constant.value {
            for member in members {
                self.convert_constant(member);
            }
        }
        if ty == constant.ty {
            return;
        }
        let value = match (std::mem::replace(&mut constant.value, Value::Zero), &ty) {
            (Value::Int(value), _) => Operand::int(&ty, value).value,
            (Value::Aggregate(members), _) if !ty.is_vector() && !ty.is_aggregate() => {
                members.into_iter().find(|member| member.ty == ty).unwrap_or_else(|| Operand::zero(&ty)).value
            }
            (Value::Aggregate(members), _) => {
                let len = length(&ty).unwrap_or(members.len());
                Value::Aggregate(members.into_iter().cycle().take(len).collect())
            }
            (Value::Splat(mut lane), _) => {
                self.convert_constant(&mut lane);
                Operand::splat(&ty, lane.value).value
            }
            // Only some floats can be spelled as decimals.
            (Value::Float(text), _) if matches!(&*text, "0.0" | "1.0") && ty.scalar_bits() <= Some(64) => {
                Value::Float(text)
            }
            (value @ (Value::Undef | Value::Poison | Value::Global(_)), _) => value,
            _ => Operand::zero(&ty).value,
        };
        *constant = Operand { ty, value };
    }

    /// An overloaded intrinsic has its types in its name: `llvm.smax.v4i32`.
    fn rename_intrinsics(&self, module: &mut Module) {
        let change_part = |part: &str| match unmangle(part) {
            Some(ty) => self.changed_type(&ty).mangled(),
            None => part.to_owned(),
        };
        let rename = |name: &Name| Name::new(&name.as_str().split('.').map(change_part).join("."));
        module.rename(|name| name.is_intrinsic().then(|| rename(name)), |_, _| None);
        // Two overloads may have become one.
        let mut declared = FxHashSet::default();
        module.functions.retain(|function| declared.insert(function.name.clone()));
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

/// Gives a shuffle's mask the length of its result, and keeps the indices within its two inputs.
fn adjust_mask(mut mask: Operand, result: &Type, input: &Type) -> Operand {
    mask.ty = result.with_scalar(Type::I32);
    if let Value::Aggregate(lanes) = &mut mask.value
        && let Some(len) = length(result)
        && let Some(inputs) = length(input)
    {
        *lanes = lanes.iter().cycle().take(len).cloned().collect();
        for lane in lanes {
            if let Value::Int(index) = &mut lane.value {
                *index %= (2 * inputs).max(1) as i128;
            }
        }
    }
    mask
}

/// An extension may have become a truncation, or the reverse, or a cast between equal types.
fn adjust_cast(instruction: &mut Instruction) {
    use CastOp::{AddrSpaceCast, BitCast, FpExt, FpTrunc, SExt, Trunc, ZExt};
    let Op::Cast(op) = instruction.op else { return };
    let [source] = &instruction.operands[..] else { return };
    let adjusted = match (op, source.ty.scalar_bits().cmp(&instruction.ty.scalar_bits())) {
        (Trunc | ZExt | SExt | FpTrunc | FpExt | AddrSpaceCast, _) if source.ty == instruction.ty => BitCast,
        (Trunc, Ordering::Less) => ZExt,
        (ZExt | SExt, Ordering::Greater) => Trunc,
        (FpTrunc, Ordering::Less) => FpExt,
        (FpExt, Ordering::Greater) => FpTrunc,
        _ => return,
    };
    instruction.op = Op::Cast(adjusted);
    instruction.flags.clear();
}
