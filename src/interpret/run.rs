//! Runs a function of the source in an environment that is made up on the way, and the target's in the same one.

use std::rc::Rc;

use rustc_hash::FxHashSet;

use super::atomics::Synchronization;
use super::attributes::{AttributeList, is_local};
use super::environment::{Ending, Environment, Event, Observation};
use super::machine::{Feature, Machine};
use super::memory::{Byte, Memory, ObjectId};
use super::program::Program;
use super::sampler::{Literals, Mutation, Sampler};
use super::stop::{Result, Site, Stop, UNSUPPORTED};
use super::trace::Trace;
use super::value::Val;
use crate::ir::{Cfg, Module, Name};

/// The fuel of most trials of a small function.
pub const FUEL: u64 = 2_000;

/// All that a run of the source depends on.
#[derive(Clone)]
pub struct Trial {
    pub number: usize,
    pub mutations: Vec<Mutation>,
    /// The functions to call, one after the other.
    pub calls: Vec<Name>,
    /// Those of the last call, unless they are to be made up.
    pub arguments: Option<Vec<Val>>,
    pub fuel: u64,
}

impl Trial {
    pub fn new(number: usize, function: &Name, fuel: u64) -> Trial {
        Trial { number, mutations: Vec::new(), calls: vec![function.clone()], arguments: None, fuel }
    }
}

/// Does the last visible function get to its end on one of the first two trials, round a loop if it has any?
pub fn runs_through(module: &Module) -> bool {
    let (program, _) = Program::pair(module, module);
    let mut visible =
        module.functions.iter().filter(|function| !function.is_declaration() && !is_local(&function.prefix));
    let Some(function) = visible.next_back() else { return false };
    let cfg = Cfg::new(function);
    let literals = Literals::of([]);
    let has_loop = cfg.order.iter().any(|&block| cfg.is_in_cycle(block));
    let is_unknown =
        |value: &Val| value.any_scalar(&|scalar| matches!(scalar, Val::Unknown(_) | Val::Undef | Val::Bytes(_)));
    let is_definite = |observation: &Observation| {
        observation.event != Event::EndlessLoop
            && !observation.values.iter().any(is_unknown)
            && !observation.changes.iter().any(|change| matches!(change.new, Byte::Unknown(_) | Byte::Uninit))
    };
    let mut runs = (0..2).map(|number| program.explore(&Trial::new(number, &function.name, FUEL), &literals));
    runs.any(|run| run.stop.is_none() && (run.has_looped || !has_loop) && run.observations.iter().all(is_definite))
}

pub struct Run {
    pub observations: Vec<Observation>,
    /// Why it ended other than by returning, unwinding or exiting, and where.
    pub stop: Option<(Stop, Site)>,
    pub environment: Environment,
    pub memory: Memory,
    pub spent: u64,
    /// Whether it has come to some branch twice within one call.
    pub has_looped: bool,
    pub coverage: FxHashSet<Feature>,
    pub synchronization: Synchronization,
    /// Empty unless it was asked for.
    pub trace: Trace,
}

impl<'m> Program<'m> {
    /// Runs the source. The same trial gives the same run.
    pub fn explore(&self, trial: &Trial, literals: &Rc<Literals>) -> Run {
        self.run_source(trial, literals, None)
    }

    /// The same with a [`Trace`], for a trial that makes one call.
    pub fn trace(&self, trial: &Trial, literals: &Rc<Literals>) -> Run {
        self.run_source(trial, literals, Some(Trace::default()))
    }

    fn run_source(&self, trial: &Trial, literals: &Rc<Literals>, trace: Option<Trace>) -> Run {
        let sampler = Sampler::new(trial.number, trial.mutations.clone(), Rc::clone(literals));
        let mut machine =
            Machine::new(self, self, Memory::default(), Environment::new(trial.number, sampler), trial.fuel);
        machine.trace = trace;
        let outcome = trial.calls.iter().try_for_each(|name| {
            let function = machine.enter(name)?;
            let arguments = match &trial.arguments {
                Some(arguments) => arguments.clone(),
                None => machine.invent_arguments(function)?,
            };
            machine.environment.calls.push((name.clone(), arguments.clone()));
            machine.call_from_environment(function, arguments)
        });
        machine.finish(outcome, trial.fuel)
    }

