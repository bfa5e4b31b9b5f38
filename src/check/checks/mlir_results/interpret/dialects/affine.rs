//! The `affine` dialect.

use super::super::step::{Step, indices, part};
use super::super::stop::{INDEX_OVERFLOW, Result, Stop, UNSUPPORTED, require};
use super::super::value::{Indices, LEFT_OPEN, Scalar, Value, Values, only};
use super::Semantics::{self, Effectful, Pure, Yield};
use super::loops::{self, Range};
use super::memref::{self, atomic_kind};
use super::{scf, vector_memory};
use crate::mlir::affine::{AffineMap, Expression, Operator};

/// Passes rearrange affine expressions as if nothing could overflow. Below this, nothing does.
const MAX_MAGNITUDE: u64 = 1 << 44;
const BAD_DIVISOR: Stop = Stop::Questionable("an affine divisor that is not positive");
const PAST_BASIS: Stop = Stop::Questionable("an index outside its basis");

pub fn semantics(name: &str) -> Option<Semantics> {
    Some(match name {
        "yield" => Yield,
        "apply" | "min" => Pure(|step| only(Scalar::index(least(&apply(step.map("map")?, step.operands)?)?))),
        "max" => Pure(|step| only(Scalar::index(greatest(&apply(step.map("map")?, step.operands)?)?))),
        "delinearize_index" => Pure(delinearize),
        "linearize_index" => Pure(linearize),
        "load" => Effectful(|step| only(memref::load(step, 0, &position(step, 1)?)?)),
        "store" => Effectful(|step| memref::store(step, 1, &position(step, 2)?, step.operand(0)?)),
        "vector_load" => Effectful(|step| vector_memory::load(step, &position(step, 1)?)),
        "vector_store" => Effectful(|step| vector_memory::store(step, &position(step, 2)?)),
        "prefetch" => Pure(|_| Ok(Values::new())),
        "if" => Effectful(conditional),
        "for" => Effectful(for_loop),
        "parallel" => Effectful(parallel),
        _ => return None,
    })
}

fn bounded(value: Option<i64>) -> Result<i64> {
    value.filter(|value| value.unsigned_abs() <= MAX_MAGNITUDE).ok_or(INDEX_OVERFLOW)
}

fn evaluate(expression: &Expression, inputs: &[i64]) -> Result<i64> {
    let (operator, left, right) = match expression {
        Expression::Constant(constant) => return bounded(Some(*constant)),
        Expression::Input(input) => return bounded(Some(inputs[*input])),
        Expression::Binary(operator, sides) => (operator, evaluate(&sides[0], inputs)?, evaluate(&sides[1], inputs)?),
    };
    bounded(match operator {
        Operator::Add => left.checked_add(right),
        Operator::Sub => left.checked_sub(right),
        Operator::Mul => left.checked_mul(right),
        _ if right <= 0 => return Err(BAD_DIVISOR),
        Operator::Mod => Some(left.rem_euclid(right)),
        Operator::FloorDiv => Some(left.div_euclid(right)),
        Operator::CeilDiv => Some(-(-left).div_euclid(right)),
    })
}

fn apply(map: &AffineMap, operands: &[Value]) -> Result<Indices> {
    require(operands.len() == map.inputs, UNSUPPORTED)?;
    // Composing maps gives one operands that it does not use, or that cancel out.
    let inputs = indices(operands).map_err(Stop::speculated)?;
    map.results.iter().map(|result| evaluate(result, &inputs)).collect()
}

fn least(values: &[i64]) -> Result<i64> {
    values.iter().copied().min().ok_or(UNSUPPORTED)
}

fn greatest(values: &[i64]) -> Result<i64> {
    values.iter().copied().max().ok_or(UNSUPPORTED)
}

/// Where a load or a store goes, whose map takes the operands from this one on.
fn position(step: &Step, first: usize) -> Result<Indices> {
    apply(step.map("map")?, step.rest(first))
}

