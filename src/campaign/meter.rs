//! Tells libFuzzer what cases reach, and does nothing else with them. That is all that `-merge` needs.

use anyhow::Result;

use super::settings::Settings;
use crate::case::Command;
use crate::check::Oracle;
use crate::exec::{Invocation, Llvm, Worker, libfuzzer};
use crate::search::EdgeMap;

pub struct CoverageMeter {
    oracle: Oracle,
    edges: EdgeMap,
}

impl CoverageMeter {
    pub fn new(llvm: &Llvm, settings: &Settings) -> Result<CoverageMeter> {
        let worker = Worker::new(llvm).with_breakpoints(llvm.breakpoints()?).surviving_failures();
        Ok(CoverageMeter {
            oracle: Oracle::with_worker(worker, settings.fuzzing_limits()),
            edges: EdgeMap::new(llvm.counters()),
        })
    }

    pub fn measure(&mut self, text: &str) -> Result<()> {
        if let Some(command) = Command::first_in(text, self.oracle.llvm().tool()) {
            let invocation =
                Invocation { coverage: true, ..Invocation::new(text.as_bytes(), &command, self.oracle.limits) };
            let reached = self.edges.record(&self.oracle.judge_invocation(&invocation)?.coverage);
            self.edges.features(&reached).for_each(libfuzzer::report_edge);
        }
        libfuzzer::hide_own_edges();
        Ok(())
    }
}
