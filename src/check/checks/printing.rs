//! An MLIR tool crashes as it prints its result in the dialects' own syntax. The other checks read the generic form,
//! which leaves those printers out.

use anyhow::Result;

use super::crash::answer_to;
use crate::case::{Language, MLIR};
use crate::check::interface::{Answer, Check, Run};
use crate::exec::{Invocation, Worker};

pub struct Printing;

impl Check for Printing {
    fn language(&self) -> Option<&'static Language> {
        Some(MLIR)
    }

    fn reads_output(&self) -> bool {
        true
    }

    fn judge(&self, run: &Run, worker: &mut Worker) -> Result<Answer> {
        // A second run of every case would halve a hunt's speed, so it takes those that have reached new code.
        if run.invocation.coverage && run.execution.coverage.hit_blocks.is_empty() {
            return Ok(Answer::Pass);
        }
        let invocation = Invocation { generic: false, coverage: false, ..*run.invocation };
        Ok(answer_to(&worker.run(&invocation)?.outcome, &invocation))
    }
}
