//! Cases that are made from one that has just added coverage.

use std::ops::RangeInclusive;

use anyhow::Result;

use crate::search::maker::CaseMaker;
use crate::search::pools::Pools;
use crate::search::strategy::{Made, Strategy, Turn};

/// A new module in that case's style, for its command.
pub struct NewModule;

impl<M: CaseMaker> Strategy<M> for NewModule {
    fn name(&self) -> &'static str {
        "new module"
    }

    fn is_possible(&self, pools: &Pools<M>, _: &str) -> bool {
        pools.has_feedback && !pools.frontier.is_empty()
    }

    fn is_batched(&self) -> bool {
        true
    }

    fn make(&self, pools: &mut Pools<M>, turn: Turn) -> Result<Option<Made<M>>> {
        let Some((origin, parent)) = pools.frontier.choose(turn.dice) else { return Ok(None) };
        let case = pools.maker.generate(turn.dice, parent.style, Some(parent.case.command));
        Ok(Some(Made { origin: Some(origin), ..Made::new(case, parent.style) }))
    }
}

/// A mutant of that case.
pub struct Mutate {
    name: &'static str,
    edits: RangeInclusive<usize>,
}

pub const FEW_EDITS: Mutate = Mutate { name: "few edits", edits: 1..=6 };
pub const MANY_EDITS: Mutate = Mutate { name: "many edits", edits: 8..=32 };

impl<M: CaseMaker> Strategy<M> for Mutate {
    fn name(&self) -> &'static str {
        self.name
    }

    fn is_possible(&self, pools: &Pools<M>, _: &str) -> bool {
        pools.has_feedback && !pools.frontier.is_empty()
    }

    fn is_batched(&self) -> bool {
        true
    }

    fn make(&self, pools: &mut Pools<M>, turn: Turn) -> Result<Option<Made<M>>> {
        let Some((origin, parent)) = pools.frontier.choose(turn.dice) else { return Ok(None) };
        let case = pools.mutate(turn.dice, parent.case, parent.style, self.edits.clone());
        Ok(Some(Made { origin: Some(origin), ..Made::new(case, parent.style) }))
    }
}
