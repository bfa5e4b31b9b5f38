//! Finds the builds of LLVM on a machine: their libraries, and the `opt` that belongs to them.

use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, ensure};
use itertools::Itertools;

use super::elf::Features;
use super::version;
use crate::case::Tool;

/// Debian's releases are looked for below this version number.
const VERSION_LIMIT: u32 = 100;
/// A file that is this large is a real library, and not worth reading to see if it is a linker script.
const MAX_LINKER_SCRIPT: u64 = 1024;

pub struct Installation {
    pub prefix: PathBuf,
    pub libraries: Libraries,
    /// `opt`, or whichever tool is to be fuzzed.
    pub program: Option<PathBuf>,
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
            Libraries::None => self.program.as_ref().unwrap_or(&self.prefix),
        }
    }

    /// The same build with another of its programs. A program that the user has named by itself stays.
    pub fn with_program(self, tool: Tool) -> Installation {
        let is_alone = matches!(self.libraries, Libraries::None);
        if is_alone && self.program.as_deref().is_some_and(|path| !Tool::OPT.is_started_by(file_name(path))) {
            return self;
        }
        let program = Some(self.prefix.join("bin").join(tool.name)).filter(|path| path.is_file());
        Installation { program, ..self }
    }

    pub fn can_run(&self) -> bool {
        self.program.is_some() || !matches!(self.libraries, Libraries::None)
    }

    /// What can be told without linking or loading anything.
    pub fn features(&self) -> Features {
        let sample = match &self.libraries {
            Libraries::Whole(library) => Some(library.clone()),
            Libraries::Shared(folder) => Some(folder.join("libLLVMAnalysis.so")),
            Libraries::Static(_) | Libraries::None => self.program.clone(),
        };
        sample.and_then(|file| Features::read(&file).ok()).unwrap_or_default()
    }

    /// What a header that CMake has written holds, such as `Targets.def`.
    pub fn header(&self, name: &str) -> Option<String> {
        std::fs::read_to_string(self.prefix.join("include/llvm/Config").join(name)).ok()
    }

    fn major_version(&self) -> Option<u32> {
        if let Some(version) = version_in_name(self.path()) {
            return Some(version);
        }
        let header = self.header("llvm-config.h")?;
        let (_, definition) = header.split_once("LLVM_VERSION_MAJOR ")?;
        definition.lines().next()?.trim().parse().ok()
    }

    /// A variable of the CMake configuration, if this is a build folder.
    pub fn configured(&self, variable: &str) -> Option<PathBuf> {
        let cache = std::fs::read_to_string(self.prefix.join("CMakeCache.txt")).ok()?;
        // Each line is `NAME:TYPE=VALUE`.
        cache.lines().find_map(|line| {
            let type_and_value = line.strip_prefix(variable)?.strip_prefix(':')?;
            let (_, value) = type_and_value.split_once('=')?;
            Some(value.into())
        })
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
    let path = if name.exists() {
        name.to_owned()
    } else if name.to_str() == Some("rust") {
        rust_sysroot().context("`rustc --print sysroot` failed, so Rust's LLVM cannot be found")?
    } else if let Some(version) = as_version(name) {
        version::ensure_supported(version)?;
        debian(version)
    } else {
        which::which(name).unwrap_or_else(|_| name.to_owned())
    };
    at(&path).with_context(|| format!("no usable LLVM at {}", path.display()))
}

/// What names the LLVM in a compiler: its prefix, or the library that it loads. `home` is the program or a sysroot.
pub fn of_compiler(home: &Path) -> Option<PathBuf> {
    if home.is_dir() {
        return Some(home.into());
    }
    let features = Features::read(home).ok()?;
    let library = features.llvm_needed().find(|name| is_whole_library(name)).and_then(|name| library_of(home, name));
    library.or_else(|| Some(under(home.ancestors().nth(2)?)?.prefix))
}

/// The programs of this name in `builds`, which are named as for `--llvm`, and then in Debian's from the latest on.
pub fn programs_named(name: &str, builds: &[PathBuf]) -> Vec<PathBuf> {
    let prefixes = builds.iter().filter_map(|build| Some(named(build).ok()?.prefix));
    let prefixes = prefixes.chain((version::OLDEST..VERSION_LIMIT).rev().map(debian));
    prefixes.map(|prefix| prefix.join("bin").join(name)).filter(|path| path.is_file()).collect()
}

/// The number, if that is all that the name is.
fn as_version(name: &Path) -> Option<u32> {
    name.to_str()?.parse().ok()
}

