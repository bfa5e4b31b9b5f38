//! Mutators of a whole function or module.

use super::mutation::Mutation;
use crate::generate::{self, Profile, Target, target_prefix};
use crate::ir::FloatKind::{self, BFloat, Double, Float, Fp128, Half, PpcFp128, X86Fp80};
use crate::ir::{Call, CastOp, Change, Function, Instruction, Name, Op, Text, Type, TypeDef};

const NEW_LENGTHS: [u32; 8] = [1, 2, 2, 3, 4, 4, 8, 16];
/// The usual widths, and some that are just past a word, where `APInt` changes its ways.
const NEW_WIDTHS: [u32; 16] = [8, 8, 16, 16, 32, 32, 64, 64, 128, 128, 128, 1, 3, 33, 65, 256];
const ORDINARY_WIDTHS: [u32; 5] = [8, 16, 32, 64, 128];
const NEW_FLOATS: [FloatKind; 7] = [Half, BFloat, Float, Double, X86Fp80, Fp128, PpcFp128];

/// How the names start of the overloaded intrinsics that take only some widths or lengths.
const INTRINSICS_WITH_RULES: &[&str] = &["llvm.bswap", "llvm.matrix.", "llvm.vector.insert", "llvm.vector.extract"];

/// Does this instruction involve the scalar type `ty`, and work only at certain widths?
fn is_tied_to_width(instruction: &Instruction, ty: &Type) -> bool {
    let involves_type =
        instruction.ty.scalar() == ty || instruction.operands.iter().any(|operand| operand.ty.scalar() == ty);
    let has_fixed_types = |callee: &Name| {
        let is_overloaded = callee.as_str().contains(&ty.mangled());
        let has_rules = INTRINSICS_WITH_RULES.iter().any(|start| callee.as_str().starts_with(start));
        // An intrinsic's other parameters are nearly all `i32`, such as an alignment or a vector length.
        let may_have_fixed_i32 =
            *ty == Type::I32 && instruction.operands[1..].iter().any(|operand| operand.ty != instruction.ty);
        callee.is_intrinsic()
            && (!is_overloaded || has_rules || may_have_fixed_i32 || target_prefix(callee.as_str()).is_some())
    };
    let is_punned = |call: &Call| call.arguments.iter().flatten().any(|attribute| &**attribute == "returned");
    let has_hash = |call: &Call| call.bundles.iter().any(|(tag, _)| &**tag == "\"kcfi\"");
    let is_selector_or_hash = *ty == Type::I32 && (instruction.is_pad() || instruction.call().is_some_and(has_hash));
    is_selector_or_hash
        || involves_type
            && (matches!(instruction.op, Op::Cast(CastOp::BitCast) | Op::AtomicRmw { .. } | Op::CmpXchg { .. })
                || instruction.flags.iter().any(|flag| &**flag == "atomic")
                || instruction.call().is_some_and(is_punned)
                || instruction.callee().is_some_and(has_fixed_types))
}

/// A range names its type in text, which a change of types would miss.
fn drop_ranges(function: &mut Function) {
    let drop_range = |attributes: &mut Vec<Text>| attributes.retain(|attribute| attribute.keyword() != "range");
    drop_range(&mut function.prefix);
    for param in &mut function.params {
        drop_range(&mut param.attributes);
    }
    for instruction in function.instructions_mut() {
        instruction.attachments.retain(|attachment| attachment.kind.as_str() != "range");
        if let Op::Call(call) = &mut instruction.op {
            drop_range(&mut call.prefix);
            call.arguments.iter_mut().for_each(drop_range);
        }
    }
}

/// Replaces a type, or a vector length, everywhere.
pub fn change_type(mutation: &mut Mutation) -> Option<()> {
    let dice = &mut *mutation.dice;
    let module = &mut mutation.case.module;
    let operands = module.instructions().flat_map(|instruction| &instruction.operands);
    let types: Vec<&Type> =
        operands.filter(|operand| operand.local_name().is_some()).map(|operand| &operand.ty).collect();
    let old = (*dice.among(types.iter().filter(|ty| ty.scalar_bits().is_some_and(|bits| bits > 1)))?).clone();
    let is_priority = old.scalar() == &Type::I32 && module.globals.iter().any(|global| global.name.is_intrinsic());
    if is_priority || module.instructions().any(|instruction| is_tied_to_width(instruction, old.scalar())) {
        return None;
    }
    let is_ordinary = mutation.config.profile == Profile::Production;
    let change = match old.lanes() {
        Some(lanes) if dice.coin() => Change::Lanes(lanes, dice.pick(NEW_LENGTHS)),
        _ if old.is_float() && is_ordinary => Change::Type(old.scalar().clone(), mutation.config.palette.float(dice)),
        _ if old.is_float() => Change::Type(old.scalar().clone(), Type::Float(dice.pick(NEW_FLOATS))),
        _ if is_ordinary => Change::Type(old.scalar().clone(), Type::Int(dice.pick(ORDINARY_WIDTHS))),
        _ => Change::Type(old.scalar().clone(), Type::Int(dice.pick(NEW_WIDTHS))),
    };
    // The cases of a switch have to stay distinct.
    let has_cases = |instruction: &Instruction| instruction.op == Op::Switch && instruction.operands[0].ty == old;
    if matches!(change, Change::Type(_, Type::Int(..8))) && module.instructions().any(has_cases) {
        return None;
    }
    module.functions.iter_mut().for_each(drop_ranges);
    change.apply(module);
    Some(())
}

