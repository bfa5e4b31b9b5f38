//! Arithmetic on integers, in `arith`, `index` and `math`.

use dashu_int::ops::BitTest;
use dashu_int::{IBig, UBig};
use smallvec::smallvec;

use super::super::step::Step;
use super::super::stop::{Result, Stop, UNSUPPORTED, require};
use super::super::value::{LEFT_OPEN, Scalar, Values, only};
use super::Semantics::{self, Effectful, Pure};
use super::elementwise::{each_defined_lane, each_lane, mnemonic};
use crate::interpret::Int;

/// In the order of `arith::CmpIPredicate`.
const PREDICATES: [&str; 10] = ["eq", "ne", "slt", "sle", "sgt", "sge", "ult", "ule", "ugt", "uge"];
const INEXACT: Scalar = Scalar::Poison("exact");
const SHIFTED_TOO_FAR: Scalar = Scalar::Poison("a shift by too much");

pub fn semantics(name: &str) -> Option<Semantics> {
    Some(match name {
        "addi" => Pure(|step| wrapping(step, |left, right| left + right)),
        "subi" => Pure(|step| wrapping(step, |left, right| left - right)),
        "muli" => Pure(|step| wrapping(step, |left, right| left * right)),
        "add" | "sub" | "mul" | "andi" | "and" | "ori" | "or" | "xori" | "xor" | "maxsi" | "maxs" | "maxui"
        | "maxu" | "minsi" | "mins" | "minui" | "minu" => Pure(|step| {
            binary(step, &|left, right| total(mnemonic(step), left, right).map(Scalar::Int).ok_or(UNSUPPORTED))
        }),
        "divsi" | "divs" => Effectful(|step| divide(step, true, |left, right| left / right)),
        "divui" | "divu" => Effectful(|step| divide(step, false, |left, right| left / right)),
        "remsi" | "rems" => Effectful(|step| divide(step, true, |left, right| left % right)),
        "remui" | "remu" => Effectful(|step| divide(step, false, |left, right| left % right)),
        "floordivsi" | "floordivs" => Effectful(|step| divide(step, true, floor_quotient)),
        "ceildivsi" | "ceildivs" => Effectful(|step| divide(step, true, |left, right| -floor_quotient(-left, right))),
        "ceildivui" | "ceildivu" => Effectful(|step| divide(step, false, |left, right| -floor_quotient(-left, right))),
        "shli" | "shl" => Pure(shift_left),
        "shrsi" | "shrs" => Pure(|step| shift_right(step, true)),
        "shrui" | "shru" => Pure(|step| shift_right(step, false)),
        "cmpi" => Pure(|step| compare(step, PREDICATES.get(step.integer("predicate")? as usize).ok_or(UNSUPPORTED)?)),
        "cmp" => Pure(|step| compare(step, step.keyword("pred"))),
        "addui_extended" => Pure(add_extended),
        "mulsi_extended" => Pure(|step| multiply_extended(step, true)),
        "mului_extended" => Pure(|step| multiply_extended(step, false)),
        "absi" => Pure(|step| unary(step, |int| int.signed().max(-int.signed()))),
        "ctlz" => Pure(|step| unary(step, |int| (int.width as usize - int.bits.bit_len()).into())),
        "cttz" => Pure(|step| unary(step, |int| int.bits.trailing_zeros().unwrap_or(int.width as usize).into())),
        "ctpop" => Pure(|step| unary(step, |int| int.bits.count_ones().into())),
        "ipowi" => Pure(|step| binary(step, &power)),
        _ => return None,
    })
}

/// An operation that has a result for all operands, by its name in any dialect.
pub fn total(name: &str, left: &Int, right: &Int) -> Option<Int> {
    Some(left.like(match name {
        "add" | "addi" => left.unsigned() + right.unsigned(),
        "sub" => left.unsigned() - right.unsigned(),
        "mul" | "muli" => left.unsigned() * right.unsigned(),
        "and" | "andi" => left.unsigned() & right.unsigned(),
        "or" | "ori" => left.unsigned() | right.unsigned(),
        "xor" | "xori" => left.unsigned() ^ right.unsigned(),
        "maxs" | "maxsi" => left.signed().max(right.signed()),
        "maxu" | "maxui" => left.unsigned().max(right.unsigned()),
        "mins" | "minsi" => left.signed().min(right.signed()),
        "minu" | "minui" => left.unsigned().min(right.unsigned()),
        _ => return None,
    }))
}

/// `result`, unless the operation has `nsw` or `nuw` and it is not the `exact` result for that signedness.
pub fn unless_overflowed(step: &Step, result: Int, exact: &dyn Fn(bool) -> IBig) -> Scalar {
    let flags = step.text("overflowFlags");
    let overflows =
        |&(flag, is_signed): &(&str, bool)| flags.contains(flag) && result.read(is_signed) != exact(is_signed);
    match [("nsw", true), ("nuw", false)].into_iter().find(overflows) {
        Some((flag, _)) => Scalar::Poison(flag),
        None => Scalar::Int(result),
    }
}

fn unary(step: &Step, operation: fn(&Int) -> IBig) -> Result<Values> {
    only(each_defined_lane(step, &|scalars| match scalars {
        [Scalar::Int(int)] => Ok(Scalar::Int(int.like(operation(int)))),
        _ => Err(UNSUPPORTED),
    })?)
}

