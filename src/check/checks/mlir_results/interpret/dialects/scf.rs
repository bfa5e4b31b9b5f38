//! The `scf` dialect.

use super::super::program::Block;
use super::super::reduction::combine;
use super::super::step::{Step, indices};
use super::super::stop::{Result, Stop, UNSUPPORTED, require};
use super::super::value::{Scalar, Value, Values};
use super::Semantics::{self, Effectful, Yield};
use super::loops::{self, Range};

/// The operations that a parallel loop may reduce with. With any other, the order may show.
const REDUCTIONS: &str = "addi muli andi ori xori maxsi maxui minsi minui addf mulf maximumf minimumf maxnumf minnumf";

pub fn semantics(name: &str) -> Option<Semantics> {
    Some(match name {
        "yield" | "condition" | "reduce" | "reduce.return" | "forall.in_parallel" => Yield,
        "if" => Effectful(conditional),
        "execute_region" => Effectful(|step| step.run_region(0, Values::new())),
        "index_switch" => Effectful(|step| {
            let flag = step.index(0)?;
            let case = step.integers("cases")?.iter().position(|&case| case == flag);
            step.run_region(case.map_or(0, |case| 1 + case), Values::new())
        }),
        "for" => Effectful(|step| {
            let bounds = [step.scalar(0)?.defined()?, step.scalar(1)?.defined()?, step.scalar(2)?.defined()?];
            loops::sequential(step, &Range::new(bounds, !step.has("unsignedCmp"))?, step.rest(3))
        }),
        "while" => Effectful(while_loop),
        "parallel" => Effectful(parallel),
        "forall" => Effectful(forall),
        _ => return None,
    })
}

pub fn conditional(step: &mut Step) -> Result<Values> {
    step.run_region(usize::from(!step.scalar(0)?.is_true()?), Values::new())
}

fn while_loop(step: &mut Step) -> Result<Values> {
    let mut carried: Values = step.operands.into();
    loop {
        let yielded = step.run_region(0, carried)?;
        let (condition, forwarded) = yielded.split_first().ok_or(UNSUPPORTED)?;
        if !condition.scalar()?.is_true()? {
            return Ok(forwarded.into());
        }
        carried = step.run_region(1, forwarded.into())?;
        step.machine.has_looped = true;
    }
}

fn parallel(step: &mut Step) -> Result<Values> {
    let [lower, upper, strides] = [0, 1, 2].map(|segment| indices(step.segment(segment)?));
    let yielded = loops::parallel(step, &Range::of_each(&lower?, &upper?, &strides?)?)?;
    let terminator = step.region(0)?.first().and_then(|body| body.operations.last()).ok_or(UNSUPPORTED)?;
    let mut results = Values::new();
    for (position, (initial, region)) in step.segment(3)?.iter().zip(&terminator.regions).enumerate() {
        let terms = yielded.iter().filter_map(|values| values.get(position)).chain([initial]);
        results.push(match reduction_in(region) {
            _ if yielded.is_empty() => initial.clone(),
            Some(kind) => reduce(kind, terms)?,
            None => return Err(Stop::Doubt("a reduction whose order may show")),
        });
    }
    Ok(results)
}

pub fn reduce<'v>(kind: &str, terms: impl Iterator<Item = &'v Value>) -> Result<Value> {
    let terms: Vec<Scalar> = terms.map(|term| term.scalar().cloned()).collect::<Result<_>>()?;
    combine(kind, &terms).map(Value::from)
}

/// The name of the one plain operation that combines the region's arguments.
fn reduction_in<'p>(region: &[Block<'p>]) -> Option<&'p str> {
    let [Block { arguments, operations, .. }] = region else { return None };
    let [operation, terminator] = &operations[..] else { return None };
    let takes_both = arguments.iter().all(|argument| operation.operands.contains(argument));
    let has_no_flags = operation.properties.iter().all(|property| property.text.ends_with("<none>"));
    let kind = operation.name.strip_prefix("arith.").filter(|name| REDUCTIONS.split(' ').any(|kind| kind == *name))?;
    (takes_both && has_no_flags && terminator.operands == operation.results).then_some(kind)
}

fn forall(step: &mut Step) -> Result<Values> {
    require(step.operation.results.is_empty(), UNSUPPORTED)?;
    let lower = step.mixed("staticLowerBound", step.segment(0)?)?;
    let upper = step.mixed("staticUpperBound", step.segment(1)?)?;
    let strides = step.mixed("staticStep", step.segment(2)?)?;
    loops::parallel(step, &Range::of_each(&lower, &upper, &strides)?)?;
    Ok(Values::new())
}
