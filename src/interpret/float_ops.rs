//! Floating-point instructions and intrinsics, one lane at a time: IEEE's result, and what LangRef makes of it.

use rustc_apfloat::Round;

use super::context::Context;
use super::float::{Arithmetic, DENORMAL, Float, INFINITE, NAN, QUIET, SIGNALING, ZERO};
use super::int::Int;
use super::int_ops;
use super::stop::{Cause, Doubt};
use super::value::{Val, poison_or_unknown};
use crate::ir::{BinaryOp, FloatKind, Type};

/// No two C libraries agree on these to the last bit, and LLVM folds them with the host's.
pub const APPROXIMATE: &[&str] = &[
    "sin", "cos", "tan", "asin", "acos", "atan", "atan2", "sinh", "cosh", "tanh", "exp", "exp2", "exp10", "log",
    "log2", "log10", "pow", "powi",
];

/// A value that a check of classes or an order can take for this one.
pub fn representative(value: &Val) -> Option<Float> {
    match value {
        Val::Float(float) => Some(*float),
        Val::Nan(kind, sign) => Some(Float::nearest(*kind, f64::NAN).with_sign(*sign == Some(true))),
        _ => None,
    }
}

fn any_is(values: &[Val], classes: u16) -> bool {
    values.iter().filter_map(representative).any(|float| float.is(classes))
}

/// The poison that `nnan` and `ninf` make of these operands or this result.
fn forbidden(context: &Context, values: &[Val]) -> Option<Val> {
    if context.flags.nnan && any_is(values, NAN) {
        Some(context.poison(Cause::Nnan))
    } else if context.flags.ninf && any_is(values, INFINITE) {
        Some(context.poison(Cause::Ninf))
    } else {
        None
    }
}

/// A result under its instruction's fast-math flags.
pub fn flagged(context: &Context, result: Val) -> Val {
    let alone = std::slice::from_ref(&result);
    if let Some(poison) = forbidden(context, alone) {
        return poison;
    }
    match result {
        Val::Float(zero) if context.flags.nsz && context.flags.ignores_zero_signs && zero.is(ZERO) => {
            Doubt::FastMath.into()
        }
        Val::Float(zero) if context.flags.nsz && zero.is(ZERO) => {
            context.choice(Doubt::FastMath, zero.with_sign(zero.is_negative() != context.flips_zeros))
        }
        Val::Float(_) | Val::Nan(..) if context.flags.rewrites => context.choice(Doubt::FastMath, result),
        _ => result,
    }
}

/// What `select` yields. LangRef does not say whether its flags cover the arm that is not taken.
pub fn selected(context: &Context, taken: &Val, other: &Val) -> Val {
    let has_flags = context.flags.nnan || context.flags.ninf;
    let is_in_doubt = matches!(other, Val::Unknown(_)) || forbidden(context, std::slice::from_ref(other)).is_some();
    let result = flagged(context, taken.clone());
    if has_flags && is_in_doubt { context.choice(Doubt::FastMath, result) } else { result }
}

/// Applies `operation` to the floats among the operands, padded to three, unless the flags settle the result.
fn on_floats(context: &Context, operands: &[Val], operation: impl FnOnce([Float; 3]) -> Val) -> Val {
    if let Some(settled) = poison_or_unknown(operands).or_else(|| forbidden(context, operands)) {
        return settled;
    }
    if context.flags.flushes && any_is(operands, DENORMAL) {
        return Doubt::Unspecified.into();
    }
    let Some(first) = operands.first().and_then(representative) else { return Doubt::Unsupported.into() };
    operation([0, 1, 2].map(|index| operands.get(index).and_then(representative).unwrap_or(first)))
}

/// The same for what LangRef calls a math operation, whose NaNs are not determined.
fn math(context: &Context, operands: &[Val], operation: impl FnOnce([Float; 3]) -> Val) -> Val {
    let context = &context.flipping_zeros_if(any_is(operands, ZERO));
    on_floats(context, operands, |floats| match flagged(context, operation(floats)) {
        result @ (Val::Poison(_) | Val::Unknown(_)) => result,
        result if any_is(operands, SIGNALING) => context.choice(Doubt::NanPayload, result),
        Val::Float(float) if context.flags.flushes && float.is(DENORMAL) => Doubt::Unspecified.into(),
        Val::Float(float) if context.flags.nsz && float.is(INFINITE) && any_is(operands, ZERO) => {
            context.choice(Doubt::FastMath, float)
        }
        Val::Float(float) if context.is_source() && float.is(NAN) => Val::Nan(float.kind, None),
        result => result,
    })
}

