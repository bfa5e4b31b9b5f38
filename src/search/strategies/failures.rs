//! Cases that are made from one that has found something. What trips one transform tends to trip another.

use std::ops::RangeInclusive;

use anyhow::Result;
use rand::Rng;
use rand::seq::IndexedRandom;

use crate::case::{CaseOf, PassInfo};
use crate::check::family;
use crate::generate::{Dice, StylePart};
use crate::mutate::Edits;
use crate::search::maker::{CaseIn, CaseMaker};
use crate::search::pools::{Failed, Pools, Styled};
use crate::search::strategy::{Made, Strategy, Turn};

/// How many cases are made from one that has failed.
const BATCH: usize = 4;
const EDITS: RangeInclusive<usize> = 2..=12;
/// A failed case's weight has halved once it has been chosen this often.
const HALVING_CHOICES: f64 = 10.0;

fn choose<'f, M: CaseMaker>(cases: &'f [Failed<M>], random: &mut impl Rng) -> Option<&'f Failed<M>> {
    let weight = |failed: &Failed<M>| failed.novelty / (1.0 + f64::from(failed.choices.get()) / HALVING_CHOICES);
    let chosen = cases.choose_weighted(random, weight).ok()?;
    chosen.choices.update(|choices| choices + 1);
    Some(chosen)
}

/// Takes the pass that has failed out of another case, where it would only end the run again. It stays if the user has
/// asked for it, and within a standard pipeline.
fn leave_out_its_pass<M: CaseMaker>(maker: &M, failed: &Failed<M>, case: &mut CaseIn<M>) {
    let Some(class) = &failed.pass else { return };
    let repertoire = maker.repertoire();
    let is_left_out =
        |info: &PassInfo| family(&info.class) == family(class) && !repertoire.focus().contains(&info.name);
    case.command.pipeline.retain(&mut |pass| !repertoire.info(pass).is_some_and(is_left_out));
    // Another pass may have needed that one.
    maker.fit(case);
}

fn with_new_command<M: CaseMaker>(maker: &M, dice: &mut Dice, failed: &Failed<M>) -> CaseIn<M> {
    maker.adopt(dice, Some(failed.styled.style), failed.styled.case.module.clone())
}

/// Its module as it is, for other passes.
pub struct RerunFailed;

impl<M: CaseMaker> Strategy<M> for RerunFailed {
    fn name(&self) -> &'static str {
        "rerun a failed module"
    }

    fn is_possible(&self, pools: &Pools<M>) -> bool {
        pools.wants_any_passes() && !pools.failed.is_empty()
    }

    fn make(&mut self, pools: &mut Pools<M>, turn: &mut Turn) -> Result<Vec<Made<M>>> {
        let Some(failed) = choose(&pools.failed, turn.random) else { return Ok(Vec::new()) };
        Ok(turn.batch(BATCH, |dice| {
            let mut case = with_new_command(&pools.maker, dice, failed);
            leave_out_its_pass(&pools.maker, failed, &mut case);
            Made::new(case, failed.styled.style)
        }))
    }
}

/// Its module with pieces and idioms of another that has failed, for other passes.
pub struct CrossFailed;

impl<M: CaseMaker> Strategy<M> for CrossFailed {
    fn name(&self) -> &'static str {
        "cross failed modules"
    }

    fn is_possible(&self, pools: &Pools<M>) -> bool {
        !pools.failed.is_empty()
    }

    fn make(&mut self, pools: &mut Pools<M>, turn: &mut Turn) -> Result<Vec<Made<M>>> {
        let Some(failed) = choose(&pools.failed, turn.random) else { return Ok(Vec::new()) };
        let Some(Failed { styled: donor, .. }) = choose(&pools.failed, turn.random) else { return Ok(Vec::new()) };
        Ok(turn.batch(BATCH, |dice| {
            let mut case = with_new_command(&pools.maker, dice, failed);
            let edits = Edits { count: dice.within(EDITS), keeps_passes: true };
            pools.maker.mutate(dice, &mut case, &donor.case, donor.style, edits);
            leave_out_its_pass(&pools.maker, failed, &mut case);
            Made::new(case, failed.styled.style)
        }))
    }
}

/// A new module of its style, with its kinds of edit, for its command.
pub struct RemakeFailed;

impl<M: CaseMaker> Strategy<M> for RemakeFailed {
    fn name(&self) -> &'static str {
        "remake a failed case"
    }

    fn is_possible(&self, pools: &Pools<M>) -> bool {
        !pools.failed.is_empty()
    }

    fn make(&mut self, pools: &mut Pools<M>, turn: &mut Turn) -> Result<Vec<Made<M>>> {
        let Some(failed) = choose(&pools.failed, turn.random) else { return Ok(Vec::new()) };
        let Styled { case: CaseOf { ref command, .. }, style } = failed.styled;
        Ok(turn.batch(BATCH, |dice| Made::new(pools.generate(dice, style, Some(command.clone())), style)))
    }
}

/// Its kinds of edit, in a new case of other idioms, of another setting, or both.
pub struct LikeFailed;

impl<M: CaseMaker> Strategy<M> for LikeFailed {
    fn name(&self) -> &'static str {
        "like a failed case"
    }

    fn is_possible(&self, pools: &Pools<M>) -> bool {
        !pools.failed.is_empty()
    }

    fn make(&mut self, pools: &mut Pools<M>, turn: &mut Turn) -> Result<Vec<Made<M>>> {
        use StylePart::{Setting, Subject};
        let Some(failed) = choose(&pools.failed, turn.random) else { return Ok(Vec::new()) };
        Ok(turn.batch(BATCH, |dice| {
            let parts = dice.pick([&[Subject][..], &[Setting], &[Subject, Setting]]);
            let style = M::with_new(dice, failed.styled.style, parts);
            Made::new(pools.generate(dice, style, None), style)
        }))
    }
}
