//! Values. A scalar is a vector of one lane, and a vector of several dimensions has its lanes row by row.

use std::fmt;
use std::rc::Rc;

use dashu_int::IBig;
use smallvec::SmallVec;

use super::stop::{Result, Stop, UNSUPPORTED};
use crate::interpret::{Float, Int, NAN};
use crate::mlir::attribute::literals;
use crate::mlir::types::{Element, INDEX_WIDTH, Type};

pub type Values = SmallVec<[Value; 3]>;
/// A position in a vector or a memref, or its sizes or strides.
pub type Indices = SmallVec<[i64; 4]>;

pub const NAN_BITS: Scalar = Scalar::Unknown("the bits of a NaN");
pub const LEFT_OPEN: Scalar = Scalar::Unknown("a result that the dialect leaves open");
pub const UNKNOWN_CONSTRUCT: Scalar = Scalar::Unknown("an unknown construct");

#[derive(Clone, Debug, PartialEq, Hash)]
pub enum Scalar {
    Int(Int),
    Float(Float),
    /// With what has made it.
    Poison(&'static str),
    /// Anything at all, even poison, for this reason.
    Unknown(&'static str),
}

#[derive(Clone, Debug, PartialEq, Hash)]
pub enum Value {
    Lanes(Rc<[Scalar]>),
    MemRef(Rc<MemRef>),
}

/// A view of a buffer. A reference of FIR is one without dimensions.
#[derive(Clone, Debug, PartialEq, Hash)]
pub struct MemRef {
    pub buffer: usize,
    /// The offset and the strides count elements, and each element has this many scalars.
    pub lanes: usize,
    pub offset: i64,
    pub sizes: Indices,
    pub strides: Indices,
}

impl Scalar {
    pub fn index(value: i64) -> Scalar {
        Scalar::Int(Int::new(INDEX_WIDTH, value))
    }

    pub fn truth(holds: bool) -> Scalar {
        Scalar::Int(Int::new(1, u8::from(holds)))
    }

    /// The scalar whose bits are those of `bits`.
    pub fn from_bits(element: Element, bits: impl Into<IBig>) -> Scalar {
        let int = Int::new(element.width(), bits);
        match element {
            Element::Float(kind) => Scalar::Float(Float { kind, bits: u128::try_from(int.bits).unwrap_or_default() }),
            _ => Scalar::Int(int),
        }
    }

    /// The same bits as an integer. Nothing fixes those of a NaN.
    pub fn to_bits(&self) -> Scalar {
        match self {
            Scalar::Float(float) if float.is(NAN) => NAN_BITS,
            Scalar::Float(float) => Scalar::Int(Int::new(float.kind.bits(), float.bits)),
            other => other.clone(),
        }
    }

    fn parse(element: Element, literal: &str) -> Option<Scalar> {
        Some(match (literal, literal.strip_prefix("0x"), element) {
            ("true" | "false", ..) => Scalar::truth(literal == "true"),
            (_, Some(digits), _) => Scalar::from_bits(element, u128::from_str_radix(digits, 16).ok()?),
            (_, None, Element::Float(kind)) if kind.bits() > u64::BITS => Scalar::Float(Float::parse(kind, literal)?),
            // MLIR reads a literal as a double first.
            (_, None, Element::Float(kind)) => Scalar::Float(Float::nearest(kind, literal.parse().ok()?)),
            _ => Scalar::from_bits(element, literal.parse::<IBig>().ok()?),
        })
    }

    /// The scalars of `5 : i32` or `dense<[1, 2]> : vector<2xi32>`. A splat has only one.
    pub fn parse_all(element: Element, attribute: &str) -> Option<Vec<Scalar>> {
        let untyped = attribute.split(" : ").next()?;
        let list = untyped.strip_prefix("dense<").and_then(|rest| rest.strip_suffix('>')).unwrap_or(untyped);
        literals(list).map(|literal| Scalar::parse(element, literal)).collect()
    }

    /// The integer, for a use that decides what happens next.
    pub fn defined(&self) -> Result<&Int> {
        match self {
            Scalar::Int(int) => Ok(int),
            Scalar::Poison(_) => Err(Stop::Undefined("poison as a condition, a bound or an index")),
            Scalar::Unknown(reason) => Err(Stop::Doubt(reason)),
            Scalar::Float(_) => Err(UNSUPPORTED),
        }
    }

    pub fn is_true(&self) -> Result<bool> {
        Ok(!self.defined()?.is_zero())
    }

    pub fn signed(&self) -> Result<i64> {
        i64::try_from(self.defined()?.signed()).map_err(|_| UNSUPPORTED)
    }

    /// The result of most operations on these, unless all of them are numbers.
    pub fn poison_or_unknown(operands: &[Scalar]) -> Option<Scalar> {
        let poison = operands.iter().find(|operand| matches!(operand, Scalar::Poison(_)));
        poison.or_else(|| operands.iter().find(|operand| matches!(operand, Scalar::Unknown(_)))).cloned()
    }
}

impl fmt::Display for Scalar {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Scalar::Int(int) if int.width == 1 => write!(f, "{}", !int.is_zero()),
            Scalar::Int(int) => write!(f, "{}", int.signed()),
            Scalar::Float(float) if float.is(NAN) => f.write_str("NaN"),
            Scalar::Float(float) => write!(f, "{float}"),
            Scalar::Poison(_) => f.write_str("poison"),
            Scalar::Unknown(_) => f.write_str("unknown"),
        }
    }
}

