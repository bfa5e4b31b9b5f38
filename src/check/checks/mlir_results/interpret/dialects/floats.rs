//! Arithmetic on floats, in `arith` and `math`. All NaNs count as one.

use std::cmp::Ordering;

use rustc_apfloat::Round;
use smallvec::SmallVec;

use super::super::step::Step;
use super::super::stop::{Result, UNSUPPORTED};
use super::super::value::{LEFT_OPEN, NAN_BITS, Scalar, Value, Values, only};
use super::Semantics::{self, Pure};
use super::elementwise::{each_defined_lane, mnemonic};
use crate::interpret::{Arithmetic, DENORMAL, Float, INFINITE, NAN, SIGNALING, ZERO};

/// No two libraries agree on these to the last bit.
const APPROXIMATE: &str = "acos acosh asin asinh atan atan2 atanh cbrt cos cosh erf erfc exp exp2 expm1 fpowi log \
    log10 log1p log2 powf rsqrt sin sincos sinh tan tanh";
const FAST_MATH: Scalar = Scalar::Unknown("fast-math");

pub fn semantics(name: &str) -> Option<Semantics> {
    Some(match name {
        "addf" | "subf" | "mulf" | "divf" | "remf" | "maximumf" | "minimumf" | "maxnumf" | "minnumf" => {
            Pure(|step| on_floats(step, &|[left, right, _]| binary(mnemonic(step), left, right)))
        }
        "negf" => Pure(|step| on_floats(step, &|[x, ..]| Some(Scalar::Float(x.with_sign(!x.is_negative()))))),
        "absf" => Pure(|step| on_floats(step, &|[x, ..]| Some(Scalar::Float(x.with_sign(false))))),
        "copysign" => Pure(|step| on_floats(step, &|[x, sign, _]| Some(copy_sign(x, sign)))),
        "sqrt" => Pure(|step| on_floats(step, &|[x, ..]| x.sqrt().map(Scalar::Float))),
        "fma" => Pure(fma),
        "floor" => Pure(|step| round(step, Round::TowardNegative)),
        "ceil" => Pure(|step| round(step, Round::TowardPositive)),
        "trunc" => Pure(|step| round(step, Round::TowardZero)),
        "round" => Pure(|step| round(step, Round::NearestTiesToAway)),
        "roundeven" => Pure(|step| round(step, Round::NearestTiesToEven)),
        "isnan" => Pure(|step| test(step, |x| x.is(NAN))),
        "isinf" => Pure(|step| test(step, |x| x.is(INFINITE))),
        "isfinite" => Pure(|step| test(step, |x| !x.is(NAN | INFINITE))),
        "isnormal" => Pure(|step| test(step, |x| !x.is(NAN | INFINITE | ZERO | DENORMAL))),
        "cmpf" => Pure(compare),
        _ if APPROXIMATE.split(' ').any(|approximate| approximate == name) => Pure(|step| {
            let unknown = |ty| Value::splat(ty, Scalar::Unknown("a function that is only approximated"));
            Ok(step.operation.result_types.iter().map(unknown).collect())
        }),
        _ => return None,
    })
}

/// By its name in `arith`, or as a `#vector.kind`.
pub fn binary(name: &str, left: Float, right: Float) -> Option<Scalar> {
    let are_both_zeros = left.is(ZERO) && right.is(ZERO) && left != right;
    let operation = match name {
        "add" | "addf" => Arithmetic::Add,
        "subf" => Arithmetic::Sub,
        "mul" | "mulf" => Arithmetic::Mul,
        "divf" => Arithmetic::Div,
        "remf" => Arithmetic::Rem,
        "maximumf" => Arithmetic::Maximum,
        "minimumf" => Arithmetic::Minimum,
        "maxnumf" | "minnumf" if are_both_zeros || left.is(SIGNALING) || right.is(SIGNALING) => return Some(LEFT_OPEN),
        "maxnumf" => Arithmetic::MaxNum,
        "minnumf" => Arithmetic::MinNum,
        _ => return None,
    };
    Some(Scalar::Float(Float::compute(operation, [left, right, right])))
}

