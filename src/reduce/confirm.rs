//! Decides whether a reduced case can be reported.

use anyhow::{Result, ensure};

use super::{Reduced, reproduce};
use crate::llvm::{Limits, Llvm};
use crate::oracle::Oracle;

/// How often a crash is run again to see whether it comes every time.
const REPEATS: usize = 3;

/// Fails, saying why, unless the case shows its failure every time and in the real `opt`.
pub fn confirm(llvm: &Llvm, reduced: &Reduced, limits: Limits) -> Result<()> {
    let Reduced { case, failure, .. } = reduced;
    let (mut oracle, ir) = (Oracle::expecting(llvm, limits, failure), &case.module);
    if !failure.signature.kind.is_runaway() {
        let mut failed = 0;
        for _ in 0..REPEATS {
            failed += usize::from(
                reproduce(&mut oracle, ir, &case.command, failure)?.is_some_and(|it| it.pass == failure.pass),
            );
        }
        ensure!(failed > 0, "the failure is flaky, or needs an order of uses that is lost when the IR is printed");
        ensure!(failed == REPEATS, "the failure is flaky: it came in {failed} of {REPEATS} runs");
    }
    ensure!(
        oracle.confirm(ir, &case.command, failure)?,
        "the failure is flaky: a fresh `{}` does not show it",
        llvm.tool()
    );
    Ok(())
}
