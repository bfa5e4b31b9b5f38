//! Where the next case comes from: the store, the user's seeds, a mutation or the generator.

use std::ops::RangeInclusive;
use std::path::PathBuf;

use anyhow::Result;
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;

use super::Settings;
use super::seeds::{self, Seeds};
use super::sources::{Source, Sources};
use crate::case::Case;
use crate::generate::{Dice, Generator};
use crate::ir::Module;
use crate::mutate;
use crate::oracle::{Oracle, Verdict};

/// The percentage of cases that are seeds, as long as some have not run yet.
const NEW_SEEDS: u8 = 40;
/// How many edits a small and a large mutation make.
const FEW_EDITS: RangeInclusive<usize> = 1..=6;
const MANY_EDITS: RangeInclusive<usize> = 8..=32;
/// How many recent cases are kept to take parts from.
const DONORS: usize = 256;

pub struct Supply {
    pub generator: Generator,
    /// Stored cases that this job has yet to run.
    pub arrivals: Vec<PathBuf>,
    pub sources: Sources,
    seeds: Seeds,
    /// The other folders of the corpus. They get one round.
    neighbours: Seeds,
    /// The module of the last seed, if that ran its own command and has yet to run ours.
    pending: Option<Module>,
    /// The case behind each finding.
    pub suspects: Vec<Case>,
    donors: Vec<Case>,
    feedback: bool,
    random: ChaCha8Rng,
}

impl Supply {
    pub fn new(generator: Generator, settings: &Settings, neighbours: &[PathBuf]) -> Result<Supply> {
        let mut random = ChaCha8Rng::seed_from_u64(settings.seed);
        let seeds = Seeds::new(seeds::list(&settings.seeds)?, &mut random);
        let neighbours = Seeds::new(seeds::list(neighbours)?, &mut random);
        let (arrivals, sources, pending, suspects, donors) = Default::default();
        Ok(Supply {
            generator,
            arrivals,
            sources,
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

    /// A new case, and its source if that was a choice. `parent` is libFuzzer's pick among those that added coverage.
    pub fn fresh(&mut self, oracle: &mut Oracle, parent: &str) -> Result<(Case, Option<Source>)> {
        let bytes = crate::generate::noise(self.random.next_u64(), 0);
        let dice = &mut Dice::new(&bytes);
        if let Some(case) = self.new_seed(oracle, dice) {
            return Ok((case, None));
        }
        let source = self.sources.choose(dice, |source| match source {
            Source::Generated => true,
            Source::Seed => self.seeds.is_in_later_round(),
            Source::Suspect => self.feedback && !self.suspects.is_empty(),
            // Without guidance, libFuzzer has only a placeholder to offer.
            _ => self.feedback && parent.contains("RUN:"),
        });
        let case = match source {
            Source::Generated => None,
            Source::Seed => self.seeds.next(oracle, dice).map(|case| self.vary(dice, case)),
            Source::Suspect => dice.choose(&self.suspects).map(|case| self.vary(dice, case.clone())),
            _ => parent.parse().ok().map(|parent| self.child(oracle, dice, parent, source)).transpose()?,
        };
        Ok((case.unwrap_or_else(|| self.generator.case(dice)), Some(source)))
    }

    fn new_seed(&mut self, oracle: &mut Oracle, dice: &mut Dice) -> Option<Case> {
        if let Some(module) = self.pending.take() {
            return Some(mutate::adopt(&self.generator, dice, module));
        }
        let is_users = !self.neighbours.is_in_first_round();
        let seeds = if is_users { &mut self.seeds } else { &mut self.neighbours };
        let case = (seeds.is_in_first_round() && dice.chance(NEW_SEEDS)).then(|| seeds.next(oracle, dice))??;
        if case.command.pipeline.steps.is_empty() {
            return Some(mutate::adopt(&self.generator, dice, case.module));
        }
        // A test's own command brings coverage, but it is other passes that fail on it.
        self.pending = is_users.then(|| case.module.clone());
        Some(case)
    }

    fn child(&mut self, oracle: &mut Oracle, dice: &mut Dice, mut parent: Case, source: Source) -> Result<Case> {
        self.remember(dice, &parent);
        match source {
            Source::Regrown => return Ok(self.generator.like(dice, &parent)),
            Source::FedBack => {
                if let Verdict::Clean(output) = oracle.optimize(&parent.module.to_string(), &parent.command)? {
                    parent.module = output.parse().unwrap_or(parent.module);
                }
                return Ok(self.vary(dice, parent));
            }
            Source::Tweaked => self.mutate(dice, &mut parent, FEW_EDITS),
            _ => self.mutate(dice, &mut parent, MANY_EDITS),
        }
        Ok(parent)
    }

    /// Mostly gives a case other passes, and mostly mutates it.
    fn vary(&self, dice: &mut Dice, mut case: Case) -> Case {
        let keeps_command = self.feedback && !case.command.pipeline.steps.is_empty() && dice.chance(30);
        if !keeps_command {
            case = mutate::adopt(&self.generator, dice, case.module);
        }
        if keeps_command || (self.feedback && dice.mostly()) {
            let edits = if dice.coin() { FEW_EDITS } else { MANY_EDITS };
            self.mutate(dice, &mut case, edits);
        }
        case
    }

    fn mutate(&self, dice: &mut Dice, case: &mut Case, edits: RangeInclusive<usize>) {
        let edits = dice.within(edits);
        match dice.choose(&self.donors) {
            Some(donor) => mutate::mutate(&self.generator, dice, case, donor, edits),
            None => mutate::mutate(&self.generator, dice, case, &case.clone(), edits),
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
