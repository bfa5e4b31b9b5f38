//! Mutators of accesses and objects. A pointer says nothing of its type, so each access may take it for another.

use super::instructions::delete_at;
use super::mutation::Mutation;
use crate::generate::{Builder, make_atomic, store};
use crate::ir::{Instruction, Op, Operand, Type, Value};

/// The types that replace a `$T`, in the notation of idioms.
const OTHER_TYPES: &str = "{$A|$A|$T:cast|$T:wide|$T:narrow|$T:resized|$G|ptr|$exotic|$exotic|$opaque|<vscale x {1|2|4} x {$S|$T:lane}>|<vscale x 2 x $S>}";
const SMALL_INDICES: [i128; 4] = [0, 1, 2, 3];
/// From none to the greatest that LLVM allows.
const ALIGNMENTS: [u64; 8] = [1, 1, 2, 4, 16, 64, 4096, 1 << 32];

/// Accesses an address as another type, besides an access that is there or in its place.
pub fn access_as_other_type(mutation: &mut Mutation) -> Option<()> {
    let position = mutation.find(Instruction::is_load_or_store)?;
    let old = mutation.instruction(position).clone();
    mutation.build(position, |builder| add_access_like(builder, &old))??;
    if mutation.dice.coin() {
        let position = mutation.find(|instruction| *instruction == old)?;
        delete_at(mutation, position);
    }
    Some(())
}

/// Mostly it is a load if `old` is one, and a store if not.
fn add_access_like(builder: &mut Builder, old: &Instruction) -> Option<()> {
    let (old_type, address) = match old.operands.as_slice() {
        [address] => (&old.ty, address),
        [stored, address] => (&stored.ty, address),
        _ => return None,
    };
    let ty = builder.expand_type(OTHER_TYPES, if old_type.is_aggregate() { &Type::I32 } else { old_type })?;
    let is_load = matches!(old.op, Op::Load { .. });
    let adds_load = if builder.dice.mostly() { is_load } else { !is_load };
    if adds_load {
        let loaded = builder.emit_text(format!("load {ty}, {address}"));
        builder.keep_alive(loaded);
    } else {
        let value = builder.leaf(&ty);
        builder.emit(store(value, address.clone()));
    }
    Some(())
}

/// Changes what an `alloca` or a global holds, or what a `getelementptr` steps over. Its users stay as they are.
pub fn change_element_type(mutation: &mut Mutation) -> Option<()> {
    let position = mutation.find(|instruction| match instruction.op {
        Op::Alloca { .. } => instruction.flags.iter().all(|flag| &**flag != "swifterror"),
        Op::GetElementPtr { .. } => instruction.operands.len() == 2,
        _ => {
            instruction.is_load_or_store()
                && matches!(instruction.operands.last(), Some(Operand { value: Value::Global(_), .. }))
        }
    })?;
    let (ty, value) = mutation.build(position, |builder| {
        let like = builder.expand_type("$S", &Type::Void)?;
        let ty = builder.expand_type(OTHER_TYPES, &like)?;
        let value = builder.constants.any(builder.dice, &ty);
        Some((ty, value))
    })??;
    let count = if mutation.dice.sometimes() { Some(mutation.dice.pick([0, 2, -1])) } else { None };
    let instruction = mutation.instruction(position);
    match &mut instruction.op {
        Op::Alloca { .. } if count.is_some() => {
            instruction.operands = Vec::from_iter(count.map(|count| Operand::int(&Type::I32, count)));
        }
        Op::Alloca { allocated: element } | Op::GetElementPtr { source: element } => *element = ty,
        _ => {
            let address = instruction.operands.last()?.value.clone();
            let mut globals = mutation.case.module.globals.iter_mut();
            let global = globals.find(|global| Value::Global(global.name.clone()) == address)?;
            if ty.is_scalable() || !global.is_variable() {
                return None;
            }
            global.value = global.value.is_some().then_some(value);
            global.ty = ty;
        }
    }
    Some(())
}

