//! A build of LLVM that is ready to run cases.

use std::fmt;
use std::path::{Path, PathBuf};
use std::sync::{Arc, OnceLock};

use anyhow::{Context, Result};

use super::breakpoints::{Breakpoints, HAS_BREAKPOINTS, Place};
use super::confine;
use super::engine::{Engine, Standalone};
use super::program::Program;
use crate::case::{Catalogue, Command, Tool};
use crate::toolchain::cache;
use crate::toolchain::elf::{self, Image};
use crate::toolchain::locate::Installation;
use crate::toolchain::version::{ensure_supported, major_of};

/// Clones share the build.
#[derive(Clone)]
pub struct Llvm(Arc<Shared>);

struct Shared {
    loaded: Loaded,
    commit: OnceLock<Option<String>>,
    catalogue: OnceLock<Catalogue>,
}

/// What a target has set up for a build.
pub struct Loaded {
    pub tool: Tool,
    /// What it is called before its version: `LLVM`, or `mlir-opt of LLVM`.
    pub title: String,
    pub version: String,
    pub assertions: bool,
    pub installation: Installation,
    /// The quickest one that works.
    pub engine: Arc<dyn Engine>,
    pub standalone: Option<Arc<dyn Standalone>>,
    /// What the engine has loaded: the libraries, then the plugins. None are if each case takes a process.
    pub images: Vec<Image>,
    pub plugins: usize,
    /// The flags that load the plugins.
    pub plugin_flags: Vec<String>,
    /// The passes that the user has asked for by name.
    pub wanted: Vec<String>,
    /// Finds out which passes it has, by running them. It is called only once they are needed.
    pub discover: fn(&Llvm, &[String]) -> Result<Catalogue>,
}

impl Llvm {
    pub fn new(loaded: Loaded) -> Result<Llvm> {
        ensure_supported(major_of(&loaded.version))?;
        Ok(Llvm(Arc::new(Shared { loaded, commit: OnceLock::new(), catalogue: OnceLock::new() })))
    }

    pub fn tool(&self) -> Tool {
        self.0.loaded.tool
    }

    /// Such as `19.1.7` or `22.0.0git`.
    pub fn version(&self) -> &str {
        &self.0.loaded.version
    }

    pub fn major_version(&self) -> u32 {
        major_of(self.version())
    }

    pub fn commit(&self) -> Option<String> {
        let libraries = self.images().iter().map(|image| &image.path);
        let mut files = libraries.chain(self.program().map(|program| &program.path));
        self.0.commit.get_or_init(|| files.find_map(|file| elf::commit(file, self.version()))).clone()
    }

    /// What changes when LLVM or a plugin is built again.
    pub fn stamp(&self) -> String {
        let mut files: Vec<PathBuf> = self.images().iter().map(Image::pinned).collect();
        if files.is_empty()
            && let Some(program) = self.program()
        {
            files.push(program.path.clone());
        }
        let stamps: Vec<_> = files.iter().filter_map(|file| cache::stamp(file).ok()).collect();
        cache::digest(stamps)
    }

    /// The name of its sanitizer, or of the greatest if its files have several.
    pub fn sanitizer(&self) -> Option<String> {
        let all = self
            .images()
            .iter()
            .map(|image| image.features.sanitizer)
            .chain(self.program().map(|program| program.sanitizer));
        all.flatten().max().map(|sanitizer| sanitizer.to_string())
    }

    /// The file or the folder that holds the optimizer.
    pub fn path(&self) -> &Path {
        self.0.loaded.installation.path()
    }

    /// The `llvm` folder of the checkout that this was built from, if its build folder tells.
    pub fn source(&self) -> Option<PathBuf> {
        self.0.loaded.installation.configured("LLVM_SOURCE_DIR")
    }

    pub fn images(&self) -> &[Image] {
        &self.0.loaded.images
    }

    /// The real `opt`, or other tool, that belongs to the libraries.
    pub fn program(&self) -> Option<&Program> {
        self.standalone().map(|standalone| standalone.program())
    }

    /// A command as it must be typed: with the flags that load the plugins.
    pub fn as_typed(&self, command: &Command) -> Command {
        command.with_flags_first(&self.0.loaded.plugin_flags)
    }

    pub fn has_assertions(&self) -> bool {
        self.0.loaded.assertions
    }

    /// How many bits it takes to hold the coverage counters that the libraries were built with.
    pub fn counters(&self) -> usize {
        self.images().iter().map(|image| image.features.counters.len().next_multiple_of(8)).sum()
    }

    /// Breakpoints for what has no counters. If LLVM has some, its libraries without them are not the optimizer's.
    pub fn breakpoints(&self) -> Result<Option<Breakpoints>> {
        self.breakpoints_watching(&[])
    }

    /// The same, and on some blocks whether or not they have counters.
    pub fn breakpoints_watching(&self, watched: &[Place]) -> Result<Option<Breakpoints>> {
        let images = self.images();
        let first_plugin = images.len().saturating_sub(self.0.loaded.plugins);
        let lacks_counters = |index: &usize| images[*index].features.counters.is_empty();
        let mut chosen = Vec::new();
        if (0..first_plugin).all(|index| lacks_counters(&index)) {
            chosen.extend(0..first_plugin);
        }
        chosen.extend((first_plugin..images.len()).filter(lacks_counters));
        if (chosen.is_empty() && watched.is_empty()) || !HAS_BREAKPOINTS {
            return Ok(None);
        }
        Ok(Some(Breakpoints::plant(images, &chosen, watched)?))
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

    pub fn catalogue(&self) -> Result<&Catalogue> {
        if let Some(catalogue) = self.0.catalogue.get() {
            return Ok(catalogue);
        }
        let catalogue = (self.0.loaded.discover)(self, &self.0.loaded.wanted).context("cannot list LLVM's passes")?;
        Ok(self.0.catalogue.get_or_init(|| catalogue))
    }

    pub fn engine(&self) -> &Arc<dyn Engine> {
        &self.0.loaded.engine
    }

    pub fn standalone(&self) -> Option<&Arc<dyn Standalone>> {
        self.0.loaded.standalone.as_ref()
    }
}

impl fmt::Display for Llvm {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let assertions = if self.has_assertions() { "with" } else { "without" };
        write!(f, "{} {} {assertions} assertions", self.0.loaded.title, self.version())
    }
}
