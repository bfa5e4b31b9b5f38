//! The operations of `vector` that access memory.

use itertools::Itertools;

use super::super::memory::contiguous_strides;
use super::super::step::{Step, indices};
use super::super::stop::{INDEX_OVERFLOW, Result, Stop, UNSUPPORTED, require};
use super::super::value::{Indices, LEFT_OPEN, MemRef, Scalar, Value, Values, only, positions};
use super::Semantics::{self, Effectful, Pure};
use super::vector::{lane_number, shape_of};
use super::{memref, views};
use crate::mlir::affine::{AffineMap, Expression};

/// For each lane of a vector, where in the memref it is, unless it is not accessed.
type Lanes = Vec<Option<Indices>>;

pub fn semantics(name: &str) -> Option<Semantics> {
    Some(match name {
        "load" => Effectful(|step| load(step, &indices(step.rest(1))?)),
        "store" => Effectful(|step| store(step, &indices(step.rest(2))?)),
        "maskedload" => Effectful(|step| read_masked(step, &masked(step, 2, &|lane, _| Ok(lane as i64))?)),
        "maskedstore" => Effectful(|step| write_masked(step, &masked(step, 2, &|lane, _| Ok(lane as i64))?)),
        "expandload" => Effectful(|step| read_masked(step, &masked(step, 2, &|_, earlier| Ok(earlier))?)),
        "compressstore" => Effectful(|step| write_masked(step, &masked(step, 2, &|_, earlier| Ok(earlier))?)),
        "gather" => Effectful(|step| read_masked(step, &indexed(step)?)),
        "scatter" => Effectful(|step| write_masked(step, &indexed(step)?)),
        "transfer_read" => Effectful(transfer_read),
        "transfer_write" => Effectful(transfer_write),
        "type_cast" => Pure(type_cast),
        _ => return None,
    })
}

/// The dimension that each result of a map is. A constant 0, which broadcasts, is none.
pub fn permutation(map: &AffineMap) -> Result<Vec<Option<usize>>> {
    let dimension = |result: &Expression| match result {
        Expression::Input(dimension) => Ok(Some(*dimension)),
        Expression::Constant(0) => Ok(None),
        _ => Err(UNSUPPORTED),
    };
    map.results.iter().map(dimension).collect()
}

fn read(step: &mut Step, lanes: &Lanes, otherwise: &dyn Fn(usize) -> Result<Scalar>) -> Result<Values> {
    let lane = |(number, position): (usize, &Option<Indices>)| match position {
        Some(position) => memref::load(step, 0, position)?.scalar().cloned(),
        None => otherwise(number),
    };
    only(lanes.iter().enumerate().map(lane).collect::<Result<Value>>()?)
}

fn write(step: &mut Step, memref_operand: usize, lanes: &Lanes, vector: &[Scalar]) -> Result<Values> {
    step.machine.spend(lanes.len() as u64)?;
    for (position, scalar) in lanes.iter().zip(vector) {
        if let Some(position) = position {
            memref::store(step, memref_operand, position, &scalar.clone().into())?;
        }
    }
    Ok(Values::new())
}

/// `start`, moved by `distances` along its last dimensions.
fn moved(start: &[i64], distances: &[i64]) -> Result<Indices> {
    require(distances.len() <= start.len(), UNSUPPORTED)?;
    let mut position = Indices::from(start);
    for (index, &distance) in position.iter_mut().rev().zip(distances.iter().rev()) {
        *index = index.checked_add(distance).ok_or(INDEX_OVERFLOW)?;
    }
    Ok(position)
}

fn block(start: &[i64], shape: &[i64]) -> Result<Lanes> {
    positions(shape).map(|lane| moved(start, &lane).map(Some)).collect()
}

/// What happens past the end of the memref is up to the target.
pub fn load(step: &mut Step, start: &[i64]) -> Result<Values> {
    if !step.operand_type(0)?.shape.is_empty() {
        return only(memref::load(step, 0, start)?);
    }
    read(step, &block(start, &shape_of(step.result_type()?))?, &|_| Err(UNSUPPORTED)).map_err(Stop::speculated)
}

pub fn store(step: &mut Step, start: &[i64]) -> Result<Values> {
    if !step.operand_type(1)?.shape.is_empty() {
        return memref::store(step, 1, start, step.operand(0)?);
    }
    write(step, 1, &block(start, &shape_of(step.operand_type(0)?))?, step.lanes(0)?)
}

/// The lanes of an operation whose `trailing` operands follow its indices, and end with a mask and a vector.
/// `distance` is given a lane's number, and how many before it are on.
fn masked(step: &Step, trailing: usize, distance: &dyn Fn(usize, i64) -> Result<i64>) -> Result<Lanes> {
    let count = step.operands.len();
    let start = indices(step.operands.get(1..count.saturating_sub(trailing)).ok_or(UNSUPPORTED)?)?;
    let is_flat = step.operand_type(count - 1)?.shape.len() == 1;
    require(is_flat && step.memref(0)?.strides.last() == Some(&1), UNSUPPORTED)?;
    let mut lanes = Lanes::new();
    let mut earlier = 0;
    for (number, bit) in step.lanes(count - 2)?.iter().enumerate() {
        let is_on = bit.is_true().map_err(Stop::speculated)?;
        lanes.push(if is_on { Some(moved(&start, &[distance(number, earlier)?])?) } else { None });
        earlier += i64::from(is_on);
    }
    Ok(lanes)
}

