//! Decides whether a reduced case can be reported.

use anyhow::Result;

use super::{Options, Reduced, reproduce};
use crate::llvm::Llvm;
use crate::oracle::{Kind, Oracle};

/// How often a crash is run again to see whether it comes every time.
const REPEATS: usize = 4;

/// Why a report of this result would be doubtful, if it would be.
pub fn doubt(llvm: &Llvm, reduced: &Reduced, options: &Options) -> Result<Option<String>> {
    if options.should_stop() {
        return Ok(Some("the reduction was stopped early".into()));
    }
    let Reduced { case, failure, .. } = reduced;
    let (mut oracle, ir) = (Oracle::new(llvm, options.limits), case.module.to_string());
    if !matches!(failure.signature.kind, Kind::Hang | Kind::OutOfMemory) {
        let mut failed = 0;
        for _ in 0..REPEATS {
            failed += usize::from(reproduce(&mut oracle, &ir, &case.command, failure)?.is_some());
        }
        match failed {
            REPEATS => {}
            0 => return Ok(Some("the failure is flaky, or needs the order of uses that printing the IR loses".into())),
            _ => return Ok(Some(format!("the failure is flaky: it came in {failed} of {REPEATS} runs"))),
        }
    }
    let is_confirmed = oracle.confirm(&ir, &case.command, failure)?;
    Ok((!is_confirmed).then(|| "the failure is flaky: it did not come again in a fresh process".into()))
}