/// Applies `operation` to each lane's operands, padded to three, under the fast-math flags.
pub fn on_floats(step: &Step, operation: &dyn Fn([Float; 3]) -> Option<Scalar>) -> Result<Values> {
    let flags = step.text("fastmath");
    only(each_defined_lane(step, &|scalars| {
        let as_float = |scalar: &Scalar| if let Scalar::Float(float) = scalar { Some(*float) } else { None };
        let mut floats: SmallVec<[Float; 4]> =
            scalars.iter().map(as_float).collect::<Option<_>>().ok_or(UNSUPPORTED)?;
        let first = *floats.first().ok_or(UNSUPPORTED)?;
        let result =
            operation([0, 1, 2].map(|index| floats.get(index).copied().unwrap_or(first))).ok_or(UNSUPPORTED)?;
        floats.extend(as_float(&result));
        Ok(under_flags(flags, &floats).unwrap_or(result))
    })?)
}

/// What fast-math flags make of an operation with these operands and this result, if anything else.
fn under_flags(flags: &str, floats: &[Float]) -> Option<Scalar> {
    let list = flags.split_once('<')?.1.trim_end_matches('>');
    let has = |classes| floats.iter().any(|float| float.is(classes));
    list.split(',').find_map(|flag| match flag.trim() {
        "none" => None,
        "nnan" => has(NAN).then_some(Scalar::Poison("nnan")),
        "ninf" => has(INFINITE).then_some(Scalar::Poison("ninf")),
        "nsz" => has(ZERO).then_some(FAST_MATH),
        _ => Some(FAST_MATH),
    })
}

fn copy_sign(magnitude: Float, sign: Float) -> Scalar {
    if sign.is(NAN) && !magnitude.is(NAN) { NAN_BITS } else { Scalar::Float(magnitude.with_sign(sign.is_negative())) }
}

/// MLIR expands it to a product and a sum on purpose, so it may round once or twice.
pub fn multiply_add(floats @ [_, _, addend]: [Float; 3]) -> Scalar {
    let product = Float::compute(Arithmetic::Mul, floats);
    let twice = Float::compute(Arithmetic::Add, [product, addend, addend]);
    let once = Float::compute(Arithmetic::Fma, floats);
    if once == twice || (once.is(NAN) && twice.is(NAN)) { Scalar::Float(once) } else { LEFT_OPEN }
}

pub fn fma(step: &mut Step) -> Result<Values> {
    on_floats(step, &|floats| Some(multiply_add(floats)))
}

fn round(step: &Step, direction: Round) -> Result<Values> {
    on_floats(step, &|floats| Some(Scalar::Float(Float::compute(Arithmetic::Round(direction), floats))))
}

fn test(step: &Step, holds: fn(Float) -> bool) -> Result<Values> {
    on_floats(step, &|[x, ..]| Some(Scalar::truth(holds(x))))
}

fn compare(step: &mut Step) -> Result<Values> {
    /// The outcomes that satisfy each `arith::CmpFPredicate`. A `?` stands for unordered operands.
    const OUTCOMES: [&str; 16] =
        ["", "=", ">", ">=", "<", "<=", "<>", "<=>", "?=", "?>", "?>=", "?<", "?<=", "?<>", "?", "?<=>"];
    let outcomes = OUTCOMES.get(step.integer("predicate")? as usize).ok_or(UNSUPPORTED)?;
    on_floats(step, &|[left, right, _]| {
        Some(Scalar::truth(outcomes.contains(match left.order(right) {
            Some(Ordering::Less) => '<',
            Some(Ordering::Equal) => '=',
            Some(Ordering::Greater) => '>',
            None => '?',
        })))
    })
}
