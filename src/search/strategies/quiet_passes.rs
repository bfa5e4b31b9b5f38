//! Cases that show a module to dozens of passes in one run. `survey.rs` says which.

use anyhow::Result;

use crate::case::CaseOf;
use crate::generate::Dice;
use crate::search::maker::CaseMaker;
use crate::search::pools::{Pools, Styled};
use crate::search::strategy::{Made, Strategy, Turn};
use crate::search::survey::Survey;

/// The survey takes a few seconds in all, and yields nothing that would earn it those.
const SHARE_OF_SURVEY: f64 = 0.05;

/// The modules that have just run, each with such a pipeline. Its first turns go to the survey.
#[derive(Default)]
pub struct QuietPasses(Option<Survey>);

impl<M: CaseMaker> Strategy<M> for QuietPasses {
    fn name(&self) -> &'static str {
        "quiet passes"
    }

    fn is_possible(&self, pools: &Pools<M>) -> bool {
        M::TAKES_ANY_PASSES && pools.wants_any_passes() && !pools.recent.is_empty()
    }

    fn least_share(&self, _: &Pools<M>) -> f64 {
        if self.0.as_ref().is_some_and(Survey::is_complete) { 0.0 } else { SHARE_OF_SURVEY }
    }

    fn make(&mut self, pools: &mut Pools<M>, turn: &mut Turn) -> Result<Vec<Made<M>>> {
        let repertoire = pools.maker.repertoire();
        let oracle = &turn.context.oracle;
        let survey = self.0.get_or_insert_with(|| Survey::new(repertoire.transforms(), oracle.llvm(), oracle.limits));
        if !survey.is_complete() {
            survey.measure(&pools.maker, &mut Dice::new(&turn.noise()), &pools.recent[0].case.module)?;
            return Ok(Vec::new());
        }
        let mut batch = Vec::new();
        for Styled { case, style } in &pools.recent {
            let mut case = CaseOf { command: survey.command(repertoire, turn.random)?, module: case.module.clone() };
            if pools.maker.is_comparable(*style) {
                case.command.drop_exempt();
            }
            pools.maker.fit(&mut case);
            batch.push(Made::new(case, *style));
        }
        Ok(batch)
    }
}