/// Makes a plain access atomic, volatile or both.
pub fn make_ordered(mutation: &mut Mutation) -> Option<()> {
    let position = mutation.find(|instruction| instruction.is_load_or_store() && instruction.flags.is_empty())?;
    let (is_atomic, is_volatile) = mutation.dice.pick([(true, false), (false, true), (true, true)]);
    let mut access = mutation.instruction(position).clone();
    if is_atomic {
        make_atomic(mutation.dice, &mut access);
    }
    if is_volatile {
        access.flags.push("volatile".into());
    }
    *mutation.instruction(position) = access;
    Some(())
}

pub fn change_alignment(mutation: &mut Mutation) -> Option<()> {
    let position =
        mutation.find(|instruction| instruction.is_load_or_store() || matches!(instruction.op, Op::Alloca { .. }))?;
    mutation.instruction(position).align = Some(mutation.dice.pick(ALIGNMENTS));
    Some(())
}

/// Replaces a GEP with a constant expression, mostly on a global, which is how front ends spell its fields.
pub fn make_address_constant(mutation: &mut Mutation) -> Option<()> {
    let position = mutation
        .find(|gep| matches!(&gep.op, Op::GetElementPtr { source } if !source.is_scalable()) && gep.ty == Type::PTR)?;
    let gep = mutation.instruction(position).clone();
    let Op::GetElementPtr { source } = &gep.op else { return None };
    let base = mutation.build(position, |builder| builder.constant(&Type::PTR))?;
    let mut text = format!("getelementptr {}({source}, {base}", mutation.dice.word("|inbounds "));
    for index in &gep.operands[1..] {
        let small = Operand::int(&index.ty, mutation.dice.pick(SMALL_INDICES));
        text += &format!(", {}", if index.local_name().is_some() { &small } else { index });
    }
    let address = Operand { ty: Type::PTR, value: Value::Text((text + ")").into()) };
    let function = mutation.function(position);
    function.blocks[position.block].instructions.remove(position.instruction);
    function.replace_uses(|name| (Some(name) == gep.name.as_ref()).then(|| address.clone()));
    Some(())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::mutate::testing::assert_mutates;

    #[test]
    fn spells_an_element_of_a_global_as_a_constant() {
        assert_mutates(
            make_address_constant,
            "
            define ptr @f(ptr %p, i64 %i) {
            entry:
              %q = getelementptr i32, ptr %p, i64 %i
              ret ptr %q
            }",
            "
            @g0 = global i32 0

            define ptr @f(ptr %p, i64 %i) {
            entry:
              ret ptr getelementptr inbounds (i32, ptr @g0, i64 2)
            }",
        );
    }

    #[test]
    fn stores_another_type() {
        assert_mutates(
            access_as_other_type,
            "
            define void @f(ptr %p) {
            entry:
              store i32 1, ptr %p
              ret void
            }",
            "
            define void @f(ptr %p) {
            entry:
              store ptr %p, ptr %p
              ret void
            }",
        );
    }

    #[test]
    fn changes_what_a_slot_holds() {
        assert_mutates(
            change_element_type,
            "
            define void @f() {
            entry:
              %slot = alloca i32
              ret void
            }",
            "
            define void @f() {
            entry:
              %slot = alloca <vscale x 2 x i32>
              ret void
            }",
        );
    }

    #[test]
    fn changes_an_alignment() {
        assert_mutates(
            change_alignment,
            "
            define void @f(ptr %p) {
            entry:
              store i32 1, ptr %p, align 4
              ret void
            }",
            "
            define void @f(ptr %p) {
            entry:
              store i32 1, ptr %p, align 1
              ret void
            }",
        );
    }

    #[test]
    fn makes_an_access_atomic_and_volatile() {
        assert_mutates(
            make_ordered,
            "
            define void @f(ptr %p) {
            entry:
              store i8 0, ptr %p
              ret void
            }",
            "
            define void @f(ptr %p) {
            entry:
              store atomic volatile i8 0, ptr %p release, align 1
              ret void
            }",
        );
    }
}
