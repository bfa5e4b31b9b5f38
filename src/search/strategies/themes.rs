//! New cases of the themes that still add coverage and failures. Some have little to show after a minute, and others
//! go on for hours.

use std::ops::RangeInclusive;

use anyhow::Result;

use crate::search::interface::Feedback;
use crate::search::maker::CaseMaker;
use crate::search::pools::{Pools, Styled};
use crate::search::strategy::{Made, Strategy, Turn};
use crate::search::yields::Yields;

const BATCH: usize = 12;
/// How many styles are drawn, of which the most promising is taken. With one, a poor theme is tried again.
const TOURNAMENT_SIZE: RangeInclusive<usize> = 1..=8;

#[derive(Default)]
pub struct PromisingThemes(Yields<&'static str>);

impl<M: CaseMaker> Strategy<M> for PromisingThemes {
    fn name(&self) -> &'static str {
        "promising themes"
    }

    fn is_possible(&self, pools: &Pools<M>) -> bool {
        M::HAS_THEMES && pools.has_feedback
    }

    fn make(&mut self, pools: &mut Pools<M>, turn: &mut Turn) -> Result<Vec<Made<M>>> {
        let promise = |style: &M::Style| {
            let themes = pools.maker.themes_of(*style);
            themes.iter().map(|theme| self.0.promise(theme)).sum::<f64>() / themes.len().max(1) as f64
        };
        Ok(turn.batch(BATCH, |dice| {
            let drawn = (0..dice.within(TOURNAMENT_SIZE)).map(|_| dice.any::<M::Style>());
            let rated = drawn.map(|style| (promise(&style), style));
            let (_, style) = rated.max_by(|a, b| a.0.total_cmp(&b.0)).unwrap_or_default();
            Made::new(pools.generate(dice, style, None), style)
        }))
    }

    fn learn(&mut self, pools: &mut Pools<M>, ran: &Styled<M>, feedback: &Feedback) {
        self.0.note(pools.maker.themes_of(ran.style), feedback);
    }
}
