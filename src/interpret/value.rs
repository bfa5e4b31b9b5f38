//! Values. Poison and unknown values are per lane, so a vector or an aggregate is never either as a whole.

use std::rc::Rc;

use dashu_int::IBig;
use smallvec::SmallVec;

use super::float::Float;
use super::int::Int;
use super::memory::{Byte, NOWHERE, Pointer};
use super::stop::{Doubt, Origin, Result, Stop, UNSUPPORTED, Ub};
use crate::ir::{FloatKind, Operand, Type, Value};

pub type Vals = SmallVec<[Val; 3]>;

#[derive(Clone, Debug, PartialEq)]
pub enum Val {
    Void,
    Int(Int),
    Float(Float),
    /// A quiet NaN with any payload, and whether it is negative, if that is settled.
    Nan(FloatKind, Option<bool>),
    Ptr(Pointer),
    Poison(Origin),
    /// The source's constant `undef`, as long as it is only moved.
    Undef,
    /// A scalar that is known only byte by byte, least significant first: a value of a byte type, an address that the
    /// source has made an integer of, or what it has loaded from memory that is partly uninitialized.
    Bytes(Rc<[Byte]>),
    /// Anything at all, and even poison unless the doubt says otherwise.
    Unknown(Doubt),
    Members(Rc<[Val]>),
}

impl From<Int> for Val {
    fn from(int: Int) -> Val {
        Val::Int(int)
    }
}

impl From<bool> for Val {
    fn from(truth: bool) -> Val {
        Val::Int(Int::new(1, u8::from(truth)))
    }
}

impl From<Pointer> for Val {
    fn from(pointer: Pointer) -> Val {
        Val::Ptr(pointer)
    }
}

impl FromIterator<Val> for Val {
    fn from_iter<I: IntoIterator<Item = Val>>(members: I) -> Val {
        Val::Members(members.into_iter().collect())
    }
}

impl Val {
    /// The members, or a scalar as its only one.
    pub fn lanes(&self) -> &[Val] {
        if let Val::Members(members) = self { members } else { std::slice::from_ref(self) }
    }

    /// Applies `change` to each scalar inside.
    pub fn map_scalars(&self, change: &mut impl FnMut(&Val) -> Result<Val>) -> Result<Val> {
        match self {
            Val::Members(members) => members.iter().map(|member| member.map_scalars(change)).collect(),
            scalar => change(scalar),
        }
    }

    pub fn any_scalar(&self, test: &impl Fn(&Val) -> bool) -> bool {
        if let Val::Members(members) = self { members.iter().any(|member| member.any_scalar(test)) } else { test(self) }
    }

    /// The value, for a use where poison is `ub`.
    pub fn defined(&self, ub: Ub) -> Result<&Val> {
        match self {
            Val::Poison(origin) => Err(Stop::Undefined(ub, Some(*origin))),
            Val::Undef => Err(ub.into()),
            Val::Bytes(bytes) if bytes.contains(&Byte::Uninit) => Err(ub.into()),
            Val::Bytes(bytes) => Err(doubt_about(bytes).into()),
            Val::Unknown(doubt) => Err(Stop::Inconclusive(doubt.weakened())),
            Val::Members(members) => {
                for member in members.iter() {
                    member.defined(ub)?;
                }
                Ok(self)
            }
            _ => Ok(self),
        }
    }

    /// A scalar can keep `noundef` although we don't know which it is.
    pub fn check_noundef(&self) -> Result<()> {
        let is_fixed = |byte: &Byte| matches!(byte, Byte::Bits(_) | Byte::Pointer(..));
        match self {
            Val::Bytes(bytes) if bytes.iter().all(is_fixed) => Ok(()),
            Val::Unknown(Doubt::FrozenAndNotPoison | Doubt::SignOnly { .. } | Doubt::NotZero) => Ok(()),
            _ => self.defined(Ub::NoUndef).map(drop),
        }
    }

    /// Is there a scalar in it of which something is known, but not enough to compute with?
    pub fn is_partly_known(&self) -> bool {
        match self {
            Val::Undef | Val::Bytes(_) => true,
            Val::Unknown(doubt) => !doubt.may_be_poison(),
            Val::Members(members) => members.iter().any(Val::is_partly_known),
            _ => false,
        }
    }

