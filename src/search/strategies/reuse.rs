//! Cases that give other passes to a module that has run before.

use anyhow::Result;

use crate::search::maker::CaseMaker;
use crate::search::pools::Pools;
use crate::search::strategy::{Made, Strategy, Turn};

/// The module that has just run, with another command. It costs next to nothing to make.
pub struct NewCommand;

impl<M: CaseMaker> Strategy<M> for NewCommand {
    fn name(&self) -> &'static str {
        "new command"
    }

    fn is_possible(&self, pools: &Pools<M>, _: &str) -> bool {
        pools.last.is_some()
    }

    fn make(&self, pools: &mut Pools<M>, turn: Turn) -> Result<Option<Made<M>>> {
        let Some((last, printed)) = pools.last.take() else { return Ok(None) };
        let case = pools.maker.adopt(turn.dice, Some(last.style), last.case.module);
        Ok(Some(Made { printed: Some(printed), ..Made::new(case, last.style) }))
    }
}

/// A module that has failed. What trips one pass tends to trip another.
pub struct VaryFailed;

impl<M: CaseMaker> Strategy<M> for VaryFailed {
    fn name(&self) -> &'static str {
        "vary a failed case"
    }

    fn is_possible(&self, pools: &Pools<M>, _: &str) -> bool {
        pools.has_feedback && !pools.failed.is_empty()
    }

    fn make(&self, pools: &mut Pools<M>, turn: Turn) -> Result<Option<Made<M>>> {
        let Some(case) = turn.dice.choose(&pools.failed) else { return Ok(None) };
        Ok(Some(Made::new(pools.vary(turn.dice, case.clone()), turn.dice.any())))
    }
}

/// One of the user's seeds, once all have had their first run.
pub struct VarySeed;

impl<M: CaseMaker> Strategy<M> for VarySeed {
    fn name(&self) -> &'static str {
        "vary a seed"
    }

    fn is_possible(&self, pools: &Pools<M>, _: &str) -> bool {
        pools.seeds.is_in_later_round()
    }

    fn make(&self, pools: &mut Pools<M>, turn: Turn) -> Result<Option<Made<M>>> {
        let Some(case) = pools.seeds.next(turn.oracle, turn.dice) else { return Ok(None) };
        Ok(Some(Made::new(pools.vary(turn.dice, case), turn.dice.any())))
    }
}
