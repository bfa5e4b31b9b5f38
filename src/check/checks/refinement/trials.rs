//! Searches for inputs on which one function differs. Inputs that take either side somewhere new are mutated further.

use std::collections::BTreeMap;
use std::rc::Rc;

use rustc_hash::FxHashSet;

use super::difference::{self, Difference, Fault};
use crate::check::input_search::{FUTILE_SETUP, InputSearch, SETUP};
use crate::interpret::{Doubt, Feature, Literals, Program, Run, Side, Site, Stop, Trial, Ub, all_arguments};
use crate::ir::Name;

/// Vector code spends fuel on each lane, whether it is on or not.
const TARGET_FUEL_FACTOR: u64 = 8;
/// What it takes to set a trial up that has no inputs to make up.
const EXHAUSTIVE_SETUP: u64 = 20;
/// How long an access out of bounds is held back in the hope of a wrong value.
const TRIALS_FOR_A_WRONG_VALUE: usize = 64;

/// Why a trial proves nothing.
#[derive(Clone, Copy)]
pub struct Obstacle {
    pub stop: Stop,
    /// Where a run stopped, if one did, and on which side.
    pub site: Option<(Side, Site)>,
}

impl Obstacle {
    fn is_doubt(self) -> bool {
        matches!(self.stop, Stop::Inconclusive(_))
    }
}

/// A difference, and the source's run.
pub struct Counterexample {
    pub run: Run,
    pub difference: Difference,
}

pub type Found = Box<Counterexample>;

pub struct Trials<'p, 'm> {
    source: &'p Program<'m>,
    target: &'p Program<'m>,
    function: &'m Name,
    literals: Rc<Literals>,
    inputs: InputSearch<'m>,
    /// What either side has done in any trial, and in a conclusive one.
    seen: [FxHashSet<(Feature, bool)>; 2],
    /// The source's blocks that a conclusive trial has run, and what stood in the way at those that others have.
    compared: FxHashSet<Site>,
    obstacles: BTreeMap<Site, Obstacle>,
    /// Anything refines poison, so a trial that shows poison does not make up for one whose result was unknown.
    compared_without_poison: FxHashSet<Site>,
    unknown_results: BTreeMap<Site, Obstacle>,
    first_obstacle: Option<Obstacle>,
    /// Where the target could not go on although the source came to its end. No other input makes up for that.
    lost_target: Option<Obstacle>,
    has_only_arguments: bool,
    pub has_looped: bool,
    pub spent: u64,
}

impl<'p, 'm> Trials<'p, 'm> {
    /// `size` is the number of instructions in the function and its callees.
    pub fn new(
        [source, target]: [&'p Program<'m>; 2],
        function: &'m Name,
        earlier_callees: Vec<&'m Name>,
        literals: Rc<Literals>,
        size: u64,
    ) -> Self {
        Trials {
            source,
            target,
            function,
            has_only_arguments: earlier_callees.is_empty(),
            literals,
            inputs: InputSearch::new(function, earlier_callees, size),
            seen: Default::default(),
            compared: FxHashSet::default(),
            obstacles: BTreeMap::new(),
            compared_without_poison: FxHashSet::default(),
            unknown_results: BTreeMap::new(),
            first_obstacle: None,
            lost_target: None,
            has_looped: false,
            spent: 0,
        }
    }

    /// Makes trials until `budget` is spent, or another would go the same way.
    pub fn sample(&mut self, budget: u64) -> Result<(), Found> {
        self.sample_until_difference(budget).map_err(|found| self.plainest(found))
    }

    /// An access that a pass has added is out of bounds for one pointer and a wrong value for another. The second is
    /// preferred, so that the kind of difference, and with it the finding's id, does not depend on which comes first.
    fn plainest(&mut self, found: Found) -> Found {
        if !matches!(found.difference.fault, Fault::Undefined(Ub::OutOfBounds, ..)) {
            return found;
        }
        for _ in 0..TRIALS_FOR_A_WRONG_VALUE {
            let trial = self.inputs.next_trial();
            if let Err(other) = self.run(&trial)
                && matches!(other.difference.fault, Fault::Value)
            {
                return other;
            }
        }
        found
    }

    fn sample_until_difference(&mut self, budget: u64) -> Result<(), Found> {
        while self.spent < budget {
            let trial = self.inputs.next_trial();
            let (run, obstacle) = self.run(&trial)?;
            self.spent += run.spent + if obstacle.is_none() { SETUP } else { FUTILE_SETUP };
            if obstacle.is_none() && self.has_only_arguments && run.inputs_drawn() == 0 {
                break;
            }
        }
        Ok(())
    }

