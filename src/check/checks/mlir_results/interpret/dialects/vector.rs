//! The operations of `vector` that only make or move lanes.

use dashu_int::IBig;

use super::super::step::{Step, indices};
use super::super::stop::{Result, Stop, UNSUPPORTED, require};
use super::super::value::{Indices, Scalar, Value, Values, is_within, only, positions};
use super::Semantics::{self, Effectful, Pure, Yield};
use super::{control, floats};
use crate::mlir::types::Type;

const POISON_INDEX: i64 = -1;
const POISON_LANE: Scalar = Scalar::Poison("a poison index");
/// The operations whose meaning under a `vector.mask` is modelled.
const MASKABLE: &[&str] =
    &["vector.reduction", "vector.multi_reduction", "vector.contract", "vector.transfer_read", "vector.transfer_write"];

pub fn semantics(name: &str) -> Option<Semantics> {
    Some(match name {
        "yield" => Yield,
        "mask" => Effectful(mask),
        "print" => Effectful(print),
        "fma" => Pure(floats::fma),
        "broadcast" => Pure(broadcast),
        "shape_cast" => Pure(|step| only(step.operand(0)?.clone())),
        "bitcast" => Pure(bitcast),
        "step" => Pure(|step| build(step, &|position| Ok(Scalar::index(*position.first().ok_or(UNSUPPORTED)?)))),
        "from_elements" => {
            Pure(|step| only(step.operands.iter().map(|operand| operand.scalar().cloned()).collect::<Result<Value>>()?))
        }
        "to_elements" => Pure(|step| Ok(step.lanes(0)?.iter().cloned().map(Value::from).collect())),
        "constant_mask" => Pure(|step| mask_within(step, step.integers("mask_dim_sizes")?)),
        "create_mask" => Pure(|step| mask_within(step, &indices(step.operands)?)),
        "extract" => Pure(extract),
        "insert" => Pure(insert),
        "extract_strided_slice" => Pure(extract_slice),
        "insert_strided_slice" => Pure(insert_slice),
        "transpose" => Pure(transpose),
        "shuffle" => Pure(shuffle),
        "interleave" => {
            Pure(|step| only(itertools::interleave(step.lanes(0)?, step.lanes(1)?).cloned().collect::<Value>()))
        }
        "deinterleave" => Pure(|step| {
            let lanes = step.lanes(0)?;
            Ok((0..2).map(|first| lanes.iter().skip(first).step_by(2).cloned().collect()).collect())
        }),
        _ => return None,
    })
}

/// An operand's lanes, with its shape.
pub struct Vector<'s> {
    pub lanes: &'s [Scalar],
    pub shape: Indices,
}

impl<'s> Vector<'s> {
    pub fn operand(step: &Step<'s, '_>, index: usize) -> Result<Vector<'s>> {
        Ok(Vector { lanes: step.lanes(index)?, shape: shape_of(step.operand_type(index)?) })
    }

    pub fn at(&self, position: &[i64]) -> Result<Scalar> {
        self.lanes.get(lane_number(position, &self.shape)?).cloned().ok_or(UNSUPPORTED)
    }
}

pub fn shape_of(ty: &Type) -> Indices {
    ty.shape.iter().map(|&size| size as i64).collect()
}

pub fn lane_number(position: &[i64], shape: &[i64]) -> Result<usize> {
    require(is_within(position, shape), Stop::Questionable("a lane that does not exist"))?;
    Ok(position.iter().zip(shape).fold(0, |number, (index, size)| number * size + index) as usize)
}

/// The result, from what each position of it holds.
fn build(step: &Step, lane: &dyn Fn(Indices) -> Result<Scalar>) -> Result<Values> {
    only(positions(&shape_of(step.result_type()?)).map(lane).collect::<Result<Value>>()?)
}

/// Only whole lines are events. A lowering prints a vector piece by piece, which is not followed.
fn print(step: &mut Step) -> Result<Values> {
    let is_line = step.operands.len() == 1 && ["", "newline"].contains(&step.keyword("punctuation"));
    require(is_line, Stop::Doubt("text that is printed in pieces"))?;
    control::show(step, "vector.print")
}

fn mask(step: &mut Step) -> Result<Values> {
    let body = step.region(0)?.first().ok_or(UNSUPPORTED)?;
    let is_modelled = matches!(&body.operations[..], [masked, _] if MASKABLE.contains(&masked.name));
    require(is_modelled && step.operands.len() == 1, UNSUPPORTED)?;
    step.machine.mask = Some(step.lanes(0)?.into());
    step.run_region(0, Values::new())
}

fn mask_within(step: &Step, bounds: &[i64]) -> Result<Values> {
    // A vector without dimensions has a bound all the same.
    let is_set = |position: &[i64]| (0..bounds.len()).all(|axis| position.get(axis).unwrap_or(&0) < &bounds[axis]);
    build(step, &|position| Ok(Scalar::truth(is_set(&position))))
}

