//! Calls and branches, in `func` and `cf`, and the `ub` dialect.

use super::super::machine::Event;
use super::super::step::{Step, part};
use super::super::stop::{Result, Stop, UNSUPPORTED, require};
use super::super::value::{Scalar, Value, Values, only};
use super::Choice;
use super::Semantics::{self, Branch, Effectful, Pure, Yield};

pub fn semantics(name: &str) -> Option<Semantics> {
    Some(match name {
        "return" => Yield,
        "call" => Effectful(call),
        "br" => Branch(|step| Ok((0, step.operands))),
        "cond_br" => Branch(|step| {
            let choice = usize::from(!step.scalar(0)?.is_true()?);
            Ok((choice, step.segment(1 + choice)?))
        }),
        "switch" => Branch(switch),
        "assert" => Effectful(|step| require(step.scalar(0)?.is_true()?, Stop::Abort).map(|()| Values::new())),
        "poison" => Pure(|step| only(Value::splat(step.result_type()?, Scalar::Poison("ub.poison")))),
        "unreachable" => Effectful(|_| Err(Stop::Undefined("reaching unreachable"))),
        _ => return None,
    })
}

fn switch<'s>(step: &Step<'s, '_>) -> Result<Choice<'s>> {
    let flag = step.scalar(0)?.defined()?;
    let cases = if step.has("case_values") { step.integers("case_values")? } else { &[] };
    match cases.iter().position(|&case| flag.like(case) == *flag) {
        Some(case) => Ok((1 + case, part(step.segment(2)?, step.integers("case_operand_segments")?, case)?)),
        None => Ok((0, step.segment(1)?)),
    }
}

pub fn call(step: &mut Step) -> Result<Values> {
    let callee = step.text("callee");
    let program = step.machine.program;
    if let Some(function) = program.function(callee) {
        return step.machine.call(function, step.operands.into());
    }
    // An attribute may say that a call can be dropped or moved.
    require(program.other(callee).is_some_and(|declaration| declaration.attributes.is_empty()), UNSUPPORTED)?;
    let types = step.operation.operand_types.iter().chain(&step.operation.result_types);
    let shares_memory = types.into_iter().any(|ty| ty.layout.is_some());
    require(!shares_memory, Stop::Doubt("an external function that is passed memory"))?;
    show(step, callee)
}

/// Makes an event of the operands, and makes up the results.
pub fn show(step: &mut Step, name: &str) -> Result<Values> {
    let machine = &mut *step.machine;
    machine.memory.require_sequential()?;
    let answers = machine.environment.derived(machine.events.len() as u64);
    let mut results = Values::new();
    for (ty, number) in step.operation.result_types.iter().zip(0..) {
        results.push(answers.derived(number).value(ty, &mut machine.memory)?);
    }
    machine.events.push(Event { name: name.into(), arguments: step.operands.to_vec(), results: results.to_vec() });
    Ok(results)
}
