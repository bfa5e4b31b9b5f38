//! Flang's `fir` dialect: scalars, references to them and to arrays, and control flow. Boxes are not modelled.

use dashu_int::IBig;
use smallvec::smallvec;

use super::super::memory::{Contents, Lifetime};
use super::super::step::{Step, indices};
use super::super::stop::{INDEX_OVERFLOW, Result, Stop, UNSUPPORTED, require};
use super::super::value::{Indices, LEFT_OPEN, MemRef, Scalar, UNKNOWN_CONSTRUCT, Value, Values, is_within, only};
use super::Semantics::{self, Effectful, Pure, Yield};
use super::casts::converted;
use super::loops::{self, Range};
use super::{control, memref, scf};
use crate::interpret::Int;
use crate::mlir::types::Element;

/// Bounds and steps are Fortran's integers, so a loop's arithmetic does not overflow an `index`.
const WIDTH_OF_BOUNDS: u32 = 48;

pub fn semantics(name: &str) -> Option<Semantics> {
    Some(match name {
        "result" => Yield,
        "if" => Effectful(scf::conditional),
        "do_loop" => Effectful(do_loop),
        "iterate_while" => Effectful(iterate_while),
        "call" => Effectful(control::call),
        "alloca" => Effectful(|step| allocate(step, Lifetime::Stack)),
        "allocmem" => Effectful(|step| allocate(step, Lifetime::Heap)),
        "freemem" => Effectful(memref::free),
        "load" => Effectful(|step| only(memref::load(step, 0, &[])?)),
        "store" => Effectful(|step| memref::store(step, 1, &[], step.operand(0)?)),
        "convert" => Pure(convert),
        "declare" => Pure(declare),
        "no_reassoc" => Pure(|step| only(step.operand(0)?.clone())),
        "dummy_scope" => Pure(|_| only(Scalar::truth(false))),
        "undefined" => Pure(|step| only(Value::splat(step.result_type()?, Scalar::Poison("fir.undefined")))),
        "shape" => Pure(|step| only(step.operands.iter().map(extent).collect::<Result<Value>>()?)),
        "array_coor" => Pure(array_element),
        "coordinate_of" => Pure(coordinate),
        _ => return None,
    })
}

fn extent(operand: &Value) -> Result<Scalar> {
    converted(operand.scalar()?, Element::Index, true).ok_or(UNSUPPORTED)
}

fn allocate(step: &mut Step, lifetime: Lifetime) -> Result<Values> {
    only(memref::allocate(step, step.operands, lifetime, Contents::Uninitialized)?)
}

/// The loop of Fortran, which includes its upper bound and may count down.
fn range(step: &Step) -> Result<Range> {
    let [lower, upper, stride] = [step.index(0)?, step.index(1)?, step.index(2)?];
    let is_small = |bound: i64| Int::fits(WIDTH_OF_BOUNDS, true, &IBig::from(bound));
    require([lower, upper, stride].into_iter().all(is_small), INDEX_OVERFLOW)?;
    require(stride != 0, Stop::Undefined("a step of zero"))?;
    Ok(Range::counted(step.scalar(0)?.defined()?, stride.into(), ((upper - lower + stride) / stride).max(0)))
}

/// Runs one iteration. With `finalValue`, the body first yields the next value of the induction variable.
fn iterate(step: &mut Step, range: &Range, trip: i64, carried: Values) -> Result<Values> {
    let mut yielded = loops::iterate(step, range, trip, carried)?;
    if step.has("finalValue") {
        let is_next = !yielded.is_empty() && yielded.remove(0) == range.at(trip + 1);
        require(is_next, Stop::Questionable("a final value that is not the induction variable's"))?;
    }
    Ok(yielded)
}

fn with_final_value(step: &Step, value: Value, mut results: Values) -> Result<Values> {
    if step.has("finalValue") {
        results.insert(0, value);
    }
    Ok(results)
}

fn do_loop(step: &mut Step) -> Result<Values> {
    let range = range(step)?;
    let mut carried: Values = step.segment(4)?.into();
    if step.has("unordered") {
        require(step.operation.results.is_empty(), Stop::Doubt("the order of a parallel loop's iterations"))?;
        loops::parallel(step, &[range])?;
        return Ok(carried);
    }
    for trip in 0..range.trips {
        carried = iterate(step, &range, trip, carried)?;
    }
    with_final_value(step, range.at(range.trips), carried)
}

