//! Constants and `select`, and how an operation on scalars is applied to each lane.

use smallvec::SmallVec;

use super::super::step::Step;
use super::super::stop::{Result, Stop, UNSUPPORTED};
use super::super::value::{Scalar, Value, Values, only};
use super::Semantics::{self, Pure};

pub fn semantics(name: &str) -> Option<Semantics> {
    Some(match name {
        "constant" | "bool.constant" => {
            Pure(|step| only(step.operation.constant.clone().ok_or(Stop::Doubt("a constant that cannot be read"))?))
        }
        "select" => Pure(select),
        _ => return None,
    })
}

/// The name of the operation, without its dialect.
pub fn mnemonic<'p>(step: &Step<'_, 'p>) -> &'p str {
    step.operation.name.split_once('.').map_or("", |(_dialect, name)| name)
}

/// Gives `operation` one lane of each operand. A scalar counts for every lane.
pub fn each_lane(step: &Step, operation: &dyn Fn(&[Scalar]) -> Result<Scalar>) -> Result<Value> {
    let result = |lane: usize| {
        let mut scalars = SmallVec::<[Scalar; 3]>::new();
        for operand in step.operands {
            let lanes = operand.lanes()?;
            scalars.push(lanes.get(lane).or(lanes.first()).ok_or(UNSUPPORTED)?.clone());
        }
        operation(&scalars)
    };
    (0..step.result_type()?.lanes()).map(result).collect()
}

/// The same, but a lane with an operand that is poison or unknown is so too.
pub fn each_defined_lane(step: &Step, operation: &dyn Fn(&[Scalar]) -> Result<Scalar>) -> Result<Value> {
    each_lane(step, &|scalars| Scalar::poison_or_unknown(scalars).map_or_else(|| operation(scalars), Ok))
}

fn select(step: &mut Step) -> Result<Values> {
    if let [Scalar::Int(condition)] = step.lanes(0)? {
        return only(step.operand(if condition.is_zero() { 2 } else { 1 })?.clone());
    }
    if step.result_type()?.layout.is_some() {
        return only(step.operand(0)?.clone());
    }
    only(each_lane(step, &|scalars| match scalars {
        [Scalar::Int(condition), if_true, if_false] => Ok(if condition.is_zero() { if_false } else { if_true }.clone()),
        [undefined, _, _] => Ok(undefined.clone()),
        _ => Err(UNSUPPORTED),
    })?)
}
