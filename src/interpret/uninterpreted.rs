//! External functions whose attributes let the optimizer drop, repeat or reorder their calls. Such a call is no event,
//! but an uninterpreted function: what it returns and writes follows from its arguments and from the memory that it
//! reads. The first call settles which memory that is.

use super::attributes::{AttributeSet, is_local};
use super::environment::{Location, MemoryKey, UninterpretedCall, UninterpretedFunction};
use super::external_calls::ExternalCall;
use super::machine::Machine;
use super::memory::{Basis, Byte, Kind, NOWHERE, Pointer};
use super::stop::{Doubt, Result, UNSUPPORTED, require};
use super::value::Val;
use crate::ir::{GlobalKind, Name, Type};

/// The most bytes that it reads or writes at one place.
const REACH: u64 = 16;
/// How many of the module's variables it may read or write.
const GLOBALS: usize = 2;
/// Each call is compared with all earlier ones, and that takes fuel.
const LOOKUPS_PER_FUEL: u64 = 8;

impl Machine<'_, '_> {
    pub(super) fn call_uninterpreted(&mut self, name: &Name, call: &ExternalCall, arguments: &[Val]) -> Result<Val> {
        if !self.environment.uninterpreted.contains_key(name) {
            let function = if self.context.is_source() {
                self.decide_footprint(arguments)
            } else {
                UninterpretedFunction::default()
            };
            self.environment.uninterpreted.insert(name.clone(), function);
        }
        let mut function = self.environment.uninterpreted.remove(name).unwrap_or_default();
        let result = self.run_uninterpreted(&mut function, call, arguments);
        self.environment.uninterpreted.insert(name.clone(), function);
        result
    }

    fn run_uninterpreted(
        &mut self,
        function: &mut UninterpretedFunction,
        call: &ExternalCall,
        arguments: &[Val],
    ) -> Result<Val> {
        self.spend(function.calls.len() as u64 / LOOKUPS_PER_FUEL)?;
        let echo = call.returned().map(|position| arguments.get(position).ok_or(UNSUPPORTED)).transpose()?;
        let Some((key, state)) = self.call_key(function, arguments)? else {
            for (location, size) in &function.writes {
                let to = self.locate(location, arguments)?;
                self.write(to, &vec![Some(Byte::Unknown(Doubt::Unspecified)); *size as usize], 1)?;
            }
            return echo.map_or_else(|| self.unknown(call.result), |value| Ok(value.clone()));
        };
        let is_same = |known: &&UninterpretedCall| known.state == state && self.are_equal(&known.arguments, &key);
        let known = match function.calls.iter().find(is_same) {
            Some(known) => known.clone(),
            None => {
                let result = match echo {
                    Some(value) => value.clone(),
                    None if call.result.is_ptr() && !self.context.is_source() => self.unknown(call.result)?,
                    None => self.invent(call.result, call.result_attrs())?,
                };
                let known = UninterpretedCall { arguments: key, state, result, written: self.memory.new_input() };
                function.calls.push(known.clone());
                known
            }
        };
        for (location, size) in &function.writes {
            let to = self.locate(location, arguments)?;
            self.write_input(to, *size, known.written)?;
        }
        match (echo, &known.result) {
            // Another call with these arguments may lack `returned`, and has the same result.
            (Some(value), result) => {
                let is_alike = self.are_equal(std::slice::from_ref(value), std::slice::from_ref(result));
                self.context.require_in_source(is_alike, Doubt::Unspecified).map(|()| value.clone())
            }
            (None, Val::Ptr(pointer)) if pointer.basis != Basis::Nothing || !self.is_foreign(*pointer) => {
                self.unknown(call.result)
            }
            (None, result) => Ok(result.clone()),
        }
    }

    fn unknown(&self, ty: &Type) -> Result<Val> {
        if *ty == Type::Void { Ok(Val::Void) } else { self.layout().build(ty, &mut |_| Ok(Doubt::Unspecified.into())) }
    }

    /// Is it the same pointer on both sides?
    fn is_foreign(&self, pointer: Pointer) -> bool {
        pointer.object == NOWHERE || self.memory[pointer.object].is_shared()
    }

    fn are_equal(&self, some: &[Val], others: &[Val]) -> bool {
        let is_equal = |(one, other): (&Val, &Val)| match (one, other) {
            (Val::Ptr(one), Val::Ptr(other)) => self.memory.address(*one) == self.memory.address(*other),
            (Val::Members(some), Val::Members(others)) => self.are_equal(some, others),
            _ => one == other,
        };
        some.len() == others.len() && some.iter().zip(others).all(is_equal)
    }

