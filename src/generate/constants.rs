//! Constants: those at the edges of a type's range, and relatives of the ones drawn before.

use rustc_apfloat::{Float, FloatConvert, ieee};
use strum::VariantArray;

use super::dice::Dice;
use super::features::Features;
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
pub type DrawInteger = fn(&mut Dice, u32) -> i128;

pub const SMALL: DrawInteger = |dice, _| dice.pick([0, 1, 1, 2, 2, 3, 4, 4, 5, 6, 7, 8]);
pub const COUNT: DrawInteger =
    |dice, _| dice.pick([1, 2, 3, 4, 5, 7, 8, 10, 16, 17, 32, 64, 100, 255, 256, 1000, 1024]);
pub const SHIFT: DrawInteger = |dice, bits| {
    if dice.coin() {
        dice.below(bits as usize) as i128
    } else {
        dice.pick([1, 2, 3, 8, 16, bits / 2, bits - 1]).min(bits - 1).into()
    }
};
pub const POWER: DrawInteger = |dice, bits| 1 << SHIFT(dice, bits);
pub const MASK: DrawInteger = |dice, bits| {
    let low_bits = POWER(dice, bits).wrapping_sub(1);
    if dice.sometimes() { !low_bits } else { low_bits }
};
pub const MIN: DrawInteger = |_, bits| -1 << (bits - 1);
pub const MAX: DrawInteger = |dice, bits| !MIN(dice, bits);

/// The kinds of integer constants, with weights.
const INTEGERS: &[(usize, DrawInteger)] = &[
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
    |value| value,
    |value| value.wrapping_add(1),
    |value| value.wrapping_sub(1),
    i128::wrapping_neg,
    |value| !value,
    |value| value << 1,
    |value| value >> 1,
];

/// The masks that the folds of `shufflevector` and the cost models tell apart.
#[derive(Clone, Copy, strum::VariantArray)]
enum Shuffle {
    Identity,
    Splat,
    Reverse,
    Select,
    Deinterleave,
    Interleave,
    Slide,
    AnyOfOneSource,
    AnyOfTwoSources,
}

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
                return match dice.choose(&self.earlier) {
                    Some(&earlier) if dice.sometimes() => {
                        let relative = dice.pick(RELATIVES);
                        Operand::int(ty, relative(earlier))
                    }
                    _ => self.int(dice, ty, integer),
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

    pub fn int(&mut self, dice: &mut Dice, ty: &Type, integer: DrawInteger) -> Operand {
        let bits = ty.scalar_bits().unwrap_or(i64::BITS).min(i128::BITS);
        let mut last = 0;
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
                for element in lanes.iter_mut() {
                    element.value = lane(dice);
                }
            }
            if self.features.undefined_values.roll(dice) {
                let index = dice.below(lanes.len());
                lanes[index].value = undefined(dice);
            }
        }
        constant
    }

    /// A mask of type `ty` for shuffling two vectors of `source` lanes.
    pub fn shuffle(&mut self, dice: &mut Dice, ty: &Type, source: usize) -> Operand {
        let Type::Vector { len, scalable: false, .. } = *ty else { return Operand::zero(ty) };
        let pattern = Shuffle::VARIANTS[dice.below(Shuffle::VARIANTS.len())];
        let first = dice.below(source);
        let has_gaps = dice.sometimes();
        let lanes = (0..len as usize).map(|lane| {
            let from = match pattern {
                Shuffle::Identity => lane,
                Shuffle::Splat => first,
                Shuffle::Reverse => source - 1 - lane % source,
                Shuffle::Select => lane + source * usize::from(dice.coin()),
                Shuffle::Deinterleave => lane * 2 + first % 2,
                Shuffle::Interleave => lane / 2 + source * (lane % 2),
                Shuffle::Slide => lane + first,
                Shuffle::AnyOfOneSource => dice.below(source),
                Shuffle::AnyOfTwoSources => dice.below(2 * source),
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
    // LLVM takes a decimal only if it is exact.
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
