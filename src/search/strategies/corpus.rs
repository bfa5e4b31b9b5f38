//! Cases that are made from libFuzzer's pick from the whole corpus.

use anyhow::Result;

use crate::case::{CaseOf, Command};
use crate::check::Verdict;
use crate::search::maker::CaseMaker;
use crate::search::pools::{ANY_EDITS, Pools};
use crate::search::strategy::{Made, Strategy, Turn};

/// Without guidance, libFuzzer has only a placeholder to offer.
fn is_case(parent: &str) -> bool {
    parent.contains("RUN:")
}

/// The pick, with edits.
pub struct MutateInput;

impl<M: CaseMaker> Strategy<M> for MutateInput {
    fn name(&self) -> &'static str {
        "mutate the corpus"
    }

    fn is_possible(&self, pools: &Pools<M>, parent: &str) -> bool {
        pools.has_feedback && is_case(parent)
    }

    fn make(&self, pools: &mut Pools<M>, turn: Turn) -> Result<Option<Made<M>>> {
        let Ok(case) = CaseOf::parse(turn.parent, turn.oracle.llvm().tool()) else { return Ok(None) };
        let style = turn.dice.any();
        Ok(Some(Made::new(pools.mutate(turn.dice, case, style, ANY_EDITS), style)))
    }
}

/// The output of the pick's own pipeline, as the input of a new case.
pub struct VaryOutput;

impl<M: CaseMaker> Strategy<M> for VaryOutput {
    fn name(&self) -> &'static str {
        "vary an output"
    }

    fn is_possible(&self, pools: &Pools<M>, parent: &str) -> bool {
        pools.has_feedback && is_case(parent)
    }

    fn make(&self, pools: &mut Pools<M>, turn: Turn) -> Result<Option<Made<M>>> {
        let Some(command) = Command::first_in(turn.parent, turn.oracle.llvm().tool()) else { return Ok(None) };
        let Verdict::Clean(output) = turn.oracle.optimize(turn.parent, &command)? else { return Ok(None) };
        let Some(module) = M::of_output(&output) else { return Ok(None) };
        Ok(Some(Made::new(pools.vary(turn.dice, CaseOf { command, module }), turn.dice.any())))
    }
}
