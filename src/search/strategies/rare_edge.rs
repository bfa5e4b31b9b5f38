//! Varies everything around one rare edge, while still reaching it.
//!
//! Most bugs are a transform that fires, together with something that its author did not expect: another type, an extra
//! use, an unreachable block. So a parent is trimmed to what reaches the edge, and then mutated with its passes kept.
//! A mutant that still reaches the edge may be mutated in its turn, which piles up the unexpected.

use std::ops::RangeInclusive;
use std::rc::Rc;
use std::time::Duration;

use anyhow::Result;

use crate::case::Command;
use crate::generate::Dice;
use crate::mutate::Edits;
use crate::search::coverage::Edge;
use crate::search::interface::{Feedback, Purpose};
use crate::search::maker::{CaseIn, CaseMaker};
use crate::search::parents::Parent;
use crate::search::pools::{Pools, Styled};
use crate::search::strategy::{Made, Strategy, Turn};
use crate::search::trimmer::Trimmer;

/// A parent with no more text and passes than this is not worth trimming.
const SMALL_BYTES: usize = 1_200;
const FEW_PASSES: usize = 3;
/// How many batches of mutants an edge gets, and how many mutants each has.
const BATCHES: usize = 8;
const BATCH: usize = 8;
/// Trimming and mutating each end after this long, however few runs that is.
const TIME_LIMIT: Duration = Duration::from_millis(150);
const EDITS: RangeInclusive<usize> = 2..=10;

pub struct AroundRareEdge<M: CaseMaker>(Option<Session<M>>);

impl<M: CaseMaker> AroundRareEdge<M> {
    pub fn new() -> Self {
        AroundRareEdge(None)
    }
}

/// The work on one edge.
struct Session<M: CaseMaker> {
    target: Edge,
    phase: Phase<M>,
    /// The smallest case that reaches the target, and how long it runs.
    smallest: Styled<M>,
    time: Duration,
    /// The latest mutant that reaches it.
    latest: Option<Styled<M>>,
    donor: Option<CaseIn<M>>,
    /// The time that this phase has taken.
    spent: Duration,
    /// Whether any mutant was compared conclusively. If none of the first batch is, the others are not compared.
    is_conclusive: bool,
}

enum Phase<M: CaseMaker> {
    /// The parent runs again, since some edges depend on addresses or on what ran before.
    Confirming,
    Trimming(Trimmer<M::Module>),
    Mutating {
        batches: usize,
    },
}

impl<M: CaseMaker> Strategy<M> for AroundRareEdge<M> {
    fn name(&self) -> &'static str {
        "around a rare edge"
    }

    fn is_possible(&self, pools: &Pools<M>) -> bool {
        !pools.parents.is_empty()
    }

    fn is_busy(&self) -> bool {
        match &self.0 {
            Some(Session { phase: Phase::Trimming(_), .. }) => true,
            Some(Session { phase: Phase::Mutating { batches }, spent, .. }) => *batches > 0 && *spent < TIME_LIMIT,
            _ => false,
        }
    }

    fn make(&mut self, pools: &mut Pools<M>, turn: &mut Turn) -> Result<Vec<Made<M>>> {
        if !self.is_busy() {
            self.0 = Session::start(pools, turn);
        }
        Ok(self.0.as_mut().map(|session| session.next_cases(pools, turn)).unwrap_or_default())
    }

    fn learn(&mut self, pools: &mut Pools<M>, ran: &Styled<M>, feedback: &Feedback) {
        let Some(session) = &mut self.0 else { return };
        session.spent += feedback.time;
        match session.phase {
            Phase::Confirming if feedback.has_reached_target => {
                session.phase = Phase::Trimming(Trimmer::new(M::TRIMS));
                session.time = feedback.time;
            }
            Phase::Confirming => pools.parents.set(session.target, None),
            Phase::Trimming(_) if feedback.has_reached_target => {
                session.smallest = ran.clone();
                session.time = feedback.time;
                // The edge has turned out to belong to a pass that is out of focus.
                if pools.maker.repertoire().weight(&ran.case.command.pipeline) == 0.0 {
                    session.keep_smallest(pools);
                    self.0 = None;
                }
            }
            Phase::Trimming(_) => {}
            Phase::Mutating { .. } => {
                session.is_conclusive |= feedback.is_conclusive;
                if feedback.has_reached_target {
                    session.latest = Some(ran.clone());
                }
            }
        }
    }
}

