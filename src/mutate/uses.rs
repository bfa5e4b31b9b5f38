//! Mutators that keep what a function computes, and change only how its values reach their users.

use super::instructions::replaceable_operands;
use super::mutation::Mutation;
use crate::generate::Profile;
use crate::ir::{Instruction, Operand, Type};

/// Whether a row of a table suits a value of this type.
type Suits = fn(&Type) -> bool;

/// Text in the notation of idioms, and the values that it suits.
type Row = (Suits, &'static str);

const ANY: Suits = |_| true;
const POINTER: Suits = |ty| *ty == Type::PTR;
const SCALAR: Suits = |ty| !ty.is_vector() && !ty.is_aggregate();

/// Other uses of the value `%in`, in the notation of idioms.
const USES: &[Row] = &[
    (ANY, "freeze $T %in"),
    (ANY, "call void @ext.take.$T($T %in)"),
    (ANY, "store $T %in, ptr %Address"),
    (ANY, "select i1 %if, $T %in, $T $y"),
    (
        ANY,
        "br i1 %if, label %then, label %join
       then:
         store $T %in, ptr %Address
         br label %join
       join:",
    ),
    (Type::is_int, "icmp $pred $T %in, $y"),
    (Type::is_int, "$binop $T %in, {%in|$y}"),
    (|ty| *ty == Type::I1, "call void @llvm.assume(i1 %in)"),
    (SCALAR, "insertelement $T:vector {poison|%x}, $T %in, i32 %Lane"),
    (POINTER, "load $A, ptr %in"),
    (POINTER, "ptrtoint ptr %in to $Z"),
    (POINTER, "icmp $pred ptr %in, {null|%Base}"),
    (POINTER, "getelementptr $A, ptr %in, $X $y"),
    (POINTER, r#"call void @llvm.assume(i1 true) ["nonnull"(ptr %in)]"#),
    (POINTER, r#"call void @llvm.assume(i1 true) ["align"(ptr %in, $Z %Const)]"#),
];

/// Ways for the value `%in` to become another that is mostly equal to it.
const DETOURS: &[Row] = &[
    (
        ANY,
        "br label %next
       next:
         phi $T [%in, %start]",
    ),
    (
        ANY,
        "br i1 %if, label %then, label %join
       then:
         br label %join
       join:
         phi $T [%in, %start], [{%in|$y}, %then]",
    ),
    (
        ANY,
        "br label %loop
       loop:
         %v = phi $T [%in, %start], [{%v|%in}, %loop]
         br i1 %if, label %loop, label %exit
       exit:
         phi $T [%v, %loop]",
    ),
    (
        ANY,
        "switch i8 %s, label %next [i8 0, label %next]
       next:
         phi $T [%in, %start], [%in, %start]",
    ),
    (ANY, "select i1 %if, $T %in, $T {%in|$y}"),
    (ANY, "freeze $T %in"),
    (
        ANY,
        "%slot = alloca $T
         store $T %in, ptr %slot
         load $T, ptr %slot",
    ),
    (ANY, "call $T @ext.map.$T($T returned %in)"),
    (
        SCALAR,
        "%v = insertelement $T:vector {poison|%x}, $T %in, i32 0
         extractelement $T:vector %v, i32 0",
    ),
    (POINTER, "getelementptr $S, ptr %in, $X 0"),
];

/// The same two for what front ends do not emit.
const UNUSUAL_USES: &[Row] = &[(POINTER, "addrspacecast ptr %in to $farPointer")];
const UNUSUAL_DETOURS: &[Row] = &[
    (
        POINTER,
        "%far = addrspacecast ptr %in to $farPointer
         addrspacecast $farPointer %far to ptr",
    ),
    (
        ANY,
        "br label %join
       dead:
         br label %join
       join:
         phi $T [%in, %start], [{%in|poison|%x}, %dead]",
    ),
];

fn has_replaceable_operand(instruction: &Instruction) -> bool {
    replaceable_operands(instruction).next().is_some()
}

/// Applies a row of the tables to an operand. The result takes that operand's place, or else is kept alive.
fn apply_row(mutation: &mut Mutation, usual: &[Row], unusual: &[Row], replaces_operand: bool) -> Option<()> {
    let table = usual.iter().chain(if mutation.config.profile == Profile::All { unusual } else { &[] });
    let position = mutation.find(has_replaceable_operand)?;
    mutation.build(position, |builder| {
        let index = builder.dice.among(replaceable_operands(&builder.tail[0]))?;
        let operand: Operand = builder.tail[0].operands[index].clone();
        let (_, text) = builder.dice.among(table.filter(|(suits, _)| suits(&operand.ty)))?;
        let result = builder.add_text(text, &operand.ty, &[("in", &operand)]);
        if replaces_operand {
            builder.tail[0].operands[index] = result?;
        } else if let Some(result) = result {
            builder.keep_alive(result);
        }
        Some(())
    })?
}

/// Gives a value one more user. Many a transform counts on having seen them all.
pub fn add(mutation: &mut Mutation) -> Option<()> {
    apply_row(mutation, USES, UNUSUAL_USES, false)
}

/// Sends an operand through a phi, a select, memory or the like, which analyses have to look through.
pub fn detour(mutation: &mut Mutation) -> Option<()> {
    apply_row(mutation, DETOURS, UNUSUAL_DETOURS, true)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::mutate::testing::assert_mutates;

    #[test]
    fn adds_a_use() {
        assert_mutates(
            add,
            "
            define i32 @f(i32 %x, ptr %p) {
            entry:
              ret i32 %x
            }",
            "
            define i32 @f(i32 %x, ptr %p) {
            entry:
              store i32 %x, ptr %p
              ret i32 %x
            }",
        );
    }

    #[test]
    fn sends_an_operand_through_a_phi() {
        assert_mutates(
            detour,
            "
            define i32 @f(i32 %x) {
            entry:
              ret i32 %x
            }",
            "
            define i32 @f(i32 %x) {
            entry:
              br label %next
            next:
              %v = phi i32 [ %x, %entry ]
              ret i32 %v
            }",
        );
    }
}
