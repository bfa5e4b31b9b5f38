//! Calls of external functions: what the environment observes of each, and what it reads, writes and returns.

use super::attributes::{Access, AttributeList, AttributeSet};
use super::environment::{Action, Answer, Callee, Ending, Event, Observation};
use super::machine::Machine;
use super::memory::{Byte, Fill, Input, Kind, MAX_OBJECT, NOWHERE, Object, ObjectId, PAGE, Pointer};
use super::stop::{Result, Stop, UNSUPPORTED, Ub, require};
use super::value::Val;
use crate::ir::Type;

/// The most bytes that an external function reads or writes through one pointer.
const MAX_EXTERNAL_ACCESS: u64 = 256;
/// The least that it takes a buffer to have.
const LEAST_BUFFER: i64 = 4;
/// How many pointers it follows in one call, besides those that it is passed.
const MAX_FOLLOWED: usize = 8;
/// In fuel, where most instructions take one.
const COST_OF_CALL: u64 = 4;

/// A call of an external function.
pub struct ExternalCall<'a> {
    pub callee: Callee,
    pub result: &'a Type,
    /// Of the call, and of its callee.
    pub attr_lists: [&'a AttributeList; 2],
    /// Whether it leaves the program's memory alone and does not throw.
    pub is_inert: bool,
}

impl ExternalCall<'_> {
    pub fn returned(&self) -> Option<usize> {
        self.attr_lists.iter().find_map(|attr_list| attr_list.params.iter().position(|attrs| attrs.returned))
    }

    pub fn result_attrs(&self) -> &AttributeSet {
        let [own, callee] = self.attr_lists.map(|attr_list| &attr_list.result);
        if own == AttributeSet::none() { callee } else { own }
    }
}

impl Machine<'_, '_> {
    pub(super) fn observe(&mut self, event: Event, values: Vec<Val>, bytes: Vec<Byte>) -> &mut Observation {
        let is_call = matches!(event, Event::Call(_));
        self.observations.push(Observation {
            shows_memory: if is_call { self.shows_memory() } else { matches!(event, Event::Return | Event::Unwind) },
            may_exit: is_call && self.active_attrs.may_exit(),
            event,
            values,
            uncaptured: Vec::new(),
            bytes,
            failure: None,
            changes: self.memory.take_changes(),
            freed: std::mem::take(&mut self.external.freed),
        });
        self.observations.last_mut().expect("one has just been pushed")
    }

    fn shows_memory(&self) -> bool {
        self.active_attrs.allow(|effects| effects.other.reads && effects.arguments.reads)
    }

    pub(super) fn observe_volatile(&mut self, event: Event, address: Pointer, stored: &[Option<Byte>]) -> Result<()> {
        if self.context.flags.volatile {
            let is_allowed = self.active_attrs.allow(|effects| effects.inaccessible == Access::ANY);
            self.context.require_in_source(is_allowed, Ub::MemoryAttribute)?;
            let bytes = stored.iter().map(|byte| byte.unwrap_or(Byte::Uninit)).collect();
            self.observe(event, vec![address.into()], bytes);
        }
        Ok(())
    }

    /// The caller looks at the result, and at what it can reach from there and from shared memory.
    pub(super) fn observe_return(&mut self, result: Val) -> Result<()> {
        let values = if result == Val::Void { Vec::new() } else { vec![result] };
        self.external.clobberer = None;
        self.hand_over(Event::Return, &values, true).map(drop)
    }

    /// A side effect needs `inaccessiblemem: readwrite` of all calls in progress.
    pub(super) fn check_side_effect(&self) -> Result<()> {
        require(self.active_attrs.allow(|effects| effects.inaccessible.writes), Ub::MemoryAttribute)?;
        self.context
            .require_in_source(self.active_attrs.allow(|effects| effects.inaccessible.reads), Ub::MemoryAttribute)
    }

