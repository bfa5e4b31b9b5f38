//! Runs a case that was written for another release of LLVM.

use anyhow::Result;

use super::{Oracle, Verdict};
use crate::case::{Catalogue, Command, Pass, Tool};
use crate::ir::Module;

impl Oracle {
    /// The verdict on a case as it is, or else, if LLVM refuses that, as this release would spell it.
    pub fn judge_respelled(&mut self, ir: &str, command: &Command) -> Result<Verdict> {
        let verdict = self.judge(ir, command)?;
        let (Verdict::Rejected(_), Tool::Opt, Ok(mut module)) = (&verdict, command.tool, ir.parse::<Module>()) else {
            return Ok(verdict);
        };
        let (catalogue, mut command) = (self.llvm().catalogue()?, command.clone());
        module.respell(catalogue.version);
        command.pipeline.retain(&mut |pass| {
            respell_pass(pass, catalogue);
            true
        });
        let again = self.judge(&module.to_string(), &command)?;
        // The first complaint has the line numbers of the user's file.
        Ok(if let Verdict::Rejected(_) = again { verdict } else { again })
    }
}

/// Names gain dashes, as `lowerswitch` did, and the fixpoint check of instcombine can't be turned off before it exists.
fn respell_pass(pass: &mut Pass, catalogue: &Catalogue) {
    let bare = pass.name.replace('-', "");
    let renamed = || catalogue.passes.iter().find(|it| it.name.replace('-', "") == bare);
    let Some(info) = catalogue.info(pass).or_else(renamed).filter(|it| !it.name.contains('<')) else { return };
    pass.name = info.name.clone();
    pass.params.retain(|it| it != "no-verify-fixpoint" || info.params.contains(it));
}
