//! Runs cases on a real LLVM, loaded at run time.
//!
//! A server process loads the library once and forks a worker whenever one is needed, so a crash
//! costs one fork. Everything in `child` runs in those processes; the rest runs in ours.

mod blocks;
#[cfg(test)]
mod breakpoint_cost;
mod breakpoints;
pub mod build;
pub mod cache;
#[allow(unsafe_code)]
mod child;
mod client;
#[allow(unsafe_code)]
mod confine;
mod discover;
#[allow(unsafe_code)]
mod elf;
#[allow(unsafe_code)]
pub mod libfuzzer;
mod link;
mod load;
pub mod locate;
mod mlir;
#[allow(unsafe_code)]
pub mod opt;
mod outcome;
mod protocol;
#[cfg(test)]
mod round_trip;
#[cfg(test)]
mod tests;
mod watch;
mod worker;

use std::fmt;
use std::path::{Path, PathBuf};
use std::sync::{Arc, OnceLock};

use anyhow::{Context, Result, ensure};

pub use breakpoints::{Breakpoints, Reach};
pub use elf::source_files;
pub use load::Choice;
pub use outcome::{Cause, Crash, Job, Limits, Outcome, Rejection};
pub use worker::Worker;

use crate::case::{Catalogue, Command, Tool};
use client::Server;
use elf::Image;
use locate::Installation;
use opt::Opt;
use protocol::Frame;

/// The oldest release whose IR we can write: it has opaque pointers.
const OLDEST_VERSION: u32 = 15;
/// Whether we can plant breakpoints here.
pub const HAS_BREAKPOINTS: bool = cfg!(target_arch = "x86_64");

/// One loaded build of LLVM. Clones share it.
#[derive(Clone)]
pub struct Llvm(Arc<Loaded>);

struct Loaded {
    installation: Installation,
    choice: Choice,
    engine: Engine,
    /// The libraries that the server has loaded, then the plugins.
    images: Vec<Image>,
    opt: Option<Opt>,
    version: String,
    assertions: bool,
    commit: OnceLock<Option<String>>,
    catalogue: OnceLock<Catalogue>,
}

/// What runs cases.
enum Engine {
    Server(Server),
    Mlir(mlir::Servers),
    Tool(Opt),
}

impl Llvm {
    pub fn tool(&self) -> Tool {
        self.0.choice.tool
    }

    /// Such as `19.1.7` or `22.0.0git`.
    pub fn version(&self) -> &str {
        &self.0.version
    }

    pub fn major_version(&self) -> u32 {
        major_of(self.version())
    }

    pub fn commit(&self) -> Option<String> {
        let files = self.images().iter().map(|it| &it.path).chain(self.opt().map(|it| &it.path));
        self.0.commit.get_or_init(|| files.into_iter().find_map(|it| elf::commit(it, self.version()))).clone()
    }

    /// What changes when LLVM or a plugin is built again.
    pub fn stamp(&self) -> String {
        let tool = self.opt().filter(|_| self.images().is_empty()).map(|it| it.path.clone());
        let files = self.images().iter().map(Image::pinned).chain(tool);
        cache::digest(Vec::from_iter(files.flat_map(|it| cache::stamp(&it))))
    }

    /// The name of the most demanding one that it has.
    pub fn sanitizer(&self) -> Option<String> {
        let all = self.images().iter().map(|it| it.features.sanitizer).chain(self.opt().map(|it| it.sanitizer));
        all.flatten().max().map(|it| it.to_string())
    }

    /// The file or the folder that holds the optimizer.
    pub fn path(&self) -> &Path {
        self.0.installation.path()
    }

    /// The `llvm` folder of the checkout that this was built from, if its build folder tells.
    pub fn source(&self) -> Option<PathBuf> {
        self.0.installation.configured("LLVM_SOURCE_DIR")
    }

    pub fn images(&self) -> &[Image] {
        &self.0.images
    }

    /// The `opt` that belongs to the libraries.
    pub fn opt(&self) -> Option<&Opt> {
        self.0.opt.as_ref()
    }

    /// A command as it must be typed: with the flags that load the plugins.
    pub fn as_typed(&self, command: &Command) -> Command {
        let plugins = opt::loading(&self.0.choice.plugins);
        Command { flags: plugins.chain(command.flags.iter().cloned()).collect(), ..command.clone() }
    }

    pub fn has_assertions(&self) -> bool {
        self.0.assertions
    }

