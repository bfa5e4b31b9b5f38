//! Mutators of who uses a value, and of how it reaches them.

use super::instructions::{has_replaceable_operand, replaceable_operands, set_an_operand};
use super::mutation::{Mutation, fresh_name};
use crate::generate::{Builder, Position, Profile, is_usable_anywhere};
use crate::ir::{Block, Instruction, Op, Operand, Type};

/// How often a new user's own result is used.
const LIVE_USE_PERCENT: u8 = 65;

/// Whether a row of a table suits a value of this type.
type Suits = fn(&Type) -> bool;

/// Text in the notation of idioms, and the values that it suits.
type Row = (Suits, &'static str);

const ANY: Suits = |_| true;
const POINTER: Suits = |ty| *ty == Type::PTR;
const SCALAR_INT: Suits = |ty| matches!(ty, Type::Int(_));
const COUNTER: Suits = |ty| matches!(ty, Type::Int(8 | 16 | 32 | 64));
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
    (
        ANY,
        "$itanium
         invoke void @ext.effect() to label %next unwind label %pad
       pad:
         %exception = $landingpad
         store $T %in, ptr %Address
         {br label %next|resume { ptr, i32 } %exception}
       next:",
    ),
    (
        ANY,
        r#"$windows
         invoke void @ext.effect() to label %next unwind label %dispatch
       dispatch:
         %v = phi $T [%in, %start]
         %switch = catchswitch within none [label %catch] unwind to caller
       catch:
         %pad = $catchpad
         call void @ext.take.$T($T %v) ["funclet"(token %pad)]
         catchret from %pad to label %next
       next:"#,
    ),
    (
        SCALAR_INT,
        "%c = icmp $pred $T %in, $y
         call void @llvm.assume(i1 %c)",
    ),
    (
        SCALAR_INT,
        "%c = icmp $pred $T %in, $y
         br i1 %c, label %next, label %leave
       leave:
         return
       next:",
    ),
    (
        COUNTER,
        "br label %loop
       loop:
         %iv = phi $T [{0|0|1|%in}, %start], [%next, %loop]
         {|store $T %iv, ptr %Address}
         %next = add $wrap $T %iv, {1|1|%Step|%in}
         %more = icmp {$order|ne} $T {%next|%iv}, {%in|%in|$y}
         br i1 %more, label %loop, label %exit
       exit:",
    ),
    (
        COUNTER,
        "switch $T %in, label %next [$T 0, label %case $T 1, label {%case|%next}]
       case:
         straight_line
         br label %next
       next:",
    ),
    (|ty| matches!(ty, Type::Int(32 | 64)), "call void @llvm.memset.p0.$T(ptr %Base, i8 $y, $T %in, i1 false)"),
    (
        SCALAR_INT,
        "%p = getelementptr $S, ptr %Base, $T %in
         load $S, ptr %p",
    ),
    (Type::is_int, "$ext $T %in to $T:wide"),
    (Type::is_int, "icmp $pred $T %in, $y"),
    (Type::is_int, "$binop $T %in, {%in|$y}"),
    (|ty| *ty == Type::I1, "call void @llvm.assume(i1 %in)"),
    (SCALAR, "insertelement $T:vector {poison|%x}, $T %in, i32 %Lane"),
    (POINTER, "load $A, ptr %in"),
    (POINTER, "call void @llvm.memcpy.p0.p0.$Z({ptr %in, ptr %Base|ptr %Base, ptr %in}, $Z %Count, i1 false)"),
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
    (
        SCALAR,
        "%slot = alloca { $S, $T }
         %field = getelementptr { $S, $T }, ptr %slot, i32 0, i32 1
         store $T %in, ptr %field
         %whole = load { $S, $T }, ptr %slot
         extractvalue { $S, $T } %whole, 1",
    ),
    (
        SCALAR,
        "store $T %in, ptr %Global
         load $T, ptr %Global",
    ),
    (ANY, "call $T @ext.map.$T($T returned %in)"),
    (
        SCALAR,
        "%v = insertelement $T:vector {poison|%x}, $T %in, i32 0
         extractelement $T:vector %v, i32 0",
    ),
    (
        ANY,
        "%pair = insertvalue { $T, i8 } poison, $T %in, 0
         extractvalue { $T, i8 } %pair, 0",
    ),
    (
        |ty| ty.is_int() || ty.is_float(),
        "%other = bitcast $T %in to $T:cast
         bitcast $T:cast %other to $T",
    ),
    (
        Type::is_int,
        "%wide = $ext $T %in to $T:wide
         trunc $T:wide %wide to $T",
    ),
    (
        Type::is_int,
        "%narrow = trunc $T %in to $T:narrow
         $ext $T:narrow %narrow to $T",
    ),
    (Type::is_int, "{add $T %in, 0|mul $T %in, 1|and $T %in, {-1|%in|%Mask}|call $T @llvm.$minmax.$T($T %in, $T $y)}"),
    (
        Type::is_int,
        "%sum = add $T %in, %y
         sub $T %sum, %y",
    ),
    (SCALAR_INT, "call $T @llvm.expect.$T($T %in, $T %Const)"),
    (
        Type::is_float,
        "%negated = fneg $T %in
         fneg $T %negated",
    ),
    (
        POINTER,
        "%number = ptrtoint ptr %in to $Z
         inttoptr $Z %number to ptr",
    ),
    (POINTER, "call ptr @llvm.{launder|strip}.invariant.group.p0(ptr %in)"),
    (POINTER, "getelementptr $S, ptr %in, $X 0"),
];

