//! Calls to the module's own functions, and the declarations that idioms need.

use super::attributes;
use super::builder::Builder;
use crate::ir::{Call, CallKind, Function, GlobalKind, Instruction, Module, Name, Op, Operand, Text, Type, Value};

/// Attributes that change how an argument is passed, so that a call must repeat them.
const PASSING: &[&str] = &["byval", "sret", "zeroext", "signext", "inreg"];

/// Would a copy of this call, or an instruction right after it, break a rule?
pub fn is_bound_to_its_place(instruction: &Instruction) -> bool {
    const BOUND: &[&str] = &["llvm.experimental.deoptimize", "llvm.lifetime", "llvm.va_", "llvm.coro", "llvm.local"];
    let passes_a_slot =
        |it: &Call| it.arguments.iter().flatten().any(|it| matches!(it.keyword(), "swifterror" | "inalloca"));
    instruction.call().is_some_and(|it| it.kind == CallKind::MustTail || !it.bundles.is_empty() || passes_a_slot(it))
        || instruction.callee().is_some_and(|name| BOUND.iter().any(|it| name.as_str().starts_with(it)))
}

pub fn is_target_intrinsic(name: &Name) -> bool {
    const TARGETS: &str =
        "aarch64|amdgcn|arm|bpf|dx|hexagon|loongarch|mips|nvvm|ppc|r600|riscv|s390|spv|ve|wasm|x86|xcore";
    let family = name.as_str().strip_prefix("llvm.").and_then(|it| it.split('.').next());
    TARGETS.split('|').any(|it| Some(it) == family)
}

fn address_of(function: &Function) -> Operand {
    Operand { ty: Type::PTR, value: Value::Global(function.name.clone()) }
}

impl Builder<'_, '_> {
    /// Adds the symbols that the module lacks, and the attributes that the function lacks.
    pub(super) fn require(&mut self, symbols: Module, attributes: Vec<Text>) {
        for global in symbols.globals {
            if !self.module.has_symbol(&global.name) {
                self.module.globals.push(global);
            }
        }
        for function in symbols.functions {
            if !self.module.has_symbol(&function.name) {
                self.module.functions.push(function);
            }
        }
        let own = &mut self.owner().attributes;
        own.extend(attributes.into_iter().filter(|it| !own.contains(it)).collect::<Vec<_>>());
    }

    /// Declares a function by its first call. One named `ext.…` may get any attributes.
    pub(super) fn declare_callee(&mut self, instruction: &Instruction) {
        let (Some(name), Some(call)) = (instruction.callee(), instruction.call()) else { return };
        self.is_sealed |= *name == self.owner().name;
        if self.module.has_symbol(name) {
            return;
        }
        let arguments = &instruction.operands[1..=call.fixed_arguments.unwrap_or(call.arguments.len())];
        let mut callee =
            Function::declaration(name.clone(), instruction.ty.clone(), arguments.iter().map(|it| it.ty.clone()));
        callee.variadic = call.fixed_arguments.is_some();
        if name.as_str().starts_with("ext.") {
            attributes::for_unknown_function(self.dice, self.config.features, &mut callee);
        }
        self.module.functions.push(callee);
    }

    /// An earlier function, or any if this case has recursion.
    fn callee(&mut self, result: Option<&Type>) -> Option<Function> {
        let recurses = self.config.features.recursion.roll(self.dice);
        let candidates = self.module.functions.iter().enumerate().filter(|&(index, it)| {
            !it.is_declaration()
                && (recurses || index < self.function)
                && result.is_none_or(|ty| it.result == *ty)
                && it.params.iter().all(|param| param.ty.is_data())
        });
        let (index, callee) = self.dice.among(candidates)?;
        self.is_sealed |= index == self.function;
        Some(callee.signature())
    }

    pub(super) fn function_address(&mut self) -> Operand {
        self.callee(None).map_or_else(|| self.leaf(&Type::PTR), |it| address_of(&it))
    }

    /// Calls one of the module's functions, as an `invoke` if there are two `labels`.
    pub(super) fn call(&mut self, result: Option<&Type>, labels: Vec<Operand>) -> Option<Operand> {
        let unknown = || Function::declaration(Name::new("ext.effect"), Type::Void, []);
        let callee = self.callee(result).or_else(|| result.is_none().then(unknown))?;
        Some(self.call_to(callee, result.is_some(), labels))
    }

