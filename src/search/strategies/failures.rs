//! Cases that are made from one that has found something. Bugs come in clusters.

use anyhow::Result;
use rand::seq::IndexedRandom;

use crate::search::maker::CaseMaker;
use crate::search::pools::{Failed, Pools, Styled};
use crate::search::strategy::{Made, Strategy, Turn};

/// How many cases are made from one that has failed.
const BATCH: usize = 4;
/// With its own command, a case that has failed gives many new signatures, but most are other symptoms of the same bug.
const KEEPS_COMMAND: u8 = 5;
/// A case's weight has halved once it has been chosen this often.
const HALVING_CHOICES: f64 = 10.0;

fn choose_failed<'p, M: CaseMaker>(pools: &'p Pools<M>, turn: &mut Turn) -> Option<&'p Styled<M>> {
    let weight = |failed: &Failed<M>| failed.novelty / (1.0 + f64::from(failed.choices.get()) / HALVING_CHOICES);
    let chosen = pools.failed.choose_weighted(turn.random, weight).ok()?;
    chosen.choices.update(|choices| choices + 1);
    Some(&chosen.styled)
}

/// Its module, for other passes. What trips one pass tends to trip another.
pub struct VaryFailed;

impl<M: CaseMaker> Strategy<M> for VaryFailed {
    fn name(&self) -> &'static str {
        "vary a failed case"
    }

    fn is_possible(&self, pools: &Pools<M>) -> bool {
        !pools.failed.is_empty()
    }

    fn make(&mut self, pools: &mut Pools<M>, turn: &mut Turn) -> Result<Vec<Made<M>>> {
        let Some(failed) = choose_failed(pools, turn) else { return Ok(Vec::new()) };
        Ok(turn.batch(BATCH, |dice| Made::new(pools.vary(dice, &failed.case, KEEPS_COMMAND), failed.style)))
    }
}

/// What a new case has in common with the failed one.
#[derive(Clone, Copy)]
enum Shared {
    StyleAndCommand,
    Idioms,
    /// The target, the features and the types.
    Setting,
}

/// A new module that is akin to its own.
pub struct LikeFailed;

impl<M: CaseMaker> Strategy<M> for LikeFailed {
    fn name(&self) -> &'static str {
        "like a failed case"
    }

    fn is_possible(&self, pools: &Pools<M>) -> bool {
        !pools.failed.is_empty()
    }

    fn make(&mut self, pools: &mut Pools<M>, turn: &mut Turn) -> Result<Vec<Made<M>>> {
        let Some(&Styled { ref case, style }) = choose_failed(pools, turn) else { return Ok(Vec::new()) };
        Ok(turn.batch(BATCH, |dice| {
            let (style, command) = match dice.pick([Shared::StyleAndCommand, Shared::Idioms, Shared::Setting]) {
                Shared::StyleAndCommand => (style, Some(case.command.clone())),
                Shared::Idioms => (M::in_other_setting(dice, style), None),
                Shared::Setting => (M::with_other_idioms(dice, style), None),
            };
            Made::new(pools.generate(dice, style, command), style)
        }))
    }
}
