//! Calls. A call runs under two contracts: its own, and then its callee's.

use super::code::Step;
use super::constants::MAX_OBJECT;
use super::contract::{Access, Contract, Facts, MAX_PROMISED_BYTES};
use super::machine::{Activation, Machine};
use super::memory::{Byte, Kind, Object};
use super::outside::ExternalCall;
use super::program::Symbol;
use super::stop::{Cause, Result, Stop, UNSUPPORTED, Ub, require};
use super::value::{Val, Vals};
use super::world::Callee;
use crate::ir::{Call, Function, Instruction};

fn has_signature(function: &Function, instruction: &Instruction, call: &Call) -> bool {
    let fixed = &instruction.operands[1..=call.fixed_arguments.unwrap_or(call.arguments.len())];
    function.result == instruction.ty
        && function.variadic == call.fixed_arguments.is_some()
        && function.params.iter().map(|it| &it.ty).eq(fixed.iter().map(|it| &it.ty))
}

impl<'p, 'm> Machine<'p, 'm> {
    pub(super) fn call(&mut self, step: &'p Step<'m>, operands: &[Val]) -> Result<Val> {
        let (instruction, at) = (step.instruction, self.at);
        let (Some(call), Some(contract)) = (instruction.call(), &step.contract) else { return Err(UNSUPPORTED) };
        let (arguments, bundled) = operands[1..].split_at(call.arguments.len());
        if let Some(name) = step.intrinsic {
            self.bundles(name, call, bundled)?;
            return self.under(contract, arguments.into(), |it, arguments| it.intrinsic(name, instruction, &arguments));
        }
        require(call.bundles.is_empty(), UNSUPPORTED)?;
        let pointer = operands[0].defined(Ub::BadCallee)?.pointer()?;
        let outer_marks = self.aliasing.of_calls.len();
        let activation = self.activations.last().map_or(0, |current| current.number);
        self.aliasing.of_calls.extend(self.aliasing.marks.take().map(|marks| (marks, activation)));
        let result = match self.memory[pointer.object].kind {
            Kind::Function(index) if pointer.offset == 0 => {
                require(has_signature(&self.program.module.functions[index], instruction, call), UNSUPPORTED)?;
                require(self.program.contract(index).convention == contract.convention, Ub::Convention)?;
                let is_as_promised = instruction.callee().is_some() || contract.effects.inaccessible == Access::ANY;
                self.at
                    .beware(is_as_promised || !self.program.module.functions[index].is_declaration(), UNSUPPORTED)?;
                self.call_function(index, contract, arguments.into())
            }
            Kind::Buffer => {
                self.at.beware(contract.effects.inaccessible == Access::ANY, UNSUPPORTED)?;
                require(contract.params.iter().all(|it| it.byval.is_none()), UNSUPPORTED)?;
                let callee = Callee::Input(pointer.object, pointer.offset);
                let call = ExternalCall { callee, result: &instruction.ty, contracts: [contract; 2], is_inert: false };
                self.under(contract, arguments.into(), |machine, arguments| machine.call_outside(&call, &arguments))
            }
            _ if pointer.is_null() => Err(Ub::BadCallee.into()),
            _ => Err(UNSUPPORTED),
        };
        self.aliasing.of_calls.truncate(outer_marks);
        // Fast-math flags on a call are about its arguments too, and no pass agrees with another on how.
        at.beware(instruction.flags.is_empty(), super::Doubt::FastMath)?;
        result
    }

    /// `own` is the contract of the call.
    pub(super) fn call_function(&mut self, index: usize, own: &Contract, mut arguments: Vals) -> Result<Val> {
        let (function, contract, site) =
            (&self.program.module.functions[index], self.program.contract(index), self.at.site);
        if function.is_declaration() && (contract.is_library || contract.allockind.is_some()) {
            let call = |machine: &mut Self, arguments: Vals| machine.library(function, contract, &arguments);
            return self.under(own, arguments, |machine, arguments| machine.under(contract, arguments, call));
        }
        // LLVM goes by the name of a callee alone, whatever its body does.
        self.at.beware(!contract.is_library || self.activations.is_empty(), UNSUPPORTED)?;
        self.calls += 1;
        let mut activation = Activation { function: index, number: self.calls, allocas: Vec::new() };
        self.copy_arguments(&mut activation, [own, contract], &mut arguments)?;
        self.under(own, arguments, |machine, arguments| {
            let result = machine.under(contract, arguments, |machine, arguments| match function.is_declaration() {
                true => machine.call_declared(function, [own, contract], &arguments),
                false => machine.deeper(|it| it.activate(activation, contract, arguments)),
            });
            if result.is_ok() || result == Err(Stop::Unwind) {
                machine.at.site = site;
            }
            result
        })
    }

    fn call_declared(&mut self, function: &Function, contracts: [&Contract; 2], arguments: &[Val]) -> Result<Val> {
        // The body that the source has was dropped, as `available_externally` allows.
        let is_declared = matches!(self.source.named(&function.name), Some(Symbol::Function(index))
            if self.source.module.functions[index].is_declaration());
        require(is_declared, UNSUPPORTED)?;
        let callee = Callee::Named(function.name.clone());
        let call = ExternalCall { callee, result: &function.result, contracts, is_inert: false };
        if self.source.is_quiet(&function.name) {
            self.call_quiet(&function.name, &call, arguments)
        } else {
            self.call_outside(&call, arguments)
        }
    }

