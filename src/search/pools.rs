//! The cases that new ones are made from.

use std::cell::Cell;
use std::collections::VecDeque;
use std::ops::RangeInclusive;

use super::coverage::Edge;
use super::maker::{CaseIn, CaseMaker};
use super::parents::Parents;
use super::seed_stock::SeedStock;
use super::seeds::Seeds;
use super::stale::StaleCases;
use super::variants::Variants;
use crate::case::{CaseOf, Command, Tool};
use crate::generate::{Dice, noise};
use crate::mutate::Edits;

/// The percentage of varied cases that usually keep their command.
pub const KEEPS_COMMAND: u8 = 30;
/// How many edits a mutation makes, unless a strategy wants few.
pub const ANY_EDITS: RangeInclusive<usize> = 2..=20;
/// The same for a module that has just been generated.
const FIRST_EDITS: RangeInclusive<usize> = 3..=14;
/// With no more functions than this among the seeds, the user wants to know about these very ones.
const FEW_FUNCTIONS: usize = 50;

pub struct Styled<M: CaseMaker> {
    pub case: CaseIn<M>,
    /// How its module, or that module's ancestor, was generated.
    pub style: M::Style,
}

impl<M: CaseMaker> Clone for Styled<M> {
    fn clone(&self) -> Self {
        Styled { case: self.case.clone(), style: self.style }
    }
}

/// The first case of a finding.
pub struct Failed<M: CaseMaker> {
    pub styled: Styled<M>,
    /// The class of the pass that has failed.
    pub pass: Option<String>,
    pub novelty: f64,
    /// How often cases have been made from it.
    pub choices: Cell<u32>,
}

pub struct Pools<M: CaseMaker> {
    pub tool: Tool,
    pub maker: M,
    /// Whether earlier cases may be mutated, and chosen by what has come of them.
    pub has_feedback: bool,
    pub has_fixed_passes: bool,
    pub seeds: Seeds<M>,
    /// The pieces of those that have been opened.
    pub seed_stock: SeedStock,
    /// How many of their functions have run so far.
    pub seed_functions: usize,
    /// Those of the small ones.
    pub variants: Variants<M>,
    /// These three stay empty without feedback.
    pub failed: Vec<Failed<M>>,
    pub parents: Parents<M::Style>,
    pub stale: StaleCases<M>,
    /// The latest cases that have run clean.
    pub recent: VecDeque<Styled<M>>,
}

impl<M: CaseMaker> Pools<M> {
    /// Has the user brought a handful, rather than none or a test suite?
    pub fn has_few_seeds(&self) -> bool {
        !self.seeds.is_empty() && self.seed_functions <= FEW_FUNCTIONS
    }

    /// Has the user left the choice of passes to us?
    pub fn wants_any_passes(&self) -> bool {
        !self.has_fixed_passes && self.maker.repertoire().focus().is_empty()
    }

    /// A case whose `style` is not known gets one that suits its command.
    pub fn parse(&self, dice: &mut Dice, text: &str, style: Option<M::Style>) -> Option<Styled<M>> {
        let case = CaseOf::parse(text, self.tool).ok()?;
        let style = style.unwrap_or_else(|| self.maker.style_for(dice, &case.command));
        Some(Styled { case, style })
    }

    /// A case to splice into the parent of `edge`: one that reaches another part of the same pass.
    pub fn donor(&self, dice: &mut Dice, edge: Edge) -> Option<CaseIn<M>> {
        CaseOf::parse(&self.parents.near(dice, edge)?.text, self.tool).ok()
    }

    /// A new module, for `command` if there is one. Unless it is meant to run, it is mostly edited at once: an idiom
    /// and an edit that its transform did not expect give half as many failures again as the idiom alone.
    pub fn generate(&self, dice: &mut Dice, style: M::Style, command: Option<Command>) -> CaseIn<M> {
        let case = self.maker.generate(dice, style, command);
        if self.maker.is_comparable(style) || !has_passes(&case) {
            return case;
        }
        // The edits belong to the style, so that a strategy can have them made in another module.
        let bytes = noise(M::seed_of_edits(dice, style), 0);
        let edit_dice = &mut Dice::new(&bytes);
        if !edit_dice.mostly() {
            return case;
        }
        let mut edited = case.clone();
        let donor = self.recent.front().map_or(&case, |recent| &recent.case);
        let edits = Edits { count: edit_dice.within(FIRST_EDITS), keeps_passes: true };
        self.maker.mutate(edit_dice, &mut edited, donor, style, edits);
        if has_passes(&edited) { edited } else { case }
    }

    /// Gives a case other passes, or mutates it, or most often does both. It keeps its command in `keep_percent` cases.
    pub fn vary(&self, dice: &mut Dice, original: &CaseIn<M>, keep_percent: u8) -> CaseIn<M> {
        let mut case = original.clone();
        let keeps_command = self.has_feedback && has_passes(&case) && dice.chance(keep_percent);
        if !keeps_command {
            // Half of the new commands are for the themes that its old passes suit.
            let style = (has_passes(&case) && dice.coin()).then(|| self.maker.style_for(dice, &case.command));
            case = self.maker.adopt(dice, style, case.module);
        }
        if keeps_command || (self.has_feedback && dice.mostly()) {
            let style = self.maker.style_for(dice, &case.command);
            let edits = Edits { count: dice.within(ANY_EDITS), keeps_passes: false };
            self.maker.mutate(dice, &mut case, original, style, edits);
        }
        case
    }
}

/// A maker leaves none in a case that its tool cannot be expected to run.
pub fn has_passes<Module>(case: &CaseOf<Module>) -> bool {
    !case.command.pipeline.steps.is_empty()
}
