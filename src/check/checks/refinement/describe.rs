//! Puts a difference between two runs into words.

use itertools::Itertools;

use super::difference::{Difference, Fault};
use crate::check::witness::{OTHER_EVENTS, WRONG_VALUE, Witness};
use crate::interpret::{Cause, Program, Run, Site, Ub, operation_name};
use crate::ir::{Function, Name};

pub fn difference([source, target]: [&Program; 2], run: &Run, difference: Difference) -> Witness {
    let noundefs = |program: &Program| program.module.to_string().matches("noundef").count();
    let (kind, site, origin) = match difference.fault {
        Fault::Value => (WRONG_VALUE.into(), None, None),
        Fault::NanBits => ("other bits in a NaN".into(), None, None),
        Fault::Event => (OTHER_EVENTS.into(), None, None),
        Fault::Ordering => ("weaker ordering".into(), None, None),
        Fault::Poison(origin) => (format!("poison from {}", origin.cause), None, Some(origin)),
        // The fault is the new `noundef`, wherever the poison comes from.
        Fault::Undefined(Ub::NoUndef, site, origin) if noundefs(target) > noundefs(source) => {
            (Ub::NoUndef.to_string(), Some(site), origin)
        }
        Fault::Undefined(_, site, Some(origin)) => (format!("poison from {}", origin.cause), Some(site), Some(origin)),
        Fault::Undefined(ub, site, None) => (ub.to_string(), Some(site), None),
    };
    let undefined = site.map(|site| {
        let or_after = if site.instruction.is_none() { ", or where its caller uses what it leaves" } else { "" };
        format!("The undefined behaviour is {}{or_after}", place(target, site))
    });
    let poison = origin.map(|origin| {
        // Inputs are made up while the source runs.
        let program = if origin.cause == Cause::Input { source } else { target };
        format!("The poison comes from {}, {}", origin.cause, place(program, origin.site))
    });
    let (name, _) = &run.environment.calls[run.calls_by(difference.observation) - 1];
    let bodies = source.definition(name).zip(target.definition(name));
    Witness {
        function: format!("@{name}"),
        difference: kind,
        inputs: run.inputs(source, difference.observation),
        before: difference.source,
        after: difference.target,
        origins: undefined.into_iter().chain(poison).collect(),
        replaced: bodies.and_then(|((_, before), (_, after))| replaced(before, after)),
        ..Witness::default()
    }
}

pub fn deletion(function: &Name) -> Witness {
    Witness {
        function: format!("@{function}"),
        difference: "a deleted function".into(),
        before: "is defined for other modules to call".into(),
        after: "is not".into(),
        ..Witness::default()
    }
}

pub fn place(program: &Program, site: Site) -> String {
    match program.place(site) {
        (function, Some(instruction)) => format!("in @{}, at: {instruction}", function.name),
        (function, None) => format!("on entry to @{}", function.name),
    }
}

/// The last operation of which there are fewer afterwards. It tells one fold of a peephole pass from another.
fn replaced(before: &Function, after: &Function) -> Option<String> {
    let old = before.instructions().map(operation_name).collect_vec();
    let old_counts = old.iter().counts();
    let new_counts = after.instructions().map(operation_name).counts();
    old.iter()
        .rfind(|&opcode| old_counts[opcode] > new_counts.get(opcode).copied().unwrap_or(0))
        .map(ToString::to_string)
}
