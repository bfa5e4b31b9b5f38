//! Runs a case that was written for another release of LLVM.

use anyhow::Result;

use super::{Oracle, Verdict};
use crate::case::{Case, Command, Tool};
use crate::llvm::Rejection;

impl Oracle {
    /// The verdict on a case as it is, or else, if LLVM refuses that, as this release would spell it.
    pub fn judge_respelled(&mut self, ir: &str, command: &Command) -> Result<Verdict> {
        let verdict = self.judge(ir, command)?;
        let Verdict::Rejected(_) = verdict else { return Ok(verdict) };
        let Some(mut case) = case_of(ir, command) else { return Ok(verdict) };
        let catalogue = self.llvm().catalogue()?;
        catalogue.respell_passes(&mut case.command.pipeline);
        catalogue.respell(&mut case);
        let again = self.judge(&case.module.to_string(), &case.command)?;
        // The first complaint has the line numbers of the user's file.
        Ok(if let Verdict::Rejected(_) = again { verdict } else { again })
    }

    /// The verdict on a case as it is, or else, with a warning, under what has replaced its flags or its `-Os`.
    pub fn judge_with_successors(&mut self, ir: &str, command: &Command) -> Result<Verdict> {
        let verdict = self.judge(ir, command)?;
        let Verdict::Rejected(Rejection::Flags(_) | Rejection::Pipeline(_)) = verdict else { return Ok(verdict) };
        let Some(mut case) = case_of(ir, command) else { return Ok(verdict) };
        let catalogue = self.llvm().catalogue()?;
        let attributes = match catalogue.missing_size_level(&command.pipeline) {
            Some(level) => format!(", with the function attributes of {level}"),
            None => String::new(),
        };
        catalogue.respell(&mut case);
        if case.command == *command {
            return Ok(verdict);
        }
        tracing::warn!("this LLVM refuses `{command}`, so it runs `{}`{attributes}", case.command);
        self.judge(&case.module.to_string(), &case.command)
    }
}

fn case_of(ir: &str, command: &Command) -> Option<Case> {
    if command.tool != Tool::Opt {
        return None;
    }
    Some(Case { command: command.clone(), module: ir.parse().ok()? })
}