fn broadcast(step: &mut Step) -> Result<Values> {
    let source = Vector::operand(step, 0)?;
    build(step, &|position| {
        let trailing = &position[position.len().saturating_sub(source.shape.len())..];
        source.at(&trailing.iter().zip(&source.shape).map(|(&index, &size)| index.min(size - 1)).collect::<Indices>())
    })
}

/// The first lane has the least significant bits.
fn bitcast(step: &mut Step) -> Result<Values> {
    let from = step.operand_type(0)?.element.width() as usize;
    let to = step.result_type()?.element;
    let width = to.width() as usize;
    let bits: Vec<Scalar> = step.lanes(0)?.iter().map(Scalar::to_bits).collect();
    let lane = |number: usize| {
        let start = number * width;
        let parts = bits.get(start / from..(start + width).div_ceil(from)).ok_or(UNSUPPORTED)?;
        if let Some(settled) = Scalar::poison_or_unknown(parts) {
            return Ok(settled);
        }
        let joined =
            parts.iter().rev().try_fold(IBig::ZERO, |high, part| Ok((high << from) | part.defined()?.unsigned()))?;
        Ok(Scalar::from_bits(to, joined >> (start % from)))
    };
    only((0..step.result_type()?.lanes()).map(lane).collect::<Result<Value>>()?)
}

/// The lanes that an `extract` or an `insert` names in this operand. There are none at a poison index.
fn named_lanes(step: &Step, operand: usize) -> Result<Option<std::ops::Range<usize>>> {
    if step.integers("static_position")?.contains(&POISON_INDEX) {
        return Ok(None);
    }
    let vector = Vector::operand(step, operand)?;
    let position = step.mixed("static_position", step.rest(operand + 1))?;
    let (outer, inner) = vector.shape.split_at_checked(position.len()).ok_or(UNSUPPORTED)?;
    let length = inner.iter().product::<i64>() as usize;
    let start = lane_number(&position, outer)? * length;
    require(start + length <= vector.lanes.len(), UNSUPPORTED)?;
    Ok(Some(start..start + length))
}

fn extract(step: &mut Step) -> Result<Values> {
    match named_lanes(step, 0)? {
        Some(lanes) => only(Value::Lanes(step.lanes(0)?[lanes].into())),
        None => only(Value::splat(step.result_type()?, POISON_LANE)),
    }
}

fn insert(step: &mut Step) -> Result<Values> {
    let Some(lanes) = named_lanes(step, 1)? else { return only(Value::splat(step.result_type()?, POISON_LANE)) };
    let mut result = step.lanes(1)?.to_vec();
    result.splice(lanes, step.lanes(0)?.iter().cloned());
    only(Value::from_iter(result))
}

fn offsets<'p>(step: &Step<'_, 'p>) -> Result<&'p [i64]> {
    require(step.integers("strides")?.iter().all(|&stride| stride == 1), UNSUPPORTED)?;
    step.integers("offsets")
}

fn extract_slice(step: &mut Step) -> Result<Values> {
    let source = Vector::operand(step, 0)?;
    let offsets = offsets(step)?;
    build(step, &|mut position| {
        for (index, offset) in position.iter_mut().zip(offsets) {
            *index = index.saturating_add(*offset);
        }
        source.at(&position)
    })
}

fn insert_slice(step: &mut Step) -> Result<Values> {
    let (slice, whole) = (Vector::operand(step, 0)?, Vector::operand(step, 1)?);
    let offsets = offsets(step)?;
    let leading = whole.shape.len().saturating_sub(slice.shape.len());
    build(step, &|position| {
        let relative: Indices =
            position.iter().zip(offsets).map(|(index, &offset)| index.saturating_sub(offset)).collect();
        let (outer, inner) = relative.split_at_checked(leading).ok_or(UNSUPPORTED)?;
        let is_in_slice = outer.iter().all(|&index| index == 0) && is_within(inner, &slice.shape);
        if is_in_slice { slice.at(inner) } else { whole.at(&position) }
    })
}

fn transpose(step: &mut Step) -> Result<Values> {
    let source = Vector::operand(step, 0)?;
    let permutation = step.integers("permutation")?;
    build(step, &|position| {
        let mut origin = position.clone();
        for (index, &dimension) in position.into_iter().zip(permutation) {
            *origin.get_mut(dimension as usize).ok_or(UNSUPPORTED)? = index;
        }
        source.at(&origin)
    })
}

fn shuffle(step: &mut Step) -> Result<Values> {
    let both = [step.lanes(0)?, step.lanes(1)?].concat();
    let row_length: usize = step.result_type()?.shape.iter().skip(1).product();
    let mut result = Vec::new();
    for &row in step.integers("mask")? {
        match row {
            POISON_INDEX => result.extend(std::iter::repeat_n(POISON_LANE, row_length)),
            _ => result.extend_from_slice(both.chunks(row_length).nth(row as usize).ok_or(UNSUPPORTED)?),
        }
    }
    only(Value::from_iter(result))
}
