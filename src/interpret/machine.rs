//! The state of one run. The files that give instructions their meaning each add methods to [`Machine`].

use rustc_hash::{FxHashMap, FxHashSet};

use super::active_attributes::ActiveAttributes;
use super::aliasing::Aliasing;
use super::atomics::Atomics;
use super::context::{Context, Flags};
use super::environment::{Environment, ExternalState, Observation};
use super::layout::Layout;
use super::memory::{Memory, ObjectId};
use super::program::Program;
use super::stop::{Doubt, Result, Site, require};
use super::trace::Trace;
use super::value::Val;
use crate::ir::{Name, Operand};

/// How deeply calls and constant expressions nest before a run counts as out of fuel.
const MAX_DEPTH: usize = 48;
/// How many bytes one unit of fuel reads or writes, so that fuel stays a measure of time.
pub const BYTES_PER_FUEL: u64 = 8;

pub struct Machine<'p, 'm> {
    pub program: &'p Program<'m>,
    /// The source, whose attributes say which calls are observable.
    pub source: &'p Program<'m>,
    pub context: Context,
    pub fuel: u64,
    pub memory: Memory,
    pub environment: Environment,
    pub observations: Vec<Observation>,
    pub active_attrs: ActiveAttributes,
    pub aliasing: Aliasing<'p, 'm>,
    /// The functions that are running, outermost first.
    pub activations: Vec<Activation>,
    /// How many activations there have been.
    pub calls: u32,
    pub external: ExternalState,
    pub atomics: Atomics,
    pub coverage: FxHashSet<Feature>,
    pub addresses: FxHashMap<Name, Val>,
    pub has_looped: bool,
    /// The value of each constant operand that has been evaluated, by the operand's address.
    pub constants: FxHashMap<*const Operand, Val>,
    pub trace: Option<Trace>,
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
    /// What its calls of `llvm.stacksave` have returned.
    pub stack_marks: Vec<ObjectId>,
}

impl<'p, 'm> Machine<'p, 'm> {
    pub fn new(
        program: &'p Program<'m>,
        source: &'p Program<'m>,
        memory: Memory,
        environment: Environment,
        fuel: u64,
    ) -> Self {
        Machine {
            program,
            source,
            context: Context {
                side: program.side,
                site: Site::default(),
                flags: Flags::default(),
                // Every other trial, so that both zeros are tried.
                flips_zeros: environment.trial % 2 == 1,
            },
            fuel,
            memory,
            environment,
            observations: Vec::new(),
            active_attrs: ActiveAttributes::default(),
            aliasing: Aliasing::default(),
            activations: Vec::new(),
            calls: 0,
            external: ExternalState::default(),
            atomics: Atomics::default(),
            coverage: FxHashSet::default(),
            addresses: FxHashMap::default(),
            has_looped: false,
            constants: FxHashMap::default(),
            trace: None,
            depth: 0,
        }
    }

    pub fn layout(&self) -> &'p Layout<'m> {
        &self.program.layout
    }

    /// The number of the innermost activation, or zero outside any.
    pub fn activation_number(&self) -> u32 {
        self.activations.last().map_or(0, |current| current.number)
    }

    pub fn spend(&mut self, fuel: u64) -> Result<()> {
        self.fuel = self.fuel.checked_sub(fuel).ok_or(Doubt::Fuel)?;
        Ok(())
    }

    pub fn nested(&mut self, act: impl FnOnce(&mut Self) -> Result<Val>) -> Result<Val> {
        require(self.depth < MAX_DEPTH, Doubt::Fuel)?;
        self.depth += 1;
        let result = act(self);
        self.depth -= 1;
        result
    }
}
