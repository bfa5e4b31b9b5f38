//! Integer instructions and intrinsics, one lane at a time. As in LangRef, an operation has an exact result, and a flag
//! says that wrapping keeps it.

use dashu_int::ops::BitTest;
use dashu_int::{IBig, UBig};
use smallvec::SmallVec;

use super::context::Context;
use super::int::Int;
use super::stop::{Cause, Doubt, Result, Ub, require};
use super::value::{Val, poison_or_unknown};
use crate::ir::{BinaryOp, CastOp};

pub fn binary(context: &Context, op: BinaryOp, left: &Val, right: &Val) -> Result<Val> {
    use BinaryOp::*;
    if matches!(op, UDiv | SDiv | URem | SRem) {
        check_division(context, matches!(op, SDiv | SRem), left, right.int(Ub::PoisonOperand)?)?;
    }
    let (Val::Int(a), Val::Int(b)) = (left, right) else {
        return Ok(poison_or_unknown([left, right]).unwrap_or(Doubt::Unsupported.into()));
    };
    let flags = context.flags;
    let is_signed = matches!(op, SDiv | SRem | AShr);
    let wrapping = |exact: &dyn Fn(bool) -> IBig| {
        let result = a.like(exact(false));
        let wraps = |is_signed| result.read(is_signed) != exact(is_signed);
        context.poison_if(
            [(flags.nuw && wraps(false), Cause::Nuw), (flags.nsw && wraps(true), Cause::Nsw)],
            result.clone(),
        )
    };
    let x = || a.read(is_signed);
    let y = || b.read(is_signed);
    Ok(match (op, b.shift()) {
        (Add, _) => wrapping(&|is_signed| a.read(is_signed) + b.read(is_signed)),
        (Sub, _) => wrapping(&|is_signed| a.read(is_signed) - b.read(is_signed)),
        (Mul, _) => wrapping(&|is_signed| a.read(is_signed) * b.read(is_signed)),
        (UDiv | SDiv, _) => {
            context.poison_if([(flags.exact && !(x() % y()).is_zero(), Cause::Exact)], a.like(x() / y()))
        }
        (URem | SRem, _) => a.like(x() % y()).into(),
        (Shl | LShr | AShr, None) => context.poison(Cause::Shift),
        (Shl, Some(amount)) => wrapping(&|is_signed| a.read(is_signed) << amount),
        (LShr | AShr, Some(amount)) => {
            let loses_ones = a.bits.trailing_zeros().is_some_and(|zeros| zeros < amount);
            context.poison_if([(flags.exact && loses_ones, Cause::Exact)], a.like(x() >> amount))
        }
        (And, _) => a.like(x() & y()).into(),
        (Or, _) => context.poison_if([(flags.disjoint && !(x() & y()).is_zero(), Cause::Disjoint)], a.like(x() | y())),
        (Xor, _) => a.like(x() ^ y()).into(),
        (FAdd | FSub | FMul | FDiv | FRem, _) => Doubt::Unsupported.into(),
    })
}

fn check_division(context: &Context, is_signed: bool, dividend: &Val, divisor: &Int) -> Result<()> {
    require(!divisor.is_zero(), Ub::DivisionByZero)?;
    if !is_signed || divisor.signed() != IBig::NEG_ONE || (matches!(dividend, Val::Poison(_)) && !context.is_source()) {
        return Ok(());
    }
    require(*dividend.int(Ub::DivisionOverflow)? != Int::least(divisor.width), Ub::DivisionOverflow)
}

pub fn compare(context: &Context, predicate: &str, a: &Int, b: &Int) -> Val {
    let order = if predicate.starts_with('s') { a.signed().cmp(&b.signed()) } else { a.bits.cmp(&b.bits) };
    let signs_differ = context.flags.samesign && a.is_negative() != b.is_negative();
    context.poison_if([(signs_differ, Cause::SameSign)], satisfies(predicate, order))
}

/// Does a predicate of `icmp`, or an ordered one of `fcmp`, hold for operands in this order?
pub fn satisfies(predicate: &str, order: std::cmp::Ordering) -> bool {
    match &predicate[predicate.len().saturating_sub(2)..] {
        "eq" => order.is_eq(),
        "ne" => order.is_ne(),
        "lt" => order.is_lt(),
        "le" => order.is_le(),
        "gt" => order.is_gt(),
        _ => order.is_ge(),
    }
}

/// `trunc`, `zext` or `sext`.
pub fn resize(context: &Context, op: CastOp, from: &Int, width: u32) -> Val {
    let result = Int::new(width, from.read(op == CastOp::SExt));
    let broken = [
        (context.flags.nuw && result.bits != from.bits, Cause::Nuw),
        (context.flags.nsw && result.signed() != from.signed(), Cause::Nsw),
        (context.flags.nneg && from.is_negative(), Cause::Nneg),
    ];
    context.poison_if(broken, result)
}

