//! Mutants of the user's seeds. A test is made to have its command transform it, deep inside a pass, so most keep that.

use anyhow::Result;

use crate::case::CaseOf;
use crate::generate::Dice;
use crate::mutate::Edits;
use crate::search::maker::{CaseIn, CaseMaker};
use crate::search::pools::{ANY_EDITS, Pools, has_passes};
use crate::search::seed_stock::Drawn;
use crate::search::strategy::{Made, Strategy, Turn};

/// How many cases are made from a piece.
const BATCH: usize = 8;
/// The percentage of those that get new passes, though the piece has its own.
const NEW_COMMAND: u8 = 10;
/// A suite gets at least this share of the time until each piece has had that many mutants, on average. Its own runs
/// have taken the new edges that would earn it the time. A larger share finds no more.
const SHARE_OF_A_SUITE: f64 = 0.1;
const MUTANTS_PER_PIECE: usize = 50;

#[derive(Default)]
pub struct VarySeed {
    mutants: usize,
}

impl<M: CaseMaker> Strategy<M> for VarySeed {
    fn name(&self) -> &'static str {
        "vary a seed"
    }

    fn is_possible(&self, pools: &Pools<M>) -> bool {
        !pools.seed_stock.is_empty()
    }

    fn least_share(&self, pools: &Pools<M>) -> f64 {
        let is_owed = self.mutants < MUTANTS_PER_PIECE * pools.seed_stock.pieces();
        if is_owed && pools.has_feedback && !pools.has_few_seeds() { SHARE_OF_A_SUITE } else { 0.0 }
    }

    fn make(&mut self, pools: &mut Pools<M>, turn: &mut Turn) -> Result<Vec<Made<M>>> {
        self.mutants += BATCH;
        let Some([seed, donor]) = pools.seed_stock.draw_pair(turn.random) else { return Ok(Vec::new()) };
        let Some(seed) = ported::<M>(seed, turn) else { return Ok(Vec::new()) };
        let donor = ported::<M>(donor, turn);
        Ok(turn.batch(BATCH, |dice| mutant(pools, dice, &seed, donor.as_ref().unwrap_or(&seed))))
    }
}

fn ported<M: CaseMaker>(drawn: Drawn, turn: &mut Turn) -> Option<CaseIn<M>> {
    let mut case = CaseOf { command: drawn.command.cloned().unwrap_or_default(), module: drawn.module.parse().ok()? };
    M::port_command(turn.context.oracle, &mut case).ok()?;
    Some(case)
}

fn mutant<M: CaseMaker>(pools: &Pools<M>, dice: &mut Dice, seed: &CaseIn<M>, donor: &CaseIn<M>) -> Made<M> {
    let is_wanted = has_passes(seed) && pools.maker.repertoire().weight(&seed.command.pipeline) > 0.0;
    if !pools.has_feedback || !is_wanted || dice.chance(NEW_COMMAND) {
        let keep_percent = 0;
        return Made::new(pools.vary(dice, seed, keep_percent), dice.any());
    }
    let mut case = seed.clone();
    // One style has the idioms that suit its passes, and any other has features that its author did not think of.
    let style = if dice.coin() { pools.maker.style_for(dice, &seed.command) } else { dice.any() };
    let edits = Edits { count: dice.within(ANY_EDITS), keeps_passes: dice.mostly() };
    pools.maker.mutate(dice, &mut case, donor, style, edits);
    Made::new(case, style)
}
