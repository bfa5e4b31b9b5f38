//! Cases that owe nothing to earlier ones.

use anyhow::Result;

use crate::generate::Dice;
use crate::search::maker::CaseMaker;
use crate::search::pools::Pools;
use crate::search::strategy::{Made, Strategy, Turn};

/// A new module and a new command.
pub struct Generate;

impl<M: CaseMaker> Strategy<M> for Generate {
    fn name(&self) -> &'static str {
        "generate"
    }

    fn is_possible(&self, _: &Pools<M>, _: &str) -> bool {
        true
    }

    fn is_batched(&self) -> bool {
        true
    }

    fn make(&self, pools: &mut Pools<M>, turn: Turn) -> Result<Option<Made<M>>> {
        Ok(Some(generated(&pools.maker, turn.dice)))
    }
}

pub fn generated<M: CaseMaker>(maker: &M, dice: &mut Dice) -> Made<M> {
    let style = dice.any();
    Made::new(maker.generate(dice, style, None), style)
}
