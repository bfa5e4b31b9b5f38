//! What the loops of `scf`, `affine` and `fir` have in common.

use dashu_int::IBig;

use super::super::step::Step;
use super::super::stop::{NO_FUEL, Result, Stop, UNSUPPORTED, require};
use super::super::value::{Indices, Scalar, Value, Values, element_count, positions};
use crate::interpret::Int;
use crate::mlir::types::INDEX_WIDTH;

/// The values that an induction variable takes.
pub struct Range {
    first: Int,
    stride: IBig,
    pub trips: i64,
}

impl Range {
    /// From `lower` up to, but not including, `upper`.
    pub fn new([lower, upper, stride]: [&Int; 3], is_signed: bool) -> Result<Range> {
        const BAD_STEP: &str = "a step that is not positive";
        let distance = (upper.read(is_signed) - lower.read(is_signed)).max(IBig::ZERO);
        // A step that is negative only if it is read as signed is refused by some passes, and run by others.
        if stride.is_negative() || stride.is_zero() {
            // In `i1` it is also the step of one, which passes know to be safe.
            let is_surely_bad = stride.is_zero() || (is_signed && stride.width > 1);
            let would_run = !distance.is_zero() && is_surely_bad;
            return Err(if would_run { Stop::Undefined(BAD_STEP) } else { Stop::Questionable(BAD_STEP) });
        }
        let stride = stride.unsigned();
        let trips = (distance + &stride - 1u8) / &stride;
        // The lowered loop would wrap around and go on.
        let end = lower.read(is_signed) + &trips * &stride;
        require(Int::fits(lower.width, is_signed, &end), Stop::Questionable("an induction variable that overflows"))?;
        Ok(Range::counted(lower, stride, i64::try_from(trips).unwrap_or(i64::MAX)))
    }

    pub fn counted(first: &Int, stride: IBig, trips: i64) -> Range {
        Range { first: first.clone(), stride, trips }
    }

    pub fn of_indices(bounds: [i64; 3]) -> Result<Range> {
        Range::new(bounds.map(|bound| Int::new(INDEX_WIDTH, bound)).each_ref(), true)
    }

    /// One for each dimension of a parallel loop.
    pub fn of_each(lower: &[i64], upper: &[i64], strides: &[i64]) -> Result<Vec<Range>> {
        require(lower.len() == upper.len() && lower.len() == strides.len(), UNSUPPORTED)?;
        itertools::izip!(lower, upper, strides)
            .map(|(&lower, &upper, &stride)| Range::of_indices([lower, upper, stride]))
            .collect()
    }

    pub fn at(&self, trip: i64) -> Value {
        Scalar::Int(self.first.like(self.first.signed() + &self.stride * trip)).into()
    }
}

/// Runs the first region once, on the induction variable and the values that are carried.
pub fn iterate(step: &mut Step, range: &Range, trip: i64, mut carried: Values) -> Result<Values> {
    step.machine.has_looped |= trip > 0;
    carried.insert(0, range.at(trip));
    step.machine.run_scope(step.region(0)?, carried)
}

pub fn sequential(step: &mut Step, range: &Range, initial: &[Value]) -> Result<Values> {
    (0..range.trips).try_fold(initial.into(), |carried, trip| iterate(step, range, trip, carried))
}

/// Runs the first region at each point, and returns what each yields. Without a race, any order gives the same.
pub fn parallel(step: &mut Step, ranges: &[Range]) -> Result<Vec<Values>> {
    let trips: Indices = ranges.iter().map(|range| range.trips).collect();
    require(element_count(&trips) < i64::MAX, NO_FUEL)?;
    let mut yielded = Vec::new();
    step.machine.memory.enter_parallel_loop();
    for point in positions(&trips) {
        step.machine.has_looped |= !yielded.is_empty();
        step.machine.memory.next_parallel_iteration();
        let variables = ranges.iter().zip(point).map(|(range, trip)| range.at(trip)).collect();
        yielded.push(step.machine.run_scope(step.region(0)?, variables)?);
    }
    step.machine.memory.leave_parallel_loop();
    Ok(yielded)
}