    pub(super) fn call_to(&mut self, mut callee: Function, keeps_result: bool, labels: Vec<Operand>) -> Operand {
        let features = self.config.features;
        let is_known = self.module.has_symbol(&callee.name);
        if is_known && features.mismatched_calls.roll(self.dice) {
            self.mismatch(&mut callee, keeps_result);
        }
        let mut call = Call { fixed_arguments: callee.variadic.then_some(callee.params.len()), ..Call::default() };
        call.prefix.extend(callee.prefix.iter().filter(|it| it.ends_with("cc")).cloned());
        let is_indirect = is_known && features.indirect_calls.roll(self.dice);
        let mut operands = vec![if is_indirect { self.disguise(&callee) } else { address_of(&callee) }];
        // A call can leave a loop only if all of its arguments can.
        let is_invariant = self.context.loop_depth > 0 && self.dice.coin();
        for param in &callee.params {
            operands.push(match &param.ty {
                &Type::PTR if self.dice.mostly() => self.base(),
                ty if self.dice.sometimes() => self.constant(ty),
                ty if is_invariant => self.invariant(ty),
                ty => self.value(ty),
            });
            call.arguments
                .push(param.attributes.iter().filter(|it| PASSING.contains(&it.keyword())).cloned().collect());
        }
        if callee.variadic && self.dice.coin() {
            operands.push(self.leaf(&Type::I32));
            call.arguments.push(Vec::new());
        }
        call.kind = if labels.is_empty() { CallKind::Call } else { CallKind::Invoke };
        operands.extend(labels);
        self.emit(Instruction::new(callee.result, Op::Call(Box::new(call)), operands))
    }

    /// Returns what a guaranteed tail call yields. Its callee has to have this function's signature.
    pub(super) fn forward(&mut self) {
        let own = self.owner().signature();
        let has_convention = own.prefix.iter().any(|it| it.ends_with("cc"))
            || own.params.iter().flat_map(|it| &it.attributes).any(|it| PASSING.contains(&it.keyword()));
        if own.variadic || has_convention {
            return self.leave();
        }
        self.is_sealed = true;
        let name = if self.dice.coin() { own.name.clone() } else { Name::new(&format!("like.{}", own.name.as_str())) };
        let arguments: Vec<Operand> = own.params.iter().map(|it| self.leaf(&it.ty)).collect();
        let call = Call { kind: CallKind::MustTail, arguments: vec![Vec::new(); arguments.len()], ..Call::default() };
        let operands = [Operand { ty: Type::PTR, value: Value::Global(name) }].into_iter().chain(arguments).collect();
        let result = self.emit(Instruction::new(own.result, Op::Call(Box::new(call)), operands));
        let returned = Vec::from_iter((result.ty != Type::Void).then_some(result));
        self.current().instructions.push(Instruction::new(Type::Void, Op::Ret, returned));
    }

    /// Changes a signature, as C does with a function that has no prototype.
    fn mismatch(&mut self, callee: &mut Function, keeps_result: bool) {
        let ty = self.config.palette.single_value(self.dice);
        let mut other = Function::declaration(callee.name.clone(), ty.clone(), [ty.clone()]);
        callee.params.iter_mut().for_each(|it| it.attributes.clear());
        match self.dice.below(5) {
            0 | 1 if !keeps_result => callee.result = if self.dice.mostly() { ty } else { Type::Void },
            2 => drop(callee.params.pop()),
            3 => callee.params.append(&mut other.params),
            _ => callee.params.iter_mut().take(1).for_each(|it| it.ty = ty.clone()),
        }
    }

    /// A function's address, by a way that the optimizer has to see through.
    fn disguise(&mut self, callee: &Function) -> Operand {
        let (wanted, other) = (address_of(callee), self.function_address());
        if other.local_name().is_some() || self.dice.coin() {
            let condition = self.value(&Type::I1);
            return self.line(format!("select {condition}, {wanted}, {other}"));
        }
        let ty = Type::Array(2, Type::PTR.into());
        let kind = if self.dice.mostly() { GlobalKind::Constant } else { GlobalKind::Global };
        let table = self.define_global(kind, Operand { ty: ty.clone(), value: Value::Aggregate(vec![wanted, other]) });
        let index = if self.dice.coin() { Operand::zero(&Type::I32) } else { self.leaf(&Type::I32) };
        let slot = self.line(format!("getelementptr inbounds {ty}, {table}, i32 0, {index}"));
        self.line(format!("load ptr, {slot}"))
    }
}
