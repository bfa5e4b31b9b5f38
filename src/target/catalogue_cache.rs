//! Keeps each build's catalogue in the user's cache, since discovering it takes thousands of runs.

use std::fs;

use anyhow::{Context, Result};
use itertools::Itertools;

use crate::case::Catalogue;
use crate::exec::Llvm;
use crate::toolchain::cache;

/// `code` is the source of `discover`, so that a change to it starts afresh.
pub fn cached(llvm: &Llvm, discover: fn(&Llvm) -> Result<Catalogue>, code: &str) -> Result<Catalogue> {
    through_cache(llvm, discover, code).or_else(|error| {
        tracing::debug!("cannot cache the list of passes: {error:#}");
        discover(llvm)
    })
}

fn through_cache(llvm: &Llvm, discover: fn(&Llvm) -> Result<Catalogue>, code: &str) -> Result<Catalogue> {
    let program = llvm.program();
    let files = llvm.images().iter().map(|image| &image.path).chain(program.map(|program| &program.path));
    let stamps: Vec<_> = files.map(|file| cache::stamp(file)).try_collect()?;
    let state = (stamps, code, include_str!("../case/catalogue.rs"));
    let subject =
        (llvm.tool(), llvm.path(), program.map(|program| (&program.path, &program.plugin_flags)), llvm.images().len());
    let file =
        cache::file("passes", subject, state, |path| Ok(fs::write(path, postcard::to_stdvec(&discover(llvm)?)?)?))?;
    postcard::from_bytes(&fs::read(file)?).context("it is damaged")
}
