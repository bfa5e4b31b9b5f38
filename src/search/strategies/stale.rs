//! Cases in which passes that trust an analysis run right after one that is known to leave it stale.
//!
//! A stale analysis seldom does harm in the very module that shows it, so that is mutated too.

use std::ops::RangeInclusive;

use anyhow::Result;

use crate::case::Pipeline;
use crate::mutate::Edits;
use crate::search::interface::Feedback;
use crate::search::maker::CaseMaker;
use crate::search::pools::{Pools, Styled};
use crate::search::strategy::{Made, Strategy, Turn};

const BATCH: usize = 12;
const EDITS: RangeInclusive<usize> = 1..=8;
/// There are few such cases, and each gets only a few turns.
const SHARE: f64 = 0.04;

pub struct TrustStale;

impl<M: CaseMaker> Strategy<M> for TrustStale {
    fn name(&self) -> &'static str {
        "trust a stale analysis"
    }

    fn is_possible(&self, pools: &Pools<M>) -> bool {
        !pools.has_fixed_passes && !pools.stale.is_empty()
    }

    fn least_share(&self, _: &Pools<M>) -> f64 {
        SHARE
    }

    fn make(&mut self, pools: &mut Pools<M>, turn: &mut Turn) -> Result<Vec<Made<M>>> {
        let Pools { stale, maker, .. } = pools;
        let Some(stale) = stale.next() else { return Ok(Vec::new()) };
        let Styled { case: shown, style } = &stale.styled;
        let mut prefix = shown.command.pipeline.flatten();
        prefix.pop();
        let analysis = stale.fault.analysis.to_string();
        Ok(turn.batch(BATCH, |dice| {
            let mut case = shown.clone();
            let edits = Edits { count: dice.within(EDITS), keeps_passes: true };
            maker.mutate(dice, &mut case, shown, *style, edits);
            let users = maker.repertoire().steps_that_use(dice, &analysis);
            case.command = shown.command.with(Pipeline::from_iter([prefix.clone(), users].concat()));
            maker.fit(&mut case);
            Made::new(case, *style)
        }))
    }

    fn learn(&mut self, pools: &mut Pools<M>, _: &Styled<M>, feedback: &Feedback) {
        if feedback.novelty > 0.0 {
            pools.stale.note_consequence();
        }
    }
}
