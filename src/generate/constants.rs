//! Constants: those at the edges of a type's range, and relatives of the ones drawn before.

use rustc_apfloat::{Float, FloatConvert, ieee};

use super::Dice;
use super::config::Features;
use crate::ir::{FloatKind, Operand, Type, Value};

/// A longer array or vector is all zeros.
const MAX_MEMBERS: u64 = 64;

const FLOATS: &[f64] = &[
    0.0,
    0.0,
    1.0,
    1.0,
    2.0,
    0.5,
    3.0,
    4.0,
    10.0,
    0.1,
    1.5,
    255.0,
    65504.0,
    2147483648.0,
    9007199254740992.0,
    f32::MIN_POSITIVE as f64,
    f32::MIN_POSITIVE as f64 / 2.0,
    f32::MAX as f64,
    f64::MIN_POSITIVE,
    f64::MAX,
    f64::INFINITY,
    f64::NAN,
];

/// Draws an integer for a width, which is at most 128.
pub type Integer = fn(&mut Dice, u32) -> i128;

pub const SMALL: Integer = |dice, _| dice.pick([0, 1, 1, 2, 2, 3, 4, 4, 5, 6, 7, 8]);
pub const COUNT: Integer = |dice, _| dice.pick([1, 2, 3, 4, 5, 7, 8, 10, 16, 17, 32, 64, 100, 255, 256, 1000, 1024]);
pub const SHIFT: Integer = |dice, bits| match dice.coin() {
    true => dice.below(bits as usize) as i128,
    false => dice.pick([1, 2, 3, 8, 16, bits / 2, bits - 1]).min(bits - 1).into(),
};
pub const POWER: Integer = |dice, bits| 1 << SHIFT(dice, bits);
pub const MASK: Integer = |dice, bits| POWER(dice, bits).wrapping_sub(1) ^ -i128::from(dice.sometimes());
pub const MIN: Integer = |_, bits| -1 << (bits - 1);
pub const MAX: Integer = |dice, bits| !MIN(dice, bits);

const INTEGERS: &[(usize, Integer)] = &[
    (8, |dice, _| dice.pick([0, 1, -1])),
    (5, SMALL),
    (2, |dice, bits| -SMALL(dice, bits)),
    (2, COUNT),
    (3, POWER),
    (1, |dice, bits| POWER(dice, bits).wrapping_neg()),
    (3, MASK),
    (1, |dice, bits| MASK(dice, bits) << SHIFT(dice, bits)),
    (2, SHIFT),
    (2, MIN),
    (1, MAX),
    (1, |_, bits| bits.into()),
    (1, |dice, _| dice.any::<i8>().into()),
    (1, |dice, _| dice.any()),
];

/// Folds look for constants that are equal, adjacent, or each other's negation or complement.
const RELATIVES: [fn(i128) -> i128; 7] = [
    |it| it,
    |it| it.wrapping_add(1),
    |it| it.wrapping_sub(1),
    i128::wrapping_neg,
    |it| !it,
    |it| it << 1,
    |it| it >> 1,
];

pub struct Constants {
    features: Features,
    /// The integers drawn so far.
    pub earlier: Vec<i128>,
}

impl Constants {
    pub fn new(features: Features) -> Constants {
        Constants { features, earlier: Vec::new() }
    }

    pub fn any(&mut self, dice: &mut Dice, ty: &Type) -> Operand {
        let value = match ty {
            _ if dice.sometimes() && self.features.undefined_values.roll(dice) => undefined(dice),
            _ if ty.is_int() => {
                let integer = dice.row(INTEGERS);
                return match dice.choose(&self.earlier).filter(|_| dice.sometimes()).copied() {
                    Some(earlier) => Operand::int(ty, dice.pick(RELATIVES)(earlier)),
                    None => self.int(dice, ty, integer),
                };
            }
            _ if ty.is_float() => {
                return self.lanes(dice, ty, |dice| {
                    let magnitude = dice.choose(FLOATS).copied().unwrap_or_default();
                    float(ty, if dice.sometimes() { -magnitude } else { magnitude })
                });
            }
            Type::Array(len @ ..=MAX_MEMBERS, element) if dice.mostly() => {
                Value::Aggregate((0..*len).map(|_| self.any(dice, element)).collect())
            }
            Type::Struct { fields, .. } if dice.mostly() => {
                Value::Aggregate(fields.iter().map(|field| self.any(dice, field)).collect())
            }
            _ => return Operand::zero(ty),
        };
        Operand { ty: ty.clone(), value }
    }

