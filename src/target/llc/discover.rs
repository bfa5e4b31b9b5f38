//! Learns which targets and intrinsics a build has. `llc` has no passes to choose from.

use anyhow::Result;
use itertools::Itertools;

use super::back_ends::{BACK_ENDS, architecture};
use super::support::is_lowered_everywhere;
use crate::case::{Catalogue, Command, Pipeline, Tool};
use crate::exec::{Invocation, Limits, Llvm, Outcome, Worker};
use crate::target::catalogue_cache::cached;
use crate::target::opt;

/// All that decides what is discovered.
const SOURCE: &str = concat!(
    include_str!("discover.rs"),
    include_str!("back_ends.rs"),
    include_str!("support.rs"),
    include_str!("../opt/intrinsics.rs"),
    include_str!("../../case/intrinsic.rs")
);

pub fn catalogue(llvm: &Llvm, _wanted: &[String]) -> Result<Catalogue> {
    cached(llvm, discover, SOURCE)
}

fn discover(llvm: &Llvm) -> Result<Catalogue> {
    let mut catalogue = Catalogue { tool: Tool::LLC, version: llvm.major_version(), ..Catalogue::default() };
    let mut worker = Worker::new(llvm);
    for name in BACK_ENDS.iter().map(|back_end| architecture(back_end.triple)).unique() {
        let command =
            Command { tool: Tool::LLC, pipeline: Pipeline::codegen(0), flags: vec![format!("-mtriple={name}")] };
        if let Outcome::Finished(_) = worker.run(&Invocation::new(b"", &command, Limits::default()))?.outcome {
            catalogue.architectures.push(name.into());
        }
    }
    catalogue.flags = opt::flags(llvm)?;
    catalogue.intrinsics = opt::intrinsics(llvm)?;
    catalogue.intrinsics.retain(|intrinsic| is_lowered_everywhere(&intrinsic.name));
    Ok(catalogue)
}
