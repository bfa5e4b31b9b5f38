//! The operations of `vector` that combine lanes.

use super::super::reduction::{combine, pair, product};
use super::super::step::Step;
use super::super::stop::{Result, Stop, UNSUPPORTED, require};
use super::super::value::{Indices, Scalar, Value, Values, element_count, only, positions};
use super::Semantics::{self, Pure};
use super::floats::multiply_add;
use super::vector::{Vector, lane_number, shape_of};
use super::vector_memory::permutation;

/// A position in the result, and a scalar to combine there.
type Term = (Indices, Scalar);

pub fn semantics(name: &str) -> Option<Semantics> {
    Some(match name {
        "reduction" => Pure(|step| reduce_dimensions(step, &[0])),
        "multi_reduction" => Pure(|step| reduce_dimensions(step, step.integers("reduction_dims")?)),
        "contract" => Pure(contract),
        "outerproduct" => Pure(outer_product),
        _ => return None,
    })
}

fn kind<'p>(step: &Step<'_, 'p>) -> &'p str {
    if step.has("kind") { step.keyword("kind") } else { "add" }
}

/// Combines the `term` of each point of `space` that no mask turns off.
fn accumulate(
    step: &mut Step,
    space: &[i64],
    accumulator: Option<&Value>,
    term: &dyn Fn(&[i64]) -> Result<Term>,
) -> Result<Values> {
    require(["", "none"].contains(&step.keyword("fastmath")), Stop::Doubt("fast-math"))?;
    step.machine.spend(element_count(space) as u64)?;
    let mask = step.machine.mask.take();
    let ty = step.result_type()?;
    let shape = shape_of(ty);
    let mut terms = vec![Vec::new(); ty.lanes()];
    for (terms, initial) in terms.iter_mut().zip(accumulator.map_or(Ok(&[][..]), Value::lanes)?) {
        terms.push(initial.clone());
    }
    for (number, point) in positions(space).enumerate() {
        if mask.as_ref().map_or(Ok(true), |mask| mask.get(number).ok_or(UNSUPPORTED)?.is_true())? {
            let (position, scalar) = term(&point)?;
            terms[lane_number(&position, &shape)?].push(scalar);
        }
    }
    only(terms.iter().map(|terms| combine(kind(step), terms)).collect::<Result<Value>>()?)
}

fn reduce_dimensions(step: &mut Step, reduced: &[i64]) -> Result<Values> {
    let source = Vector::operand(step, 0)?;
    accumulate(step, &source.shape, step.operands.get(1), &|point| {
        let kept = point.iter().zip(0..).filter(|(_, dimension)| !reduced.contains(dimension));
        Ok((kept.map(|(&index, _)| index).collect(), source.at(point)?))
    })
}

fn contract(step: &mut Step) -> Result<Values> {
    // Narrower operands are widened first, and nothing says whether with their sign.
    let element = step.result_type()?.element;
    require(step.operation.operand_types.iter().all(|ty| ty.element == element), UNSUPPORTED)?;
    let [left_map, right_map, result_map] = step.maps("indexing_maps")? else { return Err(UNSUPPORTED) };
    let [left_axes, right_axes, result_axes] = [left_map, right_map, result_map].map(permutation);
    let [left_axes, right_axes, result_axes] = [left_axes?, right_axes?, result_axes?];
    let (left, right) = (Vector::operand(step, 0)?, Vector::operand(step, 1)?);
    let mut space = vec![1; left_map.inputs];
    for (axis, &size) in left_axes.iter().zip(&left.shape).chain(right_axes.iter().zip(&right.shape)) {
        *axis.and_then(|axis| space.get_mut(axis)).ok_or(UNSUPPORTED)? = size;
    }
    accumulate(step, &space, Some(step.operand(2)?), &|point| {
        let project = |axes: &[Option<usize>]| -> Result<Indices> {
            axes.iter().map(|axis| point.get((*axis)?).copied()).collect::<Option<_>>().ok_or(UNSUPPORTED)
        };
        Ok((project(&result_axes)?, product(&left.at(&project(&left_axes)?)?, &right.at(&project(&right_axes)?)?)?))
    })
}

fn outer_product(step: &mut Step) -> Result<Values> {
    let accumulator = step.operands.get(2).map(Value::lanes).transpose()?;
    let lane = |(number, (left, right))| match (left, right, accumulator.and_then(|lanes| lanes.get(number))) {
        (_, _, None) => pair("mul", left, right),
        (&Scalar::Float(left), &Scalar::Float(right), Some(&Scalar::Float(addend))) if kind(step) == "add" => {
            Ok(multiply_add([left, right, addend]))
        }
        (_, _, Some(initial)) => pair(kind(step), &pair("mul", left, right)?, initial),
    };
    only(itertools::iproduct!(step.lanes(0)?, step.lanes(1)?).enumerate().map(lane).collect::<Result<Value>>()?)
}
