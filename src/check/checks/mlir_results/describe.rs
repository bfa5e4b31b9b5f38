//! Puts a difference between two runs into words.

use itertools::Itertools;

use super::difference::Difference;
use super::interpret::{Ending, Function, Memory, Place, Run, Stop, Value};
use crate::check::witness::Witness;
use crate::mlir::Op;

/// A report lists no more scalars of one buffer, and no more calls of external functions.
const MAX_LISTED: usize = 24;

/// Arguments are named as MLIR prints them.
pub fn witness(function: &Function, runs @ [source, _]: [&Run; 2], difference: Difference) -> Box<Witness> {
    let mut inputs = Vec::new();
    for (position, (argument, value)) in function.arguments().iter().zip(&source.arguments).enumerate() {
        inputs.push(match value {
            Value::MemRef(memref) if argument.ty.contains('?') => {
                let view = &source.memory.buffers[memref.buffer].view;
                let (sizes, strides, offset) = (&view.sizes, &view.strides, view.offset);
                format!("%arg{position}: {} of sizes {sizes:?}, strides {strides:?} and offset {offset}", argument.ty)
            }
            Value::MemRef(_) => format!("%arg{position}: {}", argument.ty),
            Value::Lanes(_) => format!("%arg{position}: {} = {}", argument.ty, show_value(value)),
        });
    }
    let read = runs.iter().flat_map(|run| {
        let memory = &run.memory;
        memory.read_inputs.iter().map(move |&place| (&memory.buffers[place.0].name, place.1, memory, place))
    });
    let read = read.sorted_by_key(|&(name, scalar, ..)| (name, scalar)).unique_by(|&(name, scalar, ..)| (name, scalar));
    for (_, places) in &read.chunk_by(|&(name, ..)| name) {
        let shown =
            places.map(|(_, _, memory, place)| format!("{} = {}", show_place(memory, place), memory.initial(place)));
        inputs.push(listed(shown.collect()));
    }
    let answered = source.events.iter().filter(|event| !event.results.is_empty());
    let answers = answered.map(|event| format!("{} returns {}", event.name, show_values(&event.results))).collect_vec();
    if !answers.is_empty() {
        inputs.push(listed(answers));
    }
    let [before, after] = difference.behaviours;
    Box::new(Witness {
        function: function.name.to_string(),
        difference: difference.kind,
        inputs,
        before,
        after,
        ..Witness::default()
    })
}

fn listed(mut items: Vec<String>) -> String {
    if items.len() > MAX_LISTED {
        let more = format!("and {} more", items.len() - MAX_LISTED);
        items.splice(MAX_LISTED.., [more]);
    }
    items.join(", ")
}

fn show_value(value: &Value) -> String {
    match value {
        Value::Lanes(lanes) if lanes.len() == 1 => lanes[0].to_string(),
        Value::Lanes(lanes) => format!("[{}]", lanes.iter().format(", ")),
        Value::MemRef(memref) => format!("a memref of sizes {:?}", memref.sizes),
    }
}

fn show_values(values: &[Value]) -> String {
    values.iter().map(show_value).join(", ")
}

pub fn show_ending(run: &Run) -> String {
    match &run.ending {
        Ending::Returned(values) if values.is_empty() => "returns".into(),
        Ending::Returned(values) => format!("returns {}", show_values(values)),
        Ending::Stopped(Stop::Abort, _) => "fails a `cf.assert`".into(),
        Ending::Stopped(Stop::Undefined(what) | Stop::Questionable(what) | Stop::Doubt(what), operation) => {
            format!("has undefined behaviour at `{}`: {what}", operation.unwrap_or_default())
        }
    }
}

pub fn show_event(run: &Run, index: usize) -> String {
    let then = if index == 0 { String::new() } else { format!("makes {index} calls, and then ") };
    match run.events.get(index) {
        Some(event) => format!("{then}calls {}({})", event.name, show_values(&event.arguments)),
        None => then + &show_ending(run),
    }
}

/// Such as `%arg0[2, 3]`.
pub fn show_place(memory: &Memory, (buffer, scalar): Place) -> String {
    let buffer = &memory.buffers[buffer];
    let view = &buffer.view;
    let name = buffer.name.as_deref().unwrap_or_default();
    let lanes = view.lanes as i64;
    let mut rest = scalar / lanes - view.offset;
    let mut position = vec![0; view.sizes.len()];
    for dimension in (0..position.len()).sorted_by_key(|&dimension| -view.strides[dimension]) {
        if view.sizes[dimension] > 1 && view.strides[dimension] > 0 {
            position[dimension] = rest / view.strides[dimension];
            rest %= view.strides[dimension];
        }
    }
    match (rest, lanes) {
        (0, 1) => format!("{name}{position:?}"),
        (0, _) => format!("lane {} of {name}{position:?}", scalar % lanes),
        _ => format!("scalar {scalar} of the buffer of {name}"),
    }
}

/// The last operation of which there are fewer afterwards. It tells one fold of a pass from another. Failing that, the
/// last one with regions, whose canonicalization mostly rewires values.
pub fn replaced(before: &Op, after: &Op) -> Option<String> {
    let is_telling = |op: &&Op| (!op.results.is_empty() || !op.regions.is_empty()) && !op.name.ends_with("constant");
    let old = before.walk().skip(1).filter(is_telling).collect_vec();
    let old_counts = old.iter().map(|op| &op.name).counts();
    let new_counts = after.walk().map(|op| &op.name).counts();
    let is_rarer = |op: &&&Op| old_counts[&op.name] > new_counts.get(&op.name).copied().unwrap_or(0);
    let found = old.iter().rfind(is_rarer).or_else(|| old.iter().rfind(|op| !op.regions.is_empty()));
    found.or(old.last()).map(|op| op.name.to_string())
}