/// The same two for what front ends do not emit.
const UNUSUAL_USES: &[Row] = &[(POINTER, "addrspacecast ptr %in to $farPointer")];
const UNUSUAL_DETOURS: &[Row] = &[
    (|ty| ty.is_int() || ty.is_float() || POINTER(ty), "bitcast $T %in to $T"),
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
    (
        ANY,
        "br label %join
       dead:
         %v = {select i1 %Old2, $T %v, $T %in|freeze $T %v|phi $T [%v, %dead]}
         br i1 %Old, label %dead, label %join
       join:
         phi $T [%in, %start], [%v, %dead]",
    ),
    (
        Type::is_int,
        "br label %join
       dead:
         %v = $binop $T %v, {%v|$y}
         br label %join
       join:
         phi $T [%in, %start], [%v, %dead]",
    ),
    (
        POINTER,
        "br label %join
       dead:
         %v = getelementptr $S, ptr %v, $X %Small
         br label %join
       join:
         phi ptr [%in, %start], [%v, %dead]",
    ),
];

/// Adds a row that suits `value`, and returns its result.
fn add_row<'r>(builder: &mut Builder, rows: impl Iterator<Item = &'r Row> + Clone, value: &Operand) -> Option<Operand> {
    let (_, text) = builder.dice.among(rows.filter(|(suits, _)| suits(&value.ty)))?;
    builder.add_text(text, &value.ty, &[("in", value)])
}

fn rows(
    profile: Profile,
    usual: &'static [Row],
    unusual: &'static [Row],
) -> impl Iterator<Item = &'static Row> + Clone {
    usual.iter().chain(if profile == Profile::All { unusual } else { &[] })
}

fn add_use_at(mutation: &mut Mutation, position: Position, value: &Operand) -> Option<()> {
    let rows = rows(mutation.config.profile, USES, UNUSUAL_USES);
    mutation.build(position, |builder| {
        // One that is dead lets nothing escape, so more transforms still fire.
        if let Some(result) = add_row(builder, rows, value).filter(|result| result.ty.is_data())
            && builder.dice.chance(LIVE_USE_PERCENT)
        {
            builder.keep_alive(result);
        }
    })
}

/// Gives a value one more user, beside one that it has. Many a transform counts on having seen them all.
pub fn add(mutation: &mut Mutation) -> Option<()> {
    let position = mutation.find(has_replaceable_operand)?;
    let user = mutation.instruction(position).clone();
    let index = mutation.dice.among(replaceable_operands(&user))?;
    add_use_at(mutation, position, &user.operands[index])
}

/// The same anywhere below its definition, such as after its loop.
pub fn add_later(mutation: &mut Mutation) -> Option<()> {
    let definition = mutation.find(is_usable_anywhere)?;
    let value = mutation.instruction(definition).result()?;
    let position = mutation.end_of_block_below(definition)?;
    add_use_at(mutation, position, &value)
}

/// The same in a new block that is unreachable.
pub fn add_dead(mutation: &mut Mutation) -> Option<()> {
    let definition = mutation.find(is_usable_anywhere)?;
    let value = mutation.instruction(definition).result()?;
    let function = mutation.function(definition);
    let end = Instruction::new(Type::Void, Op::Unreachable, Vec::new());
    function.blocks.push(Block { name: fresh_name(function, "dead"), instructions: vec![end] });
    let position = Position { block: function.blocks.len() - 1, instruction: 0, ..definition };
    if !mutation.can_insert(position) {
        mutation.function(position).blocks.pop();
        return None;
    }
    add_use_at(mutation, position, &value)
}

/// Sends an operand through a phi, a select, memory or the like, which analyses have to look through.
pub fn detour(mutation: &mut Mutation) -> Option<()> {
    let rows = rows(mutation.config.profile, DETOURS, UNUSUAL_DETOURS);
    set_an_operand(mutation, |builder, old| add_row(builder, rows, old))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::mutate::testing::{LOOP, assert_mutates};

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

    #[test]
    fn adds_a_use_after_a_loop() {
        assert_mutates(
            add_later,
            LOOP,
            "
            define void @f(i1 %c, i32 %x, ptr %p) {
            entry:
              br label %loop
            loop:
              %a = add i32 %x, 1
              br i1 %c, label %loop, label %exit
            exit:
              store i32 %a, ptr %p
              ret void
            }",
        );
    }

    #[test]
    fn adds_an_unreachable_use() {
        assert_mutates(
            add_dead,
            LOOP,
            "
            define void @f(i1 %c, i32 %x, ptr %p) {
            entry:
              br label %loop
            loop:
              %a = add i32 %x, 1
              br i1 %c, label %loop, label %exit
            exit:
              ret void
            dead:
              store i32 %a, ptr %p
              unreachable
            }",
        );
    }
}