    pub fn int(&mut self, dice: &mut Dice, ty: &Type, integer: Integer) -> Operand {
        let (bits, mut last) = (ty.scalar_bits().unwrap_or(64).min(128), 0);
        let constant = self.lanes(dice, ty, |dice| {
            last = integer(dice, bits);
            Operand::int(ty.scalar(), last).value
        });
        self.earlier.push(last);
        constant
    }

    /// A scalar, or a vector that is mostly a splat.
    fn lanes(&self, dice: &mut Dice, ty: &Type, mut lane: impl FnMut(&mut Dice) -> Value) -> Operand {
        let mut constant = Operand::splat(ty, lane(dice));
        if let Value::Aggregate(lanes) = &mut constant.value {
            if dice.sometimes() {
                lanes.iter_mut().for_each(|it| it.value = lane(dice));
            }
            if self.features.undefined_values.roll(dice) {
                let at = dice.below(lanes.len());
                lanes[at].value = undefined(dice);
            }
        }
        constant
    }

    /// A mask of type `ty` for shuffling two vectors of `source` lanes.
    pub fn shuffle(&mut self, dice: &mut Dice, ty: &Type, source: usize) -> Operand {
        let Type::Vector { len, scalable: false, .. } = *ty else { return Operand::zero(ty) };
        let (pattern, first, has_gaps) = (dice.below(9), dice.below(source), dice.sometimes());
        let lanes = (0..len as usize).map(|lane| {
            let from = match pattern {
                0 => lane,
                1 => first,
                2 => source - 1 - lane % source,
                3 => lane + source * usize::from(dice.coin()),
                4 => lane * 2 + first % 2,
                5 => lane / 2 + source * (lane % 2),
                6 => lane + first,
                7 => dice.below(source),
                _ => dice.below(2 * source),
            };
            let value = if has_gaps && dice.coin() { Value::Poison } else { Value::Int((from % (2 * source)) as i128) };
            Operand { ty: Type::I32, value }
        });
        Operand { ty: ty.clone(), value: Value::Aggregate(lanes.collect()) }
    }
}

fn undefined(dice: &mut Dice) -> Value {
    if dice.coin() { Value::Undef } else { Value::Poison }
}

/// The nearest value of `ty`'s scalar type, spelled as LLVM wants it.
pub fn float(ty: &Type, value: f64) -> Value {
    fn bits<F: Float>(value: f64) -> u128
    where
        ieee::Double: FloatConvert<F>,
    {
        FloatConvert::<F>::convert(ieee::Double::from_bits(value.to_bits().into()), &mut false).value.to_bits()
    }
    let is_short = (value * 4.0).fract() == 0.0 && value.abs() < 1e6;
    let text = match ty.scalar() {
        Type::Float(FloatKind::Half) => format!("0xH{:04X}", bits::<ieee::Half>(value)),
        Type::Float(FloatKind::BFloat) => format!("0xR{:04X}", bits::<ieee::BFloat>(value)),
        Type::Float(FloatKind::X86Fp80) => format!("0xK{:020X}", bits::<ieee::X87DoubleExtended>(value)),
        Type::Float(FloatKind::Fp128) => format!("0xL{:032X}", bits::<ieee::Quad>(value).rotate_left(64)),
        Type::Float(FloatKind::PpcFp128) => format!("0xM{:016X}{:016X}", value.to_bits(), 0),
        _ if is_short => format!("{value:?}"),
        Type::Float(FloatKind::Float) => format!("0x{:016X}", f64::from(value as f32).to_bits()),
        _ => format!("0x{:016X}", value.to_bits()),
    };
    Value::Float(text.into())
}
