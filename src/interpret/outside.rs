//! The outside world at work: it makes up inputs, and answers calls.

use std::ops::Range;

use super::contract::{Access, Contract, Facts};
use super::machine::Machine;
use super::memory::{Basis, Byte, Fill, Kind, NOWHERE, Object, ObjectId, PAGE, Pointer, junk};
use super::program::Symbol;
use super::stop::{Cause, Doubt, Result, Stop, UNSUPPORTED, Ub, require};
use super::value::{Val, Vals};
use super::world::{Answer, Ending, Event, Observation};
use crate::ir::{Function, Name, Type};

/// How far a buffer reaches to either side of its pointer, until it is cut down to what the source has used.
const REACH: i64 = 1 << 18;
/// How many bytes an external function reads or writes through one pointer.
const GLIMPSE: u64 = 32;
/// How often a value is drawn in the hope that it keeps its promises.
const DRAWS: usize = 6;

#[derive(Clone, Debug, PartialEq)]
pub enum Callee {
    Named(Name),
    /// A pointer that was an input.
    Input(ObjectId, i64),
}

impl Machine<'_, '_> {
    /// A value that mostly keeps the promises about it.
    pub(super) fn invent(&mut self, ty: &Type, facts: &Facts) -> Result<Val> {
        if *ty == Type::Void {
            return Ok(Val::Void);
        }
        self.spend(self.layout().shape(ty)?.weight)?;
        self.layout().build(ty, &mut |scalar| {
            if !facts.noundef && self.world.samples.wants_poison() {
                return Ok(self.at.poison(Cause::Input));
            }
            if let Type::Ptr(space) = scalar {
                return Ok(self.invent_pointer(*space, facts).into());
            }
            let mut draws = std::iter::repeat_with(|| self.world.samples.number(scalar, facts)).take(DRAWS);
            draws.find(|it| facts.broken_by(it).is_none()).map_or_else(|| super::constants::scalar(scalar, 1), Ok)
        })
    }

    fn invent_pointer(&mut self, space: u32, facts: &Facts) -> Pointer {
        let buffers =
            self.memory.iter().filter(|(_, it)| it.kind == Kind::Buffer && it.space == space && !it.is_private);
        let (samples, known) = (&mut self.world.samples, Vec::from_iter(buffers.map(|it| it.0)));
        // Each pointer that is read makes null likelier, so that a list ends.
        let depth = self.world.contents.iter().filter(|it| matches!(it.1, Val::Ptr(_))).count();
        if !facts.nonnull && facts.dereferenceable == 0 && samples.wants_null(depth) {
            return Pointer::to(NOWHERE, space);
        }
        if let Some((object, offset)) = samples.alias(&known).filter(|_| !facts.noalias) {
            let offset = offset * facts.align.map_or(1, |align| align.div_ceil(4).min(PAGE)) as i64;
            return Pointer { offset, ..Pointer::to(object, space) };
        }
        let reach = REACH.min(1 << self.layout().pointer(space).index_bits.saturating_sub(4));
        let buffer = Object::new(Kind::Buffer, 0, PAGE, space);
        self.memory.add(Object { bounds: -reach..reach, fill: Fill::Input, is_private: facts.noalias, ..buffer })
    }

    /// Settles the bytes at `offsets` that are still open: as a value of the type that reads them, if all are.
    pub(super) fn decide_content(
        &mut self,
        at: Pointer,
        offsets: Range<i64>,
        like: Option<(&Type, &Facts)>,
    ) -> Result<()> {
        let open = Vec::from_iter(offsets.clone().filter(|&it| self.memory[at.object].byte(it).is_none()));
        let mut bytes = Vec::new();
        if let Some((ty, facts)) = like.filter(|_| open.len() == offsets.count()) {
            let value = self.invent(ty, facts)?;
            bytes = self.encode(&value, ty)?;
            self.world.contents.push((at, value));
        }
        for (index, offset) in open.into_iter().enumerate() {
            let byte = bytes.get(index).copied().flatten().unwrap_or(junk(offset));
            self.memory[at.object].initial.insert(offset, byte);
        }
        Ok(())
    }