    pub(super) fn call_external(&mut self, call: &ExternalCall, arguments: &[Val]) -> Result<Val> {
        self.check_side_effect()?;
        self.spend(COST_OF_CALL)?;
        let index = self.observations.len();
        let first = self.external.known.len();
        let reads = self.hand_over(Event::Call(call.callee.clone()), arguments, !call.is_inert)?;
        self.observations[index].shows_memory &= !call.is_inert;
        self.observations[index].uncaptured = uncaptured(call, arguments.len());
        self.external.calls += 1;
        if self.context.is_source() {
            let ending = self.decide_ending(call, arguments)?;
            let has_effects = !call.is_inert && !matches!(ending, Ending::Exit);
            self.begin_clobbering(has_effects.then_some(index));
            let effects =
                if has_effects { self.decide_effects(&reads, first..first + arguments.len()) } else { Vec::new() };
            if let Some(answer) = self.environment.answers.get_mut(&index) {
                answer.effects = effects;
                answer.ending = ending;
            }
        }
        let answer = self.environment.answers[&index].clone();
        if !self.context.is_source() && !matches!(answer.ending, Ending::Exit) {
            for action in answer.effects {
                self.act(action)?;
            }
            for (pointer, size, input) in answer.clobbers {
                self.clobber(pointer, size, input);
            }
        }
        match answer.ending {
            Ending::Return(value) => Ok(value),
            Ending::Echo(position) => arguments.get(position).cloned().ok_or(UNSUPPORTED),
            Ending::Allocate(size, input) => {
                let Type::Ptr(space) = *call.result else { return Err(UNSUPPORTED) };
                let object = Object { fill: Fill::Input(input), ..Object::new(Kind::Heap, size, PAGE, space) };
                Ok(self.memory.add(object).into())
            }
            Ending::Unwind(exception) => {
                self.external.exception = Some(exception);
                Err(Stop::Unwind)
            }
            Ending::Exit => {
                require(self.active_attrs.may_exit(), Ub::WillReturn)?;
                Err(Stop::Exit)
            }
        }
    }

    /// Hands `values` over, lets the environment read through them, and makes the observation.
    /// In the source, it returns the reads.
    fn hand_over(&mut self, event: Event, values: &[Val], reads_memory: bool) -> Result<Vec<(usize, u64)>> {
        let index = self.observations.len();
        let first = self.external.known.len();
        self.external.known.extend_from_slice(values);
        if self.context.is_source() {
            let (actions, bytes) =
                if reads_memory { self.decide_reads(first, event == Event::Return)? } else { Default::default() };
            let as_read = |action: &Action| match *action {
                Action::Read { position, size } => Some((position, size)),
                _ => None,
            };
            let reads = actions.iter().filter_map(as_read).collect();
            let answer = Answer {
                event: event.clone(),
                reads: actions,
                effects: Vec::new(),
                clobbers: Vec::new(),
                ending: Ending::Exit,
            };
            self.environment.answers.insert(index, answer);
            self.observe(event, values.to_vec(), bytes);
            return Ok(reads);
        }
        let answer = self.environment.answers.get(&index).filter(|answer| answer.event == event);
        let Some(actions) = answer.map(|answer| answer.reads.clone()) else {
            // The source did something else here, so there is no answer to go on with.
            self.observe(event, values.to_vec(), Vec::new());
            return Err(Stop::Exit);
        };
        let mut bytes = Vec::new();
        let outcome = actions.into_iter().try_for_each(|action| self.act(action).map(|read| bytes.extend(read)));
        let failure = outcome.err().map(|stop| (stop, self.context.site));
        self.observe(event, values.to_vec(), bytes).failure = failure;
        outcome.map(|()| Vec::new())
    }

    fn known_pointer(&self, position: usize) -> Result<Pointer> {
        self.external.known.get(position).ok_or(UNSUPPORTED)?.pointer()
    }

    /// Returns the bytes that it reads.
    fn act(&mut self, action: Action) -> Result<Vec<Byte>> {
        match action {
            Action::Read { position, size } => return self.read(self.known_pointer(position)?, size, 1),
            Action::Write { position, size, input } => self.write_input(self.known_pointer(position)?, size, input)?,
            Action::Follow { position, offset } => self.take_pointer(self.known_pointer(position)?.plus(offset))?,
            Action::Fetch(place) => self.take_pointer(place)?,
            Action::Capture { position } => {
                require(self.active_attrs.may_capture(self.known_pointer(position)?), Ub::NoCapture)?
            }
        }
        Ok(Vec::new())
    }

    pub(super) fn write_input(&mut self, to: Pointer, size: u64, input: Input) -> Result<()> {
        let bytes = Vec::from_iter((0..size as i64).map(|offset| Some(Byte::Input(input, offset))));
        self.write(to, &bytes, 1)
    }

    fn take_pointer(&mut self, place: Pointer) -> Result<()> {
        let bytes = self.peek(place, self.pointer_size());
        let pointer = self.decode(&bytes, &Type::Ptr(0))?;
        self.external.known.push(pointer);
        Ok(())
    }

    fn pointer_size(&self) -> u64 {
        u64::from(self.layout().pointer(0).bits).div_ceil(8)
    }

    /// How many bytes the environment takes a pointer to have behind it.
    pub(super) fn extent(&self, pointer: Pointer) -> u64 {
        let object = &self.memory[pointer.object];
        let end = match object.kind {
            Kind::Nothing | Kind::Function(_) => return 0,
            _ if !object.holds(pointer.offset, 1) => return 0,
            Kind::Buffer => object.needs.bounds.end.max(pointer.offset + LEAST_BUFFER).min(object.bounds.end),
            _ => object.bounds.end,
        };
        MAX_EXTERNAL_ACCESS.min(end.abs_diff(pointer.offset))
    }

