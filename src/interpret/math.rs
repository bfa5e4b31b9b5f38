//! Floating-point instructions and intrinsics, one lane at a time: IEEE's result, and what LangRef makes of it.

use rustc_apfloat::Round;

use super::at::At;
use super::float::{Arithmetic, DENORMAL, Float, INFINITE, NAN, QUIET, SIGNALING, ZERO};
use super::int::{self, Int};
use super::stop::{Cause, Doubt};
use super::value::{Val, taint};
use crate::ir::{BinaryOp, FloatKind, Type};

/// No two C libraries agree on these to the last bit, and LLVM folds them with the host's.
pub const APPROXIMATE: &[&str] = &[
    "sin", "cos", "tan", "asin", "acos", "atan", "atan2", "sinh", "cosh", "tanh", "exp", "exp2", "exp10", "log",
    "log2", "log10", "pow", "powi",
];

/// A value that a check of classes or an order can take for this one.
pub fn stand_in(value: &Val) -> Option<Float> {
    match value {
        Val::Float(float) => Some(*float),
        Val::Nan(kind, sign) => Some(Float::nearest(*kind, f64::NAN).with_sign(*sign == Some(true))),
        _ => None,
    }
}

fn any_is(values: &[Val], classes: u16) -> bool {
    values.iter().filter_map(stand_in).any(|it| it.is(classes))
}

/// The poison that `nnan` and `ninf` make of these operands or this result.
fn forbidden(at: &At, values: &[Val]) -> Option<Val> {
    let rules = [(at.flags.nnan, NAN, Cause::Nnan), (at.flags.ninf, INFINITE, Cause::Ninf)];
    rules.into_iter().find(|&(is_set, classes, _)| is_set && any_is(values, classes)).map(|it| at.poison(it.2))
}

/// A result under its instruction's fast-math flags.
pub fn flagged(at: &At, result: Val) -> Val {
    let alone = std::slice::from_ref(&result);
    if let Some(poison) = forbidden(at, alone) {
        return poison;
    }
    match result {
        Val::Float(zero) if at.flags.nsz && zero.is(ZERO) => {
            at.choice(Doubt::FastMath, zero.with_sign(zero.is_negative() != at.flips_zeros))
        }
        Val::Float(_) | Val::Nan(..) if at.flags.rewrites => at.choice(Doubt::FastMath, result),
        _ => result,
    }
}

/// What `select` yields. LangRef does not say whether its flags cover the arm that is not taken.
pub fn selected(at: &At, taken: &Val, other: &Val) -> Val {
    let has_flags = at.flags.nnan || at.flags.ninf;
    let is_in_doubt = matches!(other, Val::Unknown(_)) || forbidden(at, std::slice::from_ref(other)).is_some();
    let result = flagged(at, taken.clone());
    if has_flags && is_in_doubt { at.choice(Doubt::FastMath, result) } else { result }
}

/// Applies `operation` to the floats among the operands, padded to three, unless the flags settle the result.
fn on_floats(at: &At, operands: &[Val], operation: impl FnOnce([Float; 3]) -> Val) -> Val {
    match (taint(operands).or_else(|| forbidden(at, operands)), operands.first().and_then(stand_in)) {
        (None, _) if at.flags.flushes && any_is(operands, DENORMAL) => Doubt::Unspecified.into(),
        (None, Some(first)) => operation([0, 1, 2].map(|it| operands.get(it).and_then(stand_in).unwrap_or(first))),
        (settled, _) => settled.unwrap_or(Doubt::Unsupported.into()),
    }
}

/// The same for what LangRef calls a math operation, whose NaNs are not determined.
fn math(at: &At, operands: &[Val], operation: impl FnOnce([Float; 3]) -> Val) -> Val {
    on_floats(at, operands, |floats| match flagged(at, operation(floats)) {
        result @ (Val::Poison(_) | Val::Unknown(_)) => result,
        result if any_is(operands, SIGNALING) => at.choice(Doubt::NanPayload, result),
        Val::Float(it) if at.flags.flushes && it.is(DENORMAL) => Doubt::Unspecified.into(),
        Val::Float(it) if at.flags.nsz && it.is(INFINITE) && any_is(operands, ZERO) => at.choice(Doubt::FastMath, it),
        Val::Float(it) if at.is_source() && it.is(NAN) => Val::Nan(it.kind, None),
        result => result,
    })
}

fn exact(at: &At, operands: &[Val], operation: Arithmetic) -> Val {
    math(at, operands, |floats| Float::compute(operation, floats).into())
}

pub fn binary(at: &At, op: BinaryOp, operands: &[Val]) -> Val {
    let operation = match op {
        BinaryOp::FAdd => Arithmetic::Add,
        BinaryOp::FSub => Arithmetic::Sub,
        BinaryOp::FMul => Arithmetic::Mul,
        BinaryOp::FDiv => Arithmetic::Div,
        _ => Arithmetic::Rem,
    };
    exact(at, operands, operation)
}

/// `fneg`, `fabs` and `copysign`, which touch no bit but the sign.
fn resign(at: &At, operands: &[Val], is_negative: fn([Float; 3]) -> bool) -> Val {
    on_floats(at, operands, |floats| {
        let sign = is_negative(floats);
        let flipped = floats.map(|float| float.with_sign(!float.is_negative()));
        // The sign comes from the last operand, unless it is the same for any.
        let is_open = matches!(operands.last(), Some(Val::Nan(_, None))) && is_negative(flipped) != sign;
        let result = match operands[0] {
            Val::Nan(kind, _) => Val::Nan(kind, (!is_open).then_some(sign)),
            _ if is_open => Doubt::NanPayload.into(),
            _ => floats[0].with_sign(sign).into(),
        };
        let result = flagged(at, result);
        let takes_sign_of_zero = operands.len() == 2 && floats[1].is(ZERO);
        if at.flags.nsz && takes_sign_of_zero { at.choice(Doubt::FastMath, result) } else { result }
    })
}