fn exact(context: &Context, operands: &[Val], operation: Arithmetic) -> Val {
    math(context, operands, |floats| Float::compute(operation, floats).into())
}

pub fn binary(context: &Context, op: BinaryOp, operands: &[Val]) -> Val {
    let operation = match op {
        BinaryOp::FAdd => Arithmetic::Add,
        BinaryOp::FSub => Arithmetic::Sub,
        BinaryOp::FMul => Arithmetic::Mul,
        BinaryOp::FDiv => Arithmetic::Div,
        _ => Arithmetic::Rem,
    };
    exact(context, operands, operation)
}

/// `fneg`, `fabs` and `copysign`, which touch no bit but the sign.
fn change_sign(context: &Context, operands: &[Val], is_negative: fn([Float; 3]) -> bool) -> Val {
    on_floats(context, operands, |floats| {
        let sign = is_negative(floats);
        let flipped = floats.map(|float| float.with_sign(!float.is_negative()));
        // The sign comes from the last operand, unless it is the same for any.
        let is_open = matches!(operands.last(), Some(Val::Nan(_, None))) && is_negative(flipped) != sign;
        let result = match operands[0] {
            Val::Nan(kind, _) => Val::Nan(kind, (!is_open).then_some(sign)),
            _ if is_open => Doubt::NanPayload.into(),
            _ => floats[0].with_sign(sign).into(),
        };
        let result = flagged(context, result);
        let takes_sign_of_zero = operands.len() == 2 && floats[1].is(ZERO);
        if context.flags.nsz && takes_sign_of_zero { context.choice(Doubt::FastMath, result) } else { result }
    })
}

pub fn negate(context: &Context, operands: &[Val]) -> Val {
    change_sign(context, operands, |[float, ..]| !float.is_negative())
}

pub fn compare(context: &Context, predicate: &str, operands: &[Val]) -> Val {
    on_floats(context, operands, |[a, b, _]| {
        let holds = match (predicate, a.order(b)) {
            ("true" | "false", _) => predicate == "true",
            (_, None) => predicate.starts_with('u'),
            ("ord" | "uno", Some(_)) => predicate == "ord",
            (_, Some(order)) => int_ops::satisfies(predicate, order),
        };
        if context.flags.rewrites { context.choice(Doubt::FastMath, holds) } else { holds.into() }
    })
}

/// `fpext` or `fptrunc`.
pub fn convert(context: &Context, operands: &[Val], kind: FloatKind) -> Val {
    math(context, operands, |[float, ..]| float.converted(kind).into())
}

pub fn to_int(context: &Context, operands: &[Val], is_signed: bool, width: u32) -> Val {
    on_floats(context, operands, |[float, ..]| {
        let whole = float.truncated().filter(|whole| !float.is(INFINITE) && Int::fits(width, is_signed, whole));
        whole.map_or_else(|| context.poison(Cause::Conversion), |whole| Int::new(width, whole).into())
    })
}

pub fn from_int(context: &Context, from: &Int, is_signed: bool, kind: FloatKind) -> Val {
    let result = Float::from_integer(kind, from.read(is_signed)).into();
    context.poison_if([(context.flags.nneg && from.is_negative(), Cause::Nneg)], flagged(context, result))
}

/// Is a value in one of the classes? A NaN that an operation made is quiet.
pub fn is_class(value: &Val, classes: u16) -> Option<bool> {
    if let Val::Nan(..) = value {
        Some(classes & QUIET != 0)
    } else {
        representative(value).map(|float| float.is(classes))
    }
}

/// One lane of an intrinsic: from its operands and the type of its result.
type Intrinsic = fn(&Context, &[Val], &Type) -> Val;