    /// The value with each scalar that is partly known made wholly unknown.
    pub fn weakened(&self) -> Val {
        match self {
            Val::Undef => Doubt::Undef.into(),
            Val::Bytes(bytes) => doubt_about(bytes).into(),
            Val::Unknown(doubt) => doubt.weakened().into(),
            Val::Members(members) if self.is_partly_known() => members.iter().map(Val::weakened).collect(),
            _ => self.clone(),
        }
    }

    pub fn int(&self, ub: Ub) -> Result<&Int> {
        if let Val::Int(int) = self.defined(ub)? { Ok(int) } else { Err(UNSUPPORTED) }
    }

    pub fn is_true(&self, ub: Ub) -> Result<bool> {
        Ok(!self.int(ub)?.is_zero())
    }

    /// A length or an index, which must be defined. One that is too large for any use saturates.
    pub fn count(&self) -> Result<u64> {
        Ok(self.int(Ub::PoisonOperand)?.saturated())
    }

    pub fn pointer(&self) -> Result<Pointer> {
        if let Val::Ptr(pointer) = self.defined(Ub::PoisonAddress)? { Ok(*pointer) } else { Err(UNSUPPORTED) }
    }
}

/// Why these bytes make no number.
fn doubt_about(bytes: &[Byte]) -> Doubt {
    let doubt = |byte: &Byte| match byte {
        Byte::Poison(_) => Some(Doubt::PartlyPoison),
        Byte::Unknown(doubt) => Some(doubt.weakened()),
        Byte::Uninit => Some(Doubt::Undef),
        Byte::Pointer(..) => Some(Doubt::Address),
        Byte::Bits(_) | Byte::Partial(..) | Byte::Input(..) => None,
    };
    bytes.iter().find_map(doubt).unwrap_or(Doubt::Unsupported)
}

/// The result of most operations on these scalars, unless all of them are known and none is poison.
pub fn poison_or_unknown<'a>(operands: impl IntoIterator<Item = &'a Val>) -> Option<Val> {
    let mut unknown = None;
    for operand in operands {
        match operand {
            Val::Poison(_) => return Some(operand.clone()),
            Val::Unknown(doubt) => unknown = unknown.or(Some(*doubt)),
            _ => {}
        }
    }
    unknown.map(Val::Unknown)
}

/// Applies `operation` to each lane of the vectors among `operands`. A scalar counts for every lane.
pub fn lanewise(operands: &[Val], mut operation: impl FnMut(&[Val]) -> Result<Val>) -> Result<Val> {
    let Some(vector) = operands.iter().find(|operand| matches!(operand, Val::Members(_))) else {
        return operation(operands);
    };
    let lane = |index: usize| operands.iter().map(move |operand| operand.lanes().get(index).unwrap_or(operand).clone());
    (0..vector.lanes().len()).map(|index| operation(&Vals::from_iter(lane(index)))).collect()
}

impl From<Doubt> for Val {
    fn from(doubt: Doubt) -> Val {
        Val::Unknown(doubt)
    }
}

/// A pair of doubles follows no standard, and x87 has encodings that are no number.
impl From<Float> for Val {
    fn from(float: Float) -> Val {
        let is_sound = match float.kind {
            FloatKind::PpcFp128 => false,
            FloatKind::X86Fp80 => (float.bits >> 64 & 0x7fff != 0) == (float.bits >> 63 & 1 == 1),
            _ => true,
        };
        if is_sound { Val::Float(float) } else { Doubt::Unsupported.into() }
    }
}

/// The value of a scalar that is the same in every run.
pub fn literal(operand: &Operand) -> Option<Val> {
    match (&operand.value, &operand.ty) {
        (Value::Int(value), &Type::Int(width @ ..=1024)) => Some(Int::new(width, *value).into()),
        (Value::Float(text), Type::Float(kind)) => Float::parse(*kind, text).map(Val::from),
        _ => None,
    }
}

/// The scalar whose bits are those of `bits`.
pub fn scalar(ty: &Type, bits: impl Into<IBig>) -> Result<Val> {
    let int = Int::new(ty.scalar_bits().unwrap_or(64), bits);
    Ok(match *ty {
        Type::Int(_) => int.into(),
        Type::Byte(bits) => Val::Bytes((0..bits as usize / 8).map(|index| int.byte(index)).map(Byte::Bits).collect()),
        Type::Float(kind) => Float { kind, bits: u128::try_from(int.bits).unwrap_or_default() }.into(),
        Type::Ptr(space) => Pointer::to(NOWHERE, space).plus(int.saturated()).into(),
        _ => return Err(UNSUPPORTED),
    })
}