    /// Tries all arguments if nothing else matters and `budget` allows. Tells whether each trial was conclusive.
    pub fn exhaust(&mut self, budget: &mut u64) -> Result<bool, Found> {
        if !self.has_only_arguments {
            return Ok(false);
        }
        let function = self.source.definition(self.function);
        let Some(combinations) = function.and_then(|(index, _)| all_arguments(self.source, index)) else {
            return Ok(false);
        };
        let mut is_complete = true;
        for (number, arguments) in combinations.enumerate() {
            let trial =
                Trial { arguments: Some(arguments), ..Trial::new(number, self.function, self.inputs.long_fuel()) };
            let (run, obstacle) = self.run(&trial)?;
            is_complete &= !obstacle.is_some_and(Obstacle::is_doubt);
            *budget = budget.saturating_sub(EXHAUSTIVE_SETUP + run.spent);
            if *budget == 0 || !self.has_only_arguments {
                return Ok(false);
            }
        }
        Ok(is_complete)
    }

    /// What keeps the function from counting as compared: no trial was conclusive, some got to a block that no
    /// conclusive one did, or one lost the target.
    pub fn obstacle(&self) -> Option<Obstacle> {
        let open =
            self.obstacles.iter().filter(|(block, _)| !self.compared.contains(block)).map(|(_, obstacle)| *obstacle);
        let unknown = self.unknown_results.iter().filter(|(block, _)| !self.compared_without_poison.contains(block));
        let open = open.chain(unknown.map(|(_, obstacle)| *obstacle));
        let worst = open.min_by_key(|obstacle| !obstacle.is_doubt());
        if self.compared.is_empty() { worst.or(self.first_obstacle) } else { worst.or(self.lost_target) }
    }

    /// The functions that conclusive trials have run, by their indices.
    pub fn entered(&self) -> impl Iterator<Item = usize> {
        self.compared.iter().map(|block| block.function as usize)
    }

    /// The source's run, and why the trial proves nothing, if it doesn't.
    fn run(&mut self, trial: &Trial) -> Result<(Run, Option<Obstacle>), Found> {
        let mut expected = self.source.explore(trial, &self.literals);
        let mut obstacle = expected.stop.map(|(stop, site)| Obstacle { stop, site: Some((Side::Source, site)) });
        let mut target_coverage = FxHashSet::default();
        if obstacle.is_none() || expected.cut_short() {
            let seen = self.target.replay(self.source, &expected, TARGET_FUEL_FACTOR * expected.spent + trial.fuel);
            let doubt = match difference::find(&expected, &seen, self.target) {
                Ok(doubt) => doubt,
                Err(difference) => return Err(Box::new(Counterexample { run: expected, difference })),
            };
            // A call before `unreachable` is one that never returns, whether or not it says so.
            obstacle = obstacle.filter(|obstacle| obstacle.stop != Ub::Unreachable.into());
            let site = seen.stop.map(|(_, site)| (Side::Target, site));
            obstacle = obstacle.or(doubt.map(|doubt| Obstacle { stop: doubt.into(), site }));
            if expected.stop.is_none() && site.is_some() && matches!(doubt, Some(Doubt::Fuel | Doubt::Unsupported)) {
                self.lost_target = self.lost_target.or(obstacle);
            }
            target_coverage = seen.coverage;
        }
        self.has_only_arguments &= expected.had_only_arguments();
        self.keep_if_new(trial, [&expected.coverage, &target_coverage], obstacle, expected.inputs_drawn());
        if trial.calls.len() == 1 {
            self.record_blocks(&expected, obstacle);
        }
        Ok((expected, obstacle))
    }

    /// Keeps a trial that has added coverage on either side, to mutate it or to repeat it with more fuel.
    fn keep_if_new(
        &mut self,
        trial: &Trial,
        coverage: [&FxHashSet<Feature>; 2],
        obstacle: Option<Obstacle>,
        inputs: usize,
    ) {
        let known = self.seen[0].len() + self.seen[1].len();
        for (seen, features) in self.seen.iter_mut().zip(coverage) {
            seen.extend(features.iter().map(|&feature| (feature, obstacle.is_none())));
        }
        if self.seen[0].len() + self.seen[1].len() == known {
            return;
        }
        let is_starved = obstacle.is_some_and(|obstacle| obstacle.stop == Doubt::Fuel.into());
        self.inputs.keep(trial, is_starved, inputs);
    }

    /// Records which of the source's blocks now count as compared, or what kept them from it.
    fn record_blocks(&mut self, run: &Run, obstacle: Option<Obstacle>) {
        let blocks = run.coverage.iter().filter_map(|feature| match feature {
            Feature::Block(block) => Some(*block),
            Feature::Outcome(..) => None,
        });
        let Some(obstacle) = obstacle else {
            if !run.shows_poison() {
                self.compared_without_poison.extend(blocks.clone());
            }
            self.compared.extend(blocks);
            self.has_looped |= run.has_looped;
            return;
        };
        self.first_obstacle.get_or_insert(obstacle);
        // Both sides have run to their ends, so it is a result that could not be compared.
        if obstacle.site.is_none() {
            for block in blocks.clone() {
                self.unknown_results.entry(block).or_insert(obstacle);
            }
        }
        // A path that ends so is one that the source says is never taken.
        if ![Ub::Unreachable, Ub::Assumption].map(Stop::from).contains(&obstacle.stop) {
            for block in blocks {
                self.obstacles.entry(block).or_insert(obstacle);
            }
        }
    }
}
