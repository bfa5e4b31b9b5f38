//! Runs cases on a real LLVM, loaded at run time.
//!
//! A server process loads the library once and forks a worker whenever one is needed, so a crash
//! costs one fork. Everything in `child` runs in those processes; the rest runs in ours.

#[allow(unsafe_code)]
mod child;
mod client;
mod discover;
#[allow(unsafe_code)]
mod elf;
#[allow(unsafe_code)]
pub mod libfuzzer;
mod locate;
#[allow(unsafe_code)]
pub mod opt;
mod outcome;
mod protocol;
#[cfg(test)]
mod round_trip;

use std::fmt;
use std::path::Path;
use std::sync::{Arc, OnceLock};

use anyhow::{Context, Result};

pub use client::Worker;
pub use outcome::{Cause, Crash, Job, Limits, Outcome, Rejection};

use crate::case::Catalogue;
use client::Server;
use locate::Installation;

/// The oldest release whose IR we can write: it has opaque pointers.
const OLDEST_VERSION: u32 = 15;

/// One loaded build of LLVM. Clones share it.
#[derive(Clone)]
pub struct Llvm(Arc<Loaded>);

struct Loaded {
    installation: Installation,
    server: Server,
    version: String,
    commit: OnceLock<Option<String>>,
    catalogue: OnceLock<Catalogue>,
    symbols: OnceLock<elf::Symbols>,
}

impl Llvm {
    /// Loads the LLVM that the user named, or else the best one installed.
    pub fn load(named: Option<&Path>) -> Result<Llvm> {
        let installation = named.map_or_else(locate::best, locate::named)?;
        let library = installation.library.clone();
        let (server, version) =
            Server::start(&library).with_context(|| format!("cannot load {}", library.display()))?;
        let llvm = Llvm(Arc::new(Loaded {
            installation,
            server,
            version,
            commit: OnceLock::new(),
            catalogue: OnceLock::new(),
            symbols: OnceLock::new(),
        }));
        anyhow::ensure!(
            llvm.major_version() >= OLDEST_VERSION,
            "{} is LLVM {}, but optfuzz needs {OLDEST_VERSION} or later",
            library.display(),
            llvm.version()
        );
        Ok(llvm)
    }

    /// Such as `19.1.7` or `22.0.0git`.
    pub fn version(&self) -> &str {
        &self.0.version
    }

    pub fn major_version(&self) -> u32 {
        major_of(self.version())
    }

    pub fn commit(&self) -> Option<String> {
        self.0.commit.get_or_init(|| elf::commit(self.library(), self.version())).clone()
    }

    pub fn library(&self) -> &Path {
        &self.0.installation.library
    }

    /// The `opt` that belongs to the library.
    pub fn opt(&self) -> Option<&Path> {
        self.0.installation.opt.as_deref()
    }

    pub fn has_assertions(&self) -> bool {
        self.0.installation.features.assertions
    }

    /// How many coverage counters the library was built with.
    pub fn counters(&self) -> usize {
        self.0.installation.features.counters.len()
    }

    pub fn announce(&self) {
        tracing::info!("using {self}: {}", self.library().display());
    }

    /// Says what a hunt on this build can't do.
    pub fn warn_of_shortcomings(&self) {
        let all = [
            (
                self.has_assertions(),
                "It has no assertions, so most bugs won't show: only signals, hangs and broken IR will.",
            ),
            (self.counters() > 0, "It has no coverage counters, so the hunt is unguided."),
            (self.opt().is_some(), "It has no `opt`, so findings are confirmed only in a fresh worker."),
        ];
        all.into_iter().filter(|(has, _)| !has).for_each(|(_, sentence)| tracing::warn!("{sentence}"));
    }

    pub fn catalogue(&self) -> Result<&Catalogue> {
        if let Some(catalogue) = self.0.catalogue.get() {
            return Ok(catalogue);
        }
        let catalogue = discover::catalogue(self).context("cannot list LLVM's passes")?;
        Ok(self.0.catalogue.get_or_init(|| catalogue))
    }

    /// Runs a job in the server itself, so that every later worker starts with its target set up.
    /// The job must be one that cannot crash.
    pub fn warm_up(&self, job: &Job) -> Result<()> {
        self.0.server.warm_up(job)
    }

    fn function_at(&self, address: u64) -> Option<String> {
        self.0.symbols.get_or_init(|| elf::Symbols::read(self.library())).function_at(address)
    }
}

fn major_of(version: &str) -> u32 {
    version.split('.').next().and_then(|major| major.parse().ok()).unwrap_or(0)
}

impl fmt::Display for Llvm {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let assertions = if self.has_assertions() { "with" } else { "without" };
        write!(f, "LLVM {} {assertions} assertions", self.version())
    }
}
