//! Calls. A call runs under two attribute lists: its own, and then its callee's.

use super::attributes::{Access, AttributeList, AttributeSet, MAX_ATTRIBUTE_BYTES};
use super::code::Step;
use super::environment::Callee;
use super::external_calls::{ExternalCall, product};
use super::machine::{Activation, BYTES_PER_FUEL, Machine};
use super::memory::{Byte, Kind, MAX_OBJECT, Object};
use super::program::Symbol;
use super::stop::{Cause, Result, Stop, UNSUPPORTED, Ub, require};
use super::value::{Val, Vals};
use crate::ir::{Call, Function, Instruction};

/// What `allocsize` and `allocalign` say of a call's result, as attributes of that result.
fn promised_allocation(attr_list: &AttributeList, arguments: &[Val]) -> Result<Option<AttributeSet>> {
    let align_position = attr_list.allocalign();
    if align_position.is_none() && attr_list.allocsize.is_empty() {
        return Ok(None);
    }
    let mut attrs = AttributeSet::none().clone();
    if !attr_list.allocsize.is_empty() {
        attrs.dereferenceable_or_null = product(&attr_list.allocsize, arguments)?;
    }
    if let Some(position) = align_position {
        attrs.align = Some(product(&[position], arguments)?).filter(|align| align.is_power_of_two());
    }
    Ok(Some(attrs))
}

fn has_signature(function: &Function, instruction: &Instruction, call: &Call) -> bool {
    let fixed = &instruction.operands[1..=call.fixed_arguments.unwrap_or(call.arguments.len())];
    function.result == instruction.ty
        && function.variadic == call.fixed_arguments.is_some()
        && function.params.iter().map(|param| &param.ty).eq(fixed.iter().map(|operand| &operand.ty))
}

impl<'p, 'm> Machine<'p, 'm> {
    pub(super) fn call(&mut self, step: &'p Step<'m>, operands: &[Val]) -> Result<Val> {
        let instruction = step.instruction;
        let context = self.context;
        let (Some(call), Some(attr_list)) = (instruction.call(), &step.attr_list) else { return Err(UNSUPPORTED) };
        let (arguments, bundled) = operands[1..].split_at(call.arguments.len());
        // `returned` may stand for a bitcast of the argument.
        let mut with_types = attr_list.params.iter().zip(&instruction.operands[1..]);
        require(with_types.all(|(attrs, argument)| !attrs.returned || argument.ty == instruction.ty), UNSUPPORTED)?;
        if let Some(name) = step.intrinsic {
            self.bundles(name, call, bundled)?;
            return self.with_attributes(attr_list, arguments.into(), |machine, arguments| {
                machine.intrinsic(name, instruction, &arguments)
            });
        }
        require(call.bundles.is_empty(), UNSUPPORTED)?;
        let pointer = operands[0].defined(Ub::BadCallee)?.pointer()?;
        let outer_calls = self.aliasing.of_calls.len();
        let activation = self.activation_number();
        self.aliasing.of_calls.extend(self.aliasing.metadata.take().map(|metadata| (metadata, activation)));
        let result = match self.memory[pointer.object].kind {
            Kind::Function(index) if pointer.offset == 0 => {
                require(has_signature(&self.program.module.functions[index], instruction, call), UNSUPPORTED)?;
                require(self.program.attr_list(index).convention == attr_list.convention, Ub::Convention)?;
                let is_as_promised = instruction.callee().is_some() || attr_list.effects.inaccessible == Access::ANY;
                self.context.require_in_source(
                    is_as_promised || !self.program.module.functions[index].is_declaration(),
                    UNSUPPORTED,
                )?;
                self.call_function(index, attr_list, arguments.into())
            }
            Kind::Buffer => {
                self.context.require_in_source(attr_list.effects.inaccessible == Access::ANY, UNSUPPORTED)?;
                require(attr_list.params.iter().all(|attrs| attrs.byval.is_none()), UNSUPPORTED)?;
                let callee = Callee::Input(pointer.object, pointer.offset);
                let call =
                    ExternalCall { callee, result: &instruction.ty, attr_lists: [attr_list; 2], is_inert: false };
                self.with_attributes(attr_list, arguments.into(), |machine, arguments| {
                    machine.call_external(&call, &arguments)
                })
            }
            _ if pointer.is_null() => Err(Ub::BadCallee.into()),
            _ => Err(UNSUPPORTED),
        };
        self.aliasing.of_calls.truncate(outer_calls);
        // Fast-math flags on a call are about its arguments too, and no pass agrees with another on how.
        context.require_in_source(instruction.flags.is_empty(), super::Doubt::FastMath)?;
        result
    }

