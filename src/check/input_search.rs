//! Chooses the trials of one function. Those that have got somewhere new are mutated further.

use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use crate::interpret::{FUEL, Mutation, Trial};
use crate::ir::Name;

/// A trial has enough fuel to run each instruction this often, besides the usual amount.
const FUEL_PER_INSTRUCTION: u64 = 4;
/// Every so often a trial may go on this many times as long. So may one that got somewhere new and ran dry.
const LONG_TRIAL_FACTOR: u64 = 10;
const LONG_TRIAL_EVERY: usize = 29;
/// This many trials come before the first mutation. From then on, one in `FRESH_EVERY` is a fresh one.
const FRESH_TRIALS: usize = 8;
const FRESH_EVERY: usize = 3;
/// How many calls may come before the one that is compared, to leave state behind.
const MAX_EARLIER_CALLS: i32 = 2;

/// The fuel that it takes to set a trial up. One that proves nothing counts for more, so that a hopeless case is
/// soon left.
pub const SETUP: u64 = 200;
pub const FUTILE_SETUP: u64 = 500;

pub struct InputSearch<'m> {
    function: &'m Name,
    /// The functions that may be called first, to leave state behind.
    earlier_callees: Vec<&'m Name>,
    fuel: u64,
    random: Xoshiro256PlusPlus,
    count: usize,
    /// The trials to mutate, each with the number of its inputs.
    corpus: Vec<(Trial, usize)>,
    /// One to repeat with more fuel.
    starved: Option<Trial>,
}

impl<'m> InputSearch<'m> {
    /// `size` is the number of instructions in the function and its callees.
    pub fn new(function: &'m Name, earlier_callees: Vec<&'m Name>, size: u64) -> Self {
        InputSearch {
            function,
            earlier_callees,
            fuel: FUEL + FUEL_PER_INSTRUCTION * size,
            random: Xoshiro256PlusPlus::seed_from_u64(0),
            count: 0,
            corpus: Vec::new(),
            starved: None,
        }
    }

    pub fn long_fuel(&self) -> u64 {
        LONG_TRIAL_FACTOR * self.fuel
    }

    /// Hears of a trial that has added coverage, and has drawn so many `inputs`.
    pub fn keep(&mut self, trial: &Trial, is_starved: bool, inputs: usize) {
        if is_starved && trial.fuel == self.fuel && self.count > FRESH_TRIALS {
            self.starved = Some(trial.clone());
        }
        if inputs > 0 {
            self.corpus.push((Trial { fuel: self.fuel, ..trial.clone() }, inputs));
        }
    }

    pub fn next_trial(&mut self) -> Trial {
        if let Some(trial) = self.starved.take() {
            return Trial { fuel: self.long_fuel(), ..trial };
        }
        let number = self.count;
        self.count += 1;
        if number >= FRESH_TRIALS && !number.is_multiple_of(FRESH_EVERY) && !self.corpus.is_empty() {
            return self.mutant();
        }
        let factor = if (number + 1).is_multiple_of(LONG_TRIAL_EVERY) { LONG_TRIAL_FACTOR } else { 1 };
        let mut trial = Trial::new(number, self.function, factor * self.fuel);
        if number > 0 && self.random.random_ratio(1, 2) {
            let earlier_calls = self.random.random_range(1..=MAX_EARLIER_CALLS);
            let earlier_callees =
                (0..earlier_calls).filter_map(|_| self.earlier_callees.choose(&mut self.random).copied().cloned());
            trial.calls.splice(..0, earlier_callees);
        }
        trial
    }

    /// The later a trial was found and the later an input is read, the closer each is to what has not been reached.
    fn mutant(&mut self) -> Trial {
        let mut late = |count: usize| self.random.random_range(0..count).max(self.random.random_range(0..count));
        let (parent, inputs) = &self.corpus[late(self.corpus.len())];
        let input = late(*inputs);
        let mut trial = parent.clone();
        trial.mutations.push(Mutation { input, seed: self.random.random() });
        if self.random.random_ratio(1, 3) {
            trial.mutations.push(Mutation { input: self.random.random_range(0..*inputs), seed: self.random.random() });
        }
        trial
    }
}
