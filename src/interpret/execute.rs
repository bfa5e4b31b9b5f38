//! The loop that takes a function from instruction to instruction and from block to block.

use super::attributes::AttributeSet;
use super::code::{Code, Slot, Step};
use super::context::Atomicity;
use super::endless_loops::CycleDetector;
use super::float_ops;
use super::int::Int;
use super::machine::{Feature, Machine};
use super::stop::{Doubt, Result, Site, Stop, UNSUPPORTED, Ub};
use super::value::{Val, Vals, scalar};
use crate::ir::{CallKind, Op, Type};

/// The state of one function's body.
struct Frame<'p, 'm> {
    code: &'p Code<'m>,
    registers: Vec<Val>,
    params: usize,
    /// The first instruction of the block, and the one that runs next.
    block: usize,
    next: usize,
}

enum Flow {
    Value(Val),
    /// To the block of the operand at this position.
    Jump(usize),
    Return(Val),
}

impl<'p, 'm> Machine<'p, 'm> {
    /// Runs the body of the function whose activation is the last.
    pub fn run_body(&mut self, function: usize, arguments: Vals) -> Result<Val> {
        let code = self.program.code(function);
        let params = self.program.module.functions[function].params.len();
        self.context.require_in_source(code.has_plain_lifetimes, UNSUPPORTED)?;
        let mut registers = Vec::from_iter(arguments.into_iter().take(params));
        self.trace_arguments(&registers);
        registers.resize(params + code.steps.len(), Doubt::Undef.into());
        let mut frame = Frame { code, registers, params, block: 0, next: 0 };
        let mut detector = CycleDetector::default();
        self.cover_block(function, 0);
        loop {
            let step = self.begin(function, &frame)?;
            let register = params + frame.next;
            match self.step(step, &mut frame)? {
                Flow::Value(value) => {
                    if let Val::Int(truth @ Int { width: 1, .. }) = &value {
                        self.coverage.insert(Feature::Outcome(self.context.site, !truth.is_zero()));
                    }
                    self.trace_value(&value);
                    frame.registers[register] = value;
                    frame.next += 1;
                }
                Flow::Return(value) => return Ok(value),
                Flow::Jump(position) => {
                    // A branch has no result, so its register can say that it has been taken before.
                    if step.attr_list.is_none() {
                        self.has_looped |= frame.registers[register] == Val::Void;
                        frame.registers[register] = Val::Void;
                    }
                    let Some(&Slot::Block(block)) = step.operands.get(position) else { return Err(UNSUPPORTED) };
                    let is_back_edge = block <= frame.block;
                    self.enter_block(function, &mut frame, block)?;
                    if is_back_edge {
                        self.aliasing.note_back_edge();
                        self.check_progress(&mut detector, block, &frame.registers)?;
                    }
                }
            }
        }
    }

    fn cover_block(&mut self, function: usize, start: usize) {
        self.coverage.insert(Feature::Block(Site { function: function as u32, instruction: Some(start as u32) }));
    }

    fn begin(&mut self, function: usize, frame: &Frame<'p, 'm>) -> Result<&'p Step<'m>> {
        let step = frame.code.steps.get(frame.next).ok_or(UNSUPPORTED)?;
        self.context.site = Site { function: function as u32, instruction: Some(frame.next as u32) };
        self.context.flags = step.flags;
        self.aliasing.metadata = step.metadata.as_ref();
        self.context.require_in_source(!step.flags.has_unknown, UNSUPPORTED)?;
        self.spend(step.cost?)?;
        self.trace_instruction(frame.next);
        Ok(step)
    }

    /// All phis read their operands before any is assigned.
    fn enter_block(&mut self, function: usize, frame: &mut Frame<'p, 'm>, block: usize) -> Result<()> {
        let from = frame.block;
        let mut values = Vals::new();
        frame.block = block;
        frame.next = block;
        self.cover_block(function, block);
        while frame.code.steps.get(frame.next).is_some_and(|step| matches!(step.instruction.op, Op::Phi)) {
            let phi = self.begin(function, frame)?;
            let incoming =
                phi.operands.chunks(2).find(|edge| matches!(edge, [_, Slot::Block(block)] if *block == from));
            let mut value = self.operand(&incoming.ok_or(UNSUPPORTED)?[0], frame)?;
            if !phi.instruction.flags.is_empty() {
                value =
                    value.weakened().map_scalars(&mut |lane| Ok(float_ops::flagged(&self.context, lane.clone())))?;
            }
            self.trace_value(&value);
            values.push(value);
            frame.next += 1;
        }
        for (register, value) in frame.registers[frame.params + block..].iter_mut().zip(values) {
            *register = value;
        }
        Ok(())
    }

