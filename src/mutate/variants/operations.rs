//! Variants that do something else with the same operands, or use a result once more.

use super::Site;
use crate::generate::{FLOAT_PREDICATES, INTEGER_PREDICATES, Intrinsics, optional_flags};
use crate::ir::{BinaryOp, CastOp, Function, Instruction, Module, Op, Operand, Type, Value};

const INTEGER_OPERATIONS: &[BinaryOp] = {
    use BinaryOp::*;
    &[Add, Sub, Mul, And, Or, Xor, Shl, LShr, AShr, UDiv, SDiv, URem, SRem]
};
const FLOAT_OPERATIONS: &[BinaryOp] = {
    use BinaryOp::*;
    &[FAdd, FSub, FMul, FDiv, FRem]
};
/// Each signed cast with its unsigned twin.
const CASTS: &[[CastOp; 2]] =
    &[[CastOp::SExt, CastOp::ZExt], [CastOp::SiToFp, CastOp::UiToFp], [CastOp::FpToSi, CastOp::FpToUi]];

/// A sibling keeps the flags that it can have.
pub fn sibling_opcodes(site: &Site) -> Vec<Instruction> {
    let siblings: Vec<Op> = match &site.instruction.op {
        Op::Binary(_) if site.instruction.ty.is_float() => FLOAT_OPERATIONS.iter().copied().map(Op::Binary).collect(),
        Op::Binary(_) => INTEGER_OPERATIONS.iter().copied().map(Op::Binary).collect(),
        Op::Cast(cast) => CASTS.iter().filter(|twins| twins.contains(cast)).flatten().copied().map(Op::Cast).collect(),
        _ => Vec::new(),
    };
    let sibling = |op| {
        let mut sibling = Instruction { op, ..site.instruction.clone() };
        let allowed = optional_flags(&sibling);
        sibling.flags.retain(|flag| allowed.contains(&&**flag));
        sibling
    };
    siblings.into_iter().map(sibling).collect()
}

pub fn other_predicates(site: &Site) -> Vec<Instruction> {
    let operations: Vec<Op> = match site.instruction.op {
        Op::ICmp { .. } => INTEGER_PREDICATES.split('|').map(|word| Op::ICmp { predicate: word.into() }).collect(),
        Op::FCmp { .. } => FLOAT_PREDICATES.split('|').map(|word| Op::FCmp { predicate: word.into() }).collect(),
        _ => Vec::new(),
    };
    operations.into_iter().map(|op| Instruction { op, ..site.instruction.clone() }).collect()
}

/// Each flag that it has taken away, and each that it lacks added.
pub fn toggled_flags(site: &Site) -> Vec<Instruction> {
    let toggle = |flag: &str| {
        site.edited(|instruction| match instruction.flags.iter().position(|own| &**own == flag) {
            Some(index) => drop(instruction.flags.remove(index)),
            None => instruction.flags.push(flag.into()),
        })
    };
    optional_flags(site.instruction).into_iter().map(toggle).collect()
}

pub fn sibling_intrinsics(site: &Site, intrinsics: &Intrinsics) -> Vec<Module> {
    let is_intrinsic = site.instruction.callee().is_some_and(|callee| callee.is_intrinsic());
    let Some(call) = site.instruction.call().filter(|_| is_intrinsic) else { return Vec::new() };
    let variant = |sibling: Function| {
        let callee = Value::Global(sibling.name.clone());
        let mut module = site.replaced_by(site.edited(|instruction| instruction.operands[0].value = callee));
        if !module.has_symbol(&sibling.name) {
            module.functions.push(sibling);
        }
        module
    };
    intrinsics.siblings(site.instruction, call.arguments.len()).into_iter().map(variant).collect()
}

/// Many folds are right only if a value has one use.
pub fn with_extra_use(site: &Site) -> Vec<Module> {
    let is_usable = |result: &Operand| result.ty.is_data() && !site.instruction.is_terminator();
    let Some(result) = site.instruction.result().filter(is_usable) else { return Vec::new() };
    let user = Function::declaration(site.module.fresh_symbol("use"), Type::Void, [result.ty.clone()]);
    let call = Instruction::plain_call(Type::Void, &user.name, vec![result]);
    let first = site.function().blocks[site.position.block].first_insertion_point();
    let mut module = site.with_block(|block, index| block.insert(first.max(index + 1), call));
    module.functions.push(user);
    vec![module]
}

/// A negative test often differs from a positive one by just such a call.
pub fn without_call(site: &Site) -> Vec<Module> {
    let instruction = site.instruction;
    if instruction.call().is_none() || instruction.ty != Type::Void || instruction.is_terminator() {
        return Vec::new();
    }
    vec![site.with_block(|block, index| drop(block.remove(index)))]
}
