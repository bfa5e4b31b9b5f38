//! Combines scalars in an order that the dialect leaves open. The result is known only if every order gives it.

use super::dialects::{floats, integers};
use super::stop::{Result, UNSUPPORTED};
use super::value::{LEFT_OPEN, Scalar};
use crate::interpret::{Arithmetic, Float, ZERO};
use crate::ir::FloatKind;

const ORDER: Scalar = Scalar::Unknown("the order of a floating-point reduction");
/// Every format holds the multiples of a quarter exactly, up to this many quarters. `bf16` holds the fewest.
const EXACT_QUARTERS: f64 = 256.0;
/// The same for `f32` and all wider formats.
const EXACT_QUARTERS_IF_WIDE: f64 = 16_777_216.0;

/// `kind` is the name of an operation of `arith`, or a `#vector.kind`.
pub fn combine(kind: &str, terms: &[Scalar]) -> Result<Scalar> {
    if let Some(settled) = Scalar::poison_or_unknown(terms) {
        return Ok(settled);
    }
    let Some((first, rest)) = terms.split_first() else { return Ok(LEFT_OPEN) };
    let mut result = first.clone();
    for term in rest {
        result = pair(kind, &result, term)?;
    }
    let Scalar::Float(float) = &result else { return Ok(result) };
    let is_settled = match kind {
        // A lowering may start from +0, which the sum of negative zeros would show.
        "add" | "addf" if float.is(ZERO) && float.is_negative() => false,
        "add" | "addf" => terms.len() <= 2 || is_exact(float.kind, terms, |sum, quarters| sum + quarters),
        "mul" | "mulf" => {
            terms.len() <= 2 || is_exact(float.kind, terms, |product, quarters| product * quarters.max(2.0))
        }
        _ => true,
    };
    Ok(if is_settled { result } else { ORDER })
}

/// Combines two scalars, in this order.
pub fn pair(kind: &str, left: &Scalar, right: &Scalar) -> Result<Scalar> {
    Ok(match (left, right) {
        (Scalar::Int(left), Scalar::Int(right)) => Scalar::Int(integers::total(kind, left, right).ok_or(UNSUPPORTED)?),
        (Scalar::Float(left), Scalar::Float(right)) => floats::binary(kind, *left, *right).ok_or(UNSUPPORTED)?,
        _ => Scalar::poison_or_unknown(&[left.clone(), right.clone()]).ok_or(UNSUPPORTED)?,
    })
}

/// The product of two terms of a sum. It may be rounded before it is added, or not.
pub fn product(left: &Scalar, right: &Scalar) -> Result<Scalar> {
    let product = pair("mul", left, right)?;
    let (Scalar::Float(left), Scalar::Float(right), Scalar::Float(rounded)) = (left, right, &product) else {
        return Ok(product);
    };
    let negated = rounded.with_sign(!rounded.is_negative());
    let is_exact = Float::compute(Arithmetic::Fma, [*left, *right, negated]).is(ZERO);
    Ok(if is_exact && (!rounded.is(ZERO) || left.is(ZERO) || right.is(ZERO)) { product } else { ORDER })
}

/// Is no partial result rounded, in any order? `grow` bounds them all, in quarters.
fn is_exact(kind: FloatKind, terms: &[Scalar], grow: fn(f64, f64) -> f64) -> bool {
    let mut bound = 1.0;
    for term in terms {
        let Scalar::Float(float) = term else { return false };
        let double = float.converted(FloatKind::Double);
        let quarters = f64::from_bits(double.bits as u64).abs() * 4.0;
        if quarters.fract() != 0.0 || double.converted(kind) != *float {
            return false;
        }
        bound = grow(bound, quarters);
    }
    bound <= if kind.bits() >= u32::BITS { EXACT_QUARTERS_IF_WIDE } else { EXACT_QUARTERS }
}
