//! Cases that owe nothing to what has come of earlier ones.

use anyhow::Result;

use crate::search::maker::CaseMaker;
use crate::search::pools::Pools;
use crate::search::strategy::{Made, Strategy, Turn};

const BATCH: usize = 12;

/// A new module and a new command.
pub struct Generate;

impl<M: CaseMaker> Strategy<M> for Generate {
    fn name(&self) -> &'static str {
        "generate"
    }

    fn is_possible(&self, _: &Pools<M>) -> bool {
        true
    }

    fn make(&mut self, pools: &mut Pools<M>, turn: &mut Turn) -> Result<Vec<Made<M>>> {
        Ok(turn.batch(BATCH, |dice| {
            let style = dice.any();
            Made::new(pools.generate(dice, style, None), style)
        }))
    }
}
