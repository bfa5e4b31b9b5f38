//! Searches for inputs on which one function differs. Inputs that take either side somewhere new are mutated further.

use std::collections::BTreeMap;
use std::rc::Rc;

use dashu_int::IBig;
use itertools::Itertools;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rustc_hash::FxHashSet;

use super::interpret::{BlockId, Draw, Ending, Function, NO_FUEL, Program, Run, Stop, Trial};
use super::{describe, difference};
use crate::check::witness::Witness;

/// The source's fuel in one trial, and how much more for each of its operations.
const FUEL: u64 = 3_000;
const FUEL_PER_OPERATION: u64 = 8;
/// Every so often a trial may go on this many times as long.
const LONG_TRIAL_FACTOR: u64 = 20;
const LONG_TRIAL_EVERY: usize = 13;
/// A lowering makes many operations of one.
const TARGET_FUEL_FACTOR: u64 = 30;
/// What it takes to set a trial up.
const SETUP: u64 = 150;
/// This many trials come before the first mutation. From then on, every second one is a mutant.
const FRESH_TRIALS: usize = 6;

/// Why a trial proves nothing.
#[derive(Clone, Copy)]
pub struct Obstacle<'p> {
    stop: Stop,
    is_in_target: bool,
    operation: Option<&'p str>,
}

impl Obstacle<'_> {
    fn is_doubt(self) -> bool {
        self.is_in_target || matches!(self.stop, Stop::Doubt(_))
    }

    pub fn is_lack_of_fuel(self) -> bool {
        self.stop == NO_FUEL
    }

    pub fn reason(self) -> String {
        match self.stop {
            Stop::Undefined(what) | Stop::Questionable(what) if !self.is_in_target => {
                format!("undefined behaviour before: {what}")
            }
            Stop::Undefined(what) | Stop::Questionable(what) | Stop::Doubt(what) => what.into(),
            Stop::Abort => "a failed assertion".into(),
        }
    }

    pub fn place(self) -> Option<String> {
        Some(format!("{}at `{}`", if self.is_in_target { "afterwards " } else { "" }, self.operation?))
    }
}

pub struct Trials<'p> {
    programs: [&'p Program<'p>; 2],
    functions: [&'p Function<'p>; 2],
    literals: Rc<[IBig]>,
    fuel: u64,
    random: Xoshiro256PlusPlus,
    count: usize,
    corpus: Vec<Trial>,
    /// The blocks that each side has entered, and whether in a conclusive trial.
    seen: [FxHashSet<(BlockId, bool)>; 2],
    /// The source's blocks that a conclusive trial has run, and what stood in the way at those that others have.
    pub compared: FxHashSet<BlockId>,
    obstacles: BTreeMap<BlockId, Obstacle<'p>>,
    first_obstacle: Option<Obstacle<'p>>,
    pub has_looped: bool,
    pub spent: u64,
}

impl<'p> Trials<'p> {
    /// `reached` has the functions that either side may run, and `size` is the number of operations on one side.
    pub fn new(
        programs: [&'p Program<'p>; 2],
        functions: [&'p Function<'p>; 2],
        reached: &[&Function],
        size: u64,
    ) -> Self {
        Trials {
            programs,
            functions,
            literals: reached.iter().flat_map(|function| &function.literals).unique().cloned().collect(),
            fuel: FUEL + FUEL_PER_OPERATION * size,
            random: Xoshiro256PlusPlus::seed_from_u64(0),
            count: 0,
            corpus: Vec::new(),
            seen: Default::default(),
            compared: FxHashSet::default(),
            obstacles: BTreeMap::new(),
            first_obstacle: None,
            has_looped: false,
            spent: 0,
        }
    }

    /// Makes trials until `budget` is spent, or another would go the same way.
    pub fn sample(&mut self, budget: u64) -> Result<(), Box<Witness>> {
        while self.spent < budget {
            let trial = self.next_trial();
            let factor = if self.count.is_multiple_of(LONG_TRIAL_EVERY) { LONG_TRIAL_FACTOR } else { 1 };
            if !self.run(trial, factor * self.fuel)? {
                break;
            }
        }
        Ok(())
    }