/// One lane of an intrinsic: from its operands, padded to three, and the width of its result.
type Intrinsic = fn(&Context, [&Int; 3], u32) -> Val;

pub fn intrinsic(name: &str) -> Option<impl Fn(&Context, &[Val], u32) -> Val + use<>> {
    let operation: Intrinsic = match name {
        "smin" => |_, [a, b, _], width| Int::new(width, a.signed().min(b.signed())).into(),
        "smax" => |_, [a, b, _], width| Int::new(width, a.signed().max(b.signed())).into(),
        "umin" => |_, [a, b, _], width| Int::new(width, a.unsigned().min(b.unsigned())).into(),
        "umax" => |_, [a, b, _], width| Int::new(width, a.unsigned().max(b.unsigned())).into(),
        "scmp" => |_, [a, b, _], width| Int::new(width, a.signed().cmp(&b.signed()) as i8).into(),
        "ucmp" => |_, [a, b, _], width| Int::new(width, a.bits.cmp(&b.bits) as i8).into(),
        "abs" => |context, [a, flag, _], width| {
            let is_flagged = !flag.is_zero() && *a == Int::least(width);
            context.poison_if([(is_flagged, Cause::Flag)], a.like(a.signed().into_parts().1))
        },
        "ctpop" => |_, [a, ..], _| a.like(a.bits.count_ones()).into(),
        "ctlz" => |context, [a, flag, _], width| {
            context
                .poison_if([(a.is_zero() && !flag.is_zero(), Cause::Flag)], a.like(width as usize - a.bits.bit_len()))
        },
        "cttz" => |context, [a, flag, _], width| {
            let count = a.bits.trailing_zeros().unwrap_or(width as usize);
            context.poison_if([(a.is_zero() && !flag.is_zero(), Cause::Flag)], a.like(count))
        },
        "bswap" => |_, [a, ..], _| a.reversed(8).into(),
        "bitreverse" => |_, [a, ..], _| a.reversed(1).into(),
        "fshl" => |_, [a, b, by], width| a.like(joined(a, b) >> (width - &by.bits % width) as usize).into(),
        "fshr" => |_, [a, b, by], width| a.like(joined(a, b) >> (&by.bits % width) as usize).into(),
        "sadd.sat" => |_, [a, b, _], width| Int::clamped(width, true, a.signed() + b.signed()).into(),
        "ssub.sat" => |_, [a, b, _], width| Int::clamped(width, true, a.signed() - b.signed()).into(),
        "uadd.sat" => |_, [a, b, _], width| Int::clamped(width, false, a.unsigned() + b.unsigned()).into(),
        "usub.sat" => |_, [a, b, _], width| Int::clamped(width, false, a.unsigned() - b.unsigned()).into(),
        "sshl.sat" => |context, [a, by, _], _| shift_saturating(context, true, a, by),
        "ushl.sat" => |context, [a, by, _], _| shift_saturating(context, false, a, by),
        _ => return None,
    };
    Some(move |context: &Context, operands: &[Val], width| {
        let ints =
            SmallVec::<[&Int; 3]>::from_iter(operands.iter().map_while(|operand| operand.int(Ub::PoisonOperand).ok()));
        match (poison_or_unknown(operands), ints.first()) {
            (None, Some(first)) => operation(context, [0, 1, 2].map(|index| *ints.get(index).unwrap_or(first)), width),
            (settled, _) => settled.unwrap_or(Doubt::Unsupported.into()),
        }
    })
}

fn joined(high: &Int, low: &Int) -> UBig {
    (&high.bits << low.width as usize) | &low.bits
}

fn shift_saturating(context: &Context, is_signed: bool, value: &Int, by: &Int) -> Val {
    let shifted = by.shift().map(|amount| Int::clamped(value.width, is_signed, value.read(is_signed) << amount));
    shifted.map_or_else(|| context.poison(Cause::Shift), Val::Int)
}

/// One lane of `sadd.with.overflow` or its kin, which `name` starts like: the result, and whether it overflowed.
pub fn with_overflow(name: &str, operands: &[Val]) -> [Val; 2] {
    let [Val::Int(a), Val::Int(b)] = operands else {
        let both = poison_or_unknown(operands).unwrap_or(Doubt::Unsupported.into());
        return [both.clone(), both];
    };
    let is_signed = name.starts_with('s');
    let x = a.read(is_signed);
    let y = b.read(is_signed);
    let exact = match &name[1..4] {
        "add" => x + y,
        "sub" => x - y,
        _ => x * y,
    };
    [a.like(exact.clone()).into(), (!Int::fits(a.width, is_signed, &exact)).into()]
}