fn binary(step: &Step, operation: &dyn Fn(&Int, &Int) -> Result<Scalar>) -> Result<Values> {
    only(each_defined_lane(step, &|scalars| match scalars {
        [Scalar::Int(left), Scalar::Int(right)] => operation(left, right),
        _ => Err(UNSUPPORTED),
    })?)
}

fn wrapping(step: &Step, operation: fn(IBig, IBig) -> IBig) -> Result<Values> {
    binary(step, &|left, right| {
        let exact = |is_signed| operation(left.read(is_signed), right.read(is_signed));
        Ok(unless_overflowed(step, left.like(exact(false)), &exact))
    })
}

fn floor_quotient(left: IBig, right: IBig) -> IBig {
    let remainder = &left % &right;
    let was_rounded_up = !remainder.is_zero() && remainder.sign() != right.sign();
    left / right - u8::from(was_rounded_up)
}

fn divide(step: &Step, is_signed: bool, operation: fn(IBig, IBig) -> IBig) -> Result<Values> {
    const OVERFLOW: &str = "overflow in a signed division";
    only(each_lane(step, &|scalars| {
        let [dividend, divisor] = scalars else { return Err(UNSUPPORTED) };
        require(!matches!(divisor, Scalar::Poison(_)), Stop::Questionable("division by poison"))?;
        let divisor = divisor.defined()?;
        require(!divisor.is_zero(), Stop::Undefined("division by zero"))?;
        let may_overflow = is_signed && divisor.signed() == IBig::NEG_ONE;
        let Scalar::Int(dividend) = dividend else {
            require(!may_overflow, Stop::Questionable(OVERFLOW))?;
            return Ok(dividend.clone());
        };
        if may_overflow && *dividend == Int::least(dividend.width) {
            // The remainder is undefined once it is lowered, but MLIR does not say so.
            return Err(if mnemonic(step).starts_with("rem") {
                Stop::Questionable(OVERFLOW)
            } else {
                Stop::Undefined(OVERFLOW)
            });
        }
        let (left, right) = (dividend.read(is_signed), divisor.read(is_signed));
        let is_inexact = step.has("isExact") && !(&left % &right).is_zero();
        Ok(if is_inexact { INEXACT } else { Scalar::Int(dividend.like(operation(left, right))) })
    })?)
}

fn shift_left(step: &mut Step) -> Result<Values> {
    binary(step, &|int, amount| {
        let Some(amount) = amount.shift() else { return Ok(SHIFTED_TOO_FAR) };
        Ok(unless_overflowed(step, int.like(int.unsigned() << amount), &|is_signed| int.read(is_signed) << amount))
    })
}

fn shift_right(step: &Step, is_signed: bool) -> Result<Values> {
    binary(step, &|int, amount| {
        let Some(amount) = amount.shift() else { return Ok(SHIFTED_TOO_FAR) };
        let is_inexact = step.has("isExact") && !(&int.bits & UBig::ones(amount)).is_zero();
        Ok(if is_inexact { INEXACT } else { Scalar::Int(int.like(int.read(is_signed) >> amount)) })
    })
}

fn compare(step: &Step, predicate: &str) -> Result<Values> {
    binary(step, &|left, right| {
        let is_signed = predicate.starts_with('s');
        let order = left.read(is_signed).cmp(&right.read(is_signed));
        Ok(Scalar::truth(match predicate.trim_start_matches(['s', 'u']) {
            "eq" => order.is_eq(),
            "ne" => order.is_ne(),
            "lt" => order.is_lt(),
            "le" => order.is_le(),
            "gt" => order.is_gt(),
            "ge" => order.is_ge(),
            _ => return Err(UNSUPPORTED),
        }))
    })
}

fn add_extended(step: &mut Step) -> Result<Values> {
    let carry = binary(step, &|left, right| Ok(Scalar::truth((&left.bits + &right.bits).bit(left.width as usize))))?;
    let mut results = wrapping(step, |left, right| left + right)?;
    results.extend(carry);
    Ok(results)
}

fn multiply_extended(step: &Step, is_signed: bool) -> Result<Values> {
    let half = |is_high: bool| {
        each_defined_lane(step, &|scalars| {
            let [Scalar::Int(left), Scalar::Int(right)] = scalars else { return Err(UNSUPPORTED) };
            let shift = if is_high { left.width as usize } else { 0 };
            Ok(Scalar::Int(left.like((left.read(is_signed) * right.read(is_signed)) >> shift)))
        })
    };
    Ok(smallvec![half(false)?, half(true)?])
}

fn power(base: &Int, exponent: &Int) -> Result<Scalar> {
    // An `i1` of 1 is -1 too, and the folder and the lowering read it differently.
    if base.width == 1 {
        return Ok(LEFT_OPEN);
    }
    if exponent.is_negative() {
        require(!base.is_zero(), Stop::Questionable("division by zero"))?;
        if base.signed() != IBig::ONE && base.signed() != IBig::NEG_ONE {
            return Ok(Scalar::Int(base.like(0)));
        }
    }
    let mut result = base.like(1);
    for bit in (0..exponent.bits.bit_len()).rev() {
        let factor = if exponent.bits.bit(bit) { base.unsigned() } else { IBig::ONE };
        result = base.like(result.unsigned() * result.unsigned() * factor);
    }
    Ok(Scalar::Int(result))
}
