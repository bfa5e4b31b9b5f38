//! Puts values and inputs into words.

use itertools::Itertools;

use super::environment::{Action, Answer, Callee, Ending, Event};
use super::memory::{Byte, Kind, Memory, NOWHERE, ObjectId, Pointer};
use super::program::Program;
use super::run::Run;
use super::stop::Doubt;
use super::value::Val;

/// The most things of one kind that are listed.
const SHOWN: usize = 16;

impl Memory {
    fn name(&self, id: ObjectId) -> String {
        match self.get(id).map(|object| &object.kind) {
            Some(Kind::Visible(name) | Kind::Internal(name)) => format!("@{name}"),
            Some(Kind::Buffer) => {
                format!(
                    "buffer{}",
                    self.iter().filter(|(other, object)| *other <= id && object.kind == Kind::Buffer).count()
                )
            }
            Some(Kind::Heap) => "heap".into(),
            Some(Kind::Function(_)) => self[id].symbol.iter().map(|name| format!("@{name}")).collect(),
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
            Val::Nan(_, sign) => format!("{}NaN", sign.map_or("", |is_negative| if is_negative { "-" } else { "+" })),
            Val::Undef => "undef".into(),
            Val::Bytes(bytes) => format!("the bytes {}", bytes.iter().map(|&byte| self.show_byte(byte)).format(" ")),
            Val::Ptr(Pointer { object, offset, .. }) => self.show_place(*object, *offset),
            Val::Poison(_) => "poison".into(),
            Val::Unknown(Doubt::SignOnly { is_negative: true }) => "a negative number".into(),
            Val::Unknown(Doubt::SignOnly { is_negative: false }) => "a positive number".into(),
            Val::Unknown(doubt) if !doubt.may_be_poison() => "some value that is not poison".into(),
            Val::Unknown(_) => "?".into(),
            Val::Members(members) => format!("<{}>", members.iter().map(|member| self.show(member)).format(", ")),
        }
    }

    pub fn show_byte(&self, byte: Byte) -> String {
        match self.settled(byte) {
            Byte::Bits(bits) | Byte::Partial(bits, _) => format!("{bits:#04x}"),
            Byte::Pointer(pointer, index) => format!("byte {index} of {}", self.show(&pointer.into())),
            Byte::Poison(_) => "poison".into(),
            Byte::Unknown(_) | Byte::Uninit | Byte::Input(..) => "?".into(),
        }
    }

    fn show_call(&self, callee: &Callee, arguments: &[Val]) -> String {
        let callee = match callee {
            Callee::Named(name) => format!("@{name}"),
            Callee::Input(object, offset) => self.show_place(*object, *offset),
        };
        format!("{callee}({})", arguments.iter().map(|argument| self.show(argument)).format(", "))
    }

    /// As a verb: `returns 5`, `calls @use(1)`.
    pub fn show_event(&self, event: &Event, values: &[Val]) -> String {
        let value = values.first().map(|value| format!(" {}", self.show(value))).unwrap_or_default();
        match event {
            Event::Call(callee) => format!("calls {}", self.show_call(callee, values)),
            Event::VolatileLoad(size) => format!("makes a volatile load of {size} bytes from{value}"),
            Event::VolatileStore(size) => format!("makes a volatile store of {size} bytes to{value}"),
            Event::Return => format!("returns{value}"),
            Event::Unwind => "unwinds".into(),
            Event::EndlessLoop => "loops forever".into(),
            Event::Print(text) => {
                let converted = values[1..].iter().map(|value| format!(", {}", self.show(value))).join("");
                let stream = if values[0] == Val::Void { String::new() } else { format!(" to{value}") };
                format!("prints \"{}\"{converted}{stream}", text.escape_ascii())
            }
        }
    }
}

impl Run {
    /// What the source's run got from its environment by the observation at `last`, a line for each thing.
    pub fn inputs(&self, source: &Program, last: usize) -> Vec<String> {
        let memory = &self.memory;
        let environment = &self.environment;
        let mut lines = Vec::new();
        if let Some(((name, arguments), earlier)) = environment.calls[..self.calls_by(last)].split_last() {
            let params = source.definition(name).into_iter().flat_map(|(_, function)| &function.params);
            lines.extend(
                params.zip(arguments).map(|(param, value)| format!("{} = {}", param.operand(), memory.show(value))),
            );
            for (name, arguments) in earlier {
                lines.push(format!(
                    "{} has been called before",
                    memory.show_call(&Callee::Named(name.clone()), arguments)
                ));
            }
        }
        for (id, buffer) in memory.tightened().iter() {
            if buffer.kind != Kind::Buffer || buffer.bounds.is_empty() {
                continue;
            }
            let access = if buffer.is_read_only { "read-only" } else { "writable" };
            lines.push(format!(
                "{} has the bytes {:?}, is {access} and has align {}",
                memory.name(id),
                buffer.bounds,
                buffer.align
            ));
        }
        let contents = environment.contents.iter();
        let contents = contents
            .map(|(address, value)| format!("{} holds {}", memory.show(&(*address).into()), memory.show(value)));
        lines.extend(abridged(contents.collect()));
        let calls = environment.answers.range(..=last).filter_map(|(&index, answer)| match &answer.event {
            Event::Call(callee) => Some((memory.show_call(callee, &self.observations[index].values), answer)),
            _ => None,
        });
        let answers = calls.zip(1..).filter_map(|((call, answer), number)| {
            Some(format!("call {number}, of {call}, {}", memory.show_answer(answer)?))
        });
        lines.extend(abridged(answers.collect()));
        for (name, function) in &environment.uninterpreted {
            let results = function.calls.iter().filter(|call| call.result != Val::Void).map(|call| {
                format!(
                    "{} returns {}",
                    memory.show_call(&Callee::Named(name.clone()), &call.arguments),
                    memory.show(&call.result)
                )
            });
            lines.extend(abridged(results.collect()));
        }
        lines
    }

    /// How many of the environment's calls have begun by the observation at `last`.
    pub fn calls_by(&self, last: usize) -> usize {
        let returns = self.observations.iter().take(last).filter(|observation| observation.event == Event::Return);
        self.environment.calls.len().min(returns.count() + 1)
    }
}

impl Memory {
    /// As a verb, unless the function does nothing of note.
    fn show_answer(&self, answer: &Answer) -> Option<String> {
        let mut actions = Vec::new();
        if answer.effects.iter().any(|action| matches!(action, Action::Write { .. })) {
            actions.push("writes to memory that it was given".into());
        }
        let clobbered =
            answer.clobbers.iter().map(|(pointer, ..)| self.show(&(*pointer).into())).take(SHOWN).join(", ");
        if !clobbered.is_empty() {
            actions.push(format!("writes to {clobbered}"));
        }
        match &answer.ending {
            Ending::Return(Val::Void) | Ending::Echo(_) => {}
            Ending::Return(value) => actions.push(format!("returns {}", self.show(value))),
            Ending::Allocate(..) => actions.push("returns new memory".into()),
            Ending::Unwind(_) => actions.push("throws".into()),
            Ending::Exit => return Some("never returns".into()),
        }
        (!actions.is_empty()).then(|| actions.join(" and "))
    }
}

/// A loop can read hundreds of values.
fn abridged(mut lines: Vec<String>) -> Vec<String> {
    if let left_out @ 2.. = lines.len().saturating_sub(SHOWN) {
        lines.splice(SHOWN.., [format!("… and {left_out} more")]);
    }
    lines
}
