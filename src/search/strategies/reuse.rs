//! Cases that give other passes to a module that has run before.

use anyhow::Result;

use crate::generate::Dice;
use crate::search::maker::CaseMaker;
use crate::search::pools::Pools;
use crate::search::strategy::{Made, Strategy, Turn};

/// The modules that have just run, each with another command. They cost next to nothing to make.
pub struct NewCommand;

impl<M: CaseMaker> Strategy<M> for NewCommand {
    fn name(&self) -> &'static str {
        "new command"
    }

    fn is_possible(&self, pools: &Pools<M>) -> bool {
        !pools.recent.is_empty()
    }

    fn make(&mut self, pools: &mut Pools<M>, turn: &mut Turn) -> Result<Vec<Made<M>>> {
        let bytes = turn.noise();
        let dice = &mut Dice::new(&bytes);
        let mut batch = Vec::new();
        for recent in pools.recent.drain(..) {
            let case = pools.maker.adopt(dice, Some(recent.style), recent.case.module);
            batch.push(Made::new(case, recent.style));
        }
        Ok(batch)
    }
}
