//! Finds out what each pass of a tool runs on, by trying it.

use anyhow::Result;

use crate::case::{Catalogue, Command, Level, Pass, PassInfo, Pipeline, Step};
use crate::exec::mlir::{Listing, definition_in};
use crate::exec::{Invocation, Limits, List, Llvm, Outcome, Worker};
use crate::target::catalogue_cache::cached;

const SAMPLE: &str = "func.func @f(%a: i32) -> i32 {\n  %b = arith.addi %a, %a : i32\n  return %b : i32\n}";
/// For a driver that lacks the dialects of the sample.
const EMPTY_SAMPLE: &str = "module {}";

pub fn catalogue(llvm: &Llvm, wanted: &[String]) -> Result<Catalogue> {
    let catalogue = cached(llvm, discover, include_str!("discover.rs"))?;
    Ok(Catalogue { wanted: wanted.iter().map(Into::into).collect(), ..catalogue })
}

/// A pass that runs on any operation is listed for both levels. One that fails on the sample needs another setting.
fn discover(llvm: &Llvm) -> Result<Catalogue> {
    let tool = llvm.tool();
    let listing = Listing::parse(tool, &llvm.engine().list(List::Passes)?);
    let mut worker = Worker::new(llvm);
    let mut log_of = |ir: &str, steps: Vec<Step>| {
        let command = Command { tool, ..Command::new(Pipeline { steps }) };
        let execution =
            worker.run(&Invocation { log: true, ..Invocation::new(ir.as_bytes(), &command, Limits::default()) })?;
        anyhow::Ok(matches!(execution.outcome, Outcome::Finished(_)).then_some(execution.log))
    };
    // Only in a nested pipeline does the tool refuse a pass at the wrong level, and not nest it by itself.
    let nested = Pass::new("cse").anchored(Level::Function);
    let (sample, levels, ending) = match log_of(SAMPLE, vec![nested.clone()])? {
        Some(_) => (SAMPLE, &[Level::Function, Level::Module][..], Some(nested)),
        None => (EMPTY_SAMPLE, &[Level::Module][..], None),
    };
    let mut catalogue = Catalogue { tool, version: llvm.major_version(), ..Catalogue::default() };
    for ((name, params), &level) in itertools::iproduct!(&listing.passes, levels) {
        let pass = Pass::new(name);
        if !pass.is_safe_to_run() {
            continue;
        }
        let steps = [pass.anchored(level)].into_iter().chain(ending.clone()).collect();
        let Some(log) = log_of(sample, steps)? else { continue };
        catalogue.definitions.extend(definition_in(&log, name).map(|definition| (name.clone(), definition.into())));
        catalogue.passes.push(PassInfo {
            name: name.clone(),
            level,
            params: params.clone(),
            class: name.clone(),
            analyses: Vec::new(),
            needs_target: false,
        });
    }
    catalogue.definitions.dedup();
    Ok(catalogue)
}