/// Gives a struct a name, as front ends do. It is then another type than the literal one that LLVM would make.
pub fn name_struct(mutation: &mut Mutation) -> Option<()> {
    let module = &mut mutation.case.module;
    // Intrinsics, `cmpxchg` and landing pads yield literal structs.
    let is_yielded = |ty: &Type| {
        let yields =
            |instruction: &Instruction| matches!(instruction.op, Op::Call(_) | Op::CmpXchg { .. } | Op::Opaque { .. });
        module.instructions().any(|instruction| instruction.ty == *ty && yields(instruction))
    };
    let types = module.types_used();
    let body = mutation
        .dice
        .among(types.iter().filter(|ty| matches!(ty, Type::Struct { packed: false, .. }) && !is_yielded(ty)))?;
    let mut names = (0..).map(|number| Name::numbered("struct.", number));
    let name = names.find(|name| module.types.iter().all(|definition| definition.name != *name))?;
    if module.types.iter().any(|definition| definition.body == *body) {
        return None;
    }
    Change::Type(body.clone(), Type::Named(name.clone())).apply(module);
    module.types.push(TypeDef { name, body: body.clone() });
    Some(())
}

/// Adds a copy of a function, for the passes that merge or outline.
pub fn add_twin(mutation: &mut Mutation) -> Option<()> {
    generate::add_twin(mutation.dice, &mut mutation.case.module);
    Some(())
}

pub fn add_profile(mutation: &mut Mutation) -> Option<()> {
    generate::add_whole_profile(mutation.dice, &mut mutation.case.module)
}

/// Has an alias, a table or another global refer to a function.
pub fn add_reference(mutation: &mut Mutation) -> Option<()> {
    let position = mutation.find(Instruction::is_terminator)?;
    generate::add_reference(mutation.dice, &mut mutation.case.module, position.function);
    Some(())
}

/// Draws a function's linkage and attributes afresh.
pub fn redraw_attributes(mutation: &mut Mutation) -> Option<()> {
    let position = mutation.find(Instruction::is_terminator)?;
    let function = &mut mutation.case.module.functions[position.function];
    generate::redraw_attributes(mutation.dice, mutation.config.features, function);
    Some(())
}

pub fn change_target(mutation: &mut Mutation) -> Option<()> {
    let module = &mut mutation.case.module;
    let mut targets = mutation.generator.targets.clone();
    targets.retain(|target| target.suits(module));
    let target = mutation.dice.weighted(targets.iter().map(|&target| (target.weight, target)))?;
    target.apply(module);
    mutation.config.retarget(mutation.dice, target);
    Target::drop_flags(&mut mutation.case.command);
    Some(())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::mutate::testing::assert_mutates;

    #[test]
    fn changes_a_type_everywhere() {
        assert_mutates(
            change_type,
            "
            define i32 @f(i32 range(i32 0, 8) %x) {
            entry:
              %a = add i32 %x, 1
              ret i32 %a
            }",
            "
            define i65 @f(i65 %x) {
            entry:
              %a = add i65 %x, 1
              ret i65 %a
            }",
        );
    }

    #[test]
    fn redraws_attributes() {
        let before = "define void @f() cold { entry: ret void }";
        assert_mutates(redraw_attributes, before, "define void @f() nounwind { entry: ret void }");
        assert_mutates(redraw_attributes, before, "define internal void @f() { entry: ret void }");
    }

    #[test]
    fn changes_the_target() {
        assert_mutates(
            change_target,
            "
            define void @f() {
            entry:
              ret void
            }",
            r#"
            target triple = "x86_64-unknown-linux-gnu"
            define void @f() {
            entry:
              ret void
            }"#,
        );
    }

    #[test]
    fn names_a_struct() {
        assert_mutates(
            name_struct,
            "
            @g = global { i8, ptr } { i8 1, ptr null }",
            "
            %struct = type { i8, ptr }
            @g = global %struct { i8 1, ptr null }",
        );
    }

    #[test]
    fn adds_a_twin() {
        assert_mutates(
            add_twin,
            "
            define void @f() {
            entry:
              ret void
            }",
            "
            define void @f() {
            entry:
              ret void
            }
            define void @twin0() {
            entry:
              ret void
            }",
        );
    }

    #[test]
    fn adds_an_alias() {
        assert_mutates(
            add_reference,
            "
            define i32 @f(i32 %x) {
            entry:
              ret i32 %x
            }",
            "
            @alias = alias i8, ptr @f
            define i32 @f(i32 %x) {
            entry:
              ret i32 %x
            }",
        );
    }
}
