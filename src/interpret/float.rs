//! IEEE numbers in each of LLVM's formats, without poison or choice.

use std::cmp::Ordering;
use std::fmt;

use dashu_int::ops::BitTest;
use dashu_int::{IBig, Sign};
use rustc_apfloat::ieee::{self, Quad};
use rustc_apfloat::{Float as Format, FloatConvert, Round};

use crate::ir::FloatKind;

/// The bits of `llvm.is.fpclass` and `nofpclass`, and their names in the latter.
pub const CLASSES: &[(&str, u16)] = &[
    ("snan", SIGNALING),
    ("qnan", QUIET),
    ("ninf", 4),
    ("nnorm", 8),
    ("nsub", 16),
    ("nzero", 32),
    ("pzero", 64),
    ("psub", 128),
    ("pnorm", 256),
    ("pinf", 512),
    ("nan", NAN),
    ("inf", INFINITE),
    ("norm", NORMAL),
    ("sub", DENORMAL),
    ("zero", ZERO),
    ("all", 1023),
];
pub const SIGNALING: u16 = 1;
pub const QUIET: u16 = 2;
pub const NAN: u16 = SIGNALING | QUIET;
pub const INFINITE: u16 = 4 | 512;
const NORMAL: u16 = 8 | 256;
pub const DENORMAL: u16 = 16 | 128;
pub const ZERO: u16 = 32 | 64;
const NEGATIVE: u16 = 4 | 8 | 16 | 32;
const POSITIVE: u16 = 64 | 128 | 256 | 512;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Float {
    pub kind: FloatKind,
    pub bits: u128,
}

/// What has one right result.
#[derive(Clone, Copy)]
pub enum Arithmetic {
    Add,
    Sub,
    Mul,
    Div,
    Rem,
    Fma,
    Round(Round),
    Scale(i32),
    MinNum,
    MaxNum,
    Minimum,
    Maximum,
}

/// Evaluates `$body` with `$F` as the type of the format. A [`Float`] is never a `ppc_fp128`.
macro_rules! in_format {
    ($kind:expr, $F:ident => $body:expr) => {
        in_format!($kind, $F, $body, Half: Half, BFloat: BFloat, Float: Single, Double: Double,
                   X86Fp80: X87DoubleExtended, Fp128 | PpcFp128: Quad)
    };
    ($kind:expr, $F:ident, $body:expr, $($($variant:ident)|+: $format:ident),+) => {
        match $kind {
            $($(FloatKind::$variant)|+ => {
                type $F = ieee::$format;
                $body
            })+
        }
    };
}

impl Float {
    /// Reads a constant in any of LLVM's spellings.
    pub fn parse(kind: FloatKind, text: &str) -> Option<Float> {
        if let Some(digits) = text.strip_prefix("f0x") {
            return Some(Float { kind, bits: u128::from_str_radix(digits, 16).ok()? });
        }
        if let Some(digits) = text.strip_prefix("0x").filter(|digits| !digits.contains(['.', 'p', 'P'])) {
            return Float::parse_bits(kind, digits);
        }
        let magnitude = text.trim_start_matches(['+', '-']);
        let payload = |prefix| u128::from_str_radix(magnitude.strip_prefix(prefix)?.strip_suffix(')')?, 16).ok();
        let bits = in_format!(kind, F => match magnitude {
            "inf" => F::INFINITY,
            "qnan" => F::qnan(None),
            _ if magnitude.starts_with("nan") => F::qnan(Some(payload("nan(0x")?)),
            _ if magnitude.starts_with("snan") => F::snan(Some(payload("snan(0x")?)),
            _ => magnitude.parse().ok()?,
        }.to_bits());
        Some(Float { kind, bits }.with_sign(text.starts_with('-')))
    }

    /// What follows `0x`: a letter for the format and its bits, or else the bits of a double.
    fn parse_bits(kind: FloatKind, digits: &str) -> Option<Float> {
        let bits = u128::from_str_radix(digits.trim_start_matches(['H', 'R', 'K', 'L', 'M']), 16).ok()?;
        Some(match (digits.as_bytes().first()?, kind) {
            (b'H' | b'R' | b'K' | b'M', _) | (_, FloatKind::Double) => Float { kind, bits },
            (b'L', _) => Float { kind, bits: (digits.len() == 33).then_some(bits.rotate_left(64))? },
            // Converting a NaN would set its quiet bit.
            _ if f64::from_bits(bits as u64).is_nan() => {
                let fraction = in_format!(kind, F => F::PRECISION) - 1;
                let payload = (bits & ((1 << 52) - 1)) >> 52usize.checked_sub(fraction)?;
                let infinity = Float::nearest(kind, f64::INFINITY);
                Float { kind, bits: infinity.bits | payload }.with_sign(bits >> 63 == 1)
            }
            _ => Float::nearest(kind, f64::from_bits(bits as u64)),
        })
    }

    pub fn nearest(kind: FloatKind, value: f64) -> Float {
        Float { kind: FloatKind::Double, bits: value.to_bits().into() }.converted(kind)
    }

