//! Cases that are made from the parent of a rare edge as it stands, and that may end up far from it.

use anyhow::Result;

use crate::generate::{Dice, StylePart};
use crate::mutate::Edits;
use crate::search::coverage::Edge;
use crate::search::maker::CaseMaker;
use crate::search::pools::{ANY_EDITS, Pools, Styled};
use crate::search::strategy::{Made, Strategy, Turn};

/// How many cases are made from one parent.
const BATCH: usize = 6;

pub fn choose_parent<M: CaseMaker>(pools: &Pools<M>, turn: &Turn, dice: &mut Dice) -> Option<(Edge, Styled<M>)> {
    let (edge, parent) = pools.parents.choose(dice, turn.context.edges)?;
    Some((edge, pools.parse(dice, &parent.text, parent.style)?))
}

/// A new module in the style of a parent from anywhere in LLVM, for its command. Half of those that are meant to
/// run are mutated too.
pub struct NewModule;

impl<M: CaseMaker> Strategy<M> for NewModule {
    fn name(&self) -> &'static str {
        "new module"
    }

    fn is_possible(&self, pools: &Pools<M>) -> bool {
        !pools.parents.is_empty()
    }

    fn make(&mut self, pools: &mut Pools<M>, turn: &mut Turn) -> Result<Vec<Made<M>>> {
        let bytes = turn.noise();
        let dice = &mut Dice::new(&bytes);
        let parent = pools.parents.choose_locally(dice, turn.context.edges);
        let Some(Styled { case, style }) = parent.and_then(|parent| pools.parse(dice, &parent.text, parent.style))
        else {
            return Ok(Vec::new());
        };
        Ok(turn.batch(BATCH, |dice| {
            let parts = Vec::from_iter([StylePart::Setting, StylePart::Edits].into_iter().filter(|_| dice.coin()));
            let style = M::with_new(dice, style, &parts);
            let mut new = pools.generate(dice, style, Some(case.command.clone()));
            if pools.maker.is_comparable(style) && dice.coin() {
                let edits = Edits { count: dice.within(ANY_EDITS), keeps_passes: true };
                pools.maker.mutate(dice, &mut new, &case, style, edits);
            }
            Made::new(new, style)
        }))
    }
}

/// The parent with any edits of its module and its command.
pub struct Mutate;

impl<M: CaseMaker> Strategy<M> for Mutate {
    fn name(&self) -> &'static str {
        "mutate"
    }

    fn is_possible(&self, pools: &Pools<M>) -> bool {
        !pools.parents.is_empty()
    }

    fn make(&mut self, pools: &mut Pools<M>, turn: &mut Turn) -> Result<Vec<Made<M>>> {
        let bytes = turn.noise();
        let dice = &mut Dice::new(&bytes);
        let Some((edge, parent)) = choose_parent(pools, turn, dice) else { return Ok(Vec::new()) };
        let donor = pools.donor(dice, edge);
        Ok(turn.batch(BATCH, |dice| {
            let mut case = parent.case.clone();
            let edits = Edits { count: dice.within(ANY_EDITS), keeps_passes: dice.coin() };
            pools.maker.mutate(dice, &mut case, donor.as_ref().unwrap_or(&parent.case), parent.style, edits);
            Made::new(case, parent.style)
        }))
    }
}