    /// How many bits it takes to hold the coverage counters that the libraries were built with.
    pub fn counters(&self) -> usize {
        self.images().iter().map(|it| it.features.counters.len().next_multiple_of(8)).sum()
    }

    /// Breakpoints for what has no counters. If LLVM has some, its libraries without them are not the optimizer's.
    pub fn breakpoints(&self) -> Result<Option<Breakpoints>> {
        let (own, plugins) = self.images().split_at(self.images().len().saturating_sub(self.0.choice.plugins.len()));
        let lacks_counters = |image: &Image| image.features.counters.is_empty();
        let libraries = 0..if own.iter().all(lacks_counters) { own.len() } else { 0 };
        let plugins = plugins.iter().zip(own.len()..).filter(|(it, _)| lacks_counters(it)).map(|(_, index)| index);
        let mut images = libraries.chain(plugins).filter(|_| HAS_BREAKPOINTS).peekable();
        images.peek().is_some().then(|| Breakpoints::plant(self, images)).transpose()
    }

    /// Where a hunt's coverage comes from.
    pub fn guidance(&self) -> &'static str {
        match self.counters() {
            1.. => "counters",
            0 if HAS_BREAKPOINTS && !self.images().is_empty() => "breakpoints",
            0 => "none",
        }
    }

    pub fn announce(&self) {
        tracing::info!("using {self}: {}", self.path().display());
        if !confine::is_enforced() {
            tracing::warn!("this kernel has no Landlock, so only a list of names keeps a case from writing files");
        }
    }

    /// Says what a hunt on this build can't do.
    pub fn warn_of_shortcomings(&self) {
        let is_loaded = !matches!(self.0.engine, Engine::Tool(_));
        let all = [
            (
                self.has_assertions() || self.tool().is_mlir(),
                "It has no assertions, so most bugs won't show. `optfuzz llvm build` makes an LLVM that has them.",
            ),
            (self.has_assertions() || !self.tool().is_mlir(), "It has no assertions, so most bugs won't show."),
            (is_loaded, "Each case takes a process of its own, so the hunt is slow and unguided."),
            (
                !is_loaded || self.guidance() != "none",
                "It has no coverage counters and this is no x86-64, so the hunt is unguided.",
            ),
            (self.opt().is_some(), "It has no `opt`, so findings are confirmed only in a fresh worker."),
        ];
        all.into_iter().filter(|(has, _)| !has).for_each(|(_, sentence)| tracing::warn!("{sentence}"));
    }

    pub fn catalogue(&self) -> Result<&Catalogue> {
        if let Some(catalogue) = self.0.catalogue.get() {
            return Ok(catalogue);
        }
        let catalogue = discover::catalogue(self, &self.0.choice.passes).context("cannot list LLVM's passes")?;
        Ok(self.0.catalogue.get_or_init(|| catalogue))
    }

    /// Runs a job in the server itself, so that every later worker starts with its target set up.
    /// The job must be one that cannot crash.
    pub fn warm_up(&self, job: &Job) -> Result<()> {
        if let Engine::Server(server) = &self.0.engine { server.warm_up(job) } else { Ok(()) }
    }

    fn function_at(&self, frame: Frame) -> Option<String> {
        self.images().get(usize::from(frame.image))?.symbols().function_at(frame.address.into())
    }
}

/// The version in what `-version` prints.
fn version_in(printed: &str) -> Result<&str> {
    let version = printed.split_once("LLVM version ").and_then(|(_, rest)| rest.split_whitespace().next());
    version.context("it does not tell LLVM's version")
}

pub fn major_of(version: &str) -> u32 {
    version.split('.').next().and_then(|major| major.parse().ok()).unwrap_or(0)
}

fn ensure_supported(major: u32) -> Result<()> {
    ensure!(major >= OLDEST_VERSION, "LLVM {major} is too old: optfuzz needs {OLDEST_VERSION} or later");
    Ok(())
}

impl fmt::Display for Llvm {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let assertions = if self.has_assertions() { "with" } else { "without" };
        if self.tool().is_mlir() {
            write!(f, "{} of ", self.tool())?;
        }
        write!(f, "LLVM {} {assertions} assertions", self.version())
    }
}

#[cfg(test)]
impl Llvm {
    pub fn for_test(tool: Tool) -> Option<Llvm> {
        let name = Some(crate::installed::with_tool(&tool.to_string())?);
        Some(Choice { name, tool, ..Choice::default() }.load().unwrap())
    }
}