    /// The object of the program's own whose address these bytes start with.
    fn own_object_in(&self, bytes: &[Byte]) -> Option<ObjectId> {
        let &Byte::Pointer(pointer, _) = bytes.first()? else { return None };
        let is_whole = bytes
            .get(..self.pointer_size() as usize)?
            .iter()
            .all(|byte| matches!(byte, Byte::Pointer(part, _) if *part == pointer));
        (is_whole && pointer.space == 0 && !self.memory[pointer.object].is_shared()).then_some(pointer.object)
    }

    /// Reads through the values from `first` on, through one that was kept and one that has escaped, and on through
    /// the pointers that it finds. It leaves out what it may not read.
    fn decide_reads(&mut self, first: usize, is_return: bool) -> Result<(Vec<Action>, Vec<Byte>)> {
        let mut actions = Vec::new();
        let mut all_bytes = Vec::new();
        let mut followed = Vec::new();
        let sees_memory = is_return || (self.shows_memory() && self.aliasing.of_calls.is_empty());
        if let Some(place) = self.environment.sampler.choose(&self.external.escapes)
            && sees_memory
            && (is_return || !self.memory[place.object].is_private)
            && let Some(object) = self.own_object_in(&self.peek(place, self.pointer_size()))
        {
            self.take_pointer(place)?;
            actions.push(Action::Fetch(place));
            followed.push(object);
        }
        let mut waiting = Vec::from_iter(self.environment.sampler.choose(&self.external.kept));
        waiting.extend((first..self.external.known.len()).rev());
        while let Some(position) = waiting.pop() {
            let Ok(pointer) = self.known_pointer(position) else { continue };
            // A result is not to be read just because it points into shared memory.
            let size = if is_return && self.memory[pointer.object].is_shared() { 0 } else { self.extent(pointer) };
            let Some(bytes) = self.attempt(Action::Read { position, size }, &mut actions)? else { continue };
            for offset in 0..bytes.len() {
                if let Some(object) = self.own_object_in(&bytes[offset..])
                    && followed.len() < MAX_FOLLOWED
                    && !followed.contains(&object)
                {
                    followed.push(object);
                    waiting.push(self.external.known.len());
                    self.attempt(Action::Follow { position, offset: offset as u64 }, &mut actions)?;
                }
            }
            all_bytes.extend(bytes);
        }
        Ok((actions, all_bytes))
    }

    /// Does something in the source and adds it to `actions`, unless it may not be done.
    fn attempt(&mut self, action: Action, actions: &mut Vec<Action>) -> Result<Option<Vec<Byte>>> {
        if matches!(action, Action::Read { size: 0, .. } | Action::Write { size: 0, .. }) {
            return Ok(None);
        }
        let outcome = self.act(action);
        if outcome.is_ok() {
            actions.push(action);
        }
        Ok(outcome.ok())
    }

    /// Overwrites much of what it has read or has been `passed`, and keeps the pointers that it may keep.
    fn decide_effects(&mut self, reads: &[(usize, u64)], passed: std::ops::Range<usize>) -> Vec<Action> {
        let mut actions = Vec::new();
        let found = reads.iter().map(|read| read.0).filter(|position| !passed.contains(position));
        for position in passed.clone().chain(found) {
            let Ok(pointer) = self.known_pointer(position) else { continue };
            let object = &self.memory[pointer.object];
            let is_shared = object.is_shared();
            let is_copy = matches!(object.kind, Kind::ByVal(_));
            if passed.contains(&position)
                && pointer.object != NOWHERE
                && !is_copy
                && self.active_attrs.may_capture(pointer)
            {
                if is_shared {
                    actions.push(Action::Capture { position });
                } else {
                    self.external.kept.push(position);
                    self.memory[pointer.object].is_stored = true;
                }
            }
            if self.environment.sampler.wants_write(passed.contains(&position) && !is_shared) {
                let write = Action::Write { position, size: self.extent(pointer), input: self.memory.new_input() };
                _ = self.attempt(write, &mut actions);
            }
        }
        actions
    }

