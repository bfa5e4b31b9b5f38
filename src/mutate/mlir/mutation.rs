//! What a mutator of MLIR works with.

use super::repair::repair_uses;
use crate::case::MlirCase;
use crate::generate::Dice;
use crate::generate::mlir::{Filler, Generator, Style};

/// A module with this many operations gets no new idioms, since larger cases run slower and find no more.
const MAX_OPERATIONS: usize = 150;
/// How many idioms a function may gain beyond one for each mutation, so that a new loop gets a body.
const SPARE_IDIOMS: usize = 2;

pub type Mutator = fn(&mut Mutation);

pub struct Mutation<'a, 'd> {
    pub generator: &'a Generator,
    /// It holds the dice.
    pub filler: Filler<'a, 'd>,
    pub case: &'a mut MlirCase,
    /// Another case, to take parts from.
    pub donor: &'a MlirCase,
}

impl<'a, 'd> Mutation<'a, 'd> {
    pub fn new(
        generator: &'a Generator,
        dice: &'a mut Dice<'d>,
        case: &'a mut MlirCase,
        donor: &'a MlirCase,
        style: Style,
    ) -> Self {
        let filler = Filler::new(dice, generator.dialects, style, &case.module);
        Mutation { generator, filler, case, donor }
    }

    /// Fills the bodies and the holes that `count` mutations have left.
    pub fn finish(mut self, count: usize) {
        let module = &mut self.case.module;
        let budget = if module.walk().count() < MAX_OPERATIONS { count + SPARE_IDIOMS } else { 0 };
        self.filler.fill(module, budget);
        if !self.generator.dialects.has_idioms() {
            repair_uses(self.filler.dice, module);
        }
    }
}
