//! Edits of a whole function or module.

use itertools::Itertools;

use super::Mutation;
use crate::generate::{self, Target};
use crate::ir::{CastOp, Change, Function, Instruction, Name, Op, Text, Type};

/// Does this work only at certain widths?
fn is_tied_to_its_width(instruction: &Instruction, ty: &Type) -> bool {
    let is_fixed = |name: &Name| name.is_intrinsic() && !name.as_str().contains(&ty.mangled());
    matches!(instruction.op, Op::Cast(CastOp::BitCast) | Op::AtomicRmw { .. } | Op::CmpXchg { .. })
        || instruction.flags.iter().any(|it| &**it == "atomic")
        || instruction.callee().is_some_and(|it| is_fixed(it) || it.as_str().starts_with("llvm.bswap"))
}

/// A range names its type in text.
fn drop_ranges(function: &mut Function) {
    let drop = |attributes: &mut Vec<Text>| attributes.retain(|it| it.keyword() != "range");
    function.params.iter_mut().map(|it| &mut it.attributes).chain([&mut function.prefix]).for_each(drop);
    for instruction in function.instructions_mut() {
        instruction.attachments.retain(|it| it.kind.as_str() != "range");
        if let Op::Call(call) = &mut instruction.op {
            call.arguments.iter_mut().chain([&mut call.prefix]).for_each(drop);
        }
    }
}

/// Replaces a type, or a vector length, everywhere.
pub fn retype(mutation: &mut Mutation) -> Option<()> {
    let place = mutation.find(|it| it.ty.scalar_bits().is_some_and(|bits| bits > 1))?;
    let old = mutation.instruction(place).ty.clone();
    let (dice, palette, module) = (&mut *mutation.dice, &mutation.config.palette, &mut mutation.case.module);
    let involves_old =
        |it: &Instruction| it.operands.iter().map(|it| &it.ty).chain([&it.ty]).any(|ty| ty.scalar() == old.scalar());
    if module.instructions().any(|it| involves_old(it) && is_tied_to_its_width(it, old.scalar())) {
        return None;
    }
    let change = match old.lanes() {
        Some(lanes) if dice.coin() => Change::Lanes(lanes, dice.pick([1, 2, 2, 3, 4, 4, 8, 16])),
        _ if old.is_float() => Change::Type(old.scalar().clone(), palette.float(dice)),
        _ => Change::Type(
            old.scalar().clone(),
            Type::Int(dice.pick([8, 8, 16, 16, 32, 32, 64, 64, 128, 128, 3, 33, 65])),
        ),
    };
    module.functions.iter_mut().for_each(drop_ranges);
    change.apply(module);
    Some(())
}

pub fn redraw_attributes(mutation: &mut Mutation) -> Option<()> {
    let (function, ..) = mutation.find(Instruction::is_terminator)?;
    generate::redraw_attributes(mutation.dice, mutation.config.features, &mut mutation.case.module.functions[function]);
    Some(())
}

pub fn retarget(mutation: &mut Mutation) -> Option<()> {
    let (old, module) = (mutation.config.target, &mut mutation.case.module);
    let targets = mutation.generator.targets.iter().filter(|target| target.can_replace(old, module)).collect_vec();
    let target = mutation.dice.weighted(targets.iter().map(|&&target| (target.weight, target)))?;
    target.apply(module);
    mutation.config.target = target;
    Target::drop_flags(&mut mutation.case.command);
    Some(())
}