    pub(super) fn observe(&mut self, event: Event, values: Vec<Val>, bytes: Vec<Byte>) {
        let is_call = matches!(event, Event::Call(_));
        let shows_memory = match event {
            Event::Call(_) => self.promises.allow(|it| it.other.reads && it.arguments.reads),
            Event::Return | Event::Unwind => true,
            Event::VolatileLoad(_) | Event::VolatileStore(_) => false,
        };
        let (changes, may_exit) = (self.memory.take_changes(), is_call && self.promises.may_exit());
        self.observations.push(Observation { event, values, bytes, changes, shows_memory, may_exit });
    }

    pub(super) fn observe_volatile(&mut self, event: Event, address: Pointer, stored: &[Option<Byte>]) -> Result<()> {
        if self.at.flags.volatile {
            let is_allowed = self.promises.allow(|it| it.inaccessible == Access::ANY);
            self.at.beware(is_allowed, Ub::MemoryAttribute)?;
            let bytes = stored.iter().map(|it| it.unwrap_or(Byte::Unknown(Doubt::Undef))).collect();
            self.observe(event, vec![address.into()], bytes);
        }
        Ok(())
    }

    pub(super) fn call_declared(
        &mut self,
        function: &Function,
        contracts: [&Contract; 2],
        arguments: Vals,
    ) -> Result<Val> {
        // The body that the source has was dropped, as `available_externally` allows.
        let is_declared = matches!(self.source.named(&function.name), Some(Symbol::Function(index))
            if self.source.module.functions[index].is_declaration());
        require(is_declared, UNSUPPORTED)?;
        if !self.source.is_quiet(&function.name) {
            return self.call_outside(Callee::Named(function.name.clone()), &function.result, contracts, arguments);
        }
        // Such a call is no event, and its result depends on its arguments alone.
        let key = Vec::from_iter(arguments.iter().map(|it| match *it {
            Val::Ptr(pointer) => Pointer { basis: Basis::Nothing, ..pointer }.into(),
            _ => it.clone(),
        }));
        self.spend(self.world.results.len() as u64 / 8)?;
        let known = self.world.results.iter().find(|it| it.0 == function.name && it.1 == key).map(|it| it.2.clone());
        if let Some(position) = returned(contracts) {
            // Another call with these arguments may lack the attribute, and has the same result.
            let echo = key.get(position).cloned().ok_or(UNSUPPORTED)?;
            require(known.as_ref().is_none_or(|it| *it == echo), Doubt::Unspecified)?;
            self.world.results.extend(known.is_none().then(|| (function.name.clone(), key, echo)));
            return Ok(arguments[position].clone());
        }
        if let Some(result) = known {
            return Ok(result);
        }
        let is_definite = |it: &Val| match it {
            Val::Ptr(pointer) => pointer.object == NOWHERE || self.memory[pointer.object].is_shared(),
            _ => matches!(it, Val::Int(_) | Val::Float(_)),
        };
        if !self.at.is_source() || key.iter().any(|it| it.any_scalar(&|it| !is_definite(it))) {
            return self.layout().build(&function.result, &mut |_| Ok(Doubt::Unspecified.into()));
        }
        let result = self.invent(&function.result, result_facts(contracts))?;
        self.world.results.push((function.name.clone(), key, result.clone()));
        Ok(result)
    }