    fn decide_ending(&mut self, call: &ExternalCall, arguments: &[Val]) -> Result<Ending> {
        let has = |test: fn(&AttributeList) -> bool| call.attr_lists.into_iter().any(test);
        let may_throw = !call.is_inert && !has(|attr_list| attr_list.nounwind);
        let never_returns = has(|attr_list| attr_list.noreturn);
        self.environment.sampler.next_input();
        if may_throw && self.environment.sampler.wants_exception(never_returns) {
            return Ok(Ending::Unwind(self.new_buffer(0)));
        }
        if never_returns {
            return Ok(Ending::Exit);
        }
        if let Some(position) = call.returned() {
            return Ok(Ending::Echo(position));
        }
        let attrs = call.result_attrs();
        let attrs = AttributeSet { noundef: attrs.noundef || call.is_inert, ..attrs.clone() };
        let result = self.invent(call.result, &attrs)?;
        let align = call.attr_lists.iter().find_map(|attr_list| attr_list.allocalign());
        let allocates = align.is_some() || has(|attr_list| attr_list.result.noalias || !attr_list.allocsize.is_empty());
        if !allocates || !matches!(result, Val::Ptr(pointer) if !pointer.is_null()) {
            return Ok(Ending::Return(result));
        }
        if let Some(position) = align {
            let align = product(&[position], arguments)?;
            require(align.is_power_of_two() && align <= PAGE, UNSUPPORTED)?;
        }
        let factors = call.attr_lists.iter().map(|attr_list| &attr_list.allocsize).find(|factors| !factors.is_empty());
        let size = match factors {
            Some(factors) => product(factors, arguments)?,
            None => attrs.dereferenceable.max(attrs.dereferenceable_or_null).max(PAGE),
        };
        require(size <= MAX_OBJECT, UNSUPPORTED)?;
        Ok(Ending::Allocate(size, self.memory.new_input()))
    }

    /// From now on, the call with this index may turn out to have written to shared memory.
    fn begin_clobbering(&mut self, call: Option<usize>) {
        let may_write =
            self.active_attrs.allow(|effects| effects.other.writes && effects.arguments.writes && effects.errno.writes);
        self.external.clobberer = if may_write && self.aliasing.of_calls.is_empty() { call } else { None };
        self.external.accessed.clear();
    }

    pub(super) fn note_access(&mut self, pointer: Pointer, size: u64) {
        if self.external.clobberer.is_some() && self.memory[pointer.object].is_shared() {
            self.external.accessed.extend((0..size).map(|index| (pointer.object, pointer.plus(index).offset)));
        }
    }

    pub(super) fn note_escape(&mut self, stored: Pointer, place: Pointer) {
        self.memory[stored.object].is_stored |= !matches!(self.memory[place.object].kind, Kind::Stack(_));
        if self.context.is_source() && self.memory[place.object].is_shared() && !self.memory[stored.object].is_shared()
        {
            self.external.escapes.push(place);
        }
    }

    /// Only a write to what the source goes on to access can matter, so that is when the last call's are decided.
    pub(super) fn maybe_clobbered(&mut self, pointer: Pointer, size: u64) {
        let Some(call) = self.external.clobberer else { return };
        let object = &self.memory[pointer.object];
        let is_invariant = self.aliasing.invariant.contains(&pointer.object) || self.aliasing.is_invariant_access();
        let is_writable =
            object.is_shared() && object.is_alive && !object.is_private && !object.is_constant && !is_invariant;
        let is_accessed = |index| self.external.accessed.contains(&(pointer.object, pointer.plus(index).offset));
        if !is_writable
            || size > MAX_EXTERNAL_ACCESS
            || !object.holds(pointer.offset, size)
            || (0..size).any(is_accessed)
        {
            return;
        }
        if self.environment.sampler.wants_write(false) {
            let input = self.memory.new_input();
            self.memory[pointer.object].needs.writes = true;
            self.clobber(pointer, size, input);
            self.environment.answers.entry(call).and_modify(|answer| answer.clobbers.push((pointer, size, input)));
        }
    }

    fn clobber(&mut self, pointer: Pointer, size: u64, input: Input) {
        for index in 0..size {
            self.memory.write_unrecorded(pointer.object, pointer.plus(index).offset, Byte::Input(input, index as i64));
        }
    }
}

fn uncaptured(call: &ExternalCall, arguments: usize) -> Vec<usize> {
    let hides = |attrs: &AttributeSet| !attrs.elsewhere.address || attrs.byval.is_some();
    let is_hidden =
        |position: &usize| call.attr_lists.iter().filter_map(|attr_list| attr_list.params.get(*position)).any(hides);
    (0..arguments).filter(is_hidden).collect()
}

/// The product of the arguments at these positions.
pub fn product(positions: &[usize], arguments: &[Val]) -> Result<u64> {
    let factor = |position: &usize| arguments.get(*position).ok_or(UNSUPPORTED)?.count();
    positions.iter().try_fold(1u64, |product, position| Ok(product.saturating_mul(factor(position)?)))
}
