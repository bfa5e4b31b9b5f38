//! Values. Poison and ignorance are per lane, so a vector or an aggregate is never either as a whole.

use std::rc::Rc;

use smallvec::SmallVec;

use super::float::Float;
use super::int::Int;
use super::memory::Pointer;
use super::stop::{Doubt, Origin, Result, Stop, UNSUPPORTED, Ub};
use crate::ir::FloatKind;

pub type Vals = SmallVec<[Val; 3]>;

#[derive(Clone, Debug, PartialEq)]
pub enum Val {
    Void,
    Int(Int),
    Float(Float),
    /// A quiet NaN with any sign and payload.
    Nan(FloatKind),
    Ptr(Pointer),
    Poison(Origin),
    /// Anything at all, even poison.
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
            Val::Members(members) => members.iter().map(|it| it.map_scalars(change)).collect(),
            scalar => change(scalar),
        }
    }

    pub fn any_scalar(&self, test: &impl Fn(&Val) -> bool) -> bool {
        if let Val::Members(members) = self { members.iter().any(|it| it.any_scalar(test)) } else { test(self) }
    }

    /// The value, for a use where poison is `ub`.
    pub fn defined(&self, ub: Ub) -> Result<&Val> {
        match self {
            Val::Poison(origin) => Err(Stop::Undefined(ub, Some(*origin))),
            Val::Unknown(doubt) => Err(Stop::Inconclusive(*doubt)),
            Val::Members(members) => members.iter().try_for_each(|it| it.defined(ub).map(drop)).map(|()| self),
            _ => Ok(self),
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

/// The result of most operations on these scalars, unless all of them are known and none is poison.
pub fn taint<'a>(operands: impl IntoIterator<Item = &'a Val>) -> Option<Val> {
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
    let Some(vector) = operands.iter().find(|it| matches!(it, Val::Members(_))) else { return operation(operands) };
    let lane = |index: usize| operands.iter().map(move |it| it.lanes().get(index).unwrap_or(it).clone());
    (0..vector.lanes().len()).map(|index| operation(&Vals::from_iter(lane(index)))).collect()
}