    /// `own` is the attribute list of the call.
    pub(super) fn call_function(&mut self, index: usize, own: &AttributeList, mut arguments: Vals) -> Result<Val> {
        let function = &self.program.module.functions[index];
        let attr_list = self.program.attr_list(index);
        let site = self.context.site;
        if function.is_declaration() && (attr_list.is_library || attr_list.allockind.is_some()) {
            let call = |machine: &mut Self, arguments: Vals| machine.library(function, attr_list, &arguments);
            return self.with_attributes(own, arguments, |machine, arguments| {
                machine.with_attributes(attr_list, arguments, call)
            });
        }
        // LLVM goes by a function's name alone, whatever its body does, and may add calls of it.
        require(!attr_list.is_library, UNSUPPORTED)?;
        // With all lanes off, it stands for no call at all.
        require(self.context.is_source() || !self.source.is_vector_variant(&function.name), UNSUPPORTED)?;
        self.calls += 1;
        let mut activation =
            Activation { function: index, number: self.calls, allocas: Vec::new(), stack_marks: Vec::new() };
        self.copy_arguments(&mut activation, [own, attr_list], &mut arguments)?;
        let result = self.with_attributes(own, arguments, |machine, arguments| {
            let result = machine.with_attributes(attr_list, arguments, |machine, arguments| {
                for (argument, attrs) in arguments.iter().zip(&own.params) {
                    machine.check_noundef_again(argument, attrs)?;
                }
                if function.is_declaration() {
                    machine.call_declared(function, [own, attr_list], &arguments)
                } else {
                    machine.nested(|machine| machine.activate(activation, attr_list, arguments))
                }
            });
            if result.is_ok() || result == Err(Stop::Unwind) {
                machine.context.site = site;
            }
            result
        })?;
        self.check_noundef_again(&result, &attr_list.result)?;
        Ok(result)
    }

    fn call_declared(
        &mut self,
        function: &Function,
        attr_lists: [&AttributeList; 2],
        arguments: &[Val],
    ) -> Result<Val> {
        // The body that the source has was dropped, as `available_externally` allows.
        let is_declared = matches!(self.source.named(&function.name), Some(Symbol::Function(index))
            if self.source.module.functions[index].is_declaration());
        require(is_declared, UNSUPPORTED)?;
        let callee = Callee::Named(function.name.clone());
        let call = ExternalCall { callee, result: &function.result, attr_lists, is_inert: false };
        if self.source.is_uninterpreted(&function.name) {
            self.call_uninterpreted(&function.name, &call, arguments)
        } else {
            self.call_external(&call, arguments)
        }
    }

    fn activate(&mut self, activation: Activation, attr_list: &AttributeList, arguments: Vals) -> Result<Val> {
        let function = activation.function;
        require(
            !(attr_list.norecurse && self.activations.iter().any(|active| active.function == function)),
            Ub::NoRecurse,
        )?;
        self.activations.push(activation);
        let result = self.run_body(function, arguments);
        let allocas = self.activations.pop().into_iter().flat_map(|finished| finished.allocas);
        for (object, _) in allocas {
            self.memory.kill(object);
            self.aliasing.forget(object);
        }
        self.aliasing.metadata = None;
        let value = result?;
        self.check_escaping(&value, &self.program.module.functions[function].result)?;
        Ok(value)
    }

    /// Makes the copies that `byval` stands for.
    fn copy_arguments(
        &mut self,
        callee: &mut Activation,
        attr_lists: [&AttributeList; 2],
        arguments: &mut [Val],
    ) -> Result<()> {
        for (index, argument) in arguments.iter_mut().enumerate() {
            let [own, theirs] = attr_lists.map(|list| list.params.get(index));
            let own_type = own.and_then(|attrs| attrs.byval.as_ref());
            let their_type = theirs.and_then(|attrs| attrs.byval.as_ref());
            // A variadic argument has attributes only at the call.
            require(own.is_none() || theirs.is_none() || own_type == their_type, UNSUPPORTED)?;
            let Some(ty) = own_type.or(their_type) else { continue };
            // The two sides would look for the copy in different places.
            let aligns_differ = own.zip(theirs).is_some_and(|(own, theirs)| own.align != theirs.align);
            self.context.require_in_source(!aligns_differ, UNSUPPORTED)?;
            let sizes = self.layout().type_layout(ty)?;
            let original = argument.pointer()?;
            require(sizes.alloc_size <= MAX_OBJECT, UNSUPPORTED)?;
            // Without `align`, it is up to the target. Passes take it to be the type's.
            let aligns = [own, theirs].into_iter().flatten().map(|attrs| attrs.align.unwrap_or(sizes.align));
            let align = aligns.max().unwrap_or(1);
            let bytes = self.read(original, sizes.alloc_size, if self.context.is_source() { align } else { 1 })?;
            let align = if self.context.is_source() { align } else { align.max(sizes.align) };
            let copy =
                self.memory.add(Object::new(Kind::ByVal(callee.number), sizes.alloc_size, align, original.space));
            self.memory[copy.object].initial = (0..).zip(bytes).collect();
            callee.allocas.push((copy.object, true));
            *argument = copy.into();
        }
        Ok(())
    }

