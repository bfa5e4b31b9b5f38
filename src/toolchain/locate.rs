//! Finds the builds of LLVM on a machine: their libraries, and the `opt` that belongs to them.

use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, ensure};
use itertools::Itertools;

use super::elf::Features;
use super::version;
use crate::case::Tool;

pub struct Installation {
    pub prefix: PathBuf,
    pub libraries: Libraries,
    pub opt: Option<PathBuf>,
}

pub enum Libraries {
    /// One `libLLVM.so`.
    Whole(PathBuf),
    /// The folder of a build with `BUILD_SHARED_LIBS`.
    Shared(PathBuf),
    /// A folder of archives.
    Static(PathBuf),
    None,
}

impl Installation {
    /// The file or the folder that holds the optimizer.
    pub fn path(&self) -> &Path {
        match &self.libraries {
            Libraries::Whole(path) | Libraries::Shared(path) | Libraries::Static(path) => path,
            Libraries::None => self.opt.as_ref().unwrap_or(&self.prefix),
        }
    }

    /// What can be told without linking or loading anything.
    pub fn features(&self) -> Features {
        let sample = match &self.libraries {
            Libraries::Whole(library) => Some(library.clone()),
            Libraries::Shared(folder) => Some(folder.join("libLLVMAnalysis.so")),
            Libraries::Static(_) | Libraries::None => self.opt.clone(),
        };
        sample.and_then(|it| Features::read(&it).ok()).unwrap_or_default()
    }

    /// What a header that CMake has written holds, such as `Targets.def`.
    pub fn header(&self, name: &str) -> Option<String> {
        std::fs::read_to_string(self.prefix.join("include/llvm/Config").join(name)).ok()
    }

    fn major_version(&self) -> Option<u32> {
        let defined = |text: String| text.split_once("LLVM_VERSION_MAJOR ")?.1.lines().next()?.trim().parse().ok();
        version_in_name(self.path()).or_else(|| self.header("llvm-config.h").and_then(defined))
    }

    /// A variable of the CMake configuration, if this is a build folder.
    pub fn configured(&self, variable: &str) -> Option<PathBuf> {
        let cache = std::fs::read_to_string(self.prefix.join("CMakeCache.txt")).ok()?;
        cache.lines().find_map(|line| Some(line.strip_prefix(variable)?.strip_prefix(':')?.split_once('=')?.1.into()))
    }
}

/// Where `optfuzz llvm build` puts its builds.
pub fn own_builds() -> Result<PathBuf> {
    Ok(dirs::data_dir().context("there is no folder for data: set XDG_DATA_HOME")?.join("optfuzz/builds"))
}

fn debian(version: u32) -> PathBuf {
    format!("/usr/lib/llvm-{version}").into()
}

/// The LLVM at a prefix, a build folder, a library or a tool; or Debian's for a number, or the toolchain's for `rust`.
pub fn named(name: &Path) -> Result<Installation> {
    let path = match name.to_str().map(|it| (it, it.parse())) {
        _ if name.exists() => name.to_owned(),
        Some(("rust", _)) => {
            rust_sysroot().context("`rustc --print sysroot` failed, so Rust's LLVM cannot be found")?
        }
        Some((_, Ok(version))) => {
            version::ensure_supported(version)?;
            debian(version)
        }
        _ => which::which(name).unwrap_or_else(|_| name.to_owned()),
    };
    at(&path).with_context(|| format!("no usable LLVM at {}", path.display()))
}

/// A tool that is all there is to its installation, as MLIR's are: the program that `name` is or holds, or else the
/// best one installed.
pub fn program(tool: Tool, name: Option<&Path>) -> Result<Installation> {
    let Some(name) = name else {
        let missing = || format!("found no {tool}: name it, or the LLVM that has it, with --llvm or OPTFUZZ_LLVM");
        return all_programs(tool).into_iter().next().with_context(missing);
    };
    let is_other_tool = Tool::named(file_name(name)).is_some_and(|named| named != tool);
    let places = match name.to_str().and_then(|word| word.parse().ok()) {
        Some(version) if !name.exists() => vec![debian(version)],
        _ if name.is_dir() => vec![name.into(), name.join("build")],
        _ if is_other_tool => Vec::from_iter(name.canonicalize()?.parent().map(Into::into)),
        _ => Vec::from_iter(which::which(name)),
    };
    let found = places.iter().find_map(|place| program_at(tool, place));
    found.with_context(|| format!("there is no {tool} at {}", name.display()))
}

/// Each installed copy of such a tool: that on the `PATH`, then Debian's from the latest on.
pub fn all_programs(tool: Tool) -> Vec<Installation> {
    let places = which::which(tool.name).into_iter().chain((version::OLDEST..100).rev().map(debian));
    places.filter_map(|place| program_at(tool, &place)).unique_by(|found| found.opt.clone()).collect()
}

fn program_at(tool: Tool, place: &Path) -> Option<Installation> {
    let candidates = [place.join("bin").join(tool.name), place.join(tool.name), place.into()];
    let path = candidates.iter().find(|path| path.is_file())?.canonicalize().ok()?;
    let prefix = path.ancestors().nth(2).unwrap_or(&path).into();
    Some(Installation { prefix, libraries: Libraries::None, opt: Some(path) })
}