fn iterate_while(step: &mut Step) -> Result<Values> {
    let range = range(step)?;
    let mut carried: Values = step.rest(3).into();
    let mut trip = 0;
    // The condition is tested even where the range is at its end.
    while carried.first().ok_or(UNSUPPORTED)?.scalar()?.is_true()? && trip < range.trips {
        carried = iterate(step, &range, trip, carried)?;
        trip += 1;
    }
    with_final_value(step, range.at(trip), carried)
}

fn convert(step: &mut Step) -> Result<Values> {
    let (from, to) = (step.operand_type(0)?, step.result_type()?);
    if let (Some(old), Some(new)) = (&from.layout, &to.layout) {
        require(old.is_reference && new.is_reference, UNSUPPORTED)?;
        return only(step.operand(0)?.clone());
    }
    if from.layout.is_some() || to.layout.is_some() {
        return only(Value::splat(to, Scalar::Unknown("an address")));
    }
    let scalar = step.scalar(0)?;
    only(match (from.element.width(), to.element.width()) {
        (1, 1) => scalar.clone(),
        // Flang's folder and its lowering differ on whether a truth value has a sign.
        (1, _) | (_, 1) => UNKNOWN_CONSTRUCT,
        _ => match converted(scalar, to.element, true).ok_or(UNSUPPORTED)? {
            Scalar::Poison(_) if matches!(scalar, Scalar::Float(_)) => LEFT_OPEN,
            result => result,
        },
    })
}

/// Alias analysis takes two variables for distinct, and one that is `intent(in)` for unchanged.
fn declare(step: &mut Step) -> Result<Values> {
    let variable = step.memref(0)?;
    let buffer = &mut step.machine.memory.buffers[variable.buffer];
    let site = std::ptr::from_ref(step.operation).addr();
    require(*buffer.declared_at.get_or_insert(site) == site, Stop::Doubt("memory that is declared as two variables"))?;
    let is_plain = ["", "target", "optional", "intent_inout"].contains(&step.keyword("fortran_attrs"));
    require(is_plain && !step.text("fortran_attrs").contains(','), UNSUPPORTED)?;
    only(variable.clone())
}

/// The address of an element, in Fortran's order of dimensions.
fn element(array: &MemRef, position: &[i64], extents: &[i64]) -> Result<Values> {
    require(is_within(position, extents), Stop::Questionable("a subscript out of bounds"))?;
    let mut dimensions = position.iter().zip(extents).rev();
    let distance = dimensions.try_fold(0i64, |outer, (&index, &extent)| outer.checked_mul(extent)?.checked_add(index));
    let offset = distance.and_then(|distance| distance.checked_add(array.offset)).ok_or(INDEX_OVERFLOW)?;
    only(MemRef { offset, sizes: smallvec![], strides: smallvec![], ..*array })
}

fn declared_extents<'p>(step: &Step<'_, 'p>) -> Result<&'p [Option<i64>]> {
    Ok(&step.operand_type(0)?.layout.as_ref().ok_or(UNSUPPORTED)?.sizes)
}

fn array_element(step: &mut Step) -> Result<Values> {
    let ([shape], [], []) = (step.segment(1)?, step.segment(2)?, step.segment(4)?) else { return Err(UNSUPPORTED) };
    let extents: Indices = shape.lanes()?.iter().map(Scalar::signed).collect::<Result<_>>()?;
    let agrees = declared_extents(step)?
        .iter()
        .zip(&extents)
        .all(|(declared, &given)| declared.is_none_or(|size| size == given));
    require(agrees, Stop::Questionable("a shape that is not the array's"))?;
    let position: Indices = indices(step.segment(3)?)?.iter().map(|subscript| subscript.saturating_sub(1)).collect();
    element(step.memref(0)?, &position, &extents)
}

fn coordinate(step: &mut Step) -> Result<Values> {
    let declared = declared_extents(step)?;
    let (last, inner) = declared.split_last().ok_or(UNSUPPORTED)?;
    let extents: Option<Indices> = inner.iter().copied().chain([last.or(Some(i64::MAX))]).collect();
    element(step.memref(0)?, &indices(step.rest(1))?, &extents.ok_or(UNSUPPORTED)?)
}