/// Finds a tool that needs no libraries from us, such as `mlir-opt`. `name` is the program, a folder that holds it,
/// or a version number. Without a name, the best one installed is taken.
pub fn program(tool: Tool, name: Option<&Path>) -> Result<Installation> {
    let Some(name) = name else {
        let missing = || format!("found no {tool}: name it, or the LLVM that has it, with --llvm or OPTFUZZ_LLVM");
        return all_programs(tool).into_iter().next().with_context(missing);
    };
    let is_other_tool = Tool::named(file_name(name)).is_some_and(|named| named != tool);
    let places = match as_version(name) {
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
    let places = which::which(tool.name).into_iter().chain((version::OLDEST..VERSION_LIMIT).rev().map(debian));
    places.filter_map(|place| program_at(tool, &place)).unique_by(|found| found.program.clone()).collect()
}

fn program_at(tool: Tool, place: &Path) -> Option<Installation> {
    let candidates = [place.join("bin").join(tool.name), place.join(tool.name), place.into()];
    let path = candidates.iter().find(|path| path.is_file())?.canonicalize().ok()?;
    let prefix = path.ancestors().nth(2).unwrap_or(&path).into();
    Some(Installation { prefix, libraries: Libraries::None, program: Some(path) })
}

/// The installed LLVMs, those that show the most bugs first.
pub fn all() -> Vec<Installation> {
    let mut paths = own_builds().map(|folder| files_in(&folder)).unwrap_or_default();
    paths.extend(["opt", "llvm-config"].into_iter().filter_map(|tool| which::which(tool).ok()));
    paths.extend((version::OLDEST..VERSION_LIMIT).map(debian));
    paths.extend(rust_sysroot());
    let found = paths.iter().filter_map(|path| at(path).ok()).unique_by(|llvm| llvm.path().to_owned());
    let supported = found.filter(|llvm| llvm.major_version().is_none_or(|major| major >= version::OLDEST));
    let rank = |llvm: &Installation| {
        let features = llvm.features();
        let has_libraries = !matches!(llvm.libraries, Libraries::None);
        let has_counters = !features.counters.is_empty();
        // The most important first.
        std::cmp::Reverse((
            features.assertions,
            has_libraries,
            has_counters,
            llvm.program.is_some(),
            llvm.major_version(),
        ))
    };
    supported.sorted_by_cached_key(rank).collect()
}

pub fn best() -> Result<Installation> {
    all()
        .into_iter()
        .next()
        .context("found no LLVM, not even in a Rust toolchain: name one with --llvm or OPTFUZZ_LLVM")
}

/// What a folder holds, or nothing if it cannot be read.
fn files_in(folder: &Path) -> Vec<PathBuf> {
    let Ok(entries) = folder.read_dir() else { return Vec::new() };
    entries.flatten().map(|entry| entry.path()).collect()
}

fn file_name(path: &Path) -> &str {
    path.file_name().and_then(|name| name.to_str()).unwrap_or_default()
}

fn version_in_name(library: &Path) -> Option<u32> {
    file_name(library).split(|letter: char| !letter.is_ascii_digit()).find_map(|digits| digits.parse().ok())
}

fn rust_sysroot() -> Option<PathBuf> {
    let output =
        Command::new("rustc").args(["--print", "sysroot"]).output().ok().filter(|output| output.status.success())?;
    Some(String::from_utf8_lossy(&output.stdout).trim().into())
}

/// The installation that a folder, a library or a program belongs to.
fn at(path: &Path) -> Result<Installation> {
    let path = path.canonicalize()?;
    if path.is_dir() { of_folder(&path) } else { of_file(path) }
}

fn of_folder(folder: &Path) -> Result<Installation> {
    // Someone may name `bin` or `lib`, or a checkout that has a `build` in it.
    if matches!(file_name(folder), "bin" | "lib" | "lib64")
        && let Some(found) = folder.parent().and_then(under)
    {
        return Ok(found);
    }
    under(folder)
        .or_else(|| under(&folder.join("build")))
        .context("it has neither LLVM's libraries in lib/ nor a bin/opt")
}

fn of_file(path: PathBuf) -> Result<Installation> {
    let name = file_name(&path);
    let prefix = path.ancestors().nth(2).unwrap_or(&path);
    let is_in_bin = path.parent().is_some_and(|folder| folder.ends_with("bin"));
    // A linker script stands in for the library in a Rust toolchain.
    let is_script = path.metadata()?.len() < MAX_LINKER_SCRIPT && std::fs::read(&path)?.starts_with(b"INPUT(");
    let is_component = name.starts_with("libLLVM") && !is_whole_library(name);
    let is_known_tool = is_in_bin
        && (matches!(name, "opt" | "llc") || ["llvm-", "clang", "flang"].iter().any(|start| name.starts_with(start)));
    if (is_script || is_component || is_known_tool)
        && let Some(found) = under(prefix)
    {
        return Ok(found);
    }
    let is_executable = !name.contains(".so") && which::which(&path).is_ok();
    // What is no ELF file may be a wrapper script.
    if is_executable && Features::read(&path).map_or(true, |features| features.is_program) {
        return Ok(Installation { prefix: prefix.into(), libraries: Libraries::None, program: Some(path) });
    }
    ensure!(Features::read(&path)?.parse_options.is_some(), "{} is not LLVM's library", path.display());
    // Debian keeps the library in the system's folder, and links to it from the prefix that has the tools.
    let candidates = [Some(prefix.to_owned()), prefix.parent().map(Path::to_owned), version_in_name(&path).map(debian)];
    for candidate in candidates.into_iter().flatten() {
        if let Some(owner) = under(&candidate)
            && owner.path() == path
        {
            return Ok(owner);
        }
    }
    Ok(Installation { prefix: prefix.into(), libraries: Libraries::Whole(path.clone()), program: None })
}

fn is_whole_library(name: &str) -> bool {
    name.starts_with("libLLVM.so") || (name.starts_with("libLLVM-") && name.contains(".so"))
}

/// The installation with this prefix, if it has libraries or an `opt`.
fn under(prefix: &Path) -> Option<Installation> {
    let folders = ["lib", "lib64", "."].map(|name| prefix.join(name));
    let folder_with = |file: &str| folders.iter().find(|folder| folder.join(file).exists()).cloned();
    let opt = Some(prefix.join("bin/opt")).filter(|opt| opt.is_file());

    // A tree keeps the libraries of earlier versions and configurations, so those that its `opt` uses come first.
    if let Some(libraries) = opt.as_ref().and_then(|opt| linked_by(opt, folder_with)) {
        return Some(Installation { prefix: prefix.into(), libraries, program: opt });
    }
    let libraries = if let Some(library) = latest_whole_library(&folders) {
        Libraries::Whole(library)
    } else if let Some(folder) = folder_with("libLLVMPasses.so") {
        Libraries::Shared(folder)
    } else if let Some(folder) = folder_with("libLLVMPasses.a") {
        Libraries::Static(folder)
    } else if opt.is_some() {
        Libraries::None
    } else {
        return None;
    };
    Some(Installation { prefix: prefix.into(), libraries, program: opt })
}

/// The libraries that an `opt` was linked with, if they are there. `folder_with` finds the folder that has a file.
fn linked_by(opt: &Path, folder_with: impl Fn(&str) -> Option<PathBuf>) -> Option<Libraries> {
    let features = Features::read(opt).ok()?;
    if let Some(name) = features.llvm_needed().find(|name| is_whole_library(name)) {
        return library_of(opt, name).map(Libraries::Whole);
    }
    let is_static = features.llvm_needed().next().is_none();
    if is_static && let Some(folder) = folder_with("libLLVMPasses.a") {
        return Some(Libraries::Static(folder));
    }
    folder_with("libLLVMPasses.so").map(Libraries::Shared)
}

fn latest_whole_library(folders: &[PathBuf]) -> Option<PathBuf> {
    let files = folders.iter().flat_map(|folder| files_in(folder));
    let libraries = files.filter(|file| is_whole_library(file_name(file))).filter_map(|file| file.canonicalize().ok());
    libraries.sorted_by_key(|library| version_in_name(library)).rfind(|library| Features::read(library).is_ok())
}

/// The file that the loader gives a program for this name. Debian's 15 and 16 keep theirs apart from their tools.
fn library_of(program: &Path, name: &str) -> Option<PathBuf> {
    let listing = Command::new("ldd").arg(program).output().ok()?.stdout;
    // A line is `NAME => PATH (ADDRESS)`.
    let start = format!("{name} => ");
    let rest = str::from_utf8(&listing).ok()?.lines().find_map(|line| line.trim().strip_prefix(&start))?;
    let (path, _address) = rest.rsplit_once(" (")?;
    Path::new(path).canonicalize().ok()
}
