//! Runs each seed once as it is, before the strategies make mutants of it.

use anyhow::Result;
use rand::rngs::ChaCha8Rng;

use super::interface::Options;
use super::maker::{CaseIn, CaseMaker};
use super::pools::Pools;
use super::seed_report::SeedReport;
use super::seeds::{self, Seeds};
use super::strategy::Made;
use crate::case::{CaseOf, Tool};
use crate::check::Oracle;
use crate::generate::{Dice, Profile, noise_from};

/// The percentage of batches that are one seed instead, as long as some have not run yet.
const NEW_SEEDS: u8 = 85;
/// The percentage of those that are the user's. A fixed share keeps a few seeds from waiting behind thousands.
const USERS_SEEDS: u8 = 50;

pub struct FirstRuns<M: CaseMaker> {
    /// Those that are not the user's: the built-in seeds, and the other folders of the corpus.
    other_seeds: Seeds<M>,
    /// The last of a few seeds, if it ran its own command and has yet to run another.
    seed_to_rerun: Option<CaseIn<M>>,
}

impl<M: CaseMaker> FirstRuns<M> {
    pub fn new(tool: Tool, options: &Options, random: &mut ChaCha8Rng) -> Result<Self> {
        let mut neighbours = seeds::list(tool, options.neighbours)?;
        if let Some(built_in) = M::SEED_CORPUS {
            neighbours.retain(|file| !seeds::is_copy_from(built_in, file));
        }
        // They were generated with every feature.
        let built_in = if options.seed_corpus && options.profile == Profile::All { M::SEED_CORPUS } else { None };
        Ok(FirstRuns { other_seeds: Seeds::new(neighbours, built_in, random), seed_to_rerun: None })
    }

    /// Those of the seeds that are not the user's.
    pub fn reports(&mut self) -> impl Iterator<Item = SeedReport> {
        self.other_seeds.reports(false)
    }

    /// None if a strategy is to have this turn.
    pub fn next(&mut self, pools: &mut Pools<M>, oracle: &mut Oracle, random: &mut ChaCha8Rng) -> Option<Made<M>> {
        if self.seed_to_rerun.is_none() && !pools.seeds.has_more() && !self.other_seeds.has_more() {
            return None;
        }
        let bytes = noise_from(random);
        let dice = &mut Dice::new(&bytes);
        let case = match self.seed_to_rerun.take() {
            Some(seed) => pools.maker.adopt(dice, None, seed.module),
            None => self.new_seed(pools, oracle, dice)?,
        };
        let style = pools.maker.style_for(dice, &case.command);
        Some(Made::new(case, style))
    }

    fn new_seed(&mut self, pools: &mut Pools<M>, oracle: &mut Oracle, dice: &mut Dice) -> Option<CaseIn<M>> {
        let is_users = !self.other_seeds.has_more() || (pools.seeds.has_more() && dice.chance(USERS_SEEDS));
        if !dice.chance(NEW_SEEDS) {
            return None;
        }
        let mut case = if is_users {
            pools.seeds.next(oracle, dice, Some(&mut pools.seed_stock))?
        } else {
            self.other_seeds.next(oracle, dice, None)?
        };
        if case.command.pipeline.steps.is_empty() {
            case = pools.maker.adopt(dice, None, case.module);
        } else if is_users && pools.has_few_seeds() {
            // A test's own command brings coverage, but it takes other passes or an edit to fail.
            self.seed_to_rerun = Some(case.clone());
        }
        if is_users {
            let functions = M::single_functions(&case.module);
            pools.seed_functions += functions.len();
            if pools.has_feedback {
                for module in functions {
                    pools.variants.add(CaseOf { command: case.command.clone(), module });
                }
            }
        }
        Some(case)
    }
}