    pub fn largest(kind: FloatKind) -> Float {
        Float { kind, bits: in_format!(kind, F => F::largest().to_bits()) }
    }

    pub fn smallest_normal(kind: FloatKind) -> Float {
        Float { kind, bits: in_format!(kind, F => F::smallest_normalized().to_bits()) }
    }

    /// The widest format holds each number of the others exactly.
    fn quad(self) -> Quad {
        in_format!(self.kind, F => F::from_bits(self.bits).convert(&mut false).value)
    }

    pub fn converted(self, kind: FloatKind) -> Float {
        Float { kind, bits: in_format!(kind, F => FloatConvert::<F>::convert(self.quad(), &mut false).value.to_bits()) }
    }

    pub fn is_negative(self) -> bool {
        self.bits >> (self.kind.bits() - 1) == 1
    }

    pub fn with_sign(self, is_negative: bool) -> Float {
        let sign = 1 << (self.kind.bits() - 1);
        Float { bits: if is_negative { self.bits | sign } else { self.bits & !sign }, ..self }
    }

    /// Is it in one of these [`CLASSES`]?
    pub fn is(self, classes: u16) -> bool {
        fn class<F: Format>(number: F) -> u16 {
            if number.is_nan() {
                return if number.is_signaling() { SIGNALING } else { QUIET };
            }
            let either_sign = if number.is_zero() {
                ZERO
            } else if number.is_denormal() {
                DENORMAL
            } else if number.is_finite() {
                NORMAL
            } else {
                INFINITE
            };
            either_sign & if number.is_negative() { NEGATIVE } else { POSITIVE }
        }
        in_format!(self.kind, F => class(F::from_bits(self.bits))) & classes != 0
    }

    pub fn order(self, other: Float) -> Option<Ordering> {
        in_format!(self.kind, F => F::from_bits(self.bits).partial_cmp(&F::from_bits(other.bits)))
    }

    pub fn compute(operation: Arithmetic, operands: [Float; 3]) -> Float {
        fn compute<F: Format>(operation: Arithmetic, [a, b, c]: [F; 3]) -> F {
            match operation {
                Arithmetic::Add => (a + b).value,
                Arithmetic::Sub => (a - b).value,
                Arithmetic::Mul => (a * b).value,
                Arithmetic::Div => (a / b).value,
                Arithmetic::Rem => a.c_fmod(b).value,
                Arithmetic::Fma => a.mul_add(b, c).value,
                Arithmetic::Round(direction) => a.round_to_integral(direction).value,
                Arithmetic::Scale(exponent) => a.scalbn(exponent),
                Arithmetic::MinNum => a.min(b),
                Arithmetic::MaxNum => a.max(b),
                Arithmetic::Minimum => a.minimum(b),
                Arithmetic::Maximum => a.maximum(b),
            }
        }
        let kind = operands[0].kind;
        let bits = in_format!(kind, F => compute(operation, operands.map(|float| F::from_bits(float.bits))).to_bits());
        Float { kind, bits }
    }

    /// A double has more than twice the digits of any narrower format, so rounding twice does no harm.
    pub fn sqrt(self) -> Option<Float> {
        let double = f64::from_bits(self.converted(FloatKind::Double).bits as u64);
        (self.kind.bits() <= 64).then(|| Float::nearest(self.kind, double.sqrt()))
    }

    /// Rounded towards zero, unless it is a NaN. An infinity counts as beyond every finite number.
    pub fn truncated(self) -> Option<IBig> {
        const FRACTION: usize = Quad::PRECISION - 1;
        if self.is(NAN) {
            return None;
        }
        let bits = self.quad().abs().to_bits();
        let significand = IBig::from(bits & ((1 << FRACTION) - 1) | 1 << FRACTION);
        let shift = (bits >> FRACTION) as isize - Quad::MAX_EXP as isize - FRACTION as isize;
        let magnitude = if shift < 0 { significand >> shift.unsigned_abs() } else { significand << shift as usize };
        Some(if self.is_negative() { -magnitude } else { magnitude })
    }

    pub fn from_integer(kind: FloatKind, value: IBig) -> Float {
        let (sign, magnitude) = value.into_parts();
        // Of the bits beyond any precision, it only matters whether one is set.
        let dropped = magnitude.bit_len().saturating_sub(128);
        let (low, high) = magnitude.split_bits(dropped);
        let kept = u128::try_from(high).unwrap_or_default() | u128::from(!low.is_zero());
        let bits = in_format!(kind, F => F::from_u128(kept).value.scalbn(dropped as _).to_bits());
        Float { kind, bits }.with_sign(sign == Sign::Negative)
    }
}

impl fmt::Display for Float {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let double = self.converted(FloatKind::Double);
        match f64::from_bits(double.bits as u64) {
            _ if self.is(NAN) || double.converted(self.kind) != *self => {
                write!(f, "{} ({:#x})", self.quad(), self.bits)
            }
            _ if self.kind == FloatKind::Float => write!(f, "{:?}", f32::from_bits(self.bits as u32)),
            exact => write!(f, "{exact:?}"),
        }
    }
}
