//! Runs a function of the source in a world that is made up on the way, and the target's in that same world.

use std::rc::Rc;

use super::contract::Contract;
use super::machine::Machine;
use super::memory::{Byte, Memory, ObjectId};
use super::program::{Program, Symbol};
use super::samples::{Literals, Samples};
use super::stop::{Result, Site, Stop, UNSUPPORTED};
use super::value::Val;
use super::world::{Ending, Event, Observation, World};
use crate::ir::{Cfg, Module, Name};

/// The fuel of most trials.
pub const FUEL: u64 = 2_000;

/// Does the last visible function get to its end on one of the first two trials, round a loop if it has any?
pub fn runs_through(module: &Module) -> bool {
    let (program, _) = Program::pair(module, module);
    let Some((index, function)) = module.functions.iter().rev().find_map(|it| program.entry(&it.name)) else {
        return false;
    };
    let (cfg, literals) = (Cfg::new(function), Literals::of([]));
    let has_loop = cfg.order.iter().any(|&block| cfg.is_in_cycle(block));
    let is_unknown = |value: &Val| value.any_scalar(&|it| matches!(it, Val::Unknown(_)));
    let is_definite = |it: &Observation| {
        !it.values.iter().any(is_unknown) && !it.changes.iter().any(|it| matches!(it.new, Byte::Unknown(_)))
    };
    let mut runs = (0..2).map(|trial| program.explore(index, trial, &literals, FUEL));
    runs.any(|run| run.stop.is_none() && run.has_looped >= has_loop && run.observations.iter().all(is_definite))
}

pub struct Run {
    pub observations: Vec<Observation>,
    /// Why it ended other than by returning, unwinding or exiting, and where.
    pub stop: Option<(Stop, Site)>,
    pub world: World,
    pub memory: Memory,
    pub spent: u64,
    /// Whether it has come to some branch twice within one call.
    pub has_looped: bool,
}

impl<'m> Program<'m> {
    /// Runs the source's function with this index. The same trial gives the same run.
    pub fn explore(&self, function: usize, trial: usize, literals: &Rc<Literals>, fuel: u64) -> Run {
        let world = World::new(trial, Samples::new(trial, Rc::clone(literals)));
        Machine::new(self, self, Memory::default(), world, fuel).run(function, |machine| {
            // Constructors run before anything else, and a pass may run them itself.
            let constructors = self.symbols.get(&Name::new("llvm.global_ctors"));
            machine.at.beware(!matches!(constructors, Some(Symbol::Global(_))), UNSUPPORTED)?;
            for (param, facts) in self.module.functions[function].params.iter().zip(&self.contract(function).params) {
                let argument = machine.invent(&param.ty, facts)?;
                machine.world.arguments.push(argument);
            }
            Ok(())
        })
    }

    /// Runs the target's function with this index in the world of the source's `run`.
    pub fn replay(&self, function: usize, source: &Program<'m>, run: &Run, fuel: u64) -> Run {
        Machine::new(self, source, run.memory.tightened(), run.world.clone(), fuel).run(function, |_| Ok(()))
    }
}

impl Machine<'_, '_> {
    fn run(mut self, function: usize, prepare: impl FnOnce(&mut Self) -> Result<()>) -> Run {
        let fuel = self.fuel;
        self.at.site = Site { function: function as u32, instruction: None };
        let result = prepare(&mut self).and_then(|()| {
            let arguments = self.world.arguments.iter().cloned().collect();
            self.call_function(function, &Contract::default(), arguments)
        });
        let stop = match result {
            Ok(Val::Void) => self.end(Event::Return, Vec::new()),
            Ok(value) => self.end(Event::Return, vec![value]),
            Err(Stop::Unwind) => self.end(Event::Unwind, Vec::new()),
            Err(Stop::Exit) => None,
            Err(stop) => Some((stop, self.at.site)),
        };
        let Machine { observations, world, memory, has_looped, .. } = self;
        Run { observations, stop, world, memory, spent: fuel - self.fuel, has_looped }
    }

    fn end(&mut self, event: Event, values: Vec<Val>) -> Option<(Stop, Site)> {
        self.observe(event, values, Vec::new());
        None
    }
}

impl Run {
    /// Would another trial go the same way?
    pub fn had_no_inputs(&self) -> bool {
        let World { arguments, contents, globals, answers, results, .. } = &self.world;
        let is_constant = |(object, _): &(ObjectId, bool)| !self.memory[*object].is_shared();
        arguments.len() + contents.len() + answers.len() + results.len() == 0 && globals.values().all(is_constant)
    }

    /// Has the last external function that could do so never return, so that what came after it no longer counts.
    /// Tells whether there is one.
    pub fn cut_short(&mut self) -> bool {
        let Some(last) = self.observations.iter().rposition(|it| it.may_exit) else { return false };
        self.observations.truncate(last + 1);
        let calls = self.observations.iter().filter(|it| matches!(it.event, Event::Call(_))).count();
        self.world.answers.truncate(calls);
        self.world.answers[calls - 1].ending = Ending::Exit;
        true
    }
}