    /// All that a call's outcome depends on, unless some of that is not known.
    fn call_key(
        &mut self,
        function: &UninterpretedFunction,
        arguments: &[Val],
    ) -> Result<Option<(Vec<Val>, MemoryKey)>> {
        let mut key = arguments.to_vec();
        for &position in &function.ignored {
            *key.get_mut(position).ok_or(UNSUPPORTED)? = Val::Void;
        }
        let is_open = |scalar: &Val| match scalar {
            Val::Ptr(pointer) => !self.is_foreign(*pointer),
            _ => !matches!(scalar, Val::Int(_) | Val::Float(_) | Val::Void),
        };
        let mut is_known = !key.iter().any(|argument| argument.any_scalar(&is_open));
        let mut bytes = Vec::new();
        for (location, size) in &function.reads {
            // A call that the target has hoisted may have any arguments, if it is `speculatable`.
            let read = self.locate(location, arguments).and_then(|from| self.read_decided(from, *size));
            is_known &= read.is_ok();
            bytes.extend(read.unwrap_or_default());
        }
        is_known &= bytes.iter().all(|byte| matches!(byte, Byte::Bits(_) | Byte::Partial(..)));
        let bytes =
            bytes.into_iter().map(|byte| if let Byte::Partial(bits, _) = byte { Byte::Bits(bits) } else { byte });
        let mut epoch = 0;
        if function.reads_hidden_state {
            is_known &= self.active_attrs.allow(|effects| effects.inaccessible.reads);
            epoch = self.external.calls;
        }
        Ok(is_known.then(|| (key, (bytes.collect(), epoch))))
    }

    fn read_decided(&mut self, from: Pointer, size: u64) -> Result<Vec<Byte>> {
        self.maybe_clobbered(from, size);
        let mut bytes = self.read(from, size, 1)?;
        self.decide_inputs(
            from,
            &mut bytes,
            &Type::Int(8 * size as u32),
            &AttributeSet { noundef: true, ..AttributeSet::default() },
        )?;
        Ok(bytes)
    }

    fn locate(&mut self, location: &Location, arguments: &[Val]) -> Result<Pointer> {
        match location {
            Location::Argument(position) => arguments.get(*position).ok_or(UNSUPPORTED)?.pointer(),
            Location::Global(name) => self.symbol(name)?.pointer(),
            Location::Shared(pointer) => {
                require(!self.memory[pointer.object].is_private, UNSUPPORTED)?;
                Ok(*pointer)
            }
        }
    }

    /// Has a function do all that it may do in this first call.
    fn decide_footprint(&mut self, arguments: &[Val]) -> UninterpretedFunction {
        let is_ignored = |position: &usize| match arguments[*position] {
            Val::Ptr(pointer) => !self.is_foreign(pointer) || !self.active_attrs.may_capture(pointer),
            _ => false,
        };
        let mut function = UninterpretedFunction {
            ignored: (0..arguments.len()).filter(is_ignored).collect(),
            reads_hidden_state: self.active_attrs.allow(|effects| effects.inaccessible.reads),
            ..UninterpretedFunction::default()
        };
        let may_read = self.active_attrs.allow(|effects| effects.other.reads || effects.arguments.reads);
        let may_write = self.active_attrs.allow(|effects| effects.other.writes || effects.arguments.writes);
        if !may_read && !may_write {
            return function;
        }
        for location in self.locations(arguments) {
            let Ok(pointer) = self.locate(&location, arguments) else { continue };
            let size = self.extent(pointer).min(REACH);
            let is_plain = |byte: &&Byte| matches!(byte, Byte::Bits(_) | Byte::Input(..));
            let bytes = self.read(pointer, size, 1).unwrap_or_default();
            let known = bytes.iter().take_while(is_plain).count();
            if known > 0 {
                function.reads.push((location.clone(), known as u64));
            }
            if size > 0 && self.environment.sampler.wants_write(true) && self.check_writable(pointer, size).is_ok() {
                function.writes.push((location, size));
            }
        }
        function
    }

    fn locations(&self, arguments: &[Val]) -> Vec<Location> {
        let mut locations = Vec::from_iter((0..arguments.len()).map(Location::Argument));
        if self.active_attrs.allow(|effects| effects.other.reads || effects.other.writes) {
            let variables = self.source.module.globals.iter().filter(|global| {
                global.kind == GlobalKind::Global && !is_local(&global.prefix) && self.source.keeps(&global.name)
            });
            locations.extend(variables.take(GLOBALS).map(|global| Location::Global(global.name.clone())));
            let passed = self.environment.calls.iter().flat_map(|(_, arguments)| arguments).flat_map(Val::pointer);
            locations.extend(
                passed.filter(|pointer| self.memory[pointer.object].kind == Kind::Buffer).map(Location::Shared),
            );
        }
        locations
    }
}