impl<M: CaseMaker> Session<M> {
    fn start(pools: &Pools<M>, turn: &mut Turn) -> Option<Session<M>> {
        let bytes = turn.noise();
        let dice = &mut Dice::new(&bytes);
        let (target, parent) = pools.parents.choose(dice, turn.context.edges)?;
        let mut smallest = pools.parse(dice, &parent.text, parent.style)?;
        let is_allowed = |command: &Command| {
            let mut fixed = command.clone();
            (turn.context.fix)(&mut fixed);
            fixed == *command
        };
        // One of its passes may have to sit out for now.
        if !is_allowed(&smallest.case.command) {
            return None;
        }
        // A standard pipeline can be trimmed only once it is written out.
        let mut expanded = smallest.case.clone();
        expanded.command.pipeline = pools.maker.repertoire().expand(&expanded.command.pipeline);
        pools.maker.fit(&mut expanded);
        if !parent.is_trimmed && is_allowed(&expanded.command) {
            smallest.case = expanded;
        }
        let is_small = parent.text.len() <= SMALL_BYTES && smallest.case.command.pipeline.passes().len() <= FEW_PASSES;
        Some(Session {
            target,
            phase: if parent.is_trimmed || is_small { Phase::Mutating { batches: BATCHES } } else { Phase::Confirming },
            smallest,
            time: Duration::ZERO,
            latest: None,
            donor: pools.donor(dice, target),
            spent: Duration::ZERO,
            is_conclusive: false,
        })
    }

    fn next_cases(&mut self, pools: &mut Pools<M>, turn: &mut Turn) -> Vec<Made<M>> {
        match &mut self.phase {
            Phase::Confirming => vec![self.aimed(self.smallest.case.clone(), false)],
            Phase::Trimming(trimmer) => {
                let fit = |case: &mut CaseIn<M>| {
                    pools.maker.fit(case);
                    (turn.context.fix)(&mut case.command);
                };
                if self.spent < TIME_LIMIT
                    && let Some(case) = trimmer.next(&self.smallest.case, fit)
                {
                    return vec![self.aimed(case, false)];
                }
                self.keep_smallest(pools);
                self.phase = Phase::Mutating { batches: BATCHES };
                self.spent = Duration::ZERO;
                self.next_cases(pools, turn)
            }
            Phase::Mutating { batches } => {
                let is_first = *batches == BATCHES;
                *batches -= 1;
                turn.batch(BATCH, |dice| self.mutant(pools, dice, is_first))
            }
        }
    }

    fn keep_smallest(&self, pools: &mut Pools<M>) {
        let Styled { case, style } = &self.smallest;
        let weight = pools.maker.repertoire().weight(&case.command.pipeline);
        let parent = Parent::new(&case.to_string(), Some(*style), self.time, weight).trimmed();
        pools.parents.set(self.target, Some(Rc::new(parent)));
    }

    fn mutant(&self, pools: &Pools<M>, dice: &mut Dice, is_first_batch: bool) -> Made<M> {
        let parent = self.latest.as_ref().filter(|_| dice.coin()).unwrap_or(&self.smallest);
        let mut case = parent.case.clone();
        // The parent's own style has the idioms that suit its passes, and another has features that it lacks.
        let style = if dice.coin() { parent.style } else { dice.any() };
        let edits = Edits { count: dice.within(EDITS), keeps_passes: true };
        pools.maker.mutate(dice, &mut case, self.donor.as_ref().unwrap_or(&parent.case), style, edits);
        self.aimed(case, is_first_batch || self.is_conclusive)
    }

    fn aimed(&self, case: CaseIn<M>, is_compared: bool) -> Made<M> {
        let purpose = Purpose { is_compared, target: Some(self.target), ..Purpose::default() };
        Made { purpose, ..Made::new(case, self.smallest.style) }
    }
}
