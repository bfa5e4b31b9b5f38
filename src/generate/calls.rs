//! Calls to the module's own functions, returns, and the declarations that idioms need.

use super::addresses::address_of;
use super::attributes::{self, is_abi_attribute};
use super::builder::Builder;
use super::restrictions::takes_any_argument;
use crate::ir::{Call, CallKind, Function, GlobalKind, Instruction, Module, Name, Op, Operand, Text, Type, Value};

/// How a call disagrees with its callee, as in C when a function has no prototype.
#[derive(Clone, Copy)]
enum Mismatch {
    ResultType,
    MissingArgument,
    ExtraArgument,
    ArgumentType,
}

const MISMATCHES: &[(usize, Mismatch)] = &[
    (2, Mismatch::ResultType),
    (1, Mismatch::MissingArgument),
    (1, Mismatch::ExtraArgument),
    (1, Mismatch::ArgumentType),
];

impl Builder<'_, '_> {
    /// Adds the symbols that the module lacks, and the attributes that the function lacks.
    pub(super) fn require(&mut self, symbols: Module, attributes: Vec<Text>) {
        self.module.add_missing_symbols(symbols);
        for attribute in attributes {
            if !self.function().attributes.contains(&attribute) {
                self.function_mut().attributes.push(attribute);
            }
        }
    }

    /// Declares a function by its first call. One named `ext.…` may get any attributes.
    pub(super) fn declare_callee(&mut self, instruction: &Instruction) {
        let Some(name) = instruction.callee() else { return };
        let Some(call) = instruction.call() else { return };
        self.is_signature_fixed |= *name == self.function().name;
        if self.module.has_symbol(name) {
            return;
        }
        let arguments = &instruction.operands[1..=call.fixed_arguments.unwrap_or(call.arguments.len())];
        let param_types = arguments.iter().map(|argument| argument.ty.clone());
        let mut callee = Function::declaration(name.clone(), instruction.ty.clone(), param_types);
        callee.variadic = call.fixed_arguments.is_some();
        if name.as_str().starts_with("ext.") {
            attributes::redraw_declaration_attributes(self.dice, self.config.features, &mut callee);
        }
        self.module.functions.push(callee);
    }

    /// The signature of an earlier function, or of any if this case has recursion.
    fn choose_callee(&mut self, result: Option<&Type>) -> Option<Function> {
        // The function that a helper is for may yet gain parameters.
        if self.context.is_in_helper {
            return None;
        }
        let may_recurse = self.config.features.recursion.roll(self.dice);
        let candidates = self.module.functions.iter().enumerate().filter(|&(index, function)| {
            !function.is_declaration()
                && (may_recurse || index < self.start.function)
                && result.is_none_or(|ty| function.result == *ty)
                && function.params.iter().all(takes_any_argument)
        });
        let (index, callee) = self.dice.among(candidates)?;
        self.is_signature_fixed |= index == self.start.function;
        Some(callee.signature())
    }

    pub(super) fn function_address(&mut self) -> Operand {
        match self.choose_callee(None) {
            Some(callee) => address_of(&callee.name),
            None => self.leaf(&Type::PTR),
        }
    }

    /// Calls one of the module's functions, as an `invoke` if there are two `labels`.
    pub(super) fn call(&mut self, result: Option<&Type>, labels: Vec<Operand>) -> Option<Operand> {
        let callee = match self.choose_callee(result) {
            Some(callee) => callee,
            None if result.is_none() => Function::declaration(Name::new("ext.effect"), Type::Void, []),
            None => return None,
        };
        Some(self.call_to(callee, result.is_some(), labels))
    }

    pub fn call_to(&mut self, mut callee: Function, needs_result: bool, labels: Vec<Operand>) -> Operand {
        let features = self.config.features;
        let is_declared = self.module.has_symbol(&callee.name);
        if is_declared && features.mismatched_calls.roll(self.dice) {
            self.change_signature(&mut callee, needs_result);
        }
        let mut call = Call { fixed_arguments: callee.variadic.then_some(callee.params.len()), ..Call::default() };
        call.prefix.extend(callee.prefix.iter().filter(|word| attributes::is_calling_convention(word)).cloned());
        let is_indirect = is_declared && features.indirect_calls.roll(self.dice);
        let mut operands = vec![if is_indirect { self.indirect_address(&callee) } else { address_of(&callee.name) }];
        // A call can leave a loop only if all of its arguments can.
        let is_invariant = self.context.loop_depth > 0 && self.dice.coin();
        for param in &callee.params {
            operands.push(self.argument(&param.ty, is_invariant));
            call.arguments
                .push(param.attributes.iter().filter(|attribute| is_abi_attribute(attribute)).cloned().collect());
        }
        if callee.variadic && self.dice.coin() {
            operands.push(self.leaf(&Type::I32));
            call.arguments.push(Vec::new());
        }
        call.kind = if labels.is_empty() { CallKind::Call } else { CallKind::Invoke };
        operands.extend(labels);
        self.emit(Instruction::new(callee.result, Op::Call(Box::new(call)), operands))
    }

