//! Finds LLVM's shared library, and the `opt` that belongs to it.

use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, bail, ensure};

use super::elf::Features;

pub struct Installation {
    pub library: PathBuf,
    pub opt: Option<PathBuf>,
    pub features: Features,
}

/// The LLVM at a prefix, a build folder, a library or a tool; or Debian's for a number, or the toolchain's for `rust`.
pub fn named(name: &Path) -> Result<Installation> {
    let path = match name.to_str() {
        _ if name.exists() => name.to_owned(),
        Some("rust") => rust_sysroot().context("`rustc --print sysroot` failed, so Rust's LLVM cannot be found")?,
        Some(version) if version.parse::<u32>().is_ok() => PathBuf::from(format!("/usr/lib/llvm-{version}")),
        _ => which::which(name).unwrap_or_else(|_| name.to_owned()),
    };
    at(&path).with_context(|| format!("no usable LLVM at {}", path.display()))
}

/// The installed LLVM that shows the most bugs.
pub fn best() -> Result<Installation> {
    let on_path = ["opt", "llvm-config"].into_iter().filter_map(|tool| which::which(tool).ok());
    let packaged = (super::OLDEST_VERSION..100).map(|version| PathBuf::from(format!("/usr/lib/llvm-{version}")));
    let found = rust_sysroot().into_iter().chain(on_path).chain(packaged).filter_map(|path| at(&path).ok());
    found
        .filter(|it| version_in_name(&it.library).is_none_or(|version| version >= super::OLDEST_VERSION))
        .max_by_key(|it| {
            (it.features.assertions, !it.features.counters.is_empty(), it.opt.is_some(), version_in_name(&it.library))
        })
        .context("found no LLVM, not even in a Rust toolchain: name one with --llvm or OPTFUZZ_LLVM")
}

fn version_in_name(library: &Path) -> Option<u32> {
    library.file_name()?.to_str()?.split(|it: char| !it.is_ascii_digit()).find_map(|digits| digits.parse().ok())
}

fn rust_sysroot() -> Option<PathBuf> {
    let output = Command::new("rustc").args(["--print", "sysroot"]).output().ok().filter(|it| it.status.success())?;
    Some(String::from_utf8_lossy(&output.stdout).trim().into())
}

fn at(path: &Path) -> Result<Installation> {
    let path = path.canonicalize()?;
    let is_tool = path.is_file() && path.parent().is_some_and(|folder| folder.ends_with("bin"));
    let prefix = if path.is_dir() { path.as_path() } else { path.ancestors().nth(2).unwrap_or(&path) };
    let (library, features) = if path.is_dir() || is_tool {
        library_under(prefix)?
    } else {
        // A linker script stands in for the library in a Rust toolchain.
        let script = path.metadata()?.len() < 1024 && std::fs::read(&path)?.starts_with(b"INPUT(");
        if script { library_under(prefix)? } else { (path.clone(), Features::read(&path)?) }
    };
    ensure!(features.parse_options.is_some(), "{} is not LLVM's library", library.display());

    // Debian keeps the library in the system's folder, and links to it from the prefix that has the tools.
    let packaged = version_in_name(&library).map(|version| PathBuf::from(format!("/usr/lib/llvm-{version}")));
    let prefixes = [Some(prefix.to_owned()), prefix.parent().map(Path::to_owned), packaged].into_iter().flatten();
    let opt = prefixes
        .filter(|prefix| library_under(prefix).is_ok_and(|(found, _)| found == library))
        .map(|prefix| prefix.join("bin/opt"))
        .find(|opt| opt.is_file());
    Ok(Installation { library, opt, features })
}

fn library_under(prefix: &Path) -> Result<(PathBuf, Features)> {
    let folders = ["lib", "lib64", "."].into_iter().filter_map(|folder| prefix.join(folder).read_dir().ok());
    let mut libraries: Vec<PathBuf> = (folders.flatten().flatten())
        .filter(|entry| {
            let name = entry.file_name().to_string_lossy().into_owned();
            name.starts_with("libLLVM.so") || (name.starts_with("libLLVM-") && name.contains(".so"))
        })
        .filter_map(|entry| entry.path().canonicalize().ok())
        .collect();
    libraries.sort_by_key(|library| version_in_name(library));
    match libraries.into_iter().rev().find_map(|library| Some((library.clone(), Features::read(&library).ok()?))) {
        Some(found) => Ok(found),
        None => bail!("it has no lib/libLLVM.so: configure LLVM with -DLLVM_LINK_LLVM_DYLIB=ON"),
    }
}
