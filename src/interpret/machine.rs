//! One run: its state, and the loop that takes a function from block to block.

use rustc_hash::{FxHashMap, FxHashSet};

use super::aliasing::Aliasing;
use super::at::{At, Atomicity, Flags};
use super::atomics::Atomics;
use super::code::{Code, Slot, Step};
use super::constants::scalar;
use super::endless::Watch;
use super::int::Int;
use super::layout::Layout;
use super::math;
use super::memory::{Memory, ObjectId};
use super::outside::Environment;
use super::program::Program;
use super::promises::Promises;
use super::stop::{Doubt, Result, Site, Stop, UNSUPPORTED, Ub, require};
use super::value::{Val, Vals};
use super::world::{Observation, World};
use crate::ir::{CallKind, Name, Op, Operand, Type};

/// How deeply calls and constant expressions nest before a run counts as out of fuel.
const MAX_DEPTH: usize = 48;

pub struct Machine<'p, 'm> {
    pub program: &'p Program<'m>,
    /// The source, whose attributes say which calls are observable.
    pub source: &'p Program<'m>,
    pub at: At,
    pub fuel: u64,
    pub memory: Memory,
    pub world: World,
    pub observations: Vec<Observation>,
    pub promises: Promises,
    pub aliasing: Aliasing<'p, 'm>,
    /// The functions that are running, outermost first.
    pub activations: Vec<Activation>,
    /// How many activations there have been.
    pub calls: u32,
    pub environment: Environment,
    pub atomics: Atomics,
    pub coverage: FxHashSet<Feature>,
    pub addresses: FxHashMap<Name, Val>,
    pub has_looped: bool,
    constants: FxHashMap<*const Operand, Val>,
    depth: usize,
}

/// Something that a run has done, by which a search for inputs can tell it from others.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Feature {
    /// It has entered the block that starts here.
    Block(Site),
    /// This instruction has yielded this truth value.
    Outcome(Site, bool),
}

