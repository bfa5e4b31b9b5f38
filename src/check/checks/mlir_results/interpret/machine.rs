//! The main loop, and the state of a run.

use std::rc::Rc;

use rustc_hash::{FxHashMap, FxHashSet};

use super::dialects::Semantics;
use super::inputs::Draw;
use super::memory::Memory;
use super::program::{Block, BlockId, Function, Program};
use super::step::Step;
use super::stop::{NO_FUEL, Result, Stop, UNSUPPORTED, require};
use super::value::{Scalar, Value, Values};
use crate::mlir::Text;

/// How deeply regions and calls may nest in a run, which keeps it within the stack.
const MAX_DEPTH: usize = 64;
/// So many lanes of a result take as much fuel as an operation.
const LANES_PER_FUEL: usize = 4;

/// A call of an external function, or a `vector.print`.
pub struct Event {
    pub name: Text,
    pub arguments: Vec<Value>,
    pub results: Vec<Value>,
}

pub struct Machine<'p> {
    pub program: &'p Program<'p>,
    pub memory: Memory,
    pub fuel: u64,
    /// It stands for globals, and for what external functions return.
    pub environment: Draw,
    pub events: Vec<Event>,
    pub globals: FxHashMap<Text, Value>,
    /// The mask that a `vector.mask` has for the operation in it.
    pub mask: Option<Rc<[Scalar]>>,
    pub entered: FxHashSet<BlockId>,
    pub has_looped: bool,
    /// The operation that has stopped the run.
    pub stopped_at: Option<&'p str>,
    frame: Vec<Option<Value>>,
    depth: usize,
}

impl<'p> Machine<'p> {
    pub fn new(program: &'p Program<'p>, environment: Draw, fuel: u64) -> Machine<'p> {
        Machine {
            program,
            memory: Memory::default(),
            fuel,
            environment,
            events: Vec::new(),
            globals: FxHashMap::default(),
            mask: None,
            entered: FxHashSet::default(),
            has_looped: false,
            stopped_at: None,
            frame: Vec::new(),
            depth: 0,
        }
    }

    pub fn spend(&mut self, fuel: u64) -> Result<()> {
        let left = self.fuel.checked_sub(fuel);
        self.fuel = left.unwrap_or(0);
        require(left.is_some(), NO_FUEL)
    }

    pub fn call(&mut self, function: &'p Function<'p>, arguments: Values) -> Result<Values> {
        let callers_frame = std::mem::replace(&mut self.frame, vec![None; function.frame_size]);
        let results = self.run_scope(&function.body, arguments);
        self.frame = callers_frame;
        results
    }

    /// Runs a region whose stack buffers end with it.
    pub fn run_scope(&mut self, region: &'p [Block<'p>], arguments: Values) -> Result<Values> {
        let first_buffer = self.memory.buffers.len();
        let results = self.run_region(region, arguments)?;
        self.memory.pop_stack(first_buffer);
        Ok(results)
    }

    /// Returns the operands of the terminator that leaves the region.
    pub fn run_region(&mut self, region: &'p [Block<'p>], arguments: Values) -> Result<Values> {
        require(self.depth < MAX_DEPTH, Stop::Doubt("calls and regions that nest too deeply"))?;
        let Some(mut block) = region.first() else { return Ok(Values::new()) };
        self.depth += 1;
        let mut values = arguments;
        loop {
            let successor;
            (successor, values) = self.run_block(block, values)?;
            let Some(successor) = successor else { break };
            self.has_looped |= region[successor].id <= block.id;
            block = &region[successor];
        }
        self.depth -= 1;
        Ok(values)
    }

    /// Returns the next block, if there is one in the region, and the values that are passed on.
    fn run_block(&mut self, block: &'p Block<'p>, arguments: Values) -> Result<(Option<usize>, Values)> {
        self.spend(1)?;
        self.entered.insert(block.id);
        self.define(&block.arguments, arguments)?;
        for operation in &block.operations {
            let operands = operation.operands.iter().map(|&slot| self.frame[slot].clone());
            let operands: Values = operands.collect::<Option<_>>().ok_or(UNSUPPORTED)?;
            let step = &mut Step { machine: self, operation, operands: &operands };
            let outcome = match operation.semantics {
                Semantics::Yield => return Ok((None, operands)),
                Semantics::Branch(branch) => match branch(step) {
                    Ok((choice, passed)) => {
                        return Ok((Some(*operation.successors.get(choice).ok_or(UNSUPPORTED)?), passed.into()));
                    }
                    Err(stop) => Err(stop),
                },
                Semantics::Pure(run) => run(step).map_err(Stop::speculated),
                Semantics::Effectful(run) => run(step),
                Semantics::Unknown => Err(UNSUPPORTED),
            };
            if let Err(stop) = outcome.and_then(|results| self.define(&operation.results, results)) {
                self.stopped_at.get_or_insert(operation.name);
                return Err(stop);
            }
        }
        Ok((None, Values::new()))
    }

    fn define(&mut self, slots: &[usize], values: Values) -> Result<()> {
        require(slots.len() == values.len(), UNSUPPORTED)?;
        let lanes: usize = values.iter().map(|value| value.lanes().map_or(0, <[Scalar]>::len)).sum();
        for (&slot, value) in slots.iter().zip(values) {
            self.frame[slot] = Some(value);
        }
        self.spend(1 + (lanes / LANES_PER_FUEL) as u64)
    }
}