    /// Runs the target in the environment of the source's `run`.
    pub fn replay(&self, source: &Program<'m>, run: &Run, fuel: u64) -> Run {
        let mut machine = Machine::new(self, source, run.memory.tightened(), run.environment.clone(), fuel);
        let outcome = run.environment.calls.iter().try_for_each(|(name, arguments)| {
            let function = machine.enter(name)?;
            machine.call_from_environment(function, arguments.clone())
        });
        machine.finish(outcome, fuel)
    }
}

impl Machine<'_, '_> {
    fn enter(&mut self, name: &Name) -> Result<usize> {
        let (function, _) = self.program.definition(name).ok_or(UNSUPPORTED)?;
        self.context.site = Site { function: function as u32, instruction: None };
        self.context = self.context.without_flags();
        Ok(function)
    }

    fn invent_arguments(&mut self, function: usize) -> Result<Vec<Val>> {
        let params =
            self.program.module.functions[function].params.iter().zip(&self.program.attr_list(function).params);
        params.map(|(param, attrs)| self.invent(&param.ty, attrs)).collect()
    }

    fn call_from_environment(&mut self, function: usize, arguments: Vec<Val>) -> Result<()> {
        let result = self.call_function(function, &AttributeList::default(), arguments.into())?;
        self.context = self.context.without_flags();
        self.observe_return(result)
    }

    fn finish(mut self, outcome: Result<()>, fuel: u64) -> Run {
        if outcome == Err(Stop::Unwind) {
            self.observe(Event::Unwind, Vec::new(), Vec::new());
        }
        let stop = outcome.err().filter(|stop| !matches!(stop, Stop::Unwind | Stop::Exit));
        let Machine { observations, mut environment, memory, has_looped, coverage, atomics, trace, addresses, .. } =
            self;
        let trace = trace.map(|trace| Trace { globals: addresses, ..trace }).unwrap_or_default();
        let synchronization = atomics.synchronization;
        environment.atomics = atomics;
        let stop = stop.map(|stop| (stop, self.context.site));
        Run {
            observations,
            stop,
            environment,
            memory,
            spent: fuel - self.fuel,
            has_looped,
            coverage,
            synchronization,
            trace,
        }
    }
}

impl Run {
    /// Does it return poison, pass it on, or leave it in shared memory?
    pub fn shows_poison(&self) -> bool {
        self.observations.iter().any(|observation| {
            let is_poison = |value: &Val| matches!(value, Val::Poison(_));
            observation.values.iter().any(|value| value.any_scalar(&is_poison))
                || observation.changes.iter().any(|change| matches!(change.new, Byte::Poison(_)))
        })
    }

    /// Has it got nothing from its environment but its arguments?
    pub fn had_only_arguments(&self) -> bool {
        let Environment { contents, globals, uninterpreted, .. } = &self.environment;
        let is_own = |(object, _): &(ObjectId, bool)| !self.memory[*object].is_shared();
        let has_called = self.observations.iter().any(|observation| matches!(observation.event, Event::Call(_)));
        contents.is_empty() && uninterpreted.is_empty() && !has_called && globals.values().all(is_own)
    }

    /// How many values have been made up for it.
    pub fn inputs_drawn(&self) -> usize {
        self.environment.sampler.drawn
    }

    /// Rewrites the run so that the last external call that may exit does so. What stopped the source after that call
    /// then no longer counts. Tells whether there is such a call.
    pub fn cut_short(&mut self) -> bool {
        let Some(last) = self.observations.iter().rposition(|observation| observation.may_exit) else { return false };
        self.observations.truncate(last + 1);
        self.environment.answers.split_off(&(last + 1));
        self.environment.answers.entry(last).and_modify(|answer| answer.ending = Ending::Exit);
        true
    }
}
