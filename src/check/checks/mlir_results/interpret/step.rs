//! One execution of an operation, with what its semantics may ask for.
//!
//! An operation of an unregistered dialect has not been verified, so a missing operand or property is a doubt.

use super::machine::Machine;
use super::program::{Block, Operation, Property};
use super::stop::{Result, UNSUPPORTED};
use super::value::{Indices, MemRef, Scalar, Value, Values};
use crate::mlir::affine::AffineMap;
use crate::mlir::attribute::Attribute;
use crate::mlir::types::Type;

/// In a list of static sizes or positions, this stands for the next operand.
const DYNAMIC: i64 = i64::MIN;

pub struct Step<'s, 'p> {
    pub machine: &'s mut Machine<'p>,
    pub operation: &'p Operation<'p>,
    pub operands: &'s [Value],
}

impl<'s, 'p> Step<'s, 'p> {
    pub fn operand(&self, index: usize) -> Result<&'s Value> {
        self.operands.get(index).ok_or(UNSUPPORTED)
    }

    /// The operands from this one on.
    pub fn rest(&self, first: usize) -> &'s [Value] {
        self.operands.get(first..).unwrap_or_default()
    }

    /// One of the groups that `operandSegmentSizes` divides the operands into.
    pub fn segment(&self, index: usize) -> Result<&'s [Value]> {
        part(self.operands, self.integers("operandSegmentSizes")?, index)
    }

    pub fn lanes(&self, index: usize) -> Result<&'s [Scalar]> {
        self.operand(index)?.lanes()
    }

    pub fn scalar(&self, index: usize) -> Result<&'s Scalar> {
        self.operand(index)?.scalar()
    }

    pub fn index(&self, index: usize) -> Result<i64> {
        self.scalar(index)?.signed()
    }

    pub fn memref(&self, index: usize) -> Result<&'s MemRef> {
        self.operand(index)?.memref()
    }

    pub fn operand_type(&self, index: usize) -> Result<&'p Type> {
        self.operation.operand_types.get(index).ok_or(UNSUPPORTED)
    }

    /// That of the first result.
    pub fn result_type(&self) -> Result<&'p Type> {
        self.operation.result_types.first().ok_or(UNSUPPORTED)
    }

    fn property(&self, name: &str) -> Option<&'p Property<'p>> {
        self.operation.properties.iter().find(|property| property.name == name)
    }

    pub fn has(&self, name: &str) -> bool {
        self.property(name).is_some()
    }

    /// A property as it is written. It is empty if there is none.
    pub fn text(&self, name: &str) -> &'p str {
        self.property(name).map_or("", |property| property.text)
    }

    /// The last word of a property such as `#vector.kind<add>`.
    pub fn keyword(&self, name: &str) -> &'p str {
        self.text(name).trim_end_matches('>').rsplit(['<', ' ']).next().unwrap_or_default()
    }

    pub fn integers(&self, name: &str) -> Result<&'p [i64]> {
        match self.property(name) {
            Some(Property { attribute: Attribute::Integers(integers), .. }) => Ok(integers),
            _ => Err(UNSUPPORTED),
        }
    }

    pub fn integer(&self, name: &str) -> Result<i64> {
        self.integers(name)?.first().copied().ok_or(UNSUPPORTED)
    }

    /// A list of integers of which some are static, and the others are among `dynamic`.
    pub fn mixed(&self, name: &str, dynamic: &[Value]) -> Result<Indices> {
        let mut dynamic = dynamic.iter();
        let resolve = |&known: &i64| match known {
            DYNAMIC => dynamic.next().ok_or(UNSUPPORTED)?.scalar()?.signed(),
            _ => Ok(known),
        };
        self.integers(name)?.iter().map(resolve).collect()
    }

    pub fn maps(&self, name: &str) -> Result<&'p [AffineMap]> {
        match self.property(name) {
            Some(Property { attribute: Attribute::Maps(maps), .. }) => Ok(maps),
            _ => Err(UNSUPPORTED),
        }
    }

    pub fn map(&self, name: &str) -> Result<&'p AffineMap> {
        self.maps(name)?.first().ok_or(UNSUPPORTED)
    }

    pub fn region(&self, index: usize) -> Result<&'p [Block<'p>]> {
        self.operation.regions.get(index).map(Vec::as_slice).ok_or(UNSUPPORTED)
    }

    pub fn run_region(&mut self, index: usize, arguments: Values) -> Result<Values> {
        self.machine.run_region(self.region(index)?, arguments)
    }
}

/// One of the consecutive parts of `items` that have these lengths.
pub fn part<'i, T>(items: &'i [T], lengths: &[i64], index: usize) -> Result<&'i [T]> {
    let length = *lengths.get(index).ok_or(UNSUPPORTED)? as usize;
    let start = lengths[..index].iter().fold(0usize, |start, &length| start.saturating_add(length as usize));
    items.get(start..start.saturating_add(length)).ok_or(UNSUPPORTED)
}

pub fn indices(values: &[Value]) -> Result<Indices> {
    values.iter().map(|value| value.scalar()?.signed()).collect()
}