/// The installed LLVMs, those that show the most bugs first.
pub fn all() -> Vec<Installation> {
    let built = own_builds().ok().and_then(|it| it.read_dir().ok()).into_iter().flatten().flatten().map(|it| it.path());
    let on_path = ["opt", "llvm-config"].into_iter().filter_map(|tool| which::which(tool).ok());
    let paths = built.chain(on_path).chain((version::OLDEST..100).map(debian)).chain(rust_sysroot());
    let found = paths.filter_map(|path| at(&path).ok()).unique_by(|it| it.path().to_owned());
    let supported = found.filter(|it| it.major_version().is_none_or(|it| it >= version::OLDEST));
    let rank = |it: &Installation| {
        let (features, is_quick) = (it.features(), !matches!(it.libraries, Libraries::None));
        let version = it.major_version();
        std::cmp::Reverse((features.assertions, is_quick, !features.counters.is_empty(), it.opt.is_some(), version))
    };
    supported.sorted_by_cached_key(rank).collect()
}

pub fn best() -> Result<Installation> {
    all()
        .into_iter()
        .next()
        .context("found no LLVM, not even in a Rust toolchain: name one with --llvm or OPTFUZZ_LLVM")
}

fn file_name(path: &Path) -> &str {
    path.file_name().and_then(|it| it.to_str()).unwrap_or_default()
}

fn version_in_name(library: &Path) -> Option<u32> {
    file_name(library).split(|it: char| !it.is_ascii_digit()).find_map(|digits| digits.parse().ok())
}

fn rust_sysroot() -> Option<PathBuf> {
    let output = Command::new("rustc").args(["--print", "sysroot"]).output().ok().filter(|it| it.status.success())?;
    Some(String::from_utf8_lossy(&output.stdout).trim().into())
}

fn at(path: &Path) -> Result<Installation> {
    let path = path.canonicalize()?;
    if path.is_dir() {
        // Someone may name `bin` or `lib`, or a checkout that has a `build` in it.
        let above = path.parent().filter(|_| matches!(file_name(&path), "bin" | "lib" | "lib64"));
        let mut prefixes = above.map(Path::to_owned).into_iter().chain([path.clone(), path.join("build")]);
        return prefixes.find_map(|it| under(&it)).context("it has neither LLVM's libraries in lib/ nor a bin/opt");
    }
    let (name, prefix) = (file_name(&path), path.ancestors().nth(2).unwrap_or(&path));
    let is_in_bin = path.parent().is_some_and(|it| it.ends_with("bin"));
    // A linker script stands in for the library in a Rust toolchain.
    let is_script = path.metadata()?.len() < 1024 && std::fs::read(&path)?.starts_with(b"INPUT(");
    let is_part = name.starts_with("libLLVM") && !is_whole_library(name);
    let is_known_tool = is_in_bin && (name == "opt" || name.starts_with("llvm-") || name.starts_with("clang"));
    if let Some(found) = (is_script || is_part || is_known_tool).then(|| under(prefix)).flatten() {
        return Ok(found);
    }
    if !name.contains(".so") && which::which(&path).is_ok() && Features::read(&path).map_or(true, |it| it.is_program) {
        return Ok(Installation { prefix: prefix.into(), libraries: Libraries::None, opt: Some(path) });
    }
    ensure!(Features::read(&path)?.parse_options.is_some(), "{} is not LLVM's library", path.display());
    // Debian keeps the library in the system's folder, and links to it from the prefix that has the tools.
    let prefixes = [Some(prefix.to_owned()), prefix.parent().map(Path::to_owned), version_in_name(&path).map(debian)];
    let owner = prefixes.into_iter().flatten().filter_map(|it| under(&it)).find(|it| it.path() == path);
    Ok(owner.unwrap_or(Installation { prefix: prefix.into(), libraries: Libraries::Whole(path.clone()), opt: None }))
}

fn is_whole_library(name: &str) -> bool {
    name.starts_with("libLLVM.so") || (name.starts_with("libLLVM-") && name.contains(".so"))
}

fn under(prefix: &Path) -> Option<Installation> {
    let folders = ["lib", "lib64", "."].map(|it| prefix.join(it));
    let files = folders.iter().filter_map(|it| it.read_dir().ok()).flatten().flatten().map(|it| it.path());
    let wholes = files.filter(|it| is_whole_library(file_name(it))).filter_map(|it| it.canonicalize().ok());
    let whole = wholes.sorted_by_key(|it| version_in_name(it)).rfind(|it| Features::read(it).is_ok());
    let with = |file: &str| folders.iter().find(|it| it.join(file).exists()).cloned();

    let opt = Some(prefix.join("bin/opt")).filter(|it| it.is_file());
    // A tree keeps the libraries of earlier versions and configurations, so those that its `opt` uses come first.
    let needed = opt.as_ref().and_then(|it| Features::read(it).ok()).map(|it| it.llvm_needed().cloned().collect_vec());
    let name = needed.iter().flatten().find(|it| is_whole_library(it));
    let whole = opt.as_ref().zip(name).and_then(|(opt, name)| library_of(opt, name)).or(whole);
    let libraries = match (whole, with("libLLVMPasses.so"), with("libLLVMPasses.a")) {
        (_, _, Some(folder)) if needed.as_ref().is_some_and(Vec::is_empty) => Libraries::Static(folder),
        (_, Some(folder), _) if needed.is_some() && name.is_none() => Libraries::Shared(folder),
        (Some(library), ..) => Libraries::Whole(library),
        (_, Some(folder), _) => Libraries::Shared(folder),
        (_, _, Some(folder)) => Libraries::Static(folder),
        _ => opt.as_ref().map(|_| Libraries::None)?,
    };
    Some(Installation { prefix: prefix.into(), libraries, opt })
}

/// The file that the loader gives a program for this name. Debian's 15 and 16 keep theirs apart from their tools.
fn library_of(program: &Path, name: &str) -> Option<PathBuf> {
    let listing = Command::new("ldd").arg(program).output().ok()?.stdout;
    let line = str::from_utf8(&listing).ok()?.lines().find_map(|it| it.trim().strip_prefix(&format!("{name} => ")))?;
    Path::new(line.rsplit_once(" (")?.0).canonicalize().ok()
}
