//! Cases whose module is what other passes have left. That is how passes meet IR in a compiler.

use anyhow::Result;

use super::parents::choose_parent;
use crate::check::Verdict;
use crate::generate::Dice;
use crate::search::maker::CaseMaker;
use crate::search::pools::{KEEPS_COMMAND, Pools, Styled};
use crate::search::strategy::{Made, Strategy, Turn};

/// How many cases are made from one output.
const BATCH: usize = 8;

/// The output of a parent's own pipeline, mostly with other passes.
pub struct VaryOutput;

impl<M: CaseMaker> Strategy<M> for VaryOutput {
    fn name(&self) -> &'static str {
        "vary an output"
    }

    fn is_possible(&self, pools: &Pools<M>) -> bool {
        !pools.parents.is_empty()
    }

    fn make(&mut self, pools: &mut Pools<M>, turn: &mut Turn) -> Result<Vec<Made<M>>> {
        let bytes = turn.noise();
        let Some((_, Styled { mut case, style })) = choose_parent(pools, turn, &mut Dice::new(&bytes)) else {
            return Ok(Vec::new());
        };
        (turn.context.fix)(&mut case.command);
        let verdict = turn.context.oracle.optimize(&case.module.to_string(), &case.command)?;
        let Verdict::Clean(printed) = verdict else { return Ok(Vec::new()) };
        let Some(output) = M::of_output(&printed) else { return Ok(Vec::new()) };
        case.module = output;
        Ok(turn.batch(BATCH, |dice| Made::new(pools.vary(dice, &case, KEEPS_COMMAND), style)))
    }
}
