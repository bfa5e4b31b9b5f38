//! Finds a compiler, and the LLVM that is in it.

use std::path::{Path, PathBuf};
use std::process;

use anyhow::{Context, Result, bail, ensure};

use super::compilation::{Bench, quoted};
use crate::case::Tool;
use crate::exec::Llvm;
use crate::target::Choice;
use crate::toolchain::locate;
use crate::toolchain::version::{ensure_supported, major_of};

#[derive(Clone, Copy, PartialEq, strum::Display)]
#[strum(serialize_all = "lowercase")]
pub enum Family {
    Clang,
    Flang,
    Rustc,
}

impl Family {
    /// Going by a program's name, such as `aarch64-linux-gnu-clang++-22`.
    pub fn of_program(word: &str) -> Option<Family> {
        let name = Path::new(word).file_name()?.to_str()?;
        let is_part = |family: &Family| name.split(['-', '+']).any(|part| part == family.to_string());
        [Family::Clang, Family::Flang, Family::Rustc].into_iter().find(is_part)
    }
}

#[derive(Clone)]
pub struct Compiler {
    pub family: Family,
    /// As it is started. The name of a link tells `clang++` from `clang`.
    path: PathBuf,
    /// rustup's `+nightly`.
    toolchain: Option<String>,
    /// What `--version` says first.
    pub version: String,
    pub llvm_version: String,
    /// The real program, or Rust's sysroot.
    pub home: PathBuf,
}

impl Compiler {
    /// The one that a command starts with. `builds` are those of `--llvm`.
    pub fn named(word: &str, toolchain: Option<&str>, builds: &[PathBuf], bench: &Bench) -> Result<Compiler> {
        if let Ok(path) = which::which(word) {
            return Compiler::at(path, toolchain, bench);
        }
        // Debian puts only names such as `clang-22` on the PATH.
        let has_no_folder = !word.contains('/');
        let other = locate::programs_named(word, builds).into_iter().next().filter(|_| has_no_folder);
        let path = other.with_context(|| format!("there is no compiler `{word}`: install it, or give its path"))?;
        tracing::info!("there is no `{word}` on the PATH, so this is {}", path.display());
        Compiler::at(path, toolchain, bench)
    }

    /// An installed clang of this version, or else of the same release.
    pub fn clang_of_version(version: &str, builds: &[PathBuf], bench: &Bench) -> Result<Compiler> {
        let major = major_of(version);
        let mut paths = locate::programs_named("clang", builds);
        paths.extend(["clang".into(), format!("clang-{major}")].iter().filter_map(|name| which::which(name).ok()));
        let mut alike = Vec::new();
        for compiler in paths.into_iter().filter_map(|path| Compiler::at(path, None, bench).ok()) {
            if compiler.llvm_version == version {
                return Ok(compiler);
            } else if major_of(&compiler.llvm_version) == major {
                alike.push(compiler);
            }
        }
        let advice = format!("install clang {major}, or name a compiler to try, as in `-- clang`");
        let compiler = alike.into_iter().next().with_context(|| format!("it is from clang {version}: {advice}"))?;
        tracing::warn!("it is from clang {version}, and the nearest here is {}", compiler.llvm_version);
        Ok(compiler)
    }

    fn at(path: PathBuf, toolchain: Option<&str>, bench: &Bench) -> Result<Compiler> {
        let mut compiler = Compiler {
            family: Family::Clang,
            home: path.canonicalize()?,
            path: std::path::absolute(path)?,
            toolchain: toolchain.map(Into::into),
            version: String::new(),
            llvm_version: String::new(),
        };
        let printed = compiler.print(&["--version"], bench)?;
        compiler.version = printed.lines().next().unwrap_or_default().into();
        let version_after = |label: &str, text: &str| {
            let version =
                text.split_once(label)?.1.split(|letter: char| !letter.is_ascii_digit() && letter != '.').next();
            version.map(String::from)
        };
        let llvm_version = if printed.starts_with("rustc ") {
            compiler.family = Family::Rustc;
            compiler.home = compiler.print(&["--print", "sysroot"], bench)?.trim().into();
            version_after("LLVM version: ", &compiler.print(&["-vV"], bench)?)
        } else if compiler.version.contains("flang") {
            compiler.family = Family::Flang;
            version_after(" version ", &compiler.version)
        } else {
            version_after("clang version ", &compiler.version)
        };
        let Some(llvm_version) = llvm_version else {
            bail!("{} is not clang, flang or rustc: name one of those after `--`", compiler.path.display());
        };
        ensure_supported(major_of(&llvm_version))?;
        // What was started may be a wrapper.
        if let Some(folder) = printed.lines().find_map(|line| line.strip_prefix("InstalledDir: "))
            && let Ok(program) = Path::new(folder).join(compiler.family.to_string()).canonicalize()
        {
            compiler.home = program;
        }
        Ok(Compiler { llvm_version, ..compiler })
    }

    pub fn command(&self) -> process::Command {
        let mut command = process::Command::new(&self.path);
        command.args(&self.toolchain);
        // Symbolizing a crash takes seconds, rustup would fetch a toolchain, and rustc would leave a file about a panic.
        command.envs([("LLVM_DISABLE_SYMBOLIZATION", "1"), ("RUSTUP_AUTO_INSTALL", "0"), ("RUSTC_ICE", "0")]);
        command
    }

    fn print(&self, arguments: &[&str], bench: &Bench) -> Result<String> {
        let mut command = self.command();
        command.args(arguments);
        let exited = bench.run(command, bench.limits.time)?;
        let complaint = quoted(&Vec::from_iter(exited.log.lines()));
        ensure!(exited.cause.is_none(), "`{} {}` fails:\n{complaint}", self.path.display(), arguments.join(" "));
        Ok(String::from_utf8_lossy(&exited.printed).into_owned())
    }

    /// Its own LLVM, or else an installed one of the same release.
    pub fn load_llvm(&self, tool: Tool, plugins: &[PathBuf]) -> Result<Llvm> {
        let major = major_of(&self.llvm_version);
        let plugins = if tool == Tool::OPT { plugins.to_vec() } else { Vec::new() };
        let choice = Choice { tool, plugins, ..Choice::default() };
        let load = |name: PathBuf| Choice { name: Some(name), ..choice.clone() }.load();
        let llvm = match locate::of_compiler(&self.home).map(load).transpose()? {
            Some(own) if own.major_version() == major => own,
            _ => {
                let advice = format!("install LLVM {major}'s libraries or its `{tool}` beside it");
                let other = load(major.to_string().into());
                let other = other.with_context(|| format!("{} has no LLVM to load: {advice}", self.home.display()))?;
                tracing::warn!("{} has no LLVM to load, so another of its release stands in", self.home.display());
                other
            }
        };
        llvm.announce();
        Ok(llvm)
    }
}