    fn activate(&mut self, activation: Activation, contract: &Contract, arguments: Vals) -> Result<Val> {
        let function = activation.function;
        require(!(contract.norecurse && self.activations.iter().any(|it| it.function == function)), Ub::NoRecurse)?;
        self.activations.push(activation);
        let result = self.run_body(function, arguments);
        let allocas = self.activations.pop().into_iter().flat_map(|it| it.allocas);
        for (object, _) in allocas {
            self.memory.kill(object);
            self.aliasing.forget(object);
        }
        self.aliasing.marks = None;
        result.and_then(|value| {
            self.check_escaping(&value, &self.program.module.functions[function].result).map(|()| value)
        })
    }

    /// Makes the copies that `byval` stands for.
    fn copy_arguments(
        &mut self,
        callee: &mut Activation,
        contracts: [&Contract; 2],
        arguments: &mut [Val],
    ) -> Result<()> {
        for (index, argument) in arguments.iter_mut().enumerate() {
            let [own, theirs] = contracts.map(|it| it.params.get(index));
            let types = [own, theirs].map(|it| it.map(|facts| facts.byval.as_ref()));
            require(types[0].zip(types[1]).is_none_or(|(a, b)| a == b), UNSUPPORTED)?;
            let Some(ty) = types[0].or(types[1]).flatten() else { continue };
            let (shape, original) = (self.layout().shape(ty)?, argument.pointer()?);
            require(shape.stride <= MAX_OBJECT, UNSUPPORTED)?;
            // Without `align`, it is up to the target. Passes take it to be the type's.
            let aligns = [own, theirs].into_iter().flatten().map(|it| it.align.unwrap_or(shape.align));
            let align = aligns.max().unwrap_or(1);
            let bytes = self.read(original, shape.stride, if self.at.is_source() { align } else { 1 })?;
            let align = if self.at.is_source() { align } else { align.max(shape.align) };
            let copy = self.memory.add(Object::new(Kind::Copy(callee.number), shape.stride, align, original.space));
            self.memory[copy.object].initial = (0..).zip(bytes).collect();
            callee.allocas.push((copy.object, true));
            *argument = copy.into();
        }
        Ok(())
    }

    fn under(
        &mut self,
        contract: &Contract,
        mut arguments: Vals,
        body: impl FnOnce(&mut Self, Vals) -> Result<Val>,
    ) -> Result<Val> {
        self.at.beware(!contract.has_unknown, UNSUPPORTED)?;
        for (argument, facts) in arguments.iter_mut().zip(&contract.params) {
            *argument = self.constrain(argument, facts)?;
        }
        let returned = contract.params.iter().zip(&arguments).find(|it| it.0.returned).map(|it| it.1.clone());
        let first = self.memory.next_id();
        let dying =
            contract.params.iter().zip(&arguments).filter(|(facts, _)| facts.dead_on_unwind && self.at.is_source());
        let dying = Vec::from_iter(dying.map(|(facts, argument)| (facts, argument.clone())));
        self.open_scope(contract, &mut arguments)?;
        let result = match body(self, arguments) {
            Err(Stop::Unwind) => {
                require(!contract.nounwind, Ub::NoUnwind)?;
                self.close_scope(None)?;
                dying.iter().try_for_each(|(facts, argument)| self.discard(argument, facts))?;
                return Err(Stop::Unwind);
            }
            result => result?,
        };
        require(!contract.noreturn, Ub::NoReturn)?;
        self.close_scope(Some(&result))?;
        for (facts, argument) in dying.iter().filter(|(facts, _)| facts.dead_on_return.is_some()) {
            self.discard(argument, facts)?;
        }
        if let Some(argument) = returned {
            self.check_returned(&argument, &result)?;
        }
        // It promises that nothing else can reach the object, now or later.
        let is_fresh = |object: &Object| object.kind == Kind::Heap && !object.is_stored;
        let is_unique =
            matches!(result, Val::Ptr(it) if it.is_null() || (it.object >= first && is_fresh(&self.memory[it.object])));
        self.at.beware(!contract.result.noalias || is_unique, UNSUPPORTED)?;
        self.constrain(&result, &contract.result)
    }

    /// Makes poison of the memory that `dead_on_unwind` or `dead_on_return` is about.
    fn discard(&mut self, argument: &Val, facts: &Facts) -> Result<()> {
        let &Val::Ptr(pointer) = argument else { return Ok(()) };
        let stated = facts.dead_on_return.flatten();
        let size = stated.unwrap_or(facts.dereferenceable);
        require(size <= MAX_PROMISED_BYTES, UNSUPPORTED)?;
        self.spend(size / 8)?;
        let mut offsets = Vec::from_iter((0..size).map(|index| pointer.plus(index).offset));
        if stated.is_none() {
            offsets.extend(self.memory[pointer.object].written.keys());
        }
        let poison = Byte::Poison(self.at.origin(Cause::Read(Ub::Dead)));
        offsets.into_iter().for_each(|offset| self.overwrite((pointer.object, offset), poison));
        Ok(())
    }

    fn check_returned(&self, argument: &Val, result: &Val) -> Result<()> {
        match (argument, result) {
            (Val::Ptr(a), Val::Ptr(b)) if (a.object, a.offset) == (b.object, b.offset) => Ok(()),
            (Val::Int(a), Val::Int(b)) => require(a == b, Ub::Returned),
            _ => self.at.beware(argument == result && argument.defined(Ub::Returned).is_ok(), Ub::Returned),
        }
    }
}
