//! Puts values and inputs into words.

use itertools::Itertools;

use super::memory::{Byte, Kind, Memory, NOWHERE, ObjectId, Pointer};
use super::outside::Callee;
use super::run::Run;
use super::value::Val;
use super::world::{Ending, Event};
use crate::ir::Function;

impl Memory {
    fn name(&self, id: ObjectId) -> String {
        match self.get(id).map(|it| &it.kind) {
            Some(Kind::Visible(name) | Kind::Internal(name)) => format!("@{name}"),
            Some(Kind::Buffer) => {
                format!("buffer{}", self.iter().filter(|(other, it)| *other <= id && it.kind == Kind::Buffer).count())
            }
            Some(Kind::Heap) => "heap".into(),
            Some(Kind::Function(_)) => "function".into(),
            _ => "stack".into(),
        }
    }

    pub fn show_place(&self, object: ObjectId, offset: i64) -> String {
        match (object, offset) {
            (NOWHERE, 0) => "null".into(),
            (NOWHERE, _) => format!("{offset:#x}"),
            (_, 0) => self.name(object),
            _ => format!("{}{offset:+}", self.name(object)),
        }
    }

    pub fn show(&self, value: &Val) -> String {
        match value {
            Val::Void => "void".into(),
            Val::Int(int) if int.width == 1 => (!int.is_zero()).to_string(),
            Val::Int(int) => int.signed().to_string(),
            Val::Float(float) => float.to_string(),
            Val::Nan(_) => "NaN".into(),
            Val::Ptr(Pointer { object, offset, .. }) => self.show_place(*object, *offset),
            Val::Poison(_) => "poison".into(),
            Val::Unknown(_) => "?".into(),
            Val::Members(members) => format!("<{}>", members.iter().map(|it| self.show(it)).format(", ")),
        }
    }

    pub fn show_byte(&self, byte: Byte) -> String {
        match byte {
            Byte::Bits(bits) | Byte::Partial(bits, _) => format!("{bits:#04x}"),
            Byte::Pointer(pointer, index) => format!("byte {index} of {}", self.show(&pointer.into())),
            Byte::Poison(_) => "poison".into(),
            Byte::Unknown(_) => "?".into(),
        }
    }

    fn show_call(&self, callee: &Callee, arguments: &[Val]) -> String {
        let callee = match callee {
            Callee::Named(name) => format!("@{name}"),
            Callee::Input(object, offset) => self.show_place(*object, *offset),
        };
        format!("{callee}({})", arguments.iter().map(|it| self.show(it)).format(", "))
    }

    /// As a verb: `returns 5`, `calls @use(1)`.
    pub fn show_event(&self, event: &Event, values: &[Val]) -> String {
        let value = values.first().map(|it| format!(" {}", self.show(it))).unwrap_or_default();
        match event {
            Event::Call(callee) => format!("calls {}", self.show_call(callee, values)),
            Event::VolatileLoad(size) => format!("makes a volatile load of {size} bytes from{value}"),
            Event::VolatileStore(size) => format!("makes a volatile store of {size} bytes to{value}"),
            Event::Return => format!("returns{value}"),
            Event::Unwind => "unwinds".into(),
        }
    }
}

impl Run {
    /// What the source's run of `function` got from outside by the observation at `last`, a line for each thing.
    pub fn inputs(&self, function: &Function, last: usize) -> Vec<String> {
        let (memory, world) = (&self.memory, &self.world);
        let arguments = function.params.iter().zip(&world.arguments);
        let mut lines =
            Vec::from_iter(arguments.map(|(it, value)| format!("{} = {}", it.operand(), memory.show(value))));
        for (id, buffer) in memory.tightened().iter().filter(|it| it.1.kind == Kind::Buffer && !it.1.bounds.is_empty())
        {
            let access = if buffer.is_read_only { "read-only" } else { "writable" };
            lines.push(format!(
                "{} has the bytes {:?}, is {access} and has align {}",
                memory.name(id),
                buffer.bounds,
                buffer.align
            ));
        }
        let contents = world.contents.iter();
        let contents =
            contents.map(|(at, value)| format!("{} holds {}", memory.show(&(*at).into()), memory.show(value)));
        lines.extend(abridged(contents.collect()));
        let calls = self.observations[..=last].iter().filter(|it| matches!(it.event, Event::Call(_)));
        let mut answers = Vec::new();
        for ((call, answer), number) in calls.zip(&world.answers).zip(1..) {
            let ending = match &answer.ending {
                Ending::Return(Val::Void) | Ending::Echo(_) if answer.writes.is_empty() => continue,
                Ending::Return(Val::Void) | Ending::Echo(_) => "writes to memory that it was given".into(),
                Ending::Return(value) => format!("returns {}", memory.show(value)),
                Ending::Unwind => "throws".into(),
                Ending::Exit => "never returns".into(),
            };
            answers.push(format!("call {number}, of {}, {ending}", memory.show_call(&answer.callee, &call.values)));
        }
        lines.extend(abridged(answers));
        lines.extend(world.results.iter().filter(|it| it.2 != Val::Void).map(|(name, arguments, result)| {
            format!("{} returns {}", memory.show_call(&Callee::Named(name.clone()), arguments), memory.show(result))
        }));
        lines
    }
}

/// A loop can read hundreds of values.
fn abridged(mut lines: Vec<String>) -> Vec<String> {
    const SHOWN: usize = 16;
    if let left_out @ 2.. = lines.len().saturating_sub(SHOWN) {
        lines.splice(SHOWN.., [format!("… and {left_out} more")]);
    }
    lines
}