    /// Runs `body` with the attributes in force, and holds its arguments and its result to them.
    fn with_attributes(
        &mut self,
        attr_list: &AttributeList,
        mut arguments: Vals,
        body: impl FnOnce(&mut Self, Vals) -> Result<Val>,
    ) -> Result<Val> {
        self.context.require_in_source(!attr_list.has_unknown, UNSUPPORTED)?;
        for (argument, attrs) in arguments.iter_mut().zip(&attr_list.params) {
            *argument = self.apply_attributes(argument, attrs)?;
        }
        let returned = attr_list
            .params
            .iter()
            .zip(&arguments)
            .find(|(attrs, _)| attrs.returned)
            .map(|(_, argument)| argument.clone());
        let first = self.memory.next_id();
        let dying = attr_list
            .params
            .iter()
            .zip(&arguments)
            .filter(|(attrs, _)| attrs.dead_on_unwind && self.context.is_source());
        let dying = Vec::from_iter(dying.map(|(attrs, argument)| (attrs, argument.clone())));
        let allocation = if self.context.is_source() { promised_allocation(attr_list, &arguments)? } else { None };
        self.enter_call(attr_list, &mut arguments)?;
        let result = match body(self, arguments) {
            Err(Stop::Unwind) => {
                require(!attr_list.nounwind, Ub::NoUnwind)?;
                self.leave_call(None)?;
                for (attrs, argument) in &dying {
                    self.discard(argument, attrs)?;
                }
                return Err(Stop::Unwind);
            }
            result => result?,
        };
        require(!attr_list.noreturn, Ub::NoReturn)?;
        self.leave_call(Some(&result))?;
        for (attrs, argument) in dying.iter().filter(|(attrs, _)| attrs.dead_on_return.is_some()) {
            self.discard(argument, attrs)?;
        }
        if let Some(argument) = returned {
            self.check_returned(&argument, &result)?;
        }
        // A `noalias` result says that nothing else can reach the object, now or later.
        let is_fresh = |object: &Object| object.kind == Kind::Heap && !object.is_stored;
        let is_unique = match result {
            Val::Ptr(pointer) => {
                pointer.is_null() || (pointer.object >= first && is_fresh(&self.memory[pointer.object]))
            }
            _ => false,
        };
        self.context.require_in_source(!attr_list.result.noalias || is_unique, UNSUPPORTED)?;
        let result = match allocation {
            Some(attrs) if matches!(result, Val::Ptr(_)) => self.apply_attributes(&result, &attrs)?,
            _ => result,
        };
        self.apply_attributes(&result, &attr_list.result)
    }

    /// Makes poison of the memory that `dead_on_unwind` or `dead_on_return` is about.
    fn discard(&mut self, argument: &Val, attrs: &AttributeSet) -> Result<()> {
        let &Val::Ptr(pointer) = argument else { return Ok(()) };
        let stated = attrs.dead_on_return.flatten();
        let size = stated.unwrap_or(attrs.dereferenceable);
        require(size <= MAX_ATTRIBUTE_BYTES, UNSUPPORTED)?;
        self.spend(size / BYTES_PER_FUEL)?;
        let mut offsets = Vec::from_iter((0..size).map(|index| pointer.plus(index).offset));
        if stated.is_none() {
            offsets.extend(self.memory[pointer.object].written.keys());
        }
        let poison = Byte::Poison(self.context.origin(Cause::Read(Ub::Dead)));
        for offset in offsets {
            self.overwrite((pointer.object, offset), poison);
        }
        Ok(())
    }

    fn check_returned(&self, argument: &Val, result: &Val) -> Result<()> {
        match (argument, result) {
            (Val::Ptr(a), Val::Ptr(b)) if (a.object, a.offset) == (b.object, b.offset) => Ok(()),
            (Val::Int(a), Val::Int(b)) => require(a == b, Ub::Returned),
            _ => self
                .context
                .require_in_source(argument == result && argument.defined(Ub::Returned).is_ok(), Ub::Returned),
        }
    }
}
