//! What a run gets from its environment and what it shows to it. The source's run decides the former as it goes,
//! and the target's gets the same.

use std::collections::BTreeMap;

use rustc_hash::{FxHashMap, FxHashSet};

use super::atomics::Atomics;
use super::memory::{Byte, Change, Input, ObjectId, Place, Pointer};
use super::sampler::Sampler;
use super::stop::{Site, Stop};
use super::value::Val;
use crate::ir::Name;

#[derive(Clone)]
pub struct Environment {
    /// The trial's number, from which all choices follow.
    pub trial: usize,
    pub sampler: Sampler,
    /// The functions that the environment calls, one after the other, and their arguments.
    pub calls: Vec<(Name, Vec<Val>)>,
    /// The values that memory turned out to hold.
    pub contents: Vec<(Pointer, Val)>,
    /// The object of each global, and whether its content is an input.
    pub globals: FxHashMap<Name, (ObjectId, bool)>,
    /// What the environment does after an observation, by the index of that.
    pub answers: BTreeMap<usize, Answer>,
    pub uninterpreted: BTreeMap<Name, UninterpretedFunction>,
    /// Those of the source's whole run.
    pub atomics: Atomics,
}

impl Environment {
    pub fn new(trial: usize, sampler: Sampler) -> Environment {
        Environment {
            trial,
            sampler,
            calls: Vec::new(),
            contents: Vec::new(),
            globals: FxHashMap::default(),
            answers: BTreeMap::new(),
            uninterpreted: BTreeMap::new(),
            atomics: Atomics::default(),
        }
    }

    /// Has other code written to the visible globals since they were initialized?
    pub fn has_changed_globals(&self) -> bool {
        /// One trial in this many sees the initializers, as the first call in a program does.
        const INITIAL_STATE_EVERY: usize = 4;
        !self.trial.is_multiple_of(INITIAL_STATE_EVERY)
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum Callee {
    Named(Name),
    /// A pointer that was an input.
    Input(ObjectId, i64),
}

/// What the environment does while it has control.
#[derive(Clone)]
pub struct Answer {
    pub event: Event,
    /// What it does before the observation is made, and what after.
    pub reads: Vec<Action>,
    pub effects: Vec<Action>,
    /// The shared memory that it writes through pointers of its own: where, how many bytes, and which.
    pub clobbers: Vec<(Pointer, u64, Input)>,
    pub ending: Ending,
}

/// The program's own objects are not the same ones on both sides, so the environment knows a pointer by its position
/// among all that it has been handed or has found.
#[derive(Clone, Copy)]
pub enum Action {
    Read {
        position: usize,
        size: u64,
    },
    Write {
        position: usize,
        size: u64,
        input: Input,
    },
    /// It takes the pointer that is stored this far behind another.
    Follow {
        position: usize,
        offset: u64,
    },
    /// It takes the pointer that is stored in shared memory.
    Fetch(Pointer),
    /// It holds on to a pointer to shared memory.
    Capture {
        position: usize,
    },
}

#[derive(Clone)]
pub enum Ending {
    Return(Val),
    /// It returns the argument at this position.
    Echo(usize),
    /// It returns a new object of this size and content.
    Allocate(u64, Input),
    /// With the exception.
    Unwind(Pointer),
    Exit,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Event {
    Call(Callee),
    /// Output through `printf` and its kin. A conversion stays in the text if its value is among the observation's.
    Print(Vec<u8>),
    /// With the size.
    VolatileLoad(u64),
    VolatileStore(u64),
    Return,
    Unwind,
    /// The run has come back to a state that it was in before.
    EndlessLoop,
}

pub struct Observation {
    pub event: Event,
    /// The arguments, the address or the result.
    pub values: Vec<Val>,
    /// The positions of the values whose address the environment has promised not to look at.
    pub uncaptured: Vec<usize>,
    /// What the environment reads through the pointers that it has, or what is stored.
    pub bytes: Vec<Byte>,
    /// What has kept it from reading what it reads in the source.
    pub failure: Option<(Stop, Site)>,
    /// The writes to shared memory since the last observation, and the buffers that have been freed.
    pub changes: Vec<Change>,
    pub freed: Vec<ObjectId>,
    /// Whether the environment can look at shared memory now.
    pub shows_memory: bool,
    /// Whether the run could end here.
    pub may_exit: bool,
}

/// What external code holds on to during one run.
#[derive(Default)]
pub struct ExternalState {
    /// The pointers that it has made up.
    pub buffers: Vec<Pointer>,
    /// All the values that it has been handed or has found, and the positions of those that it has kept.
    pub known: Vec<Val>,
    pub kept: Vec<usize>,
    /// The places in shared memory where the address of an object of the program's own has been stored.
    pub escapes: Vec<Pointer>,
    /// The last call that could write to any shared memory, and the bytes that have been accessed since.
    pub clobberer: Option<usize>,
    pub accessed: FxHashSet<Place>,
    /// The buffers that have been freed since the last observation.
    pub freed: Vec<ObjectId>,
    /// How many calls it has answered.
    pub calls: usize,
    /// What is being thrown.
    pub exception: Option<Pointer>,
}

/// Memory that an uninterpreted function can find in any call.
#[derive(Clone)]
pub enum Location {
    Argument(usize),
    Global(Name),
    /// What an argument of the trial's own call points to.
    Shared(Pointer),
}

#[derive(Clone, Default)]
pub struct UninterpretedFunction {
    /// The positions of the pointers whose address makes no difference.
    pub ignored: Vec<usize>,
    pub reads: Vec<(Location, u64)>,
    pub writes: Vec<(Location, u64)>,
    /// Whether it reads what other external functions write.
    pub reads_hidden_state: bool,
    pub calls: Vec<UninterpretedCall>,
}

#[derive(Clone)]
pub struct UninterpretedCall {
    pub arguments: Vec<Val>,
    pub state: MemoryKey,
    pub result: Val,
    pub written: Input,
}

/// The bytes that a call can read, and how many calls before it may have changed hidden state.
pub type MemoryKey = (Vec<Byte>, usize);