    /// What keeps the function from counting as compared: no trial was conclusive, or some got to a block that no
    /// conclusive one did.
    pub fn obstacle(&self) -> Option<Obstacle<'p>> {
        let open = self.obstacles.iter().filter(|(block, _)| !self.compared.contains(block));
        let worst = open.map(|(_, obstacle)| *obstacle).min_by_key(|obstacle| !obstacle.is_doubt());
        if self.compared.is_empty() { worst.or(self.first_obstacle) } else { worst }
    }

    fn next_trial(&mut self) -> Trial {
        let number = self.count;
        self.count += 1;
        let inputs = self.functions[0].arguments().len();
        let draw = |input| Draw::new(number, input, &self.literals);
        if number >= FRESH_TRIALS
            && number % 2 == 1
            && inputs > 0
            && let Some(parent) = self.corpus.choose(&mut self.random)
        {
            let mut mutant = parent.clone();
            for _ in 0..self.random.random_range(1..=2) {
                let input = self.random.random_range(0..inputs);
                mutant.arguments[input] = draw(input).wilder();
            }
            return mutant;
        }
        Trial { arguments: (0..inputs).map(draw).collect(), environment: draw(inputs) }
    }

    /// Tells whether another trial could go otherwise.
    fn run(&mut self, trial: Trial, fuel: u64) -> Result<bool, Box<Witness>> {
        let expected = Run::new(self.programs[0], self.functions[0], &trial, fuel);
        let mut entered_in_target = FxHashSet::default();
        let mut spent = SETUP + expected.spent;
        let obstacle = match expected.ending {
            Ending::Stopped(stop, operation) if stop != Stop::Abort => {
                Some(Obstacle { stop, is_in_target: false, operation })
            }
            _ => {
                let seen =
                    Run::new(self.programs[1], self.functions[1], &trial, fuel + TARGET_FUEL_FACTOR * expected.spent);
                let doubt = difference::find([&expected, &seen])
                    .map_err(|difference| describe::witness(self.functions[0], [&expected, &seen], difference))?;
                spent += seen.spent;
                entered_in_target = seen.entered;
                match (seen.ending, doubt) {
                    (Ending::Stopped(stop, operation), Some(_)) => {
                        Some(Obstacle { stop, is_in_target: true, operation })
                    }
                    (_, doubt) => {
                        doubt.map(|reason| Obstacle { stop: Stop::Doubt(reason), is_in_target: false, operation: None })
                    }
                }
            }
        };
        self.spent += spent;
        let has_inputs =
            !trial.arguments.is_empty() || !expected.events.is_empty() || !expected.memory.read_inputs.is_empty();
        self.keep_if_new(trial, [&expected.entered, &entered_in_target], obstacle.is_none());
        self.record_blocks(&expected, obstacle);
        Ok(has_inputs || obstacle.is_some())
    }

    fn keep_if_new(&mut self, trial: Trial, entered: [&FxHashSet<BlockId>; 2], is_conclusive: bool) {
        let known = self.seen[0].len() + self.seen[1].len();
        for (seen, blocks) in self.seen.iter_mut().zip(entered) {
            seen.extend(blocks.iter().map(|&block| (block, is_conclusive)));
        }
        if self.seen[0].len() + self.seen[1].len() > known {
            self.corpus.push(trial);
        }
    }

    fn record_blocks(&mut self, run: &Run, obstacle: Option<Obstacle<'p>>) {
        let Some(obstacle) = obstacle else {
            self.compared.extend(&run.entered);
            self.has_looped |= run.has_looped;
            return;
        };
        self.first_obstacle.get_or_insert(obstacle);
        for &block in &run.entered {
            self.obstacles.entry(block).or_insert(obstacle);
        }
    }
}