impl Value {
    /// The same scalar in each lane of a type.
    pub fn splat(ty: &Type, scalar: Scalar) -> Value {
        std::iter::repeat_n(scalar, ty.lanes()).collect()
    }

    pub fn constant(ty: &Type, attribute: &str) -> Option<Value> {
        match &Scalar::parse_all(ty.element, attribute)?[..] {
            [splat] => Some(Value::splat(ty, splat.clone())),
            lanes => (lanes.len() == ty.lanes()).then(|| Value::Lanes(lanes.into())),
        }
    }

    pub fn lanes(&self) -> Result<&[Scalar]> {
        if let Value::Lanes(lanes) = self { Ok(lanes) } else { Err(UNSUPPORTED) }
    }

    pub fn scalar(&self) -> Result<&Scalar> {
        if let [scalar] = self.lanes()? { Ok(scalar) } else { Err(UNSUPPORTED) }
    }

    pub fn memref(&self) -> Result<&MemRef> {
        match self {
            Value::MemRef(memref) => Ok(memref),
            Value::Lanes(lanes) => match lanes.first() {
                Some(Scalar::Poison(_)) => Err(Stop::Undefined("an access through poison")),
                Some(Scalar::Unknown(reason)) => Err(Stop::Doubt(reason)),
                _ => Err(UNSUPPORTED),
            },
        }
    }
}

impl From<Scalar> for Value {
    fn from(scalar: Scalar) -> Value {
        Value::Lanes(Rc::new([scalar]))
    }
}

impl From<MemRef> for Value {
    fn from(memref: MemRef) -> Value {
        Value::MemRef(Rc::new(memref))
    }
}

impl FromIterator<Scalar> for Value {
    fn from_iter<I: IntoIterator<Item = Scalar>>(lanes: I) -> Value {
        Value::Lanes(lanes.into_iter().collect())
    }
}

/// The results of an operation that has one.
pub fn only(result: impl Into<Value>) -> Result<Values> {
    Ok(smallvec::smallvec![result.into()])
}

/// Each position within these sizes, row by row. The caller has made sure that they are not too many.
pub fn positions(sizes: &[i64]) -> impl Iterator<Item = Indices> {
    (0..element_count(sizes)).map(move |mut number| {
        let mut position = Indices::from(sizes);
        for (index, size) in position.iter_mut().zip(sizes).rev() {
            *index = number % size;
            number /= size;
        }
        position
    })
}

/// How many positions there are within these sizes. It saturates.
pub fn element_count(sizes: &[i64]) -> i64 {
    sizes.iter().fold(1, |count, &size| count.saturating_mul(size.max(0)))
}

pub fn is_within(position: &[i64], sizes: &[i64]) -> bool {
    position.len() == sizes.len() && position.iter().zip(sizes).all(|(index, &size)| (0..size).contains(index))
}