pub struct Activation {
    pub function: usize,
    pub number: u32,
    /// Each with whether it is in the entry block, where LLVM takes it to outlive any `llvm.stackrestore`.
    pub allocas: Vec<(ObjectId, bool)>,
}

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
    pub fn new(program: &'p Program<'m>, source: &'p Program<'m>, memory: Memory, world: World, fuel: u64) -> Self {
        Machine {
            program,
            source,
            at: At {
                side: program.side,
                site: Site::default(),
                flags: Flags::default(),
                flips_zeros: world.trial % 2 == 1,
            },
            fuel,
            memory,
            world,
            observations: Vec::new(),
            promises: Promises::default(),
            aliasing: Aliasing::default(),
            activations: Vec::new(),
            calls: 0,
            environment: Environment::default(),
            atomics: Atomics::default(),
            coverage: FxHashSet::default(),
            addresses: FxHashMap::default(),
            has_looped: false,
            constants: FxHashMap::default(),
            depth: 0,
        }
    }

    pub fn layout(&self) -> &'p Layout<'m> {
        &self.program.layout
    }

    pub fn spend(&mut self, fuel: u64) -> Result<()> {
        self.fuel = self.fuel.checked_sub(fuel).ok_or(Doubt::Fuel)?;
        Ok(())
    }

    pub fn deeper(&mut self, act: impl FnOnce(&mut Self) -> Result<Val>) -> Result<Val> {
        require(self.depth < MAX_DEPTH, Doubt::Fuel)?;
        self.depth += 1;
        let result = act(self);
        self.depth -= 1;
        result
    }

    /// Runs the body of the function whose activation is the last.
    pub fn run_body(&mut self, function: usize, arguments: Vals) -> Result<Val> {
        let (code, params) = (self.program.code(function), self.program.module.functions[function].params.len());
        self.at.beware(code.has_plain_lifetimes, UNSUPPORTED)?;
        let mut registers = Vec::from_iter(arguments.into_iter().take(params));
        registers.resize(params + code.steps.len(), Doubt::Undef.into());
        let mut frame = Frame { code, registers, params, block: 0, next: 0 };
        let mut watch = Watch::default();
        self.cover_block(function, 0);
        loop {
            let step = self.begin(function, &frame)?;
            let register = params + frame.next;
            match self.step(step, &mut frame)? {
                Flow::Value(value) => {
                    if let Val::Int(truth @ Int { width: 1, .. }) = &value {
                        self.coverage.insert(Feature::Outcome(self.at.site, !truth.is_zero()));
                    }
                    frame.registers[register] = value;
                    frame.next += 1;
                }
                Flow::Return(value) => return Ok(value),
                Flow::Jump(position) => {
                    // A branch has no result, so its register can say that it has been taken before.
                    if step.contract.is_none() {
                        self.has_looped |= std::mem::replace(&mut frame.registers[register], Val::Void) == Val::Void;
                    }
                    let Some(&Slot::Block(block)) = step.operands.get(position) else { return Err(UNSUPPORTED) };
                    let is_back_edge = block <= frame.block;
                    self.enter_block(function, &mut frame, block)?;
                    if is_back_edge {
                        self.aliasing.note_back_edge();
                        self.check_progress(&mut watch, block, &frame.registers)?;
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
        self.at.site = Site { function: function as u32, instruction: Some(frame.next as u32) };
        self.at.flags = step.flags;
        self.aliasing.marks = step.marks.as_ref();
        self.at.beware(!step.flags.has_unknown, UNSUPPORTED)?;
        self.spend(step.cost?)?;
        Ok(step)
    }

    /// All phis read their operands before any is assigned.
    fn enter_block(&mut self, function: usize, frame: &mut Frame<'p, 'm>, block: usize) -> Result<()> {
        let (from, mut values) = (frame.block, Vals::new());
        (frame.block, frame.next) = (block, block);
        self.cover_block(function, block);
        while frame.code.steps.get(frame.next).is_some_and(|it| matches!(it.instruction.op, Op::Phi)) {
            let phi = self.begin(function, frame)?;
            let incoming = phi.operands.chunks(2).find(|it| matches!(it, [_, Slot::Block(block)] if *block == from));
            let value = self.operand(&incoming.ok_or(UNSUPPORTED)?[0], frame)?;
            values.push(match phi.instruction.flags.is_empty() {
                true => value,
                false => value.weakened().map_scalars(&mut |it| Ok(math::flagged(&self.at, it.clone())))?,
            });
            frame.next += 1;
        }
        frame.registers[frame.params + block..].iter_mut().zip(values).for_each(|(register, value)| *register = value);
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
        let (instruction, mut operands) = (step.instruction, Vals::new());
        for slot in &step.operands {
            operands.push(self.operand(slot, frame)?);
        }
        if step.flags.atomicity != Atomicity::Plain {
            let address = operands.get(usize::from(matches!(instruction.op, Op::Store { .. })));
            self.synchronize(&instruction.op, address.and_then(|address| address.pointer().ok()));
        }
        let value = match (&instruction.op, &operands[..]) {
            (Op::Ret, _) => return Ok(Flow::Return(operands.pop().unwrap_or(Val::Void))),
            (Op::Br, [_]) => return Ok(Flow::Jump(0)),
            (Op::Br, [condition, ..]) => {
                return Ok(Flow::Jump(2 - usize::from(condition.is_true(Ub::BranchOnPoison)?)));
            }
            (Op::Switch, [value, _, cases @ ..]) => {
                let value = value.defined(Ub::BranchOnPoison)?;
                return Ok(Flow::Jump(cases.iter().position(|it| it == value).map_or(1, |case| case + 3)));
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
                let facts = step.facts.as_deref();
                self.load(address.pointer()?, &instruction.ty, instruction.align, facts)?
            }
            (Op::Store { .. }, [value, address]) => {
                self.store(address.pointer()?, value, &instruction.operands[0].ty, instruction.align)?;
                Val::Void
            }
            (Op::CmpXchg { .. } | Op::AtomicRmw { .. }, [address, values @ ..]) => {
                self.update(instruction, address.pointer()?, values)?
            }
            (Op::Fence { .. }, _) => {
                self.synchronize(&instruction.op, None);
                Val::Void
            }
            (Op::Opaque { .. }, _) if instruction.is_debug_record() => Val::Void,
            (Op::Opaque { .. }, _) if instruction.opcode() == "landingpad" => self.land(step)?,
            _ => self.compute(instruction, &operands)?,
        };
        Ok(Flow::Value(match &step.facts {
            Some(facts) => self.constrain(&value, facts)?,
            None => value,
        }))
    }

    /// The environment throws only what no typed clause catches. A pad is entered all the same, as it may be once
    /// it has been merged with one that cleans up.
    fn land(&mut self, step: &Step) -> Result<Val> {
        let clauses = step.instruction.to_string();
        let exception = self.environment.exception.ok_or(UNSUPPORTED)?;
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
                let facts = step.facts.as_deref().cloned().unwrap_or_default();
                frame.registers[frame.params + frame.next] = self.constrain(&result?, &facts)?;
                Ok(Flow::Jump(operands.len() - 2))
            }
        }
    }
}