pub fn intrinsic(name: &str) -> Option<Intrinsic> {
    Some(match name {
        "fabs" => |context, operands, _| change_sign(&context.flipping_zeros_if(false), operands, |_| false),
        "copysign" => |context, operands, _| change_sign(context, operands, |[_, sign, _]| sign.is_negative()),
        "floor" => |context, operands, _| exact(context, operands, Arithmetic::Round(Round::TowardNegative)),
        "ceil" => |context, operands, _| exact(context, operands, Arithmetic::Round(Round::TowardPositive)),
        "trunc" => |context, operands, _| exact(context, operands, Arithmetic::Round(Round::TowardZero)),
        "round" => |context, operands, _| exact(context, operands, Arithmetic::Round(Round::NearestTiesToAway)),
        "roundeven" | "rint" | "nearbyint" => {
            |context, operands, _| exact(context, operands, Arithmetic::Round(Round::NearestTiesToEven))
        }
        "minimum" => |context, operands, _| exact(&of_extreme(context, operands), operands, Arithmetic::Minimum),
        "maximum" => |context, operands, _| exact(&of_extreme(context, operands), operands, Arithmetic::Maximum),
        "minnum" => |context, operands, _| either_zero(context, operands, Arithmetic::MinNum),
        "maxnum" => |context, operands, _| either_zero(context, operands, Arithmetic::MaxNum),
        "fma" => |context, operands, _| exact(context, operands, Arithmetic::Fma),
        "fmuladd" => |context, operands, _| math(context, operands, |floats| multiply_add(context, floats)),
        "canonicalize" => |context, operands, _| math(context, operands, |[float, ..]| float.into()),
        "sqrt" => |context, operands, _| {
            math(context, operands, |[float, ..]| float.sqrt().map_or(Doubt::Unsupported.into(), Val::from))
        },
        "ldexp" => |context, operands, _| match operands {
            [_, Val::Int(exponent)] => {
                let exponent = i32::try_from(Int::clamped(20, true, exponent.signed()).signed()).unwrap_or_default();
                exact(context, operands, Arithmetic::Scale(exponent))
            }
            _ => poison_or_unknown(operands).unwrap_or(Doubt::Unsupported.into()),
        },
        "fptosi.sat" => |context, operands, ty| saturate(context, operands, true, ty),
        "fptoui.sat" => |context, operands, ty| saturate(context, operands, false, ty),
        "is.fpclass" => |_, operands, _| match operands {
            [value, Val::Int(classes)] => {
                is_class(value, classes.saturated() as u16).map_or_else(|| value.clone(), Val::from)
            }
            _ => Doubt::Unsupported.into(),
        },
        _ if APPROXIMATE.contains(&name) || matches!(name, "lrint" | "llrint" | "lround" | "llround") => {
            |_, _, _| Doubt::Unspecified.into()
        }
        _ => return None,
    })
}

/// On a minimum or a maximum, `nsz` only lets it choose between two zeros.
fn of_extreme(context: &Context, operands: &[Val]) -> Context {
    context.flipping_zeros_if(matches!(operands, [Val::Float(a), Val::Float(b)] if a.is(ZERO) && b.is(ZERO) && a != b))
}

fn either_zero(context: &Context, operands: &[Val], operation: Arithmetic) -> Val {
    math(&of_extreme(context, operands), operands, |floats @ [a, b, _]| {
        let result = Float::compute(operation, floats);
        if a.is(ZERO) && b.is(ZERO) && a != b { context.choice(Doubt::Unspecified, result) } else { result.into() }
    })
}

/// It may round once or twice.
fn multiply_add(context: &Context, floats @ [_, _, addend]: [Float; 3]) -> Val {
    let product = Float::compute(Arithmetic::Mul, floats);
    let twice = Float::compute(Arithmetic::Add, [product, addend, addend]);
    let is_plain = twice == Float::compute(Arithmetic::Fma, floats) && !product.is(DENORMAL);
    if is_plain { twice.into() } else { context.choice(Doubt::Unspecified, twice) }
}

fn saturate(context: &Context, operands: &[Val], is_signed: bool, ty: &Type) -> Val {
    let width = ty.scalar_bits().unwrap_or(1);
    on_floats(context, operands, |[float, ..]| {
        Int::clamped(width, is_signed, float.truncated().unwrap_or_default()).into()
    })
}
