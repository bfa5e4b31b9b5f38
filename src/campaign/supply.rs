//! Where the next case comes from: the store, the user's seeds, a mutation or the generator.

use std::path::PathBuf;

use anyhow::Result;
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;

use super::Settings;
use super::seeds::{self, Seeds};
use crate::case::Case;
use crate::generate::{Dice, Generator};
use crate::ir::Module;
use crate::mutate;
use crate::oracle::{Oracle, Verdict};

/// Of all cases, the percentage that are seeds while some seeds have not run yet, and after that.
const NEW_SEEDS: u8 = 40;
const USED_SEEDS: u8 = 15;
/// Of the others, the percentage that start from a module that has failed. What trips one pass tends to trip another.
const SUSPECTS: u8 = 8;
/// Of the others, the percentage that are generated afresh.
const GENERATED: u8 = 30;
/// Of the mutations, the percentage that start from what the parent's pipeline made of it.
const FED_BACK: u8 = 6;
/// How many recent cases are kept to take parts from.
const DONORS: usize = 256;

pub struct Supply {
    pub generator: Generator,
    /// Stored cases that this job has yet to run.
    pub arrivals: Vec<PathBuf>,
    seeds: Seeds,
    /// The other folders of the corpus. They get one round.
    neighbours: Seeds,
    /// The module of the last seed, if that ran its own command and has yet to run ours.
    pending: Option<Module>,
    /// The module of each finding.
    pub suspects: Vec<Module>,
    donors: Vec<Case>,
    feedback: bool,
    random: ChaCha8Rng,
}

impl Supply {
    pub fn new(generator: Generator, settings: &Settings, neighbours: &[PathBuf]) -> Result<Supply> {
        let mut random = ChaCha8Rng::seed_from_u64(settings.seed);
        let seeds = Seeds::new(seeds::list(&settings.seeds)?, &mut random);
        let neighbours = Seeds::new(seeds::list(neighbours)?, &mut random);
        let (arrivals, pending, suspects, donors) = Default::default();
        Ok(Supply {
            generator,
            arrivals,
            seeds,
            neighbours,
            pending,
            suspects,
            donors,
            feedback: settings.feedback,
            random,
        })
    }

    /// A stored case as it is, if one is waiting.
    pub fn stored(&mut self) -> Option<String> {
        // The job that wrote a file may have replaced it since.
        std::iter::from_fn(|| self.arrivals.pop()).find_map(|path| std::fs::read_to_string(path).ok())
    }

    /// A new case. `parent` is libFuzzer's choice among those that added coverage.
    pub fn fresh(&mut self, oracle: &mut Oracle, parent: &str) -> Result<Case> {
        let bytes = crate::generate::noise(self.random.next_u64(), 0);
        let dice = &mut Dice::new(&bytes);
        if let Some(case) = self.seed(oracle, dice) {
            return Ok(case);
        }
        if let Some(module) = dice.choose(&self.suspects).filter(|_| self.feedback && dice.chance(SUSPECTS)) {
            let mut case = mutate::adopt(&self.generator, dice, module.clone());
            if dice.mostly() {
                self.mutate(dice, &mut case);
            }
            return Ok(case);
        }
        let parent = (self.feedback && !dice.chance(GENERATED)).then(|| parent.parse().ok()).flatten();
        let Some(mut case) = parent else { return Ok(self.generator.case(dice)) };
        self.remember(dice, &case);
        if dice.chance(FED_BACK)
            && let Verdict::Clean(output) = oracle.optimize(&case.module.to_string(), &case.command)?
            && let Ok(module) = output.parse()
        {
            let command = case.command;
            case = mutate::adopt(&self.generator, dice, module);
            if dice.coin() {
                return Ok(case);
            }
            case.command = command;
        }
        self.mutate(dice, &mut case);
        Ok(case)
    }

    fn seed(&mut self, oracle: &mut Oracle, dice: &mut Dice) -> Option<Case> {
        if let Some(module) = self.pending.take() {
            return Some(mutate::adopt(&self.generator, dice, module));
        }
        let is_users = !self.neighbours.is_in_first_round();
        let seeds = if is_users { &mut self.seeds } else { &mut self.neighbours };
        let is_new = seeds.is_in_first_round();
        let mut case = dice.chance(if is_new { NEW_SEEDS } else { USED_SEEDS }).then(|| seeds.next(oracle, dice))??;
        if case.command.pipeline.steps.is_empty() || !is_new && dice.coin() {
            case = mutate::adopt(&self.generator, dice, case.module);
        } else if is_new {
            // A test's own command brings coverage, but it is other passes that fail on it.
            self.pending = is_users.then(|| case.module.clone());
        } else if self.feedback {
            self.mutate(dice, &mut case);
        }
        Some(case)
    }

    fn mutate(&self, dice: &mut Dice, case: &mut Case) {
        match dice.choose(&self.donors) {
            Some(donor) => mutate::mutate(&self.generator, dice, case, donor),
            None => mutate::mutate(&self.generator, dice, case, &case.clone()),
        }
    }

    fn remember(&mut self, dice: &mut Dice, case: &Case) {
        if self.donors.len() < DONORS {
            self.donors.push(case.clone());
        } else if dice.sometimes() {
            self.donors[dice.below(DONORS)] = case.clone();
        }
    }
}