/// The lanes of a gather or a scatter.
fn indexed(step: &Step) -> Result<Lanes> {
    let distances = step.lanes(step.operands.len().saturating_sub(3))?;
    masked(step, 3, &|lane, _| distances.get(lane).ok_or(UNSUPPORTED)?.signed())
}

fn read_masked(step: &mut Step, lanes: &Lanes) -> Result<Values> {
    let pass_through = step.lanes(step.operands.len() - 1)?;
    read(step, lanes, &|lane| pass_through.get(lane).cloned().ok_or(UNSUPPORTED))
}

fn write_masked(step: &mut Step, lanes: &Lanes) -> Result<Values> {
    write(step, 0, lanes, step.lanes(step.operands.len() - 1)?)
}

/// The lanes of a transfer. Those that are masked off, or past the end of a dimension that may end early, are left out.
fn transferred(step: &Step, memref: &MemRef, start: &[i64], shape: &[i64], mask: Option<&[Scalar]>) -> Result<Lanes> {
    let dimensions = permutation(step.map("permutation_map")?)?;
    let in_bounds = step.integers("in_bounds")?;
    let is_modelled = memref.lanes == 1 && dimensions.len() == shape.len() && in_bounds.len() == shape.len();
    require(is_modelled && dimensions.iter().flatten().all(|&dimension| dimension < start.len()), UNSUPPORTED)?;
    // An index may be out of bounds only as the vector runs past the end of its dimension.
    for (dimension, (&index, &size)) in start.iter().zip(&memref.sizes).enumerate() {
        let may_run_out = dimensions.iter().zip(in_bounds).any(|pair| pair == (&Some(dimension), &0));
        require(
            index >= 0 && (index < size || may_run_out),
            Stop::Questionable("a transfer that starts out of bounds"),
        )?;
    }
    // The mask has the dimensions that are not broadcast, in the memref's order.
    let mask_axes = (0..shape.len()).filter(|&axis| dimensions[axis].is_some()).sorted_by_key(|&axis| dimensions[axis]);
    let mask_axes = mask_axes.collect_vec();
    let in_mask_order = |items: &[i64]| mask_axes.iter().map(|&axis| items[axis]).collect::<Indices>();
    let mut lanes = Lanes::new();
    for lane in positions(shape) {
        let mut is_on = true;
        if let Some(mask) = mask {
            let bit = mask.get(lane_number(&in_mask_order(&lane), &in_mask_order(shape))?).ok_or(UNSUPPORTED)?;
            is_on = bit.is_true().map_err(Stop::speculated)?;
        }
        let mut position = Indices::from(start);
        for (&dimension, distance, &is_in_bounds) in itertools::izip!(&dimensions, lane, in_bounds) {
            let Some(dimension) = dimension else { continue };
            position[dimension] = position[dimension].checked_add(distance).ok_or(INDEX_OVERFLOW)?;
            let is_inside = memref.sizes.get(dimension).is_some_and(|&size| position[dimension] < size);
            require(is_inside || is_in_bounds == 0 || is_on, Stop::Questionable("a false `in_bounds`"))?;
            is_on &= is_inside || is_in_bounds != 0;
        }
        lanes.push(is_on.then_some(position));
    }
    Ok(lanes)
}

fn transfer_read(step: &mut Step) -> Result<Values> {
    let outer_mask = step.machine.mask.take();
    let mask = outer_mask.as_deref().or(step.segment(3)?.first().map(Value::lanes).transpose()?);
    let lanes = transferred(step, step.memref(0)?, &indices(step.segment(1)?)?, &shape_of(step.result_type()?), mask)?;
    let padding = step.segment(2)?.first().ok_or(UNSUPPORTED)?.scalar()?;
    read(step, &lanes, &|_| Ok(if outer_mask.is_some() { LEFT_OPEN } else { padding.clone() }))
}

fn transfer_write(step: &mut Step) -> Result<Values> {
    let outer_mask = step.machine.mask.take();
    let mask = outer_mask.as_deref().or(step.segment(3)?.first().map(Value::lanes).transpose()?);
    let lanes =
        transferred(step, step.memref(1)?, &indices(step.segment(2)?)?, &shape_of(step.operand_type(0)?), mask)?;
    write(step, 1, &lanes, step.lanes(0)?)
}

/// Only the cast that splits a memref's vectors into smaller ones, which is how transfers are lowered. From a memref of
/// scalars, the padding of vectors would show.
fn type_cast(step: &mut Step) -> Result<Values> {
    let source = step.memref(0)?;
    let ty = step.result_type()?;
    let sizes: Option<Indices> = ty.layout.iter().flat_map(|layout| &layout.sizes).copied().collect();
    let sizes = sizes.ok_or(UNSUPPORTED)?;
    let keeps_rows = ty.shape.last().is_some() && ty.shape.last() == step.operand_type(0)?.shape.last();
    require(keeps_rows && source.offset == 0 && source.strides == contiguous_strides(&source.sizes), UNSUPPORTED)?;
    let strides = contiguous_strides(&sizes);
    views::typed(step, MemRef { lanes: ty.lanes(), sizes, strides, ..*source })
}
