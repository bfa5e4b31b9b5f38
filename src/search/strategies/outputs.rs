//! Cases whose module is what other passes have left. That is how passes meet IR in a compiler.

use std::ops::RangeInclusive;

use anyhow::Result;

use super::parents::choose_parent;
use crate::case::{CaseOf, Command};
use crate::check::Verdict;
use crate::generate::Dice;
use crate::mutate::Edits;
use crate::search::maker::{CaseIn, CaseMaker};
use crate::search::pools::{KEEPS_COMMAND, Pools};
use crate::search::strategy::{Made, Strategy, Turn};

/// How many cases are made from one output.
const BATCH: usize = 8;
/// Few edits leave most of the module in its canonical form.
const EDITS: RangeInclusive<usize> = 0..=4;

/// The module that a case's command leaves, unless it fails.
fn output<M: CaseMaker>(turn: &mut Turn, case: &CaseIn<M>) -> Result<Option<M::Module>> {
    let mut command = case.command.clone();
    (turn.context.fix)(&mut command);
    match turn.context.oracle.optimize(&case.module.to_string(), &command)? {
        Verdict::Clean(printed) => Ok(M::of_output(&printed)),
        _ => Ok(None),
    }
}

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
        let Some((_, parent)) = choose_parent(pools, turn, &mut Dice::new(&bytes)) else { return Ok(Vec::new()) };
        let Some(module) = output::<M>(turn, &parent.case)? else { return Ok(Vec::new()) };
        let case = CaseOf { command: parent.case.command, module };
        Ok(turn.batch(BATCH, |dice| Made::new(pools.vary(dice, &case, KEEPS_COMMAND), parent.style)))
    }
}

/// Runs the start of a standard pipeline on a parent's module, mutates the result, and goes on with that pipeline.
pub struct ResumeStandard;

impl<M: CaseMaker> Strategy<M> for ResumeStandard {
    fn name(&self) -> &'static str {
        "resume a standard pipeline"
    }

    fn is_possible(&self, pools: &Pools<M>) -> bool {
        let repertoire = pools.maker.repertoire();
        !pools.parents.is_empty() && repertoire.has_standard_pipelines() && repertoire.focus().is_empty()
    }

    fn make(&mut self, pools: &mut Pools<M>, turn: &mut Turn) -> Result<Vec<Made<M>>> {
        let bytes = turn.noise();
        let dice = &mut Dice::new(&bytes);
        let Some((_, parent)) = choose_parent(pools, turn, dice) else { return Ok(Vec::new()) };
        let (start, rest) = pools.maker.repertoire().split_standard(dice);
        let mut started = CaseOf { command: Command::new(start), module: parent.case.module };
        pools.maker.fit(&mut started);
        let Some(module) = output::<M>(turn, &started)? else {
            // The hunt is to see the failure too.
            return Ok(vec![Made::new(started, parent.style)]);
        };
        let resumed = CaseOf { command: Command::new(rest), module };
        Ok(turn.batch(BATCH, |dice| {
            let mut case = resumed.clone();
            let edits = Edits { count: dice.within(EDITS), keeps_passes: true };
            pools.maker.mutate(dice, &mut case, &started, parent.style, edits);
            Made::new(case, parent.style)
        }))
    }
}
