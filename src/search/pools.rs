//! The cases that new ones are made from.

use std::borrow::Cow;
use std::ops::RangeInclusive;

use super::frontier::{Frontier, Styled};
use super::maker::{CaseIn, CaseMaker};
use super::seeds::Seeds;
use crate::generate::Dice;

/// How many edits a mutation makes, unless a strategy wants few or many.
pub const ANY_EDITS: RangeInclusive<usize> = 1..=20;
/// The percentage of varied cases that keep their command.
const KEEPS_COMMAND: u8 = 30;

pub struct Pools<M: CaseMaker> {
    pub maker: M,
    /// Whether cases may be mutated, and chosen by what has come of them.
    pub has_feedback: bool,
    pub seeds: Seeds<M>,
    /// The case behind each finding.
    pub failed: Vec<CaseIn<M>>,
    pub frontier: Frontier<M>,
    /// The case that has just run, with its module printed, unless it failed.
    pub last: Option<(Styled<M>, String)>,
}

impl<M: CaseMaker> Pools<M> {
    /// Gives a case other passes, or mutates it, or most often does both.
    pub fn vary(&self, dice: &mut Dice, mut case: CaseIn<M>) -> CaseIn<M> {
        let keeps_command = self.has_feedback && !case.command.pipeline.steps.is_empty() && dice.chance(KEEPS_COMMAND);
        if !keeps_command {
            case = self.maker.adopt(dice, None, case.module);
        }
        let style = dice.any();
        if keeps_command || (self.has_feedback && dice.mostly()) {
            case = self.mutate(dice, case, style, ANY_EDITS);
        }
        case
    }

    /// An edit may copy from a case on the frontier.
    pub fn mutate(
        &self,
        dice: &mut Dice,
        mut case: CaseIn<M>,
        style: M::Style,
        edits: RangeInclusive<usize>,
    ) -> CaseIn<M> {
        let edits = dice.within(edits);
        let donor = match self.frontier.any(dice) {
            Some(other) => Cow::Borrowed(other),
            None => Cow::Owned(case.clone()),
        };
        self.maker.mutate(dice, &mut case, &donor, style, edits);
        case
    }
}
