//! Cases that are made from one that has found something. What trips one transform tends to trip another.

use std::ops::RangeInclusive;

use anyhow::Result;

use crate::case::CaseOf;
use crate::generate::{Dice, StylePart};
use crate::mutate::Edits;
use crate::search::maker::{CaseIn, CaseMaker};
use crate::search::pools::{Failed, Pools, Styled};
use crate::search::strategy::{Made, Strategy, Turn};

/// How many cases are made from one that has failed.
const BATCH: usize = 4;
const EDITS: RangeInclusive<usize> = 2..=12;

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
        let Some(failed) = pools.choose_failed(turn.random) else { return Ok(Vec::new()) };
        Ok(turn.batch(BATCH, |dice| {
            let mut case = with_new_command(&pools.maker, dice, failed);
            failed.leave_out_its_pass(&pools.maker, &mut case);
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
        let Some(failed) = pools.choose_failed(turn.random) else { return Ok(Vec::new()) };
        let Some(Failed { styled: donor, .. }) = pools.choose_failed(turn.random) else { return Ok(Vec::new()) };
        Ok(turn.batch(BATCH, |dice| {
            let mut case = with_new_command(&pools.maker, dice, failed);
            let edits = Edits { count: dice.within(EDITS), keeps_passes: true };
            pools.maker.mutate(dice, &mut case, &donor.case, donor.style, edits);
            failed.leave_out_its_pass(&pools.maker, &mut case);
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
        let Some(failed) = pools.choose_failed(turn.random) else { return Ok(Vec::new()) };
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
        let Some(failed) = pools.choose_failed(turn.random) else { return Ok(Vec::new()) };
        Ok(turn.batch(BATCH, |dice| {
            let parts = dice.pick([&[Subject][..], &[Setting], &[Subject, Setting]]);
            let style = M::with_new(dice, failed.styled.style, parts);
            Made::new(pools.generate(dice, style, None), style)
        }))
    }
}
