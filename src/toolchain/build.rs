//! Configures and builds a checkout of LLVM for fuzzing: with assertions, and with counters and line tables on the middle end.

use std::ffi::OsString;
use std::fs;
use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, ensure};

use super::{cache, link, locate};

/// The libraries stay static: a `libLLVM` takes every component, and `opt` needs far fewer.
const SETTINGS: &[&str] = &[
    "-GNinja",
    "-DCMAKE_BUILD_TYPE=Release",
    // It compiles sooner than -O3, and keeps more frames on the stack.
    "-DCMAKE_CXX_FLAGS_RELEASE=-O2",
    "-DLLVM_ENABLE_ASSERTIONS=ON",
    "-DLLVM_ENABLE_WARNINGS=OFF",
    "-DLLVM_INCLUDE_BENCHMARKS=OFF",
    "-DLLVM_INCLUDE_EXAMPLES=OFF",
    "-DLLVM_INCLUDE_TESTS=OFF",
];
const OWN_FOLDER: &str = "optfuzz";
/// It also marks a build folder as ours.
const SCRIPT: &str = "counters.cmake";

pub struct BuildRecipe {
    /// A checkout of llvm-project, or its `llvm`.
    pub source: PathBuf,
    pub folder: Option<PathBuf>,
    /// As `LLVM_TARGETS_TO_BUILD` spells them.
    pub targets: Vec<String>,
    pub jobs: Option<NonZeroUsize>,
    /// For CMake, after our own.
    pub arguments: Vec<OsString>,
}

impl BuildRecipe {
    /// Returns the build folder. Running it again builds only what has changed.
    pub fn run(&self) -> Result<PathBuf> {
        let is_llvm = |folder: &PathBuf| folder.join("lib/Passes/CMakeLists.txt").exists();
        let source = [self.source.join("llvm"), self.source.clone()].into_iter().find(is_llvm);
        let source =
            source.with_context(|| format!("{} is no checkout of LLVM", self.source.display()))?.canonicalize()?;
        for tool in ["cmake", "ninja"] {
            which::which(tool).with_context(|| format!("building LLVM takes {tool}"))?;
        }
        let folder = match &self.folder {
            Some(folder) => std::path::absolute(folder)?,
            None => std::path::absolute(locate::own_builds()?.join(cache::digest(&source)))?,
        };
        let is_empty = folder.read_dir().map_or(true, |mut entries| entries.next().is_none());
        let is_ours = folder.join(OWN_FOLDER).join(SCRIPT).is_file();
        ensure!(
            is_empty || is_ours,
            "{} holds something else, which is left alone: name another folder",
            folder.display()
        );

        let mut configure = Command::new("cmake");
        configure.arg("-S").arg(&source).arg("-B").arg(&folder).args(SETTINGS);
        configure.arg(format!("-DCMAKE_PROJECT_LLVM_INCLUDE={}", write_script(&folder.join(OWN_FOLDER))?.display()));
        configure.arg(format!("-DLLVM_TARGETS_TO_BUILD={}", self.targets.join(";")));
        if std::env::var_os("CXX").is_none()
            && let Some([c, cpp]) = clang()
        {
            configure.env("CC", c).env("CXX", cpp);
        }
        run_to_success(configure.args(&self.arguments))?;
        run_to_success(
            Command::new("ninja").arg("-C").arg(&folder).args(self.jobs.map(|jobs| format!("-j{jobs}"))).arg("opt"),
        )?;
        Ok(folder)
    }
}

fn write_script(folder: &Path) -> Result<PathBuf> {
    crate::files::writable_folder(folder)?;
    for (name, text) in [("hooks.cpp", link::COVERAGE_HOOKS), (SCRIPT, include_str!("counters.cmake"))] {
        // Touching the hooks would have all of TableGen's work done again.
        if fs::read_to_string(folder.join(name)).ok().as_deref() != Some(text) {
            crate::files::replace(&folder.join(name), text)?;
        }
    }
    Ok(folder.join(SCRIPT))
}

/// The compilers for C and for C++.
fn clang() -> Option<[PathBuf; 2]> {
    let mut suffixes = [String::new()].into_iter().chain((10..100).rev().map(|version| format!("-{version}")));
    suffixes.find_map(|suffix| {
        let c = which::which(format!("clang{suffix}")).ok()?;
        let cpp = which::which(format!("clang++{suffix}")).ok()?;
        Some([c, cpp])
    })
}

fn run_to_success(command: &mut Command) -> Result<()> {
    let status = command.stdout(std::io::stderr()).status()?;
    ensure!(status.success(), "{} failed ({status})", command.get_program().display());
    Ok(())
}