    fn argument(&mut self, ty: &Type, is_invariant: bool) -> Operand {
        if *ty == Type::PTR && self.dice.mostly() {
            self.base()
        } else if self.dice.sometimes() {
            self.constant(ty)
        } else if is_invariant {
            self.invariant(ty)
        } else {
            self.value(ty)
        }
    }

    pub(super) fn return_any(&mut self) {
        let ty = self.function().result.clone();
        let operands = if ty == Type::Void { Vec::new() } else { vec![self.value(&ty)] };
        self.emit(Instruction::new(Type::Void, Op::Ret, operands));
    }

    /// Returns what a guaranteed tail call yields. Its callee has to have this function's signature.
    pub(super) fn musttail_return(&mut self) {
        let caller = self.function().signature();
        let has_special_abi = caller.prefix.iter().any(attributes::is_calling_convention)
            || caller.params.iter().flat_map(|param| &param.attributes).any(is_abi_attribute);
        if caller.variadic || has_special_abi {
            return self.return_any();
        }
        self.is_signature_fixed = true;
        let is_recursive = self.dice.coin();
        let callee = if is_recursive { caller.name } else { Name::new(&format!("like.{}", caller.name.as_str())) };
        let mut operands = vec![address_of(&callee)];
        for param in &caller.params {
            operands.push(self.leaf(&param.ty));
        }
        let arguments = vec![Vec::new(); caller.params.len()];
        let call = Call { kind: CallKind::MustTail, arguments, ..Call::default() };
        let result = self.emit(Instruction::new(caller.result, Op::Call(Box::new(call)), operands));
        let returned = if result.ty == Type::Void { Vec::new() } else { vec![result] };
        self.current_block().instructions.push(Instruction::new(Type::Void, Op::Ret, returned));
    }

    /// Leaves compiled code, as a failed guard does.
    pub(super) fn deoptimize_return(&mut self) {
        let ty = self.function().result.clone();
        let suffix = if ty == Type::Void { "isVoid".into() } else { ty.mangled() };
        let result = self.emit_text(format!("call {ty} (...) @llvm.experimental.deoptimize.{suffix}() [\"deopt\"()]"));
        let returned = if ty == Type::Void { Vec::new() } else { vec![result] };
        self.current_block().instructions.push(Instruction::new(Type::Void, Op::Ret, returned));
    }

    fn change_signature(&mut self, callee: &mut Function, needs_result: bool) {
        let ty = self.config.palette.single_value(self.dice);
        for param in &mut callee.params {
            param.attributes.clear();
        }
        match self.dice.row(MISMATCHES) {
            Mismatch::ResultType if !needs_result => callee.result = if self.dice.mostly() { ty } else { Type::Void },
            Mismatch::MissingArgument => {
                callee.params.pop();
            }
            Mismatch::ExtraArgument => {
                callee.params.extend(Function::declaration(callee.name.clone(), Type::Void, [ty]).params);
            }
            Mismatch::ResultType | Mismatch::ArgumentType => {
                if let Some(first) = callee.params.first_mut() {
                    first.ty = ty;
                }
            }
        }
    }

    /// A function's address, behind a select or a table that the optimizer has to see through.
    fn indirect_address(&mut self, callee: &Function) -> Operand {
        let wanted = address_of(&callee.name);
        let other = self.function_address();
        if other.local_name().is_some() || self.dice.coin() {
            let condition = self.value(&Type::I1);
            return self.emit_text(format!("select {condition}, {wanted}, {other}"));
        }
        let entries = vec![wanted, other];
        let ty = Type::Array(entries.len() as u64, Type::PTR.into());
        let kind = if self.dice.mostly() { GlobalKind::Constant } else { GlobalKind::Global };
        let table = self.define_global(kind, Operand { ty: ty.clone(), value: Value::Aggregate(entries) });
        let index = if self.dice.coin() { Operand::zero(&Type::I32) } else { self.leaf(&Type::I32) };
        let slot = self.emit_text(format!("getelementptr inbounds {ty}, {table}, i32 0, {index}"));
        self.emit_text(format!("load ptr, {slot}"))
    }
}
