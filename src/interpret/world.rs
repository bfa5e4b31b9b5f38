//! What a run gets from outside and what it shows to the outside. The source's run decides the former as it goes,
//! and the target's gets the same.

use rustc_hash::FxHashMap;

use super::memory::{Byte, Change, ObjectId, Pointer};
use super::outside::Callee;
use super::samples::Samples;
use super::value::Val;
use crate::ir::Name;

#[derive(Clone)]
pub struct World {
    /// Stands for all choices.
    pub trial: usize,
    pub samples: Samples,
    pub arguments: Vec<Val>,
    /// The values that memory turned out to hold.
    pub contents: Vec<(Pointer, Val)>,
    /// The object of each global, and whether its content is an input.
    pub globals: FxHashMap<Name, (ObjectId, bool)>,
    /// One for each observable call.
    pub answers: Vec<Answer>,
    /// The callee, the arguments and the result of each other call.
    pub results: Vec<(Name, Vec<Val>, Val)>,
}

impl World {
    pub fn new(trial: usize, samples: Samples) -> World {
        let (arguments, contents, globals, answers, results) = Default::default();
        World { trial, samples, arguments, contents, globals, answers, results }
    }

    /// Has other code written to the visible globals since they were initialized?
    pub fn has_changed_globals(&self) -> bool {
        !self.trial.is_multiple_of(4)
    }
}

/// What an external function does.
#[derive(Clone)]
pub struct Answer {
    pub callee: Callee,
    /// Each is an argument of this call or an earlier one, by its position among all of them, and a size.
    pub reads: Vec<(usize, u64)>,
    pub writes: Vec<(usize, u64)>,
    pub ending: Ending,
}

#[derive(Clone)]
pub enum Ending {
    Return(Val),
    /// It returns the argument at this position.
    Echo(usize),
    Unwind,
    Exit,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Event {
    Call(Callee),
    /// With the size.
    VolatileLoad(u64),
    VolatileStore(u64),
    Return,
    Unwind,
}

pub struct Observation {
    pub event: Event,
    /// The arguments, the address or the result.
    pub values: Vec<Val>,
    /// What the outside world reads of the program's own objects, or what is stored.
    pub bytes: Vec<Byte>,
    /// The writes to shared memory since the last observation.
    pub changes: Vec<Change>,
    /// Whether the outside world can look at shared memory now.
    pub shows_memory: bool,
    /// Whether the run could end here.
    pub may_exit: bool,
}