    fn operand(&mut self, slot: &Slot, frame: &Frame) -> Result<Val> {
        Ok(match *slot {
            Slot::Register(register) => frame.registers[register].clone(),
            Slot::Literal(ref value) => value.clone(),
            Slot::Block(_) => Val::Void,
            Slot::Constant(operand) => match self.constants.get(&std::ptr::from_ref(operand)) {
                Some(value) => value.clone(),
                None => {
                    let value = self.constant(operand)?;
                    self.constants.insert(operand, value.clone());
                    value
                }
            },
        })
    }

    fn step(&mut self, step: &'p Step<'m>, frame: &mut Frame) -> Result<Flow> {
        let instruction = step.instruction;
        let mut operands = Vals::new();
        for slot in &step.operands {
            operands.push(self.operand(slot, frame)?);
        }
        if step.flags.atomicity != Atomicity::Plain {
            let address = if matches!(instruction.op, Op::Store { .. }) { operands.get(1) } else { operands.first() };
            let pointer = address.and_then(|address| address.pointer().ok());
            let is_thread_local = pointer.is_some_and(|pointer| !self.memory[pointer.object].is_seen_by_threads());
            // The optimizer may drop the ordering of an access that no other thread can see.
            if !(self.context.is_source() && is_thread_local) {
                self.atomics.synchronize(&instruction.op);
            }
        }
        let value = match (&instruction.op, &operands[..]) {
            (Op::Ret, _) => return Ok(Flow::Return(operands.pop().unwrap_or(Val::Void))),
            (Op::Br, [_]) => return Ok(Flow::Jump(0)),
            (Op::Br, [condition, ..]) => {
                let successor = if condition.is_true(Ub::BranchOnPoison)? { 1 } else { 2 };
                return Ok(Flow::Jump(successor));
            }
            (Op::Switch, [value, _, cases @ ..]) => {
                let value = value.defined(Ub::BranchOnPoison)?;
                // The operands are the value, the default block, and then each case's value and block.
                let successor = match cases.iter().position(|case| case == value) {
                    Some(case) => 2 + case + 1,
                    None => 1,
                };
                return Ok(Flow::Jump(successor));
            }
            (Op::Unreachable, _) => return Err(Ub::Unreachable.into()),
            (Op::Resume, _) => return Err(Stop::Unwind),
            (Op::Call(call), _) if call.kind == CallKind::Invoke => return self.invoke(step, &operands, frame),
            (Op::Call(call), _) if call.kind != CallKind::CallBr => self.call(step, &operands)?,
            (Op::Alloca { allocated }, count) => {
                let is_dead = step.has_markers && frame.code.has_plain_lifetimes;
                self.alloca(instruction, allocated, count.first(), is_dead, frame.block == 0)?
            }
            (Op::Load { .. }, [address]) => {
                let attrs = step.attrs.as_deref();
                self.load(address.pointer()?, &instruction.ty, instruction.align, attrs)?
            }
            (Op::Store { .. }, [value, address]) => {
                self.store(address.pointer()?, value, &instruction.operands[0].ty, instruction.align)?;
                Val::Void
            }
            (Op::CmpXchg { .. } | Op::AtomicRmw { .. }, [address, values @ ..]) => {
                self.atomic_update(instruction, address.pointer()?, values)?
            }
            (Op::Fence { .. }, _) => {
                self.atomics.synchronize(&instruction.op);
                Val::Void
            }
            (Op::Opaque { .. }, _) if instruction.is_debug_record() => Val::Void,
            (Op::Opaque { .. }, _) if instruction.opcode() == "landingpad" => self.landingpad(step)?,
            _ => self.compute(instruction, &operands)?,
        };
        Ok(Flow::Value(match &step.attrs {
            Some(attrs) => self.apply_attributes(&value, attrs)?,
            None => value,
        }))
    }

    /// The environment throws only what no typed clause catches. A pad is entered all the same, as it may be once
    /// it has been merged with one that cleans up.
    fn landingpad(&mut self, step: &Step) -> Result<Val> {
        let clauses = step.instruction.to_string();
        let exception = self.external.exception.ok_or(UNSUPPORTED)?;
        // A filter that does not let it pass gives a negative selector, but which filter that is changes with inlining.
        let selector =
            |ty: &Type| if clauses.contains(" filter ") { Ok(Doubt::Unspecified.into()) } else { scalar(ty, 0) };
        self.layout().build(&step.instruction.ty, &mut |ty| {
            if *ty == Type::Ptr(0) { Ok(exception.into()) } else { selector(ty) }
        })
    }

    fn invoke(&mut self, step: &'p Step<'m>, operands: &[Val], frame: &mut Frame) -> Result<Flow> {
        match self.call(step, operands) {
            Err(Stop::Unwind) => Ok(Flow::Jump(operands.len() - 1)),
            result => {
                let attrs = step.attrs.as_deref().unwrap_or(AttributeSet::none());
                let value = self.apply_attributes(&result?, attrs)?;
                self.trace_value(&value);
                frame.registers[frame.params + frame.next] = value;
                Ok(Flow::Jump(operands.len() - 2))
            }
        }
    }
}