    pub(super) fn call_outside(
        &mut self,
        callee: Callee,
        ty: &Type,
        contracts: [&Contract; 2],
        arguments: Vals,
    ) -> Result<Val> {
        require(self.promises.allow(|it| it.inaccessible.writes), Ub::MemoryAttribute)?;
        self.at.beware(self.promises.allow(|it| it.inaccessible.reads), Ub::MemoryAttribute)?;
        self.spend(GLIMPSE / 8)?;
        let first = self.handed_over.len();
        self.handed_over.extend(arguments.iter().cloned());
        if self.at.is_source() {
            let answer = self.decide_answer(callee.clone(), ty, contracts, first)?;
            self.world.answers.push(answer);
        }
        let Some(mut answer) = self.world.answers.get(self.answered).filter(|it| it.callee == callee).cloned() else {
            self.observe(Event::Call(callee), arguments.to_vec(), Vec::new());
            return Err(Stop::Exit);
        };
        let mut bytes = Vec::new();
        answer.reads =
            self.attempt(&answer.reads, |it, pointer, size| it.read(pointer, size, 1).map(|it| bytes.extend(it)))?;
        self.observe(Event::Call(callee), arguments.to_vec(), bytes);
        if let Ending::Exit = answer.ending {
            self.world.answers[self.answered] = answer;
            require(self.promises.may_exit(), Ub::WillReturn)?;
            return Err(Stop::Exit);
        }
        let stamp = [self.answered as u8 % 7 + 1, 0, 0, 0].map(|it| Some(Byte::Bits(it))).repeat(GLIMPSE as usize / 4);
        answer.writes =
            self.attempt(&answer.writes, |it, pointer, size| it.write(pointer, &stamp[..size as usize], 1))?;
        let result = match &answer.ending {
            Ending::Return(value) => Ok(value.clone()),
            Ending::Echo(position) => arguments.get(*position).cloned().ok_or(UNSUPPORTED),
            Ending::Unwind | Ending::Exit => Err(Stop::Unwind),
        };
        self.world.answers[self.answered] = answer;
        self.answered += 1;
        result
    }

    /// Makes an external function's accesses, and returns them. In the source, it leaves out those that it may not make.
    fn attempt(
        &mut self,
        accesses: &[(usize, u64)],
        mut access: impl FnMut(&mut Self, Pointer, u64) -> Result<()>,
    ) -> Result<Vec<(usize, u64)>> {
        let mut made = Vec::new();
        for &(position, size) in accesses {
            let pointer = self.handed_over.get(position).ok_or(UNSUPPORTED).and_then(Val::pointer);
            match pointer.and_then(|it| access(self, it, size)) {
                Ok(()) => made.push((position, size)),
                Err(_) if self.at.is_source() => {}
                Err(stop) => return Err(stop),
            }
        }
        Ok(made)
    }

    /// The function looks at and scribbles on the program's own objects: those that it is given, from the argument
    /// `first` on, and one that it has kept.
    fn decide_answer(&mut self, callee: Callee, ty: &Type, contracts: [&Contract; 2], first: usize) -> Result<Answer> {
        let kept = self.world.samples.choose(&self.captured);
        let (mut reads, mut writes) = (Vec::new(), Vec::new());
        for position in (first..self.handed_over.len()).chain(kept) {
            let Val::Ptr(pointer) = self.handed_over[position] else { continue };
            let object = &self.memory[pointer.object];
            if object.is_shared() || !object.holds(pointer.offset, 1) {
                continue;
            }
            let access = (position, GLIMPSE.min(object.bounds.end.abs_diff(pointer.offset)));
            reads.push(access);
            writes.extend(self.world.samples.mostly().then_some(access));
            if position >= first && self.promises.may_capture(pointer) && !matches!(object.kind, Kind::Copy(_)) {
                self.captured.push(position);
            }
        }
        let ending = match returned(contracts) {
            _ if contracts.iter().any(|it| it.noreturn) => Ending::Exit,
            _ if !contracts.iter().any(|it| it.nounwind) && self.world.samples.wants_exception() => Ending::Unwind,
            Some(position) => Ending::Echo(position),
            None => Ending::Return(self.invent(ty, result_facts(contracts))?),
        };
        Ok(Answer { callee, reads, writes, ending })
    }
}

fn returned(contracts: [&Contract; 2]) -> Option<usize> {
    contracts.iter().find_map(|it| it.params.iter().position(|facts| facts.returned))
}

fn result_facts(contracts: [&Contract; 2]) -> &Facts {
    &contracts[usize::from(contracts[0].result == *Facts::none())].result
}
