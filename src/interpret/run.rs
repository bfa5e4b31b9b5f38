//! Runs a function of the source in a world that is made up on the way, and the target's in that same world.

use std::rc::Rc;

use super::contract::Contract;
use super::machine::Machine;
use super::memory::Memory;
use super::program::{Program, Symbol};
use super::samples::{Literals, Samples};
use super::stop::{Result, Site, Stop, UNSUPPORTED};
use super::value::Val;
use super::world::{Ending, Event, Observation, World};
use crate::ir::Name;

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
