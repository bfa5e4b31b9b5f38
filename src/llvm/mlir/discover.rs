//! Finds out what each pass of a tool runs on, by trying it.

use anyhow::Result;

use super::Listing;
use crate::case::{Catalogue, Command, Level, Pass, PassInfo, Pipeline};
use crate::llvm::{Job, Limits, Llvm, Outcome, Worker};

const SAMPLE: &str = "func.func @f(%a: i32) -> i32 {\n  %b = arith.addi %a, %a : i32\n  return %b : i32\n}";

/// A pass that runs on any operation is listed for both levels. One that fails on the sample needs another setting.
pub fn discover(llvm: &Llvm, listing: &Listing) -> Result<Catalogue> {
    let (tool, mut worker) = (listing.tool, Worker::new(llvm));
    let mut catalogue = Catalogue { tool, version: llvm.major_version(), ..Catalogue::default() };
    for ((name, params), level) in itertools::iproduct!(&listing.passes, [Level::Function, Level::Module]) {
        let (pass, class) = (Pass::new(name), name.clone());
        if !pass.is_safe_to_run() {
            continue;
        }
        let mut pipeline = Pipeline::from_iter([pass.anchored(level)]);
        // Only in a nested pipeline does the tool refuse a pass at the wrong level, and not nest it by itself.
        pipeline.steps.push(Pass::new("cse").anchored(Level::Function));
        let command = Command { tool, ..Command::new(pipeline) };
        if let Outcome::Finished(_) = worker.run(&Job::new(SAMPLE.as_bytes(), &command, Limits::default()))? {
            let (name, params, analyses) = (name.clone(), params.clone(), Vec::new());
            catalogue.passes.push(PassInfo { name, level, params, class, analyses, needs_target: false });
        }
    }
    Ok(catalogue)
}