fn conditional(step: &mut Step) -> Result<Values> {
    let set = step.map("condition")?;
    let values = apply(set, step.operands)?;
    let holds =
        values.iter().zip(&set.equalities).all(|(&value, &is_equality)| value == 0 || (value > 0 && !is_equality));
    step.run_region(usize::from(!holds), Values::new())
}

fn for_loop(step: &mut Step) -> Result<Values> {
    let lower = greatest(&apply(step.map("lowerBoundMap")?, step.segment(0)?)?)?;
    let upper = least(&apply(step.map("upperBoundMap")?, step.segment(1)?)?)?;
    loops::sequential(step, &Range::of_indices([lower, upper, step.integer("step")?])?, step.segment(2)?)
}

fn parallel(step: &mut Step) -> Result<Values> {
    let lower_map = step.map("lowerBoundsMap")?;
    let (lower_operands, upper_operands) = step.operands.split_at_checked(lower_map.inputs).ok_or(UNSUPPORTED)?;
    let bounds = |values: Indices, groups: &[i64], pick: fn(&[i64]) -> Result<i64>| -> Result<Indices> {
        (0..groups.len()).map(|dimension| pick(part(&values, groups, dimension)?)).collect()
    };
    let lower = bounds(apply(lower_map, lower_operands)?, step.integers("lowerBoundsGroups")?, greatest)?;
    let upper =
        bounds(apply(step.map("upperBoundsMap")?, upper_operands)?, step.integers("upperBoundsGroups")?, least)?;
    let yielded = loops::parallel(step, &Range::of_each(&lower, &upper, step.integers("steps")?)?)?;
    let mut results = Values::new();
    for (position, (&kind, ty)) in step.integers("reductions")?.iter().zip(&step.operation.result_types).enumerate() {
        let terms = yielded.iter().filter_map(|values| values.get(position));
        results.push(match atomic_kind(kind)? {
            "addi" | "addf" if yielded.is_empty() => Value::splat(ty, Scalar::from_bits(ty.element, 0)),
            _ if yielded.is_empty() => Value::splat(ty, LEFT_OPEN),
            kind => scf::reduce(kind, terms)?,
        });
    }
    Ok(results)
}

/// The basis without its outer bound, and that bound if there is one.
fn basis(step: &Step, dynamic: &[Value], digits: usize) -> Result<(Indices, Option<i64>)> {
    let mut basis = step.mixed("static_basis", dynamic)?;
    require(basis.iter().all(|&size| size > 0), BAD_DIVISOR)?;
    bounded(basis.iter().try_fold(1i64, |product, &size| product.checked_mul(size)))?;
    let outer_bound = (digits > 0 && basis.len() == digits).then(|| basis.remove(0));
    require(basis.len() + 1 == digits, UNSUPPORTED)?;
    Ok((basis, outer_bound))
}

fn delinearize(step: &mut Step) -> Result<Values> {
    let (basis, outer_bound) = basis(step, step.rest(1), step.operation.results.len())?;
    let mut rest = bounded(Some(step.index(0)?))?;
    let mut digits = Indices::new();
    for &size in basis.iter().rev() {
        digits.push(rest.rem_euclid(size));
        rest = rest.div_euclid(size);
    }
    require(outer_bound.is_none_or(|bound| (0..bound).contains(&rest)), PAST_BASIS)?;
    digits.push(rest);
    Ok(digits.into_iter().rev().map(|digit| Scalar::index(digit).into()).collect())
}

fn linearize(step: &mut Step) -> Result<Values> {
    let digits = indices(step.segment(0)?)?;
    let (basis, outer_bound) = basis(step, step.segment(1)?, digits.len())?;
    let mut linear = bounded(Some(digits[0]))?;
    require(outer_bound.is_none_or(|bound| (0..bound).contains(&linear)), PAST_BASIS)?;
    for (&digit, &size) in digits[1..].iter().zip(&basis) {
        require(!step.has("disjoint") || (0..size).contains(&digit), PAST_BASIS)?;
        linear = bounded(linear.checked_mul(size).and_then(|shifted| shifted.checked_add(digit)))?;
    }
    only(Scalar::index(linear))
}
