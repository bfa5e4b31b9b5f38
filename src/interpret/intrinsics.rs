//! The intrinsics, apart from those on the lanes of a vector as a whole.

use super::attributes::{AttributeList, AttributeSet};
use super::environment::Callee;
use super::external_calls::ExternalCall;
use super::float_ops;
use super::int::Int;
use super::int_ops;
use super::machine::Machine;
use super::memory::{Kind, Object, Pointer};
use super::stop::{Doubt, Result, UNSUPPORTED, Ub, require};
use super::value::{Val, Vals, lanewise};
use crate::ir::{Call, Instruction, Name, Type, Value};

/// Those that only inform the optimizer or the processor.
const NO_EFFECT: &[&str] = &[
    "donothing",
    "sideeffect",
    "pseudoprobe",
    "prefetch",
    "invariant.end",
    "dbg.value",
    "dbg.declare",
    "dbg.assign",
    "dbg.label",
];

impl<'m> Machine<'_, 'm> {
    pub(super) fn intrinsic(&mut self, name: &str, instruction: &'m Instruction, arguments: &[Val]) -> Result<Val> {
        let context = &self.context.clone();
        let ty = &instruction.ty;
        let layout = self.layout();
        if let ("scmp", [Val::Unknown(Doubt::SignOnly { is_negative }), Val::Int(bound)]) = (name, arguments)
            && bound.is_zero()
        {
            return Ok(Int::new(layout.lane_bits(ty), if *is_negative { -1 } else { 1 }).into());
        }
        let arguments = &Vals::from_iter(arguments.iter().map(Val::weakened))[..];
        if let Some(operation) = int_ops::intrinsic(name) {
            return lanewise(arguments, |lane| Ok(operation(context, lane, layout.lane_bits(ty))));
        }
        if let Some(operation) = float_ops::intrinsic(name) {
            return lanewise(arguments, |lane| Ok(operation(context, lane, ty.scalar())));
        }
        let result = match (name, arguments) {
            _ if NO_EFFECT.contains(&name) => Val::Void,
            _ if name.ends_with(".with.overflow") => {
                let part =
                    |index: usize| lanewise(arguments, |lane| Ok(int_ops::with_overflow(name, lane)[index].clone()));
                [0, 1].into_iter().map(part).collect::<Result<_>>()?
            }
            ("expect" | "expect.with.probability" | "ssa.copy" | "threadlocal.address", [value, ..]) => value.clone(),
            ("launder.invariant.group" | "strip.invariant.group" | "arithmetic.fence", [value]) => value.clone(),
            ("is.constant" | "objectsize" | "widenable.condition", _) => Doubt::Unspecified.into(),
            ("vscale", []) if Int::fits(layout.lane_bits(ty), false, &layout.vscale.into()) => {
                Int::new(layout.lane_bits(ty), layout.vscale).into()
            }
            ("ptrmask", _) => lanewise(arguments, |lane| self.mask_pointer(lane))?,
            ("assume", [condition]) => {
                require(condition.is_true(Ub::Assumption)?, Ub::Assumption)?;
                Val::Void
            }
            ("guard", [condition, ..]) => {
                require(condition.is_true(Ub::BranchOnPoison)?, UNSUPPORTED)?;
                Val::Void
            }
            ("trap" | "ubsantrap", _) => self.trap()?,
            ("noalias.scope.decl", _) => {
                if let (Value::Text(list), Some(current)) = (&instruction.operands[1].value, self.activations.last()) {
                    self.aliasing.declare(&self.program.metadata, list, current.number);
                }
                Val::Void
            }
            // The environment throws nothing that a typed clause catches, so the selector is never this.
            ("eh.typeid.for", _) => context.choice(Doubt::SignOnly { is_negative: false }, Int::new(32, 1)),
            ("load.relative", [table, Val::Int(offset)]) => {
                let table = table.pointer()?;
                let entry = self.load(self.moved(table, &offset.signed()), &Type::Int(32), Some(4), None)?;
                let address = self.address_of(table).ok_or(Doubt::Address)?;
                self.pointer_at(&Int::new(64, entry.int(Ub::PoisonOperand)?.signed() + address), table.space).into()
            }
            ("memset.pattern", [start, pattern, count, is_volatile]) => {
                require(is_volatile.count()? == 0, UNSUPPORTED)?;
                self.repeat_pattern(start, pattern, &instruction.operands[2].ty, count.count()?)?;
                Val::Void
            }
            _ if name.starts_with("mem") => {
                self.memory_intrinsic(name, arguments)?;
                Val::Void
            }
            ("lifetime.start" | "lifetime.end", [size @ .., pointer]) => {
                self.mark_lifetime(name, size.first(), pointer)?
            }
            ("invariant.start", [_, pointer]) => {
                self.aliasing.invariant.insert(pointer.pointer()?.object);
                Doubt::Unspecified.into()
            }
            ("stacksave", []) => {
                let Type::Ptr(space) = *ty else { return Err(UNSUPPORTED) };
                let mark = self.memory.add(Object::new(Kind::Stack(0), 0, 1, space));
                self.activations.last_mut().ok_or(UNSUPPORTED)?.stack_marks.push(mark.object);
                mark.into()
            }
            ("stackrestore", [mark]) => self.restore_stack(mark)?,
            _ => self.vector_intrinsic(name, instruction, arguments)?,
        };
        if instruction.flags.is_empty() || !ty.is_float() {
            return Ok(result);
        }
        // Fast-math flags hold for an intrinsic that only moves floats, too.
        result.map_scalars(&mut |lane| Ok(float_ops::flagged(context, lane.clone())))
    }

    /// Only those of `llvm.assume` mean anything here.
    pub(super) fn bundles(&mut self, intrinsic: &str, call: &Call, mut operands: &[Val]) -> Result<()> {
        if intrinsic == "guard" {
            return Ok(());
        }
        for (tag, count) in &call.bundles {
            require(intrinsic == "assume", UNSUPPORTED)?;
            let bundle = operands.split_off(..*count).ok_or(UNSUPPORTED)?;
            let mut attrs = AttributeSet { noundef: self.context.is_source(), ..AttributeSet::default() };
            match (tag.trim_matches('"'), bundle) {
                ("ignore" | "cold", _) => continue,
                ("noundef", [_]) => attrs.noundef = true,
                ("nonnull", [_]) => attrs.nonnull = true,
                ("align", [_, align]) if align.count()?.is_power_of_two() => attrs.align = Some(align.count()?),
                // LLVM 19's LangRef wants a positive size, and its passes count on that.
                ("dereferenceable", [_, size]) if size.count()? > 0 => attrs.dereferenceable = size.count()?,
                _ => {
                    self.context.require_in_source(false, UNSUPPORTED)?;
                    continue;
                }
            }
            // LLVM keeps what a dropped attribute said as an assumption, without asking whether the value is poison.
            if self.context.is_source() || matches!(bundle[0], Val::Ptr(_)) {
                self.apply_attributes(&bundle[0], &attrs)?.defined(Ub::Assumption)?;
            }
        }
        Ok(())
    }

    /// It ends the run like an external function that looks at nothing.
    fn trap(&mut self) -> Result<Val> {
        let attr_list = AttributeList { noreturn: true, ..AttributeList::default() };
        let callee = Callee::Named(Name::new("llvm.trap"));
        self.call_external(
            &ExternalCall { callee, result: &Type::Void, attr_lists: [&attr_list; 2], is_inert: true },
            &[],
        )
    }

    /// `llvm.memcpy` and its kin. What a volatile one does is not specified.
    fn memory_intrinsic(&mut self, name: &str, arguments: &[Val]) -> Result<()> {
        let [to, from, size, last] = arguments else { return Err(UNSUPPORTED) };
        let size = size.count()?;
        match name.strip_suffix(".element.unordered.atomic") {
            Some(_) => self.context.require_in_source(size.is_multiple_of(last.count()?), Ub::Misaligned)?,
            None => require(last.count()? == 0, UNSUPPORTED)?,
        }
        match name.trim_end_matches(".element.unordered.atomic").trim_end_matches(".inline") {
            "memcpy" => self.copy(to, from, size, false),
            "memmove" => self.copy(to, from, size, true),
            "memset" => self.fill(to, from, size),
            _ => Err(UNSUPPORTED),
        }
    }

    fn repeat_pattern(&mut self, start: &Val, pattern: &Val, ty: &Type, count: u64) -> Result<()> {
        let stride = self.layout().type_layout(ty)?.alloc_size;
        for index in 0..count {
            self.spend(1)?;
            self.store(start.pointer()?.plus(index * stride), pattern, ty, Some(1))?;
        }
        Ok(())
    }

    fn mark_lifetime(&mut self, name: &str, size: Option<&Val>, pointer: &Val) -> Result<Val> {
        let function = self.activations.last().ok_or(UNSUPPORTED)?.function;
        if self.program.code(function).has_plain_lifetimes {
            let Val::Ptr(Pointer { object, .. }) = *pointer else { return Ok(Val::Void) };
            let size = size.map_or(Ok(u64::MAX), Val::count)?;
            require(size == u64::MAX || size == self.memory[object].bounds.end as u64, UNSUPPORTED)?;
            self.memory.kill(object);
            self.aliasing.forget(object);
            self.memory[object].is_alive = name == "lifetime.start";
        }
        Ok(Val::Void)
    }

    fn restore_stack(&mut self, mark: &Val) -> Result<Val> {
        let mark = mark.pointer()?.object;
        let activation = self.activations.last().ok_or(UNSUPPORTED)?;
        // LangRef does not say what the mark of another function's stack does.
        require(activation.stack_marks.contains(&mark), UNSUPPORTED)?;
        for &(object, is_in_entry) in activation.allocas.iter().rev().take_while(|&&(object, _)| object > mark) {
            if self.context.is_source() || !is_in_entry {
                self.memory.kill(object);
            }
        }
        Ok(Val::Void)
    }
}
