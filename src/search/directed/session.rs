//! The work on one parent: it is trimmed to what meets its goal, and then mutated.

use std::ops::RangeInclusive;
use std::rc::Rc;
use std::time::Duration;

use super::goals::{Goal, Goals, Parent};
use crate::case::{CaseOf, Tool};
use crate::generate::Dice;
use crate::mutate::Edits;
use crate::search::aim::Closeness;
use crate::search::interface::{Feedback, Purpose};
use crate::search::maker::{CaseIn, CaseMaker};
use crate::search::pools::Styled;
use crate::search::strategy::{Made, Turn};
use crate::search::trimmer::Trimmer;
use crate::search::variants::Variants;

/// Trimming and mutating each end after this long.
const TIME_LIMIT: Duration = Duration::from_millis(250);
const BATCHES: usize = 10;
const BATCH: usize = 8;
/// Few edits keep a case on its goal, and a mutant that stays there is edited further.
const EDITS: [RangeInclusive<usize>; 2] = [1..=3, 2..=8];
/// How often a mutant may lose passes.
const LOSES_PASSES_PERCENT: u8 = 10;
/// How many styles are drawn in search of one that the interpreter can run.
const STYLE_ATTEMPTS: usize = 8;

pub struct Session<M: CaseMaker> {
    goal: Goal,
    parent: Rc<Parent<M::Style>>,
    /// It is there until the parent is trimmed.
    trimmer: Option<Trimmer<M::Module>>,
    batches_left: usize,
    /// The time that this phase has taken.
    spent: Duration,
    /// The smallest case that meets the goal, and the latest mutant that does.
    smallest: CaseIn<M>,
    latest: Option<CaseIn<M>>,
    /// Another parent, to take parts from.
    donor: Option<CaseIn<M>>,
}

impl<M: CaseMaker> Session<M> {
    pub fn start(maker: &M, tool: Tool, goals: &mut Goals<M::Style>, turn: &mut Turn) -> Option<Session<M>> {
        let (goal, parent) = goals.choose(turn.random)?;
        let mut smallest: CaseIn<M> = CaseOf::parse(&parent.text, tool).ok()?;
        // A standard pipeline can be trimmed only once it is written out.
        smallest.command.pipeline = maker.repertoire().expand(&smallest.command.pipeline);
        maker.fit(&mut smallest);
        let donor = goals.any(turn.random).and_then(|donor| CaseOf::parse(&donor.text, tool).ok());
        let trimmer = (!parent.is_trimmed).then(|| Trimmer::new(M::TRIMS));
        Some(Session {
            goal,
            parent,
            trimmer,
            batches_left: BATCHES,
            spent: Duration::ZERO,
            smallest,
            latest: None,
            donor,
        })
    }

    pub fn is_over(&self) -> bool {
        self.trimmer.is_none() && (self.batches_left == 0 || self.spent > TIME_LIMIT)
    }

    /// The trimmed parent goes back to `goals`, and on to `variants`.
    pub fn next_cases(
        &mut self,
        maker: &M,
        goals: &mut Goals<M::Style>,
        variants: &mut Variants<M>,
        turn: &mut Turn,
    ) -> Vec<Made<M>> {
        if let Some(trimmer) = &mut self.trimmer {
            if self.spent < TIME_LIMIT
                && let Some(case) = trimmer.next(&self.smallest, |case| maker.fit(case))
            {
                return vec![self.aimed(case)];
            }
            let text = self.smallest.to_string().into();
            goals.replace(self.goal, &self.parent, Parent { text, is_trimmed: true, ..*self.parent });
            match self.goal.closeness {
                Closeness::Differs => variants.add_first(self.smallest.clone()),
                _ => variants.add(self.smallest.clone()),
            }
            self.trimmer = None;
            self.spent = Duration::ZERO;
        }
        self.batches_left -= 1;
        turn.batch(BATCH, |dice| self.aimed(self.mutant(maker, dice)))
    }

    pub fn learn(&mut self, ran: Styled<M>, feedback: &Feedback) {
        self.spent += feedback.time;
        let is_as_conclusive = feedback.is_conclusive || !self.parent.is_conclusive;
        if !feedback.is_clean || !is_as_conclusive || !self.goal.is_met_by(&feedback.approach) {
            return;
        }
        match self.trimmer {
            Some(_) => self.smallest = ran.case,
            None => self.latest = Some(ran.case),
        }
    }

    fn mutant(&self, maker: &M, dice: &mut Dice) -> CaseIn<M> {
        let base = self.latest.as_ref().filter(|_| dice.mostly()).unwrap_or(&self.smallest);
        let mut style = if dice.coin() { self.parent.style } else { dice.any() };
        if self.parent.is_conclusive && dice.coin() {
            style = (0..STYLE_ATTEMPTS).map(|_| dice.any()).find(|&style| maker.is_comparable(style)).unwrap_or(style);
        }
        let counts = EDITS[dice.below(EDITS.len())].clone();
        let edits = Edits { count: dice.within(counts), keeps_passes: !dice.chance(LOSES_PASSES_PERCENT) };
        let mut case = base.clone();
        maker.mutate(dice, &mut case, self.donor.as_ref().unwrap_or(base), style, edits);
        case
    }

    fn aimed(&self, case: CaseIn<M>) -> Made<M> {
        let purpose = Purpose { watched_block: Some(self.goal.block), ..Purpose::default() };
        Made { purpose, ..Made::new(case, self.parent.style) }
    }
}
