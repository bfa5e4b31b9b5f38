//! Integers of any width. As in LangRef, an operation has a true result, and a flag promises that wrapping keeps it.

use dashu_int::ops::BitTest;
use dashu_int::{IBig, UBig};
use smallvec::SmallVec;

use super::at::At;
use super::stop::{Cause, Doubt, Result, Ub, require};
use super::value::{Val, taint};
use crate::ir::{BinaryOp, CastOp};

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Int {
    pub width: u32,
    pub bits: UBig,
}

impl Int {
    /// `value`, wrapped to `width` bits.
    pub fn new(width: u32, value: impl Into<IBig>) -> Int {
        let value = value.into();
        let bits = match i128::try_from(&value) {
            Ok(small) if width <= 128 => UBig::from(small as u128 & (u128::MAX >> (128 - width))),
            _ => value & UBig::ones(width as usize),
        };
        Int { width, bits }
    }

    pub fn least(width: u32) -> Int {
        Int::new(width, IBig::ONE << (width as usize - 1))
    }

    pub fn is_zero(&self) -> bool {
        self.bits.is_zero()
    }

    /// Counted from the least significant.
    pub fn byte(&self, index: usize) -> u8 {
        (&self.bits >> (8 * index)) & u8::MAX
    }

    pub fn is_negative(&self) -> bool {
        self.bits.bit(self.width as usize - 1)
    }

    pub fn unsigned(&self) -> IBig {
        self.bits.clone().into()
    }

    pub fn signed(&self) -> IBig {
        if self.is_negative() { self.unsigned() - (IBig::ONE << self.width as usize) } else { self.unsigned() }
    }

    pub fn read(&self, is_signed: bool) -> IBig {
        if is_signed { self.signed() } else { self.unsigned() }
    }

    pub fn saturated(&self) -> u64 {
        u64::try_from(&self.bits).unwrap_or(u64::MAX)
    }

    /// The nearest to `value` that `width` bits hold.
    pub fn clamped(width: u32, is_signed: bool, value: IBig) -> Int {
        let least = if is_signed { Int::least(width).signed() } else { IBig::ZERO };
        let greatest = &least + IBig::from(UBig::ones(width as usize));
        Int::new(width, value.clamp(least, greatest))
    }

    pub fn fits(width: u32, is_signed: bool, value: &IBig) -> bool {
        Int::new(width, value.clone()).read(is_signed) == *value
    }

    fn like(&self, value: impl Into<IBig>) -> Int {
        Int::new(self.width, value)
    }

    /// This as the amount of a shift, unless it is too much.
    fn shift(&self) -> Option<usize> {
        Some(self.saturated()).filter(|&it| it < self.width.into()).map(|it| it as usize)
    }

    /// The same bits with the groups of `size` in the opposite order.
    fn reversed(&self, size: usize) -> Int {
        let groups = (0..self.width as usize).step_by(size).map(|at| (&self.bits >> at) & UBig::ones(size));
        self.like(groups.fold(UBig::ZERO, |all, group| (all << size) | group))
    }
}

pub fn binary(at: &At, op: BinaryOp, left: &Val, right: &Val) -> Result<Val> {
    use BinaryOp::*;
    if matches!(op, UDiv | SDiv | URem | SRem) {
        check_division(at, matches!(op, SDiv | SRem), left, right.int(Ub::PoisonOperand)?)?;
    }
    let (Val::Int(a), Val::Int(b)) = (left, right) else {
        return Ok(taint([left, right]).unwrap_or(Doubt::Unsupported.into()));
    };
    let (flags, is_signed) = (at.flags, matches!(op, SDiv | SRem | AShr));
    let wrapping = |exact: &dyn Fn(bool) -> IBig| {
        let result = a.like(exact(false));
        let wraps = |is_signed| result.read(is_signed) != exact(is_signed);
        at.unless([(flags.nuw && wraps(false), Cause::Nuw), (flags.nsw && wraps(true), Cause::Nsw)], result.clone())
    };
    let (x, y) = (|| a.read(is_signed), || b.read(is_signed));
    Ok(match (op, b.shift()) {
        (Add, _) => wrapping(&|is_signed| a.read(is_signed) + b.read(is_signed)),
        (Sub, _) => wrapping(&|is_signed| a.read(is_signed) - b.read(is_signed)),
        (Mul, _) => wrapping(&|is_signed| a.read(is_signed) * b.read(is_signed)),
        (UDiv | SDiv, _) => at.unless([(flags.exact && !(x() % y()).is_zero(), Cause::Exact)], a.like(x() / y())),
        (URem | SRem, _) => a.like(x() % y()).into(),
        (Shl | LShr | AShr, None) => at.poison(Cause::Shift),
        (Shl, Some(amount)) => wrapping(&|is_signed| a.read(is_signed) << amount),
        (LShr | AShr, Some(amount)) => {
            let loses_ones = a.bits.trailing_zeros().is_some_and(|it| it < amount);
            at.unless([(flags.exact && loses_ones, Cause::Exact)], a.like(x() >> amount))
        }
        (And, _) => a.like(x() & y()).into(),
        (Or, _) => at.unless([(flags.disjoint && !(x() & y()).is_zero(), Cause::Disjoint)], a.like(x() | y())),
        (Xor, _) => a.like(x() ^ y()).into(),
        (FAdd | FSub | FMul | FDiv | FRem, _) => Doubt::Unsupported.into(),
    })
}

