//! An MLIR tool crashes as it prints its result in the dialects' own syntax. The other checks read the generic form,
//! which leaves those printers out.

use anyhow::Result;

use super::crash::answer_to;
use crate::case::{Command, MLIR};
use crate::check::interface::{Answer, Check, Run};
use crate::exec::{Job, Worker};

pub struct Printing;

impl Check for Printing {
    fn applies_to(&self, command: &Command) -> bool {
        command.tool.language == MLIR
    }

    fn reads_output(&self) -> bool {
        true
    }

    fn judge(&self, run: &Run, worker: &mut Worker) -> Result<Answer> {
        // A second run of every case would halve a hunt's speed, so it takes those that have reached new code.
        if run.job.coverage && run.execution.coverage.new_blocks.is_empty() {
            return Ok(Answer::Pass);
        }
        let job = Job { generic: false, coverage: false, ..*run.job };
        Ok(answer_to(&worker.run(&job)?.outcome, &job))
    }
}