pub fn negate(at: &At, operands: &[Val]) -> Val {
    resign(at, operands, |[it, ..]| !it.is_negative())
}

pub fn compare(at: &At, predicate: &str, operands: &[Val]) -> Val {
    on_floats(at, operands, |[a, b, _]| {
        let holds = match (predicate, a.order(b)) {
            ("true" | "false", _) => predicate == "true",
            (_, None) => predicate.starts_with('u'),
            ("ord" | "uno", Some(_)) => predicate == "ord",
            (_, Some(order)) => int::satisfies(predicate, order),
        };
        if at.flags.rewrites { at.choice(Doubt::FastMath, holds) } else { holds.into() }
    })
}

/// `fpext` or `fptrunc`.
pub fn convert(at: &At, operands: &[Val], kind: FloatKind) -> Val {
    math(at, operands, |[it, ..]| it.converted(kind).into())
}

pub fn to_int(at: &At, operands: &[Val], is_signed: bool, width: u32) -> Val {
    on_floats(at, operands, |[it, ..]| {
        let whole = it.truncated().filter(|whole| !it.is(INFINITE) && Int::fits(width, is_signed, whole));
        whole.map_or_else(|| at.poison(Cause::Conversion), |whole| Int::new(width, whole).into())
    })
}

pub fn from_int(at: &At, from: &Int, is_signed: bool, kind: FloatKind) -> Val {
    let result = Float::from_integer(kind, from.read(is_signed)).into();
    at.unless([(at.flags.nneg && from.is_negative(), Cause::Nneg)], flagged(at, result))
}

/// Is a value in one of the classes? A NaN that an operation made is quiet.
pub fn is_class(value: &Val, classes: u16) -> Option<bool> {
    if let Val::Nan(..) = value { Some(classes & QUIET != 0) } else { stand_in(value).map(|it| it.is(classes)) }
}

/// One lane of an intrinsic: from its operands and the type of its result.
type Intrinsic = fn(&At, &[Val], &Type) -> Val;

pub fn intrinsic(name: &str) -> Option<Intrinsic> {
    Some(match name {
        "fabs" => |at, operands, _| resign(at, operands, |_| false),
        "copysign" => |at, operands, _| resign(at, operands, |[_, sign, _]| sign.is_negative()),
        "floor" => |at, operands, _| exact(at, operands, Arithmetic::Round(Round::TowardNegative)),
        "ceil" => |at, operands, _| exact(at, operands, Arithmetic::Round(Round::TowardPositive)),
        "trunc" => |at, operands, _| exact(at, operands, Arithmetic::Round(Round::TowardZero)),
        "round" => |at, operands, _| exact(at, operands, Arithmetic::Round(Round::NearestTiesToAway)),
        "roundeven" | "rint" | "nearbyint" => {
            |at, operands, _| exact(at, operands, Arithmetic::Round(Round::NearestTiesToEven))
        }
        "minimum" => |at, operands, _| exact(at, operands, Arithmetic::Minimum),
        "maximum" => |at, operands, _| exact(at, operands, Arithmetic::Maximum),
        "minnum" => |at, operands, _| either_zero(at, operands, Arithmetic::MinNum),
        "maxnum" => |at, operands, _| either_zero(at, operands, Arithmetic::MaxNum),
        "fma" => |at, operands, _| exact(at, operands, Arithmetic::Fma),
        "fmuladd" => |at, operands, _| math(at, operands, |floats| multiply_add(at, floats)),
        "canonicalize" => |at, operands, _| math(at, operands, |[it, ..]| it.into()),
        "sqrt" => {
            |at, operands, _| math(at, operands, |[it, ..]| it.sqrt().map_or(Doubt::Unsupported.into(), Val::from))
        }
        "ldexp" => |at, operands, _| match operands {
            [_, Val::Int(exponent)] => {
                let exponent = i32::try_from(Int::clamped(20, true, exponent.signed()).signed()).unwrap_or_default();
                exact(at, operands, Arithmetic::Scale(exponent))
            }
            _ => taint(operands).unwrap_or(Doubt::Unsupported.into()),
        },
        "fptosi.sat" => |at, operands, ty| saturate(at, operands, true, ty),
        "fptoui.sat" => |at, operands, ty| saturate(at, operands, false, ty),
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

fn either_zero(at: &At, operands: &[Val], operation: Arithmetic) -> Val {
    math(at, operands, |floats @ [a, b, _]| {
        let result = Float::compute(operation, floats);
        if a.is(ZERO) && b.is(ZERO) && a != b { at.choice(Doubt::Unspecified, result) } else { result.into() }
    })
}

/// It may round once or twice.
fn multiply_add(at: &At, floats @ [_, _, addend]: [Float; 3]) -> Val {
    let product = Float::compute(Arithmetic::Mul, floats);
    let twice = Float::compute(Arithmetic::Add, [product, addend, addend]);
    let is_plain = twice == Float::compute(Arithmetic::Fma, floats) && !product.is(DENORMAL);
    if is_plain { twice.into() } else { at.choice(Doubt::Unspecified, twice) }
}

fn saturate(at: &At, operands: &[Val], is_signed: bool, ty: &Type) -> Val {
    let width = ty.scalar_bits().unwrap_or(1);
    on_floats(at, operands, |[it, ..]| Int::clamped(width, is_signed, it.truncated().unwrap_or_default()).into())
}