fn check_division(at: &At, is_signed: bool, dividend: &Val, divisor: &Int) -> Result<()> {
    require(!divisor.is_zero(), Ub::DivisionByZero)?;
    if !is_signed || divisor.signed() != IBig::NEG_ONE || (matches!(dividend, Val::Poison(_)) && !at.is_source()) {
        return Ok(());
    }
    require(*dividend.int(Ub::DivisionOverflow)? != Int::least(divisor.width), Ub::DivisionOverflow)
}

pub fn compare(at: &At, predicate: &str, a: &Int, b: &Int) -> Val {
    let order = if predicate.starts_with('s') { a.signed().cmp(&b.signed()) } else { a.bits.cmp(&b.bits) };
    let signs_differ = at.flags.samesign && a.is_negative() != b.is_negative();
    at.unless([(signs_differ, Cause::SameSign)], satisfies(predicate, order))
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
pub fn resize(at: &At, op: CastOp, from: &Int, width: u32) -> Val {
    let result = Int::new(width, from.read(op == CastOp::SExt));
    let broken = [
        (at.flags.nuw && result.bits != from.bits, Cause::Nuw),
        (at.flags.nsw && result.signed() != from.signed(), Cause::Nsw),
        (at.flags.nneg && from.is_negative(), Cause::Nneg),
    ];
    at.unless(broken, result)
}

/// One lane of an intrinsic: from its operands, padded to three, and the width of its result.
type Intrinsic = fn(&At, [&Int; 3], u32) -> Val;

pub fn intrinsic(name: &str) -> Option<impl Fn(&At, &[Val], u32) -> Val + use<>> {
    let operation: Intrinsic = match name {
        "smin" => |_, [a, b, _], width| Int::new(width, a.signed().min(b.signed())).into(),
        "smax" => |_, [a, b, _], width| Int::new(width, a.signed().max(b.signed())).into(),
        "umin" => |_, [a, b, _], width| Int::new(width, a.unsigned().min(b.unsigned())).into(),
        "umax" => |_, [a, b, _], width| Int::new(width, a.unsigned().max(b.unsigned())).into(),
        "scmp" => |_, [a, b, _], width| Int::new(width, a.signed().cmp(&b.signed()) as i8).into(),
        "ucmp" => |_, [a, b, _], width| Int::new(width, a.bits.cmp(&b.bits) as i8).into(),
        "abs" => |at, [a, flag, _], width| {
            let is_flagged = !flag.is_zero() && *a == Int::least(width);
            at.unless([(is_flagged, Cause::Flag)], a.like(a.signed().into_parts().1))
        },
        "ctpop" => |_, [a, ..], _| a.like(a.bits.count_ones()).into(),
        "ctlz" => |at, [a, flag, _], width| {
            at.unless([(a.is_zero() && !flag.is_zero(), Cause::Flag)], a.like(width as usize - a.bits.bit_len()))
        },
        "cttz" => |at, [a, flag, _], width| {
            let count = a.bits.trailing_zeros().unwrap_or(width as usize);
            at.unless([(a.is_zero() && !flag.is_zero(), Cause::Flag)], a.like(count))
        },
        "bswap" => |_, [a, ..], _| a.reversed(8).into(),
        "bitreverse" => |_, [a, ..], _| a.reversed(1).into(),
        "fshl" => |_, [a, b, by], width| a.like(joined(a, b) >> (width - &by.bits % width) as usize).into(),
        "fshr" => |_, [a, b, by], width| a.like(joined(a, b) >> (&by.bits % width) as usize).into(),
        "sadd.sat" => |_, [a, b, _], width| Int::clamped(width, true, a.signed() + b.signed()).into(),
        "ssub.sat" => |_, [a, b, _], width| Int::clamped(width, true, a.signed() - b.signed()).into(),
        "uadd.sat" => |_, [a, b, _], width| Int::clamped(width, false, a.unsigned() + b.unsigned()).into(),
        "usub.sat" => |_, [a, b, _], width| Int::clamped(width, false, a.unsigned() - b.unsigned()).into(),
        "sshl.sat" => |at, [a, by, _], _| shift_saturating(at, true, a, by),
        "ushl.sat" => |at, [a, by, _], _| shift_saturating(at, false, a, by),
        _ => return None,
    };
    Some(move |at: &At, operands: &[Val], width| {
        let ints = SmallVec::<[&Int; 3]>::from_iter(operands.iter().map_while(|it| it.int(Ub::PoisonOperand).ok()));
        match (taint(operands), ints.first()) {
            (None, Some(first)) => operation(at, [0, 1, 2].map(|index| *ints.get(index).unwrap_or(first)), width),
            (tainted, _) => tainted.unwrap_or(Doubt::Unsupported.into()),
        }
    })
}

fn joined(high: &Int, low: &Int) -> UBig {
    (&high.bits << low.width as usize) | &low.bits
}

fn shift_saturating(at: &At, is_signed: bool, value: &Int, by: &Int) -> Val {
    let shifted = by.shift().map(|amount| Int::clamped(value.width, is_signed, value.read(is_signed) << amount));
    shifted.map_or_else(|| at.poison(Cause::Shift), Val::Int)
}

/// One lane of `sadd.with.overflow` or its kin, which `name` starts like: the result, and whether it overflowed.
pub fn with_overflow(name: &str, operands: &[Val]) -> [Val; 2] {
    let [Val::Int(a), Val::Int(b)] = operands else {
        return [(); 2].map(|()| taint(operands).unwrap_or(Doubt::Unsupported.into()));
    };
    let is_signed = name.starts_with('s');
    let (x, y) = (a.read(is_signed), b.read(is_signed));
    let exact = match &name[1..4] {
        "add" => x + y,
        "sub" => x - y,
        _ => x * y,
    };
    [a.like(exact.clone()).into(), (!Int::fits(a.width, is_signed, &exact)).into()]
}
